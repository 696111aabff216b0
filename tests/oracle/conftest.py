import numpy as np
import pytest

from opconform.harness.dtypes import DTYPES
from opconform.harness.judge.values import outside
from opconform.harness.oracle import oracle, rounding
from opconform.harness.oracle.reference import Question
from opconform.harness.spec.model import Tolerance


@pytest.fixture
def passes():
    """For each real number of `got`, whether the bound of a formula admits it."""

    def judge(formula, got, dtype="float32", **operands):
        dtype = DTYPES[dtype]
        question = Question(formula, None, dtype, (dtype,), dtype.working, Tolerance())
        wide = {name: x.astype(complex if x.dtype.kind == "c" else float) for name, x in operands.items()}
        (answer,) = oracle.answers(question, wide, {}, precise=dtype.real.bits == 64)
        bits = rounding.encode(np.ravel(got), dtype.real)
        return ~outside(answer.bound, rounding.keys_of_bits(bits, dtype.real))

    return judge
