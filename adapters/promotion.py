"""Promotion tables, worked out from the rules that the frameworks document, never asked of the frameworks."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from itertools import permutations

from opconform.adapters.contract import INTEGERS

INEXACT = ("float16", "bfloat16", "float32", "float64", "complex64", "complex128")
"""No framework promotes float8."""


def table(dtypes: Iterable[str], rule: Callable[[str, str], str | None]) -> dict[tuple[str, str], str]:
    return {(a, b): common for a, b in permutations(dtypes, 2) if (common := rule(a, b))}


def width(dtype: str) -> int:
    """In bits; of one part for a complex dtype."""
    bits = int(dtype.lstrip("abcdefghijklmnopqrstuvwxyz") or 1)
    return bits // 2 if dtype.startswith("complex") else bits


def within_kind(a: str, b: str) -> str | None:
    """The narrowest dtype that holds both, for two integral or two inexact dtypes.

    The Array API standard's lattice, with bool below the integers and the 16-bit floats below float32.
    """
    bits = max(width(a), width(b))
    if a in INEXACT and b in INEXACT:
        bits = max(bits, 32)
        return f"complex{2 * bits}" if "complex" in a + b else f"float{bits}"
    if a in INEXACT or b in INEXACT:
        return None
    if a not in INTEGERS or b not in INTEGERS or a[0] == b[0]:
        return max(a, b, key=width)
    signed, unsigned = sorted((a, b))
    bits = max(width(signed), 2 * width(unsigned))
    return f"int{bits}" if bits <= 64 else None


def inexact_wins(a: str, b: str) -> str | None:
    """An integer meets a float or a complex number in that one's dtype, however narrow."""
    if (a in INEXACT) != (b in INEXACT):
        return a if a in INEXACT else b
    return within_kind(a, b)
