"""`assert_matches` on every element, beside a float64 reference and `assert_close`. One thread each.

Usage: OPENBLAS_NUM_THREADS=1 python benchmarks/matches.py
"""

import time
import tracemalloc
from collections.abc import Callable, Iterator
from typing import Any

import torch
from timing import show

from opconform import assert_matches


def attention(query: Any, key: Any, value: Any, causal: bool, scale: float) -> Any:
    scores = query @ key.mT * scale
    if causal:
        scores = scores.masked_fill(torch.ones(scores.shape[-2:], dtype=torch.bool).triu(1), -torch.inf)
    return scores.softmax(-1) @ value


def rms_norm(x: Any, weight: Any, eps: float) -> Any:
    return x * torch.rsqrt(x.square().mean(-1, keepdim=True) + eps) * weight


def works() -> Iterator[tuple[str, Callable[..., Any], list[tuple[int, ...]], dict[str, Any]]]:
    yield "matmul", torch.matmul, [(2048, 4096), (4096, 4096)], {}
    yield "attention", attention, [(1, 2, 2048, 128)] * 3, {"causal": True, "scale": 128**-0.5}
    yield "rms_norm", rms_norm, [(4096, 4096), (4096,)], {"eps": 1e-5}


def cpu_seconds(work: Callable[[], object]) -> float:
    """The best of three."""
    times = []
    for _ in range(3):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times)


def compare(op: str, kernel: Callable[..., Any], inputs: list[Any], params: dict[str, Any]) -> None:
    dtype = inputs[0].dtype
    got = kernel(*(x.float() for x in inputs), **params).to(dtype)

    def plain() -> None:
        want = kernel(*(x.double() for x in inputs), **params)
        torch.testing.assert_close(got, want.to(dtype), rtol=2e-2, atol=1e-2)

    def ours() -> None:
        assert assert_matches(got, op, inputs=inputs, params=params).judged == got.numel()

    peer, own = cpu_seconds(plain), cpu_seconds(ours)
    tracemalloc.start()
    ours()
    peak = tracemalloc.get_traced_memory()[1] / 1e6
    tracemalloc.stop()
    show(f"{op} in {dtype}, seconds", plain=peer, opconform=own, times_as_long=own / peer, peak_MB=peak)


if __name__ == "__main__":
    torch.set_num_threads(1)
    torch.manual_seed(0)
    for op, kernel, shapes, params in works():
        for dtype in (torch.bfloat16, torch.float32):
            compare(op, kernel, [torch.randn(shape).to(dtype) for shape in shapes], params)
