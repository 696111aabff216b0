"""The catalog on four CPU targets beside its floor: the imports plus the frameworks' own calls.

Usage: python benchmarks/catalog.py [N]    # every Nth op; by default all
"""

import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

from timing import CPU_TARGETS, each, opconform, python, show

from opconform.harness.cases import generate
from opconform.harness.dtypes import DTYPES
from opconform.harness.files import read_results
from opconform.harness.judge import batch, ledger
from opconform.harness.options import Options
from opconform.harness.run import check
from opconform.harness.run.lanes import cores
from opconform.harness.spec.catalog import load_catalog
from opconform.harness.targets import parse_target
from opconform.harness.workers.live import LiveWorker

spent: Counter[str] = Counter()
_inner = [0.0]


def timed(owner: Any, name: str, stage: str) -> None:
    """Charge a function's time to a stage, less that of the timed functions it calls."""
    function: Callable[..., Any] = getattr(owner, name)

    def wrapper(*arguments: Any, **keywords: Any) -> Any:
        _inner.append(0.0)
        start = time.perf_counter()
        try:
            return function(*arguments, **keywords)
        finally:
            elapsed = time.perf_counter() - start
            spent[stage] += elapsed - _inner.pop()
            _inner[-1] += elapsed

    setattr(owner, name, wrapper)


if __name__ == "__main__":
    specs = load_catalog()[:: int(sys.argv[1]) if sys.argv[1:] else 1]
    with tempfile.TemporaryDirectory() as folder:
        flags = [*each("op", [spec.op for spec in specs]), *each("target", CPU_TARGETS)]
        ours = opconform("run", *flags, f"--out={folder}", folder=folder)
        cells = read_results(Path(folder)).cells
    imports = sum(python("-c", f"import {name}", repeats=2) for name in CPU_TARGETS)

    # Once more in this process, stage by stage, without the ops that would take it down.
    fatal = {(cell.op, cell.target) for cell in cells if cell.status in ("crash", "timeout")}
    workers = [LiveWorker(None, parse_target(name)) for name in CPU_TARGETS]
    for worker in workers:
        worker.kernel, executor = None, worker._opened.executor
        timed(executor.adapter, "invoke", "frameworks")
        timed(executor, "run", "moving tensors")
    timed(generate, "generate", "cases")
    timed(batch.Batch, "answers", "oracle")
    timed(ledger, "examine", "judge")
    timed(check, "whole_cell", "findings")
    timed(check, "check", "the rest")
    by_family: dict[str, list[float]] = {}
    for spec in specs:
        for dtype in spec.dtypes:
            start = time.perf_counter()
            check.check(spec, dtype, [w for w in workers if (spec.op, w.target.name) not in fatal], Options())
            group = (
                dtype
                if dtype in ("float64", "complex128")
                else "integer"
                if DTYPES[dtype].is_integral
                else "other"
            )
            by_family.setdefault(f"{spec.family} {group}", []).append(time.perf_counter() - start)
    floor = (imports + spent["frameworks"]) / cores()
    show(f"{len(specs)} ops, {len(cells):,} cells, seconds", opconform=ours, floor=floor, ratio=ours / floor)
    show("percent of the work", **{stage: 100 * x / spent.total() for stage, x in spent.most_common()})
    show("ms for an op in a dtype", **{name: 1e3 * sum(x) / len(x) for name, x in sorted(by_family.items())})
