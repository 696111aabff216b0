"""A large case, kept as a few distinct slices and the place of each copy until its call is made."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from opconform.adapters.contract import Operand, Tensor
from opconform.harness import limits
from opconform.harness.cases import values
from opconform.harness.cases.case import Case
from opconform.harness.errors import FormulaError
from opconform.harness.oracle.reference import Shape
from opconform.harness.oracle.rounding import Array

ENDS = 5
"""This many slices at each end of a long axis have no copies."""


def enlarged(core: Case, shapes: Mapping[str, Shape], seed: int) -> Case:
    """`core`, with its tensors grown to `shapes`."""
    for name in core.tensors:
        check_size(shapes[name])
    blanks = {name: blank(x, shapes[name]) for name, x in core.tensors.items()}
    rows = core.rows
    if rows and rows.classes is not None:
        kept = [n for axis, n in enumerate(shapes[next(iter(blanks))]) if axis not in rows.axes]
        rows = replace(rows, classes=_grown(rows.classes, tuple(kept), seed))
    cores = {name: x.bits for name, x in core.tensors.items()}
    return replace(core, operands={**core.operands, **blanks}, rows=rows, bulk=False, cores=cores, seed=seed)


def check_size(shape: Shape) -> None:
    if np.prod(shape, dtype=float) > limits.TENSOR_SIZE:
        raise FormulaError(
            f"a tensor of shape {list(shape)} is past the limit of {limits.TENSOR_SIZE:,} values"
        )


def blank(x: Tensor, shape: Shape) -> Tensor:
    """A tensor of that shape which takes no memory."""
    return replace(x, bits=np.broadcast_to(np.zeros((), x.bits.dtype), shape))


def real_operands(case: Case) -> dict[str, Operand]:
    """As the call gets them."""
    grown = {
        name: replace(x, bits=_grown(case.cores[name], x.bits.shape, case.seed))
        for name, x in case.tensors.items()
        if name in case.cores
    }
    return {**case.operands, **grown} if grown else case.operands


def release(case: Case) -> None:
    """Free the values of a case that no finding will quote. It can still be called, on constant tensors."""
    case.cores.update({name: x.flat[:1].reshape((1,) * x.ndim) for name, x in case.cores.items()})


def copies(core: Shape, shape: Shape, seed: int) -> dict[int, Array]:
    """For each axis that grows, the last first: which slice of the core lies at each index."""
    axes = reversed(list(enumerate(zip(core, shape, strict=True))))
    return {axis: _sources(few, many, seed) for axis, (few, many) in axes if few != many}


def _sources(few: int, many: int, seed: int) -> Array:
    """With no period and no equal neighbours, a kernel that reads the wrong place reads other values."""
    ends = min(ENDS, few // 4)
    copied, first = few - 2 * ends, few - ends
    steps = values.pick(np.arange(1, max(copied, 2)), many - first, "copies", seed)
    sources = np.concatenate([np.arange(first), ends + (np.cumsum(steps) - 1) % copied])
    sources[many - ends :] = np.arange(few - ends, few)
    return sources


def _grown(core: Array, shape: Shape, seed: int) -> Array:
    for axis, sources in copies(core.shape, shape, seed).items():
        core = core.take(sources, axis)
    return core
