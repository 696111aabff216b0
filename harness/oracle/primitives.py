"""The elementwise primitives: each in float64 and in MPFR, with the error that a kernel may make in it.

A limit is the loosest of the single-precision limits of OpenCL, CUDA and Metal. A function that none
of them bounds gets 16 ULP, their loosest for any function. docs/verdicts.md lists them.
"""

import math
import operator
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import gmpy2
import numpy as np

from opconform.harness.oracle import mpfr
from opconform.harness.oracle.rounding import Array, every, lowest_bit

Ends = tuple[Array, Array]


@dataclass(frozen=True, eq=False)
class Primitive:
    """Unless `breaks` or `waves` says otherwise, it is monotonic in each operand."""

    float64: Callable[..., Any]
    exact: Callable[..., Any] | None
    """None if the function is defined on float64 alone."""
    limit: float | None = None
    """In ULP of the working precision. 0 is correctly rounded; None never needs rounding."""
    scale: Callable[..., Array] | None = None
    """The size of the terms that cancel near a root: the error is measured against at least this."""
    is_exact: Callable[..., Array] | None = None
    """Given the result and the operands: where no sound kernel makes any error."""
    domain: tuple[float, float] | None = None
    even: bool = False
    """Depends on its operands' magnitudes alone."""
    waves: bool = False
    """Stays within [-1, 1], and its slope within pi."""
    breaks: Callable[..., Array] | None = None
    """Given each operand's ends: where the function may not be monotonic between them."""
    indeterminate: Callable[..., Array] | None = None
    """Given each operand's ends: where they admit inf - inf, 0 * inf or the like."""
    indeterminate_at_zero: bool = False
    """`indeterminate` can hold with no infinite operand, as in 0 / 0."""
    may_leave_float64: bool = False
    """Can overflow or underflow float64 on finite operands."""
    integer_valued: bool = False
    fixes_zero_sign: bool = False
    """IEEE 754 or C99 fixes the sign of a zero result."""


def _special(name: str) -> Callable[..., Any]:
    """A SciPy function, imported on first use because most ops need none."""

    def call(x: Any) -> Any:
        import scipy.special

        return getattr(scipy.special, name)(x)

    return call


def _holds_zero(x: Ends) -> Array:
    return (x[0] <= 0) & (x[1] >= 0)


def _holds_infinity(x: Ends) -> Array:
    return np.asarray((x[0] == -np.inf) | (x[1] == np.inf))


def _anywhere(*operands: Ends) -> Array:
    return np.asarray(True)


def _sum_is_exact(total: Array, x: Array, y: Array) -> Array:
    return np.asarray((total - x == y) & (total - y == x))


def _product_is_exact(product: Array, x: Array, y: Array) -> Array:
    """A product is exact if its bits, down to the last nonzero one, fit float64."""
    short = np.asarray((x.view(np.int64) | y.view(np.int64)) & (2**27 - 1) == 0)
    if every(short):
        return short
    last = lowest_bit(np.asarray(np.abs(x))) * 2.0**53 * lowest_bit(np.asarray(np.abs(y)))
    scales = (x.view(np.int64) & (2**52 - 1) == 0) | (y.view(np.int64) & (2**52 - 1) == 0)
    return np.asarray(short | scales | ((np.abs(product) < last) & (last < np.inf)))


def _remainder_is_exact(result: Array, x: Array, y: Array) -> Array:
    """It is the exact fmod, plus the divisor if their signs differ."""
    rest = np.fmod(x, y)
    return np.asarray((result == rest) | _sum_is_exact(result, rest, y))


def _on_integers(function: Callable[..., Any]) -> Primitive:
    return Primitive(
        lambda x, y: function(x.astype(np.int64), y.astype(np.int64)).astype(x.dtype),
        lambda x, y: function(int(x), int(y)),
    )


def _floor_divide(x: Array, y: Array) -> Array:
    quotient = x / y
    return np.where(np.isfinite(quotient) & np.isfinite(y), np.floor_divide(x, y), quotient)


def _sinpi(x: Array) -> Array:
    turn = x - 2 * np.rint(x / 2)
    folded = np.copysign(np.minimum(np.abs(turn), 1 - np.abs(turn)), turn)
    return np.where(folded == 0, np.copysign(0, x), np.sin(np.pi * folded))


def _bessel_i(order: int, x: Array) -> Array:
    # SciPy's own i0 and i1 overflow early, and are NaN at infinity.
    half = np.exp(np.abs(x) / 2)
    return np.asarray(np.where(np.isinf(half), x**order * np.inf, _special(f"i{order}e")(x) * half * half))


def _lgamma(x: Array) -> Array:
    # SciPy says -inf at -inf and overflows on subnormals; C99 says +inf, and -log|x|.
    near_zero = np.where(np.abs(x) < 1e-300, -np.log(np.abs(x)), _special("gammaln")(x))
    return np.where(np.isinf(x), np.inf, near_zero)


def _bessel(name: str, domain: tuple[float, float] | None = None) -> Primitive:
    def envelope(x: Array) -> Array:
        # The phase is x itself, so the rounding of x - pi/4 alone costs |x| ULP of the amplitude.
        return np.where(np.abs(x) < 0.5, 0, np.sqrt(np.abs(x)))

    def float64(x: Array) -> Array:
        return np.asarray(np.where(np.isinf(x) & (x >= (domain or (-np.inf,))[0]), 0, _special(name)(x)))

    return Primitive(float64, getattr(gmpy2, name), 16, scale=envelope, domain=domain, breaks=_anywhere)


_c99 = partial(Primitive, fixes_zero_sign=True)
_POSITIVE = (0.0, math.inf)
_UNIT = (-1.0, 1.0)

PRIMITIVES: dict[str, Primitive] = {
    "add": _c99(
        np.add,
        operator.add,
        0,
        is_exact=_sum_is_exact,
        may_leave_float64=True,
        indeterminate=lambda x, y: (
            (x[1] == np.inf) & (y[0] == -np.inf) | (x[0] == -np.inf) & (y[1] == np.inf)
        ),
    ),
    "multiply": _c99(
        np.multiply,
        operator.mul,
        0,
        is_exact=_product_is_exact,
        may_leave_float64=True,
        indeterminate=lambda x, y: _holds_zero(x) & _holds_infinity(y) | _holds_infinity(x) & _holds_zero(y),
    ),
    "square": _c99(
        np.square,
        lambda x: x * x,
        0,
        is_exact=lambda result, x: _product_is_exact(result, x, x),
        even=True,
        may_leave_float64=True,
    ),
    "divide": _c99(
        np.divide,
        mpfr.divide,
        2.5,
        is_exact=lambda result, x, y: y.view(np.int64) & (2**52 - 1) == 0,
        may_leave_float64=True,
        breaks=lambda x, y: (y[0] < 0) & (y[1] >= 0) & ~np.signbit(y[1]),
        indeterminate=lambda x, y: _holds_zero(x) & _holds_zero(y) | _holds_infinity(x) & _holds_infinity(y),
        indeterminate_at_zero=True,
    ),
    "floor_divide": Primitive(
        _floor_divide, mpfr.floor_divide, 2.5, integer_valued=True, breaks=lambda x, y: _holds_zero(y)
    ),
    "remainder": Primitive(np.remainder, mpfr.remainder, 0, is_exact=_remainder_is_exact, breaks=_anywhere),
    "fmod": _c99(np.fmod, mpfr.fmod, breaks=_anywhere),
    "ldexp": _c99(
        lambda x, y: np.where(np.isnan(y), y, np.ldexp(x, y.clip(-9999, 9999).astype(np.int32))),
        mpfr.ldexp,
        0,
        is_exact=lambda result, x, y: np.asarray((x == 0) | (np.abs(result) >= 2.0**-1022)),
        may_leave_float64=True,
    ),
    "negative": _c99(np.negative, operator.neg),
    "abs": _c99(np.abs, abs, even=True),
    "copysign": _c99(
        np.copysign,
        lambda x, y: gmpy2.copy_sign(gmpy2.mpfr(x), gmpy2.mpfr(y)),
        breaks=lambda x, y: _holds_zero(x),
    ),
    "sign": Primitive(np.sign, mpfr.sign),
    "signbit": Primitive(
        lambda x: np.signbit(x).astype(x.dtype), lambda x: int(gmpy2.is_signed(gmpy2.mpfr(x)))
    ),
    "logb": Primitive(
        lambda x: np.where(np.isfinite(x) & (x != 0), np.frexp(x)[1] - 1, np.log2(np.abs(x))),
        mpfr.logb,
        even=True,
    ),
    "floor": _c99(np.floor, mpfr.keep_integers(gmpy2.rint_floor), integer_valued=True),
    "ceil": _c99(np.ceil, mpfr.keep_integers(gmpy2.rint_ceil), integer_valued=True),
    "trunc": _c99(np.trunc, mpfr.keep_integers(gmpy2.rint_trunc), integer_valued=True),
    "round": _c99(np.rint, mpfr.keep_integers(gmpy2.rint), integer_valued=True),
    "bitwise_and": _on_integers(operator.and_),
    "bitwise_or": _on_integers(operator.or_),
    "bitwise_xor": _on_integers(operator.xor),
    "gcd": Primitive(_on_integers(np.gcd).float64, _on_integers(math.gcd).exact, breaks=_anywhere),
    "left_shift": Primitive(_on_integers(operator.lshift).float64, mpfr.left_shift),
    "right_shift": Primitive(_on_integers(operator.rshift).float64, mpfr.right_shift),
    "sqrt": _c99(np.sqrt, gmpy2.sqrt, 3, domain=_POSITIVE),
    "rsqrt": Primitive(lambda x: 1 / np.sqrt(x), mpfr.rsqrt, 2.5, domain=_POSITIVE),
    "cbrt": _c99(np.cbrt, gmpy2.cbrt, 2),
    "hypot": _c99(np.hypot, gmpy2.hypot, 4, even=True, may_leave_float64=True),
    "pow": _c99(
        np.power,
        mpfr.power,
        16,
        may_leave_float64=True,
        breaks=lambda x, y: (x[0] < 0) & ((x[1] > 0) | (y[0] != y[1])),
    ),
    "exp": _c99(np.exp, gmpy2.exp, 4, is_exact=lambda result, x: x == 0, may_leave_float64=True),
    "exp2": _c99(np.exp2, gmpy2.exp2, 4, is_exact=lambda result, x: x == 0, may_leave_float64=True),
    "expm1": _c99(np.expm1, gmpy2.expm1, 3, may_leave_float64=True),
    "log": _c99(np.log, gmpy2.log, 4, domain=_POSITIVE),
    "log2": _c99(np.log2, gmpy2.log2, 4, domain=_POSITIVE),
    "log10": _c99(np.log10, gmpy2.log10, 4, domain=_POSITIVE),
    "log1p": _c99(np.log1p, gmpy2.log1p, 2, domain=(-1.0, math.inf)),
    "sin": _c99(np.sin, gmpy2.sin, 4, waves=True),
    "sinpi": _c99(_sinpi, mpfr.sinpi, 4, waves=True),
    "cos": _c99(np.cos, gmpy2.cos, 4, waves=True),
    "tan": _c99(np.tan, gmpy2.tan, 6, breaks=lambda x: ~(x[1] - x[0] < 1) | (np.tan(x[0]) > np.tan(x[1]))),
    "asin": _c99(np.arcsin, gmpy2.asin, 4, domain=_UNIT),
    "acos": _c99(np.arccos, gmpy2.acos, 4, domain=_UNIT),
    "atan": _c99(np.arctan, gmpy2.atan, 5),
    "atan2": _c99(
        np.arctan2,
        gmpy2.atan2,
        6,
        may_leave_float64=True,
        breaks=lambda y, x: (y[0] < 0) & (y[1] >= 0) & (x[0] <= 0),
    ),
    "sinh": _c99(np.sinh, gmpy2.sinh, 4, may_leave_float64=True),
    "cosh": _c99(np.cosh, gmpy2.cosh, 4, even=True, may_leave_float64=True),
    "tanh": _c99(np.tanh, gmpy2.tanh, 5),
    "asinh": _c99(np.arcsinh, gmpy2.asinh, 4),
    "acosh": _c99(np.arccosh, gmpy2.acosh, 4.5, domain=(1.0, math.inf)),
    "atanh": _c99(np.arctanh, gmpy2.atanh, 5, domain=_UNIT),
    "erf": _c99(_special("erf"), gmpy2.erf, 16),
    "erfc": Primitive(_special("erfc"), gmpy2.erfc, 16, may_leave_float64=True),
    "erfcx": Primitive(_special("erfcx"), mpfr.erfcx, 16, may_leave_float64=True),
    "erfinv": Primitive(_special("erfinv"), mpfr.inverse(gmpy2.erf, 1, _special("erfinv")), 16, domain=_UNIT),
    "erfcinv": Primitive(
        _special("erfcinv"), mpfr.inverse(gmpy2.erfc, -1, _special("erfcinv")), 16, domain=(0.0, 2.0)
    ),
    "gamma": Primitive(
        _special("gamma"), gmpy2.gamma, 16, may_leave_float64=True, breaks=lambda x: x[0] < 1.47
    ),
    "lgamma": Primitive(
        _lgamma,
        lambda x: gmpy2.lgamma(x)[0],
        6.5,
        scale=lambda x: np.where(x < -2, _lgamma(1 - x), 0),
        may_leave_float64=True,
        breaks=lambda x: (x[0] < 1.47) & ((x[0] < 0) | (x[1] > 1.46)),
    ),
    "digamma": Primitive(
        _special("digamma"),
        gmpy2.digamma,
        16,
        scale=lambda x: 1 + np.log1p(np.maximum(-x, 0)),
        breaks=lambda x: x[0] < 0,
    ),
    "i0": Primitive(partial(_bessel_i, 0), partial(mpfr.bessel_i, 0), 16, even=True, may_leave_float64=True),
    "i1": Primitive(partial(_bessel_i, 1), partial(mpfr.bessel_i, 1), 16, may_leave_float64=True),
    "i0e": Primitive(_special("i0e"), partial(mpfr.scaled_bessel_i, 0), 16, even=True),
    "i1e": Primitive(
        _special("i1e"), partial(mpfr.scaled_bessel_i, 1), 16, may_leave_float64=True, breaks=_anywhere
    ),
    "j0": _bessel("j0"),
    "j1": _bessel("j1"),
    "y0": _bessel("y0", _POSITIVE),
    "y1": _bessel("y1", _POSITIVE),
}

COMPLEX_LIMIT = 16
"""In ULP of the result's modulus: no standard bounds the parts of a complex function one by one."""

COMPLEX_PRIMITIVES: dict[str, Primitive] = {
    **{
        name: Primitive(PRIMITIVES[name].float64, PRIMITIVES[name].exact, COMPLEX_LIMIT)
        for name in "sqrt exp log log10 sin cos tan sinh cosh tanh asin acos atan asinh acosh atanh".split()  # noqa: SIM905
    },
    "divide": Primitive(np.divide, operator.truediv, COMPLEX_LIMIT),
    "expm1": Primitive(_special("expm1"), mpfr.complex_expm1, COMPLEX_LIMIT),
    "log1p": Primitive(_special("log1p"), mpfr.complex_log1p, COMPLEX_LIMIT),
}
