"""Lowers one function to ExecuTorch programs, as few as will serve the shapes that it meets."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import torch
from executorch.exir import to_edge, to_edge_transform_and_lower
from executorch.runtime import Runtime

from opconform.adapters.base import CallFailed
from opconform.adapters.contract import NOT_DELEGATED, Reason
from opconform.adapters.messages import describe

# runtime/core/error.h: NotSupported, NotImplemented, InvalidArgument (a kernel's answer to a dtype that it
# lacks, among other things), InvalidType and OperatorMissing.
_REFUSING_CODE = re.compile(r"0x:?1[0-4]\b")
_SPARE_ELEMENTS = 1 << 20
_MOST_KEPT = 16


@dataclass(frozen=True)
class _Program:
    fits: Callable[[list[Any]], bool]
    failure: CallFailed | None = None
    loaded: Any = None


class Programs:
    def __init__(
        self,
        function: Callable[..., Any],
        passes: Sequence[Callable[[], Any]],
        partitioner: Callable[[], Any] | None,
        classify: Callable[[Exception], Reason],
    ) -> None:
        class Op(torch.nn.Module):  # type: ignore[misc]
            def forward(self, *tensors: Any) -> Any:
                return function(*tensors)

        self._module = Op()
        self._passes, self._partitioner, self._classify = passes, partitioner, classify
        self._kept: list[_Program] = []
        self._static_only = False

    def run(self, tensors: list[Any]) -> tuple[Any, tuple[str, ...]]:
        program = next((program for program in self._kept if program.fits(tensors)), None)
        if program is None:
            program = self._make(tensors)
            self._kept = [*self._kept[-_MOST_KEPT:], program]  # Each holds its planned memory.
        if program.failure:
            raise program.failure.with_traceback(None)
        outputs = program.loaded.load_method("forward").execute(tensors)
        return (outputs[0] if len(outputs) == 1 else outputs), ()

    def _make(self, tensors: list[Any]) -> _Program:
        """With dynamic sizes if the passes and the delegate take them, and otherwise with these sizes."""
        bounds = _bounds(tensors) if tensors else ()
        # A delegate declines most ops outright, and only fixed sizes show that.
        if self._static_only or not any(bounds) or (self._partitioner and not self._kept):
            return self._lower(tensors, None)
        dynamic = self._lower(tensors, bounds)
        if not dynamic.failure or "SpecViolationError" in str(dynamic.failure):
            return dynamic
        static = self._lower(tensors, None)
        if static.failure and static.failure.reason == "refused":
            return replace(static, fits=dynamic.fits)
        self._static_only = not static.failure
        return static

    def _lower(self, tensors: list[Any], bounds: tuple[dict[int, Any], ...] | None) -> _Program:
        inputs = None
        try:
            exported = torch.export.export(self._module, tuple(tensors), dynamic_shapes=bounds and (bounds,))
            if bounds:
                inputs = [node.meta["val"] for node in exported.graph.find_nodes(op="placeholder")]
            lowered = self._edge(exported).to_executorch()
        except Exception as error:
            # What follows these words is advice, and paths of this machine.
            message = re.split(r"stack trace:|\(https:|While executing", describe(error))[0].strip()
            return _Program(_fitting(tensors, inputs), CallFailed(self._classify(error), message))

        fits = _fitting(tensors, inputs)
        plan = lowered.executorch_program.execution_plan[0]
        if self._partitioner and (plan.operators or not plan.delegates):
            left = ", ".join(dict.fromkeys(operator.name for operator in plan.operators)) or "the graph"
            return _Program(fits, CallFailed("refused", f"{NOT_DELEGATED}: {left}"))
        try:
            loaded = Runtime.get().load_program(lowered.buffer)
            try:
                loaded.load_method("forward").execute(tensors)
            except RuntimeError:
                # The runtime's errors are bare codes. One is a refusal only if harmless values draw it too.
                loaded.load_method("forward").execute([_harmless(x, tensors[0]) for x in tensors])
        except RuntimeError as error:
            reason: Reason = "refused" if _REFUSING_CODE.search(str(error)) else "raised"
            return _Program(fits, CallFailed(reason, describe(error)))
        return _Program(fits, loaded=loaded)

    def _edge(self, exported: Any) -> Any:
        passes = [make() for make in self._passes]
        if self._partitioner:
            return to_edge_transform_and_lower(exported, passes or None, [self._partitioner()])
        # This decomposes once, where the above does so twice.
        return to_edge(exported).transform(passes) if passes else to_edge(exported)


def _harmless(tensor: Any, first: Any) -> Any:
    """Ones; but what may be an index keeps its values, which are in range."""
    may_be_index = tensor.dtype == torch.int64 and tensor is not first and tensor.shape != first.shape
    return tensor if may_be_index or tensor.dtype != first.dtype else torch.ones_like(tensor)


def _fitting(examples: list[Any], inputs: list[Any] | None) -> Callable[[list[Any]], bool]:
    """Whether tensors meet all that tracing and lowering assumed of the symbolic `inputs`."""
    shapes = [x.shape for x in examples]
    if inputs is None:
        return lambda tensors: [x.shape for x in tensors] == shapes
    environment = inputs[-1].fake_mode.shape_env
    symbols = [size for x in inputs[-len(shapes) :] for size in x.shape]
    guards = environment.produce_guards_expression(symbols, ignore_static=False) or "True"

    def fits(tensors: list[Any]) -> bool:
        if [x.ndim for x in tensors] != list(map(len, shapes)):
            return False
        return bool(
            environment.evaluate_guards_expression(guards, [size for x in tensors for size in x.shape])
        )

    return fits


def _bounds(tensors: list[Any]) -> tuple[dict[int, Any], ...]:
    """Memory is planned ahead, so each dynamic size needs a bound. A result may span all operands' axes."""
    axes: Counter[int] = Counter()
    for x in tensors:
        axes |= Counter(size for size in x.shape if size > 1)
    sizes = list(axes.elements()) or [2]
    headroom = max(2.0, _SPARE_ELEMENTS / math.prod(sizes)) ** (1 / len(sizes))
    auto = torch.export.Dim.AUTO
    return tuple(
        {axis: auto(max=int(size * headroom) + 1) for axis, size in enumerate(x.shape) if size > 1}
        for x in tensors
    )
