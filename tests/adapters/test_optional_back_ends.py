"""ExecuTorch, torch.compile, WebGPU, JAX and a torch device that is not the CPU, all really run."""

import os
import shutil
import subprocess
import sys

import numpy as np
import pytest

from opconform.adapters.contract import EAGER_KERNELS, Call, Failed
from opconform.harness.adapter_check import CHECKS
from opconform.harness.cases.generate import probes
from opconform.harness.dtypes import DTYPES
from opconform.harness.options import Claims, Options
from opconform.harness.run.check import check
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

BOTH_EXPORTS = """
import torch
from executorch.exir import to_edge
from opconform.adapters.pytorch.export_overhead import less_overhead

class Composite(torch.nn.Module):
    def forward(self, x):
        return torch.nn.functional.linear(x, x).softmax(-1).square().var(0)

def program():
    return to_edge(torch.export.export(Composite(), (torch.ones(3, 4),))).to_executorch().buffer

with less_overhead():
    quick = program()
assert quick == program()
"""

COMPILER = """#!/bin/sh
case "$*" in *.cpp*|*.h*)
    if [ -e "{folder}/broken" ] || rm "{folder}/once" 2>/dev/null; then
        echo "g++: fatal error: cannot execute cc1plus" >&2; exit 1
    fi
esac
exec "{real}" "$@"
"""

BREAKS = {
    "flatc": "from executorch.exir._serialize import _flatbuffer\n_flatbuffer._flatc_cached_path = 'false'",
    "emitter": "from executorch.exir.program import _program\n_program.emit_program = None",
}

OTHER_RELEASE = """
from opconform.adapters.pytorch import inductor_adapter

inductor_adapter.GraphLowering = object
inductor_adapter._RUNNING["_dynamo.config.a_flag_since_removed"] = True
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
    ("op", "kind"), [("softmax", "nan_lost"), ("matmul", "inaccurate"), ("clip", "nan_lost")]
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


def test_a_delegate_that_the_runtime_lacks_is_not_run(installed, shared, specs):
    installed("executorch")
    ask = "import executorch.runtime as r; print(r.Runtime.get().backend_registry.registered_backend_names)"
    if "VulkanBackend" in subprocess.check_output([sys.executable, "-c", ask], text=True):
        pytest.skip("this runtime was built with Vulkan")
    workers = [shared("executorch:vulkan"), installed("executorch:xnnpack")]
    lacking, present = check(specs["abs"], "float32", workers, Options(depth="quick"))
    assert (lacking.status, lacking.values) == ("not_run", 0)
    assert "built without VulkanBackend" in lacking.reason
    assert present.values


def test_one_export_serves_only_the_shapes_that_it_was_traced_for(installed, call):
    shapes = [((3, 4), (3, 4)), ((5, 9), (5, 9)), ((5, 9), (1, 9)), ((2, 1 << 19), (2, 1 << 19))]
    calls = [call("x + y", x=np.ones(x), y=np.ones(y)) for x, y in shapes]
    for (shape, _), outcome in zip(shapes, installed("executorch").run(calls), strict=True):
        assert np.array_equal(outcome.outputs[0].bits, np.full(shape, 2))


@pytest.mark.parametrize(
    ("op", "dtype"), [("real", "uint64"), ("quantize", "float32"), ("dequantize", "uint8")]
)
def test_what_executorch_cannot_represent_is_unsupported(installed, specs, op, dtype):
    (cell,) = check(specs[op], dtype, [installed("executorch:xnnpack")], Options(depth="quick"))
    assert cell.status == "unsupported"


def test_executorch_is_not_blamed_for_an_index_that_the_call_never_had(installed, call):
    scatter = call("torch.scatter_add(x, 1, index, y)", "int64", y=[[1, 2]], x=[[4]], index=[[0, 0]])
    (outcome,) = installed("executorch").run([scatter])
    assert outcome.outputs[0].bits.tolist() == [[7]]


def test_an_export_with_less_overhead_gives_the_same_program(installed):
    installed("executorch")
    assert subprocess.run([sys.executable, "-c", BOTH_EXPORTS]).returncode == 0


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


def test_inductor_runs_the_very_library_that_plain_torch_compile_builds(installed, call, tmp_path):
    cache = {"TORCHINDUCTOR_CACHE_DIR": str(tmp_path)}
    worker, made = installed("inductor", name="cold", env=cache), call("torch.exp(x)", x=[1, 2, 3])
    (outcome,) = worker.run([made])
    built = set(tmp_path.rglob("*.main.so"))
    script = worker.script(made, {"x": "np.float32([1, 2, 3])"})
    script += f"assert outputs[0][1].tobytes() == {outcome.outputs[0].bits.tobytes()}"
    # Without these, it would take our graph from the cache, and not write its own C++.
    afresh = {"TORCHINDUCTOR_FX_GRAPH_CACHE": "0", "TORCHINDUCTOR_AUTOGRAD_CACHE": "0"}
    subprocess.run([sys.executable, "-c", script], env=os.environ | cache | afresh, check=True)
    assert len(built) == 1
    assert set(tmp_path.rglob("*.main.so")) == built


def test_inductor_runs_on_a_torch_that_lacks_the_private_names_that_it_patches(installed, call, tmp_path):
    (tmp_path / "other_release.py").write_text(OTHER_RELEASE)
    worker = installed(
        "inductor", name="other", options={"import": "other_release"}, env={"PYTHONPATH": str(tmp_path)}
    )
    (outcome,) = worker.run([call("-x", x=[1, 2])])
    assert outcome.outputs[0].bits.tolist() == [-1, -2]
    assert "does not show whether eager kernels ran" in outcome.notes[0]


@pytest.fixture(scope="module")
def compiler(tmp_path_factory):
    """A C++ compiler that always tells its version. It fails while `broken` is beside it, and for `once`."""
    folder = tmp_path_factory.mktemp("compiler")
    (folder / "g++").write_text(COMPILER.format(folder=folder, real=shutil.which("g++")))
    (folder / "g++").chmod(0o755)
    return folder


@pytest.fixture
def with_compiler(installed, compiler):
    cache = {"CXX": str(compiler / "g++"), "TORCHINDUCTOR_CACHE_DIR": str(compiler / "cache")}
    yield lambda name: installed("inductor", name=name, env=cache)
    (compiler / "broken").unlink(missing_ok=True)


@pytest.mark.parametrize("when", ["from the start", "midway"])
def test_a_broken_compiler_is_an_error_and_never_a_refusal(with_compiler, compiler, specs, call, when):
    if when == "midway":
        assert next(with_compiler(when).run([call("x * 3", x=[1, 2])])).outputs
    (compiler / "broken").touch()
    for dtype in ("uint16", "float32"):
        (cell,) = check(specs["negative"], dtype, [with_compiler(when)], Options(depth="quick"))
        assert (cell.status, "the toolchain cannot build" in cell.reason) == ("error", True)


def test_a_compiler_that_fails_once_refuses_nothing(with_compiler, compiler, call):
    worker = with_compiler("midway")
    assert next(worker.run([call("x * 5", x=[1, 2])])).outputs
    (compiler / "once").touch()
    (outcome,) = worker.run([call("-x", "uint32", x=[1, 2])])
    assert outcome.outputs[0].bits.tolist() == [2**32 - 1, 2**32 - 2]
    assert not (compiler / "once").exists()


@pytest.mark.parametrize(("name", "broken"), [("executorch:xnnpack", "flatc"), ("executorch", "emitter")])
def test_a_broken_step_of_executorch_is_an_error_and_never_a_refusal(
    installed, specs, tmp_path, name, broken
):
    (tmp_path / "breaks.py").write_text(BREAKS[broken])
    worker = installed(name, name=broken, options={"import": "breaks"}, env={"PYTHONPATH": str(tmp_path)})
    for op, dtype in (("negative", "uint16"), ("abs", "float32")):
        (cell,) = check(specs[op], dtype, [worker], Options(depth="quick"))
        assert (cell.status, "the toolchain cannot build" in cell.reason) == ("error", True)


def test_an_error_in_one_of_inductors_kernels_is_that_calls_alone(installed, call):
    divisors = [[2, 3], [[0, 1]], 6]
    calls = [call("x // y", "int32", x=[12, 18], y=np.array(y)) for y in divisors]
    first, by_zero, last = installed("inductor").run(calls)
    assert (first.outputs[0].bits.tolist(), last.outputs[0].bits.tolist()) == ([6, 6], [2, 3])
    assert (by_zero.reason, "ZeroDivisionError" in by_zero.message) == ("raised", True)


def test_inductor_is_checked_in_a_dtype_that_only_eager_mode_refuses(installed, specs):
    workers = [installed("inductor"), installed("torch")]
    compiled, eager = check(specs["negative"], "uint32", workers, Options(depth="quick"))
    assert (compiled.status, eager.status) == ("pass", "unsupported")


def test_a_dtype_that_neither_inductor_nor_eager_mode_takes_is_unsupported(installed, specs):
    (cell,) = check(specs["exp"], "float8_e4m3fn", [installed("inductor")], Options(depth="quick"))
    assert (cell.status, "not implemented for" in cell.reason) == ("unsupported", True)
    assert "and here the generated C++ does not compile" in cell.reason


def test_inductor_does_not_answer_one_constant_with_the_trace_of_another(installed, call):
    values = [complex(np.nan, 1), complex(2, np.nan)]
    calls = [call("torch.full_like(x, value)", "complex128", x=[0, 0, 0], value=value) for value in values]
    first, second = (outcome.outputs[0].bits[0] for outcome in installed("inductor").run(calls))
    assert (first.imag, second.real) == (1, 2)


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
