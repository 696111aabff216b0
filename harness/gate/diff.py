"""What changed between two sets of results."""

from typing import Literal

from opconform.harness.results import Cell, Record, Results

DifferenceKind = Literal["regressed", "lost", "fixed", "gained"]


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
    """"version", "device", or a key of the target's environment or arithmetic."""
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
    """Compare targets of the same name, or `targets`: one of `old` with one of `new`."""
    raise NotImplementedError
