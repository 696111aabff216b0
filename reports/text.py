"""A cell in words: plain text that can be pasted into an upstream issue as it stands."""

import math
import re
import shlex

from opconform.harness.results import (
    CALL_KINDS,
    FAULTY,
    NO_CASE,
    REFUSED,
    Cell,
    Change,
    Finding,
    Kind,
    Value,
    Witness,
)

KIND_WORDS: dict[Kind, str] = {
    "crash": "crash",
    "timeout": "timeout",
    "exception": "exception",
    "wrong_dtype": "wrong dtype",
    "wrong_shape": "wrong shape",
    "input_modified": "input modified",
    "nan_made": "NaN made",
    "nan_lost": "NaN lost",
    "wrong_infinity": "wrong infinity",
    "inaccurate": "inaccurate",
    "subnormals_flushed": "subnormals flushed",
    "zero_sign": "wrong zero sign",
    "note": "note",
}
_RANGES_SHOWN = 3
LABEL_WIDTH = 8
PASTED = ("rerun", "link")
"""The labels of rows that are of no use when cut short or broken across lines."""

# Controls but for tab and newline, the marks that reorder text, surrogates, and what XML forbids.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    """Spells out the characters that a terminal would obey, or that XML and UTF-8 cannot hold."""
    return _UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], text.replace("\r\n", "\n"))


def one_line(text: str, limit: int = 200) -> str:
    line = re.sub(r"[^\S ]\s*", " ", printable(text)).strip()
    return line if len(line) <= limit else f"{line[: limit - 3]}..."


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def ulp_text(ulp: float) -> str:
    return f"{ulp:.0f}" if 100 <= ulp < 1e6 else f"{ulp:.3g}"


def change_text(change: Change) -> str:
    return f"{change.kind.replace('_', ' ')}: {change.detail}".removesuffix(": ")


def rerun_command(cell: Cell) -> str:
    selection = ("--op", cell.op, "--dtype", cell.dtype, "--target", cell.target)
    return shlex.join(["opconform", "run", *selection, *cell.rerun_flags])


def headline(finding: Finding, cell: Cell) -> str:
    """What is wrong, how often and where: "inaccurate: 215 of 65,536 values, x in [-60.06, -53.38]"."""
    kind = KIND_WORDS[finding.kind]
    if finding.kind == "note":
        return f"{kind}: {one_line(finding.message)}"
    total, noun = (cell.cases, "case") if finding.kind in CALL_KINDS else (cell.values, "value")
    # A value with no sharp bound is not in the total, yet it can still be a wrong NaN.
    is_sampled = noun == "value" and bool(cell.kernel and cell.kernel.sizes)
    share = (
        f"{finding.count:,} of {counted(total, noun)}"
        if finding.count <= total and not is_sampled
        else counted(finding.count, noun)
    )
    return ", ".join([f"{kind}: {share}", *_failing_inputs(finding)])


def _failing_inputs(finding: Finding) -> list[str]:
    by_input: dict[str, list[tuple[float, float]]] = {}
    for region in finding.regions:
        for name, ranges in region.inputs.items():
            by_input.setdefault(name, []).extend(ranges)
    return [_ranges_text(name, ranges) for name, ranges in by_input.items() if ranges]


def _ranges_text(name: str, ranges: list[tuple[float, float]]) -> str:
    merged: list[tuple[float, float]] = []
    numbers = sorted(span for span in ranges if not math.isnan(span[0]))
    for low, high in numbers:
        if merged and low <= merged[-1][1]:
            merged[-1] = (merged[-1][0], max(high, merged[-1][1]))
        else:
            merged.append((low, high))
    if len(merged) > _RANGES_SHOWN:
        merged = [(merged[0][0], merged[-1][1])]
    parts = [_number(low) if low == high else f"[{_number(low)}, {_number(high)}]" for low, high in merged]
    if len(numbers) < len(ranges):
        parts.append("NaN")
    return f"{name} {'=' if all(low == high for low, high in merged) else 'in'} {' or '.join(parts)}"


def _number(value: float) -> str:
    return f"{value:.0f}" if abs(value) < 1e10 and value == round(value) else f"{value:.4g}"


def _with_bits(value: Value) -> str:
    return f"{value.text} ({value.bits})" if value.bits else value.text


def witness_text(witness: Witness) -> str:
    parts = [f"{name} = {_with_bits(value)}" for name, value in witness.inputs.items()]
    if witness.got:
        parts.append(f"got {witness.got.text}")
    if witness.want:
        parts.append(f"want {witness.want.text}")
    if witness.ulp is not None and math.isfinite(witness.ulp):
        parts.append(f"{ulp_text(witness.ulp)} ULP")
    return "   ".join(parts)


def _evidence(finding: Finding) -> list[tuple[str, str]]:
    rows = [("message", finding.message if finding.kind != "note" else "")]
    if worst := finding.worst:
        rows += [("worst", witness_text(worst)), ("case", worst.case)]
    return [*rows, ("cause", finding.cause or "")]


def cell_rows(cell: Cell, *, brief: bool = False, alike: str = "") -> list[tuple[str, str]]:
    """The labelled lines under a cell's first.

    `brief` keeps the evidence of the worst finding only, and cuts long messages. `alike` names the
    cells that fail in the same way.
    """
    rows: list[tuple[str, str]] = []
    for rank, finding in enumerate(cell.findings):
        if rank:
            rows.append(("also", headline(finding, cell)))
        if not (rank and brief):
            rows += _evidence(finding)
        if len(cell.findings) > 1:
            rows += [("known", finding.known_reason), ("link", finding.known_link)]
    if cell.findings or "\n" in cell.reason:
        rows.append(("reason", cell.reason))
    rows += [("note", note) for note in cell.notes]
    rows.append(("ran as", "; ".join(cell.details)))
    rows += [("change", change_text(change)) for change in cell.changes]
    if not any(label == "known" and text for label, text in rows):
        rows.append(("known", cell.known_reason or "in the baseline" * cell.known))
    if not any(label == "link" and text for label, text in rows):
        rows.append(("link", cell.known_link))
    rows.append(("also in", alike))
    if cell.status in (*FAULTY, "error"):
        rows.append(("rerun", rerun_command(cell)))
    return [
        (label, one_line(text, 2000 if label in PASTED else 400) if brief else printable(text))
        for label, text in rows
        if text
    ]


def cell_gist(cell: Cell) -> str:
    """One line on why the cell has its status."""
    if cell.findings:
        return one_line(headline(cell.findings[0], cell), 400)
    if cell.status != "pass":
        return one_line(cell.reason, 400)
    worst = "" if cell.max_ulp is None else f", at most {ulp_text(cell.max_ulp)} ULP"
    left_out = f"; {one_line(gap, 300)}" if (gap := what_was_left_out(cell)) else ""
    return f"{counted(cell.values, 'value')} in {counted(cell.cases, 'case')}{worst}{left_out}"


def what_was_left_out(cell: Cell) -> str:
    """What a cell with no fault did not check, if anything."""
    if cell.status == "unsupported":
        return f"unsupported: {one_line(cell.reason)}"
    gaps = [note for note in cell.notes if note.startswith((REFUSED, NO_CASE))]
    share = (
        f"left out {tally.refused:,} of {counted(tally.planned, 'case')}; "
        if (tally := cell.tally).refused
        else ""
    )
    return share + "; ".join(gaps)


def is_partial(cell: Cell) -> bool:
    """Whether the cell passes with something left out."""
    return cell.status == "pass" and any(note.startswith((REFUSED, NO_CASE)) for note in cell.notes)


def cell_clue(cell: Cell) -> str:
    """What best adds to the gist, where there is room for one more phrase."""
    if not cell.findings or cell.findings[0].kind == "note":
        return ""
    worst = cell.findings[0]
    return one_line(f"likely cause: {worst.cause}" if worst.cause else worst.message)


def describe_cell(cell: Cell, *, brief: bool = False, alike: str = "") -> str:
    lines = [f"{cell.status.upper()} {one_line(cell.id)}  {cell_gist(cell)}".rstrip()]
    for label, text in cell_rows(cell, brief=brief, alike=alike):
        lines.append(f"  {label:{LABEL_WIDTH}}" + text.strip().replace("\n", "\n" + " " * (LABEL_WIDTH + 2)))
    return "\n".join(lines)
