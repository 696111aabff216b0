"""A number system for part of a derived bound, at little more than the cost of the true value.

The bound holds the formula's value for every error that its sums may make, and all values between. So it
holds the stretch between two evaluations whose last sums err in opposite directions. A result in that stretch
passes. Any other may pass too, and needs the whole bound.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

import numpy as np

from opconform.harness.dtypes import DType
from opconform.harness.oracle import contraction, folds
from opconform.harness.oracle.contraction import Factor
from opconform.harness.oracle.points import Floats
from opconform.harness.oracle.primitives import Primitive
from opconform.harness.oracle.rounding import Array, lowest_bit
from opconform.harness.oracle.system import Fold

_FEW = 16
"""This many terms are looked at to show that a sum is not exact."""


@dataclass(frozen=True)
class Stretch:
    true: Array
    later: Callable[[], tuple[Array, Array]] | None = None
    """Gives the ends. Most sums feed a later one, and theirs are never worked out."""

    @property
    def shape(self) -> tuple[int, ...]:
        return self.true.shape

    @property
    def ends(self) -> tuple[Array, Array]:
        """In either order."""
        return self.later() if self.later else (self.true, self.true)


class Inner:
    """For a working precision well below float64's. `thorough` costs more, and gives more of the bound."""

    contracts = True

    def __init__(self, working: DType, thorough: bool = False) -> None:
        self.working, self.thorough = working, thorough
        self.points = Floats()

    def _each(self, function: Callable[..., Array], *operands: Stretch) -> Stretch:
        true = function(*(x.true for x in operands))
        if not any(x.later for x in operands):
            return Stretch(true)

        def ends() -> tuple[Array, Array]:
            return function(*(x.ends[0] for x in operands)), function(*(x.ends[1] for x in operands))

        return Stretch(true, cache(ends))

    def lift(self, numbers: Array | float) -> Stretch:
        return Stretch(self.points.lift(numbers))

    def pi(self) -> Stretch:
        return Stretch(self.points.pi())

    def certain(self, x: Stretch) -> Array:
        return x.true

    def is_true(self, x: Stretch) -> bool:
        return self.points.is_true(x.true)

    def apply(self, primitive: Primitive, *operands: Stretch) -> Stretch:
        return self._each(partial(self.points.apply, primitive), *operands)

    def apply_complex(self, primitive: Primitive, *parts: Stretch) -> tuple[Stretch, Stretch]:
        real, imaginary = self.points.apply_complex(primitive, *(x.true for x in parts))
        return Stretch(real), Stretch(imaginary)

    def less(self, x: Stretch, y: Stretch) -> Stretch:
        return Stretch(self.points.less(x.true, y.true))

    def equal(self, x: Stretch, y: Stretch) -> Stretch:
        return Stretch(self.points.equal(x.true, y.true))

    def isnan(self, x: Stretch) -> Stretch:
        return Stretch(self.points.isnan(x.true))

    def where(self, condition: Stretch, x: Stretch, y: Stretch) -> Stretch:
        return self._each(partial(self.points.where, condition.true), x, y)

    def either(self, x: Stretch, y: Stretch) -> Stretch:
        return self._each(self.points.either, x, Stretch(y.true))

    def move(self, rearrange: Callable[..., Any], *operands: Stretch) -> Stretch:
        return self._each(partial(self.points.move, rearrange), *operands)

    def select(self, pick: Callable[..., Any], *operands: Stretch) -> Stretch:
        return self.move(pick, *operands)

    def product(self, x: Stretch, fold: Fold) -> Stretch:
        return Stretch(self.points.product(x.true, fold))

    def total(self, x: Stretch, fold: Fold, running: bool = False) -> Stretch:
        terms = x.true

        def error() -> tuple[Array, Array]:
            magnitude = np.asarray(np.abs(terms))
            size, steps = fold(np.add, magnitude), fold.count(magnitude != 0)
            few = magnitude
            if not fold.cumulative:
                few = magnitude[tuple(slice(_FEW if n < 2 else None) for n in size.shape)]
            grain = fold(np.minimum, lowest_bit(np.asarray(few)), initial=np.inf)
            inexact = (size >= grain * 2.0**self.working.precision) & (steps > 1)
            return folds.growth(steps, self.working) * size * inexact, size

        return _erring(self.points.total(terms, fold), error)

    def contract(self, x: Stretch, y: Stretch, bias: Stretch | None) -> Stretch:
        left, right = x.true, y.true

        def error() -> tuple[Array, Array]:
            # A sum may err at least as much as some of its terms alone would.
            some = slice(None if self.thorough else max(4 * contraction.LONG, left.shape[-1] // 16))
            first, second = (Factor(np.abs(factor[..., some])) for factor in (left, right))
            error, size, holds = contraction.summing_error(first, second, None, self.working)
            return error * holds, size

        return _erring(self.points.contract(left, right, bias.true if bias else None), error)


def _erring(total: Array, error: Callable[[], tuple[Array, Array]]) -> Stretch:
    """`error` gives what the sum may err by, and the size of its terms."""

    def ends() -> tuple[Array, Array]:
        # Half leaves room for our own rounding, and terms of one sign keep that sign.
        reach = np.minimum(*error()) / 2
        return np.asarray(total - reach), np.asarray(total + reach)

    return Stretch(total, cache(ends))
