"""Faults in the tested releases, found with no case written for them.

Most depend on the instruction set, so each test first asks the framework whether the fault is there.
"""

import math

import numpy as np
import pytest

from opconform.adapters.contract import Call, Failed, Tensor
from opconform.harness.dtypes import DTYPES
from opconform.harness.options import Options
from opconform.harness.oracle.rounding import decode, encode
from opconform.harness.run.check import check

INF, NAN = math.inf, math.nan

FAULTS = [
    ("paddle", "exp", "float16", "paddle.exp(x)", [-53.375], 0, "inaccurate"),
    ("paddle", "sqrt", "float32", "paddle.sqrt(x)", [INF] * 8, INF, "nan_made"),
    ("torch", "erf", "float16", "torch.erf(x)", [2.0**-20] * 64, 18 * 2.0**-24, "inaccurate"),
    ("torch", "erf", "bfloat16", "torch.erf(x)", [2.0**-30] * 64, 1.125 * 2.0**-30, "inaccurate"),
    ("torch", "logit", "float16", "torch.logit(x)", [0.5 - 2.0**-12] * 64, -(2.0**-10), "inaccurate"),
    ("torch", "logit", "bfloat16", "torch.logit(x)", [0.5 - 2.0**-9] * 64, -(2.0**-7), "inaccurate"),
    ("torch", "sinh", "float32", "torch.sinh(x)", [89.0] * 64, 2.2448064e38, "wrong_infinity"),
    ("onnxruntime", "max", "float32", "ReduceMax(x)", [1, NAN, 42, 2], NAN, "nan_lost"),
]


def checked(spec, dtype, worker):
    return check(spec.model_copy(update={"cases": ()}), dtype, [worker], Options())[0]


@pytest.mark.parametrize(("target", "op", "dtype", "call", "x", "right", "kind"), FAULTS)
def test_a_fault_that_is_there_is_found(shipped, worker, target, op, dtype, call, x, right, kind):
    operand = Tensor(dtype, encode(x, DTYPES[dtype]))
    (outcome,) = worker(target).run([Call(call, dtype, dtype, {"x": operand}, {})])
    got = decode(outcome.outputs[0].bits, DTYPES[dtype]).flat[0]
    if got == pytest.approx(right, rel=0.02, abs=0, nan_ok=True):
        pytest.skip("this build has no such fault on this CPU")
    assert kind in {finding.kind for finding in checked(shipped(op), dtype, worker(target)).findings}


def test_a_trap_costs_one_case_and_not_the_run(shipped, worker):
    x, y = (Tensor("int32", np.array([n], np.int32)) for n in (-(2**31), -1))
    (outcome,) = worker("paddle").run(
        [Call("paddle.floor_divide(x, y)", "int32", "int32", {"x": x, "y": y}, {})]
    )
    if not isinstance(outcome, Failed):
        pytest.skip("integer division does not trap on this CPU")
    cell = checked(shipped("floor_divide"), "int32", worker("paddle"))
    crash = cell.findings[0]
    assert (cell.status, crash.kind, crash.count) == ("crash", "crash", 1)
    assert [value.text for value in crash.worst.inputs.values()] == ["-2147483648", "-1"]
    assert cell.values > 10_000
