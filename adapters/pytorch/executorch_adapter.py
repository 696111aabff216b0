"""ExecuTorch: a torch binding exported, lowered, and run by the runtime's own kernels or by a delegate."""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from importlib.metadata import version
from typing import Any, NamedTuple

import executorch  # Alone first, so that its absence is told from its breakage.
import torch
from executorch.extension.pybindings import portable_lib
from executorch.runtime import Runtime

from opconform.adapters.contract import Call
from opconform.adapters.pytorch.executorch_programs import Programs
from opconform.adapters.pytorch.export_overhead import less_overhead
from opconform.adapters.pytorch.traced import Runner, TracingAdapter
from opconform.adapters.user_code import kernel_source, load_kernel


class _Delegate(NamedTuple):
    backend: str
    partitioner: str


_DELEGATES = {
    "xnnpack": _Delegate(
        "XnnpackBackend", "executorch.backends.xnnpack.partition.xnnpack_partitioner:XnnpackPartitioner"
    ),
    "vulkan": _Delegate(
        "VulkanBackend", "executorch.backends.vulkan.partitioner.vulkan_partitioner:VulkanPartitioner"
    ),
}


class ExecuTorchAdapter(TracingAdapter):
    refusals = (
        TracingAdapter.refusals
        + r"|SpecViolationError|Missing out variants|Unsupported ScalarType|GuardOnDataDependentSymNode"
        + r"|Unsupported(Operator|FakeTensor)Exception|Failed with error: torch\.(u?int|b?float|complex)\d"
        + "|could not find kernel for"
    )
    option_names = ("import", "passes")

    def __init__(self, device: str, options: Mapping[str, Any]) -> None:
        # Every delegate takes its tensors from the host.
        super().__init__("cpu", options)
        self.version = version(executorch.__name__)
        self._delegate = _DELEGATES.get(device)
        self._pass_names = self.listed("passes")
        self._passes = [load_kernel(name) for name in self._pass_names]

    @property
    def release(self) -> tuple[int, ...]:
        """torch's, since the bindings are torch's."""
        return tuple(int(part) for part in torch.__version__.split(".")[:2])

    def missing(self, device: str) -> str | None:
        return self.absent(device)

    def absent(self, device: str) -> str | None:
        if device == "cpu":
            return None
        if device not in _DELEGATES:
            return f"ExecuTorch has no device {device}; choose from cpu, {', '.join(_DELEGATES)}"
        if (
            backend := _DELEGATES[device].backend
        ) not in Runtime.get().backend_registry.registered_backend_names:
            return f"this ExecuTorch runtime was built without {backend}"
        return None

    def put(self, array: str, dtype: str) -> str:
        # NumPy gives an empty array strides of 0, which the runtime rejects.
        return f"{super().put(array, dtype)}.clone(memory_format=torch.contiguous_format)"

    @contextmanager
    def pinned(self) -> Iterator[None]:
        portable_lib._unsafe_reset_threadpool(1)
        before = logging.root.manager.disable
        logging.disable(logging.ERROR)
        try:
            with less_overhead():
                yield
        finally:
            logging.disable(before)

    def environment(self) -> dict[str, str]:
        return {"torch": torch.__version__, "passes": ", ".join(self._pass_names) or "none"}

    def trace(self, function: Callable[..., Any], call: Call) -> Runner:
        return self._programs(function, self._passes, call).run

    def trace_plainly(self, function: Callable[..., Any], call: Call) -> Runner:
        return self._programs(function, [], call).run

    def _programs(self, function: Callable[..., Any], passes: list[Any], call: Call) -> Programs:
        partitioner = load_kernel(self._delegate.partitioner) if self._delegate else None
        return Programs(function, passes, partitioner, lambda error: self.classify(error, call))

    def invocation(self, expression: str, call: Call) -> list[str]:
        names = self.tensor_names(call)
        lines = ["from executorch import exir", "from executorch.runtime import Runtime"]
        lines += [kernel_source(name, f"Pass{index}") for index, name in enumerate(self._pass_names)]
        passes = ", ".join(f"Pass{index}()" for index in range(len(self._passes)))
        if self._delegate:
            module, _, partitioner = self._delegate.partitioner.partition(":")
            lines.append(f"from {module} import {partitioner}")
            steps = f"transform_passes=[{passes}], " * bool(passes) + f"partitioner=[{partitioner}()]"
            edge = f"exir.to_edge_transform_and_lower(exported, {steps})"
        else:
            edge = "exir.to_edge(exported)" + f".transform([{passes}])" * bool(passes)
        return [
            *lines,
            "class Op(torch.nn.Module):",
            f"    def forward(self, {names}):",
            f"        return {expression if call.outputs == 1 else f'tuple({expression})'}",
            f"exported = torch.export.export(Op(), ({names}{',' * bool(names)}))",
            f"program = {edge}.to_executorch()",
            "loaded = Runtime.get().load_program(program.buffer)",
            f'result = loaded.load_method("forward").execute([{names}]){"[0]" * (call.outputs == 1)}',
        ]
