"""All 2^32 float32 inputs on torch: opconform, a plain chunked script, and the kernel and reference alone.

Usage: python benchmarks/sweeps.py [OP]...
"""

import sys
import tempfile
import time

import numpy as np
import torch
from timing import opconform, show

from opconform.harness.run.lanes import cores

CHUNK = 2**22


def plain(op: str) -> tuple[float, float]:
    """Seconds for the whole script, and for its kernel and reference calls."""
    start, calls, worst = time.perf_counter(), 0.0, 0.0
    for first in range(0, 2**32, CHUNK):
        x = np.arange(first, first + CHUNK, dtype=np.uint64).astype(np.uint32).view(np.float32)
        wide, before = x.astype(np.float64), time.perf_counter()
        got, true = getattr(torch, op)(torch.from_numpy(x)).numpy(), getattr(np, op)(wide)
        calls += time.perf_counter() - before
        want = true.astype(np.float32)
        error = np.abs(got - true) / np.spacing(np.abs(want))
        same = (got == want) | (np.isnan(got) & np.isnan(want))
        worst = max(worst, float(np.where(same, 0, error).max()))
    return time.perf_counter() - start, calls


if __name__ == "__main__":
    torch.set_num_threads(1)
    for op in sys.argv[1:] or ["exp", "log", "tanh"]:
        with tempfile.TemporaryDirectory() as folder:
            ours = opconform("run", f"{op}[float32-torch:cpu]", "--depth=exhaustive", folder=folder)
        with np.errstate(all="ignore"):
            script, calls = plain(op)
        floor = calls / cores()
        show(
            f"{op}, seconds",
            script=script,
            opconform=ours,
            ratio=script / ours,
            floor=floor,
            times_the_floor=ours / floor,
        )
