"""Evaluate a reference in the number systems that its dtypes call for."""

import ast
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from opconform.harness.dtypes import DTYPES, DType
from opconform.harness.errors import FormulaError
from opconform.harness.oracle import bounds, long_double, mpfr, rounding
from opconform.harness.oracle.bounds import Bound
from opconform.harness.oracle.formula import parse
from opconform.harness.oracle.interval import Interval
from opconform.harness.oracle.points import Exact, Floats, Rounded
from opconform.harness.oracle.primitives import PRIMITIVES
from opconform.harness.oracle.reference import Operands, Question, Reference, Shape
from opconform.harness.oracle.rounding import Array
from opconform.harness.oracle.vocabulary import Vocabulary
from opconform.harness.oracle.whole_numbers import NotWhole, WholeNumbers, whole

_FEW = 500


@dataclass(frozen=True)
class Answer:
    shape: Shape
    bound: Bound
    precise: bool
    """No float64 library had a say in it."""
    parts: int = 1
    """How many of the bound's elements make one of the result's: 2 for a complex number."""
    judged: dict[bool, tuple[Any, Any]] = field(default_factory=dict, init=False)
    """The judge's own: the last bits that it held to this bound, and what it found."""

    def elements(self, at: Array) -> Array:
        """The elements of the flat result that these places in the bound belong to."""
        return at // self.parts

    def places(self, elements: slice) -> slice:
        """The places in the bound of a stretch of the flat result."""
        return slice(elements.start * self.parts, elements.stop * self.parts)


def answers(
    question: Question,
    operands: Operands,
    params: Mapping[str, Any],
    precise: bool,
    shape: Shape | None = None,
) -> list[Answer] | None:
    """A bound for each output, or None if the whole call is undefined.

    With `precise`, every inexact function comes from MPFR. `shape` is an elementwise result's.
    """
    is_long = shape is not None and len(shape) == 1 and shape[0] > _FEW
    if precise and is_long and not _is_one_rounding(question, operands):
        return _once_each(question, operands, params)
    return _answers(Reference(question, operands, params, shape), precise)


def _once_each(question: Question, operands: Operands, params: Mapping[str, Any]) -> list[Answer]:
    """MPFR is slow, and an elementwise op's cases repeat their values in many positions."""
    records = rounding.records([x for x in operands.values() if x is not None])
    _, first, back = np.unique(records, return_index=True, return_inverse=True)
    distinct = {name: None if x is None else x[first] for name, x in operands.items()}
    return [
        replace(
            one,
            shape=back.shape,
            bound=one.bound.part((back[:, None] * one.parts + np.arange(one.parts)).ravel()),
        )
        for one in _answers(Reference(question, distinct, params, first.shape), True) or ()
    ]


def _answers(reference: Reference, precise: bool) -> list[Answer] | None:
    question, shape = reference.question, reference.shape
    undefined = reference.undefined()
    if undefined.all() and undefined.size and shape is None:
        return None
    with np.errstate(all="ignore"):
        if reference.is_integral:
            return [
                Answer(
                    true.shape,
                    bounds.of_integers(true.reshape(-1), dtype, _spread(undefined, true.shape)),
                    True,
                )
                for true, dtype in zip(_integers(reference), question.results, strict=True)
            ]
        for_values, for_ends = _systems(reference, precise)
        trues = reference.values(Vocabulary(for_values))
        derives = question.tolerance.mode != "listed" and isinstance(question.reference, str)
        intervals = reference.intervals(for_ends) if derives else [None] * len(trues)
        return [
            _answer(question, true, interval, dtype, undefined, precise)
            for true, interval, dtype in zip(trues, intervals, question.results, strict=True)
        ]


def _systems(reference: Reference, precise: bool) -> tuple[Floats, Floats]:
    """For the true values, and for the ends of intervals."""
    if not precise:
        return Floats(), Floats()
    if _is_one_rounding(reference.question, reference.operands):
        rounded = Rounded(precision=mpfr.PRECISION)
        return rounded, rounded
    exact = Exact()
    return exact, Rounded(exact)


def _is_one_rounding(question: Question, operands: Operands) -> bool:
    """Whether the formula is one function of float64 inputs, whose rounded value long double can give."""
    if not isinstance(question.reference, str) or question.results != (DTYPES["float64"],):
        return False
    formula = parse(question.reference)
    match formula.steps, formula.results:
        case (), (ast.Call(func=ast.Name(id=name), args=arguments, keywords=[]),):
            inputs = [operands.get(x.id) if isinstance(x, ast.Name) else None for x in arguments]
            return (
                PRIMITIVES.get(name) in long_double.SCREENED
                and question.dtype.kind == "floating"
                and all(x is not None and x.dtype == np.float64 for x in inputs)
            )
    return False


def _integers(reference: Reference) -> list[Array]:
    if isinstance(reference.question.reference, str):
        # Exact numbers give the message for a formula that fails.
        with suppress(NotWhole, FormulaError):
            return [whole(x).astype(np.int64) for x in reference.values(Vocabulary(WholeNumbers()))]
    return reference.values(Vocabulary(Exact()))


def _answer(
    question: Question, true: Array, interval: Interval | None, dtype: DType, undefined: Array, precise: bool
) -> Answer:
    parts = 2 if dtype.kind == "complex" else 1
    shape = true.shape[: true.ndim + 1 - parts]
    undefined = _spread(undefined, shape)
    undefined = np.repeat(undefined, parts) if undefined.ndim else undefined
    true = rounding.to_float64(true, dtype) if true.dtype == object else true
    if interval is None:
        modulus = np.repeat(np.hypot(true[..., 0], true[..., 1]).reshape(-1), 2) if parts == 2 else None
        bound = bounds.listed(true.reshape(-1), question.tolerance, dtype.real, undefined, modulus)
        return Answer(shape, bound, precise, parts)
    if question.tolerance.mode == "exact":
        # The interval still says where NaN is required or allowed.
        unsure = np.isnan(interval.low) | np.isnan(true)
        low, high = (np.where(unsure, end, true) for end in (interval.low, interval.high))
        interval = Interval(low, high, interval.flags, 0, interval.fixes_zero_sign)
    return Answer(
        shape,
        bounds.derived(interval, true.reshape(-1), dtype.real, question.working, undefined),
        precise,
        parts,
    )


def _spread(undefined: Array, shape: Shape) -> Array:
    """The predicate for each element of a result, which may drop axes that the predicate keeps."""
    if not undefined.any():
        return np.asarray(False)
    if undefined.size == np.prod(shape):
        return undefined.reshape(-1)
    try:
        return np.broadcast_to(undefined, shape).reshape(-1)
    except ValueError:
        raise FormulaError(
            f'"undefined" has shape {undefined.shape}, but the result has shape {shape}'
        ) from None
