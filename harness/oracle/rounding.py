"""Move between real numbers and a dtype's bits, with no framework's rounding.

A *key* numbers a dtype's values in order, so that neighbours differ by 1 and a bound is two integer
comparisons. Both zeros have key 0, and every NaN has the key just above the greatest value's.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from opconform.adapters.contract import carrier
from opconform.harness.dtypes import DType

Array = NDArray[Any]

_EXPONENT = 0x7FF << 52


def some(mask: Any) -> bool:
    """`mask.any()`, at a fraction of its cost on the small arrays that most cases have."""
    return bool(np.count_nonzero(mask) if getattr(mask, "ndim", 0) else mask)


def every(mask: Any) -> bool:
    return bool(np.count_nonzero(mask) == mask.size if getattr(mask, "ndim", 0) else mask)


def binade(x: Array) -> Array:
    """The greatest power of two that is at most |x|: 0 for a float64 subnormal, infinity for NaN."""
    return np.asarray(x.view(np.int64) & _EXPONENT).view(np.float64)


def lowest_bit(magnitude: Array) -> Array:
    """The value of each number's last nonzero bit; infinity for 0."""
    bits = magnitude.view(np.int64)
    others = np.asarray(bits - 1)
    others &= bits
    # A power of two has no other bit, and borrowing changed its exponent.
    others *= bits & (2**52 - 1) != 0
    last = np.subtract(magnitude, others.view(np.float64), out=others.view(np.float64))
    np.copyto(last, np.inf, where=bits == 0)
    return last


def ulp(x: Array, dtype: DType) -> Array:
    """The spacing of `dtype` at each float64, always finite."""
    spacing = binade(x)
    np.maximum(spacing, dtype.smallest_normal, out=spacing)
    np.minimum(spacing, 2.0**1023, out=spacing)
    spacing *= dtype.epsilon
    return spacing


@cache
def top_key(dtype: DType) -> int:
    """The key of infinity, or of the highest value where there is no infinity."""
    patterns = 1 << (dtype.bits - 1)
    return patterns - (1 << (dtype.precision - 1)) if dtype.has_infinity else patterns - 2


def nan_key(dtype: DType) -> int:
    return top_key(dtype) + 1


def keys_of_bits(bits: Array, dtype: DType) -> Array:
    """The keys of a real dtype's values, given in its carrier. An integer is its own key."""
    if dtype.is_integral:
        return bits.view(np.uint8) if dtype.kind == "bool" else bits
    signed = bits.view(f"i{bits.itemsize}")
    keys: Array = signed & ((1 << (dtype.bits - 1)) - 1)
    # Masks of all ones or all zeros, since NumPy branches on each element of a boolean one.
    if keys.size and keys.max() > top_key(dtype):
        np.minimum(keys, nan_key(dtype), out=keys)
        sign = keys - nan_key(dtype)
        sign &= signed
        sign >>= dtype.bits - 1
    else:
        sign = signed >> (dtype.bits - 1)
    keys ^= sign
    keys -= sign
    return keys


def records(columns: Sequence[Array]) -> Array:
    """One element for each position in the vectors, equal where all their bits are."""
    rows = np.hstack([column.reshape(len(column), 1).view(np.uint8) for column in columns])
    return rows.view(f"V{rows.shape[1]}").ravel()


def is_nan(bits: Array, dtype: DType) -> Array:
    return np.asarray(bits.view(f"i{bits.itemsize}") & ((1 << (dtype.bits - 1)) - 1) > top_key(dtype))


def quieted(bits: Array, dtype: DType) -> Array:
    unsigned = bits.view(f"u{bits.itemsize}")
    return np.asarray(unsigned | is_nan(bits, dtype) * unsigned.dtype.type(1 << (dtype.precision - 2))).view(
        bits.dtype
    )


def nearest_keys(x: Array, dtype: DType) -> Array:
    """Round float64 to nearest, ties to even, as int64 keys that run on past the dtype's range.

    The key of NaN is meaningless.
    """
    sign = x.view(np.int64) >> 63
    magnitude = np.abs(x)
    if dtype.bits == 64:
        keys: Array = magnitude.view(np.int64)
    else:
        # Adding a power of two whose own spacing is the dtype's makes the hardware round once.
        np.fmin(magnitude, 4 * dtype.highest, out=magnitude)
        scale = np.maximum(binade(magnitude), dtype.smallest_normal)
        shifter = scale * (dtype.epsilon * 2.0**52)
        magnitude += shifter
        keys = magnitude.view(np.int64)
        keys -= shifter.view(np.int64)
        keys += scale.view(np.int64) >> (53 - dtype.precision)
        keys -= (1023 + dtype.min_exponent) << (dtype.precision - 1)
    keys ^= sign
    keys -= sign
    return keys


def is_nearest(bits: Array, x: Array, dtype: DType) -> Array:
    """Where flat `bits` are surely `x` rounded to nearest. False at some ties and zeros, and at NaN."""
    if dtype.bits >= 32:
        return np.asarray(
            (encode(x, dtype).view(f"u{bits.itemsize}") == bits.view(f"u{bits.itemsize}")) & (x == x)
        )
    codes = bits.view(f"u{bits.itemsize}").astype(np.intp)
    below, above = _ties(dtype)
    return np.asarray((below.take(codes) < x) & (x < above.take(codes)))


@cache
def _ties(dtype: DType) -> tuple[Array, Array]:
    """For each finite pattern but the highest, the points halfway to its neighbours. NaN for the others."""
    values = _all_values(dtype)[: 1 << (dtype.bits - 1)]
    above = np.append((values[:-1] + values[1:]) / 2, np.nan)
    above[~np.isfinite(above)] = np.nan
    below = np.append(0.0, above[:-1])
    return np.concatenate([below, -above]), np.concatenate([above, -below])


def bits_of_keys(keys: Array, dtype: DType, negative: Array | None = None) -> Array:
    """The inverse of `keys_of_bits`. `negative` gives zeros their sign."""
    if dtype.is_integral:
        return keys.astype(dtype.name)
    unsigned = np.dtype(f"u{dtype.bits // 8}")
    bits = np.abs(keys).astype(unsigned)
    if dtype.has_infinity:
        bits[bits == nan_key(dtype)] = top_key(dtype) | 1 << (dtype.precision - 2)
    bits |= (keys < 0 if negative is None else negative).astype(unsigned) << unsigned.type(dtype.bits - 1)
    return bits.view(carrier(dtype.name))


def encode(values: Any, dtype: DType) -> Array:
    """Round numbers once to `dtype`, in its carrier. Integers wrap; with no infinity, floats saturate."""
    if dtype.is_integral:
        return wrap(np.asarray(values), dtype)
    if dtype.kind == "complex":
        z = np.asarray(values, np.complex128)
        parts = encode(np.stack([z.real, z.imag], axis=-1), dtype.real)
        return parts.view(dtype.name).reshape(z.shape)
    x = np.asarray(values, np.float64)
    if dtype.bits >= 32:
        # The processor's own conversion.
        with np.errstate(over="ignore", invalid="ignore"):
            return x.astype(dtype.name)
    flat = x.reshape(-1)
    keys = nearest_keys(flat, dtype).clip(-top_key(dtype), top_key(dtype))
    keys[np.isnan(flat)] = nan_key(dtype)
    return bits_of_keys(keys, dtype, np.signbit(flat)).reshape(x.shape)


def wrap(integers: Array, dtype: DType) -> Array:
    """Integers of any size, modulo the width of an integral dtype."""
    if dtype.kind == "bool":
        return np.asarray(integers != 0)
    if integers.dtype == object:
        try:
            integers = integers.astype(np.int64)
        except OverflowError:
            integers = np.asarray(np.frompyfunc(lambda n: int(n) % 2**64, 1, 1)(integers)).astype(np.uint64)
    return integers.astype(dtype.name)


def decode(bits: Array, dtype: DType) -> Array:
    """The values that a carrier holds: float64, complex128, or the integers themselves."""
    if dtype.is_integral:
        return bits
    if dtype.bits <= 16:
        return np.asarray(_all_values(dtype).take(bits.view(f"u{bits.itemsize}")))
    with np.errstate(invalid="ignore"):
        return bits.astype(np.complex128 if dtype.kind == "complex" else np.float64)


def round_to(values: Any, dtype: DType) -> Array:
    return decode(encode(values, dtype), dtype)


@cache
def _all_values(dtype: DType) -> Array:
    keys = np.arange(1 << (dtype.bits - 1))
    hidden = 1 << (dtype.precision - 1)
    exponent = np.maximum(keys // hidden - 1, 0)
    values = np.ldexp((keys - exponent * hidden) * dtype.smallest_subnormal, exponent)
    values[values > dtype.highest] = np.inf
    values[nan_key(dtype) :] = np.nan
    return np.concatenate([values, -values])


@np.errstate(all="ignore")
def to_float64(exact: Array, dtype: DType) -> Array:
    """Exact numbers as float64, such that rounding them on to `dtype` is the same as rounding once."""
    near = exact.astype(np.float64)
    if dtype.real.bits == 64 or (exact.dtype != object and exact.itemsize < 8):
        return near
    # Round to odd: an inexact value never lands on a tie of a narrower dtype.
    exact, rounded = exact.astype(object), near.astype(object)
    towards = np.where(exact > rounded, np.inf, -np.inf)
    move = (exact != rounded) & (near.view(np.int64) & 1 == 0) & np.isfinite(near)
    return np.where(move, np.nextafter(near, towards), near)
