"""The baseline in memory: one record for each cell, with nothing grouped."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, get_args

from packaging.specifiers import SpecifierSet
from packaging.version import InvalidVersion, Version

from opconform.adapters.contract import EMULATION_NOTES
from opconform.harness.gate.ranges import Ranges, error_ceiling
from opconform.harness.results import REFUSED, SKIPPED, Cell, Depth, Finding, Kind

Level = Literal["unsupported", "emulated", "native"]
LEVELS: tuple[Level, ...] = get_args(Level)
"""From the weakest support to the strongest."""


def shallower(depth: Depth, other: Depth) -> bool:
    return get_args(Depth).index(depth) < get_args(Depth).index(other)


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
class Support:
    """How a cell was supported, and how much of it was checked."""

    level: Level
    depth: Depth = "standard"
    classes: frozenset[str] = frozenset()
    """The classes of case that ran. Empty: not recorded, so none counts as newly checked."""
    refused: frozenset[str] = frozenset()
    remarks: Remarks = Remarks()


@dataclass(frozen=True)
class Fault:
    """One kind of fault in one class of case. A field that is left empty sets no limit."""

    kind: Kind
    note: str = ""
    """Which note, for the kind `note`."""
    case_class: str = ""
    inputs: tuple[tuple[str, Ranges], ...] = ()
    """Sorted by name."""
    max_ulp: float | None = None
    remarks: Remarks = Remarks()

    def concerns(self, seen: "Fault") -> bool:
        """Whether this known fault is of the kind and the class of one that a run saw."""
        any_class = not self.case_class or self.remarks.platform_dependent
        return (self.kind, self.note) == (seen.kind, seen.note) and (
            any_class or self.case_class == seen.case_class
        )

    def meets(self, seen: "Fault") -> bool:
        """Whether it also shares inputs with it."""
        mine = dict(self.inputs)
        return self.concerns(seen) and all(name not in mine or mine[name].meets(r) for name, r in seen.inputs)

    def coarse(self) -> "Fault":
        inputs = tuple((name, ranges.rounded_outward()) for name, ranges in self.inputs)
        return Fault(self.kind, self.note, self.case_class, inputs, error_ceiling(self.max_ulp), self.remarks)


def widen(first: Fault, others: Sequence[Fault]) -> Fault:
    """`first`, with the least ranges and ceiling that hold the others too."""
    inputs, max_ulp = dict(first.inputs), first.max_ulp
    for other in others:
        inputs = {name: inputs[name] | ranges for name, ranges in other.inputs if name in inputs}
        max_ulp = None if max_ulp is None or other.max_ulp is None else max(max_ulp, other.max_ulp)
    return Fault(first.kind, first.note, first.case_class, tuple(inputs.items()), max_ulp, first.remarks)


@dataclass(frozen=True)
class Excess:
    """How a fault goes beyond the known ones that it meets."""

    inputs: tuple[tuple[str, Ranges], ...]
    ceiling: float | None
    """The ceiling that it broke, if it did."""

    def __bool__(self) -> bool:
        return bool(self.inputs) or self.ceiling is not None


def excess(seen: Fault, met: Sequence[Fault]) -> Excess:
    known = widen(met[0], met[1:])
    allowed = dict(known.inputs)
    outside = [(name, ranges.beyond(allowed[name])) for name, ranges in seen.inputs if name in allowed]
    broken = known.max_ulp is not None and seen.max_ulp is not None and not seen.max_ulp <= known.max_ulp
    return Excess(tuple(each for each in outside if each[1]), known.max_ulp if broken else None)


def covered(seen: Fault, known: Sequence[Fault]) -> bool:
    met = [fault for fault in known if fault.meets(seen)]
    return bool(met) and not excess(seen, met)


@dataclass(frozen=True)
class Expected:
    """All that the baseline says about one cell, for any version."""

    support: tuple[Support, ...] = ()
    faults: tuple[Fault, ...] = ()

    def support_in(self, version: str | None) -> Support | None:
        """An entry that names the version comes before one that names none."""
        applying = [entry for entry in self.support if entry.remarks.apply_to(version)]
        return max(applying, key=lambda entry: bool(entry.remarks.versions), default=None)

    def faults_in(self, version: str | None) -> list[Fault]:
        return [fault for fault in self.faults if fault.remarks.apply_to(version)]

    def checked(self, case_class: str) -> bool:
        """Whether a run behind the baseline could have seen a fault in this class."""
        if not case_class or not self.support:
            return True
        return any(not s.classes or case_class in s.classes | s.refused for s in self.support)


class Key(NamedTuple):
    target: str
    op: str
    dtype: str

    def __str__(self) -> str:
        return f"{self.op}[{self.dtype}-{self.target}]"


class Retired(NamedTuple):
    """The reason and link of an entry that is gone. It excuses nothing."""

    target: str
    op: str
    was: str
    reason: str
    link: str


@dataclass(frozen=True)
class Baseline:
    cells: dict[Key, Expected] = field(default_factory=dict)
    retired: frozenset[Retired] = frozenset()

    def has_target(self, target: str) -> bool:
        return any(key.target == target for key in self.cells)


def key_of(cell: Cell) -> Key:
    return Key(cell.target, cell.op, cell.dtype)


def notes_of(cell: Cell) -> set[str]:
    """A cell's notes, whether or not `--strict` made findings of them."""
    notes = [*cell.notes, *(finding.message for finding in cell.findings if finding.kind == "note")]
    return {single for note in notes for single in _singly(note)}


def _singly(note: str) -> list[str]:
    """The list of what is refused is shorter in a shallower run, so each item is a note of its own."""
    if note.startswith(REFUSED):
        return [REFUSED + name for name in note.removeprefix(REFUSED).split(", ")]
    return [note]


def support_of(cell: Cell, depth: Depth) -> Support:
    if cell.status in SKIPPED:
        return Support("unsupported")
    level: Level = "emulated" if notes_of(cell).intersection(EMULATION_NOTES) else "native"
    return Support(level, depth, frozenset(cell.classes), frozenset(cell.refused))


def faults_of(finding: Finding) -> list[Fault]:
    """A finding in the baseline's terms, not yet rounded."""
    if finding.kind == "note":
        return [Fault("note", note) for note in _singly(finding.message)]
    faults = []
    for region in finding.regions:
        inputs = tuple((name, Ranges.of(spans)) for name, spans in sorted(region.inputs.items()) if spans)
        faults.append(Fault(finding.kind, "", region.case_class, inputs, region.max_ulp))
    return faults or [Fault(finding.kind)]


def is_gone(fault: Fault, cell: Cell, seen: Sequence[Fault]) -> bool:
    """Whether a run that looked for a known fault did not find it."""
    if fault.remarks.may_not_show or (fault.kind == "note" and fault.note in notes_of(cell)):
        return False
    return not any(map(fault.meets, seen))
