"""What the harness and an adapter say to each other.

A worker may be another Python (3.9 or later) with another NumPy, so this package needs only the
standard library, NumPy and the framework. Adapters move bits and make the call; they never judge.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal, Union

import numpy as np
from numpy.typing import NDArray

Layout = Literal["contiguous", "transposed", "strided", "offset", "broadcast"]
Reason = Literal["refused", "absent", "raised", "bad_result", "no_memory", "crash", "timeout", "error"]

INTEGERS = ("int8", "int16", "int32", "int64", "uint8", "uint16", "uint32", "uint64")
FLOATS = ("float8_e4m3fn", "float8_e5m2", "float16", "bfloat16", "float32", "float64")
DTYPE_NAMES = ("bool", *INTEGERS, *FLOATS, "complex64", "complex128")

_CARRIERS = {"bfloat16": "uint16", "float8_e4m3fn": "uint8", "float8_e5m2": "uint8"}


@cache
def carrier(dtype: str) -> np.dtype[Any]:
    """The NumPy dtype that holds a dtype's bits: itself, or an unsigned integer where NumPy lacks it."""
    return np.dtype(_CARRIERS.get(dtype, dtype))


@dataclass(frozen=True)
class Tensor:
    """A tensor's logical contents, in its `carrier` dtype."""

    dtype: str
    bits: NDArray[Any]
    repeats: int = 1
    """The real tensor is `bits` this many times over, end to end along axis 0."""
    layout: Layout = "contiguous"
    """How an operand lies in the framework's memory. The logical contents are the same in every layout.

    transposed: the last two axes are swapped in memory. strided: every second element of the last axis.
    offset: starts one element into its buffer. broadcast: stride 0 on axis 0, whose slices are all equal.
    """


Operand = Union[Tensor, bool, int, float, complex, None]
"""A tensor, a Python scalar, or None for an optional operand that is left out."""


@dataclass(frozen=True)
class Call:
    """One evaluation of a binding, or of the user's kernel."""

    expression: str | None
    """Sees the operands and params by name, `dtype` and `result_dtype`. None calls the user's kernel."""
    dtype: str
    result_dtype: str
    operands: dict[str, Operand]
    """In the order of the spec's inputs."""
    params: dict[str, Any]
    outputs: int = 1
    """How many tensors the op returns."""
    writes: str | None = None
    """The operand that the call overwrites (in place, or `out`). It is read back as the output."""
    opset: int | None = None
    patience: float = 1
    """How many times the target's timeout the call gets. It does not travel to the worker."""


@dataclass(frozen=True)
class Returned:
    outputs: tuple[Tensor, ...]
    """An output comes with the call's `repeats` only if it is, bit for bit, that many copies of `bits`."""
    modified: tuple[str, ...] = ()
    """Operands whose bits changed, other than `Call.writes`."""
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Failed:
    reason: Reason
    """refused: a recognised "no kernel for this dtype or operand form". raised: any other exception from
    the call. bad_result: not a tensor, or on another device. no_memory: the device ran out.
    absent: this older release lacks the function or argument that the binding names.
    error: a fault in the binding or the adapter, never blamed on the framework.
    """
    message: str

    @property
    def declined(self) -> bool:
        """A delegate may leave any shape to the runtime. That is no fault, though its probe passed."""
        return self.reason == "refused" and self.message.startswith(NOT_DELEGATED)


Outcome = Union[Returned, Failed]

NOT_DELEGATED = "not delegated"

THROUGH_FLOAT32 = "computed through float32 casts"
DECOMPOSED = "decomposed"
EAGER_KERNELS = "falls back to eager kernels"
EMULATION_NOTES = (THROUGH_FLOAT32, DECOMPOSED, EAGER_KERNELS)

DETAIL = "detail: "
"""Starts a note that only records how a call was made, such as "detail: opset 21". It is never a finding."""
OTHER_OPSET = DETAIL + "the usual opset lacks this kernel"


@dataclass(frozen=True)
class Traits:
    """What a framework documents about itself, as plain data."""

    binding_key: str
    """Which entry of a spec's `bindings` and `conventions` applies: "torch" for anything built on torch."""
    own_bindings: dict[str, str] = field(default_factory=dict)
    """Op name to expression, for ops whose spec has no entry under `binding_key`."""
    layouts: tuple[Layout, ...] = ("contiguous",)
    promotion: dict[tuple[str, str], str] = field(default_factory=dict)
    """The common dtype of two tensors of different dtypes, in both orders. No entry: not promoted."""
    integer_to_float: dict[str, str] = field(default_factory=dict)
    """The dtype in which a function such as exp answers for each integer dtype, and for bool."""
    scalars: Literal["none", "dtype", "working"] = "none"
    """Whether a Python scalar operand is rounded to the tensor's dtype, or kept at working precision."""
    writes: bool = False
    """Whether the in-place and `out=` forms of a binding can run."""
    working: dict[str, str] = field(default_factory=dict)
    """Dtypes whose documented arithmetic is narrower than float32, such as {"float16": "float16"}."""
    flushes: tuple[str, ...] = ()
    """Dtypes of 16 bits or fewer whose subnormals the target documents that it may flush."""
