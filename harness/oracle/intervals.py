"""The number system of derived bounds: a formula over intervals, in a kernel's working precision."""

from collections.abc import Callable, Sequence
from functools import reduce
from itertools import product
from typing import Any

import numpy as np

from opconform.harness.dtypes import DType
from opconform.harness.errors import FormulaError
from opconform.harness.oracle import contraction, folds
from opconform.harness.oracle.interval import (
    BEYOND_FLOAT64,
    INEXACT,
    MAYBE_NAN,
    UNROUNDED,
    Interval,
    flag,
)
from opconform.harness.oracle.points import Floats
from opconform.harness.oracle.primitives import PRIMITIVES, Primitive
from opconform.harness.oracle.rounding import Array, every, some, ulp
from opconform.harness.oracle.system import Fold

_PRODUCTS = 2**16
"""How many products of a contraction are built at a time."""


class Intervals:
    contracts = True

    def __init__(self, working: DType, points: Floats) -> None:
        self.working = working
        self.points = points

    def lift(self, numbers: Array | float) -> Interval:
        x = np.asarray(numbers, np.float64)
        if isinstance(numbers, int) and 0 < abs(numbers) < 2**self.working.precision:
            return Interval(x, x)
        # A constant such as 0.1 is not a number of the working precision until it is rounded.
        spare = (1 << (53 - self.working.precision)) - 1
        constant = not isinstance(numbers, np.ndarray)
        outside = constant and not self.working.smallest_normal <= abs(x) <= self.working.highest
        return Interval(x, x, flag(outside or x.view(np.int64) & spare != 0, UNROUNDED))

    def pi(self) -> Interval:
        x = np.asarray(np.pi)
        return Interval(x, x, np.asarray(UNROUNDED | INEXACT), 1)

    def certain(self, x: Interval) -> Array:
        if not (x.is_point or np.array_equal(x.low, x.high, equal_nan=True)):
            raise FormulaError("an index, a count or an ordering depends on inexact arithmetic")
        return x.low

    def is_true(self, x: Interval) -> bool:
        return bool(x.low.all())

    def _settle(self, operands: Sequence[Interval]) -> list[Interval]:
        return [x.settled(self.working) for x in operands]

    def apply(self, primitive: Primitive, *operands: Interval) -> Interval:
        fixes_zero_sign = primitive.fixes_zero_sign and all(
            x.fixes_zero_sign and not x.roundings for x in operands
        )
        settled = self._settle(operands)
        if primitive.even:
            settled = [_magnitude(x) for x in settled]
        result = self._image(primitive, settled)
        result.fixes_zero_sign = fixes_zero_sign
        result.roundings = 0 if primitive.integer_valued else max(x.roundings for x in settled)
        if primitive.limit is not None:
            result = self._with_error(primitive, result, settled)
        return result

    def _image(self, primitive: Primitive, operands: list[Interval]) -> Interval:
        """The primitive's true range over its operands."""
        flags = reduce(np.bitwise_or, [x.flags for x in operands])
        ends = [(x.low, x.high) for x in operands]
        broken: Any = False
        if all(x.is_point for x in operands):
            low = high = self.points.apply(primitive, *(x.low for x in operands))
        else:
            low, high, lost = self._corners(primitive, operands)
            flags = flags | flag(lost, MAYBE_NAN)
            if primitive.breaks and some(broken := primitive.breaks(*ends)):
                spread = reduce(np.logical_or, [x.low < x.high for x in operands])
                broken = broken & spread & ~_any_nan(operands)
        if (
            primitive.indeterminate
            and any(not x.is_regular if primitive.indeterminate_at_zero else x.has_infinity for x in operands)
            and some(made := primitive.indeterminate(*ends))
        ):
            made = made & ~_any_nan(operands)
            how = max(operands, key=lambda x: x.roundings).made_nan()
            flags = flags | flag(made, MAYBE_NAN) | flag(made & np.isnan(low), how)
        return Interval(low, high, np.asarray(flags)).unbounded(broken)

    def _corners(self, primitive: Primitive, operands: list[Interval]) -> tuple[Array, Array, Array]:
        """The least and greatest value at the operands' ends, and where some part of them gives NaN."""
        ends = [x.ends for x in operands]
        lost = np.asarray(False)
        if primitive.domain:
            (x,), (least, greatest) = operands, primitive.domain
            lost = (x.low < least) | (x.high > greatest)
            overlaps = (x.high >= least) & (x.low <= greatest)
            ends = [tuple(np.where(overlaps & lost, end.clip(least, greatest), end) for end in x.ends)]
        corners = list(product(*ends))
        if primitive.float64 is np.add and not any(x.has_infinity for x in operands):
            corners = [corners[0], corners[-1]]
        values = [self.points.apply(primitive, *corner) for corner in corners]
        low, high = reduce(np.fmin, values), reduce(np.fmax, values)
        if primitive.waves:
            (x,) = operands
            bulge = np.where(x.low < x.high, np.square(np.pi * (x.high - x.low)) / 8, 0)
            wraps = bulge > 1
            low = np.where(wraps, -1, np.maximum(low - bulge, -1))
            high = np.where(wraps, 1, np.minimum(high + bulge, 1))
        return np.asarray(low), np.asarray(high), lost | reduce(np.logical_or, map(np.isnan, values))

    def _with_error(self, primitive: Primitive, image: Interval, operands: list[Interval]) -> Interval:
        """Widen by the primitive's limit, and mark the result as waiting to be rounded."""
        inexact = np.asarray(True)
        if primitive.is_exact:
            spreads = [x.low != x.high for x in operands if not x.is_point]
            if not any(map(every, spreads)):
                inexact = reduce(
                    np.logical_or, spreads, ~primitive.is_exact(image.low, *(x.low for x in operands))
                )
        beyond_float64 = np.asarray(False)
        adds = primitive.float64 is np.add
        if primitive.may_leave_float64 and (image.has_infinity if adds else not image.is_regular):
            beyond_float64 = ~reduce(np.logical_or, map(_is_singular, operands))
            if adds:
                beyond_float64 = beyond_float64 & (np.isinf(image.low) | np.isinf(image.high))
        flags = image.flags | UNROUNDED | flag(beyond_float64, BEYOND_FLOAT64)
        low, high = image.low, image.high
        if primitive.limit:
            floor = primitive.scale(*(x.low for x in operands)) if primitive.scale else None
            error_low = self._error(primitive.limit, low, floor, inexact, beyond_float64)
            error_high = (
                error_low
                if low is high
                else self._error(primitive.limit, high, floor, inexact, beyond_float64)
            )
            low, high = np.asarray(low - error_low), np.asarray(high + error_high)
            if floor is None:
                # No sound kernel gets the sign wrong, unless terms cancel.
                low = np.where((low <= 0) & ~np.signbit(image.low), 0.0, low)
                high = np.where((high >= 0) & np.signbit(image.high), -0.0, high)
            if primitive.integer_valued:
                low, high = np.asarray(np.ceil(low)), np.asarray(np.floor(high))
        else:
            flags = flags | flag(inexact, INEXACT)
        approximate = bool(primitive.limit) and not primitive.integer_valued
        return Interval(
            low, high, np.asarray(flags), image.roundings + 1 + approximate, image.fixes_zero_sign
        )

    def _error(
        self, limit: float, x: Array, floor: Array | None, inexact: Array, beyond_float64: Array
    ) -> Array:
        if floor is not None:
            return limit * ulp(np.asarray(np.fmax(np.abs(x), floor)), self.working)
        return np.asarray(ulp(x, self.working) * (limit * (inexact & ((x != 0) | beyond_float64))))

    def apply_complex(self, primitive: Primitive, *parts: Interval) -> tuple[Interval, Interval]:
        settled = self._settle(parts)
        ends = [x.ends for x in settled]
        values = np.array([self.points.apply_complex(primitive, *corner) for corner in product(*ends)])
        low, high = values.min(axis=0), values.max(axis=0)
        # The corners of a small rectangle bound a smooth function to first order; its size covers the rest.
        spread = (high - low).max(axis=0)
        modulus = np.asarray(np.hypot(*np.maximum(-low, high)))
        error = (primitive.limit or 0) * ulp(modulus, self.working) + spread / 4
        unsure = reduce(np.logical_or, [x.has(MAYBE_NAN) for x in settled]) | ~(
            modulus <= self.working.highest
        )
        unsure = unsure | (spread > modulus / 16)
        real, imaginary = (
            Interval(np.asarray(a - error), np.asarray(b + error), np.asarray(UNROUNDED), 2, False).unbounded(
                unsure
            )
            for a, b in zip(low, high, strict=True)
        )
        return real, imaginary

    def less(self, x: Interval, y: Interval) -> Interval:
        x, y = self._settle((x, y))
        surely = x.high < y.low
        return _truth(surely, surely if x.is_point and y.is_point else x.low < y.high, x, y)

    def equal(self, x: Interval, y: Interval) -> Interval:
        x, y = self._settle((x, y))
        if x.is_point and y.is_point:
            return _truth(same := x.low == y.low, same, x, y)
        return _truth((x.low == y.high) & (x.high == y.low), (x.low <= y.high) & (y.low <= x.high), x, y)

    def isnan(self, x: Interval) -> Interval:
        x = x.settled(self.working)
        return _truth(np.isnan(x.low), x.may_be_nan())

    def where(self, condition: Interval, x: Interval, y: Interval) -> Interval:
        if condition.is_point:
            surely = condition.low != 0
        else:
            surely = (condition.low > 0) | (condition.high < 0) | np.isnan(condition.low)
        chosen = self.move(lambda a, b: np.where(surely, a, b), x, y)
        chosen.fixes_zero_sign = False
        if condition.is_point:
            return chosen
        possibly = (condition.low != 0) | (condition.high != 0)
        return self.either(chosen, self.move(lambda a, b: np.where(possibly, a, b), x, y))

    def either(self, x: Interval, y: Interval) -> Interval:
        low, high = np.asarray(np.fmin(x.low, y.low)), np.asarray(np.fmax(x.high, y.high))
        flags = x.flags | y.flags | flag(np.isnan(x.low) != np.isnan(y.low), MAYBE_NAN)
        return Interval(low, high, np.asarray(flags), max(x.roundings, y.roundings), False)

    def move(self, rearrange: Callable[..., Any], *operands: Interval) -> Interval:
        result = _map_ends(rearrange, operands)
        first = operands[0].flags
        if all(not x.flags.ndim and x.flags.item() == first.item() for x in operands):
            result.flags = first
        elif any(some(x.flags) for x in operands):
            result.flags = np.asarray(rearrange(*(np.broadcast_to(x.flags, x.shape) for x in operands)))
        result.fixes_zero_sign = all(x.fixes_zero_sign for x in operands)
        return result

    def select(self, pick: Callable[..., Any], *operands: Interval) -> Interval:
        settled = self._settle(operands)
        result = _map_ends(pick, settled)
        if any(some(x.flags) for x in settled):
            marked = pick(*(np.where(x.may_be_nan(), np.nan, 0) for x in settled))
            result.flags = flag(np.isnan(marked), MAYBE_NAN)
        return result

    def total(self, x: Interval, fold: Fold, running: bool = False) -> Interval:
        return folds.total(x.settled(self.working), fold, self.working, running)

    def product(self, x: Interval, fold: Fold) -> Interval:
        return folds.product(x.settled(self.working), fold, self.working)

    def contract(self, x: Interval, y: Interval, bias: Interval | None) -> Interval:
        x, y = self._settle((x, y))
        bias = bias and bias.settled(self.working)
        shape = (*x.shape[:2], y.shape[1])
        low, high, holds = np.empty(shape), np.empty(shape), np.zeros(shape, bool)
        if x.is_point or y.is_point:
            low, high, holds = contraction.ends(x, y, bias, self.working)
        roundings = max(x.roundings + 1, y.roundings + 1, bias.roundings if bias else 0) + 2
        result = Interval(low, high, np.asarray(UNROUNDED), roundings, False)
        if not holds.all():
            result.flags, rest = np.full(shape, UNROUNDED), np.argwhere(~holds)
            x, y = self._without_zeros(x, y, rest[:, 0], rest[:, 1])
            step = max(_PRODUCTS // x.shape[-1], 1)
            for start in range(0, len(rest), step):
                at = tuple(rest[start : start + step].T)
                sums = self._sums_of_products(x, y, bias, *at)
                low[at], high[at] = sums.low[:, 0], sums.high[:, 0]
                result.flags[at] = np.broadcast_to(sums.flags, sums.shape)[:, 0]
        return result

    def _without_zeros(self, x: Interval, y: Interval, batch: Array, row: Array) -> tuple[Interval, Interval]:
        """Drop the terms that are zero in all of these rows of `x`, as a mask leaves most."""
        rows = np.zeros(x.shape[:2], bool)
        rows[batch, row] = True
        needed = ((x.low[rows] != 0) | (x.high[rows] != 0)).any(0)
        needed[0] = True
        if needed.all() or x.flags.any() or y.flags.any() or not np.isfinite(y.high - y.low).all():
            return x, y
        return self.move(lambda a: a[..., needed], x), self.move(lambda a: a[..., needed], y)

    def _sums_of_products(
        self, x: Interval, y: Interval, bias: Interval | None, batch: Array, row: Array, column: Array
    ) -> Interval:
        factors = self.move(lambda a: a[batch, row], x), self.move(lambda a: a[batch, column], y)
        terms = self.apply(PRIMITIVES["multiply"], *factors)
        if bias is not None:
            start = self.move(lambda a: a[batch, row, column, None], bias)
            terms = self.move(lambda *parts: np.concatenate(parts, 1), terms, start)
        return self.total(terms, Fold(1))


def _map_ends(function: Callable[..., Any], operands: Sequence[Interval]) -> Interval:
    low = high = np.asarray(function(*(x.low for x in operands)))
    if not all(x.is_point for x in operands):
        high = np.asarray(function(*(x.high for x in operands)))
    return Interval(low, high, roundings=max(x.roundings for x in operands), fixes_zero_sign=False)


def _truth(surely: Array, possibly: Array, *operands: Interval) -> Interval:
    """A comparison's outcome: 0, 1 or both. It is never sure if one of `operands` may be NaN."""
    for x in operands:
        if some(x.flags):
            surely = surely & ~x.has(MAYBE_NAN)
    low = np.asarray(surely, np.float64)
    is_sure = surely is possibly or not some(surely != possibly)
    return Interval(low, low if is_sure else np.asarray(possibly, np.float64))


def _magnitude(x: Interval) -> Interval:
    if x.is_point:
        return x
    low = np.asarray(np.maximum(np.maximum(x.low, -x.high), 0) + 0.0)
    return Interval(low, np.asarray(np.abs(np.maximum(-x.low, x.high))), x.flags, x.roundings)


def _any_nan(operands: list[Interval]) -> Array:
    return np.asarray(reduce(np.logical_or, [np.isnan(x.low) for x in operands]))


def _is_singular(x: Interval) -> Array:
    """Where `x` is exactly zero or an infinity."""
    singular = (x.low == 0) | np.isinf(x.low)
    return np.asarray(singular if x.is_point else singular & (x.low == x.high))
