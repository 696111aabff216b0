"""What a number system must do for the one evaluator to run a formula over it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np

from opconform.harness.oracle.primitives import Primitive
from opconform.harness.oracle.rounding import Array

Real = Any
"""A tensor of real numbers in one system's form. It has a `shape`. A truth value is 0 or 1."""

Axis = int | tuple[int, ...] | None

_SMALL, _SHORT = 1000, 7
"""A tensor of more elements than the first, with a last axis of at most the second, is folded transposed."""


@dataclass(frozen=True)
class Fold:
    """A reduction, which keeps its axes at size 1, or a scan."""

    axis: Axis
    cumulative: bool = False

    def __call__(self, ufunc: np.ufunc, x: Array, **initial: Any) -> Array:
        if self.cumulative:
            assert isinstance(self.axis, int)
            return np.asarray(ufunc.accumulate(x, self.axis))
        if x.size > _SMALL and x.shape[-1] <= _SHORT and x.dtype != object and self.axis is not None:
            axes = np.atleast_1d(self.axis).tolist()
            if max(axis % x.ndim for axis in axes) == x.ndim - 1:
                # NumPy is slow along a short last axis, and quick across it.
                first = tuple(range(len(axes)))
                moved = np.ascontiguousarray(np.moveaxis(x, axes, first))
                return np.expand_dims(np.asarray(ufunc.reduce(moved, first, **initial), x.dtype), tuple(axes))
        return np.asarray(ufunc.reduce(x, self.axis, keepdims=True, **initial), x.dtype)

    def count(self, mask: Array) -> Array:
        """How many elements are true, as float64."""
        return self(np.add, np.asarray(mask, np.float64))


class System(Protocol):
    contracts: bool
    """Whether long sums of products go to `contract`, and not to `apply` and `total`."""

    def lift(self, numbers: Array | float) -> Real:
        """Exact numbers as a tensor."""

    def pi(self) -> Real: ...

    def certain(self, x: Real) -> Array:
        """The numbers themselves, for use as indices or counts."""

    def is_true(self, x: Real) -> bool:
        """Whether a truth value is surely 1 throughout."""

    def apply(self, primitive: Primitive, *operands: Real) -> Real: ...

    def apply_complex(self, primitive: Primitive, *parts: Real) -> tuple[Real, Real]:
        """`parts` are each operand's real part and then its imaginary part."""

    def less(self, x: Real, y: Real) -> Real: ...

    def equal(self, x: Real, y: Real) -> Real: ...

    def isnan(self, x: Real) -> Real: ...

    def where(self, condition: Real, x: Real, y: Real) -> Real: ...

    def either(self, x: Real, y: Real) -> Real:
        """Both are right answers; `x` is the one to show."""

    def move(self, rearrange: Callable[..., Any], *operands: Real) -> Real:
        """Apply a function of arrays that only moves or copies elements."""

    def select(self, pick: Callable[..., Any], *operands: Real) -> Real:
        """Apply an exact, non-decreasing function of arrays, such as a maximum, that ranks NaN highest."""

    def total(self, x: Real, fold: Fold, running: bool = False) -> Real:
        """Sum. With `running`, the kernel may keep a running mean, which is never exact."""

    def product(self, x: Real, fold: Fold) -> Real: ...

    def contract(self, x: Real, y: Real, bias: Real | None) -> Real:
        """The sums of products of [batch, m, k] and [batch, n, k], each with its bias of [batch, m, n]."""
