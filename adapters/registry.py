"""Where each adapter's class is. Importing this loads neither NumPy nor any framework."""

from __future__ import annotations

ENTRY_POINTS = "opconform.adapters"

BUILT_IN = {
    "numpy": "opconform.adapters.numpy_adapter:NumpyAdapter",
    "torch": "opconform.adapters.pytorch.torch_adapter:TorchAdapter",
    "paddle": "opconform.adapters.paddle_adapter:PaddleAdapter",
    "onnxruntime": "opconform.adapters.onnx_runtime.onnxruntime_adapter:OnnxRuntimeAdapter",
    "inductor": "opconform.adapters.pytorch.inductor_adapter:InductorAdapter",
    "executorch": "opconform.adapters.pytorch.executorch_adapter:ExecuTorchAdapter",
}

ALIASES = {"np": "numpy", "pytorch": "torch", "paddlepaddle": "paddle", "ort": "onnxruntime"}

DEFAULT_DEVICES = {
    "numpy": ("cpu",),
    "torch": ("cpu", "cuda", "mps"),
    "paddle": ("cpu", "cuda"),
    "onnxruntime": ("cpu", "cuda"),
}

ON_THE_HOST = ("cpu", "xnnpack")
"""The devices that are no accelerator, and so can take a worker for each core."""

QUIET = {"ORT_DISABLE_TELEMETRY": "1"}
"""onnxruntime uploads telemetry from the moment it is imported, by an adapter or by a user's kernel."""

ONE_THREAD = dict.fromkeys(
    ("OMP_NUM_THREADS", "MKL_NUM_THREADS", "OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS", "PJRT_NPROC"),
    "1",
)
"""The number of threads changes the order of a sum."""

SHARING = {"XLA_PYTHON_CLIENT_PREALLOCATE": "false"}
"""Several workers may use one GPU, so none takes its memory ahead of need."""

NOT_INHERITED = ("PYTORCH_ENABLE_MPS_FALLBACK", "PYTORCH_MPS_FAST_MATH", "TORCH_ALLOW_TF32_CUBLAS_OVERRIDE")
"""Each swaps the kernel under test for another. A target's own `env` can still set them."""


def registered() -> dict[str, str]:
    """Every adapter's name, and its class as MODULE:CLASS."""
    from importlib.metadata import entry_points

    return {point.name: point.value for point in entry_points(group=ENTRY_POINTS)} | BUILT_IN


def locate(name: str) -> str | None:
    # Reading the installed packages' metadata takes longer than starting a worker.
    return BUILT_IN.get(name) or registered().get(name)
