"""Where the catalog's CPU time goes on four targets: in each stage of the harness, and in the workers.

Usage: OPENBLAS_NUM_THREADS=1 python benchmarks/catalog.py [N]    # every Nth op; by default all
"""

import os
import sys
import time
from collections import Counter
from collections.abc import Callable
from typing import Any

import psutil
from timing import CPU_TARGETS, show

from opconform.harness.cases import generate
from opconform.harness.judge import batch, ledger
from opconform.harness.options import Options
from opconform.harness.run import check
from opconform.harness.spec.catalog import load_catalog
from opconform.harness.targets import parse_target
from opconform.harness.workers.pool import Workers

spent: Counter[str] = Counter()
_inner = [0.0]


def timed(owner: Any, name: str, stage: str) -> None:
    """Charge a function's time to a stage, less that of the timed functions it calls."""
    function: Callable[..., Any] = getattr(owner, name)

    def wrapper(*arguments: Any, **keywords: Any) -> Any:
        _inner.append(0.0)
        start = time.thread_time()
        try:
            return function(*arguments, **keywords)
        finally:
            elapsed = time.thread_time() - start
            spent[stage] += elapsed - _inner.pop()
            _inner[-1] += elapsed

    setattr(owner, name, wrapper)


def in_workers() -> float:
    """The CPU seconds of every process that this one has started, living or not."""
    ended = os.times().children_user + os.times().children_system
    return ended + sum(sum(child.cpu_times()[:4]) for child in psutil.Process().children(recursive=True))


if __name__ == "__main__":
    timed(generate, "generate", "cases")
    timed(batch.Batch, "answers", "oracle")
    timed(ledger, "examine", "judge")
    timed(check, "whole_cell", "findings")
    timed(check, "check", "the rest")
    with Workers() as pool:
        workers = [pool.get(parse_target(name)) for name in CPU_TARGETS]
        for spec in load_catalog()[:: int(sys.argv[1]) if sys.argv[1:] else 1]:
            for dtype in spec.dtypes:
                check.check(spec, dtype, workers, Options())
        spent["the rest"] += time.process_time() - spent.total()
        spent["workers"] = in_workers()
    show("CPU seconds", all=spent.total(), **dict(spent.most_common()))
