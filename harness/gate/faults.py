"""A fault in the baseline's terms, and whether known ones excuse one that a run saw."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import get_args

from packaging.specifiers import SpecifierSet
from packaging.version import InvalidVersion, Version

from opconform.harness.gate.ranges import Ranges, absolute_ceiling, error_ceiling
from opconform.harness.results import CALL_KINDS, REFUSED, Cell, Depth, Finding, Kind, Region

DEPTHS: tuple[Depth, ...] = get_args(Depth)

Counts = tuple[int, ...]
"""How many values or cases fail at each depth."""

_FEW = 16
"""What a vague entry excuses in all of a cell."""


@dataclass(frozen=True, order=True)
class Remarks:
    """What people add to an entry."""

    versions: str = ""
    platform_dependent: bool = False
    reason: str = ""
    link: str = ""
    intermittent: bool = False

    @property
    def may_not_show(self) -> bool:
        """Whether a run without the fault is no sign that it is gone."""
        return self.platform_dependent or self.intermittent

    def apply_to(self, version: str | None) -> bool:
        if not self.versions:
            return True
        try:
            # A nightly or a source build counts as the release that it leads up to.
            return Version(version or "").base_version in SpecifierSet(self.versions)
        except InvalidVersion:
            return False


@dataclass(frozen=True)
class Fault:
    """One kind of fault in one class of case and combination of params. An empty field sets no limit."""

    kind: Kind
    note: str = ""
    """Which note, for the kind `note`."""
    case_class: str = ""
    params: str = ""
    inputs: tuple[tuple[str, Ranges], ...] = ()
    """Sorted by name. For a fault of whole calls, also the first tensor's size and rank."""
    max_ulp: float | None = None
    counts: Counts = ()
    remarks: Remarks = Remarks()
    max_abs: float | None = None
    """The ceiling on gross errors, as a number."""
    since: int = field(default=1, compare=False)
    """Of a fault that was seen: the first revision that could have seen it."""
    of: int | None = field(default=None, compare=False)
    """Of a fault that was seen: how many values or cases could have failed."""

    def meets(self, seen: "Fault") -> bool:
        """Whether this known fault shares its kind, class, params and some inputs with one that was seen."""
        if (self.kind, self.note) != (seen.kind, seen.note) or self.case_class not in ("", seen.case_class):
            return False
        if self.params and seen.params and self.params != seen.params:
            return False
        mine = dict(self.inputs)
        return all(name not in mine or mine[name].meets(ranges) for name, ranges in seen.inputs)

    def holds_error(self, seen: "Fault") -> bool:
        pairs = (seen.max_ulp, self.max_ulp), (seen.max_abs, self.max_abs)
        return all(error is None or ceiling is None or error <= ceiling for error, ceiling in pairs)

    def most_at(self, depth: Depth) -> float:
        """How many failures this known fault excuses. Values move with the CPU, and calls do not."""
        if self.counts:
            count = self.counts[DEPTHS.index(depth)]
            return count if self.kind in CALL_KINDS and not self.remarks.intermittent else _with_room(count)
        return _FEW if self.is_vague else float("inf")

    @property
    def is_vague(self) -> bool:
        """Whether this known fault comes and goes, and says neither where nor how often."""
        limits = self.case_class or self.params or self.inputs or self.counts
        return self.remarks.may_not_show and not limits and self.kind != "note"

    @property
    def is_nearly_all(self) -> bool:
        """Of a fault that was seen: whether its count would excuse every value of its place."""
        return bool(self.of and self.counts and _with_room(self.counts[-1]) >= self.of)

    def coarse(self) -> "Fault":
        """A fault that was seen, as a baseline records it."""
        inputs = tuple((name, ranges.rounded_outward()) for name, ranges in self.inputs)
        counts = self.counts
        if self.kind in CALL_KINDS:
            if counts and counts[-1] == self.of:
                inputs, counts = (), ()
        elif counts:
            quick, standard, most = map(_rounded_up, counts)
            standard = standard if _is_far_below(standard, most) else most
            counts = (quick if _is_far_below(quick, standard) else standard, standard, most)
        # Where a param names the result's dtype, the class already says which.
        params = "" if self.params == self.case_class else self.params
        max_ulp, max_abs = error_ceiling(self.max_ulp), absolute_ceiling(self.max_abs)
        return replace(self, params=params, inputs=inputs, max_ulp=max_ulp, max_abs=max_abs, counts=counts)


def _with_room(count: int) -> float:
    return 1.25 * count + 4


def _rounded_up(count: int) -> int:
    """To 4, 6, 8, 12, 16, 24 and so on."""
    step = 1 << max((count - 1).bit_length() - 2, 0)
    return max(-(-count // step) * step, 4)


def _is_far_below(count: int, deeper: int) -> bool:
    return deeper > 32 and 4 * count <= deeper


def widen(first: Fault, others: Iterable[Fault]) -> Fault:
    """`first`, with the least ranges, ceiling and counts that hold each of the others too."""
    inputs, max_ulp, max_abs, counts = dict(first.inputs), first.max_ulp, first.max_abs, first.counts
    for other in others:
        inputs = {name: inputs[name] | ranges for name, ranges in other.inputs if name in inputs}
        max_ulp = None if max_ulp is None or other.max_ulp is None else max(max_ulp, other.max_ulp)
        max_abs = None if max_abs is None or other.max_abs is None else max(max_abs, other.max_abs)
        counts = tuple(map(max, counts, other.counts))
    return replace(first, inputs=tuple(inputs.items()), max_ulp=max_ulp, max_abs=max_abs, counts=counts)


@dataclass(frozen=True)
class Excess:
    """How a fault goes beyond the known ones that it meets."""

    inputs: tuple[tuple[str, Ranges], ...] = ()
    ceiling: tuple[float, bool] | None = None
    """The ceiling that it broke, if it did, and whether that is in ULP."""
    count: int | None = None
    """The count that it passed, if it did."""

    def __bool__(self) -> bool:
        return bool(self.inputs) or self.ceiling is not None or self.count is not None


def excess(seen: Fault, met: Sequence[Fault], depth: Depth) -> Excess:
    """Only the known faults whose ceiling holds the error lend their ranges and counts."""
    able = [fault for fault in met if fault.holds_error(seen)]
    ceiling = None
    if not able:
        in_ulp = [fault for fault in met if replace(fault, max_abs=None).holds_error(seen)]
        ceilings = [fault.max_abs or 0 for fault in in_ulp] or [fault.max_ulp or 0 for fault in met]
        ceiling = max(ceilings), not in_ulp
    able = able or list(met)
    allowed = dict(widen(able[0], able[1:]).inputs)
    outside = [(name, ranges.beyond(allowed[name])) for name, ranges in seen.inputs if name in allowed]
    too_many = seen.counts and seen.counts[-1] > sum(fault.most_at(depth) for fault in able)
    known = sum(fault.counts[DEPTHS.index(depth)] if fault.counts else _FEW for fault in able)
    return Excess(tuple(each for each in outside if each[1]), ceiling, known if too_many else None)


def pooled(seen: Sequence[Fault], known: Sequence[Fault]) -> list[Fault]:
    """A finding's faults. Those that only vague entries meet become one, so that their counts add up."""
    apart: list[Fault] = []
    vague: list[Fault] = []
    for fault in seen:
        met = [each for each in known if each.meets(fault)]
        (vague if met and all(each.is_vague for each in met) else apart).append(fault)
    if not vague:
        return apart
    counts = tuple(map(sum, zip(*(fault.counts for fault in vague), strict=False)))
    whole = replace(widen(vague[0], vague[1:]), case_class="", params="", counts=counts)
    return [*apart, replace(whole, since=min(fault.since for fault in vague))]


def covered(seen: Fault, known: Sequence[Fault], depth: Depth) -> bool:
    met = [fault for fault in known if fault.meets(seen)]
    return bool(met) and not excess(seen, met, depth)


def notes_of(cell: Cell) -> set[str]:
    """A cell's notes, whether or not `--strict` made findings of them."""
    notes = [*cell.notes, *(finding.message for finding in cell.findings if finding.kind == "note")]
    return {single for note in notes for single in _singly(note)}


def _singly(note: str) -> list[str]:
    """The list of what is refused is shorter in a shallower run, so each item is a note of its own."""
    if note.startswith(REFUSED):
        return [REFUSED + name for name in note.removeprefix(REFUSED).split(", ")]
    return [note]


def faults_of(finding: Finding, cell: Cell) -> list[Fault]:
    """A finding in the baseline's terms, not yet rounded."""
    if finding.kind == "note":
        return [Fault("note", note, since=since_of(cell)) for note in _singly(finding.message)]
    return [_fault_of(finding.kind, region, cell) for region in finding.regions] or [Fault(finding.kind)]


def all_faults_of(cell: Cell) -> list[Fault]:
    return [fault for finding in cell.findings for fault in faults_of(finding, cell)]


def since_of(cell: Cell, *labels: str) -> int:
    """The first revision that had the cell, and these classes of case and params in it."""
    return max(cell.since.get(label, 1) for label in ("", *labels))


def _fault_of(kind: Kind, region: Region, cell: Cell) -> Fault:
    ranges = sorted((region.inputs | region.shapes).items())
    standard = region.shallower.get("standard", region.count)
    # Results with no coverage count across all params, which no later run does.
    counts = (region.shallower.get("quick", standard), standard, region.count) if cell.coverage else ()
    return Fault(
        kind,
        case_class=region.case_class,
        params=region.params,
        inputs=tuple((name, Ranges.of(spans)) for name, spans in ranges if spans),
        max_ulp=region.max_ulp,
        max_abs=region.max_abs,
        counts=counts,
        since=max(region.since, since_of(cell, region.case_class, region.params)),
        of=region.of,
    )


def is_gone(fault: Fault, cell: Cell, seen: Sequence[Fault]) -> bool:
    """Whether the run looked for a known fault, and did not find it."""
    if fault.remarks.may_not_show or (fault.kind == "note" and fault.note in notes_of(cell)):
        return False
    if fault.case_class and not (fault.case_class in cell.classes or fault.case_class in cell.coverage):
        return False
    if (
        fault.params
        and cell.coverage
        and not any(t.judged for t in cell.coverage.get(fault.params, {}).values())
    ):
        return False
    return not is_seen(fault, seen)


def is_seen(fault: Fault, seen: Sequence[Fault]) -> bool:
    """A line holds each of its classes with each of its params, though not every pair need fail."""
    sides = replace(fault, case_class=""), replace(fault, params="")
    return all(any(map(side.meets, seen)) for side in sides)
