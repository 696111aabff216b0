"""PyTorch in eager mode, on any device that `torch.device` can name."""

from __future__ import annotations

import platform
import re
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from functools import cached_property
from importlib import import_module
from typing import Any, ClassVar

import numpy as np
import torch

from opconform.adapters.base import Adapter, CallFailed, not_a_tensor, wrong_device
from opconform.adapters.contract import DTYPE_NAMES, INTEGERS, Call, Reason, Tensor, Traits, carrier
from opconform.adapters.cuda_driver import has_gpu
from opconform.adapters.messages import describe
from opconform.adapters.promotion import INEXACT, inexact_wins, table
from opconform.adapters.pytorch import precision

_NAMES = {getattr(torch, name): name for name in DTYPE_NAMES if hasattr(torch, name)}
_THROUGH = {"bfloat16": "int16", "float8_e4m3fn": "uint8", "float8_e5m2": "uint8"}
"""NumPy lacks these, so their bits cross as integers that every release of torch has."""

_SCALAR_REFUSED = (
    r"must be Tensor, not|invalid combination of arguments|without overflow|Overflow when unpacking"
)


class TorchAdapter(Adapter):
    imports = "import torch"
    reader = """
def read(t):
    name = str(t.dtype).removeprefix("torch.")
    t = t.detach().cpu().resolve_conj().resolve_neg()
    if name == "bfloat16" or name.startswith("float8"):
        size = t.element_size()
        return name, t.view(torch.int16 if size == 2 else torch.uint8).numpy().view(f"u{size}")
    return name, t.numpy()
"""
    refusals = "(?i)" + "|".join(
        (
            r"not implemented for '\w+'",
            r"(not|n't) (yet |currently )?(supported|implemented) (for|on) (complex|bool|integ)",
            r"(not|n't) (intended to |yet |currently )?support (complex|bool|integ|non-floating|float64)",
            r"only supports? (floating|real|integ|bool)|only implemented for (complex|floating)",
            r"only applicable to index tensor|Expected a floating point or complex tensor",
            r"not implemented for tensors with non-complex dtypes|may not be a boolean tensor",
            r"must be either float or double dtype",
            r"could not infer output dtype|Unsupported (input )?(dtype|scalar ?type|data type)",
            r"bool tensors? is not supported|Boolean inputs not supported|on a bool tensor is not supported",
            r"supports floating point, complex, and integer tensors, but got",
            r"requires quantized dtype|only works on Float Tensor",
            r"Promotion for [\w, ]+ types is not supported",
            r"result type \w+ can't be cast to the desired output type",
            r"Could not run '\w+::[\w.]+' with arguments from the",
            r"is not currently implemented for the MPS device",
            r"MPS (backend|framework) (does not|doesn't) (have )?support|not supported on MPS",
            r"to the MPS backend but it does not have support for that dtype",
            # Metal kernels are looked up by a name that holds the dtype.
            r"Failed to create function state object for: |Undefined type (Float|U?Int|Complex|Double)",
            r"MPS device does not support|is not supported (for|with) MPS",
            r"MPS does not support (dtype|torch\.\w+ dtype)|MPS (only|currently) supports float",
            r"only (supported|defined) for (floating types|float32)|supported only for Floating types",
            r"not implemented for (long|non-floating types)|(_mps:?|_shift) not implemented for \w+",
            r"Only float(, bfloat)?( and half)? (dtypes )?(is|are) supported",
            r"invalid type for jiterator",
        )
    )
    out_of_memory = "Failed to allocate memory on MPS|Insufficient Memory"
    views = {
        "transposed": "{x}.transpose(-1, -2)",
        "strided": "{x}[..., ::2]",
        "offset": "{x}[1:].view({shape})",
        "broadcast": "{x}.expand({shape})",
    }
    probes = {"copy": "torch.clone(x)", "multiply": "torch.mul(x, y)", "sum": "torch.sum(x)"}
    complete_since = (2, 13)
    option_names: ClassVar[tuple[str, ...]] = ("import",)

    def __init__(self, device: str, options: Mapping[str, Any]) -> None:
        super().__init__(device, options)
        self.version = torch.__version__
        # An out-of-tree back end registers its device when it is imported.
        for module in self.listed("import"):
            import_module(module)
        self.traits = Traits(
            binding_key="torch",
            layouts=("contiguous", *self.views),
            # "Tensor attributes" in torch's docs. uint16, uint32, uint64 and float8 are not promoted.
            promotion=table(("bool", "uint8", "int8", "int16", "int32", "int64", *INEXACT), inexact_wins),
            integer_to_float=dict.fromkeys(("bool", *INTEGERS), "float32"),
            scalars="working",
            writes=True,
        )

    def absent(self, device: str) -> str | None:
        try:
            place = torch.device(device)
        except RuntimeError as error:
            return _cannot_use(device, error)
        kind, index = place.type, place.index or 0
        # torch calls a GPU unavailable also when its driver is too old, or fails to start.
        if kind == "cpu" or (kind == "cuda" and torch.version.cuda and has_gpu(index)):
            return None
        backend: Any = getattr(torch.backends if kind == "mps" else torch, kind, None)
        if hasattr(backend, "is_available") and not backend.is_available():
            return f"torch {torch.__version__} finds no {kind} device"
        if index and hasattr(backend, "device_count") and index >= backend.device_count():
            return f"torch {torch.__version__} finds no {device} device"
        return None

    def missing(self, device: str) -> str | None:
        if reason := self.absent(device):
            return reason
        try:
            torch.ones(1).to(device).cpu()
        except Exception as error:
            # A kind of device that torch can name, and has no code for.
            if isinstance(error, (NotImplementedError, ImportError)) or "not linked with" in str(error):
                return _cannot_use(device, error)
            raise
        return None

    def dtype(self, name: str) -> str:
        return f"torch.{name}"

    def put(self, array: str, dtype: str) -> str:
        if dtype in _THROUGH:
            tensor = f"torch.from_numpy({array}.view(np.{_THROUGH[dtype]})).view(torch.{dtype})"
        else:
            tensor = f"torch.from_numpy({array})"
        return tensor if self._place.type == "cpu" else f'{tensor}.to("{self._place}")'

    def get(self, value: Any) -> Tensor:
        if not isinstance(value, torch.Tensor):
            raise not_a_tensor(value)
        if value.device != self._place:
            raise wrong_device(value.device, self._place)
        if (name := _NAMES.get(value.dtype)) is None or value.layout != torch.strided:
            raise CallFailed("bad_result", f"returned a tensor of {value.dtype} in {value.layout} layout")
        # The copy to the host waits for the device.
        if name in _THROUGH:
            host = value.detach().cpu().resolve_neg()
            return Tensor(name, host.view(getattr(torch, _THROUGH[name])).numpy().view(carrier(name)))
        try:
            return Tensor(name, value.cpu().numpy())
        except RuntimeError:  # A lazy conjugate or negation, or a tensor that requires grad.
            return Tensor(name, value.numpy(force=True))

    def settings(self, call: Call) -> list[str]:
        lines = [f"import {module}" for module in self.listed("import")]
        lines += precision.statements(self._place.type)
        if self._creates_on_device(call):
            lines.append(f'torch.set_default_device("{self._place}")')
        # torch splits work between threads from 32,768 elements up.
        large = any(
            isinstance(x, Tensor) and x.bits.size * x.repeats >= 1 << 15 for x in call.operands.values()
        )
        return lines + ["torch.set_num_threads(1)"] * (large and self._place.type == "cpu")

    def pinned(self) -> AbstractContextManager[object]:
        return precision.full_precision(self._place.type)

    def environment(self) -> dict[str, str]:
        facts = precision.flags(self._place.type)
        if self._place.type == "cpu":
            facts["mkldnn"] = str(torch.backends.mkldnn.is_available() and torch.backends.mkldnn.enabled)
            if self.release >= (2, 1):
                facts["cpu capability"] = torch.backends.cpu.get_cpu_capability()
        elif self._place.type == "mps":
            facts["macOS"] = platform.mac_ver()[0]
            # Before torch can name the GPU, the machine's own entry names the chip that it is part of.
            if name_of := getattr(torch.backends.mps, "get_name", None):
                facts["device"] = name_of()
        elif name_of := getattr(getattr(torch, self._place.type, None), "get_device_name", None):
            facts["device"] = name_of(self._place)
        if self._place.type == "cuda":
            facts["cuda"] = torch.version.cuda or f"ROCm {torch.version.hip}"
            try:
                facts["cudnn"] = str(torch.backends.cudnn.version())
            except RuntimeError as error:  # Most ops do not need it, and the others will say so themselves.
                facts["cudnn"] = f"unusable: {describe(error)}"
            facts["compute capability"] = "{}.{}".format(*torch.cuda.get_device_capability(self._place))
        return facts

    def invoke(
        self, function: Callable[..., Any], operands: list[Any], call: Call
    ) -> tuple[Any, tuple[str, ...]]:
        if self._creates_on_device(call):
            with self._place:
                return self.compute(function, operands, call)
        return self.compute(function, operands, call)

    def compute(
        self, function: Callable[..., Any], operands: list[Any], call: Call
    ) -> tuple[Any, tuple[str, ...]]:
        return super().invoke(function, operands, call)

    def classify(self, error: BaseException, call: Call) -> Reason:
        has_scalar = any(isinstance(x, (int, float, complex)) for x in call.operands.values())
        if has_scalar and re.search(_SCALAR_REFUSED, str(error)) and not self.is_full(error):
            return "refused"
        return super().classify(error, call)

    def healthy(self) -> bool:
        if self._place.type == "cpu":
            return True
        try:
            return bool(np.array_equal((torch.ones(2).to(self._place) + 1).cpu().numpy(), [2, 2]))
        except Exception:
            return False

    def _creates_on_device(self, call: Call) -> bool:
        """A binding such as `torch.arange(n)` has no operand to take its device from."""
        return (
            self.device != "cpu"
            and call.expression is not None
            and not any(isinstance(x, Tensor) for x in call.operands.values())
        )

    @cached_property
    def _place(self) -> Any:
        """The device as a tensor on it names it: "cuda" is "cuda:0"."""
        return torch.ones(1).to(self.device).device


def _cannot_use(device: str, error: Exception) -> str:
    return f"torch cannot use {device}: {str(error).strip().splitlines()[0]}"
