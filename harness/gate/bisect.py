"""Finds the first release of a framework in which a cell got worse."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from opconform.harness.results import Cell, Change


@dataclass(frozen=True)
class Bisection:
    last_good: str
    first_bad: str
    cell: Cell
    """The cell in `first_bad`."""
    changes: tuple[Change, ...]
    """How it is worse there than in the good release."""
    untested: tuple[str, ...] = ()
    """Releases between the two that did not install or run. Any of them may be the first bad one."""


def bisect(
    framework: str, good: str, bad: str, check: Callable[[Path], Cell], say: Callable[[str], None]
) -> Bisection:
    """`framework` is an adapter's name. `check(python)` runs the cell under that interpreter.

    `say` gets one line for each step. Raises UsageError if the ends are not good and bad.
    """
    raise NotImplementedError
