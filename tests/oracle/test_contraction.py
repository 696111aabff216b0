"""A contraction by BLAS has the bound that building each product gives."""

import numpy as np
import pytest

from opconform.harness.cases import values
from opconform.harness.dtypes import DTYPES
from opconform.harness.oracle import oracle, rounding, vocabulary
from opconform.harness.oracle.reference import Question
from opconform.harness.spec.model import Tolerance

K = 200
FORMULAS = [
    "x @ y",
    "matmul(x, y, y[0])",
    "exp(x / 4) @ y",
    "x @ tanh(y)",
    "tanh(x) @ tanh(y)",
    "dot(x[:, None], moveaxis(y, 0, 1), -1, tanh(y[0]))",
    "dot(reshape(x, (2, -1, 1, 2, 100)), reshape(y, (2, 1, -1, 2, 100)), (-1, -2))",
]


def rows(dtype, seed):
    """Ordinary, whole, sparse, one-signed, tiny, huge and hostile rows."""
    random = np.random.default_rng(seed)
    normal = random.standard_normal((9, K))
    whole = np.floor(normal * 2.0 ** random.integers(0, 11, (9, 1)))
    hostile = rounding.decode(values.mixture(dtype.real, K, seed), dtype.real)
    plain = [normal[0], normal[1] * (normal[2] > 1.5), abs(normal[3]), 0 * normal[4], *whole[:5]]
    extreme = [normal[5] * dtype.smallest_normal, normal[6] / 9 * dtype.highest, hostile]
    return np.array([*plain, *extreme])


def bounds(formula, dtype, operands, monkeypatch):
    question = Question(formula, None, dtype, (dtype,), dtype.working, Tolerance())
    (quick,) = oracle.answers(question, operands, {}, False)
    monkeypatch.setattr(vocabulary, "_MANY", np.inf)
    (plain,) = oracle.answers(question, operands, {}, False)
    assert quick.shape == plain.shape
    return quick.bound, plain.bound


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", ["float16", "bfloat16", "float32", "float64", "complex64"])
@pytest.mark.parametrize("formula", FORMULAS)
def test_the_bound_is_never_looser_and_tighter_only_by_the_products_own_rounding(
    formula, name, seed, monkeypatch
):
    dtype = DTYPES[name]
    x, y = rows(dtype, 2 * seed), rows(dtype, 2 * seed + 1).T
    if dtype.kind == "complex":
        with np.errstate(invalid="ignore"):
            x, y = x + 1j * x[:, ::-1], y + 1j * y[::-1]
    operands = {"x": rounding.round_to(x, dtype), "y": rounding.round_to(y, dtype)}
    quick, plain = bounds(formula, dtype, operands, monkeypatch)
    np.testing.assert_array_equal(quick.allows_nan, plain.allows_nan)
    np.testing.assert_array_equal(quick.undefined, plain.undefined)
    with np.errstate(all="ignore"):
        low, high, plain_low, plain_high = (
            rounding.decode(rounding.bits_of_keys(end, dtype.real), dtype.real)
            for end in (quick.low, quick.high, plain.low, plain.high)
        )
        # In float64 our own sums round, in another order on each path.
        ours = (plain_high - plain_low) / 16 * (dtype.real.bits == 64)
        products = (plain_high - plain_low) * 2 / 32 + rounding.ulp(plain_high, dtype.real)
        for own, other, inward in ((low, plain_low, 1), (high, plain_high, -1)):
            same = (own == other) | (np.isnan(own) & np.isnan(other))
            moved = (own - other) * inward
            assert (same | ((moved >= -ours) & (moved <= products))).all()
    if formula == "x @ y" and dtype.bits == 16:
        np.testing.assert_array_equal([quick.low, quick.high], [plain.low, plain.high])


@pytest.mark.parametrize("scale", [9, 2**31])
def test_integer_products_are_exact_at_any_magnitude(scale, monkeypatch):
    random = np.random.default_rng(0)
    x, y = random.integers(-scale, scale, (12, K)), random.integers(-scale, scale, (K, 9))
    quick, plain = bounds("x @ y", DTYPES["int64"], {"x": x, "y": y}, monkeypatch)
    assert quick.want.tolist() == plain.want.tolist() == (x @ y).ravel().tolist()
