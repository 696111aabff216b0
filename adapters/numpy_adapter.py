"""NumPy, with ml_dtypes for bfloat16 and float8."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from importlib.metadata import distributions
from typing import Any

import numpy as np

from opconform.adapters.base import Adapter, not_a_tensor
from opconform.adapters.contract import DTYPE_NAMES, INTEGERS, Call, Tensor, Traits, carrier
from opconform.adapters.promotion import INEXACT, table, width, within_kind

_NATIVE = tuple(name for name in DTYPE_NAMES if carrier(name).name == name)
# An integer goes to the narrowest float that is twice as wide ("Data type promotion in NumPy").
_AS_FLOAT = {name: f"float{min(max(2 * width(name), 16), 64)}" for name in ("bool", *INTEGERS)}


def _promote(a: str, b: str) -> str | None:
    if common := within_kind(a, b):
        return common
    a, b = (name if name in INEXACT else _AS_FLOAT[name] for name in (a, b))
    return a if a == b else within_kind(a, b)


class _MlDtypes:
    """ml_dtypes, imported when a dtype is first asked of it: that takes several times as long as NumPy."""

    def __getattr__(self, name: str) -> Any:
        return getattr(import_module("ml_dtypes"), name)


class NumpyAdapter(Adapter):
    imports = ""
    reader = """
def read(a):
    a = np.asarray(a)
    name = a.dtype.name
    return name, a.view(f"u{a.itemsize}") if name.startswith(("bfloat", "float8")) else a
"""
    refusals = (
        r"not supported for the input types|did not contain a loop|numpy boolean (negative|subtract)"
        r"|No loop matching the specified signature"
        r"|Python integer -?\d+ out of bounds for|Python int too large to convert"
        r"|Cannot cast ufunc '\w+' output from|array type \w+ is unsupported in linalg"
        r"|invalid data type for einsum|DTypePromotionError|must be an array of real numbers"
    )
    views = {
        "transposed": "np.swapaxes({x}, -1, -2)",
        "strided": "{x}[..., ::2]",
        "offset": "{x}[1:].reshape({shape})",
        "broadcast": "np.broadcast_to({x}, {shape})",
    }
    probes = {"copy": "np.copy(x)", "multiply": "np.multiply(x, y)", "sum": "np.sum(x)"}
    complete_since = (2, 4)

    def __init__(self, device: str, options: Mapping[str, Any]) -> None:
        super().__init__(device, options)
        self.version = np.__version__
        self.traits = Traits(
            binding_key="numpy",
            layouts=("contiguous", *self.views),
            promotion=table(_NATIVE, _promote),
            integer_to_float=_AS_FLOAT,
            # NEP 50 casts a Python scalar to the array's dtype. Before it, its value chose the dtype.
            scalars="dtype" if self.release >= (2, 0) else "none",
            writes=True,
        )

    def vocabulary(self) -> Mapping[str, Any]:
        return {"ml_dtypes": _MlDtypes()}

    def absent(self, device: str) -> str | None:
        return None if device == "cpu" else f"NumPy has no device {device}"

    def missing(self, device: str) -> str | None:
        return self.absent(device)

    def dtype(self, name: str) -> str:
        if name not in _NATIVE:
            return f"ml_dtypes.{name}"
        return "np.bool_" if name == "bool" else f"np.{name}"

    def put(self, array: str, dtype: str) -> str:
        return array if dtype in _NATIVE else f"{array}.view({self.dtype(dtype)})"

    def get(self, value: Any) -> Tensor:
        if not isinstance(value, (np.ndarray, np.generic)):
            raise not_a_tensor(value)
        array = np.asarray(value)
        name = _name(array.dtype)
        if not array.dtype.isnative:
            array = array.astype(name)
        return Tensor(name, array.view(carrier(name)) if name in DTYPE_NAMES else array)

    def settings(self, call: Call) -> list[str]:
        dtypes = {call.dtype, call.result_dtype}
        dtypes |= {operand.dtype for operand in call.operands.values() if isinstance(operand, Tensor)}
        return ["import ml_dtypes"] if dtypes - set(_NATIVE) else []

    def environment(self) -> dict[str, str]:
        found = next(iter(distributions(name="ml_dtypes")), None)
        return {"ml_dtypes": found.version} if found else {}


@cache
def _name(dtype: np.dtype[Any]) -> str:
    """`dtype.name` is worked out anew each time, at more than the cost of most calls."""
    return dtype.name
