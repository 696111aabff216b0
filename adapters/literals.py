"""Python values as source text, for reproducers."""

from __future__ import annotations

import re


def literal(value: object) -> str:
    """Like `repr`, but it can be evaluated when it holds an infinity or a NaN, and keeps a zero's sign."""
    if isinstance(value, complex):
        return f"complex({literal(value.real)}, {literal(value.imag)})"
    if isinstance(value, float):
        return re.sub("inf|nan", r"np.\g<0>", repr(float(value)))
    if isinstance(value, list):
        return f"[{', '.join(map(literal, value))}]"
    if isinstance(value, tuple):
        return f"({', '.join(map(literal, value))}{',' * (len(value) == 1)})"
    return repr(value)
