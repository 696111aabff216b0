"""Results and diffs in a terminal. Everything is printed as `Text`, so that no markup is obeyed."""

import re
import textwrap
from collections.abc import Sequence
from typing import get_args

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from opconform.harness.gate.diff import Diff, DifferenceKind
from opconform.harness.results import Results
from opconform.reports import overview
from opconform.reports.diff_text import diff_conclusion, environment_text, status_change
from opconform.reports.matrix import build_matrix
from opconform.reports.overview import FailureGroup, State
from opconform.reports.text import LABEL_WIDTH, PASTED, cell_gist, cell_rows, change_text, counted, one_line

_MOST_FAULTS = 10
_MOST_LINES = 20
_NAME_WIDTH = 40
_DIFF_PAGE = "diff.html, which --out writes"
_GLUE = "\0"
_MOST_DIFFERENCES = 30
_STYLES: dict[State | None, str] = {
    "pass": "green",
    "partial": "yellow",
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
    if partial := overview.left_out(results.cells):
        _print_heading("Passed in part", console)
        _print_lines(partial, "cell", "report.html", console)
    _print_changes(results, console)
    _print_tally(results, console)
    if not results.complete:
        console.print(Text("These results are incomplete.", "bold yellow"))


def print_diff(diff: Diff, console: Console) -> None:
    """What differs between the environments, the cells that changed, and last the counts."""
    if diff.environment:
        _print_heading("Environment", console)
        _print_lines([environment_text(each) for each in diff.environment], "difference", _DIFF_PAGE, console)
    for kind in get_args(DifferenceKind):
        if differences := [each for each in diff.differences if each.kind == kind]:
            _print_heading(f"{kind.capitalize()}: {counted(len(differences), 'cell')}", console)
            for difference in differences[:_MOST_DIFFERENCES]:
                style = "red" if kind in ("regressed", "lost") else "green"
                cell_id = (one_line(difference.new.id), style)
                console.print(Text.assemble("  ", cell_id, "  ", status_change(difference)), soft_wrap=True)
                for detail in difference.details:
                    _print_wrapped("    ", one_line(detail, 400), console, hang=2)
            _print_rest(len(differences) - _MOST_DIFFERENCES, "cell", _DIFF_PAGE, console)
    if diff.not_compared:
        _print_heading("Not compared", console)
        _print_lines(diff.not_compared, "line", _DIFF_PAGE, console)
    conclusion = diff_conclusion(diff)
    _print_heading(conclusion.title, console)
    for line in (*conclusion.reasons, conclusion.detail):
        console.print(Text(one_line(line, 1000)))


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


def _print_wrapped(margin: str, text: str, console: Console, *, hang: int = 0) -> None:
    indent = len(margin) + hang
    width = max(20, console.width - indent)
    # A line breaks neither within a range nor within "got 1.5", as long as these fit on one.
    phrases = re.sub(r"(?<=\d), (?=-?\d\S*\])", f",{_GLUE}", text).split("   ")
    glued = "   ".join(each.replace(" ", _GLUE) if len(each) <= width else each for each in phrases)
    for line in textwrap.wrap(glued, width, break_on_hyphens=False):
        console.print(Text.assemble((margin, "dim"), line.replace(_GLUE, " ")), soft_wrap=True)
        margin = " " * indent


def _print_row(label: str, text: str, console: Console) -> None:
    margin = f"  {label:{LABEL_WIDTH}}"
    if label in PASTED:
        console.print(Text.assemble((margin, "dim"), text), soft_wrap=True)
    else:
        _print_wrapped(margin, text, console)


def _print_faults(title: str, faults: list[FailureGroup], console: Console) -> None:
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
        for label, text in cell_rows(cell, brief=True, alike=fault.alike_text):
            _print_row(label, text, console)
    _print_rest(sum(1 + len(fault.alike) for fault in faults[_MOST_FAULTS:]), "cell", "report.html", console)


def _print_rest(count: int, noun: str, page: str, console: Console) -> None:
    if count > 0:
        console.print()
        console.print(Text(f"... and {counted(count, f'more {noun}')}: see {page}"))


def _print_lines(lines: Sequence[str], noun: str, page: str, console: Console) -> None:
    for line in lines[:_MOST_LINES]:
        _print_wrapped("  ", one_line(line, 400), console, hang=2)
    _print_rest(len(lines) - _MOST_LINES, noun, page, console)


def _print_changes(results: Results, console: Console) -> None:
    changes = overview.ranked_changes(results.cells)
    if changes or results.baseline is not None:
        _print_heading(f"Against the baseline: {overview.change_counts(results.cells)}", console)
        lines = [f"{cell.id} {one_line(change_text(change))}" for cell, change in changes]
        _print_lines(lines, "change", "report.html", console)


def _print_tally(results: Results, console: Console) -> None:
    if live := overview.live_counts(results):
        states = overview.shown_states(live)
        rows = [[Text(), *(Text(state.replace("_", " "), "bold") for state in states)]]
        for name, counts in live.items():
            info = results.targets.get(name)
            numbers = [Text(f"{counts[s]:,}", _STYLES.get(s, "") if counts[s] else "dim") for s in states]
            rows.append([_name(f"{name} {(info and info.version) or ''}"), *numbers])
        _print_table(rows, console, numbers=True)
    for name, reason in overview.idle_targets(results).items():
        _print_wrapped("not run: ", one_line(f"{name}: {reason}", 400), console, hang=2)
    if results.unselected:
        entries = (f"{name} ({counted(count, 'cell')})" for name, count in results.unselected.items())
        _print_wrapped(
            "", one_line(f"in the baseline, not selected: {', '.join(entries)}", 400), console, hang=2
        )
