"""An error at each limit of docs/verdicts.md passes, and the next value beyond it fails."""

import numpy as np
import pytest
from scipy import special

from opconform.harness.oracle.primitives import COMPLEX_PRIMITIVES, PRIMITIVES

# The limit in ULP, the true function, and the range of each operand.
REAL = {
    "log1p": (2, np.log1p, (0.1, 9)),
    "cbrt": (2, np.cbrt, (0.1, 9)),
    "divide": (2.5, np.divide, (1, 9), (1, 9)),
    "rsqrt": (2.5, lambda x: x**-0.5, (0.1, 9)),
    "sqrt": (3, np.sqrt, (0.1, 9)),
    "expm1": (3, np.expm1, (-2, 2)),
    "exp": (4, np.exp, (-9, 9)),
    "exp2": (4, np.exp2, (-9, 9)),
    "log": (4, np.log, (0.1, 9)),
    "log2": (4, np.log2, (0.1, 9)),
    "log10": (4, np.log10, (0.1, 9)),
    "sin": (4, np.sin, (-3, 3)),
    "sinpi": (4, lambda x: np.sin(np.pi * x), (-0.9, 0.9)),
    "cos": (4, np.cos, (-3, 3)),
    "asin": (4, np.arcsin, (-1, 1)),
    "acos": (4, np.arccos, (-1, 1)),
    "sinh": (4, np.sinh, (-9, 9)),
    "cosh": (4, np.cosh, (-9, 9)),
    "asinh": (4, np.arcsinh, (-9, 9)),
    "hypot": (4, np.hypot, (-9, 9), (-9, 9)),
    "acosh": (4.5, np.arccosh, (1, 9)),
    "atan": (5, np.arctan, (-9, 9)),
    "tanh": (5, np.tanh, (-2, 2)),
    "atanh": (5, np.arctanh, (-1, 1)),
    "tan": (6, np.tan, (-3, 3)),
    "atan2": (6, np.arctan2, (-9, 9), (-9, 9)),
    "lgamma": (6.5, special.gammaln, (0.1, 9)),
    "pow": (16, np.power, (0.1, 9), (-3, 3)),
    "erf": (16, special.erf, (-2, 2)),
    "erfc": (16, special.erfc, (-1, 4)),
    "erfcx": (16, special.erfcx, (-2, 9)),
    "erfinv": (16, special.erfinv, (-1, 1)),
    "erfcinv": (16, special.erfcinv, (0, 2)),
    "gamma": (16, special.gamma, (0.1, 9)),
    "digamma": (16, special.digamma, (4, 99)),
    "i0": (16, special.i0, (-9, 9)),
    "i1": (16, special.i1, (-9, 9)),
    "i0e": (16, special.i0e, (-9, 9)),
    "i1e": (16, special.i1e, (-9, 9)),
    "j0": (16, special.j0, (0.1, 0.49)),
    "j1": (16, special.j1, (0.1, 0.49)),
    "y0": (16, special.y0, (0.1, 0.49)),
    "y1": (16, special.y1, (0.1, 0.49)),
}
CORRECTLY_ROUNDED = {
    "add": ("x + y", np.add),
    "multiply": ("x * y", np.multiply),
    "square": ("x ** 2", lambda x, y: x * x),
    "remainder": ("-x % y", lambda x, y: -x % y),
    "ldexp": ("ldexp(x, 3)", lambda x, y: 8 * x),
}
COMPLEX = {
    **{name: getattr(np, name) for name in ("sqrt", "exp", "expm1", "log", "log10", "log1p")},
    **{name: getattr(np, name) for name in ("sin", "cos", "tan", "sinh", "cosh", "tanh")},
    **{f"a{name}": getattr(np, f"arc{name}") for name in ("sin", "cos", "tan", "sinh", "cosh", "tanh")},
    "divide": np.divide,
}


def drawn(low, high, seed=0, shape=400):
    return np.random.default_rng(seed).uniform(low, high, shape).astype(np.float32).astype(float)


def ulp(x):
    return 2.0 ** (np.floor(np.log2(np.abs(x))) - 23)


def assert_ends(passes, formula, true, error, more=1, dtype="float32", **operands):
    """The bound ends `more` values beyond the rounding of `true` plus or minus `error`."""
    for side in (-1, 1):
        last, away = np.float32(true + side * error), np.float32(side * np.inf)
        for _ in range(more):
            last = np.nextafter(last, away)
        assert passes(formula, last, dtype, **operands).all()
        assert not passes(formula, np.nextafter(last, away), dtype, **operands).any()


def test_no_limit_is_left_out():
    limited = {name for name, primitive in PRIMITIVES.items() if primitive.limit is not None}
    assert limited == {*REAL, *CORRECTLY_ROUNDED, "floor_divide"}
    assert set(COMPLEX_PRIMITIVES) == set(COMPLEX)


@pytest.mark.parametrize("name", REAL)
def test_a_function_is_held_to_its_limit(passes, name):
    limit, function, *ranges = REAL[name]
    operands = {"xy"[i]: drawn(*ends, seed=i) for i, ends in enumerate(ranges)}
    true = function(*operands.values())
    formula = "x / y" if name == "divide" else f"{name}({', '.join(operands)})"
    assert_ends(passes, formula, true, limit * ulp(true), **operands)


@pytest.mark.parametrize(
    ("name", "ends", "terms"),
    [
        ("lgamma", (-2.9, -2.1), lambda x: special.gammaln(1 - x)),
        ("digamma", (1, 2), np.ones_like),
        *((name, (1, 30), np.sqrt) for name in ("j0", "j1", "y0", "y1")),
    ],
)
def test_near_a_root_the_limit_counts_from_the_terms_that_cancel(passes, name, ends, terms):
    (limit, function, _), x = REAL[name], drawn(*ends)
    true = function(x)
    assert_ends(passes, f"{name}(x)", true, limit * ulp(np.maximum(abs(true), terms(x))), x=x)


def test_floor_division_is_held_to_its_limit(passes):
    x, y = drawn(2**28, 2**32), drawn(3, 4, seed=1)
    assert_ends(passes, "x // y", x // y, 2.5 * ulp(x // y), more=0, x=x, y=y)


@pytest.mark.parametrize("name", CORRECTLY_ROUNDED)
def test_basic_arithmetic_is_correctly_rounded(passes, name):
    (formula, function), x, y = CORRECTLY_ROUNDED[name], drawn(1, 9), drawn(1, 9, seed=1)
    assert_ends(passes, formula, function(x, y), 0, more=0, x=x, y=y)


@pytest.mark.parametrize("name", COMPLEX)
def test_a_complex_function_is_held_to_16_ulp_of_its_modulus(passes, name):
    names = "xy" if name == "divide" else "x"
    operands = {n: drawn(0.2, 2, 2 * i) + 1j * drawn(0.2, 2, 2 * i + 1) for i, n in enumerate(names)}
    true = COMPLEX[name](*operands.values())
    formula = "x / y" if name == "divide" else f"{name}(x)"
    assert_ends(passes, formula, true.view(float), np.repeat(16 * ulp(true), 2), 1, "complex64", **operands)


@pytest.mark.parametrize("n", [2, 3, 40, 1000])
@pytest.mark.parametrize("formula", ["sum(x, -1)", "dot(x, y)"])
def test_a_sum_is_held_to_the_bound_for_any_order(passes, formula, n):
    # The odd term keeps the sum from being exact, and zeros do not count.
    x = np.hstack([drawn(1, 9, shape=(200, n - 1)), np.full((200, 1), -(2.0**-30)), np.zeros((200, 5))])
    growth = n * 2.0**-24 / (1 - n * 2.0**-24)
    assert_ends(passes, formula, x.sum(1), growth * abs(x).sum(1), x=x, y=np.ones(n + 5))


@pytest.mark.parametrize("formula", ["sum(x, -1)", "dot(x, y)"])
def test_a_sum_that_is_exact_in_any_order_does_not_widen(passes, formula):
    x = np.floor(drawn(1, 999, shape=(200, 1000)))
    assert_ends(passes, formula, x.sum(1), 0, x=x, y=np.ones(1000))


def test_a_product_is_held_to_one_rounding_for_each_multiplication(passes):
    x = drawn(0.7, 1.4, shape=(200, 41))
    assert_ends(passes, "prod(x, -1)", x.prod(1), x.prod(1) * 40 * 2.0**-24 / (1 - 40 * 2.0**-24), x=x)


@pytest.mark.parametrize("dtype", ["float32", "float64"])
@pytest.mark.parametrize(
    ("step", "x"),
    [("ldexp(x, 1)", 1.25), ("x % 4", 6.5), ("x % 4", -1.5), ("x * 2", 1.25), ("x / 2", 5), ("x + 1", 1.5)],
)
def test_a_tie_that_an_exact_step_makes_must_round_to_even(passes, dtype, step, x):
    assert passes(f"round({step})", [2, 3], dtype, x=np.full(2, x)).tolist() == [True, False]


def test_a_product_of_a_long_and_a_short_number_is_exact_if_it_fits(passes):
    x = np.full(2, 2.0**40 + 1.5)
    got = 3 * 2.0**40 + np.array([4, 5])
    assert passes("round(x * 3)", got, "float64", x=x).tolist() == [True, False]
