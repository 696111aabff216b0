"""For each element, every value that a sound kernel might hold at one step of a formula."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from opconform.harness.dtypes import DType
from opconform.harness.oracle.rounding import Array, every, some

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

NO_FLAGS = np.zeros((), np.uint8)
_FLOAT64_MAX = float(np.finfo(np.float64).max)


@dataclass(eq=False)
class Interval:
    """Rounding waits until a value is used, because a formula's last step rounds straight to the output."""

    low: Array
    high: Array
    """The same array as `low` if every element is a single number."""
    flags: Array = field(default_factory=lambda: NO_FLAGS)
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

    @cached_property
    def has_infinity(self) -> bool:
        return any(some(np.isinf(end)) for end in self.ends)

    @cached_property
    def is_regular(self) -> bool:
        """Whether no end is zero or infinite."""
        return not (any(some(end == 0) for end in self.ends) or self.has_infinity)

    @property
    def ends(self) -> tuple[Array, ...]:
        return (self.low,) if self.is_point else (self.low, self.high)

    def has(self, flag: np.uint8) -> Array:
        return np.asarray(self.flags & flag != 0)

    def may_be_nan(self) -> Array:
        return np.asarray(np.isnan(self.low) | self.has(MAYBE_NAN))

    def made_nan(self) -> np.uint8:
        """The flag for a NaN that an operation makes from this operand."""
        return MADE_NAN if self.roundings else INVALID

    def settled(self, working: DType) -> "Interval":
        """The value as an operand: rounded outward to the working precision and to its range."""
        if self._settled is not None:
            return self._settled
        present = int(np.bitwise_or.reduce(self.flags, None) if self.flags.ndim else self.flags)
        if present <= MAYBE_NAN:
            return self
        # Rounding the negated upper end down rounds it up, so that both ends share each pass.
        ends = np.empty((2, *self.shape))
        ends[0] = self.low
        np.negative(self.high, out=ends[1, ...])
        ends = _rounded_down(ends, self.flags, present, working)
        low, high = ends[0, ...], np.negative(ends[1, ...], out=ends[1, ...])
        flags = np.asarray(self.flags & MAYBE_NAN) if present & MAYBE_NAN else NO_FLAGS
        rounded = Interval(low, low if _are_equal(low, high) else high, flags, self.roundings, False)
        made_nan = MADE_NAN | INVALID
        self._settled = rounded.unbounded(self.has(made_nan)) if present & made_nan else rounded
        return self._settled

    def unbounded(self, where: Array) -> "Interval":
        """Admit any value and NaN at some elements."""
        if not some(where):
            return self
        flags = np.where(where, MAYBE_NAN, self.flags)
        low, high = np.where(where, -np.inf, self.low), np.where(where, np.inf, self.high)
        return Interval(low, high, flags, self.roundings, self.fixes_zero_sign)


def _are_equal(low: Array, high: Array) -> bool:
    differs = low != high
    return not some(differs) or not (some(low < high) or some(differs & ((low == low) | (high == high))))


def _rounded_down(x: Array, flags: Array, present: int, working: DType) -> Array:
    """`present` has each flag that some element has."""
    bits = x.view(np.int64)
    negative = bits >> 63
    # One float64 down where inexact, then down to the working precision's grid.
    if present & INEXACT:
        rounded = negative | 1
        if flags.ndim:
            rounded *= flags & INEXACT != 0
        np.subtract(bits, rounded, out=rounded)
    else:
        rounded = bits.copy()
    if spare := (1 << (53 - working.precision)) - 1:
        negative &= spare
        rounded += negative
        rounded &= ~spare
    result = rounded.view(np.float64)
    magnitude = np.abs(x, out=negative.view(np.float64))
    ordinary = magnitude >= working.smallest_normal
    ordinary &= magnitude < working.highest
    unrounded = flags & UNROUNDED != 0
    if not every(unrounded):
        ordinary &= unrounded
    if every(ordinary):
        return result
    # Zeros, infinities and NaN mostly stay as they are.
    moves = (magnitude > 0) & (magnitude < np.inf)
    if present & BEYOND_FLOAT64:
        moves |= flags & BEYOND_FLOAT64 != 0
    moves &= unrounded
    np.copyto(result, x, where=~(ordinary | moves))
    at = np.flatnonzero(moves & ~ordinary)
    if at.size:
        flat = result.reshape(-1)
        flat[at] = _beyond_range(x.take(at), flat[at], working)
    return result


def _beyond_range(x: Array, rounded: Array, working: DType) -> Array:
    """A lower end outside the normal range: small values extend to 0, and large ones to infinity.

    A zero or an infinity here stands for a number beyond float64's range.
    """
    small = np.abs(x) < working.smallest_normal
    low = np.where(small, np.minimum(x - working.smallest_subnormal, 0), rounded)
    low[low < -working.highest] = -np.inf
    low[x.view(np.int64) == 0] = 0
    np.copyto(low, np.minimum(x, _FLOAT64_MAX), where=~np.isfinite(x))
    return low


def flag(where: Any, which: np.uint8) -> Array:
    """`which` at some elements, as a single 0 if at none."""
    return np.asarray(np.asarray(where).view(np.uint8) * which) if some(where) else NO_FLAGS
