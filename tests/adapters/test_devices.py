"""What can be shown of GPUs without one: messages, flags, and a driver that is a stand-in."""

import importlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from opconform.adapters import registry
from opconform.harness.cases.generate import generate
from opconform.harness.dtypes import DTYPES
from opconform.harness.judge.plan import Planner
from opconform.harness.options import Claims, Options
from opconform.harness.spec.catalog import load_catalog
from opconform.harness.targets import Target, parse_target
from opconform.harness.workers.pool import live_worker


def adapter(name, device):
    module, _, attribute = registry.locate(name).partition(":")
    return getattr(pytest.importorskip(module), attribute)(device, {})


def failing(error):
    def fail(*_, **__):
        raise error

    return fail


FULL_ANYWHERE = [
    "CUDA error: CUBLAS_STATUS_ALLOC_FAILED when calling `cublasCreate(handle)`",
    "cuDNN error: CUDNN_STATUS_ALLOC_FAILED",
    "CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED",
    "cuFFT error: CUFFT_ALLOC_FAILED",
    "CUDA_ERROR_OUT_OF_MEMORY",
    "CUDA failure 2: out of memory",
]


@pytest.mark.parametrize(
    ("name", "refusal", "own"),
    [
        ("torch", "not implemented for 'Half'", "MPS backend out of memory (MPS allocated: 1 GB"),
        ("torch", "must be Tensor, not float", "Failed to allocate memory on MPS device"),
        ("paddle", "Invalid tensor data type", "ResourceExhaustedError: Cannot allocate 2.000000GB memory"),
        ("onnxruntime", "NOT_IMPLEMENTED", "Failed to allocate memory for requested buffer of size 8"),
        ("onnxruntime", "NOT_IMPLEMENTED", "Available memory of 0 is smaller than requested bytes of 256"),
        ("jax", "UNIMPLEMENTED", "RESOURCE_EXHAUSTED: Failed to allocate request for 4.00GiB"),
    ],
)
def test_a_full_device_is_never_a_refusal(call, name, refusal, own):
    on_gpu, made = adapter(name, "cuda"), call("x + y", x=[1], y=2.0)
    assert on_gpu.classify(RuntimeError(refusal), made) == "refused"
    for message in (own, *FULL_ANYWHERE):
        assert on_gpu.classify(RuntimeError(f"{refusal}: {message}"), made) == "no_memory", message
    assert on_gpu.classify(RuntimeError("CUBLAS_STATUS_EXECUTION_FAILED"), made) == "raised"


# From the strings of torch 2.13.0's macOS wheel, and from its CUDA headers.
@pytest.mark.parametrize(
    "message",
    [
        "Failed to create function state object for: erf_dense_float2_float2",
        "Undefined type Float8_e4m3fn",
        "MPS device does not support linear for non-float inputs",
        "Mish for complex is not supported for MPS",
        "Long batch norm is not supported with MPS",
        "softmax only supported for floating types",
        "logit_mps: only defined for floating types",
        "Convolution is supported only for Floating types",
        "Not implemented for long",
        "zeta_mps not implemented for non-floating types",
        "gcd_mps not implemented for Float",
        "bitwise_left_shift not implemented for Half",
        "scaled_dot_product_attention for MPS does not support dtype Int",
        "index_reduce for MPS does not support torch.long dtype",
        "Only float and half dtypes are supported",
        "Only float, bfloat and half are supported",
        "linalg.solve.triangular(); Only float is supported!",
        "linalg.lu_factor(): MPS only supports floats.",
        "histogram is only supported for float32",
        "invalid type for jiterator",
    ],
)
def test_a_gpus_refusal_is_known(call, message):
    assert adapter("torch", "mps").classify(RuntimeError(message), call("x", x=[1])) == "refused"


@pytest.mark.parametrize(
    "message",
    [
        "Failed to create metal library, error: syntax",
        "Failed to created pipeline state object, error: Compiler encountered an internal error",
        "Invalid buffer size: 64.00 GB",
        "MPSGraph does not support tensor dims larger than INT_MAX",
        "Adaptive pool MPS: input sizes must be divisible by output sizes.",
    ],
)
def test_a_gpus_other_errors_are_findings(call, message):
    assert adapter("torch", "mps").classify(RuntimeError(message), call("x", x=[1])) == "raised"


def test_adaptive_average_pooling_keeps_to_its_documented_sizes_on_mps_alone():
    spec = next(spec for spec in load_catalog() if spec.op == "adaptive_avg_pool1d")
    dtype, traits = DTYPES["float32"], adapter("torch", "cpu").traits
    cases = generate(spec, dtype, Options())

    def remainders(target):
        planner = Planner(spec, dtype, parse_target(target), traits, spec.bindings["torch"], Claims())
        return {case.tensors["x"].bits.shape[-1] % 3 for case in cases if case.size and planner.plan(case)}

    assert (remainders("torch:mps"), remainders("torch:cuda")) == ({0}, {0, 1, 2})


@pytest.mark.parametrize(
    ("name", "opens"),
    [
        ("torch", "torch.ones"),
        ("paddle", "paddle.to_tensor"),
        ("onnxruntime", "onnxruntime.InferenceSession"),
    ],
)
def test_looking_for_a_device_makes_nothing_on_it(monkeypatch, name, opens):
    found = adapter(name, "cpu")
    monkeypatch.setattr(opens, failing(AssertionError("opened")))
    assert found.absent("cpu") is None
    assert "cuda" in found.absent("cuda:99")


@pytest.mark.parametrize(
    ("name", "opens"), [("torch", "torch.ones"), ("paddle", "paddle.to_tensor"), ("jax", "jax.devices")]
)
def test_a_device_that_is_here_but_fails_breaks_the_target(monkeypatch, name, opens):
    adapter(name, "cpu")
    monkeypatch.setattr(opens, failing(RuntimeError("CUDA error: out of memory")))
    assert "out of memory" in live_worker(None, Target(name, name)).broken


def test_a_provider_that_is_listed_but_cannot_run_breaks_the_target(monkeypatch):
    adapter("onnxruntime", "cpu")
    sessions = importlib.import_module("opconform.adapters.onnx_runtime.sessions")
    monkeypatch.setitem(sessions._BUILT_IN, "cuda", "NoSuchExecutionProvider")
    loaded = []
    monkeypatch.setattr(sessions.ort, "preload_dlls", lambda: loaded.append(True))
    sessions._set_up.cache_clear()

    monkeypatch.setattr(sessions, "has_gpu", lambda index: False)
    without = live_worker(None, parse_target("onnxruntime:cuda"))
    assert (without.broken, "finds no cuda" in without.info().reason, loaded) == (None, True, [])
    monkeypatch.setattr(sessions, "has_gpu", lambda index: True)
    assert "fails to start on cuda" in live_worker(None, parse_target("onnxruntime:cuda")).broken
    assert loaded == [True]
    sessions._set_up.cache_clear()


def test_a_provider_that_stops_starting_refuses_nothing(monkeypatch, call):
    worker = live_worker(None, parse_target("onnxruntime"))
    message = "fallback to CPU EP has been explicitly disabled by the user"
    monkeypatch.setattr("onnxruntime.InferenceSession", failing(RuntimeError(message)))
    sessions = importlib.import_module("opconform.adapters.onnx_runtime.sessions")
    assert next(worker.run([call("Abs(x)", x=[1])])).reason == "refused"
    monkeypatch.setattr(sessions.Provider, "check", failing(RuntimeError(message)))
    assert next(worker.run([call("Ceil(x)", x=[1])])).reason == "error"


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("cc"), reason="builds a Linux library")
@pytest.mark.parametrize(
    ("status", "found"), [(0, "True False"), (100, "False False"), (34, "False False"), (803, "True True")]
)
def test_the_driver_tells_no_gpu_from_one_in_trouble(tmp_path, status, found):
    source = f"int cuInit(int f) {{ return {status}; }} int cuDeviceGetCount(int *n) {{ *n = 1; return 0; }}"
    build = ["cc", "-shared", "-fPIC", "-xc", "-", "-o", tmp_path / "libcuda.so.1"]
    subprocess.run(build, input=source, text=True, check=True)
    ask = "from opconform.adapters.cuda_driver import has_gpu; print(has_gpu(0), has_gpu(1))"
    environment = os.environ | {"LD_LIBRARY_PATH": str(tmp_path)}
    assert subprocess.check_output([sys.executable, "-c", ask], env=environment, text=True).strip() == found


def test_torchs_precision_is_pinned_and_put_back_whatever_the_user_had_set():
    script = Path(__file__).with_name("precision_states.py")
    done = subprocess.run([sys.executable, script], capture_output=True, text=True)
    assert (done.returncode, done.stdout.strip()) == (0, "18 states"), done.stderr


def test_a_kernels_module_cannot_lower_the_precision(kernel, call):
    source = """
        import torch
        torch.backends.fp32_precision = "bf16"
        def kernel(x):
            return x * (torch.backends.mkldnn.matmul.fp32_precision == "ieee")
    """
    worker = kernel(source, "torch")
    assert next(worker.run([call(None, x=[3])])).outputs[0].bits.tolist() == [3]
    assert worker.info().environment["mkldnn.conv.fp32_precision"] == "ieee"


def test_torch_describes_a_gpu_whose_cudnn_is_unusable_and_a_mac(monkeypatch):
    import torch

    monkeypatch.setattr(torch.cuda, "get_device_name", lambda _: "a GPU")
    monkeypatch.setattr(torch.cuda, "get_device_capability", lambda _: (7, 0))
    monkeypatch.setattr(torch.backends.cudnn.m, "version", failing(RuntimeError("version incompatibility")))
    monkeypatch.setattr(torch.backends.mps, "get_name", lambda: "a chip")
    monkeypatch.setattr("platform.mac_ver", lambda: ("15.1", (), "arm64"))
    facts = {}
    for kind in ("cuda", "mps"):
        found = adapter("torch", kind)
        found._place = torch.device(kind)
        with found.pinned():
            facts[kind] = found.environment()
    assert "version incompatibility" in facts["cuda"]["cudnn"]
    assert facts["cuda"]["cuda.conv.fp32_precision"] == "ieee"
    assert facts["mps"] == {"macOS": "15.1", "device": "a chip"}


def test_paddles_tf32_flags_are_switched_off_read_back_and_restored(monkeypatch, call):
    paddle = pytest.importorskip("paddle")

    module = importlib.import_module("opconform.adapters.paddle_adapter")
    # The CPU's wheel lacks the real flags, so one that it has, and that is on, stands in.
    flag = "FLAGS_use_stride_kernel"
    monkeypatch.setattr(module, "_TF32_FLAGS", (flag, "FLAGS_not_in_this_release"))
    monkeypatch.setattr(module.PaddleAdapter, "_is_cuda", True)
    monkeypatch.setattr(paddle.device.cuda, "get_device_name", lambda: "a GPU")
    found = adapter("paddle", "cpu")
    before = found.environment()
    with found.pinned():
        during = found.environment()
    assert (before[flag], before["cudnn_switch"]) == ("True", "True")
    assert {during[name] for name in (flag, "cudnn_switch", "cublas_switch")} == {"False"}
    assert found.environment() == before
