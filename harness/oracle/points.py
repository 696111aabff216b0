"""The number systems that give one value per element: floats, and exact numbers."""

from collections.abc import Callable
from functools import partial
from operator import attrgetter
from typing import Any

import gmpy2
import numpy as np

from opconform.harness.oracle import long_double, mpfr
from opconform.harness.oracle.primitives import Primitive
from opconform.harness.oracle.rounding import Array
from opconform.harness.oracle.system import Fold


class Floats:
    """Plain float64, which is true enough for a result of 32 bits or fewer."""

    storage: Any = np.float64
    contracts = True

    def lift(self, numbers: Array | float) -> Array:
        return np.asarray(numbers, self.storage)

    def pi(self) -> Array:
        return self.lift(np.pi)

    def certain(self, x: Array) -> Array:
        return x

    def is_true(self, x: Array) -> bool:
        return bool(x.all())

    def apply(self, primitive: Primitive, *operands: Array) -> Array:
        return self.lift(primitive.float64(*operands))

    def apply_complex(self, primitive: Primitive, *parts: Array) -> tuple[Array, Array]:
        result = primitive.float64(*map(_complex, parts[::2], parts[1::2]))
        return self.lift(result.real), self.lift(result.imag)

    def less(self, x: Array, y: Array) -> Array:
        return self.lift(x < y)

    def equal(self, x: Array, y: Array) -> Array:
        return self.lift(x == y)

    def isnan(self, x: Array) -> Array:
        return self.lift(x != x)

    def where(self, condition: Array, x: Array, y: Array) -> Array:
        return np.where(condition != 0, x, y)

    def either(self, x: Array, y: Array) -> Array:
        return np.broadcast_arrays(x, y)[0]

    def move(self, rearrange: Callable[..., Any], *operands: Array) -> Array:
        return np.asarray(rearrange(*operands), self.storage)

    def select(self, pick: Callable[..., Any], *operands: Array) -> Array:
        return self.move(pick, *operands)

    def total(self, x: Array, fold: Fold, running: bool = False) -> Array:
        return fold(np.add, x)

    def product(self, x: Array, fold: Fold) -> Array:
        return fold(np.multiply, x)

    def contract(self, x: Array, y: Array, bias: Array | None) -> Array:
        sums = np.asarray(x @ np.swapaxes(y, -1, -2))
        return sums if bias is None else np.asarray(sums + bias)


class Exact(Floats):
    """Arrays of Python integers and MPFR numbers. Use it inside `mpfr.context()`."""

    storage = object

    def __init__(self) -> None:
        self.approximations: list[tuple[Primitive, tuple[Array, ...], tuple[Array, ...]]] = []
        """Each application of an approximate primitive, with its operands and the parts of its result."""

    def lift(self, numbers: Array | float) -> Array:
        array = np.asarray(numbers)
        if array.dtype.kind == "f":
            return self.lift_as_floats(array)
        return (array.astype(np.uint8) if array.dtype.kind == "b" else array).astype(object)

    @np.errstate(invalid="ignore")
    def lift_as_floats(self, numbers: Array) -> Array:
        """Integers too, for floating-point arithmetic on them, whose zeros have a sign."""
        lifted = np.asarray(mpfr.as_float(numbers.astype(object).reshape(-1))).reshape(numbers.shape)
        if numbers.dtype.kind == "f":
            # The conversion drops a NaN's sign, which copysign reads.
            nan = np.isnan(numbers)
            for negative in (False, True) if nan.any() else ():
                lifted[nan & (np.signbit(numbers) == negative)] = gmpy2.set_sign(gmpy2.nan(), negative)
        return lifted

    def pi(self) -> Array:
        return np.asarray(gmpy2.const_pi(), object)

    def apply(self, primitive: Primitive, *operands: Array) -> Array:
        if primitive.exact is None:
            return self.lift(primitive.float64(*(x.astype(np.float64) for x in operands)))
        if primitive.float64 in (np.add, np.negative):
            with mpfr.context(mpfr.SUM_PRECISION):
                return _each(primitive.exact, *operands)
        result = _each(primitive.exact, *operands)
        if primitive.limit:
            self.approximations.append((primitive, operands, (result,)))
        return result

    def apply_complex(self, primitive: Primitive, *parts: Array) -> tuple[Array, Array]:
        assert primitive.exact
        # Complex results are judged only within float64's range, and MPC is very slow far outside it.
        with gmpy2.context(gmpy2.get_context(), emax=4096, emin=-4096):
            result = _each(primitive.exact, *map(partial(_each, gmpy2.mpc), parts[::2], parts[1::2]))
        real, imaginary = _each(attrgetter("real"), result), _each(attrgetter("imag"), result)
        self.approximations.append((primitive, parts, (real, imaginary)))
        return real, imaginary

    def select(self, pick: Callable[..., Any], *operands: Array) -> Array:
        # Python's comparisons give NaN no rank, so it takes part as a float marker instead.
        nans = [np.asarray(x != x) for x in operands]
        if not any(nan.any() for nan in nans):
            return self.move(pick, *operands)
        ranked = pick(*(np.where(nan, gmpy2.inf(), x) for nan, x in zip(nans, operands, strict=True)))
        return np.asarray(
            np.where(np.isnan(pick(*(np.where(nan, np.nan, 0) for nan in nans))), gmpy2.nan(), ranked)
        )

    def total(self, x: Array, fold: Fold, running: bool = False) -> Array:
        with mpfr.context(mpfr.SUM_PRECISION):
            return super().total(x, fold)

    def contract(self, x: Array, y: Array, bias: Array | None) -> Array:
        with mpfr.context(mpfr.SUM_PRECISION):
            return super().contract(x, y, bias)

    def product(self, x: Array, fold: Fold) -> Array:
        return fold(_WRAPPING_PRODUCT, x)


class Rounded(Floats):
    """float64 whose inexact functions come from MPFR, for when a float64 library cannot be trusted."""

    def __init__(self, done: Exact | None = None, precision: int = 64) -> None:
        """What `done` has worked out is not worked out again. `precision` is MPFR's for the rest."""
        self._precision = precision
        self._approximations = done.approximations if done else []

    def apply(self, primitive: Primitive, *operands: Array) -> Array:
        if not primitive.limit or primitive.float64 is np.divide:
            return super().apply(primitive, *operands)
        if known := self._known(primitive, operands):
            return known[0]
        if primitive not in long_double.SCREENED:
            return self._in_mpfr(primitive, *operands)
        result, sure = long_double.rounded(primitive, *operands)
        result[~sure] = self._in_mpfr(primitive, *(np.broadcast_to(x, sure.shape)[~sure] for x in operands))
        return result

    def _in_mpfr(self, primitive: Primitive, *operands: Array) -> Array:
        with mpfr.context(self._precision):
            return self.lift(Exact().apply(primitive, *map(Exact().lift, operands)))

    def apply_complex(self, primitive: Primitive, *parts: Array) -> tuple[Array, Array]:
        if known := self._known(primitive, parts):
            return known[0], known[1]
        with mpfr.context(self._precision):
            real, imaginary = Exact().apply_complex(primitive, *map(Exact().lift, parts))
        return self.lift(real), self.lift(imaginary)

    def _known(self, primitive: Primitive, operands: tuple[Array, ...]) -> list[Array] | None:
        for earlier, exact, results in self._approximations:
            if earlier is primitive and all(map(_is_exactly, exact, operands)):
                return [self.lift(result) for result in results]
        return None


@np.errstate(all="ignore")
def _each(function: Callable[..., Any], *operands: Array) -> Array:
    return np.asarray(np.frompyfunc(function, len(operands), 1)(*operands), object)


def _is_exactly(exact: Array, x: Array) -> bool:
    if exact.shape != x.shape:
        return False
    near, number = exact.astype(np.float64), ~np.isnan(x)
    same = np.array_equal(near, x, equal_nan=True) and (np.signbit(near) == np.signbit(x))[number].all()
    return bool(same and (exact[number] == x[number]).all())


def _complex(real: Array, imaginary: Array) -> Array:
    """Join two parts with no arithmetic, which would lose zero signs and infinities."""
    z = np.empty(np.broadcast_shapes(real.shape, imaginary.shape), np.complex128)
    z.real, z.imag = real, imaginary
    return z


def _wrapping_product(x: Any, y: Any) -> Any:
    """Only the low bits of a huge integer survive wrapping, and keeping the rest takes quadratic time."""
    product = x * y
    return product % 2**128 if isinstance(product, int) and abs(product) >= 2**128 else product


_WRAPPING_PRODUCT = np.frompyfunc(_wrapping_product, 2, 1, identity=1)
