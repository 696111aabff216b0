"""ExecuTorch: a torch binding exported, lowered, and run by the runtime's own kernels or by a delegate."""

from __future__ import annotations

import logging
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from importlib.metadata import version
from typing import Any, NamedTuple

import executorch  # Alone first, so that its absence is told from its breakage.
import torch
from executorch.exir import to_edge_transform_and_lower
from executorch.extension.pybindings import portable_lib
from executorch.runtime import Runtime

from opconform.adapters.base import CallFailed
from opconform.adapters.contract import Call, Reason
from opconform.adapters.execute import describe
from opconform.adapters.opening import kernel_source, load_kernel
from opconform.adapters.torch_traced import Runner, TracingAdapter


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
# runtime/core/error.h: NotSupported, NotImplemented, InvalidArgument (a kernel's answer to a dtype that it
# lacks, among other things), InvalidType and OperatorMissing.
_REFUSING_CODE = re.compile(r"0x:?1[0-4]\b")
_ELEMENTS = 1 << 20


class ExecuTorchAdapter(TracingAdapter):
    refusals = (
        TracingAdapter.refusals
        + r"|SpecViolationError|Missing out variants|Unsupported ScalarType|GuardOnDataDependentSymNode"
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
            yield
        finally:
            logging.disable(before)

    def environment(self) -> dict[str, str]:
        return {"torch": torch.__version__, "passes": ", ".join(self._pass_names) or "none"}

    def trace(self, function: Callable[..., Any], call: Call) -> Runner:
        programs: list[_Program] = []

        def run(tensors: list[Any]) -> tuple[Any, tuple[str, ...]]:
            program = next((program for program in programs if program.fits(tensors)), None)
            if program is None:
                programs.append(program := self._lower(function, tensors, call))
                del programs[:-16]  # Each holds its planned memory.
            if isinstance(program.method, CallFailed):
                raise program.method.with_traceback(None)
            outputs = program.method.execute(tensors)
            return (outputs[0] if len(outputs) == 1 else outputs), ()

        return run

    def invocation(self, expression: str, call: Call) -> list[str]:
        names = self.tensor_names(call)
        lines = [
            "from executorch.exir import to_edge_transform_and_lower",
            "from executorch.runtime import Runtime",
        ]
        steps = ""
        if self._passes:
            lines += [kernel_source(name, f"Pass{index}") for index, name in enumerate(self._pass_names)]
            steps += (
                f", transform_passes=[{', '.join(f'Pass{index}()' for index in range(len(self._passes)))}]"
            )
        if self._delegate:
            module, _, partitioner = self._delegate.partitioner.partition(":")
            lines.append(f"from {module} import {partitioner}")
            steps += f", partitioner=[{partitioner}()]"
        return [
            *lines,
            "class Op(torch.nn.Module):",
            f"    def forward(self, {names}):",
            f"        return {expression if call.outputs == 1 else f'tuple({expression})'}",
            f"exported = torch.export.export(Op(), ({names},))",
            f"program = to_edge_transform_and_lower(exported{steps}).to_executorch()",
            "loaded = Runtime.get().load_program(program.buffer)",
            f'result = loaded.load_method("forward").execute([{names}]){"[0]" * (call.outputs == 1)}',
        ]

    def _lower(self, function: Callable[..., Any], tensors: list[Any], call: Call) -> _Program:
        """With dynamic sizes if the passes and the delegate take them, and otherwise with these sizes."""
        dynamic = _Program(function, tensors, _bounds(tensors))
        dynamic.method = self._load(dynamic, tensors, call)
        if not isinstance(dynamic.method, CallFailed) or not dynamic.is_dynamic:
            return dynamic
        static = _Program(function, tensors, None)
        static.method = self._load(static, tensors, call)
        if isinstance(static.method, CallFailed) and static.method.reason == "refused":
            dynamic.method = static.method
            return dynamic
        return static

    def _load(self, program: _Program, tensors: list[Any], call: Call) -> Any:
        try:
            lowered = to_edge_transform_and_lower(
                program.export(),
                transform_passes=[make() for make in self._passes] or None,
                partitioner=[load_kernel(self._delegate.partitioner)()] if self._delegate else None,
            ).to_executorch()
        except Exception as error:
            return CallFailed(self.classify(error, call), describe(error))
        plan = lowered.executorch_program.execution_plan[0]
        if self._delegate and (plan.operators or not plan.delegates):
            left = ", ".join(operator.name for operator in plan.operators) or "the graph"
            return CallFailed("refused", f"not delegated: {self._delegate.backend} does not take {left}")
        method = None
        try:
            program.loaded = Runtime.get().load_program(lowered.buffer)
            method = program.loaded.load_method("forward")
            # The runtime's errors are bare codes. One is a refusal only if harmless values draw it too.
            method.execute([torch.ones_like(x) for x in tensors])
        except RuntimeError as error:
            reason: Reason = "refused" if _REFUSING_CODE.search(str(error)) else "raised"
            return CallFailed(reason, describe(error))
        return method


class _Program:
    """One export, and the shapes that it serves."""

    method: Any
    loaded: Any

    def __init__(self, function: Callable[..., Any], tensors: list[Any], bounds: Any) -> None:
        self._function, self._bounds = function, bounds
        self._examples = tuple(tensors)
        self._shapes = [x.shape for x in tensors]
        self._inputs: list[Any] = []
        self.is_dynamic = bounds is not None and any(bounds)

    def export(self) -> Any:
        function, examples, self._examples = self._function, self._examples, ()

        class Op(torch.nn.Module):  # type: ignore[misc]
            def forward(self, *tensors: Any) -> Any:
                return function(*tensors)

        shapes = (self._bounds,) if self.is_dynamic else None
        exported = torch.export.export(Op(), examples, dynamic_shapes=shapes)
        self._inputs = [node.meta["val"] for node in exported.graph.find_nodes(op="placeholder")][
            -len(examples) :
        ]
        return exported

    def fits(self, tensors: list[Any]) -> bool:
        shapes = [x.shape for x in tensors]
        if shapes == self._shapes:
            return True
        if not (self.is_dynamic and self._inputs) or list(map(len, shapes)) != list(map(len, self._shapes)):
            return False
        if not hasattr(self, "_guards"):
            self._sizes = [size for x in self._inputs for size in x.shape]
            self._environment = self._inputs[0].fake_mode.shape_env
            self._guards = self._environment.produce_guards_expression(self._sizes, ignore_static=False)
        sizes = [size for shape in shapes for size in shape]
        return not self._guards or bool(self._environment.evaluate_guards_expression(self._guards, sizes))


def _bounds(tensors: list[Any]) -> tuple[dict[int, Any], ...]:
    """Memory is planned ahead, so each dynamic size needs a bound. The largest tensor shares out a budget."""
    largest = [size for size in max(tensors, key=torch.numel).shape if size > 1] or [2]
    spare = max(2.0, _ELEMENTS / torch.Size(largest).numel()) ** (1 / len(largest))
    return tuple(
        {
            axis: torch.export.Dim.AUTO(max=int(size * spare) + 1)
            for axis, size in enumerate(x.shape)
            if size > 1
        }
        for x in tensors
    )
