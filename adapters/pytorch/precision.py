"""Turns off what lets torch round a matrix product to fewer bits ("Numerical accuracy" in its notes).

From 2.9, `fp32_precision` is a tree of settings, in which an op inherits from its back end and that from
the root. The older `allow_tf32` flags raise when they are read while the tree disagrees with them.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any
from unittest import mock

import torch

# The public properties cannot set mkldnn's own entry, nor any once torch's test utilities are imported.
_read: Any = getattr(torch._C, "_get_fp32_precision_getter", None)
_write: Any = getattr(torch._C, "_set_fp32_precision_setter", None)
_HAS_TREE = bool(_read and _write)

_BACK_ENDS = {"cpu": "mkldnn", "cuda": "cuda"}
_OPS = ("matmul", "conv", "rnn")
_CUBLAS = torch.backends.cuda.matmul
_HALF_FLAGS = [
    name
    for name in (
        "allow_fp16_reduced_precision_reduction",
        "allow_bf16_reduced_precision_reduction",
        "allow_fp16_accumulation",
    )
    if hasattr(_CUBLAS, name)
]


@contextmanager
def full_precision(kind: str) -> Iterator[None]:
    """`kind` is a type of device. Afterwards each setting is as it was, and inherits if it did."""
    with ExitStack() as restore:
        if _HAS_TREE and kind in _BACK_ENDS:
            _pin_tree(restore, _BACK_ENDS[kind])
        if kind == "cuda" or (kind == "cpu" and not _HAS_TREE):
            restore.callback(torch.set_float32_matmul_precision, torch.get_float32_matmul_precision())
            torch.set_float32_matmul_precision("highest")
        if kind == "cuda":
            _pin_cudnn(restore)
            for name in _HALF_FLAGS:
                before = getattr(_CUBLAS, name)
                if not getattr(_CUBLAS, f"{name}_split_k", True):
                    before = before, False
                restore.callback(setattr, _CUBLAS, name, before)
                setattr(_CUBLAS, name, False)
        yield


def flags(kind: str) -> dict[str, str]:
    """The settings as they are now."""
    found: dict[str, object] = {}
    if _HAS_TREE and (back_end := _BACK_ENDS.get(kind)):
        found |= {f"{back_end}.{op}.fp32_precision": _read(back_end, op) for op in _OPS}
    elif kind == "cuda":
        found["cuda.matmul.allow_tf32"] = _CUBLAS.allow_tf32
        found["cudnn.allow_tf32"] = torch.backends.cudnn.allow_tf32
    if kind == "cuda":
        found |= {f"cuda.matmul.{name}": getattr(_CUBLAS, name) for name in _HALF_FLAGS}
    return {name: str(value) for name, value in found.items()}


def statements(kind: str) -> list[str]:
    """What does the same in a fresh process, in any release."""
    names = ["cuda.matmul.allow_tf32", "cudnn.allow_tf32", *(f"cuda.matmul.{name}" for name in _HALF_FLAGS)]
    return [f"torch.backends.{name} = False" for name in names] if kind == "cuda" else []


def _pin_tree(restore: ExitStack, back_end: str) -> None:
    # `set_float32_matmul_precision` reads and writes the matmul entry of both back ends.
    matmuls = [("cuda", "matmul"), ("mkldnn", "matmul")] if back_end == "cuda" else []
    for (each, op), own in _own_values([(back_end, "all"), *matmuls]).items():
        restore.callback(_write, each, op, own)
        _write(each, op, "ieee")
    # cuDNN's entries start in a state that cannot be written back, so those that inherit are left alone.
    for op in _OPS:
        if (own := _read(back_end, op)) != "ieee":
            restore.callback(_write, back_end, op, own)
            _write(back_end, op, "ieee")


def _own_values(entries: list[tuple[str, str]]) -> dict[tuple[str, str], str]:
    """An entry reads as what it inherits, so its own value shows only while those above it are blank."""
    above = {}
    for entry in [("generic", "all"), *((each, "all") for each in _BACK_ENDS.values())]:
        above[entry] = _read(*entry)
        _write(*entry, "none")
    own = {entry: above.get(entry) or _read(*entry) for entry in entries}
    for entry, value in above.items():
        _write(*entry, value)
    return own


def _pin_cudnn(restore: ExitStack) -> None:
    cudnn = torch.backends.cudnn
    if not _HAS_TREE:
        restore.callback(setattr, cudnn, "allow_tf32", cudnn.allow_tf32)
        cudnn.allow_tf32 = False
        return
    # Writing the older flag would lose the tree's state for good. A kernel that reads it is told the truth.
    for owner, name in (
        (vars(type(cudnn)).get("allow_tf32"), "getter"),
        (torch._C, "_get_cudnn_allow_tf32"),
    ):
        if hasattr(owner, name):
            restore.enter_context(mock.patch.object(owner, name, lambda: _read("cuda", "conv") == "tf32"))
