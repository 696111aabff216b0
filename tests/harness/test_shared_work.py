"""Work that cases, targets or processes share gives what each would get alone."""

import numpy as np
import pytest

from opconform.adapters.contract import Call, Returned, Tensor, Traits
from opconform.harness.cases.generate import generate
from opconform.harness.dtypes import DTYPES
from opconform.harness.judge.batch import batch_of, batches
from opconform.harness.judge.outcomes import examine
from opconform.harness.judge.plan import Planner
from opconform.harness.options import Claims, Options
from opconform.harness.spec.catalog import load_catalog
from opconform.harness.targets import parse_target
from opconform.harness.workers.pool import Workers


@pytest.mark.parametrize("op", ["softmax", "matmul", "tril"])
def test_twins_and_repeated_results_are_judged_as_they_are_alone(op):
    spec, dtype = next(each for each in load_catalog() if each.op == op), DTYPES["float16"]
    traits = Traits("torch", layouts=("contiguous", "transposed", "strided", "offset", "broadcast"))
    planner = Planner(spec, dtype, parse_target("torch"), traits, None, Claims())
    cases = [case for case in generate(spec, dtype, Options("quick")) if case.size and planner.plan(case)]
    random, failed = np.random.default_rng(0), set()

    def faults(batch, plan, bits):
        (judged,) = examine(batch, plan, {0: Returned((Tensor("float16", bits.copy()),))}).judged
        found = {kind: at.tolist() for kind, at in judged.judgement.faults.items()}
        return found, judged.judgement.notes, judged.judgement.errors.tolist()

    for case, shared in zip(cases, batches(spec, cases), strict=True):
        plan = planner.plan(case)
        (answer,) = batch_of(spec, case).answers(plan.question)
        bits = answer.bound.want_bits().reshape(answer.shape)
        for spoil in random.random(3) < 0.4:
            bits.flat[: int(spoil)] = random.normal()
            alone = faults(batch_of(spec, case), plan, bits)
            assert faults(shared, plan, bits) == alone
            failed.add(bool(alone[0]))
    assert failed == {False, True}


def test_tensors_come_back_whole_whether_or_not_they_fit_in_shared_memory():
    random = np.random.default_rng(0)
    with Workers() as workers:
        worker = workers.get(parse_target("numpy"))
        for _ in range(4):
            sizes = [*(2 ** random.uniform(0, 22, 12)).astype(int), 3 << 20, (3 << 20) - 64, 1 << 15]
            given = [random.integers(256, size=size, dtype=np.uint8) for size in random.permutation(sizes)]
            calls = [Call("~x", "uint8", "uint8", {"x": Tensor("uint8", x)}, {}) for x in given]
            for x, outcome in zip(given, list(worker.run(calls)), strict=True):
                assert np.array_equal(outcome.outputs[0].bits, ~x)
