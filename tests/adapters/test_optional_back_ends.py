"""ExecuTorch, torch.compile, WebGPU, JAX and a torch device that is not the CPU, all really run."""

import os
import subprocess
import sys

import numpy as np
import pytest

from opconform.adapters.contract import EAGER_KERNELS, Call, Failed
from opconform.harness.adapter_check import CHECKS
from opconform.harness.cases.generate import probes
from opconform.harness.check import check
from opconform.harness.dtypes import DTYPES
from opconform.harness.options import Claims, Options
from opconform.harness.spec.catalog import load_catalog

pytestmark = pytest.mark.slow

MEAN_TO_SUM_DIV = "executorch.backends.transforms.mean_to_sum_div:MeanToSumDiv"

# The pass as it was before executorch #3794: its count is float32 whatever the input is.
FLOAT32_COUNT = """
import torch
from executorch.backends.transforms.mean_to_sum_div import MeanToSumDiv
from executorch.exir.dialects._ops import ops
from executorch.exir.pass_base import ExportPass

class Widen(ExportPass):
    def call_operator(self, op, args, kwargs, meta):
        if op == ops.edge.aten.full.default:
            kwargs = {**kwargs, "dtype": torch.float32}
        return super().call_operator(op, args, kwargs, meta)

class Float32Count(MeanToSumDiv, Widen):
    pass
"""


@pytest.fixture(scope="module")
def installed(shared):
    def get(name, /, **fields):
        worker = shared(name, **fields)
        assert worker.broken is None
        if worker.traits is None:
            give_up = pytest.fail if os.environ.get("OPCONFORM_TEST_ALL_BACK_ENDS") else pytest.skip
            give_up(worker.info().reason)
        return worker

    return get


@pytest.fixture(scope="module")
def specs():
    return {spec.op: spec for spec in load_catalog()}


def kinds(cell):
    return {finding.kind for finding in cell.findings}


def replays(worker, call, condition):
    script = worker.script(call, {"x": f"np.array({call.operands['x'].bits.tolist()}, {call.dtype!r})"})
    return subprocess.run([sys.executable, "-c", f"{script}assert {condition}"]).returncode == 0


@pytest.mark.parametrize("contract", CHECKS)
@pytest.mark.parametrize("name", ["onnxruntime:webgpu", "jax", "executorch", "inductor"])
def test_contract(installed, name, contract):
    contract(installed(name))


@pytest.mark.parametrize("contract", CHECKS)
def test_contract_on_a_torch_device_that_a_module_registers(installed, lazy_backend, monkeypatch, contract):
    monkeypatch.syspath_prepend(lazy_backend)
    contract(installed("torch:lazy", options={"import": "lazy_backend"}, env={"PYTHONPATH": lazy_backend}))


def test_a_result_left_on_the_cpu_is_not_the_devices(installed, lazy_backend, call):
    worker = installed("torch:lazy", options={"import": "lazy_backend"}, env={"PYTHONPATH": lazy_backend})
    (outcome,) = worker.run([call("x.cpu()", x=[1])])
    assert (outcome.reason, outcome.message) == ("bad_result", "returned a tensor on cpu, not on lazy:0")
    (created,) = worker.run([call("torch.ones(2, dtype=dtype)")])
    assert created.outputs[0].bits.tolist() == [1, 1]


@pytest.fixture(scope="module")
def lazy_backend(tmp_path_factory):
    """torch's lazy-tensor device, which is in every build and runs asynchronously, as a GPU does."""
    folder = tmp_path_factory.mktemp("backend")
    (folder / "lazy_backend.py").write_text("import torch._lazy.ts_backend\ntorch._lazy.ts_backend.init()\n")
    return str(folder)


@pytest.mark.parametrize(
    ("op", "kind"), [("mean", "wrong_infinity"), ("matmul", "inaccurate"), ("clip", "nan_lost")]
)
def test_the_catalog_finds_where_webgpu_differs_from_the_cpu_provider(installed, specs, op, kind):
    workers = [installed("onnxruntime:webgpu"), installed("onnxruntime")]
    on_webgpu, on_cpu = check(specs[op], "float16", workers, Options(depth="quick"))
    counts = [sum(f.count for f in cell.findings if f.kind == kind) for cell in (on_webgpu, on_cpu)]
    assert on_cpu.values
    assert counts[0] > counts[1]


def test_webgpu_does_not_hand_float64_to_the_cpu(installed, call):
    worker = installed("onnxruntime:webgpu")
    assert next(worker.run([call("Exp(x)", "float64", x=[1])])).reason == "refused"
    assert "driver" in worker.info().environment["vulkan"]


def test_only_what_is_delegated_counts_as_the_delegates(installed, call):
    worker = installed("executorch:xnnpack")
    softmax = call("torch.softmax(x, -1)", x=[[2, 2]])
    delegated, left = worker.run([softmax, call("torch.atan2(x, x)", x=[1, 2])])
    assert delegated.outputs[0].bits.tolist() == [[0.5, 0.5]]
    assert (left.declined, left.message) == (True, "not delegated: aten::atan2")
    assert replays(worker, softmax, "outputs[0][1].tolist() == [[0.5, 0.5]]")


def test_a_delegate_that_the_runtime_lacks_is_not_run(installed, shared):
    installed("executorch")
    info = shared("executorch:vulkan").info()
    assert info.version or "built without VulkanBackend" in info.reason


def test_one_export_serves_only_the_shapes_that_it_was_traced_for(installed, call):
    shapes = [((3, 4), (3, 4)), ((5, 9), (5, 9)), ((5, 9), (1, 9)), ((2, 1 << 19), (2, 1 << 19))]
    calls = [call("x + y", x=np.ones(x), y=np.ones(y)) for x, y in shapes]
    for (shape, _), outcome in zip(shapes, installed("executorch").run(calls), strict=True):
        assert np.array_equal(outcome.outputs[0].bits, np.full(shape, 2))


def test_the_catalog_finds_both_faults_of_the_mean_to_sum_div_pass(installed, specs, tmp_path):
    (tmp_path / "old_pass.py").write_text(FLOAT32_COUNT)
    workers = [
        installed("executorch"),
        *(
            installed("executorch", options={"passes": [name]}, name=name)
            for name in (MEAN_TO_SUM_DIV, f"{tmp_path / 'old_pass.py'}:Float32Count")
        ),
    ]
    # The pass takes only fixed sizes, and each costs an export.
    claims = Claims(shapes="ndim == 2 and 1 < shape[-1] < 64", params={"axis": (-1,), "keepdims": (False,)})
    plain, today, before = check(specs["mean"], "float16", workers, Options("quick", claims=claims))
    assert plain.values
    assert not kinds(plain) & {"wrong_infinity", "wrong_dtype"}
    assert "wrong_infinity" in kinds(today)
    assert "wrong_dtype" not in kinds(today)
    assert "wrong_dtype" in kinds(before)


def test_inductor_says_when_it_hands_over_to_eager_kernels(installed, call):
    calls = [call("torch.exp(x)", dtype, x=[0, 0]) for dtype in ("float32", "complex64")]
    assert [outcome.notes for outcome in installed("inductor").run(calls)] == [(), (EAGER_KERNELS,)]


def test_inductor_still_compiles_after_many_recompilations(installed, call):
    calls = [call("x if torch.compiler.is_compiling() else -x", x=np.ones((2,) * rank)) for rank in range(12)]
    assert [outcome.outputs[0].bits.min() for outcome in installed("inductor").run(calls)] == [1] * 12


def test_inductor_refuses_what_it_cannot_trace(installed, call):
    (outcome,) = installed("inductor").run([call("(torch._dynamo.graph_break(), -x)[1]", x=[1, 2])])
    assert outcome.reason == "refused"


def test_each_jax_binding_runs_its_op_of_the_catalog(installed, specs):
    worker = installed("jax")
    assert len(worker.traits.own_bindings) >= 120
    calls = {}
    for op, expression in worker.traits.own_bindings.items():
        spec = specs[op]
        dtype = next(name for name in ("float32", "int32", *spec.dtypes) if name in spec.dtypes)
        probe = next(iter(probes(spec, DTYPES[dtype], spec.params[0])), None)
        if probe:
            calls[op] = Call(expression, dtype, dtype, probe.operands, probe.params, len(spec.result))
    outcomes = dict(zip(calls, worker.run(calls.values()), strict=True))
    assert len(outcomes) >= 120
    assert {op: outcome for op, outcome in outcomes.items() if isinstance(outcome, Failed)} == {}


def test_the_catalog_runs_on_jax(installed, specs):
    (cell,) = check(specs["add"], "int64", [installed("jax")], Options(depth="quick"))
    assert cell.status == "pass"
