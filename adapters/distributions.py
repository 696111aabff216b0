"""What pip must install for each adapter. Imports no framework."""

DISTRIBUTIONS = {
    "numpy": ("numpy", "ml_dtypes"),
    "onnxruntime": ("onnxruntime", "onnx", "numpy"),
    "paddle": ("paddlepaddle", "setuptools", "numpy"),
    "torch": ("torch", "numpy"),
}
"""The framework's own distribution, then what the adapter needs beside it."""

ON_CUDA = {
    "onnxruntime": ("onnxruntime-gpu", "onnxruntime-gpu[cuda,cudnn]", "onnx", "numpy"),
    "paddle": ("paddlepaddle-gpu", "setuptools", "numpy"),
}
"""The same, where CUDA takes another distribution. Releases that lack an extra install without it."""

FOR_OLD_RELEASES = ("numpy<2",)
"""Releases built against NumPy 1 fail to import under NumPy 2, and their metadata does not say so."""


def distributions_for(adapter: str, device: str) -> tuple[str, ...]:
    on_cuda = device.startswith(("cuda", "gpu", "tensorrt")) and adapter in ON_CUDA
    return (ON_CUDA if on_cuda else DISTRIBUTIONS)[adapter]
