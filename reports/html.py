"""The HTML report and diff page: one file each, which loads nothing from anywhere."""

import base64
import hashlib
from collections import Counter
from functools import cache
from importlib.resources import files
from typing import Any
from urllib.parse import urlencode

from jinja2 import Environment, PackageLoader, StrictUndefined

from opconform.adapters.contract import EMULATION_NOTES
from opconform.harness.gate.diff import Diff
from opconform.harness.gate.verdict import Verdict
from opconform.harness.results import REFUSED, Results
from opconform.reports import overview, text
from opconform.reports.diff_text import diff_conclusion, difference_gist
from opconform.reports.overview import State
from opconform.reports.page_data import PageData, diff_data, results_data

_STYLES = ("theme", "layout", "summary", "grid", "evidence")
_SCRIPTS = ("dom", "data", "route", "search", "filters", "grid", "views", "plot", "evidence", "panel", "main")

_RESULT_MARKS = {
    "pass": ("✓", "Cases ran, and all were within bounds."),
    "partial": ("◐", "Within bounds, but some cases were refused or left out."),
    "emulated": ("≈", "Within bounds, but through casts or other ops, not a kernel for this dtype."),
    "fail": ("✕", "A wrong result, an exception, a crash or a hang."),
    "error": ("!", "A fault in the spec, the adapter or the harness. It says nothing of the framework."),
    "unsupported": ("\N{EN DASH}", "The framework refuses this dtype."),
    "absent": ("·", "The framework has no such op."),
    "not_run": ("?", "The framework or the device was not there. Nothing is known."),
}
_DIFF_MARKS = {
    "regressed": ("▼", "A new fault, or one that grew worse."),
    "lost": ("\N{MINUS SIGN}", "Ran before, and no longer does."),
    "fixed": ("▲", "A fault is gone."),
    "gained": ("+", "Did not run before, and now does."),
}


def render_report(results: Results, gate: Verdict) -> str:
    return _render(
        "report.html",
        results_data(results),
        _RESULT_MARKS,
        results=results,
        conclusion=overview.conclusion(results, gate),
        tally=overview.tally(results),
        idle=overview.idle_targets(results),
        by_dtype=_by_dtype(results),
        dtypes=overview.in_dtype_order(cell.dtype for cell in results.cells),
        notes=_noted_ops(results),
    )


def render_diff(diff: Diff) -> str:
    tally: dict[str, Counter[str]] = {}
    for difference in diff.differences:
        tally.setdefault(difference.new.target, Counter())[difference.kind] += 1
    conclusion = diff_conclusion(diff)
    return _render("diff.html", diff_data(diff), _DIFF_MARKS, diff=diff, conclusion=conclusion, tally=tally)


def _by_dtype(results: Results) -> dict[tuple[str, str], Counter[State]]:
    counts: dict[tuple[str, str], Counter[State]] = {}
    for cell in results.cells:
        counts.setdefault((cell.target, cell.dtype), Counter())[overview.state_of(cell)] += 1
    return counts


def _noted_ops(results: Results) -> dict[str, dict[str, dict[str, list[str]]]]:
    """Target, then note, then dtype, to the ops that earned the note."""
    noted: dict[str, dict[str, dict[str, list[str]]]] = {name: {} for name in results.targets}
    for cell in results.cells:
        for note in cell.notes:
            if not note.startswith(REFUSED):
                noted[cell.target].setdefault(note, {}).setdefault(cell.dtype, []).append(cell.op)
    return noted


def _render(template: str, data: PageData, marks: dict[str, tuple[str, str]], **context: Any) -> str:
    style, script = _inlined(_STYLES, "css"), _inlined(_SCRIPTS, "js")
    # The browser itself then refuses any request, and any script but ours.
    policy = f"default-src 'none'; img-src data:; style-src {_digest(style)}; script-src {_digest(script)}"
    glyphs = {state: glyph for state, (glyph, _) in (_RESULT_MARKS | _DIFF_MARKS).items()}
    index = data.index | {"glyphs": glyphs}
    return (
        _templates()
        .get_template(template)
        .render(
            context,
            style=style,
            script=script,
            policy=policy,
            marks=marks,
            index=index,
            evidence=data.evidence,
        )
    )


def _inlined(names: tuple[str, ...], suffix: str) -> str:
    folder = files("opconform.reports") / "page"
    return "\n".join((folder / f"{name}.{suffix}").read_text(encoding="utf-8") for name in names)


def _digest(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"


def _link(**route: str | list[str]) -> str:
    return f"#{urlencode(route, doseq=True, safe=':[]', errors='replace')}"


@cache
def _templates() -> Environment:
    environment = Environment(
        loader=PackageLoader("opconform.reports", "page"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    environment.filters["number"] = "{:,}".format
    environment.globals.update(
        link=_link,
        overview=overview,
        text=text,
        difference_gist=difference_gist,
        EMULATION_NOTES=EMULATION_NOTES,
    )
    return environment
