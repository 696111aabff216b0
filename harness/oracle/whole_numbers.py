"""float64 as a quick stand-in for exact integers, for as long as it holds each of them."""

import numpy as np

from opconform.harness.oracle.points import Floats
from opconform.harness.oracle.primitives import PRIMITIVES, Primitive
from opconform.harness.oracle.rounding import Array, every
from opconform.harness.oracle.system import Fold

_NAMES = """add multiply square negative abs sign floor ceil trunc round floor_divide remainder fmod gcd
    bitwise_and bitwise_or bitwise_xor"""
_SAME = {PRIMITIVES[name] for name in _NAMES.split()}
"""On whole numbers that float64 holds, these give in float64 what they give exactly."""


class NotWhole(Exception):
    """The formula needs exact numbers."""


def whole(x: Array) -> Array:
    """`x`, if float64 holds every whole number up to its greatest magnitude."""
    if x.size and not np.abs(x).max() < 2.0**52:
        raise NotWhole
    return x


class WholeNumbers(Floats):
    """Raises NotWhole at the first step that may round. Infinities may be compared and selected."""

    def lift(self, numbers: Array | float) -> Array:
        x = super().lift(numbers)
        if np.asarray(numbers).dtype.kind != "f":
            return whole(x)
        if not every(x == np.rint(x)):
            raise NotWhole
        return x

    def pi(self) -> Array:
        raise NotWhole

    def apply(self, primitive: Primitive, *operands: Array) -> Array:
        if primitive not in _SAME:
            raise NotWhole
        return whole(np.asarray(primitive.float64(*map(whole, operands))))

    def apply_complex(self, primitive: Primitive, *parts: Array) -> tuple[Array, Array]:
        raise NotWhole

    def less(self, x: Array, y: Array) -> Array:
        return np.asarray(x < y, np.float64)

    def equal(self, x: Array, y: Array) -> Array:
        return np.asarray(x == y, np.float64)

    def total(self, x: Array, fold: Fold, running: bool = False) -> Array:
        whole(fold(np.add, np.abs(x)))
        return super().total(x, fold)

    def product(self, x: Array, fold: Fold) -> Array:
        whole(fold(np.multiply, np.maximum(np.abs(x), 1)))
        return super().product(x, fold)

    def contract(self, x: Array, y: Array, bias: Array | None) -> Array:
        whole(super().contract(np.abs(x), np.abs(y), None if bias is None else np.abs(bias)))
        return super().contract(x, y, bias)
