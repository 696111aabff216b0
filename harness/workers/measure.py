"""Measures how a target does its arithmetic. The answers explain findings; they excuse none."""

from collections.abc import Callable, Iterator, Mapping

import numpy as np
from numpy.typing import NDArray

from opconform.adapters.contract import Call, Outcome, Returned, Tensor

Run = Callable[[list[Call]], Iterator[Outcome]]

_WIDTHS = range(4, 31)
_LENGTH = 64
_SMALL_AT = [1, 2, 4, 8, 16, 32]


def measure(run: Run, probes: Mapping[str, str]) -> dict[str, str]:
    facts: dict[str, str] = {}
    if "multiply" in probes:
        facts |= {
            f"{dtype} subnormals": _subnormals(run, probes["multiply"], dtype)
            for dtype in ("float32", "float16")
        }
    if "sum" in probes:
        facts |= {
            f"{dtype} accumulator": _accumulator(run, probes["sum"], dtype)
            for dtype in ("float16", "bfloat16")
        }
    return {name: fact for name, fact in facts.items() if fact}


def _subnormals(run: Run, multiply: str, dtype: str) -> str:
    x = np.full(_LENGTH, np.finfo(dtype).smallest_normal / 4, dtype)
    operands = {"x": Tensor(dtype, x), "y": Tensor(dtype, np.full(_LENGTH, 0.5, dtype))}
    (outcome,) = run([Call(multiply, dtype, dtype, dict(operands), {})])
    if not isinstance(outcome, Returned):
        return ""
    return "kept" if outcome.outputs[0].bits.all() else "flushed"


def _accumulator(run: Run, total: str, dtype: str) -> str:
    """Sums a large value, its negative and a few small ones, which survive only in a wide enough sum.

    The small ones stand wherever a sequential, pairwise or vector sum takes the large one's first partner.
    """
    small = 2.0**-14
    calls = []
    for width in _WIDTHS:
        row = np.zeros(_LENGTH, np.float32)
        row[_SMALL_AT] = small
        row[[0, -1]] = small * 2 ** (width - 1), -small * 2 ** (width - 1)
        calls.append(Call(total, dtype, dtype, {"x": _tensor(row, dtype)}, {}))
    exact = _tensor(np.array([small * len(_SMALL_AT)], np.float32), dtype).bits.tobytes()
    held = 0
    for width, outcome in zip(_WIDTHS, list(run(calls)), strict=True):
        if not isinstance(outcome, Returned) or outcome.outputs[0].dtype != dtype:
            return ""
        if outcome.outputs[0].bits.tobytes() != exact:
            return f"{held} bits" if held else ""
        held = width
    return f"{held} bits or more"


def _tensor(values: NDArray[np.float32], dtype: str) -> Tensor:
    if dtype == "bfloat16":
        return Tensor(dtype, (values.view(np.uint32) >> 16).astype(np.uint16))
    return Tensor(dtype, values.astype(dtype))
