"""Cut one large call into smaller calls that give the same elements."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product

import numpy as np

from opconform.adapters.contract import Operand, Tensor
from opconform.harness.oracle.axes import Division, Extent
from opconform.harness.oracle.rounding import Array

Piece = tuple[Array, ...]
"""Some ascending indices along each dimension."""

_CACHED = 2**16
"""Arrays of this many float64 stay in the processor's cache from one step to the next."""
_OVERHEAD = 2**14
"""What each step costs for each piece, in elements."""


class Pieces:
    """`batches` gives the leading axes of inputs that the formula does not know of.

    They come first among the dimensions, and a piece for the oracle has one index along each.
    """

    def __init__(self, division: Division, batches: Mapping[str, tuple[int, ...]]) -> None:
        self.division, self._batches = division, batches
        self._batch = np.broadcast_shapes(*batches.values())
        self._looped = len(self._batch)
        self.whole: Piece = tuple(map(np.arange, (*self._batch, *division.lengths)))

    @property
    def shapes(self) -> list[tuple[int, ...]] | None:
        """Of the outputs. None where values decide them."""
        outputs = self.division.outputs
        return None if outputs is None else [(*self._batch, *x.shape) for x in outputs]

    def largest(self, piece: Piece) -> int:
        """The size of the largest tensor that the formula makes for a piece."""
        return self._largest(self._lengths(piece))

    def split(self, piece: Piece, limit: int) -> Iterator[Piece]:
        """Into pieces whose tensors are within `limit`, and smaller still where that adds little work."""
        whole = self._lengths(piece)
        lengths = whole

        def work(lengths: Sequence[int]) -> float:
            count = math.prod(n / own for n, own in zip(whole, lengths, strict=True))
            return count * sum(step.size(lengths) + _OVERHEAD for step in self.division.steps)

        while self._largest(lengths) > _CACHED:
            over = [step for step in self.division.steps if step.size(lengths) > limit]
            useful = {d for step in over or self.division.steps for d in step.dimensions if d is not None}
            halved = [_with(lengths, d, -(-lengths[d] // 2)) for d in sorted(useful) if lengths[d] > 1]
            best = min(halved, key=work, default=None)
            if best is None or (not over and work(best) > 1.12 * work(lengths)):
                break
            lengths = best
        steps = zip(piece, (*[1] * self._looped, *lengths), strict=True)
        return product(*([at[i : i + n] for i in range(0, len(at), n)] for at, n in steps))

    def sample(self, elements: int, cells: int = 1, among: Piece | None = None) -> Piece:
        """A seeded random piece with at least that many elements, and combinations of indices."""
        among = among or self.whole
        lengths = [1] * len(among)
        outputs = self.division.outputs or ()
        each = sum(x.size(lengths) for x in outputs)
        while math.prod(lengths) < cells or math.prod(lengths) * each < elements:
            growing = [d for d, at in enumerate(among) if lengths[d] < len(at)]
            if not growing:
                break
            # Each index along a batch axis is a call of its own.
            d = min(growing, key=lambda d: lengths[d] * (16 if d < self._looped else 1))
            lengths[d] = min(2 * lengths[d], len(among[d]))
        random = np.random.default_rng(0)
        chosen = zip(among, lengths, strict=True)
        return tuple(np.sort(random.choice(at, n, replace=False)) for at, n in chosen)

    def around(self, piece: Piece, output: int, index: Sequence[Array]) -> Piece:
        """The least piece that holds some elements of a piece's output, given as `np.nonzero` does."""
        least = list(piece)
        for d, at in zip(self._output_dimensions(output, len(index)), index, strict=True):
            if d is not None:
                least[self._looped + d] = piece[self._looped + d][np.unique(at)]
        return tuple(least)

    def index(self, piece: Piece, output: int, index: Sequence[int]) -> tuple[int, ...]:
        """Where an element of a piece's output lies in the whole."""
        axes = zip(self._output_dimensions(output, len(index)), index, strict=True)
        own = (i if d is None else piece[self._looped + d][i] for d, i in axes)
        return tuple(map(int, (*(at[0] for at in piece[: self._looped]), *own)))

    def weights(self, piece: Piece, counts: Sequence[Array], output: int, index: Sequence[Array]) -> Array:
        """For some elements of a piece's output, the product of `counts` at their place in each dimension."""
        axes = zip(self._output_dimensions(output, len(index)), index, strict=True)
        found = np.ones(len(index[0]), np.int64)
        for d, at in axes:
            if d is not None:
                found *= counts[d][piece[self._looped + d][at]]
        return found

    def axis(self, dimension: int) -> int:
        """The axis of the first output that lies along a dimension."""
        if dimension < self._looped:
            return dimension
        return self._looped + self._output_dimensions(0, 0).index(dimension - self._looped)

    def cells(self, piece: Piece, output: int, index: Sequence[Array]) -> list[Array]:
        """For each dimension, where along it some elements of a piece's output lie."""
        found = [np.full(len(index[0]), at[0]) for at in piece]
        for d, at in zip(self._output_dimensions(output, len(index)), index, strict=True):
            if d is not None:
                found[self._looped + d] = piece[self._looped + d][at]
        return found

    def inputs(self, piece: Piece, given: Mapping[str, Operand]) -> dict[str, Operand]:
        """The operands of a piece, and the positions that its formula reads."""
        found = dict(given)
        for name, x in given.items():
            if isinstance(x, Tensor):
                found[name] = self._cut(piece, x, self._batches.get(name, ()), self.division.inputs[name])
        for name, extent in self.division.positions.items():
            positions = np.arange(math.prod(extent.shape), dtype=np.int64).reshape(extent.shape)
            found[name] = self._cut(piece, Tensor("int64", positions), (), extent)
        return found

    def outputs(self, piece: Piece, given: Sequence[Tensor]) -> list[Tensor]:
        if self.division.outputs is None:
            return list(given)
        extents = zip(given, self.division.outputs, strict=True)
        return [self._cut(piece, x, self._batch, extent) for x, extent in extents]

    def _cut(self, piece: Piece, x: Tensor, batch: tuple[int, ...], extent: Extent) -> Tensor:
        looped = zip(batch, piece[self._looped - len(batch) :], strict=False)
        bits = x.bits[(*(at[0] if n > 1 else 0 for n, at in looped), ...)]
        cuts = {axis: piece[self._looped + d] for axis, d in enumerate(extent.dimensions) if d is not None}
        # Slices first, since they copy nothing.
        for axis, at in sorted(cuts.items(), key=lambda cut: not _is_range(cut[1])):
            bits = bits[(*[slice(None)] * axis, slice(at[0], at[-1] + 1) if _is_range(at) else at)]
        return replace(x, bits=np.asarray(bits, order="C"))

    def _lengths(self, piece: Piece) -> list[int]:
        return [len(at) for at in piece[self._looped :]]

    def _largest(self, lengths: Sequence[int]) -> int:
        return max((step.size(lengths) for step in self.division.steps), default=0)

    def _output_dimensions(self, output: int, rank: int) -> Sequence[int | None]:
        return self.division.outputs[output].dimensions if self.division.outputs else [None] * rank


def _with(lengths: Sequence[int], dimension: int, length: int) -> list[int]:
    return [length if d == dimension else n for d, n in enumerate(lengths)]


def _is_range(at: Array) -> bool:
    return bool(at[-1] - at[0] == len(at) - 1)
