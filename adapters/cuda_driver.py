"""Asks NVIDIA's driver whether a GPU is here, without opening a context on it.

A framework answers "no GPU" also when it cannot use the one that is there, which must not pass unseen.
"""

from __future__ import annotations

import ctypes
import sys

_LIBRARY = "nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1"
_NONE_HERE = (34, 100)
"""CUDA_ERROR_STUB_LIBRARY and CUDA_ERROR_NO_DEVICE. Any other error is that of a GPU in trouble."""


def has_gpu(index: int = 0) -> bool:
    try:
        driver = ctypes.CDLL(_LIBRARY)
    except OSError:
        return False
    count = ctypes.c_int()
    if status := driver.cuInit(0) or driver.cuDeviceGetCount(ctypes.byref(count)):
        return status not in _NONE_HERE
    return index < count.value
