"""The vocabulary that works along axes: reductions, scans, contractions, windows and indexing."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from opconform.harness import limits
from opconform.harness.errors import FormulaError
from opconform.harness.oracle import complex_numbers
from opconform.harness.oracle.complex_numbers import Pair
from opconform.harness.oracle.contraction import LONG
from opconform.harness.oracle.elementwise import Elementwise, Value
from opconform.harness.oracle.matrices import Matrices
from opconform.harness.oracle.rounding import Array
from opconform.harness.oracle.system import Axis, Fold

Sizes = int | tuple[int, ...]

_MANY = 4096
"""Fewer products than this are quicker to build than to contract."""


class Vocabulary(Elementwise):
    """A reduction keeps its axes, at size 1, unless told `keepdims=false`, so that it broadcasts back."""

    def move(self, rearrange: Callable[..., Any], *operands: Value) -> Value:
        return self.by_part(lambda *parts: self.system.move(rearrange, *parts), *operands)

    def integers(self, x: Value) -> Array:
        (tensor,) = self.reals("an index", x)
        return self.system.certain(tensor).astype(np.int64)

    def _reduced(self, x: Value, axis: Axis, keepdims: bool) -> Value:
        return x if keepdims else self.squeeze(x, axis)

    def _extreme(self, ufunc: np.ufunc, x: Value, fold: Fold, **initial: float) -> Value:
        return self.system.select(lambda a: fold(ufunc, a, **initial), *self.reals("ordering", x))

    def total(self, x: Value, fold: Fold, running: bool = False) -> Value:
        return self.by_part(lambda a: self.system.total(a, fold, running), x)

    def len(self, x: Value) -> int:
        return len(x) if isinstance(x, tuple) else int(x.shape[0])

    def count(self, x: Value, axis: Axis = None) -> int:
        shape = self.tensor(x).shape
        return math.prod(shape if axis is None else [shape[i] for i in np.atleast_1d(axis)])

    def sum(self, x: Value, axis: Axis = None, keepdims: bool = True) -> Value:
        return self._reduced(self.total(x, Fold(axis)), axis, keepdims)

    def mean(self, x: Value, axis: Axis = None, keepdims: bool = True, running: bool = False) -> Value:
        total = self.total(x, Fold(axis), running)
        mean = self.by_part(lambda a: self.divide(a, self.count(x, axis)), total)
        if isinstance(mean, Pair):
            mean = complex_numbers.finite_only(self, mean, total)
        return self._reduced(mean, axis, keepdims)

    def running_mean(self, x: Value, axis: Axis = None, keepdims: bool = True) -> Value:
        return self.mean(x, axis, keepdims, running=True)

    def prod(self, x: Value, axis: Axis = None, keepdims: bool = True) -> Value:
        return self._reduced(self.system.product(self.reals("prod", x)[0], Fold(axis)), axis, keepdims)

    def max(self, x: Value, axis: Axis = None, keepdims: bool = True) -> Value:
        return self._reduced(self._extreme(np.maximum, x, Fold(axis), initial=-np.inf), axis, keepdims)

    def min(self, x: Value, axis: Axis = None, keepdims: bool = True) -> Value:
        return self._reduced(self._extreme(np.minimum, x, Fold(axis), initial=np.inf), axis, keepdims)

    def any(self, x: Value, axis: Axis = None, keepdims: bool = True) -> Value:
        return self._reduced(
            self._extreme(np.maximum, self.not_equal(x, 0), Fold(axis), initial=0), axis, keepdims
        )

    def all(self, x: Value, axis: Axis = None, keepdims: bool = True) -> Value:
        return self.logical_not(self.any(self.logical_not(x), axis, keepdims))

    def argmax(self, x: Value, axis: int | None = None, keepdims: bool = True) -> Value:
        """The first position of the maximum, or of a NaN."""
        found = self.logical_or(self.equal(x, self.max(x, axis)), self.isnan(x))
        return self.min(self.where(found, self.positions(x, axis), self.count(x, axis)), axis, keepdims)

    def argmin(self, x: Value, axis: int | None = None, keepdims: bool = True) -> Value:
        return self.argmax(self.negative(x), axis, keepdims)

    def cumsum(self, x: Value, axis: int = -1) -> Value:
        return self.total(x, Fold(axis, True))

    def cumprod(self, x: Value, axis: int = -1) -> Value:
        return self.system.product(self.reals("cumprod", x)[0], Fold(axis, True))

    def cummax(self, x: Value, axis: int = -1) -> Value:
        return self._extreme(np.maximum, x, Fold(axis, True))

    def cummin(self, x: Value, axis: int = -1) -> Value:
        return self._extreme(np.minimum, x, Fold(axis, True))

    def sort(self, x: Value, axis: int = -1) -> Value:
        return self.system.select(lambda a: np.sort(a, axis), *self.reals("sort", x))

    def argsort(self, x: Value, axis: int = -1) -> Value:
        """Stable, with NaN last."""
        numbers = self.system.certain(*self.reals("argsort", x))
        nan = numbers != numbers
        order = np.argsort(np.where(nan, 0, numbers), axis, kind="stable")
        nan_last = np.argsort(np.take_along_axis(nan, order, axis), axis, kind="stable")
        return self.system.lift(np.take_along_axis(order, nan_last, axis))

    def unique(self, x: Value) -> Value:
        """Sorted. No NaN equals another."""
        ordered = self.sort(self.reshape(x, (-1,)))
        differs = self.not_equal(self.move(lambda a: a[1:], ordered), self.move(lambda a: a[:-1], ordered))
        return self.compress(ordered, self.concat(((1,) * min(self.count(x), 1), differs)))

    def compress(self, x: Value, mask: Value) -> Value:
        chosen = self.integers(self.not_equal(mask, 0)).astype(bool)
        return self.move(lambda a: a[chosen], x)

    def nonzero(self, x: Value) -> Value:
        """One row of coordinates for each nonzero element."""
        return self.system.lift(np.argwhere(self.integers(self.not_equal(x, 0))))

    def arange(self, n: Value) -> Value:
        return self.system.lift(np.arange(_within_limit(int(self.integers(n)))))

    def positions(self, x: Value, axis: int | None = None) -> Value:
        """Each element's index along `axis`, or in the flattened tensor; it broadcasts against `x`."""
        shape = list(x.shape)
        if axis is not None:
            shape = [size if i == axis % len(shape) else 1 for i, size in enumerate(shape)]
        return self.reshape(self.arange(math.prod(shape)), tuple(shape))

    def reshape(self, x: Value, shape: Sizes) -> Value:
        return self.move(lambda a: a.reshape(shape), x)

    def broadcast_to(self, x: Value, shape: tuple[int, ...]) -> Value:
        _within_limit(math.prod(shape))
        return self.move(lambda a: np.broadcast_to(a, shape), x)

    def squeeze(self, x: Value, axis: Axis = None) -> Value:
        return self.move(lambda a: np.squeeze(a, axis), x)

    def expand_dims(self, x: Value, axis: Sizes) -> Value:
        return self.move(lambda a: np.expand_dims(a, axis), x)

    def moveaxis(self, x: Value, source: Sizes, destination: Sizes) -> Value:
        return self.move(lambda a: np.moveaxis(a, source, destination), x)

    def flip(self, x: Value, axis: Axis = None) -> Value:
        return self.move(lambda a: np.flip(a, axis), x)

    def concat(self, xs: tuple[Value, ...], axis: int = 0) -> Value:
        return self.move(lambda *arrays: np.concatenate(arrays, axis), *xs)

    def take(self, x: Value, indices: Value, axis: int | None = None) -> Value:
        where = self.integers(indices)
        return self.move(lambda a: np.take(a, where, axis), x)

    def take_along_axis(self, x: Value, indices: Value, axis: int = -1) -> Value:
        where = self.integers(indices)
        return self.move(lambda a: np.take_along_axis(a, where, axis), x)

    def pad(self, x: Value, widths: tuple[Sizes, ...], value: Value = 0, mode: Any = "constant") -> Value:
        """Pad the last `len(widths)` axes. A width is one number for both sides, or a pair."""
        if mode not in ("constant", "edge", "reflect", "wrap"):
            raise FormulaError(f'the mode of pad is "constant", "edge", "reflect" or "wrap", not {mode!r}')
        sides = [(0, 0)] * (len(x.shape) - len(widths)) + [
            (w, w) if isinstance(w, int) else w for w in widths
        ]
        _within_limit(math.prod(size + sum(side) for size, side in zip(x.shape, sides, strict=True)))
        padded = self.move(lambda a: np.pad(a, np.array(sides), mode), x)
        if mode != "constant":
            return padded
        inside = np.pad(np.ones(x.shape, bool), np.array(sides))
        return self.move(lambda a, fill: np.where(inside, a, fill), padded, value)

    def windows(self, x: Value, size: Sizes, stride: Sizes = 1, dilation: Sizes = 1) -> Value:
        """Slide a window over the last `len(size)` axes. Its own axes are appended."""
        sizes, strides, dilations = np.broadcast_arrays(np.atleast_1d(size), stride, dilation)
        spans, axes = tuple((sizes - 1) * dilations + 1), tuple(range(-len(sizes), 0))
        steps: Any = (..., *(slice(None, None, step) for step in (*strides, *dilations)))
        return self.move(lambda a: np.lib.stride_tricks.sliding_window_view(a, spans, axes)[steps], x)

    def matmul(self, x: Value, y: Value, bias: Value = None) -> Value:
        if len(y.shape) == 1:
            return self.dot(x, y, -1, bias)
        return self.dot(
            self.expand_dims(x, -1), y if len(x.shape) == 1 else self.expand_dims(y, -3), -2, bias
        )

    def conv(
        self,
        x: Value,
        weight: Value,
        stride: Sizes = 1,
        padding: Sizes = 0,
        dilation: Sizes = 1,
        groups: int = 1,
        bias: Value = None,
    ) -> Value:
        """Cross-correlate [batch, channels, *space] with [filters, channels / groups, *kernel]."""
        filters, channels, *kernel = weight.shape
        rank, batch = len(kernel), x.shape[0]
        widths = (padding,) * rank if isinstance(padding, int) else padding
        padded = self.pad(x, widths)
        patches = self.windows(padded, tuple(kernel), stride, dilation)
        space = patches.shape[2 : 2 + rank]
        patches = self.reshape(patches, (batch, groups, 1, channels, *space, *kernel))
        taps = self.reshape(weight, (groups, filters // groups, channels, *[1] * rank, *kernel))
        bias = None if bias is None else self.reshape(bias, (groups, -1, *[1] * rank))
        axes = (3, *range(-rank, 0))
        result = self.dot(patches, taps, axes, bias)
        if padded.shape != x.shape and not self.system.is_true(self.isfinite(weight)):
            # A kernel may skip the padding, where a zero times such a weight would make NaN.
            inside = self.pad(self.broadcast_to(1, x.shape), widths)
            inside = self.reshape(self.windows(inside, tuple(kernel), stride, dilation), patches.shape)
            result = self.either(result, self.dot(patches, self.where(inside, taps, 0), axes, bias))
        return self.reshape(result, (batch, filters, *space))

    def dot(self, x: Value, y: Value, axis: Axis = -1, bias: Value = None) -> Value:
        """The sum of products, which drops its axes. A kernel may add `bias` at any point of that sum."""
        if not isinstance(x, Pair) and not isinstance(y, Pair):
            return self._sum_of([(x, y)], axis, bias)
        a, b = self.pair(x), self.pair(y)
        # Nor need it add the real products pair by pair.
        real = [(a.real, b.real), (self.negative(a.imag), b.imag)]
        imaginary = [(a.real, b.imag), (a.imag, b.real)]
        starts = (None, None) if bias is None else (self.real(bias), self.imag(bias))
        result = Pair(self._sum_of(real, axis, starts[0]), self._sum_of(imaginary, axis, starts[1]))
        return complex_numbers.finite_only(self, result, result)

    def _sum_of(self, factors: list[tuple[Value, Value]], axis: Axis, bias: Value) -> Value:
        shape = np.broadcast_shapes(*(x.shape for x in factors[0]))
        axes = range(len(shape)) if axis is None else [int(i) % len(shape) for i in np.atleast_1d(axis)]
        kept = tuple(size for i, size in enumerate(shape) if i not in axes)
        count = math.prod(shape[i] for i in axes)
        squares = any(x is y for x, y in factors)
        if self.system.contracts and count >= LONG and math.prod(shape) >= _MANY and not squares:
            _within_limit(math.prod(kept))
            x, y = factors[0]
            return self._contracted(factors, Matrices(x.shape, y.shape, tuple(axes)), bias)
        _within_limit(math.prod(shape))
        terms = [self.multiply(x, y) for x, y in factors]
        if len(terms) == 1 and bias is None:
            return self.sum(terms[0], axis, keepdims=False)
        stacks = [
            self.reshape(self.moveaxis(x, tuple(axes), tuple(range(len(axes)))), (count, *kept))
            for x in terms
        ]
        stacks += [] if bias is None else [self.broadcast_to(bias, (1, *kept))]
        return self.sum(self.concat(tuple(stacks)), 0, keepdims=False)

    def _contracted(self, factors: list[tuple[Value, Value]], matrices: Matrices, bias: Value) -> Value:
        lefts, rights = zip(*factors, strict=True)
        x, y = self.move(matrices.left, *lefts), self.move(matrices.right, *rights)
        start = None if bias is None else self.move(matrices.bias, *self.reals("a real dot's bias", bias))
        return self.move(matrices.result, self.system.contract(x, y, start))


def _within_limit(size: int) -> int:
    if size > limits.TENSOR_SIZE:
        raise FormulaError(
            f"the formula makes a tensor of {size:,} values; the limit is {limits.TENSOR_SIZE:,}"
        )
    return size
