"""Red or green: the one place that decides, for the command line, pytest and the Python API."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from opconform.harness.results import FAULTY, SKIPPED, Cell, Results

REGRESSIONS = ("new_fault", "worse", "lost_support", "now_emulated", "less_checked")
"""The kinds of `Change` that are always red."""

_RED_IF_STRICT = ("fixed", "newly_checked")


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
    if changes.intersection(REGRESSIONS) == {"less_checked"}:
        return "had less checked than the baseline records, which `opconform accept` must confirm"
    if changes.intersection(REGRESSIONS):
        return "in the baseline did not run" if cell.status == "not_run" else "got worse than the baseline"
    if cell.status in FAULTY and not cell.known and "newly_checked" not in changes:
        return "failed"
    if require_support and cell.status == "unsupported":
        return "had no support, which is required"
    if cell.claimed and cell.status == "unsupported" and not cell.known:
        return "had no support in a dtype that was named for the kernel"
    if strict and changes.intersection(_RED_IF_STRICT):
        return "had a fixed or newly checked fault, which --strict wants accepted into the baseline"
    return None


def is_red(cell: Cell, *, strict: bool = False, require_support: bool = False) -> bool:
    return why_red(cell, strict=strict, require_support=require_support) is not None


def verdict(results: Results, *, strict: bool = False, require_support: bool = False) -> Verdict:
    """The exit status of a run. Apply the baseline first, if there is one."""
    unchecked = [*results.problems, *gaps(results)]
    red: dict[str, list[Cell]] = {}
    for cell in results.cells:
        if why := why_red(cell, strict=strict, require_support=require_support):
            red.setdefault(why, []).append(cell)
    failed: list[str] = []
    for why, cells in red.items():
        line = f"{count_cells(len(cells))} {why}: {name_some([cell.id for cell in cells])}"
        (unchecked if cells[0].status in ("error", "not_run") else failed).append(line)

    # A refusal that is itself red is an answer to what was asked.
    if (
        not red
        and (results.complete or results.cells)
        and all(cell.status in SKIPPED for cell in results.cells)
    ):
        why = "every cell is unsupported, absent or not run" if results.cells else "no cell was selected"
        unchecked.append(f"nothing was checked: {why}")
    return Verdict(2 if unchecked else 1 if failed else 0, (*unchecked, *failed))


def gaps(results: Results) -> list[str]:
    """What the run was meant to cover and did not."""
    found = [] if results.complete else ["the results are incomplete"]
    for name, info in results.targets.items():
        idle = [cell.reason for cell in results.cells if cell.target == name and cell.status == "not_run"]
        if info.required and (info.version is None or idle):
            found.append(f"the required target {name} did not run: {info.reason or ''.join(idle[:1])}")
    return found


def count_cells(count: int) -> str:
    return f"{count:,} cell{'s' * (count != 1)}"


def name_some(names: Sequence[str], limit: int = 3) -> str:
    rest = len(names) - limit
    return ", ".join(names[:limit]) + (f" and {rest:,} more" if rest > 0 else "")
