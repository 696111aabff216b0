"""Cases for ops whose inputs declare their shapes: each dimension is swept in turn."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import cycle, product
from typing import Any

import numpy as np

from opconform.adapters.contract import Operand
from opconform.harness.cases import claimed, operands
from opconform.harness.cases.case import Case
from opconform.harness.cases.patterns import pattern_of, patterns, row, rows
from opconform.harness.dtypes import DType
from opconform.harness.oracle.evaluate import constant
from opconform.harness.oracle.formula import parse
from opconform.harness.oracle.rounding import Array
from opconform.harness.spec.lint import dimensions
from opconform.harness.spec.model import Spec

BATCH = "batch"
"""A leading dimension of this name is one whose slices do not affect one another."""

_BASE = (5, 7, 6, 4, 9, 3)
_LADDER = (1, 2, 8, 17, 33, 64, 129, 257, 1025, 4097, 2**16 + 1)
_BUDGET = {"contraction": 280_000, "shaped": 40_000}
"""The most that the product of all dimensions may be, which the oracle's time follows."""

_TELLING = ("exact", "ordinary", "negative", "nan middle")
_ALSO = {17: ("outlier last",), 33: ("spread",)}
"""More patterns for the sizes that end in a vector's tail."""
_CONTAGIOUS = ("nan", "infinite", "extreme")


@dataclass(frozen=True)
class ShapedCases:
    spec: Spec
    dtype: DType
    params: dict[str, Any]
    quick: bool

    @cached_property
    def base(self) -> dict[str, int]:
        defaults = zip(dimensions(self.spec), cycle(_BASE), strict=False)
        return {name: self.spec.sizes.get(name, [2 if name == BATCH else size])[0] for name, size in defaults}

    def probes(self) -> Iterator[Case]:
        yield self.case(self.base, "positive")

    def cases(self, lead: bool) -> Iterator[Case]:
        """The `lead` combination of params gets every pattern and size, and the others a few."""
        base = self.base
        if not self.spec.inputs:
            yield self.case(base, "ordinary")
            return
        yield from (self.case(base, name) for name in _TELLING)
        yield from (
            operands.without(self.case(base, "ordinary"), names) for names in operands.omissions(self.spec)
        )
        others = [name for name in [*patterns(self.dtype), "subnormal"] if name not in _TELLING]
        step = 1 if lead and not self.quick else 6
        yield from (self.case(base, name) for name in others[::step])
        if lead:
            for hostile in list(self.spec.inputs)[1:]:
                names = ("spread", "nan last", "zeros", "highest", "masked", "infinity", "ones", "large")
                yield from (self.case(base, name, hostile) for name in names[::step])
            yield from operands.in_other_forms(self.case(base, "ordinary"))
        for dimension in base:
            makers = list(self._sweep(dimension))[:: 1 if step == 1 else 4][: 2 if self.quick else None]
            yield from (make() for make in makers)
        if lead and not self.quick:
            yield from self._large()

    def _sweep(self, dimension: str) -> Iterator[Callable[[], Case]]:
        listed = self.spec.sizes.get(dimension)
        ladder = (1, 17) if dimension == BATCH else _LADDER
        for size, name in zip(listed[1:] if listed else ladder, cycle(_TELLING), strict=False):
            sizes = self._affordable({**self.base, dimension: size}, dimension)
            if sizes is None and not listed:
                continue
            # Long sums are judged sharply only where they are exact.
            for fill in ("ones", "outlier last") if size > 256 else (name, *_ALSO.get(size, ())):
                yield partial(self.case, sizes or {**self.base, dimension: size}, fill, along=dimension)
        if not listed and (dimension == BATCH or self.spec.family == "contraction"):
            yield lambda: replace(self.case({**self.base, dimension: 0}, "ordinary"), case_class="empty")

    def _affordable(self, sizes: dict[str, int], swept: str) -> dict[str, int] | None:
        """`sizes`, with the other free dimensions shrunk if that is what the budget takes."""
        for cap in (9, 3, 2, 1):
            capped = {n: s if n == swept or n in self.spec.sizes else min(s, cap) for n, s in sizes.items()}
            if math.prod(capped.values()) <= max(_BUDGET["shaped"], sizes[swept]):
                return capped
        return None

    def _large(self) -> Iterator[Case]:
        """All dimensions large at once, where blocked kernels take over; and a long batch."""
        free = [name for name in self.base if name not in self.spec.sizes and name != BATCH]
        room = _BUDGET[self.spec.family] / math.prod(
            size for name, size in self.base.items() if name not in free
        )
        side = min(int(room ** (1 / len(free))) // 8 * 8, 128) if free else 0
        for size, name in ((side, "ordinary"), (side + 1, "exact")) if side else ():
            yield self.case({**self.base, **dict.fromkeys(free, size)}, name)
        for name in free[:1]:
            if sizes := self._affordable({**self.base, name: 1025}, name):
                yield from operands.unpatterned(self.case(sizes, "ordinary"), self.spec, self.dtype)
                if self.dtype.is_integral and self.dtype.bits == 64:
                    # Enough wide integers that some are sure to reach the result.
                    yield self.case(sizes, "offset", along=name)
        if BATCH in self.base:
            case = self.case({**self.base, BATCH: 3}, "ordinary")
            leading = [name for name, x in self.spec.inputs.items() if x.shape and x.shape[0] == BATCH]
            yield replace(
                case,
                operands={**case.operands, **{n: replace(case.tensors[n], repeats=343) for n in leading}},
            )

    def case(
        self, sizes: dict[str, int], name: str, hostile: str | None = None, along: str | None = None
    ) -> Case:
        """The `hostile` input, by default the first, holds the pattern along one dimension."""
        scope = operands.scope(self.dtype, self.params, sizes)
        hostile = hostile or next(iter(self.spec.inputs), None)
        partner = self.partner(name)
        made: dict[str, Operand] = {}
        for position, (input_name, declared) in enumerate(self.spec.inputs.items()):
            dtype = operands.dtype_of(declared, self.dtype)
            shape = operands.shape_of(declared, scope)
            axis = next((i for i, size in enumerate(declared.shape or ()) if along in parse(size).names), -1)
            own = name if input_name == hostile else "ordinary" if declared.dtype else partner
            made[input_name] = operands.operand(
                _filled(own, dtype, shape, axis, position), declared, dtype, scope
            )
        case_class = pattern_of(name, self.dtype).case_class
        length, recipe = sizes.get(along or ""), (name, hostile, along)
        return Case(case_class, made, self.params, length=length, sizes=sizes, recipe=recipe)

    @staticmethod
    def partner(name: str) -> str:
        """The pattern that the other inputs hold beside this one."""
        partners = {"exact": "exact", "outlier last": "exact", "ones": "ones", "positive": "positive"}
        return partners.get(name, "ordinary")

    def remake(self, case: Case, claim: str) -> Iterator[Case]:
        """The same pattern, with the first input's dimensions at claimed sizes."""
        first = self.spec.inputs[next(iter(case.tensors))]
        used = {name for size in first.shape or () for name in parse(size).names}
        free = [name for name in case.sizes if name in used and name not in self.spec.sizes]
        choices = product(*(claimed.near(claim, case.sizes[name]) for name in free))
        sizes = claimed.nearest(
            claim,
            (case.sizes | dict(zip(free, choice, strict=True)) for choice in choices),
            lambda s: tuple(int(constant(size, {**self.params, **s})) for size in first.shape or ()),
            lambda s: sum(claimed.remoteness(s[name], case.sizes[name]) for name in free),
        )
        if sizes and math.prod(sizes.values()) <= 16 * _BUDGET["contraction"]:
            yield self.case(sizes, *case.recipe)


def _filled(name: str, dtype: DType, shape: tuple[int, ...], axis: int, position: int) -> Array:
    if not shape:
        return row(name, dtype, 1, position).reshape(())
    axis %= len(shape)
    length, rest = shape[axis], shape[:axis] + shape[axis + 1 :]
    count = math.prod(rest)
    distinct = max(1, min(count, 61 if length < 10 else 11))
    bits = rows(name, dtype, length, range(64 * position, 64 * position + distinct))
    if count != distinct:
        bits = bits[np.arange(count) % distinct]
    if pattern_of(name, dtype).case_class in _CONTAGIOUS and count > 2:
        # In every row it would reach every result, and leave nothing sharp to judge.
        bits[1:-1] = _filled("ordinary", dtype, (count - 2, length), -1, position)
    bits = bits.reshape(*rest, length)
    return bits if axis == len(rest) else np.moveaxis(bits, -1, axis).copy()
