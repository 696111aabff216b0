"""Lay the factors of any sum of products out as batches of matrices, and the result back."""

import math

import numpy as np

from opconform.harness.oracle.rounding import Array


class Matrices:
    """The factors become [batch, m, k] and [batch, n, k], and the result [batch, m, n]."""

    def __init__(self, x: tuple[int, ...], y: tuple[int, ...], summed: tuple[int, ...]) -> None:
        self._shape = shape = np.broadcast_shapes(x, y)
        x, y = ((1,) * (len(shape) - len(own)) + own for own in (x, y))
        self._kept = kept = [axis for axis in range(len(shape)) if axis not in summed]
        self._summed = list(summed)
        self._batch = [axis for axis in kept if x[axis] == y[axis]]
        self._rows = [axis for axis in kept if x[axis] > y[axis]]
        self._columns = [axis for axis in kept if x[axis] < y[axis]]
        self._order = [kept.index(axis) for axis in self._batch + self._rows + self._columns]

    def left(self, *factors: Array) -> Array:
        """Several factors lie end to end along k."""
        return self._factor(factors, self._rows, self._columns)

    def right(self, *factors: Array) -> Array:
        return self._factor(factors, self._columns, self._rows)

    def bias(self, x: Array) -> Array:
        whole = np.broadcast_to(x, (1, *(self._shape[axis] for axis in self._kept)))[0, ...]
        return whole.transpose(self._order).reshape(self._sizes(self._batch, self._rows, self._columns))

    def result(self, x: Array) -> Array:
        return x.reshape([self._shape[self._kept[i]] for i in self._order]).transpose(
            *np.argsort(self._order)
        )

    def _factor(self, factors: tuple[Array, ...], own: list[int], other: list[int]) -> Array:
        shape = [1 if axis in other else size for axis, size in enumerate(self._shape)]
        order, sizes = self._batch + own + other + self._summed, self._sizes(self._batch, own, self._summed)
        matrices = [np.broadcast_to(x, shape).transpose(order).reshape(sizes) for x in factors]
        return np.concatenate(matrices, -1) if len(matrices) > 1 else matrices[0]

    def _sizes(self, *groups: list[int]) -> list[int]:
        return [math.prod(self._shape[axis] for axis in group) for group in groups]
