"""The gate on real frameworks, through the command line."""

import json
import os
import subprocess
import sys

import pytest
from packaging.version import Version

from opconform.harness.files import read_results
from opconform.harness.gate.diff import diff
from opconform.harness.gate.releases import Releases

KERNELS = """
import torch

def whole(x):
    return torch.exp(x)

def without_bfloat16(x):
    if x.dtype == torch.bfloat16:
        raise NotImplementedError("no bfloat16 kernel")
    return torch.exp(x)
"""


@pytest.fixture
def opconform(tmp_path):
    def run(line, *more):
        command = [sys.executable, "-m", "opconform", *line.split(), *map(str, more)]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)

    return run


def test_a_kernel_that_drops_bfloat16_turns_the_gate_red(opconform, tmp_path):
    (tmp_path / "kernels.py").write_text(KERNELS)
    run = "run --op exp --target torch --dtype bfloat16 --dtype float32 --depth quick -j1 --out out"
    assert opconform(f"{run} --impl kernels.py:whole").returncode == 0
    assert opconform("accept out --baseline known.yaml").returncode == 0
    assert opconform(f"{run} --impl kernels.py:without_bfloat16 --baseline known.yaml").returncode == 1
    cells = json.loads((tmp_path / "out/results.json").read_bytes())["cells"]
    changes = {cell["dtype"]: [change["kind"] for change in cell["changes"]] for cell in cells}
    assert changes == {"bfloat16": ["lost_support"], "float32": []}


@pytest.mark.slow
def test_onnxruntime_lost_int64_sum_and_mended_layer_norm(opconform, tmp_path):
    old_python = os.environ.get("OPCONFORM_TEST_OLD_PYTHON") or pytest.skip("see .ci/install-back-ends")
    releases = Releases("onnxruntime", ["onnx", "numpy"], old_python)
    releases.folder = tmp_path
    run = "run --op sum --op layer_norm --dtype int64 --dtype float32 --target onnxruntime --exit-zero"
    old = releases.install(Version("1.17.3"), "numpy<2")
    assert opconform(f"{run} --out old --python", old).returncode == 0
    assert opconform(f"{run} --out new").returncode == 0

    found = diff(read_results(tmp_path / "old"), read_results(tmp_path / "new"))
    assert not found.not_compared
    changed = {(each.kind, each.new.op, each.new.dtype) for each in found.differences}
    assert {("regressed", "sum", "int64"), ("fixed", "layer_norm", "float32")} <= changed
    assert ("version", "1.17.3", "1.32.0") in {(each.name, each.old, each.new) for each in found.environment}
    assert opconform("diff old new").returncode == 1
