"""The inputs near which a unary formula itself overflows, underflows, changes sign or leaves its domain."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from opconform.harness.dtypes import DType
from opconform.harness.errors import FormulaError
from opconform.harness.oracle import rounding
from opconform.harness.oracle.evaluate import evaluate
from opconform.harness.oracle.formula import parse
from opconform.harness.oracle.points import Floats
from opconform.harness.oracle.rounding import Array
from opconform.harness.oracle.vocabulary import Vocabulary
from opconform.harness.oracle.words import dtype_facts
from opconform.harness.spec.model import Spec

_GRAIN = 16
"""Landmarks are placed to this many bits, far coarser than any two float64 libraries disagree."""
_MOST = 24
_STEPS = np.array([0, *(sign * 2**k for k in range(_GRAIN) for sign in (1, -1))])


def landmarks(spec: Spec, dtype: DType, params: Mapping[str, Any]) -> Array:
    """Values of a wide floating dtype on both sides of each landmark, ever closer to it."""
    unit = 1 << (dtype.precision - 1 - _GRAIN)
    top = rounding.top_key(dtype) // unit

    def inputs(places: Array) -> Array:
        return rounding.bits_of_keys(places.clip(-top, top) * unit, dtype)

    def regime(places: Array) -> Array:
        names = {**dtype_facts(dtype), **dtype_facts(dtype, "result_"), **params}
        names |= dict.fromkeys(spec.inputs, rounding.decode(inputs(places), dtype))
        result = evaluate(parse(spec.reference), Vocabulary(Floats()), names)[0]
        if not isinstance(result, np.ndarray) or result.shape != places.shape:
            return np.zeros(places.shape)
        size = 1 + np.digitize(np.abs(result), [dtype.smallest_normal, dtype.highest], right=True)
        return np.where(np.isnan(result), 0, np.where(result < 0, -size, size))

    grid = np.arange(-top, top + 1, 1 << (_GRAIN - 1))
    try:
        regimes = regime(grid)
    except FormulaError:
        # The oracle reports what is wrong with the formula.
        return inputs(grid[:0])
    changes = np.flatnonzero(regimes[1:] != regimes[:-1])
    # A function that oscillates has landmarks without end; those nearest 1 are the ones that matter.
    changes = changes[np.argsort(np.abs(np.abs(grid[changes]) - top // 2), kind="stable")[:_MOST]]
    places = grid[changes]
    for bit in reversed(range(_GRAIN - 1)):
        places = np.where(regime(places + 2**bit) == regimes[changes], places + 2**bit, places)
    return inputs(np.unique(places[:, None] + _STEPS))
