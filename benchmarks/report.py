"""The HTML report's size and speed, for a results file and for ten times its cells.

Usage: python benchmarks/report.py opconform-report/results.json
"""

import argparse
import shutil
import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from opconform.harness.files import read_results
from opconform.harness.gate.verdict import verdict
from opconform.harness.results import Results
from opconform.reports.html import render_report

REPEATS = 5
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]

# Each step is timed within the page, up to the frame that shows its outcome.
PAINTED = "await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));"
STEPS = {
    "show the matrix": "document.querySelector('[data-tab=matrix]').click(); render();",
    "filter by status": "document.querySelector('[data-status=fail]').click();",
    "targets disagree": "document.querySelector('[data-switch=disagree]').click();",
    "clear the filters": "document.querySelector('#clear').click();",
    "type in the search box": "search.value = 'float'; search.dispatchEvent(new Event('input'));",
    "open a cell": """
        document.querySelector('#grid .mark').click();
        while (!panel.firstChild) await new Promise((done) => setTimeout(done));
    """,
}


def scaled(results: Results, factor: int) -> Results:
    """Every op over again under new names. Copies share their index entries, but not their evidence."""
    suffixes = ["", *(f"_{copy}" for copy in range(1, factor))]
    ops = {name + suffix: info for suffix in suffixes for name, info in results.ops.items()}
    cells = [
        cell.model_copy(update={"op": cell.op + suffix}) for suffix in suffixes for cell in results.cells
    ]
    return results.model_copy(update={"ops": ops, "cells": tuple(cells)})


def timings(browser: Browser, path: Path) -> dict[str, tuple[float, float]]:
    """Milliseconds on the clock, and of the page's main thread, which a busy machine inflates less."""
    page = browser.new_page(viewport={"width": 1366, "height": 768})
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def cpu() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return next(1000 * float(metric["value"]) for metric in metrics if metric["name"] == "TaskDuration")

    page.goto(path.as_uri())
    times = {"load in full": (page.evaluate(f"async () => {{ {PAINTED} return performance.now(); }}"), cpu())}
    for name, step in STEPS.items():
        before = cpu()
        timed = f"const start = performance.now(); {step} {PAINTED} return performance.now() - start;"
        times[name] = page.evaluate(f"async () => {{ {timed} }}"), cpu() - before
    page.close()
    return times


def measure(results: Results, browser: Browser, path: Path) -> dict[str, str]:
    clock, cpu = time.perf_counter(), time.process_time()
    path.write_text(render_report(results, verdict(results)), encoding="utf-8")
    figures = {
        "cells": f"{len(results.cells):,}",
        "of which not run": f"{sum(cell.status == 'not_run' for cell in results.cells):,}",
        "size": f"{path.stat().st_size / 1e6:.1f} MB",
        "write": f"{time.perf_counter() - clock:.1f} s ({time.process_time() - cpu:.1f})",
    }
    runs = [timings(browser, path) for _ in range(REPEATS)]
    for name in runs[0]:
        clock, cpu = map(statistics.median, zip(*(run[name] for run in runs), strict=True))
        figures[name] = f"{clock:.0f} ms ({cpu:.0f})"
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", type=Path)
    parser.add_argument("--browser", default=shutil.which("chromium"), help="the path of Chromium or Chrome")
    arguments = parser.parse_args()
    if not arguments.browser:
        parser.error("chromium is not on PATH; name a browser with --browser")
    results = read_results(arguments.results)
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        browser = playwright.chromium.launch(executable_path=arguments.browser, args=QUIET)
        once, tenfold = (measure(scaled(results, n), browser, Path(folder, "report.html")) for n in (1, 10))
        print(f"Chromium {browser.version}, median of {REPEATS}; CPU time in brackets\n")
    print("| | as run | ten times |\n| :-- | --: | --: |")
    for name in once:
        print(f"| {name} | {once[name]} | {tenfold[name]} |")


if __name__ == "__main__":
    main()
