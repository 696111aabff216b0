"""Pools of hostile values for a dtype, in its carrier.

Only exact operations on uniform random numbers are used, so that a pool is the same on every machine.
"""

import hashlib
import math
from functools import cache

import numpy as np

from opconform.harness.dtypes import DTYPES, DType
from opconform.harness.oracle import rounding
from opconform.harness.oracle.rounding import Array, encode

_INF, _NAN = math.inf, math.nan
_LN2 = 0.6931471805599453


def uniform(size: int, *seed: object) -> Array:
    """Numbers in [0, 1) that depend only on `seed`."""
    digest = hashlib.sha256(repr(seed).encode()).digest()
    return (np.random.PCG64(int.from_bytes(digest[:16])).random_raw(size) >> np.uint64(11)) * 2.0**-53


def pick(pool: Array, size: int, *seed: object) -> Array:
    return np.asarray(pool[(uniform(size, *seed) * len(pool)).astype(np.intp)])


def join_parts(real: Array, imaginary: Array, dtype: DType) -> Array:
    """Complex numbers from two carriers of the part's dtype."""
    return np.stack(np.broadcast_arrays(real, imaginary), axis=-1).view(dtype.name)[..., 0]


def integers(candidates: list[int], dtype: DType) -> Array:
    """Those of `candidates` that the dtype holds, once each."""
    return np.array([n for n in dict.fromkeys(candidates) if dtype.lowest <= n <= dtype.highest], dtype.name)


@cache
def specials(dtype: DType) -> Array:
    """A dozen values that kernels treat apart."""
    if dtype.is_integral:
        low, high = int(dtype.lowest), int(dtype.highest)
        return integers([0, 1, -1, 2, -7, 3, high, low, high - 1, low + 1, dtype.bits - 1, dtype.bits], dtype)
    if dtype.kind == "complex":
        parts = [
            (0, 0),
            (1, 0),
            (0, -1),
            (-4, 0),
            (-4, -0.0),
            (3, 4),
            (0.5, -2),
            (_INF, 1),
            (1, -_INF),
            (_NAN, 1),
            (0, _NAN),
        ]
        return encode([complex(*z) for z in parts], dtype)
    limits = [dtype.highest, dtype.lowest, dtype.smallest_subnormal]
    return encode([0.0, -0.0, 1, -1, 0.5, -2.5, _INF, -_INF, _NAN, *limits], dtype)


@cache
def edges(dtype: DType) -> Array:
    """The specials, and a few more values that are worth crossing with each other."""
    if dtype.is_integral:
        powers = [
            sign * (2**k + step) for k in (7, 8, 15, 24, 31, 32, 53) for step in (-1, 1) for sign in (1, -1)
        ]
        return integers([*specials(dtype).tolist(), -2, 7, 39, *powers], dtype)
    root, tiny = math.sqrt(dtype.highest), dtype.smallest_normal
    if dtype.kind == "complex":
        more = [
            complex(2 * root, 3 * root),
            complex(-tiny, tiny),
            complex(1, math.sqrt(tiny)),
            -1,
            1j,
            2,
            -0.5 + 0j,
        ]
        return np.concatenate([specials(dtype), encode(more, dtype)])
    near_one = [1 + dtype.epsilon, 1 - dtype.epsilon / 2]
    small = [tiny, -tiny, -dtype.smallest_subnormal, tiny / 2, math.sqrt(tiny) / 2]
    large = [2 * root, -2 * root, 0.75 * dtype.highest, 2 / dtype.epsilon - 1, 89, -100]
    return np.concatenate(
        [specials(dtype), encode([2, -2, 3, -3, -0.5, 0.1, -_NAN, *near_one, *small, *large], dtype)]
    )


def ordinary(dtype: DType, size: int, *seed: object, reach: float = 4) -> Array:
    """Everyday values, within `reach` of zero."""
    if dtype.kind == "complex":
        real, imaginary = (ordinary(dtype.real, size, part, *seed, reach=reach) for part in "ri")
        return join_parts(real, imaginary, dtype)
    if dtype.is_integral:
        low, high = max(-reach * 4, dtype.lowest), min(reach * 4, dtype.highest)
        return np.floor(low + uniform(size, *seed) * (high - low + 1)).astype(dtype.name)
    return encode((2 * uniform(size, *seed) - 1) * reach, dtype)


def scattered(dtype: DType, size: int, *seed: object) -> Array:
    """Finite values, spread evenly over the binades."""
    fraction, place = uniform(size, "fraction", *seed), uniform(size, "place", *seed)
    if dtype.kind == "complex":
        # Far beyond this, one part only ever overflows or vanishes.
        moderate = np.ldexp(2 * fraction - 1, (place * 40 - 32).astype(int))
        return join_parts(encode(moderate, dtype.real), encode(moderate[::-1], dtype.real), dtype)
    if dtype.is_integral:
        bits = (fraction * 2**53).astype(np.uint64) << np.uint64(11) | (place * 2**40).astype(
            np.uint64
        ) % np.uint64(2048)
        whole = bits.view(np.int64) if dtype.kind == "signed" else bits
        shifted = whole >> (64 - dtype.bits + (place * dtype.bits).astype(whole.dtype))
        return rounding.wrap(shifted, dtype)
    top = rounding.top_key(dtype) - 1
    keys = ((2 * fraction - 1) * top).astype(np.int64) ^ (place * 2**12).astype(np.int64) * (dtype.bits == 64)
    return rounding.bits_of_keys(keys.clip(-top, top), dtype)


def neighbours(bits: Array, dtype: DType, steps: Array) -> Array:
    """The values `steps` places away, broadcast."""
    if dtype.kind == "complex":
        return join_parts(neighbours(bits.real.copy(), dtype.real, steps), bits.imag, dtype)
    if dtype.is_integral:
        return rounding.wrap(bits.astype(np.int64) + steps, dtype)
    top = rounding.top_key(dtype)
    return rounding.bits_of_keys((rounding.keys_of_bits(bits, dtype) + steps).clip(-top, top), dtype)


@cache
def _thresholds() -> list[float]:
    """Where some function overflows, underflows, has a root or a pole, or changes method."""
    formats = [DTYPES[name] for name in ("float16", "bfloat16", "float32", "float64")]
    exponents = [
        exponent
        for f in formats
        for exponent in (
            2 - f.min_exponent,
            3 - f.min_exponent,
            -f.min_exponent,
            f.precision - f.min_exponent,
            f.precision,
        )
    ]
    points = [k * scale for k in exponents for scale in (1, _LN2, _LN2 / 2)]
    points += [math.sqrt(k * _LN2) for k in exponents]
    points += [(k + fraction) * _LN2 for k in (128, 1024) for fraction in (-0.5, 0.5, 2, 4)]
    points += [f.highest * (1 + step * f.epsilon / 4) for f in formats[:3] for step in (0, 1)]
    points += [k * math.pi / 4 for k in (*range(1, 17), 200, 2**14, 2**22)]
    points += [k / 2 for k in range(1, 42)] + [448, 464, 57344, 61440, 35.04, 171.6]
    points += [
        2.0**k + half
        for k in (7, 8, 10, 11, 15, 16, 22, 23, 24, 31, 32, 51, 52)
        for half in (-1, -0.5, 0.5, 1)
    ]
    return points + [1 + sign * 2.0**-k for k in range(1, 53) for sign in (1, -1)]


def _ties(dtype: DType) -> list[float]:
    """Halfway between two values of each narrower format, where rounding twice goes wrong."""
    narrower = [f for f in DTYPES.values() if f.kind == "floating" and f.precision < (dtype.precision or 64)]
    scales = [2**k for k in (12, 26, 30, 55, 62)] if dtype.is_integral else [1, 2**-13, 2**7]
    ties = [scale * (1 + odd * f.epsilon / 2) for f in narrower for odd in (1, 3) for scale in scales]
    return ties + [odd * f.smallest_subnormal / 2 for f in narrower for odd in (1, 3)]


@cache
def sweep(dtype: DType) -> Array:
    """Every bit pattern of a narrow dtype; of a wide one, every binade, thresholds and dense ranges."""
    if dtype.kind == "bool":
        return np.array([False, True] * 64)
    if dtype.kind == "complex":
        spans = [ordinary(dtype, 256, "sweep", reach=reach) for reach in (1, 4, 100)]
        return np.concatenate([edges(dtype), *spans, scattered(dtype, 512, "sweep")])
    if dtype.bits <= 16:
        values = np.arange(2**dtype.bits).astype(f"u{dtype.bits // 8}").view(specials(dtype).dtype)
    elif dtype.is_integral:
        marks = [2**k for k in range(64)] + [int(tie) for tie in _ties(dtype)]
        near = [sign * mark + step for mark in marks for step in (-2, -1, 0, 1, 2) for sign in (1, -1)]
        values = np.concatenate(
            [integers([*near, *range(-300, 300)], dtype), scattered(dtype, 2048, "sweep")]
        )
    else:
        values = _wide_floats(dtype)
    return values[np.argsort(rounding.keys_of_bits(values, dtype), kind="stable")]


def _wide_floats(dtype: DType) -> Array:
    # Each float64 value costs an MPFR evaluation, so its pool is thinner.
    dense = 8192 if dtype.bits == 32 else 512
    exponents = np.arange(dtype.min_exponent - dtype.precision + 1, 2 - dtype.min_exponent)
    within = np.ldexp(1 + uniform(len(exponents), "binades"), exponents)
    marks = encode([*_thresholds(), *_ties(dtype), *np.ldexp(1.0, exponents[np.abs(exponents) < 150])], dtype)
    positive = np.concatenate(
        [encode(within, dtype), neighbours(marks[:, None], dtype, np.arange(-1, 2)).ravel()]
    )
    spans = [ordinary(dtype, dense, "sweep", reach=reach) for reach in (1, 4, 20, 110, 760)]
    return np.concatenate([edges(dtype), positive, -positive, *spans])


@cache
def numbers(dtype: DType) -> Array:
    """The sweep without its NaNs. IEEE 754 lets a signalling one change the answer of a binary op."""
    decoded = rounding.decode(sweep(dtype), dtype)
    return np.asarray(sweep(dtype)[decoded == decoded])


@cache
def mixture(dtype: DType, size: int, seed: int = 0) -> Array:
    """Mostly everyday values, with edges and far-flung ones among them."""
    values = ordinary(dtype, size, "mixture", size, seed)
    values[2::5] = pick(numbers(dtype), len(values[2::5]), "far", size, seed)
    values[3::7] = pick(edges(dtype), len(values[3::7]), "edges", size, seed)
    return values
