import os
import subprocess
import sys

import pytest

from opconform.harness.errors import UsageError
from opconform.harness.files import read_results
from opconform.reports.folder import write_diff, write_reports


def test_reports_join_the_files_that_are_there(results, difference, tmp_path):
    (tmp_path / "mine.txt").write_text("keep")
    write_reports(results, tmp_path)
    write_diff(difference, tmp_path)
    write_reports(results, tmp_path)
    write_diff(difference, tmp_path)
    names = {"mine.txt", "results.json", "report.html", "summary.md", "junit.xml", "diff.html", "diff.md"}
    assert {path.name for path in tmp_path.iterdir()} == names
    assert (tmp_path / "mine.txt").read_text() == "keep"
    assert read_results(tmp_path) == results


def test_a_run_with_no_cell_has_a_report_that_says_so(make, tmp_path):
    write_reports(make([]), tmp_path / "new")
    assert "nothing was checked" in (tmp_path / "new" / "report.html").read_text(encoding="utf-8")


def test_describing_a_cell_imports_nothing_heavy():
    probe = "import sys, opconform.reports.text; print({'numpy', 'rich', 'jinja2'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", probe], text=True).strip() == "set()"


@pytest.mark.parametrize("name", ["results.json", "report.html", "summary.md", "junit.xml"])
def test_a_file_that_we_did_not_write_is_never_replaced(results, tmp_path, name):
    (tmp_path / name).write_text("My notes on opconform")
    with pytest.raises(UsageError, match="did not write"):
        write_reports(results, tmp_path)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [(name, "My notes on opconform")]


def test_a_disk_that_fills_leaves_no_verdict_of_an_earlier_run(results, tmp_path, monkeypatch):
    write_reports(results, tmp_path)
    room = iter([None])

    def sync(_):
        if next(room, True):
            raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", sync)
    with pytest.raises(UsageError, match="No space left"):
        write_reports(results, tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["results.json"]
