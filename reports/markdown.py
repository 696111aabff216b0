"""Markdown for a pull request's summary.

All text that is not ours goes into code spans and fences. Escapes would not do: outside code,
GitHub still turns @names into notifications, #12 into links and $...$ into formulas.
"""

import re
from collections.abc import Iterable, Iterator, Sequence

from opconform.harness.gate.diff import Diff
from opconform.harness.gate.verdict import Verdict
from opconform.harness.results import Results
from opconform.reports import overview
from opconform.reports.diff_text import diff_conclusion, environment_text, status_change
from opconform.reports.matrix import build_matrix
from opconform.reports.overview import Conclusion, FailureGroup
from opconform.reports.text import change_text, counted, describe_cell, one_line

# A GitHub comment holds 65,536 characters. A page has at most six lists, and a few lines beside them.
_LIST_BYTES = 7_000
_MATRIX_BYTES = 20_000
_MOST_FAULTS = 10
_MOST_LINES = 30


def render_summary(results: Results, gate: Verdict) -> str:
    blocks = [*_opening(overview.conclusion(results, gate), "report.html"), _tally(results)]
    if changes := overview.ranked_changes(results.cells):
        blocks.append(f"### Against the baseline: {overview.change_counts(results.cells)}")
        lines = [f"- {_code(cell.id)} {_code(change_text(change))}" for cell, change in changes]
        blocks.append(_fitted(lines, "change", "report.html"))
    blocks += _faults("Failures, worst first", overview.ranked_faults(results.cells))
    blocks += _faults("Errors in a spec, an adapter or the harness", overview.errors_by_reason(results.cells))
    if partial := overview.left_out(results.cells):
        blocks += [
            "### Passed in part",
            _fitted([f"- {_code(line)}" for line in partial], "cell", "report.html"),
        ]
    return _joined([*blocks, _matrix(results)])


def render_diff_summary(diff: Diff) -> str:
    blocks = list(_opening(diff_conclusion(diff), "diff.html"))
    for title, kinds in (("Worse", ("regressed", "lost")), ("Better", ("fixed", "gained"))):
        lines = [
            f"- **{each.kind}** {_code(each.new.id)} {status_change(each)}"
            + "".join(f"\n  - {_code(detail)}" for detail in each.details[:4])
            for each in diff.differences
            if each.kind in kinds
        ]
        if lines:
            blocks += [f"### {title}", _fitted(lines, "cell", "diff.html")]
    environment = [environment_text(each) for each in diff.environment]
    for title, texts in (("Environment", environment), ("Not compared", diff.not_compared)):
        if texts:
            blocks += [f"### {title}", _fitted([f"- {_code(text)}" for text in texts], "line", "diff.html")]
    return _joined(blocks)


def _joined(blocks: Iterable[str]) -> str:
    return "\n\n".join(block for block in blocks if block) + "\n"


def _ticks(text: str, least: int) -> str:
    """More backticks than any run of them in the text."""
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])


def _code(text: str) -> str:
    line = one_line(text, 300)
    ticks, pad = _ticks(line, 1), " " * ("`" in line)
    return f"{ticks}{pad}{line}{pad}{ticks}" if line else ""


def _row(cells: Iterable[str]) -> str:
    return "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |"


def _fitting(lines: Sequence[str], budget: int) -> Sequence[str]:
    for count, line in enumerate(lines):
        budget -= len(line.encode()) + 1
        if budget < 0:
            return lines[:count]
    return lines


def _rest(count: int, noun: str, page: str) -> str:
    return f"\n\n... and {counted(count, f'more {noun}')}: see `{page}`." if count else ""


def _fitted(lines: Sequence[str], noun: str, page: str) -> str:
    shown = _fitting(lines[:_MOST_LINES], _LIST_BYTES)
    return "\n".join(shown) + _rest(len(lines) - len(shown), noun, page)


def _table(head: Sequence[str], align: str, rows: Iterable[Sequence[str]], budget: int) -> str:
    lines = [_row(head), _row([":--", *[align] * (len(head) - 1)]), *map(_row, rows)]
    shown = _fitting(lines, budget)
    return "\n".join(shown) + _rest(len(lines) - max(2, len(shown)), "row", "report.html")


def _opening(conclusion: Conclusion, page: str) -> Iterator[str]:
    yield f"## opconform: {conclusion.title}"
    yield _fitted([f"- {_code(reason)}" for reason in conclusion.reasons], "reason", page)
    yield conclusion.detail


def _tally(results: Results) -> str:
    counts = overview.tally(results)
    states = overview.shown_states(counts)
    rows = [
        [f"{_code(name)} {_code(info.version or '')}", *(f"{counts[name][state]:,}" for state in states)]
        for name, info in results.targets.items()
    ]
    return _table(["target", *(state.replace("_", " ") for state in states)], "--:", rows, _LIST_BYTES)


def _faults(title: str, faults: list[FailureGroup]) -> list[str]:
    fences = []
    for fault in faults[:_MOST_FAULTS]:
        text = describe_cell(fault.cell, brief=True, alike=fault.alike_text)
        fences.append(f"{_ticks(text, 3)}text\n{text}\n{_ticks(text, 3)}")
    shown = _fitting(fences, _LIST_BYTES)
    rest = sum(1 + len(fault.alike) for fault in faults[len(shown) :])
    return [f"### {title}", "\n".join(shown) + _rest(rest, "cell", "report.html")] if faults else []


def _matrix(results: Results) -> str:
    matrix = build_matrix(results)
    if not matrix.rows:
        return ""
    rows = []
    for label, entries in matrix.rows:
        texts = [_code(each.text) if each.state in ("fail", "error") else each.text for each in entries]
        rows.append([_code(label), *texts])
    table = _table(["op", *map(_code, matrix.targets)], ":--", rows, _MATRIX_BYTES)
    legend = " ".join(matrix.legend).replace("*", r"\*")
    return _joined(["<details><summary>Matrix</summary>", table, legend, "</details>"]).rstrip()
