"""Cases for the unary, binary and ternary families."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import chain, islice, product
from typing import Any

import numpy as np

from opconform.adapters.contract import Operand, Tensor
from opconform.harness.cases import claimed, operands, values
from opconform.harness.cases.case import Case, OperandForm
from opconform.harness.cases.landmarks import landmarks
from opconform.harness.cases.quick import quick_stride
from opconform.harness.dtypes import DTYPES, DType
from opconform.harness.oracle import rounding
from opconform.harness.oracle.rounding import Array
from opconform.harness.spec.model import Spec

_SIZES = (2, 7, 8, 9, 15, 16, 17, 31, 33, 63, 65, 127, 129, 255, 257, 1023, 1025, 4097)
_BODY = 64
"""A whole number of vectors on every CPU."""
_SHARED: dict[object, list[Case]] = {}
"""The small cases of ops with no params, which are the same for all that have the same inputs."""

Columns = Sequence[Array]
"""One array for each input."""


@dataclass(frozen=True)
class ElementwiseCases:
    spec: Spec
    dtype: DType
    params: dict[str, Any]
    quick: bool

    @cached_property
    def dtypes(self) -> tuple[DType, ...]:
        return tuple(operands.dtype_of(declared, self.dtype) for declared in self.spec.inputs.values())

    def case(self, case_class: str, columns: Columns, dtypes: Sequence[DType] = (), **fields: Any) -> Case:
        names = (
            operands.scope(self.dtype, self.params, {})
            if any(x.range for x in self.spec.inputs.values())
            else {}
        )
        inputs = zip(self.spec.inputs.items(), columns, dtypes or self.dtypes, strict=True)
        made = {
            name: operands.operand(bits, declared, dtype, names) for (name, declared), bits, dtype in inputs
        }
        return Case(case_class, made, self.params, **fields)

    def probes(self) -> Iterator[Case]:
        for shapes in ([(4,)] * 3, [(4,), (), ()]):
            inputs = zip(shapes, (1, 1, 2), self.dtypes, strict=False)
            yield self.case(
                "values", [rounding.encode(np.full(shape, one), dtype) for shape, one, dtype in inputs]
            )

    def cases(
        self, scalar_sets: Sequence[frozenset[str]], partners: Sequence[DType], lead: bool
    ) -> Iterator[Case]:
        """Only the `lead` combination of params gets every size and operand form."""
        pool = self.case("values", _pool(self.dtypes), bulk=True)
        if self.quick and (stride := quick_stride(pool)) > 1:
            fewer = {name: replace(x, bits=x.bits[::stride]) for name, x in pool.tensors.items()}
            pool = replace(pool, operands={**pool.operands, **fewer})
        yield pool
        yield from self._landmarks()
        if self.params:
            yield from self._small(scalar_sets, partners, lead)
            return
        key = (*self.spec.inputs.items(), self.dtype, self.quick, *scalar_sets, *partners)
        if key not in _SHARED:
            _SHARED[key] = list(self._small(scalar_sets, partners, lead))
        yield from _SHARED[key]

    def dense(
        self, scalar_sets: Sequence[frozenset[str]], partners: Sequence[DType], lead: bool
    ) -> Iterator[Case]:
        """Every value and operand form, in few cases, all of them vectors."""
        specials = self.specials()
        yield from (self.case("values", _pool(self.dtypes)), *self._landmarks(), specials)
        for left_out in operands.omissions(self.spec):
            if len(left_out) < len(self.spec.inputs) - 1 or len(self.spec.inputs) < 3:
                yield operands.without(specials, left_out)
        yield from self._other_operands(scalar_sets, partners if lead else ())

    def specials(self) -> Case:
        return self.case("values", _crossed([values.specials(dtype) for dtype in self.dtypes]))

    def mixed_values(self, length: int) -> Case:
        return self.case("values", self._mixture((length,)))

    def _landmarks(self) -> Iterator[Case]:
        if (
            self.spec.family == "unary"
            and self.dtype.kind == "floating"
            and self.dtype.bits > 16
            and not self.spec.python_reference
        ):
            yield self.case("values", [landmarks(self.spec, self.dtype, self.params)])

    def _small(
        self, scalar_sets: Sequence[frozenset[str]], partners: Sequence[DType], lead: bool
    ) -> Iterator[Case]:
        yield from self._positions(lead)
        yield from self._broadcasts(lead)
        for left_out in operands.omissions(self.spec):
            # With nothing left to act on the first input, the call means nothing.
            if len(left_out) < len(self.spec.inputs) - 1 or len(self.spec.inputs) < 3:
                body = islice(self._positions(lead), 1)
                for case in chain(body, self._broadcasts(lead), self._other_operands(scalar_sets, partners)):
                    yield operands.without(case, left_out)
        if lead:
            yield from self._sizes()
            block = self.case("values", self._for_layouts())
            yield from operands.in_other_forms(block)
            # Only a matrix is in Fortran's order once it is transposed.
            flat = {name: replace(x, bits=x.bits.reshape(10, -1)) for name, x in block.tensors.items()}
            matrices = operands.in_other_forms(replace(block, operands=block.operands | flat, since=2))
            yield from (case for case in matrices if case.layout == "transposed")
        yield from self._other_operands(scalar_sets, partners if lead else ())

    def remake(self, case: Case, claim: str) -> Iterator[Case]:
        """The same values, repeated to fill a claimed shape or divided among several."""
        whole = {name: x for name, x in case.tensors.items() if x.bits.shape == case.broadcast_shape}
        count = math.prod(case.broadcast_shape)
        shape = claimed.shape_for(claim, count)
        if shape is None or any(x.bits.ndim for name, x in case.tensors.items() if name not in whole):
            return
        size = math.prod(shape)
        for start in range(0, count, size):
            at = (start + np.arange(size).reshape(shape)) % count
            parts = {name: Tensor(x.dtype, x.bits.reshape(-1)[at]) for name, x in whole.items()}
            yield replace(case, operands={**case.operands, **parts}, bulk=case.bulk and size == count)

    def _mixture(self, *shapes: tuple[int, ...], dtypes: Sequence[DType] = (), seed: int = 0) -> Columns:
        inputs = enumerate(zip(dtypes or self.dtypes, shapes * 3, strict=False))
        return [
            values.mixture(dtype, math.prod(shape), seed + i).reshape(shape) for i, (dtype, shape) in inputs
        ]

    def _for_layouts(self) -> Columns:
        """Integers get many zeros, since a logical op cannot tell one other value from the next."""
        columns = [column.copy() for column in self._mixture((2, 5, 37))]
        for period, column, dtype in zip((3, 4, 5), columns, self.dtypes, strict=False):
            if dtype.is_integral:
                column[..., ::period] = 0
        return columns

    def _positions(self, lead: bool) -> Iterator[Case]:
        """Special values in a vector body, in a tail, and alone."""
        body, tails, alone = _placed(self.dtypes)
        step = 1 if lead and not self.quick else 4
        return (self.case("values", columns) for columns in (body, *tails[::step], *alone[::step]))

    def _sizes(self) -> Iterator[Case]:
        for size in _SIZES[:: 6 if self.quick else 1]:
            yield self.case("values", self._mixture((size,)), length=size)
        yield self.case("values", self._mixture(()))
        yield from (self.case("empty", self._mixture(shape)) for shape in ((0,), (2, 0)))
        if not self.quick:
            case = self.case("values", self._mixture((67,)), length=67 * 1001)
            yield replace(
                case,
                operands={**case.operands, **{n: replace(x, repeats=1001) for n, x in case.tensors.items()}},
            )

    def _broadcasts(self, lead: bool) -> Iterator[Case]:
        count = len(self.dtypes)
        if count == 1:
            return
        for shapes in (
            ((37, 1), (1, 19)),
            ((5, 37), (37,)),
            ((19,), (3, 1, 19)),
            ((37, 1), (1,)),
            ((3, 37), (3, 1)),
        ):
            yield self.case("broadcast", self._mixture(*shapes))
        # A single element on one side takes a path of its own, like a scalar.
        first, *others = self.dtypes
        step = 1 if lead and not self.quick else 3
        for single in values.specials(first)[::step]:
            yield self.case("broadcast", [np.array([single]), *map(_against_one, others)])
        crossed = _crossed([values.specials(dtype) for dtype in others])
        for i in range(0, len(crossed[0]), step * (5 if count == 3 else 1)):
            yield self.case(
                "broadcast", [_against_one(first), *(np.asarray(column[i]) for column in crossed)]
            )

    def _other_operands(
        self, scalar_sets: Sequence[frozenset[str]], partners: Sequence[DType]
    ) -> Iterator[Case]:
        vectors = self.case("scalar", [_against_one(dtype) for dtype in self.dtypes])
        for names in scalar_sets:
            for number, held in _scalars(self.dtype)[:: 3 if self.quick else 1]:
                # Later scalars are no less than earlier ones, as the bounds of a range would be.
                chosen = [name for name in self.spec.inputs if name in names]
                numbers = [number, *[max(number, 3)] * (len(chosen) - 1)]
                scalars: dict[str, Operand] = dict(zip(chosen, numbers, strict=True))
                form: OperandForm = "scalar" if held else "wide scalar"
                yield replace(
                    vectors,
                    case_class=form,
                    form=form,
                    operands={**vectors.operands, **scalars},
                    undefined=not held and not self.dtype.has_infinity,
                )
        for partner in partners:
            for foreign, seed in operands.mixings(self.spec, self.dtype, partner):
                inputs = zip(self.spec.inputs, self.dtypes, strict=True)
                dtypes = [partner if name in foreign else own for name, own in inputs]
                columns = self._mixture((67,), dtypes=dtypes, seed=seed)
                yield self.case(f"mixed {partner.name}", columns, dtypes, form="mixed")

    def traps(self) -> Iterator[Case]:
        """Single integer elements on which a division or a shift may trap."""
        limits = [
            values.integers(
                [int(d.lowest), -1, 0, d.bits] if d.is_integral else [1],
                d if d.is_integral else DTYPES["int8"],
            )
            for d in self.dtypes
        ]
        for numbers in product(*limits):
            columns = [rounding.encode([n], d) for n, d in zip(numbers, self.dtypes, strict=True)]
            yield self.case("trap", columns, may_trap=True)


def _crossed(pools: Columns) -> Columns:
    return [grid.ravel() for grid in np.meshgrid(*pools, indexing="ij")]


@cache
def _against_one(dtype: DType) -> Array:
    return np.concatenate([values.edges(dtype), values.mixture(dtype, 131)])[:131]


@cache
def _pool(dtypes: tuple[DType, ...]) -> Columns:
    """The bulk of the values, in order of the first input."""
    first = dtypes[0]
    if len(dtypes) == 1:
        return [values.sweep(first)]
    if len(dtypes) == 2 and all(dtype.bits == 8 for dtype in dtypes):
        return _crossed([values.sweep(dtype)[: 16 if dtype.kind == "bool" else None] for dtype in dtypes])
    size = 512 if first.real.bits == 64 or first.kind == "complex" or first.is_integral else 4096
    groups = [_crossed([(values.edges if len(dtypes) == 2 else values.specials)(dtype) for dtype in dtypes])]
    groups += [
        [values.ordinary(d, size, "pairs", i, reach=reach) for i, d in enumerate(dtypes)] for reach in (2, 30)
    ]
    groups.append([values.scattered(d, size, "pairs", i) for i, d in enumerate(dtypes)])
    for far in range(len(dtypes)):
        pools = [values.numbers(d) if i == far else values.mixture(d, 1024) for i, d in enumerate(dtypes)]
        groups.append([values.pick(pool, size, "far", i) for i, pool in enumerate(pools)])
    whole = [
        np.floor(values.uniform(size, "whole", i) * reach) - reach // 4
        for i, reach in enumerate((2000, 24, 24))
    ]
    groups.append(
        [rounding.encode(numbers.astype(np.int64), d) for numbers, d in zip(whole, dtypes, strict=False)]
    )
    near, steps = values.mixture(first, size), np.resize(np.arange(-3, 4), size)
    groups.append(
        [
            values.neighbours(near, d, steps * i) if d == first else values.mixture(d, size)
            for i, d in enumerate(dtypes)
        ]
    )
    opposite = rounding.encode(-rounding.decode(near, first), first) if first.kind != "bool" else near
    groups.append([opposite, *groups[-1][1:]])
    columns = [np.concatenate(parts) for parts in zip(*groups, strict=True)]
    if first.kind == "complex":
        return columns
    order = np.argsort(rounding.keys_of_bits(columns[0], first), kind="stable")
    return [column[order] for column in columns]


@cache
def _placed(dtypes: tuple[DType, ...]) -> tuple[Columns, list[Columns], list[Columns]]:
    unary = len(dtypes) == 1
    special = _crossed([values.specials(dtype) for dtype in dtypes])
    special = [column[:: 11 if len(column) > 200 else 1] for column in special]
    count = len(special[0])
    body: list[Array] = []
    for dtype, column in zip(dtypes, special, strict=True):
        # Each special among ordinary neighbours, and then filling whole vectors.
        among = values.ordinary(dtype, count * 17, "among", len(body))
        among[::17] = column
        body.append(np.concatenate([np.repeat(column, _BODY if unary else 16), among]))
    padding = [values.ordinary(dtype, _BODY, "body", i) for i, dtype in enumerate(dtypes)]
    in_tail, together = (3, 1) if unary else (7, 3)
    tails: list[Columns] = [
        [
            np.concatenate([front, column[start : start + in_tail]])
            for front, column in zip(padding, special, strict=True)
        ]
        for start in range(0, count, in_tail)
    ]
    alone: list[Columns] = [
        [column[start : start + together] for column in special] for start in range(0, count, together)
    ]
    return body, tails, alone


def _scalars(dtype: DType) -> list[tuple[Any, bool]]:
    """Python numbers to pass beside a tensor, each with whether the dtype's range holds it."""
    numbers: list[Any]
    if dtype.kind == "bool":
        numbers = [True, False]
    elif dtype.is_integral:
        numbers = [2, 1, 3, 2**24 + 1, -1, 0, int(dtype.highest), 2**53 + 1, -7, 300]
        numbers = [n for n in numbers if n < 2**63]
    elif dtype.kind == "complex":
        numbers = [2, 0.5, -3.0]
    else:
        numbers = [
            2,
            0.5,
            -3.0,
            65536,
            0.1,
            1,
            2.0**19,
            0.0,
            -1,
            2.0**-30,
            3.0,
            math.inf,
            -math.inf,
            math.nan,
            -0.5,
        ]
        numbers += [1e300, 1e-300] if dtype.bits == 64 else []
    if dtype.is_integral:
        return [(n, dtype.lowest <= n <= dtype.highest) for n in numbers]
    beyond = [dtype.highest < abs(n) and not (math.isinf(n) and dtype.has_infinity) for n in numbers]
    return [
        (n, not far and not 0 < abs(n) < dtype.smallest_normal)
        for n, far in zip(numbers, beyond, strict=True)
    ]
