"""A reference with its operands, ready to be evaluated in any number system."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import reduce
from typing import Any

import numpy as np

from opconform.harness.dtypes import DTYPES, DType
from opconform.harness.errors import FormulaError
from opconform.harness.oracle import mpfr, rounding
from opconform.harness.oracle.complex_numbers import Pair
from opconform.harness.oracle.elementwise import Value
from opconform.harness.oracle.evaluate import evaluate
from opconform.harness.oracle.formula import parse
from opconform.harness.oracle.interval import INEXACT, UNROUNDED, Interval, flag
from opconform.harness.oracle.intervals import Intervals
from opconform.harness.oracle.points import Exact, Floats
from opconform.harness.oracle.rounding import Array
from opconform.harness.oracle.system import System
from opconform.harness.oracle.vocabulary import Vocabulary
from opconform.harness.oracle.whole_numbers import NotWhole, WholeNumbers
from opconform.harness.oracle.words import dtype_facts
from opconform.harness.spec.model import Tolerance

Shape = tuple[int, ...]
Operands = Mapping[str, Array | None]
Lift = Callable[[str, Array], Value]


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
    """Python scalars that the framework rounds to the common dtype, even if they then overflow or vanish.
    A kernel that uses the unrounded number passes too."""
    kept: tuple[str, ...] = ()
    """Python scalars that must be used unrounded if they lie outside the common dtype's normal range."""


class Reference:
    """Its values are real tensors; a complex result has its parts on a last axis."""

    def __init__(
        self, question: Question, operands: Operands, params: Mapping[str, Any], shape: Shape | None = None
    ) -> None:
        """`shape` is what an elementwise result broadcasts to."""
        self.question, self.params, self.shape = question, params, shape
        self._given = operands
        self.operands = {
            **operands,
            **{name: rounding.round_to(operands[name], question.dtype) for name in question.rounded},
        }
        integers = all(x is None or x.dtype.kind in "biuO" for x in operands.values())
        self.is_integral = integers and all(
            dtype.is_integral for dtype in (question.dtype, *question.results)
        )

    def undefined(self) -> Array:
        if self.question.undefined is None:
            return np.asarray(False)
        if not self.is_integral:
            return self._holds(self.question.undefined, Floats())
        try:
            return self._holds(self.question.undefined, WholeNumbers())
        except (NotWhole, FormulaError):
            return self._holds(self.question.undefined, Exact())

    def _holds(self, predicate: str, system: Floats) -> Array:
        lifts: list[Lift] = [lambda _, x: system.lift(x)]
        if self.question.converted:
            lifts.append(lambda name, x: system.lift([x, *self._conversions(name, x)][-1]))
        holds = (self._evaluate(predicate, Vocabulary(system), lift)[0] for lift in lifts)
        return np.asarray(reduce(np.logical_or, (np.asarray(x) != 0 for x in holds)))

    def values(self, vocabulary: Vocabulary) -> list[Array]:
        """The result in a system of single numbers."""
        system = vocabulary.system
        if callable(self.question.reference):
            return self._python_values(self.question.reference)
        if isinstance(system, WholeNumbers):
            return self._results(vocabulary, lambda _, x: system.lift(x))
        if not isinstance(system, Exact):
            return self._in_floats(vocabulary)
        return self._results(
            vocabulary, lambda _, x: system.lift(x) if self.is_integral else system.lift_as_floats(x)
        )

    def in_floats(self, system: System) -> list[Value]:
        """The result in a system that takes each operand as one float64."""
        return self._in_floats(Vocabulary(system))

    def _in_floats(self, vocabulary: Vocabulary) -> list[Value]:
        return self._results(vocabulary, lambda _, x: vocabulary.system.lift(self._floats(x)))

    def intervals(self, points: Floats) -> list[Interval]:
        """Every result that a kernel which follows the formula in working precision can give."""
        system = Intervals(self.question.working, points)
        return self._results(Vocabulary(system), lambda name, x: self._as_interval(system, name, x))

    def enclosures(self, highs: Mapping[str, Array]) -> list[Interval]:
        """The true result's range, as each real operand runs from its own value up to `highs`."""
        system = Intervals(DTYPES["float64"], Floats())
        return self._results(Vocabulary(system), lambda name, x: Interval(x, highs[name]))

    def _as_interval(self, system: Intervals, name: str, x: Array) -> Interval:
        question, floats = self.question, self._floats(x)
        if x.dtype == np.float64 and name not in question.converted:
            return Interval(floats, floats)
        interval = system.lift(floats)
        if x.dtype != np.float64 and (np.abs(floats) >= 2**53).any():
            changed = floats.astype(object) != x.astype(object)
            interval.flags = np.asarray(interval.flags | flag(changed, UNROUNDED | INEXACT))
        for other in self._conversions(name, x):
            if not np.array_equal(other, floats, equal_nan=True):
                interval = system.either(interval, system.lift(other))
        # Rounding keeps a sign, but 0 - y does not once a tiny y may have become 0.
        interval.fixes_zero_sign = name not in question.rounded
        return interval

    def _conversions(self, name: str, x: Array) -> Iterator[Array]:
        """What else a kernel may take an operand for."""
        question, common = self.question, self.question.dtype.real
        if name in question.rounded:
            yield np.asarray(self._given[name], np.float64)
        elif name in question.converted:
            floats = self._floats(x)
            for start in (floats, rounding.round_to(floats, question.working)):
                rounded = rounding.round_to(start, common)
                if name in question.kept:
                    held = (np.abs(floats) <= common.highest) & (np.abs(floats) >= common.smallest_normal)
                    rounded = np.where(held, rounded, floats)
                yield rounded

    def _floats(self, x: Array) -> Array:
        if x.dtype == np.float64:
            return x
        result = self.question.results[0]
        return rounding.to_float64(x, self.question.working if result.is_integral else result)

    def _evaluate(self, text: str, vocabulary: Vocabulary, lift: Lift) -> list[Value]:
        names: dict[str, Value] = {
            **dtype_facts(self.question.dtype),
            **dtype_facts(self.question.results[0], "result_"),
            **self.params,
        }
        with np.errstate(all="ignore"), mpfr.context():
            for name, x in self.operands.items():
                promoted = name in self.question.converted and self.question.dtype.kind == "complex"
                if x is not None and (x.dtype.kind == "c" or promoted):
                    names[name] = Pair(lift(name, x.real.copy()), lift(name, x.imag.copy()))
                else:
                    names[name] = None if x is None else lift(name, x)
            return evaluate(parse(text), vocabulary, names)

    def _results(self, vocabulary: Vocabulary, lift: Lift) -> list[Value]:
        assert isinstance(self.question.reference, str)
        values = self._evaluate(self.question.reference, vocabulary, lift)
        results = []
        for value, dtype in zip(map(vocabulary.tensor, values), self.question.results, strict=True):
            if self.shape is not None and value.shape != self.shape:
                value = vocabulary.broadcast_to(value, self.shape)
            if dtype.kind == "complex":
                pair = vocabulary.pair(value)
                value = vocabulary.move(
                    lambda *parts: np.stack(np.broadcast_arrays(*parts), -1), pair.real, pair.imag
                )
                if isinstance(value, Interval):
                    value.fixes_zero_sign = False
            elif isinstance(value, Pair):
                raise FormulaError(f"the reference is complex, but the result is {dtype.name}")
            results.append(value)
        return results

    def _python_values(self, function: Callable[..., Any]) -> list[Array]:
        try:
            with np.errstate(all="ignore"):
                returned = function(*self.operands.values(), **self.params)
        except Exception as error:
            raise FormulaError(f"the Python reference raised {type(error).__name__}: {error}") from error
        values = [np.asarray(x) for x in (returned if isinstance(returned, tuple) else [returned])]
        if len(values) != len(self.question.results):
            raise FormulaError(
                f"the Python reference gave {len(values)} results, not {len(self.question.results)}"
            )
        if self.is_integral:
            return values
        return [
            (np.stack([x.real, x.imag], -1) if dtype.kind == "complex" else x).astype(np.float64)
            for x, dtype in zip(values, self.question.results, strict=True)
        ]
