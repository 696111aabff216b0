"""Naming a target, and what is said when it cannot run."""

import pickle
import subprocess
import sys
import textwrap
from dataclasses import replace

import numpy as np
import pytest

from opconform.adapters.contract import Tensor
from opconform.harness.adapter_check import CHECKS, a_reproducer_repeats_the_call
from opconform.harness.errors import UsageError
from opconform.harness.targets import Target, default_targets, parse_target


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("torch", "torch:cpu"),
        (" PyTorch : CUDA ", "torch:cuda"),
        ("torch:cuda:1", "torch:cuda:1"),
        ("ort:webgpu", "onnxruntime:webgpu"),
        ("jax", "jax:cpu"),
    ],
)
def test_targets_as_people_type_them(text, name):
    target = parse_target(text)
    assert (target.name, target.required) == (name, True)
    assert {pickle.loads(pickle.dumps(target))} == {target}


def test_a_mistyped_framework_gets_a_suggestion():
    with pytest.raises(UsageError, match='did you mean "torch"'):
        parse_target("troch:cpu")


def test_default_targets_are_optional():
    assert {"numpy:cpu", "torch:mps", "paddle:cuda"} <= {t.name for t in default_targets() if not t.required}


def test_workers_start_before_numpy_is_imported():
    program = """
import sys
from opconform.harness.targets import parse_target
from opconform.harness.workers.pool import Workers
with Workers() as workers:
    assert workers.get(parse_target("numpy")).broken is None
    assert not {"numpy", "pydantic"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", program], check=True)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("raise OSError('libcudart.so: cannot open')", "libcudart.so: cannot open"),
        ("import a_dependency_that_is_gone", "a_dependency_that_is_gone"),
        ("import os; os.abort()", "SIGABRT"),
    ],
)
def test_a_framework_that_fails_to_import_is_broken_and_not_absent(workers, call, tmp_path, source, message):
    (tmp_path / "torch.py").write_text(source)
    cpu, cuda = (
        Target(device, "torch", device, env={"PYTHONPATH": str(tmp_path)}) for device in ("cpu", "cuda")
    )
    for worker in (workers.get(cpu), workers.get(cuda)):
        assert message in worker.broken
        assert (worker.info().version, worker.traits) == (None, None)
    assert next(workers.get(cpu).run([call("x", x=[1])])).reason == "error"


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"python": "no/such/python"}, "cannot start no/such/python"),
        ({"adapter": "nunpy"}, 'did you mean "numpy"'),
        ({"options": {"timout": 1}}, 'no option "timout"'),
        ({"options": {"timeout": "soon"}}, "must be a positive number"),
        ({"impl": "no_such_file.py:f"}, "cannot load no_such_file.py:f"),
        ({"impl": "no_such_module:f"}, "cannot load no_such_module:f"),
        ({"impl": "math:nope"}, 'math has no function "nope"'),
        ({"impl": "kernel.py"}, "FILE.py:FUNCTION"),
    ],
)
def test_a_bad_target_says_what_is_wrong(workers, fields, message):
    assert message in workers.get(replace(parse_target("numpy"), **fields)).broken


def test_a_kernel_with_another_signature_is_told_how_it_is_called(kernel, call):
    (outcome,) = kernel("def kernel(x, dim): ...").run([call(None, params={"axis": 0}, x=[1])])
    assert outcome.reason == "error"
    assert "fn(x, axis=...)" in outcome.message


def test_a_kernel_imports_its_neighbours_in_the_run_and_in_the_reproducer(kernel, call, tmp_path):
    (tmp_path / "neighbour.py").write_text("SCALE = 3")
    worker = kernel("from neighbour import SCALE\ndef kernel(x, *, by): x += 1; return x * SCALE * by")
    made = call(None, params={"by": -np.inf}, x=[1])
    (outcome,) = worker.run([made])
    assert (outcome.outputs[0].bits.tolist(), outcome.modified) == ([-np.inf], ("x",))
    script = worker.script(made, {"x": "np.float32([1])"}, inputs=True)
    check = "assert outputs[0][1].tolist() == [-np.inf] and inputs_after['x'].tolist() == [2]"
    subprocess.run([sys.executable, "-c", script + check], check=True)


def test_the_environment_is_controlled_and_its_secrets_stay_out(kernel, call, monkeypatch):
    monkeypatch.setenv("PYTORCH_ENABLE_MPS_FALLBACK", "1")
    monkeypatch.setenv("OMP_NUM_THREADS", "8")
    monkeypatch.setenv("API_TOKEN", "hunter2")
    monkeypatch.delenv("ORT_DISABLE_TELEMETRY")
    names = ["PYTORCH_ENABLE_MPS_FALLBACK", "OMP_NUM_THREADS", "ORT_DISABLE_TELEMETRY"]
    worker = kernel(
        f"def kernel(x): return np.array([int(os.environ.get(name, 0)) for name in {names}])",
        env={"OTHER_TOKEN": "hunter2", "ATEN_CPU_CAPABILITY": "default"},
    )
    assert next(worker.run([call(None, x=[1])])).outputs[0].bits.tolist() == [0, 1, 1]
    assert "hunter2" not in worker.info().model_dump_json()
    assert worker.info().environment["ATEN_CPU_CAPABILITY"] == "default"


ACCELERATOR = """
from opconform.adapters.numpy_adapter import NumpyAdapter

class Accelerator(NumpyAdapter):
    poisoned = False

    def missing(self, device):
        return None

    def invoke(self, function, operands, call):
        if operands[0][0] == 2:
            raise RuntimeError("out of memory on the device")
        self.poisoned |= operands[0][0] == 3
        if self.poisoned:
            raise RuntimeError("device-side assert triggered")
        return super().invoke(function, operands, call)

    def healthy(self):
        return not self.poisoned
"""


COMPILER = """
import os, time
from opconform.adapters.base import NotReady
from opconform.adapters.numpy_adapter import NumpyAdapter

class Accelerator(NumpyAdapter):
    ready = False

    def invoke(self, function, operands, call):
        if not self.ready:
            raise NotReady
        self.compile(operands)
        return super().invoke(function, operands, call)

    def prepare(self, later):
        for _, operands, _ in later:
            self.compile(operands)
        self.ready = True

    def compile(self, operands):
        if operands[0][0] == 3:
            os.abort()
        if operands[0][0] == 5:
            time.sleep(60)
"""


@pytest.fixture
def register(tmp_path, monkeypatch):
    """Makes the class `Accelerator` in some source the adapter "mine"."""

    def install(source):
        (tmp_path / "accelerator.py").write_text(source)
        (info := tmp_path / "accelerator-1.dist-info").mkdir()
        (info / "METADATA").write_text("Name: accelerator\nVersion: 1\n")
        (info / "entry_points.txt").write_text("[opconform.adapters]\nmine = accelerator:Accelerator\n")
        monkeypatch.syspath_prepend(tmp_path)
        monkeypatch.setenv("PYTHONPATH", str(tmp_path))

    return install


def test_a_call_that_crashes_or_hangs_ahead_of_its_turn_takes_the_blame_itself(workers, call, register):
    register(COMPILER)
    worker = workers.get(replace(parse_target("mine"), options={"timeout": 2}))
    outcomes = worker.run([call("-x", x=[n]) for n in range(1, 7)])
    reasons = [getattr(outcome, "reason", "ran") for outcome in outcomes]
    assert reasons == ["ran", "ran", "crash", "ran", "timeout", "ran"]


def test_an_adapter_by_entry_point_whose_device_runs_out_and_is_poisoned(workers, call, register):
    register(ACCELERATOR)
    outcomes = workers.get(parse_target("mine:npu")).run([call("-x", x=[n]) for n in (1, 2, 3, 4)])
    assert [getattr(outcome, "reason", "ran") for outcome in outcomes] == [
        "ran",
        "no_memory",
        "raised",
        "ran",
    ]


@pytest.mark.skipif(sys.platform == "win32", reason="needs a shell")
def test_another_python_sees_nothing_of_ours_and_may_chatter(kernel, call, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "ours"))
    wrapper = tmp_path / "python"
    wrapper.write_text(f'#!/bin/sh\nprintf "activating"\nexec "{sys.executable}" "$@"\n')
    wrapper.chmod(0o755)
    source = """
        import importlib.util
        def kernel(x):
            visible = [name for name in ("opconform.harness", "contract") if importlib.util.find_spec(name)]
            return np.array(["contract" in visible, any(entry.endswith("ours") for entry in sys.path)])
    """
    (outcome,) = kernel(textwrap.dedent(source), python=str(wrapper)).run([call(None, x=[1])])
    assert outcome.outputs[0].bits.tolist() == [False, False]


@pytest.mark.slow
class TestOldReleases:
    @pytest.mark.parametrize(
        "check", [check for check in CHECKS if check is not a_reproducer_repeats_the_call]
    )
    @pytest.mark.parametrize("framework", ["numpy", "paddle", "onnxruntime"])
    def test_contract(self, shared, old_python, framework, check):
        check(shared(framework, python=old_python))

    def test_its_own_packages_win(self, shared, old_python):
        worker = shared("numpy", python=old_python)
        assert (worker.info().version, worker.traits.scalars) == ("1.26.4", "none")
        assert worker.info().environment["python"].startswith("3.9")

    def test_a_missing_framework_names_its_extra(self, shared, old_python):
        worker = shared("torch", python=old_python)
        assert worker.broken is None
        assert "opconform[torch]" in worker.info().reason

    @pytest.mark.parametrize(
        ("framework", "expression", "opset"),
        [
            ("numpy", "np.bitwise_count(x)", None),
            ("paddle", "paddle.sinc(x)", None),
            ("onnxruntime", "Swish(x)", 24),
        ],
    )
    def test_a_newer_function_is_absent(self, shared, old_python, call, framework, expression, opset):
        (outcome,) = shared(framework, python=old_python).run([call(expression, opset=opset, x=[1])])
        assert outcome.reason == "absent"

    @pytest.mark.parametrize(
        ("framework", "expression"),
        [("paddle", "x.astype(result_dtype)"), ("onnxruntime", "Cast(x, to=result_dtype)")],
    )
    def test_bfloat16_in_the_run_and_in_the_reproducer(self, shared, old_python, call, framework, expression):
        worker = shared(framework, python=old_python)
        made = call(expression, "bfloat16", result_dtype="float32", x=Tensor("bfloat16", np.uint16([0x4040])))
        assert next(worker.run([made])).outputs[0].bits.tolist() == [3]
        check = "assert [(name, bits.tolist()) for name, bits in outputs] == [('float32', [3])]"
        subprocess.run(
            [old_python, "-c", worker.script(made, {"x": "np.uint16([0x4040])"}) + check], check=True
        )
