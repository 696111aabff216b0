import math

import ml_dtypes
import numpy as np
import pytest

from opconform.adapters.contract import carrier
from opconform.harness.dtypes import DTYPES
from opconform.harness.oracle import rounding

NARROW = ["float8_e4m3fn", "float8_e5m2", "float16", "bfloat16"]


def native(name):
    return np.dtype(getattr(ml_dtypes, name, name))


def every_pattern(name):
    return np.arange(2 ** DTYPES[name].bits).astype(f"u{native(name).itemsize}").view(carrier(name))


@pytest.mark.parametrize("name", [*NARROW, "float32", "float64"])
def test_limits_are_those_of_finfo(name):
    dtype, info = DTYPES[name], ml_dtypes.finfo(native(name))
    ours = dtype.highest, dtype.smallest_normal, dtype.smallest_subnormal, dtype.epsilon
    assert ours == tuple(map(float, (info.max, info.smallest_normal, info.smallest_subnormal, info.eps)))


@pytest.mark.parametrize("name", NARROW)
def test_every_pattern_decodes_as_ml_dtypes_says(name):
    bits = every_pattern(name)
    with np.errstate(invalid="ignore"):
        np.testing.assert_array_equal(
            rounding.decode(bits, DTYPES[name]), bits.view(native(name)).astype("f8")
        )


@pytest.mark.parametrize("name", NARROW)
def test_rounding_is_to_nearest_even_and_happens_once(name):
    dtype = DTYPES[name]
    values = np.unique(rounding.decode(every_pattern(name), dtype))
    values = values[np.isfinite(values)]
    below, above = values[:-1], values[1:]
    middle = (below + above) / 2
    even = np.where(rounding.encode(below, dtype).view(f"u{dtype.bits // 8}") % 2 == 0, below, above)
    np.testing.assert_array_equal(rounding.round_to(middle, dtype), even)
    np.testing.assert_array_equal(rounding.round_to(np.nextafter(middle, -np.inf), dtype), below)
    np.testing.assert_array_equal(rounding.round_to(np.nextafter(middle, np.inf), dtype), above)


def test_overflow_starts_half_an_ulp_past_the_highest_value():
    assert rounding.round_to([65519.99, 65520, -1e300], DTYPES["float16"]).tolist() == [
        65504,
        math.inf,
        -math.inf,
    ]


def test_a_long_integer_is_rounded_once():
    just_past_a_tie = np.array([2**62 + 2**38 + 1])
    float32 = DTYPES["float32"]
    assert rounding.round_to(rounding.to_float64(just_past_a_tie, float32), float32) == 2**62 + 2**39


def test_integers_wrap():
    assert rounding.encode(np.array([128, 2**70 + 3, -129], object), DTYPES["int8"]).tolist() == [
        -128,
        3,
        127,
    ]
