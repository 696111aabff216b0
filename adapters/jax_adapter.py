"""JAX. It uses the public contract alone, and is registered by entry point, as anyone's adapter is."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import jax
import numpy as np

from opconform.adapters.base import Adapter, CallFailed, not_a_tensor, wrong_device
from opconform.adapters.contract import DTYPE_NAMES, INTEGERS, Call, Tensor, Traits, carrier
from opconform.adapters.jax_bindings import BINDINGS
from opconform.adapters.promotion import INEXACT, inexact_wins, table

# Without the first, 64-bit dtypes are cut to 32 bits unseen. Without the second, a GPU multiplies in TF32.
_FLAGS = {"jax_enable_x64": True, "jax_default_matmul_precision": "highest"}


class JaxAdapter(Adapter):
    imports = "import jax\nimport jax.numpy as jnp\nimport jax.scipy.special"
    reader = """
def read(a):
    a = np.asarray(a)
    name = a.dtype.name
    return name, a.view(f"u{a.itemsize}") if name.startswith(("bfloat", "float8")) else a
"""
    refusals = "|".join(
        (
            r"does not accept dtype|not supported for complex|does not support complex|Unsupported dtype",
            r"TypePromotionError|UNIMPLEMENTED|failed to legalize operation",
            r"only supports 16, 32, and 64-bit types|x\.dtype=\w+ is not supported",
        )
    )
    out_of_memory = "RESOURCE_EXHAUSTED|Failed to allocate"
    probes = {"copy": "jnp.copy(x)", "multiply": "jnp.multiply(x, y)", "sum": "jnp.sum(x)"}
    complete_since = (0, 10)

    def __init__(self, device: str, options: Mapping[str, Any]) -> None:
        super().__init__(device, options)
        self.version = jax.__version__
        self._last: object = None
        self.traits = Traits(
            binding_key="jax",
            own_bindings=BINDINGS,
            # "Type promotion semantics" in JAX's docs.
            promotion=table(("bool", *INTEGERS, *INEXACT), inexact_wins),
            integer_to_float={name: "float64" if "64" in name else "float32" for name in ("bool", *INTEGERS)},
            scalars="dtype",
            # XLA flushes subnormals, and bfloat16's are float32's.
            flushes=("bfloat16",),
        )

    def missing(self, device: str) -> str | None:
        try:
            jax.devices(device)
        except RuntimeError as error:
            if not re.search("Unknown backend|No visible GPU|NO_DEVICE|provides no devices", str(error)):
                raise
            return f"JAX {self.version} finds no {device} device"
        return None

    def dtype(self, name: str) -> str:
        return "jnp.bool_" if name == "bool" else f"jnp.{name}"

    def put(self, array: str, dtype: str) -> str:
        typed = array if carrier(dtype).name == dtype else f"{array}.view({self.dtype(dtype)})"
        return f'jax.device_put({typed}, jax.devices("{self.device}")[0])'

    def get(self, value: Any) -> Tensor:
        if not isinstance(value, jax.Array):
            raise not_a_tensor(value)
        if value.devices() != {jax.devices(self.device)[0]}:
            raise wrong_device(value.devices(), self.device)
        if (name := value.dtype.name) not in DTYPE_NAMES:
            raise CallFailed("bad_result", f"returned a tensor of {name}")
        return Tensor(name, np.asarray(value).view(carrier(name)))

    def invoke(
        self, function: Callable[..., Any], operands: list[Any], call: Call
    ) -> tuple[Any, tuple[str, ...]]:
        if function is not self._last:
            # Every shape leaves compiled code behind, and a run meets many thousands.
            jax.clear_caches()
            self._last = function
        return super().invoke(function, operands, call)

    def settings(self, call: Call) -> list[str]:
        return [f"jax.config.update({flag!r}, {value!r})" for flag, value in _FLAGS.items()]

    @contextmanager
    def pinned(self) -> Iterator[None]:
        before = {flag: getattr(jax.config, flag) for flag in _FLAGS}
        try:
            for flag, value in _FLAGS.items():
                jax.config.update(flag, value)
            with jax.default_device(jax.devices(self.device)[0]):
                yield
        finally:
            for flag, value in before.items():
                jax.config.update(flag, value)

    def environment(self) -> dict[str, str]:
        device = jax.devices(self.device)[0]
        return {
            "device": device.device_kind,
            "jaxlib": jax.lib.__version__,
            **{flag: str(getattr(jax.config, flag)) for flag in _FLAGS},
        }

    def healthy(self) -> bool:
        try:
            return self.device == "cpu" or float(jax.numpy.ones(2).sum()) == 2
        except Exception:
            return False
