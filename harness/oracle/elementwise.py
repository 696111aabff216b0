"""The elementwise part of the vocabulary, over any number system, real or complex."""

from collections.abc import Callable
from typing import Any

import numpy as np

from opconform.harness.errors import FormulaError
from opconform.harness.oracle import complex_numbers, rounding
from opconform.harness.oracle.complex_numbers import Pair
from opconform.harness.oracle.primitives import PRIMITIVES, Primitive
from opconform.harness.oracle.system import Real, System
from opconform.harness.oracle.words import named_dtype

Value = Any
"""A system's real tensor, a Pair of them, or a Python constant."""

CONSTANTS = (int, float, complex, str, tuple, type(None))


class Elementwise:
    def __init__(self, system: System) -> None:
        self.system = system

    def tensor(self, x: Value) -> Value:
        if not isinstance(x, CONSTANTS):
            return x
        if isinstance(x, complex):
            return Pair(self.system.lift(x.real), self.system.lift(x.imag))
        if isinstance(x, int | float):
            return self.system.lift(x)
        if isinstance(x, tuple):
            return self.system.lift(np.array(x))
        raise FormulaError(f"{x!r} is used as a number")

    def pair(self, x: Value) -> Pair:
        x = self.tensor(x)
        return x if isinstance(x, Pair) else Pair(x, self.system.lift(np.zeros(x.shape)))

    def reals(self, name: str, *operands: Value) -> list[Real]:
        tensors = [self.tensor(x) for x in operands]
        if any(isinstance(x, Pair) for x in tensors):
            raise FormulaError(f"{name} is not defined for complex numbers")
        return tensors

    def by_part(self, function: Callable[..., Real], *operands: Value) -> Value:
        """Apply a function of reals; to each part on its own if any operand is complex."""
        tensors = [self.tensor(x) for x in operands]
        if not any(isinstance(x, Pair) for x in tensors):
            return function(*tensors)
        pairs = [self.pair(x) for x in tensors]
        return Pair(function(*(x.real for x in pairs)), function(*(x.imag for x in pairs)))

    def call(self, name: str, *operands: Value) -> Value:
        """Apply the primitive of that name."""
        tensors = [self.tensor(x) for x in operands]
        if any(isinstance(x, Pair) for x in tensors):
            return complex_numbers.apply(self, name, tensors)
        return self.system.apply(PRIMITIVES[name], *tensors)

    def add(self, x: Value, y: Value) -> Value:
        return self.call("add", x, y)

    def negative(self, x: Value) -> Value:
        return self.call("negative", x)

    def subtract(self, x: Value, y: Value) -> Value:
        return self.add(x, self.negative(y))

    def multiply(self, x: Value, y: Value) -> Value:
        # An interval times itself cannot be negative, though two equal intervals' product can.
        return self.call("square", x) if x is y else self.call("multiply", x, y)

    def divide(self, x: Value, y: Value) -> Value:
        return self.call("divide", x, y)

    def pow(self, x: Value, y: Value) -> Value:
        return self.call("square", x) if isinstance(y, int) and y == 2 else self.call("pow", x, y)

    def less(self, x: Value, y: Value) -> Value:
        return self.system.less(*self.reals("<", x, y))

    def less_equal(self, x: Value, y: Value) -> Value:
        # Not "less or equal": each may be unsure where their union is sure.
        not_greater, nans = self.logical_not(self.less(y, x)), (self.isnan(x), self.isnan(y))
        # The operands may be far smaller than their broadcast, as the positions of a mask are.
        if all(self.system.is_true(self.logical_not(nan)) for nan in nans):
            return not_greater
        return self.logical_and(self.logical_not(self.logical_or(*nans)), not_greater)

    def equal(self, x: Value, y: Value) -> Value:
        return self._joined(self.by_part(self.system.equal, x, y), np.minimum)

    def not_equal(self, x: Value, y: Value) -> Value:
        return self.logical_not(self.equal(x, y))

    def isnan(self, x: Value) -> Value:
        return self._joined(self.by_part(self.system.isnan, x), np.maximum)

    def isinf(self, x: Value) -> Value:
        return self._joined(self.by_part(lambda a: self.equal(self.call("abs", a), np.inf), x), np.maximum)

    def isfinite(self, x: Value) -> Value:
        return self._joined(self.by_part(lambda a: self.less(self.call("abs", a), np.inf), x), np.minimum)

    def _joined(self, truth: Value, join: np.ufunc) -> Value:
        return self.system.select(join, truth.real, truth.imag) if isinstance(truth, Pair) else truth

    def logical_not(self, x: Value) -> Value:
        return self.equal(x, 0)

    def logical_and(self, x: Value, y: Value) -> Value:
        return self.logical_not(self.maximum(self.logical_not(x), self.logical_not(y)))

    def logical_or(self, x: Value, y: Value) -> Value:
        return self.logical_not(self.minimum(self.logical_not(x), self.logical_not(y)))

    def maximum(self, x: Value, y: Value) -> Value:
        return self.system.select(np.maximum, *self.reals("maximum", x, y))

    def minimum(self, x: Value, y: Value) -> Value:
        return self.system.select(np.minimum, *self.reals("minimum", x, y))

    def where(self, condition: Value, x: Value, y: Value) -> Value:
        (mask,) = self.reals("a condition", condition)
        return self.by_part(lambda a, b: self.system.where(mask, a, b), x, y)

    def either(self, x: Value, y: Value) -> Value:
        return self.by_part(self.system.either, x, y)

    def complex(self, x: Value, y: Value) -> Value:
        real, imaginary = self.reals("complex", x, y)
        shape = np.broadcast_shapes(real.shape, imaginary.shape)
        return Pair(
            *(self.system.move(lambda a: np.broadcast_to(a, shape), part) for part in (real, imaginary))
        )

    def real(self, x: Value) -> Value:
        return self.pair(x).real

    def imag(self, x: Value) -> Value:
        return self.pair(x).imag

    def conj(self, x: Value) -> Value:
        return Pair(x.real, self.negative(x.imag)) if isinstance(x, Pair) else x

    def angle(self, x: Value) -> Value:
        return self.call("atan2", self.imag(x), self.real(x))

    def round_to(self, x: Value, dtype: str) -> Value:
        real = named_dtype(dtype).real
        return self._on_floats(lambda a: rounding.round_to(a, real), x)

    def nextafter(self, x: Value, y: Value, dtype: str) -> Value:
        spacing = named_dtype(dtype)

        def step(start: rounding.Array, goal: rounding.Array) -> rounding.Array:
            start, goal = np.broadcast_arrays(start, goal)
            keys = rounding.keys_of_bits(rounding.encode(start.reshape(-1), spacing), spacing)
            bits = rounding.bits_of_keys(keys + np.where(goal > start, 1, -1).reshape(-1), spacing)
            moved = rounding.decode(bits, spacing).reshape(start.shape)
            return np.where(np.isnan(start) | np.isnan(goal), np.nan, np.where(start == goal, goal, moved))

        return self._on_floats(step, x, y)

    def _on_floats(self, function: Callable[..., rounding.Array], *operands: Value) -> Value:
        """Apply an exact, monotonic function that is defined on the bits of floats."""
        return self.by_part(lambda *parts: self.system.apply(Primitive(function, None), *parts), *operands)
