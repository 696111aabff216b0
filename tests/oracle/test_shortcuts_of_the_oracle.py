"""Each quick path of the oracle gives what a plain one does."""

import math
from fractions import Fraction

import gmpy2
import numpy as np
import pytest

from opconform.harness.cases import values
from opconform.harness.dtypes import DTYPES
from opconform.harness.oracle import long_double, mpfr, oracle, rounding
from opconform.harness.oracle.interval import BEYOND_FLOAT64, INEXACT, UNROUNDED, Interval
from opconform.harness.oracle.points import Exact
from opconform.harness.oracle.primitives import PRIMITIVES
from opconform.harness.oracle.reference import Question, Reference
from opconform.harness.oracle.system import Fold
from opconform.harness.oracle.vocabulary import Vocabulary
from opconform.harness.spec.model import Tolerance


def rounded_down(x, flags, working):
    """The rule of `Interval.settled`, for one number."""
    if not flags & UNROUNDED or math.isnan(x):
        return x
    if math.isinf(x):
        return min(x, np.finfo(float).max) if flags & BEYOND_FLOAT64 else x
    if x == 0 and not (flags & BEYOND_FLOAT64 and math.copysign(1, x) < 0):
        return x
    if abs(x) < working.smallest_normal:
        return min(x - working.smallest_subnormal, 0)
    x = math.nextafter(x, -math.inf) if flags & INEXACT else x
    if x < -working.highest:
        return -math.inf
    step = Fraction(2) ** max(math.frexp(x)[1] - working.precision, -1074)
    return float(Fraction(x) // step * step)


@pytest.mark.parametrize("name", ["float32", "float64"])
@pytest.mark.parametrize("uniform", [None, UNROUNDED, UNROUNDED | INEXACT | BEYOND_FLOAT64])
def test_settling_rounds_each_end_outward(name, uniform):
    working, random = DTYPES[name], np.random.default_rng(0)
    x = np.concatenate([rounding.decode(values.mixture(d, 600, 1), d) for d in (working, DTYPES["float64"])])
    drawn = random.integers(0, 32, x.shape, np.uint8) & (UNROUNDED | INEXACT | BEYOND_FLOAT64)
    flags = drawn if uniform is None else np.asarray(uniform)
    with np.errstate(all="ignore"):
        settled = Interval(x, x, flags).settled(working)
    each = list(zip(x.tolist(), np.broadcast_to(flags, x.shape), strict=True))
    np.testing.assert_array_equal(settled.low, [rounded_down(a, own, working) for a, own in each])
    np.testing.assert_array_equal(settled.high, [-rounded_down(-a, own, working) for a, own in each])


@pytest.mark.parametrize("bits", [3, 12, 26, 27, 52, 53, 62])
@pytest.mark.parametrize(
    "formula",
    [
        "x * y + x",
        "x // (2 * y + 1) - x % (2 * y + 1)",
        "fmod(x, 2 * y + 1) ^ gcd(x, y)",
        "(x & y | 5) * sign(y)",
        "cumprod(x, -1)",
        "sum(x * x, 0) - max(y, 0)",
        "x @ moveaxis(y, 0, 1)",
        "where(x + 1 > x, argsort(y), 2 ** 53 + 1)",
        "floor(x * 0.5) + (y << 3)",
    ],
)
def test_integers_in_float64_are_the_exact_ones(formula, bits):
    dtype = DTYPES["int64"]
    x, y = np.random.default_rng(bits).integers(-(2**bits), 2**bits, (2, 12, 40))
    question = Question(formula, None, dtype, (dtype,), dtype.working, Tolerance())
    (answer,) = oracle.answers(question, {"x": x, "y": y}, {}, False)
    (exact,) = Reference(question, {"x": x, "y": y}, {}).values(Vocabulary(Exact()))
    assert answer.bound.want.tolist() == [(int(n) + 2**63) % 2**64 - 2**63 for n in exact.flat]


@pytest.mark.parametrize("name", [name for name, x in PRIMITIVES.items() if x in long_double.SCREENED])
def test_long_double_gives_the_bound_that_mpfr_does(name, monkeypatch):
    dtype, names = DTYPES["float64"], "xy"[: PRIMITIVES[name].float64.nin]
    operands = {
        x: np.concatenate([values.mixture(dtype, 1000, seed), values.ordinary(dtype, 3000, seed) / 3])
        for seed, x in enumerate(names)
    }
    assert long_double.rounded(PRIMITIVES[name], *operands.values())[1].sum() > 100
    question = Question(f"{name}({', '.join(names)})", None, dtype, (dtype,), dtype, Tolerance())
    (quick,) = oracle.answers(question, operands, {}, True)
    monkeypatch.setattr(long_double, "SCREENED", set())
    (plain,) = oracle.answers(question, operands, {}, True)
    for field in ("low", "high", "want"):
        np.testing.assert_array_equal(getattr(quick.bound, field), getattr(plain.bound, field))


@pytest.mark.parametrize("axis", [-1, 3, (1, 3), (-2, -1), (0, 1, 2, 3), 1])
@pytest.mark.parametrize("ufunc", [np.add, np.maximum, np.multiply])
def test_a_fold_along_a_short_axis_is_numpys(axis, ufunc):
    x = np.random.default_rng(0).choice([-1.0, 1, 1, 1, 2, 0.5], (50, 4, 3, 3))
    np.testing.assert_array_equal(Fold(axis)(ufunc, x), ufunc.reduce(x, axis, keepdims=True), strict=True)


@pytest.mark.parametrize("formula", ["(1 - x + x) * 6 / 7", "sum(concat((-x, 6 + 0 * x, x))) / 7"])
def test_the_true_value_keeps_a_small_term_beside_the_largest_float64(formula):
    dtype = DTYPES["float64"]
    question = Question(formula, None, dtype, (dtype,), dtype, Tolerance())
    (true,) = Reference(question, {"x": np.array([dtype.highest])}, {}).values(Vocabulary(Exact()))
    assert true.astype(float).tolist() == [6 / 7]


@pytest.mark.parametrize("x", [11.4, 11.5, 11.50001, 12, 19.9, 30])
def test_both_forms_of_erfcx_agree(x):
    with mpfr.context(400):
        want = gmpy2.exp(gmpy2.mpfr(x) ** 2) * gmpy2.erfc(x)
    with mpfr.context():
        assert abs(mpfr.erfcx(x) / want - 1) < 2.0**-150
