"""Execution providers, and a session that knows how its node was really computed."""

from __future__ import annotations

import ctypes
import math
import os
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.metadata import distributions, version
from importlib.util import find_spec
from typing import Any

import numpy as np
import onnx
import onnxruntime as ort

from opconform.adapters.contract import DECOMPOSED, DTYPE_NAMES, THROUGH_FLOAT32, carrier
from opconform.adapters.cuda_driver import has_gpu
from opconform.adapters.onnx_runtime.nodes import TYPE_NAMES, TYPES, HostTensor, Signature, build_model
from opconform.adapters.onnx_runtime.vulkan_devices import vulkan_devices

_CPU = "CPUExecutionProvider"
_WEBGPU = "WebGpuExecutionProvider"
_ON_NVIDIA = ("cuda", "tensorrt")
_BUILT_IN = {name.lower().removesuffix("executionprovider"): name for name in ort.get_available_providers()}
_BY_TEXT = {f"tensor({spelled.lower()})": name for name, spelled in TYPE_NAMES.items()}
NOT_IN_NUMPY = {name for name in DTYPE_NAMES if carrier(name).name != name}


@dataclass(frozen=True)
class Provider:
    name: str
    settings: dict[str, str]
    setup: str
    """Statements that load a plugin or libraries, once in a process."""
    source: str
    """Statements that make `session` from `model`. Reproducers repeat them."""

    def open(self, model: bytes, save_to: str = "") -> Any:
        if self.name != _WEBGPU:  # That one was loaded to look for its devices.
            _set_up(self.setup)
        options = ort.SessionOptions()
        options.log_severity_level = 4
        options.optimized_model_filepath = save_to
        names = {"ort": ort, "model": model, "options": options}
        exec(self.source, names)
        # A provider that fails to start is replaced by the CPU's, even with fallback off.
        if (found := names["session"].get_providers()[0]) != self.name:
            raise LookupError(f"onnxruntime could not start {self.name}, and offered {found}")
        names["session"].disable_fallback()  # Older releases ignore `enable_fallback`.
        return names["session"]

    def check(self) -> None:
        if self.name != _CPU:
            try:
                session = LoadedModel(Signature("Add", (("float32", 1),) * 2, (), 1, 14), self)
            except Exception as error:
                # The runtime only logs that a provider's libraries are missing, and then blames the node.
                raise RuntimeError(f"{self.name} or a library that it needs did not start: {error}") from None
            session.run([HostTensor("float32", np.ones(2, np.float32))] * 2)

    def environment(self) -> dict[str, str]:
        facts = {"provider": self.name, **self.settings}
        if self.name == _WEBGPU:
            facts["plugin"] = version("onnxruntime-ep-webgpu") if self.setup else "built in"
            facts["vulkan"] = vulkan_devices() or "none"
        return facts


def find_provider(device: str, options: Mapping[str, Any]) -> Provider:
    """`device` is a provider's name, in any case and with or without its suffix, and perhaps `:INDEX`.

    Raises `LookupError` if it is not here. No device is opened.
    """
    short, _, index = device.lower().partition(":")
    short = short.removesuffix("executionprovider")
    settings = {key: str(value) for key, value in options.items()}
    lines = [
        "options.graph_optimization_level = ort.GraphOptimizationLevel.ORT_DISABLE_ALL",
        "options.intra_op_num_threads = 1",
    ]
    if short != "cpu":
        lines.append('options.add_session_config_entry("session.disable_cpu_ep_fallback", "1")')
    if short in _BUILT_IN:
        name, setup = _BUILT_IN[short], ""
        if index:
            settings["device_id"] = index
        if short in _ON_NVIDIA:
            if not has_gpu(int(settings.get("device_id", 0))):
                raise LookupError(f"onnxruntime {ort.__version__} finds no {device} device")
            # From 1.21. Without it, CUDA and cuDNN as pip installs them are not found.
            setup = "ort.preload_dlls()" if hasattr(ort, "preload_dlls") else ""
        if short == "cuda" and tuple(map(int, ort.__version__.split(".")[:2])) >= (1, 18):
            settings.setdefault("use_tf32", "0")
        providers = f"providers=[{(name, settings) if settings else name!r}], "
    elif short == "webgpu":
        name, setup, providers = _WEBGPU, _load_webgpu(), ""
        if len([found for found in ort.get_ep_devices() if found.ep_name == name]) <= int(index or 0):
            raise LookupError(
                "onnxruntime finds no WebGPU device; "
                "for a software one, set ORT_WEBGPU_EP_ALLOW_SOFTWARE_ADAPTER=1"
            )
        lines.append(f'devices = [device for device in ort.get_ep_devices() if device.ep_name == "{name}"]')
        lines.append(f"options.add_provider_for_devices([devices[{index or 0}]], {settings})")
    else:
        advice = _how_to_get_cuda() if short in _ON_NVIDIA else ""
        raise LookupError(
            f"onnxruntime {ort.__version__} has no {short} provider, only {', '.join(_BUILT_IN)}{advice}"
        )
    lines.append(f"session = ort.InferenceSession(model, options, {providers}enable_fallback=False)")
    return Provider(name, settings, setup, "\n".join(lines))


def _how_to_get_cuda() -> str:
    if any(distributions(name="onnxruntime-gpu")):
        return "; the CPU's wheel has overwritten onnxruntime-gpu: uninstall both, and install that alone"
    return "; that takes onnxruntime-gpu in its place"


@cache
def _set_up(statements: str) -> None:
    exec(statements, {"ort": ort})


@cache
def _load_webgpu() -> str:
    setup = (
        "import onnxruntime_ep_webgpu\n"
        'ort.register_execution_provider_library("webgpu", onnxruntime_ep_webgpu.get_library_path())'
    )
    if not find_spec("onnxruntime_ep_webgpu"):
        raise LookupError('the WebGPU provider is not installed; pip install "opconform[webgpu]" brings it')
    if _WEBGPU not in ort.get_available_providers():
        _set_up(setup)
    return setup


class LoadedModel:
    def __init__(self, signature: Signature, provider: Provider) -> None:
        self._signature, self._provider = signature, provider
        model = build_model(signature)
        with tempfile.TemporaryDirectory() as folder:
            path = os.path.join(folder, "model.onnx")
            try:
                self._session = provider.open(model, path)
                self.notes = _notes(signature.op, onnx.load(path).graph.node)
            except Exception as error:
                if "compiled nodes" not in str(error):
                    raise
                # A provider that compiles the graph cannot show what it made of it.
                self._session, self.notes = provider.open(model), ()
        self._names = signature.output_names
        self.dtypes = [_BY_TEXT.get(output.type, output.type) for output in self._session.get_outputs()]
        self._odd_inputs = any(form and form[0] in NOT_IN_NUMPY for form in signature.inputs)
        self._plain = not self._odd_inputs and NOT_IN_NUMPY.isdisjoint(self.dtypes)

    def run(self, inputs: list[HostTensor | None]) -> list[HostTensor]:
        if self._plain:
            feed = {f"in{index}": x.bits for index, x in enumerate(inputs) if x}
            return list(map(HostTensor, self.dtypes, self._session.run(self._names, feed)))
        if self._odd_inputs and not hasattr(ort.OrtValue, "ortvalue_from_numpy_with_onnx_type"):
            # Before 1.20 the only way in for these dtypes is as part of the model.
            session = self._provider.open(build_model(self._signature, inputs))
            results = session.run_with_ort_values(self._names, {})
        else:
            feed = {f"in{index}": _to_ort(x) for index, x in enumerate(inputs) if x}
            results = self._session.run_with_ort_values(self._names, feed)
        return list(map(_from_ort, self.dtypes, results))


def _to_ort(x: HostTensor) -> Any:
    if x.dtype in NOT_IN_NUMPY:
        return ort.OrtValue.ortvalue_from_numpy_with_onnx_type(x.bits, TYPES[x.dtype])
    return ort.OrtValue.ortvalue_from_numpy(x.bits)


def _from_ort(dtype: str, value: Any) -> HostTensor:
    shape = value.shape()
    size = math.prod(shape) * carrier(dtype).itemsize
    return HostTensor(
        dtype, np.ndarray(shape, carrier(dtype), ctypes.string_at(value.data_ptr(), size) if size else b"")
    )


def _notes(op: str, nodes: Any) -> tuple[str, ...]:
    inserted = [node.op_type == "Cast" and node.name.startswith("Inserted") for node in nodes]
    own = [node.op_type for node, cast in zip(nodes, inserted) if not cast and "Memcpy" not in node.op_type]
    return (THROUGH_FLOAT32,) * any(inserted) + (DECOMPOSED,) * (own not in ([op], []))
