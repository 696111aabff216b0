"""The cases of a run at the user's sizes: few and dense, since each call is large."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, cycle, islice, product

import numpy as np

from opconform.harness.cases import claimed, operands, traps, values
from opconform.harness.cases.case import Case, Rows
from opconform.harness.cases.elementwise import ElementwiseCases
from opconform.harness.cases.enlarged import ENDS, check_size
from opconform.harness.cases.needles import needles
from opconform.harness.cases.patterns import pattern_of, patterns, row
from opconform.harness.cases.rows import RowCases, factors
from opconform.harness.cases.shaped import BATCH, ShapedCases
from opconform.harness.dtypes import DType
from opconform.harness.options import Claims
from opconform.harness.oracle.evaluate import constant
from opconform.harness.oracle.formula import parse
from opconform.harness.oracle.reference import Shape
from opconform.harness.oracle.rounding import Array, decode, encode
from opconform.harness.spec.lint import dimensions
from opconform.harness.spec.model import ELEMENTWISE, Input, Spec

Core = tuple[Case, Mapping[str, Shape]]
"""A small case, and the shapes that its tensors are to grow to."""

_FEW_ROWS, _SHORT = 5, 33
"""The sizes that the user did not name."""
_DISTINCT = 29
"""Slices along an axis of a core."""
_WIDEST, _SHIFTS = 150, 12
"""The longest side of a core of special values, and the most such cores."""
_TELLING = ("ordinary", "exact", "ones", "outlier last", "negative", "sparse")
"""These fill every row, since they show a wrong place or a narrow sum wherever it is."""
_IN_FURTHER_INPUTS = ("spread", "nan last", "zeros", "masked", "infinity", "large")
"""An overflow there would reach every result, and leave each to be bounded product by product."""


def size_names(spec: Spec) -> list[str]:
    return ["rows", "n"] if spec.family in ELEMENTWISE else dimensions(spec)


def cores(
    generator: ElementwiseCases | RowCases | ShapedCases,
    claims: Claims,
    lead: bool,
    scalar_sets: Sequence[frozenset[str]] = (),
    partners: Sequence[DType] = (),
) -> Iterator[Core]:
    """The first is harmless. There are none if the claimed shapes do not suit the sizes or the params."""
    if isinstance(generator, ElementwiseCases):
        return _elementwise(generator, claims, lead, scalar_sets, partners)
    made = _rows(generator, claims) if isinstance(generator, RowCases) else _shaped(generator, claims, lead)
    return _in_other_forms(made, generator.spec, generator.dtype, lead, partners)


def _in_other_forms(
    made: Iterator[Core], spec: Spec, dtype: DType, lead: bool, partners: Sequence[DType]
) -> Iterator[Core]:
    """All of `made`, and then its second, which is ordinary, with other operands and layouts."""
    first = list(islice(made, 2))
    yield from chain(first, made)
    for case, shapes in first[1:]:
        others = [operands.without(case, left_out) for left_out in operands.omissions(spec)]
        if lead or case.rows:
            others += operands.in_other_forms(case)
        if lead:
            others += [new for partner in partners for new in operands.mixed(case, spec, dtype, partner)]
        yield from ((other, shapes) for other in others)


def _by_class(dtype: DType) -> list[list[str]]:
    classes: dict[str, list[str]] = {}
    for name in [*patterns(dtype), *["subnormal"] * (not dtype.is_integral)]:
        classes.setdefault(pattern_of(name, dtype).case_class, []).append(name)
    return list(classes.values())


def _first_shape(claims: Claims, ranks: Sequence[int], spans: Mapping[int, Sequence[int]]) -> Shape | None:
    """A claimed shape that has the named sizes. `spans` gives the axes that `n` counts, for each rank."""
    claim, named = claims.shapes, claims.sizes

    def arranged(rank: int, rows: int, length: int) -> Shape:
        own = spans[rank]
        kept, spanned = iter(factors(rows, rank - len(own), True)), iter(factors(length, len(own), True))
        return tuple(next(spanned if axis in own else kept) for axis in range(rank))

    def fits(shape: Shape) -> bool:
        length = math.prod(shape[axis] for axis in spans[len(shape)])
        sizes = {"rows": math.prod(shape) // length, "n": length}
        return named.items() <= sizes.items() and (claim is None or claimed.holds(claim, shape))

    rows, lengths = (
        [named[name]] if name in named else claimed.near(claim, usual) if claim else [usual]
        for name, usual in (("rows", _FEW_ROWS), ("n", _SHORT))
    )
    written = [shape for shape in claimed.written_shapes(claim) if len(shape) in ranks] if claim else []
    shape = next(
        filter(fits, chain(written, (arranged(*each) for each in product(ranks, rows, lengths)))), None
    )
    check_size(shape or ())
    return shape


def _elementwise(
    generator: ElementwiseCases,
    claims: Claims,
    lead: bool,
    scalar_sets: Sequence[frozenset[str]],
    partners: Sequence[DType],
) -> Iterator[Core]:
    spec, dtype = generator.spec, generator.dtype
    shape = _first_shape(claims, claimed.RANKS, {rank: [rank - 1] for rank in claimed.RANKS})
    if shape is None:
        return

    def defused(case: Case) -> Case:
        return traps.defused(spec, dtype, case) if dtype.is_integral else case

    for case in chain(islice(generator.probes(), 1), generator.dense(scalar_sets, partners, lead)):
        for part in _refolded(case, shape):
            yield defused(part), dict.fromkeys(part.tensors, shape)
    ordinary = next(_refolded(generator.mixed_values(1021), shape))
    shapes = dict.fromkeys(ordinary.tensors, shape)
    forms = operands.in_other_forms(ordinary) if lead else ()
    for case in chain([ordinary], _crosswise(generator.specials(), shape), forms):
        yield defused(case), shapes
    further = list(ordinary.tensors)[1:]
    for axis in sorted({0, len(shape) - 1}) if further else ():
        thin = {name: replace(x, bits=x.bits.take([0], axis)) for name, x in ordinary.tensors.items()}
        case = replace(
            ordinary, case_class="broadcast", operands=ordinary.operands | {n: thin[n] for n in further}
        )
        flat = (*shape[:axis], 1, *shape[axis + 1 :])
        yield defused(case), shapes | dict.fromkeys(further, flat)
    for case in generator.traps() if dtype.is_integral else ():
        if traps.may_trap(spec, dtype, case).any():
            yield next(_refolded(case, shape)), shapes


def _crosswise(case: Case, shape: Shape) -> Iterator[Case]:
    """Cores in which each row and each column meets every value of a case of vectors, as far as they can."""
    count = math.prod(case.broadcast_shape)
    side = max(min(count, _WIDEST), _DISTINCT) if len(shape) < 3 else _DISTINCT
    core = tuple(min(n, side) for n in shape)
    diagonals = np.indices(core).sum(0)
    for shift in range(0, count, min(core) if len(core) > 1 else 1)[:_SHIFTS]:
        parts = {
            name: replace(x, bits=x.bits[(diagonals + shift) % count]) for name, x in case.tensors.items()
        }
        yield replace(case, operands={**case.operands, **parts})


def _refolded(case: Case, shape: Shape) -> Iterator[Case]:
    """The values of a case of vectors, in a core for `shape`, or in several if it has too few elements."""
    count = math.prod(case.broadcast_shape)
    if not count:
        return
    side = 1
    while math.prod(core := tuple(min(n, side) for n in shape)) < count and core != shape:
        side += 1 + side // 8
    size = math.prod(core)
    for start in range(0, count, size):
        at = (start + np.arange(size).reshape(core)) % count
        parts = {
            name: replace(x, bits=x.bits.reshape(-1)[at % x.bits.size]) for name, x in case.tensors.items()
        }
        yield replace(case, operands={**case.operands, **parts})


def _rows(generator: RowCases, claims: Claims) -> Iterator[Core]:
    spec, dtype, whole = generator.spec, generator.dtype, generator.axis is None
    ranks = generator.ranks
    if whole and "rows" not in claims.sizes and 1 in ranks:
        ranks = sorted(ranks)
    spans = {rank: [rank - 1] if whole else generator.axes(rank) for rank in ranks}
    shape = _first_shape(claims, ranks, spans)
    if shape is None:
        return
    axes = generator.axes(len(shape))
    spanned = tuple(shape[axis] for axis in axes)
    kept = tuple(n for axis, n in enumerate(shape) if axis not in axes)
    length = math.prod(shape[axis] for axis in spans[len(shape)])
    sizes = {"rows": math.prod(shape) // length, "n": length}
    scope = operands.scope(dtype, generator.params, sizes)
    shapes = {
        name: shape if declared.shape is None else operands.shape_of(declared, scope)
        for name, declared in spec.inputs.items()
    }
    classes = _by_class(dtype)
    every = [name for names in classes for name in names if name != "subnormal"]
    stacks: list[Sequence[str]] = [["positive"], ["ordinary"], ["exact"], ["ones"], ["outlier last"]]
    if whole:
        # Each pattern is a call of its own here, so a class has its first and last.
        chosen = dict.fromkeys(name for names in classes for name in (names[0], names[-1]))
        stacks += [[name] for name in chosen if [name] not in stacks]
    else:
        stacks += [every, every[::-1]] + [["subnormal"]] * (not dtype.is_integral)
    for names in stacks:
        wanted, few = max(len(names), 8), []
        for n in sorted(kept):
            few.append(min(n, wanted))
            wanted = max(-(-wanted // few[-1]), 3)
        core = tuple(few[sorted(kept).index(n)] for n in kept)
        count = math.prod(core)
        for start in range(0, len(names), count):
            own = list(islice(cycle(names), start, start + count))
            case = generator.built(own, axes, core, spanned, "ordinary", sizes if whole else None)
            yield replace(case, sizes=sizes), shapes
    one = generator.built(["exact"], axes, (1,) * len(kept), spanned, "ordinary", sizes if whole else None)
    for case in _with_needles(replace(one, sizes=sizes, rows=Rows(axes)), spec, dtype, shape, axes):
        yield case, shapes


def _with_needles(case: Case, spec: Spec, dtype: DType, shape: Shape, axes: Shape) -> Iterator[Case]:
    """`case`, with its first input in its whole `shape`, and a needle in each row along `axes`."""
    name, declared = next(iter(spec.inputs.items()))
    own, scope = operands.dtype_of(declared, dtype), operands.scope(dtype, case.params, case.sizes)
    kept = [n for axis, n in enumerate(shape) if axis not in axes]
    spanned = [shape[axis] for axis in axes]
    for rows in needles(own, math.prod(kept), math.prod(spanned)):
        bits = np.moveaxis(rows.reshape(*kept, *spanned), range(len(kept), len(shape)), axes)
        given = operands.operand(np.ascontiguousarray(bits), declared, own, scope)
        yield replace(case, case_class="outlier", operands={**case.operands, name: given})


def _shaped(generator: ShapedCases, claims: Claims, lead: bool) -> Iterator[Core]:
    spec, dtype = generator.spec, generator.dtype
    sizes = _dimensions(generator, claims)
    if sizes is None:
        return
    scope = operands.scope(dtype, generator.params, sizes)
    shapes = {name: operands.shape_of(declared, scope) for name, declared in spec.inputs.items()}
    first, *further = spec.inputs
    usual = next(
        (name for name in sizes if _axis_of(spec.inputs[first], name) == len(shapes[first]) - 1), None
    )

    def core(names: Sequence[str], hostile: str = first, along: str | None = usual) -> Core:
        everywhere = len(names) == 1 and names[0] in (*_TELLING, "positive")
        beside = generator.partner(names[0]) if everywhere else "ordinary"
        made = {}
        for position, (name, declared) in enumerate(spec.inputs.items()):
            own = operands.dtype_of(declared, dtype)
            fill = names[0] if name == hostile and everywhere else "ordinary" if declared.dtype else beside
            rare = names if name == hostile and not everywhere else ()
            axis = _axis_of(declared, along)
            shape = _core_shape(declared, shapes[name], axis, alike=list(names) != ["ordinary"])
            bits = _filled(fill, rare, own, shape, axis, position)
            if declared.range and declared.dtype and own.is_integral:
                bits = _across(bits, own, *(constant(end, scope) for end in declared.range))
            made[name] = operands.operand(bits, declared, own, scope)
        return Case(pattern_of(names[0], dtype).case_class, made, generator.params, sizes=sizes), shapes

    telling = [name for name in _TELLING if name in patterns(dtype)]
    yield from (core([name]) for name in ["positive", *telling])
    for names in _by_class(dtype):
        rest = [name for name in names if name not in telling]
        if rest and (lead or pattern_of(rest[0], dtype).case_class in ("nan", "masked", "extreme")):
            yield core(rest)
    for (name, declared), dimension in product(spec.inputs.items(), sizes):
        has_it = any(dimension in parse(size).names for size in declared.shape or ())
        if has_it and sizes[dimension] > _DISTINCT and (name, dimension) != (first, usual):
            yield core(["outlier last"], name, dimension)
    for name in further if lead else ():
        if not spec.inputs[name].dtype:
            yield from (core([each], name) for each in _IN_FURTHER_INPUTS if each in patterns(dtype))
    shape = shapes[first]
    pools = spec.family == "shaped" and len(shape) > 0 and 0 not in shape
    if lead and pools and all(len(shapes[name]) < len(shape) for name in further):
        # After a batch and channels, the other axes are those that such an op pools or normalises.
        axes = tuple(range(min(len(shape) - 1, 2), len(shape)))
        yield from ((case, shapes) for case in _with_needles(core(["exact"])[0], spec, dtype, shape, axes))


def _dimensions(generator: ShapedCases, claims: Claims) -> dict[str, int] | None:
    """The named sizes, and small ones for the rest; or the nearest to those that the claimed shapes admit."""
    sizes, claim = generator.base | claims.sizes, claims.shapes
    if claim is None or not generator.spec.inputs:
        return sizes if generator.spec.inputs else None
    axes = next(iter(generator.spec.inputs.values())).shape or ()
    free = [n for n in sizes if n not in claims.sizes and any(n in parse(axis).names for axis in axes)]
    choices = product(*(claimed.near(claim, sizes[name]) for name in free))
    for choice in choices:
        chosen = sizes | dict(zip(free, choice, strict=True))
        if claimed.holds(claim, tuple(int(constant(axis, {**generator.params, **chosen})) for axis in axes)):
            return chosen
    return None


def _axis_of(declared: Input, dimension: str | None) -> int:
    """The axis along which an input's patterns lie."""
    shape = () if declared.sorted else declared.shape or ()
    found = (axis for axis, size in enumerate(shape) if dimension in parse(size).names)
    return next(found, len(declared.shape or ()) - 1)


def _core_shape(declared: Input, shape: Shape, along: int, alike: bool) -> Shape:
    """With `alike`, all batches and heads hold the same values, so that the oracle needs only one."""
    core = [n if axis == along else min(n, _DISTINCT) for axis, n in enumerate(shape)]
    for axis, size in enumerate((declared.shape or ())[:-2] if alike else ()):
        if axis != along and parse(size).names <= {BATCH}:
            core[axis] = 1
    return tuple(core)


def _filled(name: str, rare: Sequence[str], dtype: DType, shape: Shape, axis: int, position: int) -> Array:
    """Rows of one pattern. The `rare` ones take the first and last rows, which have no copies."""
    if not shape:
        return row((*rare, name)[0], dtype, 1, position).reshape(())
    length, rest = shape[axis], shape[:axis] + shape[axis + 1 :]
    count = math.prod(rest)
    variants = np.stack([row(name, dtype, length, 64 * position + i) for i in range(min(count, 61))])
    if name == "ordinary" and not dtype.is_integral:
        # Long sums of larger values would leave a softmax one term, and hide the others.
        variants = encode(decode(variants, dtype) / 4, dtype)
    rows = variants[np.arange(count) % len(variants)]
    for i, own in enumerate(rare[: min(ENDS, -(-count // 2))]):
        # A causal mask hides a further input's last row, and many infinities times zero are slow to bound.
        if not (position and own == "masked"):
            rows[-1 - i] = row(rare[-1 - i], dtype, length, 64 * position)
        rows[i] = row(own, dtype, length, 64 * position)
    return np.asarray(np.moveaxis(rows.reshape(*rest, length), -1, axis).copy())


def _across(like: Array, dtype: DType, low: int, high: int) -> Array:
    """Indices from all over their range, with its ends last."""
    low, high = max(low, int(dtype.lowest)), min(high, int(dtype.highest))
    drawn: Array = np.floor(low + values.uniform(like.size, "across") * (high - low + 1)).astype(like.dtype)
    drawn[-2:] = [low, high][-len(drawn[-2:]) :]
    return drawn.reshape(like.shape)
