"""Leave out the slices of a call that are, in every input and output, bit for bit the same as another."""

from collections.abc import Mapping, Sequence

import numpy as np

from opconform.adapters.contract import Tensor
from opconform.harness.matching.pieces import Piece
from opconform.harness.oracle.axes import Division
from opconform.harness.oracle.rounding import Array

_DIGESTED = 2**21
"""The most words that are widened at once."""


def copies(division: Division, inputs: Mapping[str, Tensor], outputs: Sequence[Tensor]) -> list[Array]:
    """For each index along each dimension, how many slices it stands for: 0 if an earlier one is its equal.

    The call must have no batch axes.
    """
    extents = [division.inputs[name] for name in inputs] + list(division.outputs or ())[: len(outputs)]
    arrays = [x.bits for x in (*inputs.values(), *outputs)][: len(extents)]
    placed = {d for extent in division.positions.values() for d in extent.dimensions}
    found = []
    for d, length in enumerate(division.lengths):
        axes = {i: extent.dimensions.index(d) for i, extent in enumerate(extents) if d in extent.dimensions}
        counts = np.ones(length, np.intp)
        # Where the formula reads an element's position, no two slices are alike.
        if d not in placed and axes:
            counts = np.bincount(
                _equals([_words(arrays[i], axis) for i, axis in axes.items()]), minlength=length
            )
        if not counts.all():
            for i, axis in axes.items():
                arrays[i] = arrays[i].take(np.flatnonzero(counts), axis)
        found.append(counts)
    return found


def distinct(counts: Sequence[Array]) -> Piece:
    """From `copies`, a piece that has an equal of every element."""
    return tuple(map(np.flatnonzero, counts))


def _words(bits: Array, axis: int) -> Array:
    """One row of unsigned integers for each slice."""
    rows = np.ascontiguousarray(np.moveaxis(bits, axis, 0)).reshape(bits.shape[axis], -1)
    return rows.view(f"u{min(rows.itemsize, 8)}")


def _equals(tables: Sequence[Array]) -> Array:
    """For each row, the first of its kind. A digest only says which two rows to compare."""
    count, random = len(tables[0]), np.random.default_rng(0)
    digests = np.zeros(count, np.uint64)
    for table in tables:
        weights = random.integers(2**64, size=table.shape[1], dtype=np.uint64) | np.uint64(1)
        step = max(_DIGESTED // max(table.shape[1], 1), 1)
        for start in range(0, count, step):
            digests[start : start + step] += np.einsum("ij,j->i", table[start : start + step], weights)
    kinds = np.unique(digests)
    kind, own = np.searchsorted(kinds, digests), np.arange(count)
    firsts = np.full(len(kinds), count)
    np.minimum.at(firsts, kind, own)
    first = firsts[kind]
    differs = first == own
    for table in tables:
        differs |= (table != table[first]).any(1)
    return np.where(differs, own, first)
