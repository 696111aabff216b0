"""The matrix in words, one column per target, for the terminal and for Markdown."""

import re
from collections import Counter
from dataclasses import dataclass

from opconform.harness.results import FAULTY, SKIPPED, Cell, Results
from opconform.reports.overview import State, in_dtype_order, live_counts, state_of
from opconform.reports.text import counted, is_partial, ulp_text

_MOST_DTYPE_ROWS = 60
_MOST_OP_ROWS = 40
_ENTRY_WIDTH = 14
_WORST_FIRST: tuple[State, ...] = (
    "error",
    "fail",
    "partial",
    "pass",
    "emulated",
    "not_run",
    "unsupported",
    "absent",
)


@dataclass(frozen=True)
class Entry:
    text: str
    state: State | None


@dataclass(frozen=True)
class Matrix:
    targets: list[str]
    rows: list[tuple[str, list[Entry]]]
    legend: list[str]


def short_dtype(name: str) -> str:
    """float16 is f16, uint8 is u8, float8_e5m2 is e5m2."""
    return re.sub(r"^float8_|fn$|loat|omplex|(?<=^u)int|(?<=^i)nt", "", name)


def build_matrix(results: Results) -> Matrix:
    """A row per op and dtype while that fits a screen; then a row per op; then only the ops with faults."""
    targets = list(live_counts(results))
    by_op: dict[str, list[Cell]] = {}
    for cell in results.cells:
        if cell.target in targets:
            by_op.setdefault(cell.op, []).append(cell)
    dtypes = {op: in_dtype_order(cell.dtype for cell in cells) for op, cells in sorted(by_op.items())}
    legend = ["* marks a fault that the baseline knows."] if any(cell.known for cell in results.cells) else []
    if any(map(is_partial, results.cells)):
        legend.append("A partial pass left some cases out.")

    if sum(map(len, dtypes.values())) <= _MOST_DTYPE_ROWS:
        found = {(cell.op, cell.dtype, cell.target): cell for cell in results.cells}
        rows = [
            (f"{op} {dtype}", [_cell_entry(found.get((op, dtype, target))) for target in targets])
            for op in dtypes
            for dtype in dtypes[op]
        ]
        return Matrix(targets, rows, legend)

    ops = list(dtypes)
    legend.insert(0, "Numbers count the dtypes that were checked.")
    if len(ops) > _MOST_OP_ROWS:
        ops = [op for op in ops if any(cell.status in (*FAULTY, "error") for cell in by_op[op])]
        if len(ops) < len(dtypes):
            legend.append(f"Left out: {counted(len(dtypes) - len(ops), 'op')} in which no cell fails.")
    rows = [
        (op, [_op_entry([cell for cell in by_op[op] if cell.target == target]) for target in targets])
        for op in ops
    ]
    return Matrix(targets, rows, legend)


def _cell_entry(cell: Cell | None) -> Entry:
    if cell is None:
        return Entry("", None)
    state = state_of(cell)
    if state in ("fail", "error"):
        return Entry(cell.status.upper() + "*" * cell.known, state)
    if state == "pass" and cell.max_ulp and cell.max_ulp < 1000:
        return Entry(f"pass {ulp_text(cell.max_ulp)} ULP", state)
    return Entry(state.replace("_", " "), state)


def _op_entry(cells: list[Cell]) -> Entry:
    counts = Counter(map(state_of, cells))
    ran = sum(cell.status not in SKIPPED for cell in cells)
    state = next((state for state in _WORST_FIRST if counts[state]), None)
    if state in ("fail", "error"):
        bad = [cell for cell in cells if state_of(cell) == state]
        word = state.upper() + "*" * all(cell.known for cell in bad)
        named = " ".join([word, *map(short_dtype, in_dtype_order(cell.dtype for cell in bad))])
        return Entry(named if len(named) <= _ENTRY_WIDTH else f"{word} {len(bad)} of {ran}", state)
    if state == "partial":
        return Entry(f"partial {counts[state]} of {ran}", state)
    if state in ("pass", "emulated"):
        return Entry(f"pass {ran}", "pass")
    return Entry((state or "").replace("_", " "), state)
