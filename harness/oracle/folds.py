"""Bounds on sums and products that hold for every order of evaluation."""

from functools import reduce

import numpy as np

from opconform.harness.dtypes import DTYPES, DType
from opconform.harness.oracle.interval import BEYOND_FLOAT64, MAYBE_NAN, UNROUNDED, Interval, flag
from opconform.harness.oracle.rounding import Array, binade, every, lowest_bit, some
from opconform.harness.oracle.system import Fold

_SHRINK = 2.0**-40
"""Keeps a sum of float64 terms in range."""


def growth(steps: Array, working: DType) -> Array:
    """The relative error of `steps` roundings, n u / (1 - n u), with our own in float64 counted in."""
    loss = steps * ((working.epsilon + DTYPES["float64"].epsilon) / 2)
    return np.asarray(np.where(loss < 1, loss / (1 - loss), np.inf))


def total(x: Interval, fold: Fold, working: DType, running: bool) -> Interval:
    magnitude = np.asarray(np.abs(x.low) if x.is_point else np.maximum(np.abs(x.low), np.abs(x.high)))
    size = fold(np.add, magnitude)
    steps = fold.count(np.ones(x.shape, bool) if running else magnitude != 0)
    relative = growth(steps, working)
    if not running:
        # Multiples of one power of two add exactly, in any order, while their sum fits the significand.
        grain = lowest_bit(magnitude) if x.is_point else lowest_bit(magnitude) * (x.low == x.high)
        exact = size < fold(np.minimum, grain, initial=np.inf) * 2.0**working.precision
        relative = np.where(exact | (steps < 2), 0, relative)
    flags = UNROUNDED | fold(np.bitwise_or, np.broadcast_to(x.flags, x.shape)) if some(x.flags) else UNROUNDED
    crosses_zero = True
    if every(size * (1 + relative) <= working.highest):
        error, sums = relative * size, [fold(np.add, end) for end in x.ends]
        low, high = np.asarray(sums[0] - error), np.asarray(sums[-1] + error)
        crosses_zero = some((low < 0) & (sums[0] >= 0)) or some((high > 0) & (sums[-1] <= 0))
    else:
        low, high, more_flags = _total_beyond_range(x, fold, working, relative)
        flags = flags | more_flags
    if crosses_zero:
        # Terms of one sign cannot sum to the other.
        low = np.where(fold(np.logical_and, x.low >= 0) & (low < 0), 0, low)
        high = np.where(fold(np.logical_and, x.high <= 0) & (high > 0), 0, high)
    return Interval(low, high, np.asarray(flags), x.roundings + 2, False)


def _total_beyond_range(
    x: Interval, fold: Fold, working: DType, relative: Array
) -> tuple[Array, Array, Array]:
    """A sum in which terms are infinite or NaN, or in which some order overflows."""
    finite = [np.where(np.isinf(end), 0, end) if x.has_infinity else end for end in x.ends]
    magnitude = reduce(np.maximum, map(np.abs, finite))
    size = fold(np.add, magnitude)
    scale = np.where(size < 1e300, 1, _SHRINK)
    shrinks = some(size >= 1e300)

    def add(terms: Array) -> Array:
        sums = fold(np.add, terms)
        return np.where(scale == 1, sums, fold(np.add, terms * _SHRINK)) if shrinks else sums

    error, sums = relative * (add(magnitude) if shrinks else size), [add(end) for end in finite]
    low, high = (sums[0] - error) / scale, (sums[-1] + error) / scale
    falls = (add(np.minimum(finite[0], 0)) - error) / scale < -working.highest
    rises = (add(np.maximum(finite[-1], 0)) + error) / scale > working.highest
    bottom = top = np.zeros(size.shape, bool)
    if x.has_infinity:
        bottom, top = fold(np.logical_or, x.high == -np.inf), fold(np.logical_or, x.low == np.inf)
        falls |= bottom if x.is_point else fold(np.logical_or, x.low == -np.inf)
        rises |= top if x.is_point else fold(np.logical_or, x.high == np.inf)
    nan = fold(np.logical_or, np.isnan(x.low))
    low = np.where(nan | (top & bottom), np.nan, np.where(top, np.inf, np.where(falls, -np.inf, low)))
    high = np.where(nan | (top & bottom), np.nan, np.where(bottom, -np.inf, np.where(rises, np.inf, high)))
    flags = flag(top & bottom & ~nan, x.made_nan()) | flag(falls & rises, MAYBE_NAN)
    return low, high, flags | flag(~(top | bottom) & (scale != 1), BEYOND_FLOAT64)


def product(x: Interval, fold: Fold, working: DType) -> Interval:
    greatest = np.asarray(np.maximum(np.abs(x.low), np.abs(x.high)))
    least = np.maximum(np.maximum(x.low, -x.high), 0)
    rounds = (x.low != x.high) | (binade(greatest) != greatest)
    relative = growth(np.maximum(fold(np.add, rounds.astype(np.float64)) - 1, 0), working)
    small = fold(np.multiply, least) * np.maximum(1 - relative, 0)
    large = fold(np.multiply, greatest) * (1 + relative)
    negative = fold(np.logical_xor, x.high < 0)
    unsigned = fold(np.logical_or, (x.low < 0) & (x.high >= 0))
    low = np.where(negative | unsigned, -large, small)
    high = np.where(negative & ~unsigned, -small, large)
    # Some order multiplies all the large factors together first, and some other order all the small ones.
    ends = [np.where(np.isinf(end) | (end == 0), 1, end) for end in (least, greatest)]
    overflows = fold(np.multiply, np.fmax(np.fmax(*ends), 1)) * (1 + relative) > working.highest
    underflows = fold(np.multiply, np.fmin(np.fmin(*ends), 1)) < 2 * working.smallest_normal
    nan = fold(np.logical_or, np.isnan(x.low))
    flags = UNROUNDED | fold(np.bitwise_or, np.broadcast_to(x.flags, x.shape))
    flags = flags | flag(np.isnan(large) & ~nan, x.made_nan())
    flags = flags | flag(fold(np.logical_or, least == 0) & fold(np.logical_or, np.isinf(greatest)), MAYBE_NAN)
    result = Interval(low, high, np.asarray(flags), x.roundings + 2, False)
    return result.unbounded((overflows | underflows | (np.isnan(small) != np.isnan(large))) & ~nan)
