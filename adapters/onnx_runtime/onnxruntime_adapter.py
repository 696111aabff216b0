"""ONNX Runtime, one node to a model, on any execution provider."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache, cached_property, lru_cache
from typing import Any

import numpy as np

from opconform.adapters.base import Adapter, CallFailed, NoSuchAPI, not_a_tensor
from opconform.adapters.contract import DETAIL, OTHER_OPSET, Call, Tensor, Traits
from opconform.adapters.layouts import full_shape
from opconform.adapters.registry import QUIET

os.environ.update(QUIET)

import onnx
import onnxruntime as ort

from opconform.adapters.onnx_runtime import nodes, opsets
from opconform.adapters.onnx_runtime.nodes import HostTensor, Node, Signature
from opconform.adapters.onnx_runtime.script import READER, node_script
from opconform.adapters.onnx_runtime.sessions import LoadedModel, Provider, find_provider

_Placed = tuple[Signature, list["HostTensor | None"]]


class OnnxRuntimeAdapter(Adapter):
    imports = """
import os
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
import onnxruntime as ort
from onnx import TensorProto, helper
"""
    reader = READER
    refusals = "|".join(
        (
            r"Type Error: Type 'tensor\(\w+\)' of input parameter .* is invalid",
            r"Could not find an implementation for|Failed to find kernel for",
            r"MLDataType for: tensor\(\w+\) is not currently registered",
            r"fmod attribute must be true for floating point types",
            r"fallback to CPU EP has been explicitly disabled|Provider type for \w+ node .* is not set",
            r"typestr: \w+, has unsupported type",
            r"NOT_IMPLEMENTED|data type is not supported with",
        )
    )
    out_of_memory = r"Failed to allocate memory|Available memory of \d+ is smaller than requested"
    probes = {"copy": "Identity(x)", "multiply": "Mul(x, y)", "sum": "ReduceSum(x, keepdims=0)"}
    complete_since = (1, 32)
    option_names = ("opset", "provider_options")
    runs_kernels = False

    def __init__(self, device: str, options: Mapping[str, Any]) -> None:
        super().__init__(device, options)
        self.version = ort.__version__
        # ONNX has no promotion and no scalars: a node's inputs are dense tensors of one type.
        self.traits = Traits(binding_key="onnxruntime")
        self._session = lru_cache(256)(self._open)
        self._loads = cache(self._can_load)
        self._fixed: int | None = options.get("opset")
        if self._fixed is not None:
            if type(self._fixed) is not int or self._fixed < opsets.COMPARED.start:
                raise ValueError(
                    f"opset must be a whole number from {opsets.COMPARED.start}, not {self._fixed!r}"
                )
            if not self._loads(self._fixed):
                raise ValueError(
                    f"release {self.version} with onnx {onnx.__version__} has no opset {self._fixed}"
                )

    def vocabulary(self) -> Mapping[str, Any]:
        return {**nodes.vocabulary(), "HostTensor": HostTensor}

    def absent(self, device: str) -> str | None:
        try:
            self._find(device)
        except LookupError as error:
            return str(error)
        return None

    def missing(self, device: str) -> str | None:
        if reason := self.absent(device):
            return reason
        self._find(device).check()
        return None

    def dtype(self, name: str) -> str:
        return f"TensorProto.{nodes.TYPE_NAMES[name]}"

    def put(self, array: str, dtype: str) -> str:
        return f'HostTensor("{dtype}", {array})'

    def get(self, value: Any) -> Tensor:
        if not isinstance(value, HostTensor):
            raise not_a_tensor(value)
        return Tensor(value.dtype, value.bits)

    def settings(self, call: Call) -> list[str]:
        return [self._provider.setup]

    def environment(self) -> dict[str, str]:
        return {
            "onnx": onnx.__version__,
            "opset": str(self._fixed or self._opset),
            **self._provider.environment(),
        }

    def invoke(
        self, function: Callable[..., Any], operands: list[Any], call: Call
    ) -> tuple[Any, tuple[str, ...]]:
        outputs: list[HostTensor] = []
        notes: tuple[str, ...] = ()
        for signature, inputs, picked in self._nodes(function, operands, call):
            session = self._session(signature)
            if isinstance(session, CallFailed):
                raise session.with_traceback(None)
            outputs += session.run(inputs)[picked]
            other = not self._fixed and signature.opset != (call.opset or self._opset)
            own = (*session.notes, f"{DETAIL}opset {signature.opset}", *[OTHER_OPSET] * other)
            notes += tuple(note for note in own if note not in notes)
        return (outputs[0] if len(outputs) == 1 else outputs), notes

    def own_script(self, function: Callable[..., Any], call: Call, inputs: bool) -> str:
        operands = [
            HostTensor(x.dtype, np.broadcast_to(np.zeros((), x.bits.dtype), full_shape(x)))
            if isinstance(x, Tensor)
            else x
            for x in call.operands.values()
        ]
        named = {id(x): name for name, x in zip(call.operands, operands) if isinstance(x, HostTensor)}
        lines = ["result = []"]
        for node in self._nodes(function, operands, call):
            lines += node_script(*node, named, self._provider)
        if inputs:
            lines.append(f"inputs_after = {{{', '.join(f'{name!r}: {name}' for name in named.values())}}}")
        return "\n".join([*lines, "", "outputs = [read(value) for value in result]"])

    def healthy(self) -> bool:
        try:
            self._provider.check()
        except Exception:
            return False
        return True

    def _nodes(
        self, function: Callable[..., Any], operands: list[Any], call: Call
    ) -> list[tuple[Signature, list[HostTensor | None], slice]]:
        written = call.opset or opsets.DEFAULT
        try:
            result = function(*operands, **call.params)
        except NameError:
            if self._loads(call.opset or self._opset):
                raise
            raise NoSuchAPI(f"there is no opset {written}") from None
        described = result if isinstance(result, (tuple, list)) else (result,)
        found = []
        for node in described:
            if not isinstance(node, Node):
                raise CallFailed("error", "an ONNX binding must be a node, such as Softmax(x, axis=axis)")
            count = call.outputs if len(described) == 1 else 1
            picked = slice(count) if node.pick is None else slice(node.pick, node.pick + 1)
            signature, inputs = nodes.resolve(node, call.dtype, count, written)
            if self._fixed:
                found.append((*_at_fixed_opset(signature, inputs, self._fixed), picked))
            else:
                found.append((*self._at_best_opset(signature, inputs, call.opset or self._opset), picked))
        return found

    def _at_best_opset(self, signature: Signature, inputs: list[HostTensor | None], usual: int) -> _Placed:
        """At the usual opset if that has a kernel, and otherwise at the nearest that does."""
        try:
            if not self._loads(usual):
                raise NoSuchAPI(f"there is no opset {usual}")
            first = opsets.restate(signature, inputs, usual)
        except NoSuchAPI:
            if other := next(self._with_kernels(signature, inputs, usual), None):
                return other
            raise
        if isinstance(self._session(first[0]), LoadedModel):
            return first
        return next(self._with_kernels(signature, inputs, usual), first)

    def _with_kernels(
        self, written: Signature, inputs: list[HostTensor | None], usual: int
    ) -> Iterator[_Placed]:
        tried = set()
        for opset in sorted(opsets.COMPARED, key=lambda opset: abs(opset - usual)):
            try:
                signature, given = opsets.restate(written, inputs, opset)
            except NoSuchAPI:
                continue
            version = opsets.kernel_version(signature)
            if version not in tried and opsets.is_standard(signature) and self._loads(opset):
                tried.add(version)
                session = self._session(signature)
                if isinstance(session, LoadedModel) and opsets.is_standard(signature, session.dtypes):
                    yield signature, given

    def _open(self, signature: Signature) -> LoadedModel | CallFailed:
        try:
            return LoadedModel(signature, self._provider)
        except Exception as error:
            if self.is_full(error) or not re.search(self.refusals, str(error)):
                raise
            # A provider that no longer starts leaves every node to the CPU, which reads as a refusal.
            if "fallback to CPU EP" in str(error) and not self.healthy():
                raise CallFailed("error", f"{self._provider.name} no longer starts") from None
            return CallFailed("refused", str(error))

    def _find(self, device: str) -> Provider:
        return find_provider(device, self.options.get("provider_options", {}))

    def _can_load(self, opset: int) -> bool:
        try:
            LoadedModel(Signature("Neg", (("float32", 1),), (), 1, opset), find_provider("cpu", {}))
        except Exception:
            return False
        return True

    @cached_property
    def _opset(self) -> int:
        return next(opset for opset in range(opsets.DEFAULT, 0, -1) if self._loads(opset))

    @cached_property
    def _provider(self) -> Provider:
        return self._find(self.device)


def _at_fixed_opset(signature: Signature, inputs: list[HostTensor | None], opset: int) -> _Placed:
    nodes.typed_attributes(signature)  # A typo is still one.
    try:
        return opsets.restate(signature, inputs, opset)
    except NoSuchAPI as error:
        raise CallFailed("absent", str(error)) from None
