"""What pip must install for each adapter. Imports no framework."""

DISTRIBUTIONS = {
    "numpy": ("numpy", "ml_dtypes"),
    "onnxruntime": ("onnxruntime", "onnx", "numpy"),
    "paddle": ("paddlepaddle", "setuptools", "numpy"),
    "torch": ("torch", "numpy"),
}
"""The framework's own distribution, then what the adapter needs beside it."""

FOR_OLD_RELEASES = ("numpy<2",)
"""Releases built against NumPy 1 fail to import under NumPy 2, and their metadata does not say so."""
