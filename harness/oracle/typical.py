"""The error that a sound kernel typically stays within, where the bound for every order is far wider.

The bound on a sum holds for an adversary who orders the terms by their values. A kernel's order is fixed, so
its partial sums are like those of the terms as they lie. The least accurate sound kernel adds them one by one
and truncates, which loses half a ULP of each partial sum on average.
"""

from itertools import accumulate, pairwise

import numpy as np

from opconform.harness.dtypes import DType
from opconform.harness.oracle import bounds
from opconform.harness.oracle.bounds import Bound
from opconform.harness.oracle.contraction import LONG
from opconform.harness.oracle.interval import Interval
from opconform.harness.oracle.points import Floats
from opconform.harness.oracle.primitives import Primitive
from opconform.harness.oracle.reference import Reference
from opconform.harness.oracle.rounding import Array, ulp
from opconform.harness.oracle.system import Fold
from opconform.harness.oracle.vocabulary import Vocabulary

_PARTS = 16
"""A sum is followed at this many points, and split over this many vector lanes."""
_MARGIN = 1.15
"""For following it only at those points."""
_TRIALS = 5
_FLOOR = 16
"""ULP of the working precision, for errors in functions that all lean one way."""


def typical_bounds(reference: Reference) -> list[Bound] | None:
    """For each output, a bound that most elements keep to. None if the formula has no long sum.

    Elements that it says nothing of are `undefined`.
    """
    question = reference.question
    system = _Drifting(question.working)
    with np.errstate(all="ignore"):
        trials = [reference.values(Vocabulary(system.restarted()))]
        if not system.has_long_sum:
            return None
        trials += [reference.values(Vocabulary(system.restarted())) for _ in range(_TRIALS - 1)]
        found = []
        trues = reference.values(Vocabulary(Floats()))
        for output, (true, dtype) in enumerate(zip(trues, question.results, strict=True)):
            true = true.reshape(-1)
            errors = np.abs([trial[output].reshape(-1) - true for trial in trials])
            # Errors of several steps may cancel, and then the trials differ.
            reach = 3 * errors.max(0) - 2 * errors.min(0)
            says_nothing = ~np.isfinite(reach) | (true == 0) | dtype.is_integral
            reach += _FLOOR * ulp(true, question.working)
            interval = Interval(true - reach, true + reach, roundings=2, fixes_zero_sign=False)
            found.append(bounds.derived(interval, true, dtype.real, question.working, says_nothing))
    return found


class _Drifting(Floats):
    """float64 in which each step errs as much as it typically may, in a direction drawn at random."""

    def __init__(self, working: DType) -> None:
        self.working = working
        self.has_long_sum = False
        self._random = np.random.default_rng(0)
        self._drifts: list[Array] = []
        self._sums = 0

    def restarted(self) -> "_Drifting":
        """For one more trial of the same formula, whose sums drift as far as in the first."""
        self._sums = 0
        return self

    def _pushed(self, x: Array, error: Array) -> Array:
        signs = self._random.integers(-128, 128, x.shape, np.int8)
        return np.asarray(x + np.copysign(np.where(np.isfinite(error), error, 0), signs))

    def _rounded(self, x: Array, size: Array, limit: float) -> Array:
        # Whole numbers stay so, since they may count or index.
        return self._pushed(x, ulp(size, self.working) * (max(limit, 1) * (x != np.rint(x))))

    def apply(self, primitive: Primitive, *operands: Array) -> Array:
        result = super().apply(primitive, *operands)
        return result if primitive.limit is None else self._rounded(result, result, primitive.limit)

    def apply_complex(self, primitive: Primitive, *parts: Array) -> tuple[Array, Array]:
        real, imaginary = super().apply_complex(primitive, *parts)
        modulus, limit = np.asarray(np.hypot(real, imaginary)), primitive.limit or 0
        return self._rounded(real, modulus, limit), self._rounded(imaginary, modulus, limit)

    def product(self, x: Array, fold: Fold) -> Array:
        result = super().product(x, fold)
        return self._pushed(result, result * fold.count(x != 1) * self.working.epsilon)

    def total(self, x: Array, fold: Fold, running: bool = False) -> Array:
        total = super().total(x, fold)
        if self._sums == len(self._drifts):
            size = fold(np.add, np.abs(x))
            counts = fold(np.logical_and, x == np.rint(x)) & (size < 2.0**self.working.precision)
            self._drifts.append(self._drift_of_fold(x, fold, size) * (running | ~counts.astype(bool)))
        return self._drifted(total)

    def contract(self, x: Array, y: Array, bias: Array | None) -> Array:
        product = super().contract
        if self._sums == len(self._drifts):
            terms = x.shape[-1]
            stretches, lanes = (
                np.stack([product(x[..., cut].copy(), y[..., cut].copy(), None) for cut in cuts])
                for cuts in _cuts(terms)
            )
            drift = self._drift(stretches, lanes, product(np.abs(x), np.abs(y), None), terms)
            # Every partial sum may include the bias.
            self._drifts.append(drift if bias is None else drift + terms * ulp(bias, self.working))
        return self._drifted(product(x, y, bias))

    def _drifted(self, total: Array) -> Array:
        self._sums += 1
        return self._pushed(total, self._drifts[self._sums - 1])

    def _drift_of_fold(self, x: Array, fold: Fold, size: Array) -> Array:
        terms = x.size // max(size.size, 1)
        if fold.cumulative:
            # Scans take many forms, each with its own partial sums.
            return np.asarray(fold.count(x != 0) * size * self.working.epsilon)
        if terms < LONG:
            return np.asarray(terms * size * self.working.epsilon)
        summed = [axis for axis, n in enumerate(size.shape) if n != x.shape[axis]]
        rows = np.moveaxis(x, summed, range(len(summed))).reshape(terms, *size.shape)
        stretches, lanes = (np.stack([rows[cut].sum(0) for cut in cuts]) for cuts in _cuts(terms))
        return self._drift(stretches, lanes, size, terms)

    def _drift(self, stretches: Array, lanes: Array, size: Array, terms: int) -> Array:
        """From the sums of consecutive terms, the sums of each lane, and the sum of all magnitudes."""
        self.has_long_sum = True
        unit = self.working.epsilon / 2
        # NumPy's own running sum is slow along a first axis.
        forward = np.stack(list(accumulate(stretches)))
        total = forward[-1]
        # The trapezoid rule, from either end.
        spacings = (
            (ulp(partial, self.working).sum(0) + ulp(total, self.working) / 2) / _PARTS
            for partial in (forward[:-1], total - forward[:-1])
        )
        # In any other order, the partial sums wander at least this far.
        wandering = 0.3 * np.sqrt(terms) * unit * size
        truncation = np.maximum(_MARGIN * terms / 2 * np.maximum(*spacings), wandering)
        # Where terms agree in sign their errors may agree too, up to the bound for every order.
        agreement = np.maximum(np.abs(stretches).sum(0), np.abs(lanes).sum(0)) / np.maximum(size, 5e-324)
        return np.asarray(truncation + agreement**3 * terms * unit * size)


def _cuts(terms: int) -> tuple[list[slice], list[slice]]:
    """The terms in consecutive stretches, and in lanes."""
    edges = [terms * i // _PARTS for i in range(_PARTS + 1)]
    return [slice(*ends) for ends in pairwise(edges)], [slice(i, None, _PARTS) for i in range(_PARTS)]
