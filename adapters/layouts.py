"""How an operand comes to lie in memory. NumPy arranges a dense buffer; the framework takes the view."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

from opconform.adapters.contract import Layout, Tensor

BUFFERS: dict[Layout, str] = {
    "transposed": "np.swapaxes({x}, -1, -2).copy()",
    "strided": "np.repeat({x}, 2, axis=-1)",
    "offset": "np.insert({x}.ravel(), 0, 0)",
    "broadcast": "{x}[:1]",
}
"""A view expression may use `{x}`, the buffer as a tensor; `{shape}`, the logical shape; `{swapped}`, the
axes with the last two swapped; and `{strides}`, a broadcast's strides in elements."""


def layout_of(tensor: Tensor) -> Layout:
    """A tensor with too few axes, or with no elements, has only one way to lie."""
    fewest_axes = {"transposed": 2, "offset": 0}.get(tensor.layout, 1)
    return tensor.layout if tensor.bits.size and tensor.bits.ndim >= fewest_axes else "contiguous"


def full_shape(tensor: Tensor) -> tuple[int, ...]:
    shape: tuple[int, ...] = tensor.bits.shape
    return (shape[0] * tensor.repeats, *shape[1:]) if shape else ()


def tiling(tensor: Tensor) -> tuple[int, ...]:
    return (tensor.repeats,) + (1,) * (tensor.bits.ndim - 1)


def view_source(template: str, name: str, shape: tuple[int, ...]) -> str:
    axes = list(range(len(shape)))
    strides = [int(np.prod(shape[axis + 1 :])) if axis else 0 for axis in axes]
    return template.format(x=name, shape=list(shape), swapped=axes[:-2] + axes[:-3:-1], strides=strides)


def is_tiled(whole: NDArray[Any], part: NDArray[Any], repeats: int) -> bool:
    """Whether `whole` holds the bits of `part`, `repeats` times over."""
    if whole.nbytes != part.nbytes * repeats:
        return False
    if whole.nbytes <= 1 << 16:
        return whole.tobytes() == part.tobytes() * repeats
    word = f"u{min(8, part.nbytes & -part.nbytes)}"
    return bool((whole.ravel().view(word).reshape(repeats, -1) == part.ravel().view(word)).all())


def fold(output: Tensor, repeats: int) -> Tensor:
    """Keeps one copy of an output that repeats as its operands do."""
    bits = output.bits
    if repeats == 1 or not bits.ndim or not bits.size or len(bits) % repeats:
        return output
    first = bits[: len(bits) // repeats]
    return Tensor(output.dtype, first, repeats) if is_tiled(bits, first, repeats) else output
