"""Holds cells against a baseline."""

from collections.abc import Callable

from opconform.harness.gate.baseline import Baseline
from opconform.harness.results import Cell, Depth, Results, TargetInfo


def compare_cell(cell: Cell, info: TargetInfo, baseline: Baseline, depth: Depth) -> Cell:
    """The cell with `known` and `changes` filled in. `depth` is the depth at which it ran."""
    raise NotImplementedError


def apply_baseline(
    results: Results, baseline: Baseline, selected: Callable[[str, str, str], bool] | None = None
) -> Results:
    """Compare every cell, afresh. The caller sets `Results.baseline`.

    `selected(op, dtype, target)` is asked about each cell that the baseline has and the results lack.
    It says whether the user's filters cover that cell, even if no spec provides it any more; a cell
    that went to another shard is not selected. A selected one is a problem of the run.
    """
    raise NotImplementedError
