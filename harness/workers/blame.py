"""Trace a worker's death to the cell that caused it, which may have finished long before."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from opconform.adapters.worker.wire import Packed
    from opconform.harness.results import Death

Timed = tuple["Packed", float]
"""A call, and how many times the timeout it gets."""

_MOST_CELLS = 24
_MOST_BYTES = 96 << 20
_ROUNDS = 8
"""Damage to memory kills only by chance, which grows each time that the calls are made."""


@dataclass
class Stint:
    """The calls that one cell has sent to one process."""

    cell: tuple[str, str] | None
    """The op and dtype. None for the calls that measure a target's arithmetic."""
    calls: list[Timed] = field(default_factory=list)
    size: int = 0

    def __str__(self) -> str:
        name = "{}[{}]".format(*self.cell) if self.cell else "measuring its arithmetic"
        return f"{len(self.calls):,} for {name}"


class History:
    """The latest calls of one process."""

    def __init__(self) -> None:
        self.stints: list[Stint] = []
        self.is_shared = False
        """More than one cell has used the process."""

    def add(self, cell: tuple[str, str] | None, calls: Sequence[Timed]) -> None:
        if not self.stints or self.stints[-1].cell != cell:
            self.is_shared |= bool(self.stints)
            self.stints.append(Stint(cell))
        latest = self.stints[-1]
        if latest.size < _MOST_BYTES:
            latest.calls += calls
            tensors = (x for call, _ in calls for x in call[3].values() if type(x) is tuple)
            latest.size += sum(memoryview(x[2]).nbytes for x in tensors)
        while len(self.stints) > _MOST_CELLS or sum(each.size for each in self.stints[:-1]) > _MOST_BYTES:
            del self.stints[0]


@dataclass(frozen=True)
class Incident:
    """A death that is not yet any call's outcome."""

    kind: Literal["crash", "timeout"]
    how: str
    stints: Sequence[Stint]
    """The last is the one that was running."""


def trace(incident: Incident, survives: Callable[[Sequence[Timed]], int]) -> Death:
    """`survives(calls)` makes the calls in a fresh process, and says how many of them it answers."""
    from opconform.harness.results import Death

    suspect, how_shown = _culprit(incident.stints, survives)
    led = ", then ".join(map(str, incident.stints[-4:])) or "none"
    message = f"{incident.how}, after these calls: {'..., ' * (len(incident.stints) > 4)}{led}"
    return Death(
        kind=incident.kind, message=f"{message}; {how_shown}", blamed=suspect.cell if suspect else None
    )


def _culprit(stints: Sequence[Stint], survives: Callable[[Sequence[Timed]], int]) -> tuple[Stint | None, str]:
    suspects = [stint for stint in reversed(stints) if stint.cell]
    victim = stints[-1].calls if stints else []
    beside_victim = []
    for suspect in suspects:
        own = suspect.calls * _ROUNDS
        then = [] if suspect is stints[-1] else victim
        answered = survives(own + then)
        if answered < len(own):
            return suspect, "this cell's calls, made several times over, end a fresh worker too"
        if answered < len(own + then):
            beside_victim.append(suspect)
    # If the victim dies after any other cell, or only now and then, it says nothing of this one.
    for suspect in beside_victim if len(beside_victim) == 1 else ():
        if survives(calls := suspect.calls + victim) < len(calls):
            return suspect, "in a fresh worker, the later calls survive alone and die after this cell's"
    return None, "no cell's calls repeat it in a fresh worker"
