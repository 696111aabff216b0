"""From a reference and its inputs to the acceptable results, as keys of the output's dtype."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np

from opconform.harness.dtypes import DType
from opconform.harness.errors import FormulaError
from opconform.harness.oracle import rounding
from opconform.harness.oracle.interval import MADE_NAN, MAYBE_NAN, Interval
from opconform.harness.oracle.rounding import Array
from opconform.harness.spec.model import Tolerance


@dataclass(frozen=True, eq=False)
class Bound:
    """Flat arrays over one output. A complex output counts as twice as many reals."""

    dtype: DType
    """Always real."""
    low: Array
    high: Array
    want: Array
    """The key of the correctly rounded result."""
    negative: Array | None = None
    """The true result's sign, which keys do not hold for zero."""
    allows_nan: Array | None = None
    fixes_zero_sign: bool = False
    undefined: Array = field(default_factory=lambda: np.asarray(False))

    @cached_property
    def sharp(self) -> Array:
        """Where the bound rules out nearly every value: it spans at most one binade."""
        width = distance(self.high, self.low)
        if self.dtype.is_integral:
            return np.asarray(width <= (0 if self.dtype.kind == "bool" else 2))
        return np.asarray(width <= max(1 << (self.dtype.precision - 1), 8))

    @cached_property
    def sharp_counts(self) -> list[int]:
        """How many results are numbers other than zero, are such and sharp, are finite and sharp; and all."""
        numbers, sharp = self.want != 0, self.sharp
        if not self.dtype.is_integral:
            finite = np.abs(self.want) < rounding.top_key(self.dtype)
            numbers, sharp = numbers & finite, sharp & finite
        if rounding.some(self.undefined):
            numbers, sharp = numbers & ~self.undefined, sharp & ~self.undefined
        return [int(np.count_nonzero(x)) for x in (numbers, numbers & sharp, sharp)] + [sharp.size]

    @cached_property
    def measurable(self) -> Array:
        """Where an error in ULP means something."""
        if self.dtype.is_integral:
            return self.sharp
        # Keys crowd together at zero, so a result that may underflow would seem millions of ULP out.
        may_vanish = (self.low <= 0) & (self.high >= 0) & (distance(self.high, self.low) > 16)
        return np.asarray(self.sharp & ~may_vanish & (self.want != rounding.nan_key(self.dtype)))

    @cached_property
    def measurable_bits(self) -> Array:
        """All ones where `measurable`, in the type of a `distance`."""
        return np.asarray(-self.measurable.astype(f"u{self.want.itemsize}"))

    @cached_property
    def is_open(self) -> bool:
        """Whether some element may be a finite number, or else an infinity or NaN."""
        top = rounding.top_key(self.dtype)
        reaches = ((self.high >= top) | (self.low <= -top)) & (self.low != self.high)
        return self.allows_nan is not None or bool(reaches.any())

    @cached_property
    def has_sharp_number(self) -> bool:
        if self.dtype.is_integral:
            return bool(self.sharp.any())
        return bool((self.sharp & (np.abs(self.want) < rounding.top_key(self.dtype))).any())

    @cached_property
    def zeros(self) -> Array:
        """The indices at which the result can only be zero."""
        return np.flatnonzero((self.low | self.high) == 0)

    def part(self, at: slice | Array) -> "Bound":
        arrays = {name: x[at] for name in self.__dataclass_fields__ if np.ndim(x := getattr(self, name))}
        return replace(self, **arrays)

    def want_bits(self, at: Any = slice(None)) -> Array:
        want = self.want[at]
        negative = None if self.negative is None else np.where(want == 0, self.negative[at], want < 0)
        return rounding.bits_of_keys(want, self.dtype, negative)


def distance(a: Array, b: Array) -> Array:
    """How many values apart two keys are, as unsigned integers, which cannot overflow."""
    return np.asarray(np.maximum(a, b) - np.minimum(a, b)).view(f"u{a.itemsize}")


def of_integers(true: Array, dtype: DType, undefined: Array) -> Bound:
    """The one right answer, wrapped to the dtype."""
    true = np.where(undefined, 0, true) if undefined.any() else true
    if true.dtype == object and set(map(type, true.tolist())) - {int, bool}:
        if not all(x == x and abs(x) != np.inf and x == int(x) for x in true):
            raise FormulaError(
                'the reference is not an integer for some inputs; round it, or mark them "undefined"'
            )
        true = np.array([int(x) for x in true], object)
    want = rounding.keys_of_bits(rounding.wrap(true, dtype), dtype)
    return _finished(Bound(dtype, want, want, want), undefined)


def derived(interval: Interval, true: Array, dtype: DType, working: DType, undefined: Array) -> Bound:
    low, high = interval.low.reshape(-1), interval.high.reshape(-1)
    flags = (
        np.broadcast_to(interval.flags, interval.shape).reshape(-1) if interval.flags.ndim else interval.flags
    )
    undefined = undefined | (flags & MADE_NAN != 0)
    if dtype.is_integral:
        return _of_integer_range(low, high, true, dtype, undefined)
    low_keys = rounding.nearest_keys(low, dtype)
    high_keys = low_keys if interval.is_point else rounding.nearest_keys(high, dtype)
    # The truth lies between the ends, which in a narrow dtype nearly always round alike.
    want, apart = low_keys.copy(), np.flatnonzero(low_keys != high_keys)
    if 4 * len(apart) < len(want):
        want[apart] = rounding.nearest_keys(true[apart], dtype)
    else:
        want = rounding.nearest_keys(true, dtype)
    if interval.roundings > 1:
        # One more ULP, but never across zero, away from an exact zero, or on to infinity.
        top, edge = rounding.top_key(dtype), _overflows_if_rounded_twice(dtype, working)
        low_keys = low_keys - (((low_keys != 0) | (low < 0)) & ((low_keys != 1 - top) | (low <= -edge)))
        high_keys = high_keys + (((high_keys != 0) | (high > 0)) & ((high_keys != top - 1) | (high >= edge)))
        if dtype.bits == 64:
            low_keys[low == np.inf], high_keys[high == -np.inf] = top, -top
    elif interval.roundings and dtype.bits < working.bits:
        # A kernel may round to its working precision first.
        low_keys = np.minimum(low_keys, rounding.nearest_keys(rounding.round_to(low, working), dtype))
        high_keys = np.maximum(high_keys, rounding.nearest_keys(rounding.round_to(high, working), dtype))
    maybe_nan = flags & MAYBE_NAN != 0
    allows_nan = np.broadcast_to(maybe_nan, low.shape) if maybe_nan.any() else None
    return _of_floats(
        low_keys, high_keys, want, np.isnan(low), true, dtype, allows_nan, interval.fixes_zero_sign, undefined
    )


def _overflows_if_rounded_twice(dtype: DType, working: DType) -> float:
    """From this size up, rounding to the working precision can reach the tie at which `dtype` overflows."""
    if dtype.bits >= working.bits:
        return np.inf
    tie = dtype.highest + float(rounding.ulp(np.asarray(dtype.highest), dtype)) / 2
    return tie - float(rounding.ulp(np.asarray(tie), working)) / 2


def listed(
    true: Array, tolerance: Tolerance, dtype: DType, undefined: Array, modulus: Array | None = None
) -> Bound:
    """A tolerance measured from the true value; for a complex number, relative to its modulus."""
    size = np.abs(true) if modulus is None else modulus
    spacing = 1 if dtype.is_integral else rounding.ulp(size, dtype)
    reach = np.where(np.isfinite(size), tolerance.atol + tolerance.rtol * size + tolerance.ulp * spacing, 0)
    low, high = true - reach, true + reach
    if dtype.is_integral:
        return _of_integer_range(low, high, true, dtype, undefined)
    top, nearest = rounding.top_key(dtype), rounding.nearest_keys(true, dtype)
    low_keys = rounding.nearest_keys(low, dtype) + (rounding.round_to(low, dtype) < low)
    high_keys = rounding.nearest_keys(high, dtype) - (rounding.round_to(high, dtype) > high)
    low_keys, high_keys = np.minimum(low_keys, nearest), np.maximum(high_keys, nearest)
    if dtype.has_infinity:
        finite = np.abs(nearest) < top
        low_keys, high_keys = (
            np.where(finite, keys.clip(1 - top, top - 1), keys) for keys in (low_keys, high_keys)
        )
    return _of_floats(low_keys, high_keys, nearest, np.isnan(true), true, dtype, None, False, undefined)


def _of_integer_range(low: Array, high: Array, true: Array, dtype: DType, undefined: Array) -> Bound:
    """Integers that come from floating-point arithmetic. Outside the dtype's range there is no right one."""
    low, high = np.ceil(low), np.floor(high)
    undefined = undefined | ~((low >= dtype.lowest) & (high < dtype.highest + 1.0))
    if ((low > high) & ~undefined).any():
        raise FormulaError(f"the reference is not an integer, but the result is {dtype.name}; round it")
    key = "uint8" if dtype.kind == "bool" else dtype.name
    low, high, want = (
        np.where(undefined, 0, x).astype(key) for x in (low, high, np.fmin(np.fmax(true, low), high))
    )
    return _finished(Bound(dtype, low, high, want), undefined)


def _of_floats(
    low: Array,
    high: Array,
    want: Array,
    requires_nan: Array,
    true: Array,
    dtype: DType,
    allows_nan: Array | None,
    fixes_zero_sign: bool,
    undefined: Array,
) -> Bound:
    top, key = rounding.top_key(dtype), f"i{dtype.bits // 8}"
    if not dtype.has_infinity:
        # Such formats leave it to the implementation whether overflow saturates or gives NaN.
        overflows = (low < -top) | (high > top)
        allows_nan = overflows if allows_nan is None else allows_nan | overflows
    low, high, want = (x.clip(-top, top).astype(key) for x in (low, high, want))
    for keys in (low, high):
        np.copyto(keys, rounding.nan_key(dtype), where=requires_nan)
    want = np.minimum(np.maximum(want, low), high)
    if allows_nan is not None:
        np.copyto(want, rounding.nan_key(dtype), where=allows_nan & np.isnan(true))
    return _finished(Bound(dtype, low, high, want, np.signbit(true), allows_nan, fixes_zero_sign), undefined)


def _finished(bound: Bound, undefined: Array) -> Bound:
    """Admit everything where the op is undefined."""
    if not undefined.any():
        return bound
    limits = np.iinfo(bound.low.dtype)
    least, greatest = (0, 1) if bound.dtype.kind == "bool" else (limits.min, limits.max)
    low, high = bound.low.copy(), bound.high.copy()
    where = np.broadcast_to(undefined, low.shape)
    low[where], high[where] = least, greatest
    return replace(bound, low=low, high=high, undefined=undefined)
