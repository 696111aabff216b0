"""Turns results into a baseline, keeping what the run did not cover and what people wrote."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from opconform.harness.errors import UsageError
from opconform.harness.gate.model import (
    LEVELS,
    Baseline,
    Expected,
    Fault,
    Key,
    Remarks,
    Retired,
    Support,
    covered,
    faults_of,
    is_gone,
    key_of,
    shallower,
    support_of,
    widen,
)
from opconform.harness.gate.verdict import gaps, name_some
from opconform.harness.results import SKIPPED, Cell, Depth, Results


def accept(results: Results, old: Baseline | None = None, *, union: bool = False) -> Baseline:
    """The baseline under which `results` are green.

    With `union`, the results come from another platform: they add to `old` and take nothing away.
    """
    _require_sound(results)
    old = old or Baseline()
    cells = dict(old.cells)
    for cell in results.cells:
        key = key_of(cell)
        # An op with no binding was never tried, so it is recorded only where it used to be there.
        if cell.status == "not_run" or (cell.status == "absent" and key not in cells):
            continue
        version = results.targets[cell.target].version
        cells[key] = accept_cell(cell, version, results.depth, cells.get(key, Expected()), union=union)
    return Baseline(cells, _retire(old, cells))


def _require_sound(results: Results) -> None:
    problems = gaps(results)
    if not results.complete:
        problems += results.problems
    if errors := [cell.id for cell in results.cells if cell.status == "error"]:
        problems.append(f"some cells are errors, which say nothing about the target: {name_some(errors)}")
    if all(cell.status == "not_run" for cell in results.cells):
        problems.append("nothing ran")
    if problems:
        raise UsageError(*(f"cannot accept: {problem}" for problem in problems))


def accept_cell(
    cell: Cell, version: str | None, depth: Depth, old: Expected, *, union: bool = False
) -> Expected:
    was, now = old.support_in(version), support_of(cell, depth)
    ran_before = was is not None and was.level != "unsupported"
    partial = ran_before and was is not None and cell.status not in SKIPPED and shallower(depth, was.depth)
    seen = [fault for finding in cell.findings for fault in faults_of(finding)]
    known = old.faults_in(version)

    if union and was is not None:
        faults = _unite(known, seen, cell, was, depth)
    elif partial:
        faults = _add(known, seen)
    else:
        faults = _replace(known, seen, cell)
    faults += [fault for fault in old.faults if fault not in known]

    if was is not None:
        now = _next_support(was, now, union=union, partial=partial)
    return Expected(
        (*(entry for entry in old.support if entry is not was), now), tuple(dict.fromkeys(faults))
    )


def _next_support(was: Support, now: Support, *, union: bool, partial: bool) -> Support:
    if not (union or partial or was.remarks.platform_dependent):
        return replace(now, remarks=was.remarks)
    level = min(was.level, now.level, key=LEVELS.index)
    differs = was.level != now.level
    differs |= bool((was.classes - was.refused) & now.refused or (now.classes - now.refused) & was.refused)
    differs |= not partial and bool((now.refused - now.classes) & was.classes)
    remarks = _on_some_platforms(was.remarks) if union and differs else was.remarks
    depth = now.depth if not was.classes or (now.classes and shallower(was.depth, now.depth)) else was.depth
    return Support(level, depth, was.classes | now.classes, was.refused | now.refused, remarks)


def _replace(known: Sequence[Fault], seen: Sequence[Fault], cell: Cell) -> list[Fault]:
    """What was seen takes the place of what was known, and inherits its remarks."""
    faults = []
    for fault in known:
        met = [each for each in seen if fault.meets(each)]
        # Entries that people split by range, each with its own reason, stay split.
        split = any(
            other is not fault and _is_plain(other) and other.meets(each) for other in known for each in met
        )
        if not _is_plain(fault) or split or not (met or is_gone(fault, cell, seen)):
            faults.append(fault)
        else:
            faults += [replace(each.coarse(), remarks=fault.remarks) for each in met]
    return _add(faults, seen)


def _add(known: Sequence[Fault], seen: Iterable[Fault]) -> list[Fault]:
    """The known faults, widened or joined by others until they cover what was seen."""
    faults = list(known)
    for each in seen:
        if covered(each, faults):
            continue
        met = [fault for fault in faults if fault.meets(each)]
        if alike := [fault for fault in met if fault.case_class in ("", each.case_class)]:
            faults[faults.index(alike[0])] = widen(alike[0], [each.coarse()])
        else:
            faults.append(replace(each.coarse(), remarks=met[0].remarks if met else Remarks()))
    return faults


def _unite(
    known: Sequence[Fault], seen: Sequence[Fault], cell: Cell, was: Support, depth: Depth
) -> list[Fault]:
    """Add another platform's faults. What the platforms do not share depends on the platform."""
    alike = {each.coarse() for each in seen}
    faults = _add(known, seen)
    looked = cell.status in SKIPPED or not shallower(depth, was.depth)

    def is_shared(fault: Fault) -> bool:
        if fault.remarks.intermittent:
            return True
        return fault in known and (not looked or replace(fault, remarks=Remarks()) in alike)

    return [
        each if is_shared(each) else replace(each, remarks=_on_some_platforms(each.remarks))
        for each in faults
    ]


def _is_plain(fault: Fault) -> bool:
    return not fault.remarks.may_not_show


def _on_some_platforms(remarks: Remarks) -> Remarks:
    return replace(remarks, platform_dependent=True)


def _retire(old: Baseline, cells: dict[Key, Expected]) -> frozenset[Retired]:
    """Keep the reasons and links that no fault of their op carries any more."""
    kept = _written(cells)
    gone = (
        Retired(target, op, ", ".join(sorted(was)), reason, link)
        for (target, op, reason, link), was in _written(old.cells).items()
        if (target, op, reason, link) not in kept
    )
    return old.retired.union(gone)


def _written(cells: dict[Key, Expected]) -> dict[tuple[str, str, str, str], set[str]]:
    written: dict[tuple[str, str, str, str], set[str]] = {}
    for key, expected in cells.items():
        for fault in expected.faults:
            if fault.remarks.reason or fault.remarks.link:
                place = (key.target, key.op, fault.remarks.reason, fault.remarks.link)
                written.setdefault(place, set()).add(f"{key.dtype} {fault.kind}")
    return written
