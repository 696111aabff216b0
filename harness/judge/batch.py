"""Cases whose bounds are computed together, once, for every target."""

import math
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, Self

import numpy as np

from opconform.adapters.contract import Operand, Tensor
from opconform.harness.cases.case import Case, Rows
from opconform.harness.dtypes import DTYPES, DType
from opconform.harness.errors import FormulaError
from opconform.harness.oracle import oracle, rounding
from opconform.harness.oracle.oracle import Answer
from opconform.harness.oracle.reference import Question, Shape
from opconform.harness.oracle.rounding import Array
from opconform.harness.spec.model import ELEMENTWISE, Spec

_PRECISE_SIZE = 1200
"""Longer float64 cases are screened in float64, and only their failures go to MPFR."""


class Batch(ABC):
    """The results of its cases lie end to end in one flat array.

    A `position` is a case's index in `cases`. An `element` is an index into the flat result.
    """

    def __init__(self, cases: Sequence[Case], precise: bool = False) -> None:
        self.cases = cases
        self._precise = precise
        self._answers: dict[tuple[Question, bool], list[Answer] | None] = {}

    def like(self, cases: Sequence[Case], precise: bool = False) -> Self:
        """A batch of other cases of the same op."""
        return type(self)(cases, precise)

    @cached_property
    def operands(self) -> dict[str, Array | None]:
        """The inputs' values, as the oracle takes them."""
        found: dict[str, Array | None] = {}
        for name, x in self.cases[0].operands.items():
            if isinstance(x, Tensor):
                found[name] = rounding.decode(self._bits(name), DTYPES[x.dtype])
            else:
                found[name] = None if x is None else self._scalars(name)
        return found

    def answers(self, question: Question, flushed: bool = False) -> list[Answer] | None:
        """With `flushed`, as if subnormal inputs were zero. None if the whole call is undefined."""
        if (question, flushed) not in self._answers:
            first, operands = self.cases[0], self.operands
            if flushed:
                operands = operands | {
                    name: _flush(operands[name], DTYPES[x.dtype]) for name, x in first.tensors.items()
                }
            precise = self.is_precise(question)
            try:
                found = (
                    None
                    if first.undefined
                    else oracle.answers(question, operands, first.params, precise, self.flat_shape)
                )
            except FormulaError as error:
                raise FormulaError(f"{error} (on {first})") from error
            self._answers[question, flushed] = found
        return self._answers[question, flushed]

    def is_precise(self, question: Question) -> bool:
        """Whether the bounds come from MPFR."""
        return self._precise or (question.working.bits == 64 and self._suits_mpfr)

    def make_precise(self) -> None:
        self._precise = True
        self._answers = {}

    def share_answers(self, twin: "Batch") -> None:
        """`twin` has the same values and params, in another layout or operand form."""
        self._answers = twin._answers

    def has_subnormal(self, elements: Array) -> bool:
        """Whether a subnormal input can have reached those elements."""
        inputs = self.inputs_at(elements) or self.operands
        for name, x in self.cases[0].tensors.items():
            numbers = inputs[name]
            assert numbers is not None
            if not np.array_equal(numbers, _flush(numbers, DTYPES[x.dtype]), equal_nan=True):
                return True
        return False

    @property
    @abstractmethod
    def flat_shape(self) -> Shape | None:
        """The shape that the formula's result broadcasts to. None where only the formula knows it."""

    @abstractmethod
    def result_shape(self, position: int, question: Question) -> Shape | None:
        """Of one case's first output, evaluating the formula only if need be. None if it is undefined."""

    @abstractmethod
    def shape(self, position: int, answer: Answer) -> Shape:
        """Of one case's result, before repeats."""

    @abstractmethod
    def span(self, position: int, answer: Answer) -> slice:
        """Where one case's result lies in the flat bound."""

    @abstractmethod
    def positions(self, elements: Array) -> Array:
        """Which case each element belongs to."""

    @abstractmethod
    def classes_of(self, elements: Array, answer: Answer) -> Array:
        """Each element's class of case."""

    @abstractmethod
    def class_sizes(self, positions: Sequence[int], answer: Answer) -> Counter[str]:
        """How many elements those cases have in each class."""

    @abstractmethod
    def inputs_at(self, elements: Array) -> dict[str, Array]:
        """The one value of each input that each element comes from. Empty if it comes from many."""

    @abstractmethod
    def count_distinct(self, elements: Array) -> int:
        """How many elements there are, counting those that have the same inputs once."""

    @abstractmethod
    def isolated(self, position: int, index: Shape, answer: Answer, spec: Spec) -> tuple[Case, int]:
        """The least case that holds one element of a case's result, and which element it is there."""

    @property
    @abstractmethod
    def _suits_mpfr(self) -> bool: ...

    @abstractmethod
    def _bits(self, name: str) -> Array: ...

    @abstractmethod
    def _scalars(self, name: str) -> Array: ...


class ElementwiseBatch(Batch):
    """Cases of an elementwise op that have one signature. Their inputs lie end to end too."""

    @cached_property
    def _starts(self) -> Array:
        """Where each case begins, and then where the last one ends."""
        return np.cumsum([0, *(math.prod(case.broadcast_shape) for case in self.cases)])

    @property
    def flat_shape(self) -> Shape:
        return (int(self._starts[-1]),)

    def result_shape(self, position: int, question: Question) -> Shape:
        return self.cases[position].broadcast_shape

    def shape(self, position: int, answer: Answer) -> Shape:
        return self.cases[position].broadcast_shape

    def span(self, position: int, answer: Answer) -> slice:
        return answer.places(slice(int(self._starts[position]), int(self._starts[position + 1])))

    def positions(self, elements: Array) -> Array:
        return np.searchsorted(self._starts, elements, "right") - 1

    def classes_of(self, elements: Array, answer: Answer) -> Array:
        return np.asarray(np.array([case.case_class for case in self.cases])[self.positions(elements)])

    def class_sizes(self, positions: Sequence[int], answer: Answer) -> Counter[str]:
        sizes: Counter[str] = Counter()
        for case in (self.cases[position] for position in positions):
            sizes[case.case_class] += math.prod(case.broadcast_shape)
        return sizes

    def inputs_at(self, elements: Array) -> dict[str, Array]:
        return {name: x[elements] for name, x in self.operands.items() if x is not None}

    def count_distinct(self, elements: Array) -> int:
        if len(self.cases) == 1:
            return len(elements)
        first, inputs = self.cases[0], self.inputs_at(elements)
        columns = [self._bits(name)[elements] for name in first.tensors]
        return len(set(rounding.records([*columns, *(inputs[name] for name in first.scalars)]).tolist()))

    def isolated(self, position: int, index: Shape, answer: Answer, spec: Spec) -> tuple[Case, int]:
        case, single = self.cases[position], {}
        for name, x in case.tensors.items():
            bits = np.broadcast_to(x.bits, case.broadcast_shape)[index]
            single[name] = Tensor(x.dtype, np.full((1,) * min(x.bits.ndim, 1), bits))
        return _returning(replace(case, operands={**case.operands, **single})), 0

    @property
    def _suits_mpfr(self) -> bool:
        return True

    def _bits(self, name: str) -> Array:
        pieces = ((case.tensors[name].bits, case.broadcast_shape) for case in self.cases)
        return np.concatenate(
            [x if x.shape == shape else np.broadcast_to(x, shape) for x, shape in pieces], axis=None
        )

    def _scalars(self, name: str) -> Array:
        given: list[Any] = [case.operands[name] for case in self.cases]
        dtype: Any = None
        if not any(isinstance(x, complex) for x in given):
            floating = not all(DTYPES[x.dtype].is_integral for x in self.cases[0].tensors.values())
            # Left to itself, NumPy makes floats of integers on both sides of 2^63.
            dtype = np.float64 if floating else np.uint64 if max(given) >= 2**63 else None
        return np.repeat(np.array(given, dtype), np.diff(self._starts))


class SingleCase(Batch):
    """One case of an op that is not elementwise."""

    @property
    def flat_shape(self) -> None:
        return None

    def result_shape(self, position: int, question: Question) -> Shape | None:
        answers = self.answers(question)
        return answers[0].shape if answers else None

    def shape(self, position: int, answer: Answer) -> Shape:
        return answer.shape

    def span(self, position: int, answer: Answer) -> slice:
        return slice(0, answer.bound.low.size)

    def positions(self, elements: Array) -> Array:
        return np.zeros_like(elements)

    def classes_of(self, elements: Array, answer: Answer) -> Array:
        (case,) = self.cases
        if case.rows and case.rows.classes is not None and (rows := self._rows_of(elements, answer)):
            return np.asarray(case.rows.classes[rows])
        return np.full(elements.shape, case.case_class)

    def class_sizes(self, positions: Sequence[int], answer: Answer) -> Counter[str]:
        (case,), size = self.cases, math.prod(answer.shape)
        rows = case.rows.classes if case.rows else None
        if rows is None or not self._rows_of(np.arange(min(size, 1)), answer):
            return Counter({case.case_class: size})
        return Counter({name: n * size // rows.size for name, n in Counter(rows.ravel().tolist()).items()})

    def inputs_at(self, elements: Array) -> dict[str, Array]:
        return {}

    def count_distinct(self, elements: Array) -> int:
        return len(elements)

    def isolated(self, position: int, index: Shape, answer: Answer, spec: Spec) -> tuple[Case, int]:
        (case,), element = self.cases, _flat(index, answer.shape)
        rows = self._rows_of(np.array([element]), answer)
        if not rows or case.rows is None:
            return case, element
        rank = next(iter(case.tensors.values())).bits.ndim
        chosen = iter(slice(int(row[0]), int(row[0]) + 1) for row in rows)
        cut = tuple(slice(None) if axis in case.rows.axes else next(chosen) for axis in range(rank))
        operands: dict[str, Operand] = dict(case.operands)
        for name, x in case.tensors.items():
            shape = spec.inputs[name].shape
            own = cut if shape is None else tuple(cut[0] if size == "rows" else slice(None) for size in shape)
            operands[name] = Tensor(x.dtype, np.array(x.bits[own]))
        alone = replace(case, operands=operands, rows=Rows(case.rows.axes), sizes={**case.sizes, "rows": 1})
        # A result that keeps the row's axes has the element somewhere along them.
        spanned = case.rows.axes if len(answer.shape) == rank else ()
        return _returning(alone), _flat([index[a] for a in spanned], [answer.shape[a] for a in spanned])

    def _rows_of(self, elements: Array, answer: Answer) -> tuple[Array, ...] | None:
        """The indices of the elements' rows, along the first input's other axes."""
        (case,) = self.cases
        if case.rows is None:
            return None
        shape = next(iter(case.tensors.values())).bits.shape
        kept = [axis for axis in range(len(shape)) if axis not in case.rows.axes]
        among = kept if len(answer.shape) == len(shape) else range(len(answer.shape))
        if [answer.shape[axis] for axis in among] != [shape[axis] for axis in kept]:
            return None
        index = np.unravel_index(elements, answer.shape) if answer.shape else ()
        return tuple(index[axis] for axis in among)

    @property
    def _suits_mpfr(self) -> bool:
        return sum(x.bits.size for x in self.cases[0].tensors.values()) <= _PRECISE_SIZE

    def _bits(self, name: str) -> Array:
        return self.cases[0].tensors[name].bits

    def _scalars(self, name: str) -> Array:
        return np.asarray(self.cases[0].operands[name])


def batches(spec: Spec, cases: Iterable[Case]) -> list[Batch]:
    if spec.family not in ELEMENTWISE:
        singles: list[Batch] = [SingleCase([case]) for case in cases]
        firsts: dict[object, Batch] = {}
        for batch in singles:
            (case,) = batch.cases
            values = tuple(id(x.bits) if isinstance(x, Tensor) else repr(x) for x in case.operands.values())
            batch.share_answers(firsts.setdefault((case.signature, values), batch))
        return singles
    groups: dict[object, list[Case]] = {}
    for case in cases:
        groups.setdefault(case.signature, []).append(case)
    return [ElementwiseBatch(group) for group in groups.values()]


def batch_of(spec: Spec, case: Case) -> Batch:
    return batches(spec, [case])[0]


def _returning(case: Case) -> Case:
    """The case as a call that returns its result, if it wrote into an existing tensor."""
    return replace(case, form="plain") if case.writes else case


def _flat(index: Sequence[int], shape: Sequence[int]) -> int:
    return int(np.ravel_multi_index(tuple(index), tuple(shape))) if shape else 0


def _flush(numbers: Array | None, dtype: DType) -> Array:
    assert numbers is not None
    if dtype.is_integral:
        return numbers
    parts = numbers.reshape(-1).view(np.float64)
    flushed = np.where(np.abs(parts) < dtype.smallest_normal, np.copysign(0, parts), parts)
    return flushed.view(numbers.dtype).reshape(numbers.shape)
