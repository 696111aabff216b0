"""A single failing element: which it is, how it reads, and the least case that holds it."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from opconform.adapters.contract import Operand, Tensor
from opconform.harness.cases.case import Case, Rows
from opconform.harness.dtypes import DTYPES, DType
from opconform.harness.evidence import Judged
from opconform.harness.oracle import rounding
from opconform.harness.oracle.rounding import Array
from opconform.harness.results import Kind, Value
from opconform.harness.spec.model import Spec


@dataclass(frozen=True)
class Fault:
    judged: Judged
    at: int
    """Into the flat bound."""

    @property
    def element(self) -> int:
        return self.at // self.judged.answer.parts

    @cached_property
    def position(self) -> int:
        return int(self.judged.batch.positions(np.array(self.element)))

    @property
    def case(self) -> Case:
        return self.judged.batch.cases[self.position]

    @property
    def ulp(self) -> int:
        return int(self.judged.judgement.errors[self.at])

    @property
    def offset(self) -> int:
        """Into the case's own flat result, before repeats."""
        return self.at - int(self.judged.batch.span(self.position, self.judged.answer).start)

    @property
    def local_index(self) -> tuple[int, ...]:
        shape = self.judged.batch.shape(self.position, self.judged.answer)
        return tuple(map(int, np.unravel_index(self.offset // self.judged.answer.parts, shape)))

    @property
    def index(self) -> tuple[int, ...]:
        """In the tensor that the framework returned."""
        tiles, index = self.judged.tiles.get(self.position), self.local_index
        if tiles is None:
            return index
        rows = self.judged.batch.shape(self.position, self.judged.answer)[0]
        return (index[0] + rows * int(tiles[self.offset]), *index[1:])

    def isolated(self, spec: Spec) -> tuple[Case, int]:
        """The element, or its row, as a case of its own, and the element's place in its flat result."""
        case, answer = self.case, self.judged.answer
        part = self.at % answer.parts
        if self.judged.batch.elementwise:
            single = {name: self._single(x, case) for name, x in case.tensors.items()}
            return replace(case, operands={**case.operands, **single}, form="call"), part
        rows = self.judged.batch.rows_of(np.array([self.element]), answer)
        if not rows or case.rows is None:
            return case, self.at
        rank = next(iter(case.tensors.values())).bits.ndim
        chosen = iter(slice(int(row[0]), int(row[0]) + 1) for row in rows)
        cut = tuple(slice(None) if axis in case.rows.axes else next(chosen) for axis in range(rank))
        operands: dict[str, Operand] = dict(case.operands)
        for name, x in case.tensors.items():
            shape = spec.inputs[name].shape
            own = cut if shape is None else tuple(cut[0] if size == "rows" else slice(None) for size in shape)
            operands[name] = Tensor(x.dtype, np.array(x.bits[own]))
        # A result that keeps the row's axes has the element somewhere along them.
        spanned = case.rows.axes if len(answer.shape) == rank else ()
        place = (
            int(
                np.ravel_multi_index(
                    [self.local_index[a] for a in spanned], [answer.shape[a] for a in spanned]
                )
            )
            if spanned
            else 0
        )
        alone = replace(
            case, operands=operands, rows=Rows(case.rows.axes), sizes={**case.sizes, "rows": 1}, form="call"
        )
        return alone, place * answer.parts + part

    def _single(self, x: Tensor, case: Case) -> Tensor:
        bits = np.broadcast_to(x.bits, case.broadcast_shape)[self.local_index]
        return Tensor(x.dtype, np.full((1,) * min(x.bits.ndim, 1), bits))


def worst(judged: Iterable[Judged], kind: Kind) -> Fault:
    """The largest error; among equals, the one in the smallest case, and with the most ordinary inputs."""
    faults = []
    for one in judged:
        at = one.judgement.faults[kind]
        errors = one.judgement.errors[at]
        at = at[errors == errors.max()]
        faults.append(Fault(one, int(at[_strangeness(one, at).argmin()])))
    return max(faults, key=lambda fault: (fault.ulp, -fault.case.size))


def _strangeness(judged: Judged, at: Array) -> Array:
    total = np.zeros(at.shape)
    for numbers in judged.batch.operands.values() if judged.batch.elementwise else ():
        if numbers is not None:
            with np.errstate(all="ignore"):
                size = np.abs(numbers[at // judged.answer.parts].astype(complex))
                total += np.nan_to_num(np.abs(np.log2(size)), nan=3000, posinf=2000)
    return total


def shown(bits: Array, dtype: DType) -> Value:
    """One value of a carrier, with the fewest digits that tell it from its neighbours."""
    bits = np.array(bits).reshape(1)
    if dtype.kind == "complex":
        real, imaginary = (shown(part, dtype.real) for part in (bits.real, bits.imag))
        sign = "" if imaginary.text.startswith("-") else "+"
        return Value(text=f"{real.text}{sign}{imaginary.text}j", bits=f"{real.bits} {imaginary.bits}")
    number = rounding.decode(bits, dtype).item()
    text = repr(number).removesuffix(".0")
    if len(text) > 9 and not dtype.is_integral and math.isfinite(number):
        shorter = np.array([float(f"{number:.{digits}g}") for digits in range(4, 18)])
        digits = 4 + int((rounding.round_to(shorter, dtype) == number).argmax())
        text = f"{number:.{digits}g}" if 1e-3 <= abs(number) < 10.0**digits else f"{number:.{digits - 1}e}"
    return Value(text=text, bits=f"0x{bits.view(f'u{bits.itemsize}').item():0{2 * bits.itemsize}x}")


def excerpt(x: Operand) -> Value:
    """An operand in a line: its one value, or its first and last few."""
    if not isinstance(x, Tensor):
        return Value(text=repr(x))
    flat, dtype = x.bits.reshape(-1), DTYPES[x.dtype]
    if flat.size == 1:
        return shown(flat, dtype)
    words = [
        shown(bits, dtype).text for bits in (flat if flat.size <= 6 else flat[[0, 1, 2, flat.size // 2, -1]])
    ]
    if flat.size > 6:
        words[3:4] = ["...", words[3], "..."]
    return Value(text=f"[{', '.join(words)}]")
