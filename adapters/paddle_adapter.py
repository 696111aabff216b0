"""PaddlePaddle in dynamic-graph mode."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from functools import cached_property
from typing import Any

import paddle

from opconform.adapters.base import Adapter, CallFailed, not_a_tensor, wrong_device
from opconform.adapters.contract import DTYPE_NAMES, INTEGERS, Call, Tensor, Traits, carrier
from opconform.adapters.cuda_driver import has_gpu
from opconform.adapters.promotion import INEXACT, inexact_wins, table

_FALLBACK = "FLAGS_enable_api_kernel_fallback"
_TF32_FLAGS = ("FLAGS_cublas_allow_tf32", "FLAGS_cudnn_allow_tf32")
"""In CUDA builds from 3.3.1, where cuDNN's is on by default. Earlier ones have only the switches."""
_TF32_SWITCHES = ("cublas_switch", "cudnn_switch")
_OLD_NAMES = {"fp16": "float16", "bf16": "bfloat16", "fp32": "float32", "fp64": "float64"}


def _promote(a: str, b: str) -> str | None:
    """Between floats, and from anything to complex ("Introduction to Data Type Promotion" in its docs)."""
    if (a in INEXACT and b in INEXACT) or "complex" in a + b:
        return inexact_wins(a, b)
    return None


class PaddleAdapter(Adapter):
    imports = "import paddle"
    reader = """
def read(t):
    name = t.dtype.name.lower().replace("fp", "float").replace("bf16", "bfloat16")
    return name, t.numpy().view("uint8") if name.startswith("float8") else t.numpy()
"""
    refusals = "|".join(
        (
            r"(?s:The kernel (with key .*|`\w+`) is not registered)",
            r"dtype should be one of",
            r"Invalid tensor data type",
            r"Type promotion only support",
            r"The data type of ('\w+' in \w+|input|input Variable) must be",
            r"Elements in Input\(x\) should all be integers",
            r"data type 'float8\w+' not understood|Not supported numpy dtype|incompatible array data type",
            r"can't convert complex to float|must be int or float, but received <class 'complex'>",
            r"must be Tensor, but got int",
            # Tensor bounds for `clip`, in a dtype that has only the kernel for scalar ones.
            r"The Scalar only supports Tensor with 1 element",
            r"AssertionError: assert [^=]*dtype",
        )
    )
    out_of_memory = r"ResourceExhausted|Cannot allocate [\d.]+ ?\w+ memory|^MemoryError"
    views = {
        "transposed": "paddle.transpose({x}, {swapped})",
        "strided": "{x}[..., ::2]",
        "offset": "{x}[1:].reshape({shape})",
        "broadcast": "paddle.as_strided({x}, {shape}, {strides})",
    }
    probes = {"copy": "paddle.assign(x)", "multiply": "paddle.multiply(x, y)", "sum": "paddle.sum(x)"}
    complete_since = (3, 3)

    def __init__(self, device: str, options: Mapping[str, Any]) -> None:
        super().__init__(device, options)
        self.version = paddle.__version__
        self._names: dict[Any, str] = {}
        old = (0, 0) < self.release < (3, 0)
        self.traits = Traits(
            binding_key="paddle",
            layouts=("contiguous", *self.views),
            promotion={}
            if old
            else table(("bool", "uint8", "int8", "int16", "int32", "int64", *INEXACT), _promote),
            integer_to_float=dict.fromkeys(("bool", *INTEGERS), "float32"),
            scalars="working",
            writes=True,
        )

    def absent(self, device: str) -> str | None:
        kind, _, index = _paddle_name(device).partition(":")
        number = int(index) if index.isdigit() else 0
        if kind == "gpu" and not (
            paddle.is_compiled_with_cuda() and (has_gpu(number) or number < paddle.device.cuda.device_count())
        ):
            build = "" if paddle.is_compiled_with_cuda() else "; that takes paddlepaddle-gpu in its place"
            return f"Paddle {self.version} finds no {device} device{build}"
        return None

    def missing(self, device: str) -> str | None:
        if reason := self.absent(device):
            return reason
        name = _paddle_name(device)
        with ExitStack() as restore:
            try:
                restore.enter_context(_on(name))
            except ValueError as error:  # Paddle has no such kind of device.
                if name.startswith("gpu"):
                    raise
                return f"Paddle cannot use {device}: {str(error).strip().splitlines()[0]}"
            paddle.to_tensor([1.0]).numpy()
        return None

    def dtype(self, name: str) -> str:
        return f"paddle.{name}"

    def put(self, array: str, dtype: str) -> str:
        # `to_tensor` takes a uint16 array for bfloat16, and rejects the wider unsigned integers.
        if dtype.startswith("float8") or dtype in ("uint16", "uint32", "uint64"):
            signed = f"np.int{8 * carrier(dtype).itemsize}"
            return f"paddle.to_tensor({array}.view({signed})).view(paddle.{dtype})"
        return f"paddle.to_tensor({array})"

    def get(self, value: Any) -> Tensor:
        if not isinstance(value, paddle.Tensor):
            raise not_a_tensor(value)
        if not value.place._equals(self._place):
            raise wrong_device(value.place, self._place)
        dtype = value.dtype
        if dtype not in self._names:
            # str(paddle.uint16) is "paddle.bfloat16".
            self._names[dtype] = _OLD_NAMES.get(dtype.name.lower(), dtype.name.lower())
        if (name := self._names[dtype]) not in DTYPE_NAMES:
            raise CallFailed("bad_result", f"returned a tensor of {name}")
        return Tensor(name, value.numpy().view(carrier(name)))

    def settings(self, call: Call) -> list[str]:
        lines = [f'paddle.set_device("{_paddle_name(self.device)}")']
        if self.device != "cpu":
            lines.append(f"paddle.set_flags({dict.fromkeys(self._flags, False)})".replace("'", '"'))
        return lines + [f"paddle.base.core.set_{switch}(False)  # TF32" for switch in self._switches]

    @contextmanager
    def pinned(self) -> Iterator[None]:
        with ExitStack() as restore:
            restore.enter_context(_on(_paddle_name(self.device)))
            restore.callback(paddle.set_flags, paddle.get_flags(self._flags))
            paddle.set_flags(dict.fromkeys(self._flags, False))
            for switch, before in self._switches.items():
                allow_tf32 = getattr(paddle.base.core, f"set_{switch}")
                restore.callback(allow_tf32, before)
                allow_tf32(False)
            yield

    def environment(self) -> dict[str, str]:
        facts = {name: str(value) for name, value in (paddle.get_flags(self._flags) | self._switches).items()}
        if self._is_cuda:
            facts["device"] = paddle.device.cuda.get_device_name()
            facts |= {"cuda": paddle.version.cuda(), "cudnn": paddle.version.cudnn()}
        return facts

    def healthy(self) -> bool:
        try:
            return self.device == "cpu" or float(paddle.to_tensor(1.0) + 1) == 2
        except Exception:
            return False

    @cached_property
    def _place(self) -> Any:
        with _on(_paddle_name(self.device)):
            return paddle.to_tensor([1.0]).place

    @cached_property
    def _flags(self) -> list[str]:
        return [_FALLBACK, *(flag for flag in _TF32_FLAGS if self._is_cuda and _exists(flag))]

    @property
    def _switches(self) -> dict[str, bool]:
        """Each that this release has, as it is now."""
        getters = {name: getattr(paddle.base.core, f"get_{name}", None) for name in _TF32_SWITCHES}
        return {name: get() for name, get in getters.items() if get and self._is_cuda}

    @property
    def _is_cuda(self) -> bool:
        return _paddle_name(self.device).startswith("gpu")


def _exists(flag: str) -> bool:
    try:
        paddle.get_flags(flag)
    except ValueError:
        return False
    return True


def _paddle_name(device: str) -> str:
    return re.sub("^cuda", "gpu", device)


@contextmanager
def _on(device: str) -> Iterator[None]:
    before = paddle.get_device()
    paddle.set_device(device)
    try:
        yield
    finally:
        paddle.set_device(before)
