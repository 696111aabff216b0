"""Read tensors that a user already has, of any framework and on any device."""

from __future__ import annotations

import importlib
from functools import cache
from typing import Any

import numpy as np

from opconform.adapters import registry
from opconform.adapters.base import Adapter
from opconform.adapters.contract import Tensor

_FRAMEWORKS = {"torch": "torch", "paddle": "paddle", "jax": "jax", "jaxlib": "jax", "numpy": "numpy"}
"""By the package that defines the tensor's class, so that asking imports nothing."""


def framework_of(value: object) -> str | None:
    """The name of the adapter for a tensor. None for anything else."""
    packages = (cls.__module__.partition(".")[0] for cls in type(value).__mro__)
    found = next((_FRAMEWORKS[package] for package in packages if package in _FRAMEWORKS), None)
    return found if hasattr(value, "shape") else None


def device_of(tensor: Any) -> str:
    """The kind of device, as a target names it."""
    framework = framework_of(tensor)
    if framework == "torch":
        return str(tensor.device.type)
    if framework == "paddle":
        return "cuda" if tensor.place.is_gpu_place() else "cpu"
    platform = next(iter(tensor.devices())).platform if framework == "jax" else "cpu"
    return "cuda" if platform == "gpu" else str(platform)


@cache
def host_adapter(framework: str) -> Adapter:
    module, _, name = str(registry.locate(framework)).partition(":")
    adapter: Adapter = getattr(importlib.import_module(module), name)("cpu", {})
    return adapter


def read(tensor: Any) -> Tensor:
    """The tensor's bits, copied only if they are not on the host. `CallFailed` if they cannot be read."""
    framework = framework_of(tensor)
    if framework in ("torch", "paddle"):
        return host_adapter(framework).get(tensor.detach().cpu())
    return host_adapter("numpy").get(np.asarray(tensor))
