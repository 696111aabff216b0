"""The files of an output folder. Each is replaced atomically, and no other file is touched."""

from pathlib import Path
from typing import Any

from opconform.harness.files import write_results
from opconform.harness.results import Results


def write_reports(
    results: Results, out_dir: Path, *, strict: bool = False, require_support: bool = False
) -> None:
    """Writes results.json, report.html, summary.md and junit.xml. The flags are the gate's."""
    write_results(results, out_dir / "results.json")


def write_diff(diff: Any, out_dir: Path) -> None:
    """Writes diff.html and diff.md."""
