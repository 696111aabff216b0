"""Cases for the reduction and row-wise families: hostile rows, crossed with sizes and axes."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import cycle, islice, product
from typing import Any

import numpy as np

from opconform.adapters.contract import Operand, carrier
from opconform.harness.cases import claimed, operands
from opconform.harness.cases.case import Case, Rows
from opconform.harness.cases.patterns import pattern_of, patterns, row, rows
from opconform.harness.dtypes import DType
from opconform.harness.oracle.reference import Shape
from opconform.harness.oracle.rounding import Array
from opconform.harness.spec.model import Spec

_SHORT = (1, 2, 3, 4, 5, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 128, 129, 257, 513, 1025, 2049)
"""Lengths that get every pattern."""
_LONG = (255, 256, 511, 512, 1023, 1024, 2047, 2048, 4096, 4097, 8193)
"""Lengths that get only the telling ones."""
_TELLING = ("ones", "negative", "outlier last", "nan last", "alternating")
_LONGEST = 2**16 + 1
_QUICK = (1, 5, 33, 257)
_FEW = (1, 4, 17, 129)

_LARGEST_CACHED = 2**18

_MANY_ROWS = 8192
_TILE = ("ordinary", "negative", "ones", "outlier last", "masked", "nan middle", "offset")
_BESIDE = {"exact": "exact", "ones": "exact", "small": "small", "one highest": "one lowest"}
"""What a further input holds beside each pattern of the first, if not an ordinary row."""


@dataclass(frozen=True)
class RowCases:
    spec: Spec
    dtype: DType
    params: dict[str, Any]
    quick: bool

    @property
    def axis(self) -> int | tuple[int, ...] | None:
        axis: int | tuple[int, ...] | None = self.params.get(
            "axis", -1 if self.spec.family == "rowwise" else None
        )
        return axis

    def probes(self) -> Iterator[Case]:
        yield from (self.case(["positive"] * (1 if self.axis is None else 2), length) for length in (4, 33))

    def cases(self, lead: bool, new_axis: bool) -> Iterator[Case]:
        """The `lead` combination of params gets every size, and the first with each axis gets many."""
        every = list(patterns(self.dtype))
        if self.axis is None:
            yield from self._whole_tensors(every if new_axis else every[::4], new_axis)
        else:
            yield from self._stacks(every, lead, new_axis)
        if not self.dtype.is_integral:
            yield self.case(["subnormal"], 33)
            if not self.quick and sum(x.shape is None for x in self.spec.inputs.values()) > 1:
                # Products of two small rows underflow a narrow intermediate.
                yield from (self.case(["small"], length) for length in (67, 1025))
        if not new_axis:
            return
        yield replace(self.case(["ordinary"] * 3, 0), case_class="empty", rows=None)
        if self.axis is not None:
            yield replace(self.case([], 5), case_class="empty", rows=None)
        yield from operands.in_other_forms(self.case(("ordinary", "negative", "outlier first"), 36))
        if not self.quick:
            yield from operands.in_other_forms(self.case(["ones"] * 3, 390))
            if self.axis is None:
                yield from operands.in_other_forms(self.case(["spread"] * 3, 12))
            if any(declared.shape for declared in self.spec.inputs.values()):
                yield self.case(["outlier last"], 33, weights="highest")
        for left_out in operands.omissions(self.spec):
            names = ["ordinary"] if self.axis is None else every
            yield from (operands.without(self.case(names, length), left_out) for length in (4, 257))

    def _whole_tensors(self, names: Sequence[str], long: bool) -> Iterator[Case]:
        sizes = [(name, length) for name, length in zip(names, cycle((4, 67, 21)), strict=False)]
        if long:
            sizes += [(name, length) for name in _TELLING for length in (1, 1025)]
            sizes += [
                (name, 67)
                for name in (*names[::3], *names[2::3])
                if name.startswith(("nan", "outlier", "large"))
            ]
            sizes += [("ones", 5000), ("exact", 4097), ("hundreds", _LONGEST)]
        for name, length in sizes[: len(names) : 3] if self.quick else sizes:
            yield self.case([name], length)

    def _stacks(self, every: Sequence[str], lead: bool, new_axis: bool) -> Iterator[Case]:
        lengths = _SHORT if lead else (*_FEW, 5, 33, 257) if new_axis else _FEW
        yield from (self.case(every, length) for length in lengths if length in _QUICK or not self.quick)
        if self.quick or not new_axis:
            return
        yield from (self.case(_TELLING, length) for length in (_LONG if lead else (1025, 4097)))
        yield from (self.case([name], length, flat=True) for name in _TELLING for length in (5, 1025) if lead)
        if lead:
            yield self.case(("hundreds", "outlier last", "negative"), _LONGEST)
            yield from operands.unpatterned(self.case(["ordinary"] * 2049, 5), self.spec, self.dtype)
        else:
            yield self.case(list(islice(cycle(every), 1029)), 5)
        if lead and 0 not in self.axes(self._rank):
            yield self._tiled(3, _LONGEST)
            yield from (self._tiled(length, _MANY_ROWS) for length in self._many_row_lengths())

    def _many_row_lengths(self) -> tuple[int, ...]:
        """Kernels for floats pick a block size by the length, and some only once there are many rows."""
        if self.dtype.kind != "floating" or self.dtype.bits == 64:
            return (33,)
        if self.spec.family == "reduction":
            return (33, 129, 1025) if self.dtype.bits == 16 else (33, 129)
        return (33, 129, 513, 1025, 2049) if self.dtype.bits == 16 else (33, 129, 1025)

    def _tiled(self, length: int, rows: int) -> Case:
        case = self.case(_TILE, length)
        repeats = -(-rows // len(_TILE))
        tiled = {
            name: replace(x, repeats=repeats)
            for name, x in case.tensors.items()
            if (self.spec.inputs[name].shape or ("rows",))[0] == "rows" and x.bits.ndim
        }
        return replace(case, operands={**case.operands, **tiled})

    @property
    def _rank(self) -> int:
        """Leaves an axis after the last one named, so that axis 1 is a middle axis."""
        named = np.atleast_1d(() if self.axis is None else self.axis)
        return max([2, *(int(axis) + 2 if axis > 0 else -int(axis) for axis in named), len(named) + 1])

    def axes(self, rank: int) -> tuple[int, ...]:
        return tuple(
            range(rank) if self.axis is None else sorted(int(a) % rank for a in np.atleast_1d(self.axis))
        )

    @property
    def _fixed_rank(self) -> bool:
        return any("rows" in (declared.shape or ()) for declared in self.spec.inputs.values())

    @property
    def ranks(self) -> list[int]:
        """Those that the first input may have, the usual one first."""
        others = [] if self._fixed_rank else [r for r in claimed.RANKS if self._has_axes(r)]
        return list(dict.fromkeys([self._rank, *others]))

    def remake(self, case: Case, claim: str) -> Iterator[Case]:
        """The same patterns in a claimed shape, or in several if it has fewer rows."""
        (names, weights), length = case.recipe, case.length or 1
        ranks = [self._rank] if self._fixed_rank else [r for r in claimed.RANKS if self._has_axes(r)]

        def shape_of(choice: tuple[int, int, int]) -> tuple[int, ...]:
            axes, kept, spanned = self._arrangement(*choice)
            return np.moveaxis(np.broadcast_to(0, kept + spanned), range(len(kept), choice[0]), axes).shape

        found = claimed.nearest(
            claim,
            product(ranks, claimed.near(claim, len(names)), claimed.near(claim, length)),
            shape_of,
            lambda c: 8 * claimed.remoteness(c[2], length) + claimed.remoteness(c[1], len(names)),
        )
        if found:
            rank, _, length = found
            rows = math.prod(self._arrangement(*found)[1])
            for start in range(0, len(names), rows):
                yield self._built(list(islice(cycle(names), start, start + rows)), length, rank, weights)

    def _has_axes(self, rank: int) -> bool:
        named = () if self.axis is None else np.atleast_1d(self.axis)
        return all(-rank <= axis < rank for axis in named) and len({a % rank for a in named}) == len(named)

    def _arrangement(self, rank: int, rows: int, length: int) -> tuple[Shape, Shape, Shape]:
        """The axes that a row spans, the sizes of the other axes, and the sizes of its own."""
        axes = self.axes(rank)
        return axes, factors(rows, rank - len(axes), exact=False), factors(length, len(axes), exact=True)

    def case(self, names: Sequence[str], length: int, flat: bool = False, weights: str = "ordinary") -> Case:
        """One row for each pattern named. With `flat`, a lone row is a vector where the spec allows.

        Inputs that declare their own shape hold the pattern `weights`.
        """
        if self.axis is None:
            flat, length, names = length % 3 != 0, length * len(names), names[:1]
        rank = 1 if flat and not self._fixed_rank and self.axis in (None, 0, -1) else self._rank
        return self._built(names, length, rank, weights)

    def _built(self, names: Sequence[str], length: int, rank: int, weights: str) -> Case:
        axes, kept, spanned = self._arrangement(rank, len(names), length)
        sizes = None
        if self._fixed_rank and self.axis is None:
            sizes = dict(zip(("rows", "n"), spanned, strict=True))
        return self.built(names, axes, kept, spanned, weights, sizes)

    def built(
        self,
        names: Sequence[str],
        axes: Shape,
        kept: Shape,
        spanned: Shape,
        weights: str,
        sizes: dict[str, int] | None,
    ) -> Case:
        """Rows of the shape `spanned`, which lie along `axes`. The other axes have the sizes `kept`."""
        rank, length = len(kept) + len(spanned), math.prod(spanned)
        names = list(islice(cycle(names), math.prod(kept)))
        sizes = sizes or {"rows": len(names), "n": length}
        scope = operands.scope(self.dtype, self.params, sizes)
        made: dict[str, Operand] = {}
        for position, (name, declared) in enumerate(self.spec.inputs.items()):
            dtype = operands.dtype_of(declared, self.dtype)
            if declared.shape is None:
                own = names if position == 0 else [_BESIDE.get(n, "ordinary") for n in names]
                make = _cached_stack if len(own) * length <= _LARGEST_CACHED else _stack
                stack = make(tuple(own), dtype, length, position).reshape(*kept, *spanned)
                bits = np.moveaxis(stack, tuple(range(len(kept), rank)), axes).copy()
            else:
                shape = operands.shape_of(declared, scope)
                bits = row(weights, dtype, math.prod(shape), position).reshape(shape)
            made[name] = operands.operand(bits, declared, dtype, scope)
        class_of = {name: pattern_of(name, self.dtype).case_class for name in set(names)}
        classes = np.array([class_of[name] for name in names]).reshape(kept)
        return Case(
            str(classes.flat[0]) if names else "empty",
            made,
            self.params,
            rows=Rows(axes, classes),
            length=length,
            sizes=sizes,
            recipe=(names, weights),
        )


def _stack(names: tuple[str, ...], dtype: DType, length: int, position: int) -> Array:
    """A name that comes again gets the next of eight variants."""
    stack = np.empty((len(names), length), carrier(dtype.name))
    places: dict[str, list[int]] = {}
    for place, name in enumerate(names):
        places.setdefault(name, []).append(place)
    for name, at in places.items():
        variants = rows(name, dtype, length, range(8 * position, 8 * position + min(len(at), 8)))
        stack[at] = variants if len(at) <= 8 else variants[np.arange(len(at)) % 8]
    return stack


_cached_stack = lru_cache(maxsize=2048)(_stack)


def factors(count: int, parts: int, exact: bool) -> tuple[int, ...]:
    """`parts` sizes whose product is `count`; unless `exact`, it may be a little more."""
    if parts <= 1:
        return (count,) * parts
    first = next((f for f in (3, 2, 5, 7) if count % f == 0), 1 if exact or count < 3 else 3)
    return (first, *factors(-(-count // first), parts - 1, exact))
