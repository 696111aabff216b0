"""Fit generated values to what a spec declares of each input, and lay them out."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from itertools import combinations
from typing import Any

import numpy as np

from opconform.adapters.contract import Layout, Operand, Tensor
from opconform.harness.cases import values
from opconform.harness.cases.case import Case
from opconform.harness.cases.enlarged import check_size
from opconform.harness.dtypes import DTYPES, DType
from opconform.harness.oracle import rounding
from opconform.harness.oracle.evaluate import constant
from opconform.harness.oracle.rounding import Array
from opconform.harness.oracle.words import dtype_facts
from opconform.harness.spec.model import Input, Spec

LAYOUTS: tuple[Layout, ...] = ("transposed", "strided", "offset", "broadcast")
_KINDS = {"bool": 0, "signed": 1, "unsigned": 1, "floating": 2, "complex": 3}


def dtype_of(declared: Input, cell: DType) -> DType:
    return DTYPES[declared.dtype] if declared.dtype else cell


def scope(dtype: DType, params: Mapping[str, Any], sizes: Mapping[str, int]) -> dict[str, Any]:
    """The names that `shape`, `range` and `requires` can read."""
    return {**dtype_facts(dtype), **params, **sizes}


def shape_of(declared: Input, names: Mapping[str, Any]) -> tuple[int, ...]:
    shape = tuple(int(constant(size, names)) for size in declared.shape or ())
    check_size(shape)
    return shape


def within(bits: Array, declared: Input, dtype: DType, names: Mapping[str, Any]) -> Array:
    """`bits`, in the range and the order that the spec declares."""
    if declared.range and dtype.kind != "complex":
        bits = _in_range(bits, dtype, *(constant(end, names) for end in declared.range))
    if declared.sorted and bits.ndim:
        numbers = rounding.decode(bits, dtype)
        bits = rounding.encode(np.sort(np.where(numbers != numbers, np.zeros_like(numbers), numbers)), dtype)
    return bits


def operand(bits: Array, declared: Input, dtype: DType, names: Mapping[str, Any]) -> Operand:
    bits = within(bits, declared, dtype, names)
    if declared.scalar:
        number: Operand = rounding.decode(bits, dtype).reshape(-1)[-1].item() if bits.size else 1
        return number
    return Tensor(dtype.name, bits)


def _in_range(bits: Array, dtype: DType, low: float, high: float) -> Array:
    """Replace the values outside [low, high] with ones inside it, its ends among them."""
    low, high = (
        max(low, dtype.lowest if dtype.is_integral else low),
        min(high, dtype.highest if dtype.is_integral else high),
    )
    numbers = rounding.decode(bits, dtype)
    inside = (numbers >= low) & (numbers <= high)
    if inside.all():
        return bits
    start = max(low, min(high, 0) - 2**16 if dtype.is_integral else min(high, 0) - 8)
    stop = min(high, max(low, 0) + 2**16 if dtype.is_integral else max(low, 0) + 8)
    fresh = start + values.uniform(251, "range", bits.shape) * (stop - start + dtype.is_integral)
    fresh[3::16], fresh[1::16] = start, stop
    fresh = np.floor(fresh) if dtype.is_integral else rounding.round_to(fresh, dtype)
    # An end that the dtype cannot hold may round to just outside the range.
    fresh = np.where(
        (fresh >= low) & (fresh <= high),
        fresh,
        np.floor(start + stop) // 2 if dtype.is_integral else (start + stop) / 2,
    )
    return np.where(inside, bits, np.resize(rounding.encode(fresh, dtype), bits.shape))


def refilled(case: Case, spec: Spec, dtype: DType, fill: Callable[..., Array], seed: object) -> Case:
    """`case` with fresh values, none of them repeating, in its tensors of the cell's dtype."""
    names, fresh = scope(dtype, case.params, case.sizes), {}
    for name, x in case.tensors.items():
        if not spec.inputs[name].dtype and x.layout != "broadcast":
            bits = fill(dtype, x.bits.size, name, seed).reshape(x.bits.shape)
            fresh[name] = replace(x, bits=within(bits, spec.inputs[name], dtype, names))
    return replace(case, operands={**case.operands, **fresh})


def unpatterned(case: Case, spec: Spec, dtype: DType) -> Iterator[Case]:
    """An intermediate that is rounded to 16 bits shows in only one result of hundreds."""
    if dtype.kind == "floating" and dtype.bits == 16:
        case = replace(case, rows=case.rows and replace(case.rows, classes=None))
        for case_class, fill in (("ordinary", values.ordinary), ("spread", values.scattered)):
            yield refilled(replace(case, case_class=case_class), spec, dtype, fill, "unpatterned")


def omissions(spec: Spec) -> list[tuple[str, ...]]:
    """Each way to leave out optional inputs."""
    optional = [name for name, declared in spec.inputs.items() if declared.optional]
    return [left_out for count in range(1, len(optional) + 1) for left_out in combinations(optional, count)]


def without(case: Case, left_out: tuple[str, ...]) -> Case:
    return replace(case, operands={**case.operands, **dict.fromkeys(left_out)})


def free_inputs(spec: Spec) -> list[str]:
    """The tensors that take the cell's dtype."""
    return [name for name, declared in spec.inputs.items() if not declared.dtype and not declared.scalar]


def mixings(spec: Spec, dtype: DType, partner: DType) -> list[tuple[list[str], int]]:
    """For each case that mixes in a partner dtype: the inputs that take the partner, and a seed."""
    free = free_inputs(spec)
    if len(free) < 2 or _KINDS[partner.kind] > _KINDS[dtype.kind]:
        return []
    # The same call twice, because the second may come from a cache of compiled graphs.
    later = [(free[1:], 0), (free[1:], 3)]
    # An integer beside a float runs the float's kernel, so both orders belong to the float's cell.
    return later + [(free[:1], 0)] * (_KINDS[partner.kind] < _KINDS[dtype.kind])


def mixed(case: Case, spec: Spec, dtype: DType, partner: DType) -> Iterator[Case]:
    """`case`, of an op that is not elementwise, with everyday values of the partner in some of its inputs."""
    names, rows = scope(dtype, case.params, case.sizes), case.rows and replace(case.rows, classes=None)
    for foreign, seed in mixings(spec, dtype, partner):
        given = dict(case.operands)
        for name in foreign:
            like = case.tensors[name].bits
            bits = values.ordinary(partner, like.size, name, seed).reshape(like.shape)
            given[name] = operand(bits, spec.inputs[name], partner, names)
        yield replace(case, case_class=f"mixed {partner.name}", operands=given, form="mixed", rows=rows)


def in_other_forms(case: Case) -> Iterator[Case]:
    """`case` in each layout, in place and with `out=`."""
    rows = case.rows and replace(case.rows, classes=None)
    case = replace(case, rows=rows)
    for layout in LAYOUTS:
        laid = {name: laid_out(x, layout) for name, x in case.tensors.items()}
        # With all of the operands, and with the first alone, which makes their strides differ.
        for count in {len(laid), 1} if laid else ():
            given = {**case.operands, **dict(list(laid.items())[:count])}
            changed = replace(case, case_class="layout", layout=layout, operands=given)
            if layout in changed.layouts:
                yield changed
    yield replace(case, case_class="inplace", form="inplace")
    yield replace(case, case_class="out", form="out")


def laid_out(x: Tensor, layout: Layout) -> Tensor:
    if x.bits.ndim < (2 if layout in ("transposed", "broadcast") else 1):
        return x
    bits = np.broadcast_to(x.bits[:1], x.bits.shape).copy() if layout == "broadcast" else x.bits
    return replace(x, bits=bits, layout=layout)
