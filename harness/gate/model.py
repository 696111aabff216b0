"""The baseline in memory: one record for each cell, with nothing grouped."""

import math
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple, get_args

from opconform.adapters.contract import EMULATION_NOTES
from opconform.harness.gate.faults import DEPTHS, Fault, Remarks, notes_of
from opconform.harness.results import FLUSHED, REVISION, SKIPPED, Cell, Demands, Depth, Kernel, Tally

Level = Literal["unsupported", "emulated", "native"]
LEVELS: tuple[Level, ...] = get_args(Level)
"""From the weakest support to the strongest."""

WATCHED_NOTES = (FLUSHED,)
"""A baseline records these, and one that is new is red."""

ALL = math.inf
"""The count of a refusal that leaves no case of its class, or with its params."""
SOME = 10**9
"""The count of a refusal of some cases, where it is not known how many."""


def shallower(depth: Depth, other: Depth) -> bool:
    return DEPTHS.index(depth) < DEPTHS.index(other)


@dataclass(frozen=True)
class Support:
    """How a cell was supported, and how much of it was checked."""

    level: Level
    depth: Depth = "standard"
    revision: int = REVISION
    refused: tuple[tuple[str, float], ...] = ()
    """How many cases were refused, by class of case or by params. Sorted."""
    lost: frozenset[str] = frozenset()
    """The params with which no case gave values to judge, as when the first harmless call fails."""
    notes: frozenset[str] = frozenset()
    kernel: Kernel | None = None
    classes: frozenset[str] = frozenset()
    """The classes of case and the params that ran. Revision 1 has these, and none of the three above."""
    remarks: Remarks = field(default_factory=Remarks)


@dataclass(frozen=True)
class Expected:
    """All that the baseline says about one cell, for any version."""

    support: tuple[Support, ...] = ()
    faults: tuple[Fault, ...] = ()

    def support_in(self, version: str | None) -> Support | None:
        """An entry that names the version comes before one that names none."""
        applying = [entry for entry in self.support if entry.remarks.apply_to(version)]
        return max(applying, key=lambda entry: bool(entry.remarks.versions), default=None)

    def support_owed(self, version: str | None) -> Support | None:
        """What a version is held to. One that no entry names must match the best that any other had."""
        best = max(self.support, key=lambda entry: LEVELS.index(entry.level), default=None)
        return self.support_in(version) or best

    def faults_in(self, version: str | None) -> list[Fault]:
        return [fault for fault in self.faults if fault.remarks.apply_to(version)]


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
    specs: dict[str, Demands] = field(default_factory=dict)
    """What each op's spec asked when the op was last accepted."""
    revision: int = REVISION
    """That of a cell with faults and no support entry."""

    @cached_property
    def revisions(self) -> dict[str, int]:
        """For each target, the latest revision that accepted any of its cells."""
        latest: dict[str, int] = {}
        for key, expected in self.cells.items():
            own = [entry.revision for entry in expected.support] or [self.revision]
            latest[key.target] = max(latest.get(key.target, 1), *own)
        return latest

    def damaging_cells(self) -> tuple[Key, ...]:
        """Those that are known to crash by chance, and so may take a later cell down."""
        return tuple(
            key
            for key, expected in self.cells.items()
            if any(fault.kind == "crash" and fault.remarks.intermittent for fault in expected.faults)
        )


def key_of(cell: Cell) -> Key:
    return Key(cell.target, cell.op, cell.dtype)


def support_of(cell: Cell, depth: Depth, revision: int) -> Support:
    if cell.status in SKIPPED:
        return Support("unsupported", revision=revision, kernel=cell.kernel)
    notes = notes_of(cell)
    level: Level = "emulated" if notes.intersection(EMULATION_NOTES) else "native"
    if revision == 1:
        classes = frozenset(cell.classes)
        return Support(level, depth, 1, uncounted_refusals(cell.refused, classes), classes=classes)
    refused = tuple(
        sorted((name, ALL if whole else count) for name, (count, whole) in refusals(cell).items())
    )
    watched = frozenset(notes.intersection(WATCHED_NOTES))
    return Support(level, depth, revision, refused, lost_params(cell), watched, cell.kernel)


def uncounted_refusals(names: tuple[str, ...], ran: frozenset[str]) -> tuple[tuple[str, float], ...]:
    return tuple(sorted((name, SOME if name in ran else ALL) for name in set(names)))


def refusals(cell: Cell) -> dict[str, tuple[float, bool]]:
    """For each class or params with refused cases: how many, and whether that is all of them."""
    if not cell.coverage:
        return {name: (1, name not in cell.classes) for name in cell.refused}
    found = {}
    for name in cell.refused:
        # A class can have the name of the only params that it has.
        by_class = [
            own[name] for params, own in cell.coverage.items() if name in own and params not in cell.refused
        ]
        tally = Tally.total(by_class or cell.coverage.get(name, {}).values())
        found[name] = (float(tally.refused), tally.refused == tally.planned)
    return found


def lost_params(cell: Cell) -> frozenset[str]:
    """`any` stands for the one combination of an op with no params."""
    tallies = {params or "any": Tally.total(own.values()) for params, own in cell.coverage.items()}
    return frozenset(params for params, tally in tallies.items() if tally.lost and not tally.judged)
