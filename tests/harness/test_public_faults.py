"""Faults from public reports, each found by the generated cases on a release that has it."""

import os
from dataclasses import replace

import pytest
from numpy._core._multiarray_umath import __cpu_features__

from opconform.harness.options import Options
from opconform.harness.run.check import check
from opconform.harness.targets import parse_target
from opconform.harness.workers.pool import Workers

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not __cpu_features__.get("AVX2"), reason="these faults are in the x86 vector kernels"),
]

PYTHONS = {
    "old": "OPCONFORM_TEST_OLD_PYTHON",  # onnxruntime 1.17.3 and Paddle 2.6.2
    "torch 2.0": "OPCONFORM_TEST_OLD_TORCH_PYTHON",
}

FAULTS = [
    ("torch 2.0", "torch", "sum", "bfloat16", "inaccurate", "layout"),  # pytorch/pytorch#83149
    ("torch 2.0", "torch", "divide", "float16", "inaccurate", "wide scalar"),  # pytorch/pytorch#63482
    ("torch 2.0", "torch", "multiply", "float16", "wrong_infinity", "wide scalar"),  # pytorch/pytorch#98691
    ("tested", "torch", "fmod", "float64", "nan_made", "values"),  # pytorch/pytorch#193753
    ("tested", "torch", "remainder", "float32", "nan_made", "values"),
    ("tested", "torch", "floor_divide", "bfloat16", "inaccurate", "values"),  # pytorch/pytorch#193754
    ("tested", "torch", "sinh", "float32", "wrong_infinity", "values"),  # pytorch/pytorch#48641
    ("tested", "torch", "cosh", "float32", "wrong_infinity", "values"),
    ("tested", "torch", "trunc_divide", "int32", "crash", "trap"),  # pytorch/pytorch#138425
    ("old", "onnxruntime", "minimum", "float32", "nan_lost", "broadcast"),  # microsoft/onnxruntime#21455
    ("tested", "onnxruntime", "max", "float32", "nan_lost", "nan"),  # microsoft/onnxruntime#10514
    ("old", "onnxruntime", "layer_norm", "float32", "nan_made", "offset"),  # microsoft/onnxruntime#28463
    ("old", "onnxruntime", "layer_norm", "float32", "nan_made", "constant"),  # microsoft/onnxruntime#21935
    ("tested", "onnxruntime", "sum", "int64", "inaccurate", "large"),
    ("tested", "paddle", "relu", "float32", "nan_lost", "values"),  # PaddlePaddle/Paddle#79351
    ("tested", "paddle", "log_softmax", "float32", "wrong_infinity", "masked"),  # PaddlePaddle/Paddle#69859
    ("old", "paddle", "sum", "float16", "inaccurate", "constant"),  # PaddlePaddle/Paddle#73012
    ("old", "paddle", "sum", "bfloat16", "inaccurate", "constant"),
    ("old", "paddle", "clip", "float64", "inaccurate", "scalar"),  # PaddlePaddle/Paddle#73492
    ("tested", "paddle", "negative", "float32", "zero_sign", "values"),  # PaddlePaddle/Paddle#60862
    ("old", "paddle", "add", "int64", "inaccurate", "scalar"),
    ("tested", "numpy", "var", "float16", "wrong_infinity", "cancelling"),  # numpy/numpy#21941
    pytest.param(
        *("tested", "torch", "gelu", "float32", "nan_made", "values"),  # pytorch/pytorch#185770
        marks=pytest.mark.skipif(
            not __cpu_features__.get("AVX512F"), reason="only in oneDNN's AVX-512 kernel"
        ),
    ),
]


@pytest.fixture(scope="module")
def workers():
    with Workers() as workers:
        yield workers


@pytest.mark.parametrize(("release", "framework", "op", "dtype", "kind", "case_class"), FAULTS)
def test_the_fault_is_found(shipped, workers, release, framework, op, dtype, kind, case_class):
    python = None
    if release in PYTHONS:
        python = os.environ.get(PYTHONS[release]) or pytest.skip(f"{PYTHONS[release]} is not set")
    worker = workers.get(replace(parse_target(framework), python=python))
    (cell,) = check(shipped(op).model_copy(update={"cases": ()}), dtype, [worker], Options())
    found = {(finding.kind, region.case_class) for finding in cell.findings for region in finding.regions}
    assert (kind, case_class) in found, cell.reason
