"""Every shipped spec gives the same answers in float64 as in MPFR."""

import numpy as np
import pytest

from opconform.adapters.contract import Traits
from opconform.harness.cases.generate import generate
from opconform.harness.dtypes import DTYPES
from opconform.harness.judge.batch import batch_of
from opconform.harness.judge.plan import Planner
from opconform.harness.judge.values import outside
from opconform.harness.options import Claims, Options
from opconform.harness.oracle import rounding
from opconform.harness.oracle.bounds import distance
from opconform.harness.oracle.points import Exact
from opconform.harness.oracle.reference import Reference
from opconform.harness.oracle.vocabulary import Vocabulary
from opconform.harness.spec.catalog import load_catalog
from opconform.harness.spec.model import ELEMENTWISE, Binding
from opconform.harness.targets import Target

FLOATING = [spec for spec in load_catalog() if "float32" in spec.dtypes]


@pytest.mark.slow
@pytest.mark.parametrize("spec", FLOATING, ids=lambda spec: spec.op)
def test_float64_agrees_with_mpfr(spec):
    dtype, elementwise = DTYPES["float32"], spec.family in ELEMENTWISE
    planner = Planner(spec, dtype, Target("any", "any"), Traits("any"), Binding(call=""), Claims())
    cases = [case for case in generate(spec, dtype, Options("quick")) if planner.plan(case)]
    compared = 0
    for case in [case for case in cases if case.bulk or (not elementwise and case.size < 1000)][:12]:
        batch, question = batch_of(spec, case), planner.plan(case).question
        answers = batch.answers(question) or []
        exact = Reference(
            question, batch.operands, case.params, case.broadcast_shape if elementwise else None
        )
        for answer, true in zip(answers, exact.values(Vocabulary(Exact())) if answers else [], strict=True):
            bound = answer.bound
            true = np.where(bound.undefined, 0, rounding.to_float64(true.reshape(-1), bound.dtype))
            keys = rounding.keys_of_bits(rounding.encode(true, bound.dtype), bound.dtype)
            assert np.flatnonzero(outside(bound, keys)).tolist() == [], str(case)
            assert (distance(keys, bound.want)[bound.measurable] <= 1).all(), str(case)
            compared += keys.size
    assert compared
