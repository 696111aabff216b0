"""A derived bound holds the true value, and what a sound kernel computes, for any formula and inputs."""

import numpy as np
import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from opconform.harness.cases import values
from opconform.harness.dtypes import DTYPES
from opconform.harness.judge.values import outside
from opconform.harness.oracle import oracle, rounding
from opconform.harness.oracle.points import Exact
from opconform.harness.oracle.reference import Question, Reference
from opconform.harness.oracle.vocabulary import Vocabulary
from opconform.harness.planting.kernels import Sound
from opconform.harness.spec.model import Tolerance

UNARY = "exp log sqrt tanh erf erfc log1p expm1 abs square atan sinh cosh asin rsqrt cbrt".split()  # noqa: SIM905
FOLDS = ["sum", "mean", "max", "cumsum", "prod", "running_mean"]

formulas = st.recursive(
    st.sampled_from(["x", "y", "x", "y", "1", "0.1", "pi"]),
    lambda inner: st.one_of(
        st.builds("{}({})".format, st.sampled_from(UNARY), inner),
        st.builds("({} {} {})".format, inner, st.sampled_from("+-*/"), inner),
        st.builds("{}({}, {})".format, st.sampled_from(["maximum", "hypot"]), inner, inner),
        st.builds("where({} < {}, {}, y)".format, inner, inner, inner),
        st.builds("{}({} * x, -1)".format, st.sampled_from(FOLDS), inner),
    ),
    max_leaves=5,
)


@pytest.mark.parametrize("name", ["float16", "bfloat16", "float32", "float64"])
@settings(
    max_examples=150, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
@given(formula=formulas, seed=st.integers(0, 1000))
@example(formula="prod(x * x, -1)", seed=19)
def test_the_bound_holds_the_mpfr_value_and_a_sound_kernel(name, formula, seed):
    dtype = DTYPES[name]
    question = Question(formula, None, dtype, (dtype,), dtype.working, Tolerance())
    operands = {
        operand: rounding.decode(
            np.stack([values.mixture(dtype, 42, 2 * seed + i), values.ordinary(dtype, 42, seed, i)]), dtype
        ).reshape(-1, 3)
        for i, operand in enumerate("xy")
    }
    (answer,) = oracle.answers(question, operands, {}, precise=name == "float64")
    reference = Reference(question, operands, {})
    (exact,) = reference.values(Vocabulary(Exact()))
    (sound,) = reference.values(Sound(question, integral=False))
    for who, result in (("MPFR", rounding.to_float64(exact, dtype)), ("the kernel", sound)):
        keys = rounding.keys_of_bits(rounding.encode(result.reshape(-1), dtype), dtype)
        failing = np.flatnonzero(outside(answer.bound, keys))
        assert not failing.size, (
            who,
            failing[0],
            result.flat[failing[0]],
            {n: x[failing[0] // (result.size // 28 or 1)] for n, x in operands.items()},
        )
