"""Results and diffs in a terminal. Everything is printed as `Text`, so that no markup is obeyed."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from opconform.harness.results import Results
from opconform.reports import overview
from opconform.reports.matrix import build_matrix
from opconform.reports.overview import STATES, Fault, State
from opconform.reports.text import cell_gist, cell_rows, change_text, counted, one_line

_MOST_FAULTS = 10
_MOST_LINES = 20
_NAME_WIDTH = 40
_INDENT = 10
_STYLES: dict[State | None, str] = {
    "pass": "green",
    "emulated": "cyan",
    "fail": "bold red",
    "error": "bold magenta",
}


def print_results(results: Results, console: Console) -> None:
    """The matrix, the worst faults, what changed, and last, where the eye lands, the counts."""
    _print_matrix(results, console)
    _print_faults("Failures, worst first", overview.ranked_faults(results.cells), console)
    _print_faults(
        "Errors in a spec, an adapter or the harness", overview.errors_by_reason(results.cells), console
    )
    _print_changes(results, console)
    _print_tally(results, console)
    for warning in overview.run_warnings(results):
        console.print(Text(one_line(warning, 1000), "bold yellow"))


def print_diff(diff: Any, console: Console) -> None:
    console.print(Text(one_line(str(diff), 2000)))


def _print_heading(title: str, console: Console) -> None:
    console.print()
    console.print(Text(title, "bold"))


def _print_table(rows: Sequence[Sequence[Text]], console: Console, *, numbers: bool = False) -> None:
    """Columns that do not fit go into a further band, which repeats the first column."""
    widths = [max(cell_len(text.plain) for text in column) for column in zip(*rows, strict=True)]
    bands: list[list[int]] = [[0]]
    for column in range(1, len(widths)):
        if len(bands[-1]) > 1 and sum(widths[i] + 1 for i in bands[-1]) + widths[column] > console.width:
            bands.append([0])
        bands[-1].append(column)
    for band in bands:
        spare = console.width - sum(widths[i] for i in band)
        gap = Text(" " * max(1, min(3, spare // len(band))))
        console.print()
        for row in rows:
            texts = [row[i].copy() for i in band]
            for i, text in zip(band, texts, strict=True):
                text.align("right" if numbers and i else "left", widths[i])
            line = gap.join(texts)
            line.rstrip()
            console.print(line, soft_wrap=True)


def _name(text: str, style: str = "") -> Text:
    return Text(one_line(text, _NAME_WIDTH), style)


def _print_matrix(results: Results, console: Console) -> None:
    matrix = build_matrix(results)
    if matrix.rows:
        rows = [[Text(), *(_name(target, "bold") for target in matrix.targets)]]
        for label, entries in matrix.rows:
            rows.append(
                [_name(label), *(Text(entry.text, _STYLES.get(entry.state, "dim")) for entry in entries)]
            )
        _print_table(rows, console)
        for line in matrix.legend:
            console.print(Text(line, "dim"))


def _print_row(label: str, text: str, console: Console) -> None:
    margin = Text(f"  {label}".ljust(_INDENT), "dim")
    # A command or a link that is broken across lines cannot be pasted.
    whole = label in ("rerun", "known")
    for line in [Text(text)] if whole else Text(text).wrap(console, max(20, console.width - _INDENT)):
        line.rstrip()
        console.print(Text.assemble(margin, line), soft_wrap=True)
        margin = Text(" " * _INDENT)


def _print_faults(title: str, faults: list[Fault], console: Console) -> None:
    if not faults:
        return
    _print_heading(title, console)
    for fault in faults[:_MOST_FAULTS]:
        cell = fault.cell
        head = Text.assemble(
            (cell.status.upper(), _STYLES[overview.state_of(cell)]), " ", (one_line(cell.id), "bold")
        )
        console.print()
        if len(head) + 2 + len(cell_gist(cell)) <= console.width:
            console.print(Text.assemble(head, "  ", cell_gist(cell)))
        else:
            console.print(head, soft_wrap=True)
            _print_row("", cell_gist(cell), console)
        for label, text in cell_rows(cell, brief=True):
            _print_row(label, text, console)
        if fault.alike:
            _print_row("alike", fault.alike_text, console)
    _print_rest(sum(1 + len(fault.alike) for fault in faults[_MOST_FAULTS:]), "cell", console)


def _print_rest(count: int, noun: str, console: Console) -> None:
    if count > 0:
        console.print()
        console.print(Text(f"... and {counted(count, f'more {noun}')}: see report.html"))


def _print_changes(results: Results, console: Console) -> None:
    if results.baseline is None:
        return
    changes = overview.ranked_changes(results.cells)
    kinds = Counter(change.kind.replace("_", " ") for _, change in changes)
    gist = ", ".join(f"{count:,} {kind}" for kind, count in kinds.items()) or "no change"
    _print_heading(f"Against {one_line(results.baseline)}: {gist}", console)
    for cell, change in changes[:_MOST_LINES]:
        console.print(Text(f"  {one_line(cell.id)}  {one_line(change_text(change))}"))
    _print_rest(len(changes) - _MOST_LINES, "change", console)


def _print_tally(results: Results, console: Console) -> None:
    if live := overview.live_counts(results):
        states = [s for s in STATES if s in ("pass", "fail") or any(counts[s] for counts in live.values())]
        rows = [[Text(), *(Text(state.replace("_", " "), "bold") for state in states)]]
        for name, counts in live.items():
            info = results.targets.get(name)
            numbers = [Text(f"{counts[s]:,}", _STYLES.get(s, "") if counts[s] else "dim") for s in states]
            rows.append([_name(f"{name} {(info and info.version) or ''}"), *numbers])
        _print_table(rows, console, numbers=True)
    for name, reason in overview.idle_targets(results).items():
        console.print(Text(f"not run: {one_line(name)}: {one_line(reason, 400)}", "dim"))
