"""What changed between two sets of results."""

from collections.abc import Iterable, Iterator
from typing import Literal, get_args

from opconform.harness.errors import UsageError, unknown
from opconform.harness.gate.accept import accept_cell
from opconform.harness.gate.compare import compare_cell
from opconform.harness.gate.model import Baseline, Expected, key_of
from opconform.harness.gate.verdict import count_cells, gaps, name_some
from opconform.harness.results import (
    FAULTY,
    REVISION,
    SKIPPED,
    Cell,
    Depth,
    Finding,
    OpInfo,
    Record,
    Results,
    TargetInfo,
)

DifferenceKind = Literal["regressed", "lost", "fixed", "gained"]

_KINDS: dict[str, DifferenceKind] = {
    "new_fault": "regressed",
    "worse": "regressed",
    "now_emulated": "regressed",
    "lost_support": "lost",
    "less_checked": "lost",
    "fixed": "fixed",
    "gained": "gained",
}
_ONLY_NEW = "only in the new results"
_OLD_UNCHECKED = "errors or not run in the old results"
_NEW_TARGET = "the target ran only in the new results"
_HARMLESS = (_ONLY_NEW, _OLD_UNCHECKED, _NEW_TARGET)
"""Cells that are not compared for these reasons hide no regression, as long as they have no fault."""


class Difference(Record):
    """One way in which one cell changed. A cell can have both regressed and been fixed."""

    kind: DifferenceKind
    details: tuple[str, ...]
    """What changed and by how much, one line each."""
    old: Cell
    new: Cell


class EnvironmentDifference(Record):
    target: str
    name: str
    """The framework, version, device, or a key of the target's environment or arithmetic."""
    old: str | None
    new: str | None


class Diff(Record):
    differences: tuple[Difference, ...] = ()
    """Regressed, lost, fixed, then gained; the most severe first within each."""
    unchanged: int = 0
    """Cells that were compared and did not change."""
    environment: tuple[EnvironmentDifference, ...] = ()
    not_compared: tuple[str, ...] = ()
    """Which cells could not be compared and why, one line each."""
    problems: tuple[str, ...] = ()
    """Why the comparison cannot pass, whatever it found."""

    @property
    def exit_status(self) -> int:
        """2 if there are problems; otherwise 1 if a cell regressed or was lost."""
        return 2 if self.problems else int(any(d.kind in ("regressed", "lost") for d in self.differences))


def diff(old: Results, new: Results, targets: tuple[str, str] | None = None) -> Diff:
    """Compare targets of the same name, or `targets`: one of `old` with one of `new`.

    If no name is shared and each side ran a single target, those two are compared.
    """
    pairs = _pair_targets(old, new, targets)
    olds = {(c.op, c.dtype, pairs[c.target]): c for c in old.cells if c.target in pairs}
    news = {(c.op, c.dtype, c.target): c for c in new.cells if c.target in pairs.values()}
    skipped: dict[str, list[Cell]] = {}
    if not targets:
        for results, side, paired in ((old, "old", pairs.keys()), (new, "new", pairs.values())):
            if cells := [c for c in results.cells if c.target not in paired and c.status != "not_run"]:
                skipped[f"the target ran only in the {side} results"] = cells

    problems = [
        f"in the {side} results: {gap}" for side, each in (("old", old), ("new", new)) for gap in gaps(each)
    ]
    if old.shard != new.shard:
        shards = ("shard {}/{}".format(*each.shard) if each.shard else "whole" for each in (old, new))
        problems.append("the old results are {}, and the new {}; merge the shards first".format(*shards))
    differences: list[Difference] = []
    compared = unchanged = 0
    for key in dict.fromkeys([*olds, *news]):
        if obstacle := _obstacle(olds.get(key), news.get(key), old, new):
            skipped.setdefault(obstacle, []).append(news.get(key) or olds[key])
            continue
        found = list(_differences(olds[key], news[key], old, new))
        differences += found
        compared += olds[key].status not in SKIPPED or news[key].status not in SKIPPED
        unchanged += not found

    not_compared = []
    for why, cells in skipped.items():
        line = f"{count_cells(len(cells))} not compared ({why}): {name_some([cell.id for cell in cells])}"
        not_compared.append(line)
        # The cell that stands for one with no old result is the new one.
        if why not in _HARMLESS or any(cell.status in (*FAULTY, "error") for cell in cells):
            problems.append(line)
    if not compared:
        problems.append("nothing could be compared")
    differences.sort(
        key=lambda each: (get_args(DifferenceKind).index(each.kind), -_severity(each), each.new.id)
    )
    return Diff(
        differences=tuple(differences),
        unchanged=unchanged,
        environment=tuple(
            difference
            for before, after in pairs.items()
            for difference in _environment(after, old.targets[before], new.targets[after])
        ),
        not_compared=tuple(not_compared),
        problems=tuple(problems),
    )


def _pair_targets(old: Results, new: Results, named: tuple[str, str] | None) -> dict[str, str]:
    if named:
        for name, results in zip(named, (old, new), strict=True):
            if name not in results.targets:
                raise UsageError(unknown("target", name, results.targets))
        return {named[0]: named[1]}
    olds, news = ([name for name, info in each.targets.items() if info.version] for each in (old, new))
    if len(olds) == len(news) == 1 and olds[0] not in new.targets:
        return {olds[0]: news[0]}
    return {name: name for name in olds if name in new.targets}


def _obstacle(before: Cell | None, after: Cell | None, old: Results, new: Results) -> str | None:
    if after is None:
        return _OLD_UNCHECKED if before and before.status == "not_run" else "only in the old results"
    if after.status == "error":
        return "errors in the new results"
    if before is None:
        return _ONLY_NEW
    if before.status in ("error", "not_run"):
        return _OLD_UNCHECKED
    if after.status == "not_run":
        return "not run in the new results"
    if old.depth != new.depth:
        return f"the depths differ: {old.depth} and {new.depth}"
    if old.ops[before.op].fingerprint != new.ops[after.op].fingerprint:
        return "the specs or cases differ"
    if old.revision > 1 and new.revision > 1 and (before.kernel is None) != (after.kernel is None):
        return "only one side ran a user's kernel"
    return None


def changes_between(
    before: Cell,
    after: Cell,
    ops: tuple[OpInfo, OpInfo] | None = None,
    depth: Depth = "standard",
    revision: int = REVISION,
) -> Cell:
    """`after`, held against a baseline made of `before`. Both ran the same cases.

    `ops` are the two sides' specs, and `revision` is the earlier of theirs.
    """
    old, new = ops or [OpInfo(family="", reference="", fingerprint="")] * 2
    expected = accept_cell(before, None, depth, revision, Expected())
    baseline = Baseline({key_of(after): expected}, specs={after.op: old.demands} if old.demands else {})
    return compare_cell(after, TargetInfo(framework=""), new, baseline, depth)


def _differences(before: Cell, after: Cell, old: Results, new: Results) -> Iterator[Difference]:
    details: dict[DifferenceKind, list[str]] = {}
    ops, revision = (old.ops[before.op], new.ops[after.op]), min(old.revision, new.revision)
    if revision == 1:
        # Counts and params can be compared only if both sides have them.
        before, after = (cell.model_copy(update={"coverage": {}}) for cell in (before, after))
    forward = changes_between(before, after, ops, new.depth, revision)
    for change in forward.changes:
        # What only the newer opconform looks at is no difference between the targets.
        if change.kind != "newly_checked":
            details.setdefault(_KINDS[change.kind], []).append(change.detail)
    # What has been fixed in part is what would be worse on the way back.
    backward = changes_between(after, before, ops[::-1], new.depth, revision)
    for change in backward.changes:
        if change.kind == "worse":
            details.setdefault("fixed", []).append(f"in part; it was {change.detail}")
    for kind, lines in details.items():
        changed = {"regressed": forward.findings, "fixed": backward.findings}.get(kind, ())
        yield Difference(kind=kind, details=(*lines, *_sizes(before, after, changed)), old=before, new=after)


def _sizes(before: Cell, after: Cell, findings: Iterable[Finding]) -> list[str]:
    """The size on each side of every kind of finding that changed."""

    def size(cell: Cell, kind: str) -> str:
        alike = [finding for finding in cell.findings if finding.kind == kind]
        ulps = [region.max_ulp for finding in alike for region in finding.regions if region.max_ulp]
        worst = f", up to {max(ulps):,.6g} ULP" if ulps else ""
        return f"{sum(finding.count for finding in alike):,} wrong{worst}" if alike else "none"

    kinds = dict.fromkeys(finding.kind for finding in findings if not finding.known)
    return [f"{kind}: {size(before, kind)} -> {size(after, kind)}" for kind in kinds]


def _severity(difference: Difference) -> float:
    cell = difference.old if difference.kind == "fixed" else difference.new
    return max((finding.severity for finding in cell.findings), default=0)


def _environment(target: str, old: TargetInfo, new: TargetInfo) -> Iterator[EnvironmentDifference]:
    before, after = (
        {
            **each.environment,
            **each.arithmetic,
            "framework": each.framework,
            "version": each.version,
            "device": each.device,
        }
        for each in (old, new)
    )
    for name in dict.fromkeys(["framework", "version", "device", *before, *after]):
        if before.get(name) != after.get(name):
            yield EnvironmentDifference(target=target, name=name, old=before.get(name), new=after.get(name))
