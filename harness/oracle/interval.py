"""For each element, every value that a sound kernel might hold at one step of a formula."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from opconform.harness.dtypes import DType
from opconform.harness.oracle.rounding import Array

MAYBE_NAN = np.uint8(1)
"""NaN is allowed as well. Where it is required, both ends are NaN."""
MADE_NAN = np.uint8(2)
"""The NaN comes from the formula's own inf - inf or 0 * inf, which another sound kernel may avoid."""
UNROUNDED = np.uint8(4)
"""A kernel would hold this in its working precision; the ends are not yet rounded to that."""
INEXACT = np.uint8(8)
"""The ends were rounded to float64, so the truth may lie just beyond them."""
BEYOND_FLOAT64 = np.uint8(16)
"""A zero or an infinity here may stand for a number beyond float64's range."""

INVALID = np.uint8(32)
"""The NaN is IEEE 754's answer for the inputs themselves: required as a result, MADE_NAN as an operand."""

_NO_FLAGS = np.zeros((), np.uint8)
_FLOAT64_MAX = float(np.finfo(np.float64).max)


@dataclass(eq=False)
class Interval:
    """Rounding waits until a value is used, because a formula's last step rounds straight to the output."""

    low: Array
    high: Array
    """The same array as `low` if every element is a single number."""
    flags: Array = field(default_factory=lambda: _NO_FLAGS)
    """Broadcasts to the shape of the ends."""
    roundings: int = 0
    """How often the value has been rounded; an approximate primitive counts twice."""
    fixes_zero_sign: bool = True
    _settled: "Interval | None" = None

    @property
    def shape(self) -> tuple[int, ...]:
        return self.low.shape

    @property
    def is_point(self) -> bool:
        return self.low is self.high

    def has(self, flag: np.uint8) -> Array:
        return np.asarray(self.flags & flag != 0)

    def may_be_nan(self) -> Array:
        return np.asarray(np.isnan(self.low) | self.has(MAYBE_NAN))

    def made_nan(self) -> np.uint8:
        """The flag for a NaN that an operation makes from this operand."""
        return MADE_NAN if self.roundings else INVALID

    def settled(self, working: DType) -> "Interval":
        """The value as an operand: rounded outward to the working precision and to its range."""
        if not (self.flags & ~MAYBE_NAN).any():
            return self
        if self._settled is None:
            low, high = self._rounded_down(self.low, working), -self._rounded_down(-self.high, working)
            rounded = Interval(
                np.asarray(low), np.asarray(high), self.flags & MAYBE_NAN, self.roundings, False
            )
            if np.array_equal(low, high, equal_nan=True):
                rounded.high = rounded.low
            self._settled = rounded.unbounded(self.has(MADE_NAN | INVALID))
        return self._settled

    def unbounded(self, where: Array) -> "Interval":
        """Admit any value and NaN at some elements."""
        if not where.any():
            return self
        flags = np.where(where, MAYBE_NAN, self.flags)
        low, high = np.where(where, -np.inf, self.low), np.where(where, np.inf, self.high)
        return Interval(low, high, flags, self.roundings, self.fixes_zero_sign)

    def _rounded_down(self, x: Array, working: DType) -> Array:
        flags = np.broadcast_to(self.flags, x.shape).reshape(-1)
        flat = x.reshape(-1)
        unrounded = (flags & UNROUNDED).astype(bool)
        bits = flat.view(np.int64)
        negative = bits >> 63
        spare = (1 << (53 - working.precision)) - 1
        # One float64 down where inexact, then down to the working precision's grid.
        rounded = bits - (negative | 1) * (flags & INEXACT).astype(bool)
        rounded += negative & spare
        rounded &= ~spare
        result = rounded.view(np.float64)
        magnitude = np.abs(flat)
        ordinary = (magnitude >= working.smallest_normal) & (magnitude < working.highest) & unrounded
        if not ordinary.all():
            rest = np.flatnonzero(~ordinary)
            result[rest] = _beyond_range(flat[rest], result[rest], flags[rest], working)
        return np.asarray(result.reshape(x.shape))


def _beyond_range(x: Array, rounded: Array, flags: Array, working: DType) -> Array:
    """A lower end outside the normal range: small values extend to 0, and large ones to infinity."""
    beyond_float64 = flags & BEYOND_FLOAT64 != 0
    below = np.minimum(x - working.smallest_subnormal, 0)
    low = np.where(np.abs(x) < working.smallest_normal, below, rounded)
    low = np.where(x == 0, np.where(beyond_float64 & np.signbit(x), below, x), low)
    low = np.where(low < -working.highest, -np.inf, low)
    low = np.where(np.isfinite(x), low, np.where(beyond_float64 & (x > 0), _FLOAT64_MAX, x))
    return np.where(flags & UNROUNDED != 0, low, x)


def flag(where: Any, which: np.uint8) -> Array:
    """`which` at some elements, as a single 0 if at none."""
    where = np.asarray(where)
    return np.asarray(where * which) if where.any() else _NO_FLAGS
