"""Evaluate a reference in the number systems that its dtypes call for."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from opconform.harness.dtypes import DType
from opconform.harness.errors import FormulaError
from opconform.harness.oracle import bounds, mpfr, rounding
from opconform.harness.oracle.bounds import Bound
from opconform.harness.oracle.complex_numbers import Pair
from opconform.harness.oracle.elementwise import Value
from opconform.harness.oracle.evaluate import evaluate
from opconform.harness.oracle.formula import parse
from opconform.harness.oracle.interval import INEXACT, UNROUNDED, Interval, flag
from opconform.harness.oracle.intervals import Intervals
from opconform.harness.oracle.points import Exact, Floats, Rounded
from opconform.harness.oracle.rounding import Array
from opconform.harness.oracle.system import System
from opconform.harness.oracle.vocabulary import Vocabulary
from opconform.harness.oracle.words import dtype_facts
from opconform.harness.spec.model import Tolerance

Shape = tuple[int, ...]


@dataclass(frozen=True)
class Question:
    """What an op means on one target, for operands of certain dtypes."""

    reference: str | Callable[..., Any]
    undefined: str | None
    dtype: DType
    """The operands' common dtype."""
    results: tuple[DType, ...]
    """The dtype of each of the reference's values."""
    working: DType
    tolerance: Tolerance
    converted: tuple[str, ...] = ()
    """Operands that a kernel may first round to the common dtype."""
    rounded: tuple[str, ...] = ()
    """Scalars that it must round so, even beyond that dtype's range."""
    kept: tuple[str, ...] = ()
    """Scalars that it must not, where they lie beyond that range."""


@dataclass(frozen=True)
class Answer:
    shape: Shape
    bound: Bound
    precise: bool
    """No float64 library had a say in it."""
    parts: int = 1
    """How many of the bound's elements make one of the result's: 2 for a complex number."""


def answers(
    question: Question,
    operands: Mapping[str, Array | None],
    params: Mapping[str, Any],
    precise: bool,
    shape: Shape | None = None,
) -> list[Answer] | None:
    """A bound for each output, or None if the whole call is undefined.

    With `precise`, every inexact function comes from MPFR. `shape` is an elementwise result's.
    """
    operands = {
        name: rounding.round_to(x, question.dtype) if name in question.rounded else x
        for name, x in operands.items()
    }
    asked = _Asked(question, operands, params, shape)
    with np.errstate(all="ignore"), mpfr.context():
        undefined = asked.undefined()
        if undefined.all() and undefined.size and shape is None:
            return None
        if asked.is_integral:
            trues = asked.true_values(Exact())
            return [
                Answer(
                    true.shape,
                    bounds.of_integers(true.reshape(-1), dtype, _spread(undefined, true.shape)),
                    True,
                )
                for true, dtype in zip(trues, question.results, strict=True)
            ]
        trues = asked.true_values(Exact() if precise else Floats())
        derives = question.tolerance.mode != "listed" and isinstance(question.reference, str)
        intervals = asked.intervals(precise) if derives else [None] * len(trues)
        return [
            _answer(question, true, interval, dtype, undefined, precise)
            for true, interval, dtype in zip(trues, intervals, question.results, strict=True)
        ]


def true_values(
    question: Question, operands: Mapping[str, Array | None], params: Mapping[str, Any], system: Floats
) -> list[Array]:
    """The reference in any system of single numbers. A complex result has its parts on a last axis."""
    with np.errstate(all="ignore"), mpfr.context():
        return _Asked(question, operands, params, None).true_values(system)


def _answer(
    question: Question, true: Array, interval: Interval | None, dtype: DType, undefined: Array, precise: bool
) -> Answer:
    is_complex = dtype.kind == "complex"
    shape = true.shape[:-1] if is_complex else true.shape
    undefined = _spread(undefined[..., None] if is_complex and undefined.ndim else undefined, true.shape)
    true = rounding.to_float64(true, dtype) if true.dtype == object else true
    if interval is None:
        modulus = np.repeat(np.hypot(true[..., 0], true[..., 1]).reshape(-1), 2) if is_complex else None
        return Answer(
            shape,
            bounds.listed(true.reshape(-1), question.tolerance, dtype.real, undefined, modulus),
            precise,
            1 + is_complex,
        )
    if question.tolerance.mode == "exact":
        # The interval still says where NaN is required or allowed.
        unsure = np.isnan(interval.low) | np.isnan(true)
        low, high = (np.where(unsure, end, true) for end in (interval.low, interval.high))
        interval = Interval(low, high, interval.flags, 0, interval.fixes_zero_sign)
    return Answer(
        shape,
        bounds.derived(interval, true.reshape(-1), dtype.real, question.working, undefined),
        precise,
        1 + is_complex,
    )


def _spread(undefined: Array, shape: Shape) -> Array:
    """The predicate for each element of a result. A reduction in it may have kept axes that the result drops."""
    if not undefined.any():
        return np.asarray(False)
    if undefined.size == np.prod(shape):
        return undefined.reshape(-1)
    try:
        return np.broadcast_to(undefined, shape).reshape(-1)
    except ValueError:
        raise FormulaError(
            f'"undefined" has shape {undefined.shape}, which does not fit the result, {shape}'
        ) from None


@dataclass(frozen=True)
class _Asked:
    question: Question
    operands: Mapping[str, Array | None]
    params: Mapping[str, Any]
    shape: Shape | None

    @property
    def is_integral(self) -> bool:
        integers = all(x is None or x.dtype.kind in "biuO" for x in self.operands.values())
        return (
            integers and self.question.dtype.is_integral and all(d.is_integral for d in self.question.results)
        )

    def _evaluate(
        self, text: str, system: System, lift: Callable[[str, Array], Value]
    ) -> tuple[Vocabulary, list[Value]]:
        names: dict[str, Value] = {
            **dtype_facts(self.question.dtype),
            **dtype_facts(self.question.results[0], "result_"),
        }
        names |= self.params
        for name, x in self.operands.items():
            if x is not None and x.dtype.kind == "c":
                names[name] = Pair(lift(name, x.real.copy()), lift(name, x.imag.copy()))
            else:
                names[name] = None if x is None else lift(name, x)
        vocabulary = Vocabulary(system)
        return vocabulary, evaluate(parse(text), vocabulary, names)

    def _results(self, system: System, lift: Callable[[str, Array], Value]) -> list[Value]:
        """The reference's values as real tensors, complex ones with their parts on a last axis."""
        assert isinstance(self.question.reference, str)
        vocabulary, values = self._evaluate(self.question.reference, system, lift)
        results = []
        for value, dtype in zip(values, self.question.results, strict=True):
            value = vocabulary.tensor(value)
            if dtype.kind == "complex":
                pair = vocabulary.pair(value)
                value = system.move(
                    lambda a, b: np.stack(np.broadcast_arrays(a, b), axis=-1), pair.real, pair.imag
                )
                if isinstance(value, Interval):
                    value.fixes_zero_sign = False
            elif isinstance(value, Pair):
                raise FormulaError(f"the reference is complex, but the result is {dtype.name}")
            if self.shape is not None:
                shape = (*self.shape, 2) if dtype.kind == "complex" else self.shape
                value = value if value.shape == shape else vocabulary.broadcast_to(value, shape)
            results.append(value)
        return results

    def undefined(self) -> Array:
        if self.question.undefined is None:
            return np.asarray(False)
        system = Exact() if self.is_integral else Floats()
        _, (holds,) = self._evaluate(self.question.undefined, system, lambda _, x: system.lift(x))
        return np.asarray(np.asarray(holds) != 0)

    def true_values(self, system: Floats) -> list[Array]:
        if isinstance(self.question.reference, str):
            return self._results(system, lambda _, x: self._lift(system, x))
        try:
            returned = self.question.reference(*self.operands.values(), **self.params)
        except Exception as error:
            raise FormulaError(f"the Python reference raised {type(error).__name__}: {error}") from error
        values = [np.asarray(x) for x in (returned if isinstance(returned, tuple) else [returned])]
        if len(values) != len(self.question.results):
            raise FormulaError(
                f"the Python reference gave {len(values)} results, not {len(self.question.results)}"
            )
        return [
            x
            if self.is_integral
            else (np.stack([x.real, x.imag], -1) if d.kind == "complex" else x).astype(np.float64)
            for x, d in zip(values, self.question.results, strict=True)
        ]

    def _lift(self, system: Floats, x: Array) -> Array:
        if not isinstance(system, Exact):
            return system.lift(self._floats(x))
        return system.lift(x) if self.is_integral else system.lift_as_floats(x)

    def _floats(self, x: Array) -> Array:
        if x.dtype == np.float64:
            return x
        result = self.question.results[0]
        return rounding.to_float64(x, self.question.working if result.is_integral else result)

    def intervals(self, precise: bool) -> list[Interval]:
        system = Intervals(self.question.working, Rounded() if precise else Floats())

        def lift(name: str, x: Array) -> Interval:
            floats = self._floats(x)
            if x.dtype == np.float64 and name not in self.question.converted:
                return Interval(floats, floats)
            exact = system.lift(floats)
            if x.dtype != np.float64:
                exact.flags = np.asarray(exact.flags | flag(np.abs(floats) > 2**53, UNROUNDED | INEXACT))
            if name not in self.question.converted:
                return exact
            common = self.question.dtype.real
            for start in (floats, rounding.round_to(floats, self.question.working)):
                rounded = rounding.round_to(start, common)
                if name in self.question.kept:
                    held = (np.abs(floats) <= common.highest) & (np.abs(floats) >= common.smallest_normal)
                    rounded = np.where(held, rounded, floats)
                if not np.array_equal(rounded, floats, equal_nan=True):
                    exact = system.either(exact, system.lift(rounded))
            return exact

        return self._results(system, lift)
