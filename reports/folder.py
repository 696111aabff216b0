"""The files of an output folder. Each is replaced atomically, and only if opconform wrote it."""

import os
import re
import tempfile
from collections.abc import Sequence
from pathlib import Path

from opconform.harness.errors import UsageError
from opconform.harness.files import write_atomically, write_results
from opconform.harness.gate.diff import Diff
from opconform.harness.gate.verdict import verdict
from opconform.harness.results import Results
from opconform.reports.html import render_diff, render_report
from opconform.reports.junit import render_junit
from opconform.reports.markdown import render_diff_summary, render_summary

_REPORTS = ("results.json", "report.html", "summary.md", "junit.xml")
_OURS = re.compile(
    rb'\A## opconform\b|"opconform": ?"|<testsuites name="opconform"|"generator" content="opconform"'
)


def check_replaceable(out_dir: Path, names: Sequence[str] = _REPORTS) -> None:
    for path in (out_dir / name for name in names):
        if path.is_file():
            with path.open("rb") as file:
                start = file.read(300)
            if start and not _OURS.search(start):
                raise UsageError(f"{path}: opconform did not write this; move it, or choose another --out")


def check_writable(out_dir: Path) -> None:
    existing = next(folder for folder in (out_dir, *out_dir.absolute().parents) if os.path.lexists(folder))
    try:
        tempfile.TemporaryFile(dir=existing).close()
        check_replaceable(out_dir)
    except OSError as error:
        raise UsageError(f"{out_dir}: cannot write there: {error.strerror}") from None


def withdraw_reports(out_dir: Path, names: Sequence[str] = _REPORTS[1:]) -> None:
    """Remove the last run's verdict, so that it cannot pass for that of a run which writes none."""
    for path in (out_dir / name for name in names):
        try:
            if path.is_symlink() and path.is_file():
                path.write_bytes(b"")
            elif path.is_file():
                path.unlink(missing_ok=True)
        except OSError as error:
            raise UsageError(f"{path}: cannot write: {error.strerror}") from None


def write_reports(
    results: Results, out_dir: Path, *, strict: bool = False, require_support: bool = False
) -> None:
    """Writes results.json, report.html, summary.md and junit.xml. The flags are the gate's."""
    check_replaceable(out_dir)
    withdraw_reports(out_dir)
    # First, since every other file can be made again from it.
    write_results(results, out_dir / "results.json")
    gate = verdict(results, strict=strict, require_support=require_support)
    write_atomically(out_dir / "report.html", render_report(results, gate))
    write_atomically(out_dir / "summary.md", render_summary(results, gate))
    write_atomically(
        out_dir / "junit.xml", render_junit(results, strict=strict, require_support=require_support)
    )


def write_diff(diff: Diff, out_dir: Path) -> None:
    """Writes diff.html and diff.md."""
    check_replaceable(out_dir, ("diff.html", "diff.md"))
    withdraw_reports(out_dir, ("diff.html", "diff.md"))
    write_atomically(out_dir / "diff.html", render_diff(diff))
    write_atomically(out_dir / "diff.md", render_diff_summary(diff))
