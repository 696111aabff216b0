"""Ranges of input values, rounded outward to powers of two so that they hold across CPUs."""

import math
import re
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import pairwise

Span = tuple[float, float]

_LARGEST = sys.float_info.max
_POWER = re.compile(r"([-+]?)2\^([-+]?\d{1,4})")
_PLAIN_EXPONENTS = range(-3, 17)
_MOST_GAPS = 2


@dataclass(frozen=True)
class Ranges:
    """A set of numbers: closed spans, ascending and apart, and perhaps NaN."""

    spans: tuple[Span, ...] = ()
    nan: bool = False

    @classmethod
    def of(cls, spans: Iterable[Span]) -> "Ranges":
        """The union of spans in any order. A span with a NaN end stands for NaN."""
        given = list(spans)
        numbers = sorted(span for span in given if not any(map(math.isnan, span)))
        joined: list[Span] = []
        for low, high in numbers:
            if joined and low <= joined[-1][1]:
                joined[-1] = (joined[-1][0], max(high, joined[-1][1]))
            else:
                joined.append((low + 0.0, high + 0.0))  # Adding zero drops the sign of -0.
        return cls(tuple(joined), nan=len(numbers) < len(given))

    def __or__(self, other: "Ranges") -> "Ranges":
        return Ranges(Ranges.of(self.spans + other.spans).spans, self.nan or other.nan)

    def rounded_outward(self) -> "Ranges":
        """Many scraps of one sign say only where the cases lie, so the narrowest gaps between them close."""
        spans = Ranges.of((-_round_up(-low), _round_up(high)) for low, high in self.spans).spans
        bridges: list[Span] = []
        for side in ([s for s in spans if -_LARGEST <= s[1] < 0], [s for s in spans if 0 < s[0] <= _LARGEST]):
            gaps = sorted(((a[1], b[0]) for a, b in pairwise(side)), key=_binades, reverse=True)
            bridges += gaps[_MOST_GAPS:]
        return Ranges(Ranges.of([*spans, *bridges]).spans, self.nan)

    def beyond(self, other: "Ranges") -> "Ranges":
        """The spans of this set that `other` does not hold whole."""
        spans = tuple(s for s in self.spans if not any(o[0] <= s[0] and s[1] <= o[1] for o in other.spans))
        return Ranges(spans, self.nan and not other.nan)

    def meets(self, other: "Ranges") -> bool:
        overlap = any(s[0] <= o[1] and o[0] <= s[1] for s in self.spans for o in other.spans)
        return overlap or (self.nan and other.nan)

    def __bool__(self) -> bool:
        return bool(self.spans) or self.nan

    def texts(self, number: Callable[[float], str]) -> list[str]:
        """Each span in words: `-64 .. -32`, `±(2^-24 .. 0.5)`, `inf`, `nan`."""
        texts = []
        for low, high in self.spans:
            text = " .. ".join(dict.fromkeys(map(number, (low, high))))
            if (-high, -low) not in self.spans or low <= 0 <= high:
                texts.append(text)
            elif low > 0:
                texts.append(f"±({text})" if " " in text else f"±{text}")
        return texts + ["nan"] * self.nan


def _binades(span: Span) -> float:
    return abs(math.log2(abs(span[0])) - math.log2(abs(span[1])))


def _round_up(value: float) -> float:
    if value == 0 or math.isinf(value):
        return value
    fraction, exponent = math.frexp(value)
    if fraction < 0:
        return -math.ldexp(0.5, exponent)
    return value if fraction == 0.5 else _power(exponent)


def _power(exponent: int) -> float:
    """2^1024 stands for the largest double, which keeps finite inputs apart from infinity."""
    return math.ldexp(1, exponent) if exponent < sys.float_info.max_exp else _LARGEST


def error_ceiling(ulp: float | None) -> float | None:
    """A power of two with a quarter to spare: 2043 ULP on one CPU may be 2050 on the next."""
    if ulp is None or not math.isfinite(ulp):
        return None
    return _round_up(max(1.0, ulp + ulp // 4))


def format_number(value: float) -> str:
    fraction, exponent = (0.5, 1025) if abs(value) == _LARGEST else math.frexp(abs(value))
    if fraction == 0.5 and exponent - 1 not in _PLAIN_EXPONENTS:
        return f"{'-' * (value < 0)}2^{exponent - 1}"
    return repr(value).removesuffix(".0")


def parse_number(written: object) -> float:
    text = str(written).strip().lower()
    if power := _POWER.fullmatch(text):
        return _power(int(power[2])) * (-1 if power[1] == "-" else 1)
    try:
        return (
            float.fromhex(text) if "0x" in text else float(text.replace(".inf", "inf").replace(".nan", "nan"))
        )
    except (ValueError, OverflowError):
        raise ValueError(f'"{written}" is not a number; write one such as 0.5, 1e-3, 2^-24 or inf') from None


def parse_spans(written: object) -> list[Span]:
    """One span, or with `±` that and its mirror image."""
    if both := re.fullmatch(r"(?:±|\+/?-) *\(?(.*?)\)?", str(written).strip()):
        low, high = _parse_span(both[1])
        return [(-high, -low), (low, high)]
    return [_parse_span(written)]


def _parse_span(written: object) -> Span:
    ends = [parse_number(end) for end in str(written).split("..", 1)]
    if len(ends) == 2 and not ends[0] <= ends[1]:
        raise ValueError(f'the range "{written}" is empty; write LOW .. HIGH, and nan by itself')
    return ends[0], ends[-1]
