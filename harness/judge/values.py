"""Hold a result's bits to a bound."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from opconform.harness.oracle import rounding
from opconform.harness.oracle.bounds import Bound, distance
from opconform.harness.oracle.rounding import Array
from opconform.harness.results import FLUSHED, OVERFLOWS, ZERO_SIGN, Kind


@dataclass(frozen=True)
class Judgement:
    errors: Array
    """Each element's distance from the correctly rounded result; 0 where that means nothing."""
    faults: dict[Kind, Array]
    """The indices of the failing elements, by kind."""
    notes: frozenset[str]


def outside(bound: Bound, keys: Array) -> Array:
    failing = keys < bound.low
    failing |= keys > bound.high
    if bound.allows_nan is not None:
        failing &= ~(bound.allows_nan & (keys == rounding.nan_key(bound.dtype)))
    return np.asarray(failing)


def judge(
    bound: Bound, got: Array, may_flush: bool, if_flushed: Callable[[Array], Bound | None]
) -> Judgement:
    """`if_flushed` gives the bound for zeroed subnormal inputs, if any reached the given elements."""
    dtype = bound.dtype
    keys = rounding.keys_of_bits(got, dtype)
    # A result within a sharp bound is too near for this to overflow, and a failing one is measured below.
    errors = distance(keys, bound.want) if dtype.is_integral else _near_distance(keys, bound.want)
    errors &= bound.measurable_bits
    failing = outside(bound, keys).nonzero()[0]
    faults: dict[Kind, Array] = {}
    notes = set()
    if failing.size:
        errors[failing] = distance(keys[failing], bound.want[failing])
        flushed = _explained_by_flushing(bound, keys, failing)
        if other := if_flushed(failing[~flushed]):
            # A selection passes on the bits of a subnormal that it took for zero.
            zeroed = keys if dtype.is_integral else keys * (np.abs(keys) >= 1 << (dtype.precision - 1))
            flushed |= ~outside(other, keys)[failing] | _explained_by_flushing(other, zeroed, failing)
        faults = _by_kind(bound, keys, failing[~flushed])
        if may_flush and flushed.any():
            notes.add(FLUSHED)
        elif flushed.any():
            faults["subnormals_flushed"] = failing[flushed]
        errors[failing[flushed]] = 0
    if not dtype.is_integral:
        notes |= _beyond_range(bound, keys, errors, failing)
        assert bound.negative is not None
        zeros = bound.zeros[keys[bound.zeros] == 0]
        wrong = zeros[(got[zeros].view(keys.dtype) < 0) != bound.negative[zeros]]
        if wrong.size and bound.fixes_zero_sign:
            faults["zero_sign"] = wrong
        elif wrong.size:
            notes.add(ZERO_SIGN)
    return Judgement(errors, faults, frozenset(notes))


def _near_distance(a: Array, b: Array) -> Array:
    difference = a - b
    return np.asarray(np.abs(difference, out=difference)).view(f"u{a.itemsize}")


def _beyond_range(bound: Bound, keys: Array, errors: Array, failing: Array) -> set[str]:
    """Clear the errors of NaNs and infinities, which are no distance from anything, and note allowed ones."""
    if not (failing.size or bound.is_open):
        return set()
    top = rounding.top_key(bound.dtype) + (not bound.dtype.has_infinity)
    got_none, want_none = np.abs(keys) >= top, np.abs(bound.want) >= top
    errors *= ~(got_none | want_none)
    overflowed = got_none & (np.abs(bound.want) < top - 4) & ~bound.undefined
    overflowed &= (bound.high >= top - 1) | (bound.low <= 1 - top)
    overflowed[failing] = False
    return {OVERFLOWS} if overflowed.any() else set()


def _explained_by_flushing(bound: Bound, keys: Array, at: Array) -> Array:
    """Where the result is zero and could have been subnormal."""
    if bound.dtype.is_integral:
        return np.zeros(at.shape, bool)
    normal = 1 << (bound.dtype.precision - 1)
    return np.asarray((keys[at] == 0) & (bound.low[at] < normal) & (bound.high[at] > -normal))


def _by_kind(bound: Bound, keys: Array, failing: Array) -> dict[Kind, Array]:
    kinds: dict[Kind, Array] = {}
    if not bound.dtype.is_integral:
        got, want = keys[failing], bound.want[failing]
        top, nan = rounding.top_key(bound.dtype), rounding.nan_key(bound.dtype)
        infinite = ((np.abs(got) == top) | (np.abs(want) == top)) & bound.dtype.has_infinity
        either_nan = (got == nan) | (bound.low[failing] == nan)
        kinds["nan_made"] = failing[got == nan]
        kinds["nan_lost"] = failing[bound.low[failing] == nan]
        kinds["wrong_infinity"] = failing[infinite & ~either_nan]
        failing = failing[~(infinite | either_nan)]
    kinds["inaccurate"] = failing
    return {kind: at for kind, at in kinds.items() if at.size}
