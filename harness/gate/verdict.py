"""Red or green: the one place that decides, for the command line, pytest and the Python API."""

from dataclasses import dataclass
from typing import Literal

from opconform.harness.results import FAULTY, SKIPPED, Cell, Results

REGRESSIONS = ("new_fault", "worse", "lost_support", "now_emulated")
"""The kinds of `Change` that are always red."""

_RED_IF_STRICT = ("fixed", "newly_checked")
_CELLS_NAMED = 3


@dataclass(frozen=True)
class Verdict:
    exit_status: Literal[0, 1, 2]
    """0: nothing failed beyond the baseline. 1: something did. 2: what was asked for was not checked."""
    reasons: tuple[str, ...] = ()
    """One line for each cause of a status other than 0."""


def why_red(cell: Cell, *, strict: bool = False, require_support: bool = False) -> str | None:
    """Why a cell fails the gate, in words that can follow a count of cells. None if it does not."""
    changes = {change.kind for change in cell.changes}
    if cell.status == "error":
        return "could not be checked because of an error"
    if changes.intersection(REGRESSIONS):
        return "in the baseline did not run" if cell.status == "not_run" else "got worse than the baseline"
    if cell.status in FAULTY and not cell.known and "newly_checked" not in changes:
        return "failed"
    if require_support and cell.status == "unsupported":
        return "had no support, which is required"
    if strict and changes.intersection(_RED_IF_STRICT):
        return "had a fixed or newly checked fault, which --strict wants accepted into the baseline"
    return None


def is_red(cell: Cell, *, strict: bool = False, require_support: bool = False) -> bool:
    return why_red(cell, strict=strict, require_support=require_support) is not None


def verdict(results: Results, *, strict: bool = False, require_support: bool = False) -> Verdict:
    """The exit status of a run. Apply the baseline first, if there is one."""
    unchecked = list(results.problems)
    if not results.complete:
        unchecked.append("the results are incomplete")
    for name, info in results.targets.items():
        if info.required and info.version is None:
            unchecked.append(f"the required target {name} did not run: {info.reason}")

    red: dict[str, list[Cell]] = {}
    for cell in results.cells:
        if why := why_red(cell, strict=strict, require_support=require_support):
            red.setdefault(why, []).append(cell)
    failed = []
    for why, cells in red.items():
        line = f"{len(cells):,} {'cell' if len(cells) == 1 else 'cells'} {why}: {name_cells(cells)}"
        (unchecked if cells[0].status in ("error", "not_run") else failed).append(line)

    # A refusal that is itself red is an answer to what was asked.
    answered = {cell.target for cell in results.cells if cell.status not in SKIPPED}
    answered.update(cell.target for cells in red.values() for cell in cells)
    if not answered and not results.shard:
        why = "every cell is unsupported, absent or not run" if results.cells else "no cell was selected"
        unchecked.append(f"nothing was checked: {why}")
    elif not answered and not any(info.version for info in results.targets.values()):
        unchecked.append("nothing was checked: no target could run")
    return Verdict(2 if unchecked else 1 if failed else 0, (*unchecked, *failed))


def name_cells(cells: list[Cell]) -> str:
    """The first few ids."""
    rest = len(cells) - _CELLS_NAMED
    return ", ".join(cell.id for cell in cells[:_CELLS_NAMED]) + (f" and {rest:,} more" if rest > 0 else "")
