"""Pieces and the screen give the verdicts of the whole bound, for every op of the catalog."""

import numpy as np
import pytest

from opconform.adapters.contract import Tensor, Traits, carrier
from opconform.harness.cases.generate import generate
from opconform.harness.dtypes import DTYPES
from opconform.harness.judge.batch import batch_of
from opconform.harness.judge.plan import Planner
from opconform.harness.judge.values import judge
from opconform.harness.matching import screen
from opconform.harness.matching.call import GivenCall
from opconform.harness.options import Claims, Options
from opconform.harness.oracle import axes, oracle, rounding
from opconform.harness.spec.catalog import load_catalog
from opconform.harness.spec.model import ELEMENTWISE
from opconform.harness.targets import Target

SPECS = load_catalog()
TARGET, TRAITS = Target("mine:cpu", "mine"), Traits("mine")


def calls(spec, dtype, count):
    """Some generated cases, each with its answers, as a call that gave the correctly rounded result."""
    planner = Planner(spec, dtype, TARGET, TRAITS, None, Claims())
    cases = [
        case
        for case in generate(spec, dtype, Options("quick"))
        if case.repeats == 1 and case.size < 20_000 and not case.undefined and planner.plan(case)
    ]
    for i in np.random.default_rng(0).permutation(len(cases))[:count]:
        case, plan = cases[i], planner.plan(cases[i])
        batch = batch_of(spec, case)
        if answers := batch.answers(plan.question):
            outputs = [
                Tensor(d.name, x.bound.want_bits().view(carrier(d.name)).reshape(batch.shape(0, x)))
                for x, d in zip(answers, plan.question.results, strict=True)
            ]
            yield GivenCall(spec, TARGET, TRAITS, case.operands, case.params, outputs), answers


@pytest.mark.parametrize("spec", [s for s in SPECS if s.family not in ELEMENTWISE], ids=lambda s: s.op)
def test_a_piece_has_the_bounds_that_it_has_in_the_whole(spec):
    dtype = DTYPES["float16" if "float16" in spec.dtypes else spec.dtypes[0]]
    compared = 0
    for call, whole in calls(spec, dtype, 6):
        assert call.pieces.shapes in (None, [answer.shape for answer in whole])
        for piece in (call.pieces.sample(1), call.pieces.sample(1, 6)):
            reference = call.reference(piece)
            own = oracle.answers(reference.question, reference.operands, reference.params, False)
            for end in ("low", "high") if own else ():
                ends = [Tensor("", getattr(x.bound, end).reshape(*x.shape, x.parts)) for x in whole]
                for cut, answer in zip(call.pieces.outputs(piece, ends), own, strict=True):
                    np.testing.assert_array_equal(cut.bits.reshape(-1), getattr(answer.bound, end))
                    compared += 1
    assert compared


@pytest.mark.parametrize("name", ["bfloat16", "float32"])
def test_the_screen_passes_nothing_that_the_bound_fails(name):
    dtype, passed = DTYPES[name], 0
    specs = [spec for spec in SPECS if name in spec.dtypes]
    for spec in specs[name == "float32" :: 2]:
        for call, (answer, *_) in calls(spec, dtype, 4):
            bound = answer.bound
            if not screen.can_screen(call.plan) or not bound.want.size:
                continue
            top, reference = rounding.top_key(bound.dtype), call.reference(call.pieces.whole)
            near = (bound.low.astype(int) - 1, bound.high.astype(int) + 1, bound.want.astype(int) + 2)
            tried = [rounding.bits_of_keys(keys.clip(-top, top + 1), bound.dtype) for keys in near]
            tried += [rounding.bits_of_keys(bound.want, bound.dtype, ~bound.negative), bound.want_bits()]
            for bits in tried:
                outputs = [Tensor(bound.dtype.name, bits.reshape(call.outputs[0].bits.shape))]
                undecided = screen.undecided(reference, outputs + call.outputs[1:])[0].reshape(-1)
                for failing in judge(bound, bits, False, lambda _: None).faults.values():
                    assert undecided[failing].all(), (spec.op, str(call.case))
                passed += (~undecided).sum()
    assert passed > 100_000


@pytest.mark.parametrize(
    ("formula", "cut"),
    [
        ("x - max(x, 0)", (5, 6)),
        ("x / x.shape[1]", (4, 6)),
        ("x / x.size", ()),
        ("x / len(x)", (5, 6)),
        ("flip(x, 2)", (4, 5)),
        ("x[:, :3]", (4, 6)),
        ("x[:, None] * x", (5, 6)),
        ("reshape(x, (4, 30))", ()),
        ("reshape(x, (x.shape[0], -1))", (4,)),
        ("reshape(x, (-1, x.shape[2]))", (6,)),
        ("x + arange(6)", (4, 5)),
        ("x + positions(x, 2)", (4, 5, 6)),
        ("x + positions(x)", ()),
        ("squeeze(x)", ()),
        ("concat((x, x), 1)", (4, 6)),
        ("x, sum(x, 1)", (4, 6)),
        ("compress(x, x > 0)", ()),
    ],
)
def test_only_axes_that_the_formula_treats_alike_are_cut(formula, cut):
    assert axes.divide([formula], {"x": (4, 5, 6)}, {}).lengths == cut
