"""Arbitrary-precision functions that gmpy2 lacks, or that must keep Python integers exact."""

from collections.abc import Callable
from itertools import count
from typing import Any

import gmpy2
from gmpy2 import mpfr

PRECISION = 160
SUM_PRECISION = 2304
"""Sums of float64 numbers are exact in this many bits, so a small term outlives those that cancel."""
_ONE = mpfr(1)

Number = Any
"""A Python int or an mpfr."""


def context(precision: int = PRECISION) -> Any:
    return gmpy2.context(precision=precision, emax=gmpy2.get_emax_max(), emin=gmpy2.get_emin_min())


def as_float(x: Number) -> Number:
    """Several times quicker than `mpfr(x)`. Takes an array of objects too."""
    return x * _ONE


def _integers(x: Number, y: Number = 0) -> bool:
    return isinstance(x, int) and isinstance(y, int)


def keep_integers(function: Callable[[Number], Number]) -> Callable[[Number], Number]:
    return lambda x: x if isinstance(x, int) else function(x)


def divide(x: Number, y: Number) -> Number:
    return as_float(x) / as_float(y)


def floor_divide(x: Number, y: Number) -> Number:
    if _integers(x, y) and y:
        return x // y
    return gmpy2.rint_floor(divide(x, y))


def fmod(x: Number, y: Number) -> Number:
    if _integers(x, y) and y:
        return abs(x) % abs(y) * (-1 if x < 0 else 1)
    return gmpy2.fmod(as_float(x), as_float(y))


def remainder(x: Number, y: Number) -> Number:
    rest = fmod(x, y)
    if rest == 0:
        return 0 if _integers(rest) else gmpy2.copy_sign(rest, as_float(y))
    return rest + y if (rest < 0) != (y < 0) else rest


def power(x: Number, y: Number) -> Number:
    if _integers(x, y) and y >= 0:
        # Only the low bits of a huge integer survive wrapping.
        return x**y if y <= 64 else pow(x, y, 2**128)
    return as_float(x) ** as_float(y)


def left_shift(x: Number, y: Number) -> Number:
    return int(x) << min(int(y), 128) if y >= 0 else gmpy2.nan()


def right_shift(x: Number, y: Number) -> Number:
    return int(x) >> min(int(y), 128) if y >= 0 else gmpy2.nan()


def ldexp(x: Number, y: Number) -> Number:
    return x * gmpy2.exp2(max(-9999, min(y, 9999))) if y == y else y


def sign(x: Number) -> Number:
    return (x > 0) - (x < 0) if x == x else x


def logb(x: Number) -> Number:
    return gmpy2.get_exp(as_float(x)) - 1 if gmpy2.is_regular(as_float(x)) else gmpy2.log2(abs(x))


def rsqrt(x: Number) -> Number:
    # MPFR's own rec_sqrt(-0) is +inf, where IEEE 754 says -inf.
    return 1 / gmpy2.sqrt(x)


def sinpi(x: Number) -> Number:
    turn = gmpy2.remainder(as_float(x), 2)
    folded = gmpy2.copy_sign(min(abs(turn), 1 - abs(turn)), turn)
    return gmpy2.sin(gmpy2.const_pi() * folded) if folded else gmpy2.copy_sign(mpfr(0), as_float(x))


def _series(ratio: Callable[[int], Number]) -> Number:
    """1 + r(1) + r(1) r(2) + ..., until the terms stop mattering."""
    total = term = mpfr(1)
    for k in count(1):
        term *= ratio(k)
        if total + term == total:
            break
        total += term
    return total


def erfcx(x: Number) -> Number:
    x = as_float(x)
    # From here, the asymptotic series has terms below 2^-190 before they grow again.
    if x > 11.5:
        return _series(lambda k: (1 - 2 * k) / (2 * x * x)) / (x * gmpy2.sqrt(gmpy2.const_pi()))
    with context():
        return gmpy2.exp(x * x) * gmpy2.erfc(x)


def scaled_bessel_i(order: int, x: Number) -> Number:
    """I(order, x) * exp(-|x|), for order 0 or 1."""
    x = as_float(x)
    if x != x:
        return x
    with context():
        size = abs(x)
        if size > 80:
            total = _series(lambda k: ((2 * k - 1) ** 2 - 4 * order) / (8 * k * size))
            value = total / gmpy2.sqrt(2 * gmpy2.const_pi() * size)
        else:
            quarter = size * size / 4
            value = _series(lambda k: quarter / (k * (k + order))) * (size / 2) ** order * gmpy2.exp(-size)
        return gmpy2.copy_sign(value, x) if order else value


def bessel_i(order: int, x: Number) -> Number:
    if abs(x) > 1e6:
        return x**order * gmpy2.inf()
    with context():
        return scaled_bessel_i(order, x) * gmpy2.exp(abs(x))


def inverse(function: Callable[[Number], Number], slope: int, guess: Callable[[float], float]) -> Any:
    """The inverse of erf (slope 1) or erfc (slope -1), by Halley's method from a float64 guess."""

    def solve(y: Number) -> Number:
        x = mpfr(float(guess(float(y))))
        with context():
            # One step triples the digits. Only the guess for a subnormal has too few of them.
            for _ in range(6 if gmpy2.is_regular(x) else 0):
                step = slope * (function(x) - y) * gmpy2.exp(x * x) * gmpy2.sqrt(gmpy2.const_pi()) / 2
                x -= step / (1 + x * step)
                if abs(step) < abs(x) * 2**-45:
                    break
        return x

    return solve


def complex_expm1(z: Number) -> Number:
    with context():
        return z + z * z / 2 if abs(z) < 2**-50 else gmpy2.exp(z) - 1


def complex_log1p(z: Number) -> Number:
    with context():
        return z - z * z / 2 if abs(z) < 2**-50 else gmpy2.log(gmpy2.mpc(1 + z.real, z.imag))
