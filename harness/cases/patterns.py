"""Hostile rows: what reductions, scans and contractions get wrong."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

import numpy as np

from opconform.harness.cases import values
from opconform.harness.dtypes import DType
from opconform.harness.oracle.rounding import Array, encode

_PERIOD = 251
"""Long rows repeat, so that their reproducers compress. A prime shares no factor with a block size."""


@dataclass(frozen=True, eq=False)
class Pattern:
    case_class: str
    fill: Callable[[Array], Any]
    """From uniform numbers in [0, 1) to as many values, or to one."""
    marks: tuple[tuple[float | slice, float], ...] = ()
    """Values to plant, each at a fraction of the row's length, or over a slice of such fractions."""


def _small(u: Array) -> Array:
    return np.asarray(np.floor(u * 7) - 3)


def _everyday(u: Array) -> Array:
    return np.asarray(8 * u - 4)


def _signed(u: Array) -> Array:
    """Of either sign, and between 1 and 2 in size."""
    return np.asarray(2 * u - 1 + np.sign(u - 0.5))


def _ramp(u: Array) -> Array:
    return np.arange(len(u))


def _at_each_place(case_class: str, fill: Callable[[Array], Any], value: float) -> dict[str, Pattern]:
    places = {"first": 0.0, "middle": 0.5, "last": 1.0}
    return {f"{case_class} {word}": Pattern(case_class, fill, ((at, value),)) for word, at in places.items()}


def _floating(dtype: DType) -> dict[str, Pattern]:
    inf, root = math.inf, math.sqrt(dtype.highest)
    # Its square swamps a spread of a few units in the working precision, which the dtype still resolves.
    offset = 1.25 * 2.0 ** min(dtype.precision - 1, dtype.working.precision // 2 + 3)
    small = max(math.sqrt(dtype.smallest_normal) / 32, dtype.smallest_normal)
    # Twice this is beyond the dtype, or as much as the working precision can hold.
    far = min(dtype.highest, dtype.working.highest / 4)
    spread = min(20, -dtype.min_exponent - 2)
    return {
        "ordinary": Pattern("ordinary", _everyday),
        "exact": Pattern("exact", _small),
        "ones": Pattern("constant", lambda u: 1),
        "negative": Pattern("negative", lambda u: -100 - 20 * u),
        "hundreds": Pattern("constant", lambda u: min(1234, dtype.highest / 4)),
        "tenths": Pattern("constant", lambda u: 0.1),
        "zeros": Pattern("zeros", lambda u: np.where(u < 0.5, 0.0, -0.0)),
        "positive": Pattern("ordinary", lambda u: 0.5 + u),
        "lowest": Pattern("extreme", lambda u: dtype.lowest),
        "highest": Pattern("extreme", lambda u: dtype.highest),
        "both extremes": Pattern("extreme", lambda u: -far, ((0.5, far),)),
        "one highest": Pattern("extreme", _small, ((0.5, dtype.highest),)),
        "one lowest": Pattern("extreme", _small, ((0.5, dtype.lowest),)),
        "offset": Pattern("offset", lambda u: offset + np.floor(4 * u)),
        "alternating": Pattern("cancelling", lambda u: 10.0, ((slice(None, None, 2), -10.0),)),
        "halves": Pattern("cancelling", lambda u: root * 4, ((slice(0.5, None), -root * 4),)),
        "spread": Pattern("spread", lambda u: np.ldexp(_signed(u[::-1]), ((2 * u - 1) * spread).astype(int))),
        "steep": Pattern("spread", lambda u: -200 * u, ((0.5, 0.0),)),
        "large": Pattern("large", lambda u: root * (1 + u)),
        "small": Pattern("small", lambda u: small * _signed(u)),
        "near one": Pattern("near one", lambda u: 1 + (u - 0.5) / 16),
        "signs": Pattern("exact", lambda u: np.where(u < 0.5, -1, 1), ((0.5, 0.5), (1.0, 4.0))),
        "ascending": Pattern("ordered", _ramp),
        "descending": Pattern("ordered", lambda u: -_ramp(u) / 4),
        "sparse": Pattern("sparse", lambda u: 0, ((0.0, 1 / 3), (0.5, -math.e), (1.0, math.pi))),
        **_at_each_place("outlier", _small, 96),
        "low outlier": Pattern("outlier", _small, ((1.0, -96),)),
        "one zero": Pattern("outlier", lambda u: 1, ((1.0, 0),)),
        "masked": Pattern("masked", lambda u: np.where(u < 0.5, -inf, 8 * u - 6), ((0.0, 1.0),)),
        "one unmasked": Pattern("masked", lambda u: -inf, ((1.0, -2.0),)),
        "all masked": Pattern("infinite", lambda u: -inf),
        "all infinite": Pattern("infinite", lambda u: inf),
        "infinity": Pattern("infinite", _everyday, ((0.5, inf),)),
        "both infinities": Pattern("infinite", _everyday, ((0.0, inf), (1.0, -inf))),
        **_at_each_place("nan", _everyday, math.nan),
        "all nan": Pattern("nan", lambda u: math.nan),
    }


def _integral(dtype: DType) -> dict[str, Pattern]:
    def held(u: Array) -> Array:
        return np.abs(_small(u)) if dtype.lowest == 0 else _small(u)

    # The least odd number that float32 or float64 cannot hold, where the dtype reaches that far.
    wide = min(2**53 + 1 if dtype.bits == 64 else 2**24 + 1, dtype.highest)
    return {
        "ordinary": Pattern("ordinary", lambda u: np.floor(u * 2) if dtype.kind == "bool" else held(u) * 5),
        "exact": Pattern("ordinary", held),
        "ones": Pattern("constant", lambda u: 1),
        "negative": Pattern("negative", lambda u: np.maximum(-100 + np.floor(u * 20), dtype.lowest)),
        "zeros": Pattern("zeros", lambda u: 0),
        "positive": Pattern("ordinary", lambda u: 1 + np.floor(u * 3)),
        "lowest": Pattern("extreme", lambda u: dtype.lowest),
        "highest": Pattern("extreme", lambda u: dtype.highest),
        "offset": Pattern("large", lambda u: wide - np.floor(u * 4).astype(int) * (dtype.kind != "bool")),
        "large": Pattern("large", lambda u: 0, ((1.0, 2), (0.0, wide))),
        "spread": Pattern("spread", lambda u: values.scattered(dtype, len(u), u[0])),
        "ascending": Pattern("ordered", _ramp),
        **_at_each_place("outlier", lambda u: 0, 96),
        "one zero": Pattern("outlier", lambda u: 1, ((1.0, 0),)),
    }


@cache
def patterns(dtype: DType) -> dict[str, Pattern]:
    return _integral(dtype) if dtype.is_integral else _floating(dtype.real)


@cache
def subnormal(dtype: DType) -> Pattern:
    """Kept out of `patterns`: a case that holds it needs a second bound, for flushed inputs."""
    return Pattern("subnormal", lambda u: dtype.smallest_normal * (u - 0.25))


def row(name: str, dtype: DType, length: int, variant: int = 0) -> Array:
    """The pattern of that name, in the dtype's carrier. A dtype that lacks it gets an ordinary row."""
    return np.asarray(rows(name, dtype, length, range(variant, variant + 1))[0])


def rows(name: str, dtype: DType, length: int, variants: range) -> Array:
    """One row for each variant."""
    if dtype.kind == "complex":
        later = range(variants.start + 1, variants.stop + 1)
        imaginary = rows("exact" if name in ("exact", "ones") else "ordinary", dtype.real, length, later)
        return values.join_parts(rows(name, dtype.real, length, variants), imaginary, dtype)
    units = _units(name, dtype, length, variants)
    if length <= units.shape[1]:
        bits = units[:, :length].copy()
    else:
        bits = np.ascontiguousarray(np.tile(units, length // units.shape[1] + 1)[:, :length])
    for place, value in _marks(pattern_of(name, dtype), dtype) if length else ():
        if isinstance(place, slice):
            bits[:, int((place.start or 0) * length) :: place.step] = value
        else:
            bits[:, min(int(place * length), length - 1)] = value
    return bits


@lru_cache(maxsize=2**15)
def _units(name: str, dtype: DType, length: int, variants: range) -> Array:
    """What each row repeats."""
    fill, periods = pattern_of(name, dtype).fill, _periods(name, length, variants)
    first = fill(periods[0])
    if not np.ndim(first):
        return np.tile(encode(first, dtype), (len(variants), min(length, _PERIOD)))
    return encode(np.array([first[:length], *(fill(period)[:length] for period in periods[1:])]), dtype)


@lru_cache(maxsize=512)
def _periods(name: str, length: int, variants: range) -> list[Array]:
    """The same in each of an op's dtypes."""
    return [values.uniform(_PERIOD, "row", name, length, variant) for variant in variants]


@cache
def _marks(pattern: Pattern, dtype: DType) -> list[tuple[float | slice, Array]]:
    return [(place, encode(value, dtype)) for place, value in pattern.marks]


def pattern_of(name: str, dtype: DType) -> Pattern:
    if name == "subnormal" and not dtype.is_integral:
        return subnormal(dtype)
    return patterns(dtype).get(name) or patterns(dtype)["ordinary"]
