"""The bound on a matrix product, as a centre and a radius that BLAS computes.

It is the rule of `folds.total`, without building each product. Elements for which that rule needs more
than sums, such as those that meet an infinity, are left to it.
"""

from dataclasses import dataclass

import numpy as np

from opconform.harness.dtypes import DType
from opconform.harness.oracle.folds import growth
from opconform.harness.oracle.interval import MAYBE_NAN, Interval
from opconform.harness.oracle.rounding import Array, binade, lowest_bit

LONG = 32
"""From this many terms, the rounding of the products is small beside that of their sum."""

_NONE = 1 << 14
"""The exponent of the last bit of 0, which has none."""


@dataclass(frozen=True)
class Factor:
    """What decides the error that a matrix brings to a product. Its last axis is summed."""

    magnitude: Array
    spread: Array | None = None
    """Where it is more than one number."""

    def exponents(self, terms: int, working: DType) -> Array:
        """Of the last bits of the first terms. A term that is not one number is too fine to add exactly."""
        magnitude = self.magnitude[..., :terms]
        last = lowest_bit(magnitude)
        if self.spread is not None:
            last = np.where(self.spread[..., :terms], binade(magnitude) * 2.0**-working.precision, last)
        return np.asarray(np.where(magnitude == 0, _NONE, np.frexp(np.maximum(last, 5e-324))[1] - 1))


def summing_error(x: Factor, y: Factor, start: Array | None, working: DType) -> tuple[Array, Array, Array]:
    """The error of each sum in any order, the size of its terms, and where that error is the rule's.

    `start` is the magnitude of one more term.
    """
    terms = x.magnitude.shape[-1]
    size = _product(x.magnitude, y.magnitude)
    present = [factor.magnitude != 0 for factor in (x, y)]
    steps = np.asarray(float(terms))
    if not all(mask.all() for mask in present):
        counter = np.float32 if terms < 2**24 else np.float64
        steps = _product(*(mask.astype(counter) for mask in present)).astype(np.float64)
    if start is not None:
        size, steps = size + start, steps + (start != 0)
    # A few terms are nearly always enough to show that a sum is not exact.
    for tried in sorted({min(terms, 2 * LONG), terms}):
        grain, known = _grain(x.exponents(tried, working), y.exponents(tried, working))
        if start is not None:
            grain = np.minimum(grain, lowest_bit(start))
        exact = size < grain * 2.0**working.precision
        if known.all() and not exact.any():
            break
    error = growth(steps, working) * size
    np.copyto(error, 0, where=exact)
    # Beside a sum of this size, the products that underflow do not count.
    in_range = (size > working.smallest_normal * 2.0**66) & (size + error < working.highest / 2)
    return error, size, (in_range & (exact | (known & (steps >= LONG)))) | ((steps == 0) & (size == 0))


def _product(x: Array, y: Array) -> Array:
    return np.asarray(x @ np.swapaxes(y, -1, -2))


def _grain(x: Array, y: Array) -> tuple[Array, Array]:
    """The least last bit of each sum's products, from the factors' exponents, and where it is known.

    Elsewhere it is only a lower bound. In a base greater than the number of terms, the leading digit of a sum
    of powers is that of its greatest term, so one matrix product finds every minimum.
    """
    digit = x.shape[-1].bit_length()
    reach = 500 // digit
    least = [exponents.min(-1, keepdims=True) for exponents in (x, y)]
    powers = (
        np.ldexp((exponents != _NONE).astype(np.float64), -digit * np.minimum(exponents - low, reach))
        for exponents, low in zip((x, y), least, strict=True)
    )
    sums = _product(*powers)
    above = (digit - np.frexp(sums)[1]) // digit
    grain = np.ldexp(1.0, above + least[0] + np.swapaxes(least[1], -1, -2))
    np.copyto(grain, np.inf, where=sums == 0)
    return grain, above < reach


def ends(x: Interval, y: Interval, bias: Interval | None, working: DType) -> tuple[Array, Array, Array]:
    """The ends of `x @ y.T + bias` for settled operands, and where they hold. One factor must be a point."""
    if not y.is_point:
        turned = bias and Interval(np.swapaxes(bias.low, -1, -2), np.swapaxes(bias.high, -1, -2))
        low, high, holds = (np.swapaxes(part, -1, -2) for part in ends(y, x, turned, working))
        return low, high, holds & _is_number(bias)
    right = Factor(np.abs(y.low))
    if x.is_point:
        left, centre, radius = Factor(np.abs(x.low)), _product(x.low, y.low), np.asarray(0.0)
    else:
        left = Factor(np.maximum(np.abs(x.low), np.abs(x.high)), x.low != x.high)
        half = (x.high - x.low) / 2
        centre, radius = _product(x.low + half, y.low), _product(half, right.magnitude)
    error, size, holds = summing_error(left, right, None if bias is None else np.abs(bias.low), working)
    if bias is not None:
        centre += bias.low
    error += radius
    low, high = centre - error, centre + error
    # Terms of one sign cannot sum to the other, and these may be of one sign.
    holds &= ~((low < 0) & (high > 0) & (np.abs(centre) > 0.49 * size))
    holds &= _has_numbers(x, left)[..., :, None] & _has_numbers(y, right)[..., None, :] & _is_number(bias)
    return low, high, holds


def _has_numbers(x: Interval, factor: Factor) -> Array:
    """The rows that are finite. A BLAS may skip a zero, and with it the infinity that it multiplies."""
    finite = np.isfinite(factor.magnitude.max(-1))
    if x.flags.any():
        finite &= ~np.broadcast_to(x.has(MAYBE_NAN), x.shape).any(-1)
    return np.asarray(finite)


def _is_number(bias: Interval | None) -> Array:
    return np.asarray(bias is None or (bias.low == bias.high) & ~bias.has(MAYBE_NAN))
