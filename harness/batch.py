"""Cases whose bounds are computed together, once, for every target."""

import math
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

import numpy as np

from opconform.adapters.contract import Tensor
from opconform.harness.cases.case import Case
from opconform.harness.dtypes import DTYPES, DType
from opconform.harness.errors import FormulaError
from opconform.harness.oracle import oracle, rounding
from opconform.harness.oracle.oracle import Answer
from opconform.harness.oracle.reference import Question
from opconform.harness.oracle.rounding import Array

_PRECISE_SIZE = 1200
"""Longer float64 cases are screened in float64, and only their failures go to MPFR."""


class Batch:
    """Elementwise cases of one signature, end to end in flat arrays; or a single case of any other family."""

    def __init__(self, cases: Sequence[Case], elementwise: bool, precise: bool = False) -> None:
        self.cases = cases
        self.elementwise = elementwise
        self._precise = precise
        self._answers: dict[tuple[Question, bool], list[Answer] | None] = {}

    @cached_property
    def starts(self) -> Array:
        """Where each elementwise case begins, and then where the last one ends."""
        return np.cumsum([0, *(math.prod(case.broadcast_shape) for case in self.cases)])

    @cached_property
    def operands(self) -> dict[str, Array | None]:
        """The inputs' values, as the oracle takes them."""
        first = self.cases[0]
        floating = not all(DTYPES[x.dtype].is_integral for x in first.tensors.values())
        found: dict[str, Array | None] = {}
        for name, x in first.operands.items():
            if isinstance(x, Tensor):
                found[name] = rounding.decode(self.bits(name), DTYPES[x.dtype])
            elif x is None or not self.elementwise:
                found[name] = None if x is None else np.asarray(x)
            else:
                given = [case.operands[name] for case in self.cases]
                found[name] = np.repeat(_scalars(given, floating), np.diff(self.starts))
        return found

    def bits(self, name: str) -> Array:
        if not self.elementwise:
            return self.cases[0].tensors[name].bits
        pieces = ((case.tensors[name].bits, case.broadcast_shape) for case in self.cases)
        return np.concatenate(
            [x if x.shape == shape else np.broadcast_to(x, shape) for x, shape in pieces], axis=None
        )

    def answers(self, question: Question, flushed: bool = False) -> list[Answer] | None:
        """With `flushed`, as if subnormal inputs were zero. None if the whole call is undefined."""
        if (question, flushed) not in self._answers:
            first = self.cases[0]
            operands = self.operands
            if flushed:
                operands = operands | {
                    name: _flush(operands[name], DTYPES[x.dtype]) for name, x in first.tensors.items()
                }
            shape = (int(self.starts[-1]),) if self.elementwise else None
            try:
                found = (
                    None
                    if first.undefined
                    else oracle.answers(question, operands, first.params, self.is_precise(question), shape)
                )
            except FormulaError as error:
                raise FormulaError(f"{error} (on {first})") from error
            self._answers[question, flushed] = found
        return self._answers[question, flushed]

    def is_precise(self, question: Question) -> bool:
        affordable = (
            self.elementwise or sum(x.bits.size for x in self.cases[0].tensors.values()) <= _PRECISE_SIZE
        )
        return self._precise or (question.working.bits == 64 and affordable)

    def make_precise(self) -> None:
        self._precise = True
        self._answers.clear()

    def shape(self, position: int, answer: Answer) -> tuple[int, ...]:
        """Of one case's result, before repeats."""
        return self.cases[position].broadcast_shape if self.elementwise else answer.shape

    def span(self, position: int, answer: Answer) -> slice:
        """Where one case's result lies in the flat bound."""
        if not self.elementwise:
            return slice(0, answer.bound.low.size)
        return slice(int(self.starts[position]) * answer.parts, int(self.starts[position + 1]) * answer.parts)

    def positions(self, elements: Array) -> Array:
        """Which case each element of the result belongs to."""
        return (
            np.searchsorted(self.starts, elements, "right") - 1
            if self.elementwise
            else np.zeros_like(elements)
        )

    def has_subnormal(self, elements: Array) -> bool:
        """Whether a subnormal input can have reached those elements of the result."""
        for name, x in self.cases[0].tensors.items():
            numbers = self.operands[name]
            assert numbers is not None
            numbers = numbers[elements] if self.elementwise else numbers
            if not np.array_equal(numbers, _flush(numbers, DTYPES[x.dtype]), equal_nan=True):
                return True
        return False

    def rows_of(self, elements: Array, answer: Answer) -> tuple[Array, ...] | None:
        """For elements of the result, their rows' indices along the first input's other axes."""
        case = self.cases[0]
        if case.rows is None:
            return None
        shape = next(iter(case.tensors.values())).bits.shape
        kept = [axis for axis in range(len(shape)) if axis not in case.rows.axes]
        among = kept if len(answer.shape) == len(shape) else range(len(answer.shape))
        if [answer.shape[axis] for axis in among] != [shape[axis] for axis in kept]:
            return None
        index = np.unravel_index(elements, answer.shape) if answer.shape else ()
        return tuple(index[axis] for axis in among)

    def classes_of(self, elements: Array, answer: Answer) -> Array:
        case = self.cases[0]
        if case.rows and case.rows.classes is not None and (rows := self.rows_of(elements, answer)):
            return np.asarray(case.rows.classes[rows])
        return np.asarray(np.array([case.case_class for case in self.cases])[self.positions(elements)])


def batches(cases: Iterable[Case], elementwise: bool) -> list[Batch]:
    if not elementwise:
        return [Batch([case], False) for case in cases]
    groups: dict[object, list[Case]] = {}
    for case in cases:
        groups.setdefault(case.signature, []).append(case)
    return [Batch(group, True) for group in groups.values()]


def _scalars(given: list[Any], floating: bool) -> Array:
    if any(isinstance(x, complex) for x in given):
        return np.array(given)
    # Left to itself, NumPy makes floats of integers on both sides of 2^63.
    return np.array(given, np.float64 if floating else np.uint64 if max(given) >= 2**63 else None)


def _flush(numbers: Array | None, dtype: DType) -> Array:
    assert numbers is not None
    if dtype.is_integral:
        return numbers
    parts = numbers.reshape(-1).view(np.float64)
    flushed = np.where(np.abs(parts) < dtype.smallest_normal, np.copysign(0, parts), parts)
    return flushed.view(numbers.dtype).reshape(numbers.shape)
