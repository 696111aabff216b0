"""Find the dimensions along which a formula can be evaluated in pieces.

The formula runs over tensors that have axes and no values. Axes that broadcast together become one dimension.
A dimension is *fixed* once a step mixes its elements or reads its size; along any other, a piece of the
inputs gives the same piece of the result.
"""

import ast
import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from opconform.harness.oracle.complex_numbers import Pair
from opconform.harness.oracle.contraction import LONG
from opconform.harness.oracle.elementwise import Value
from opconform.harness.oracle.evaluate import Evaluator
from opconform.harness.oracle.formula import parse
from opconform.harness.oracle.primitives import Primitive
from opconform.harness.oracle.rounding import Array
from opconform.harness.oracle.system import Axis, Fold
from opconform.harness.oracle.vocabulary import Sizes, Vocabulary


@dataclass(frozen=True)
class Extent:
    """A tensor's shape, and for each axis the number of its dimension; None where that is fixed."""

    shape: tuple[int, ...]
    dimensions: tuple[int | None, ...]

    def size(self, lengths: Sequence[int]) -> int:
        """In a piece with these lengths along the dimensions."""
        axes = zip(self.shape, self.dimensions, strict=True)
        return math.prod(n if d is None else lengths[d] for n, d in axes)


@dataclass(frozen=True)
class Division:
    lengths: tuple[int, ...]
    """Of the dimensions that can be cut."""
    inputs: dict[str, Extent]
    outputs: tuple[Extent, ...] | None
    """None where values decide the shapes."""
    steps: tuple[Extent, ...]
    """Every tensor that the formulas make."""
    formulas: tuple[str, ...]
    """As a piece must run them: each `positions` along a cut dimension is an input, since it is cut too."""
    positions: dict[str, Extent]
    """Those inputs."""


def divide(
    formulas: Sequence[str], shapes: Mapping[str, tuple[int, ...]], constants: Mapping[str, Any]
) -> Division:
    """The first formula gives the outputs, and the others are predicates beside it."""
    system = _Shapes()
    inputs = {name: system.made(_Dimension(n, n < 2) for n in shape) for name, shape in shapes.items()}
    vocabulary = _Words(system)
    tracers = [_Tracer(vocabulary, {**constants, **inputs}, f"positions{i}") for i in range(len(formulas))]
    try:
        results = [tracer.results(parse(text)) for text, tracer in zip(formulas, tracers, strict=True)]
    except _NeedsValues:
        return undivided(formulas, shapes)
    outputs = [vocabulary.real(x) for x in results[0]]
    for x in system.tensors:
        # Pieces of a tensor with one dimension twice would cover its diagonal alone.
        _fix(d for d in x.axes if [other.root for other in x.axes].count(d.root) > 1)
    free = [d.root for d in outputs[0].axes if not d.root.fixed]
    free = [d for d in free if all(d in [other.root for other in x.axes] for x in outputs)]

    def extent(x: _Traced) -> Extent:
        return Extent(x.shape, tuple(free.index(d.root) if d.root in free else None for d in x.axes))

    positions = {name: extent(x) for tracer in tracers for name, x in tracer.positions.items()}
    positions = {name: x for name, x in positions.items() if set(x.dimensions) != {None}}
    return Division(
        tuple(d.size for d in free),
        {name: extent(x) for name, x in inputs.items()},
        tuple(map(extent, outputs)),
        tuple(map(extent, system.tensors)),
        tuple(tracer.rewritten(text, positions) for text, tracer in zip(formulas, tracers, strict=True)),
        positions,
    )


def undivided(formulas: Sequence[str], shapes: Mapping[str, tuple[int, ...]]) -> Division:
    inputs = {name: Extent(shape, (None,) * len(shape)) for name, shape in shapes.items()}
    return Division((), inputs, None, tuple(inputs.values()), tuple(formulas), {})


class _NeedsValues(Exception):
    """A shape depends on a tensor's values."""


@dataclass(eq=False)
class _Dimension:
    size: int
    fixed: bool = True
    _same: "_Dimension | None" = None

    @property
    def root(self) -> "_Dimension":
        return self._same.root if self._same else self

    def join(self, other: "_Dimension") -> None:
        if other.root is not self.root:
            self.root.fixed |= other.root.fixed
            other.root._same = self.root


@dataclass(frozen=True, eq=False)
class _Traced:
    axes: tuple[_Dimension, ...]

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(d.size for d in self.axes)

    def along(self, axis: Axis) -> list[_Dimension]:
        return list(self.axes) if axis is None else [self.axes[i] for i in np.atleast_1d(axis) if self.axes]


def _fix(dimensions: Iterable[_Dimension]) -> None:
    for dimension in dimensions:
        dimension.root.fixed = True


def _broadcast(*operands: Sequence[_Dimension]) -> list[_Dimension]:
    shape = np.broadcast_shapes(*(tuple(d.size for d in axes) for axes in operands))
    joined = [_Dimension(n, n < 2) for n in shape]
    for axes in operands:
        for own, whole in zip(reversed(axes), reversed(joined), strict=False):
            if own.size == whole.size:
                own.join(whole)
    return joined


class _Shapes:
    """The number system."""

    contracts = False

    def __init__(self) -> None:
        self.tensors: list[_Traced] = []

    def made(self, axes: Iterable[_Dimension]) -> _Traced:
        self.tensors.append(_Traced(tuple(axes)))
        return self.tensors[-1]

    def joined(self, *operands: _Traced) -> _Traced:
        return self.made(_broadcast(*(x.axes for x in operands)))

    def lift(self, numbers: Array | float) -> _Traced:
        return self.made(map(_Dimension, np.shape(numbers)))

    def pi(self) -> _Traced:
        return self.lift(0)

    def certain(self, x: _Traced) -> Array:
        raise _NeedsValues

    def is_true(self, x: _Traced) -> bool:
        return True

    def apply(self, primitive: Primitive, *operands: _Traced) -> _Traced:
        return self.joined(*operands)

    def apply_complex(self, primitive: Primitive, *parts: _Traced) -> tuple[_Traced, _Traced]:
        return self.joined(*parts), self.joined(*parts)

    def less(self, x: _Traced, y: _Traced) -> _Traced:
        return self.joined(x, y)

    equal = either = less

    def isnan(self, x: _Traced) -> _Traced:
        return x

    def where(self, condition: _Traced, x: _Traced, y: _Traced) -> _Traced:
        return self.joined(condition, x, y)

    def select(self, pick: Callable[..., Any], *operands: _Traced) -> _Traced:
        """Elementwise. `_Words` has the selections along an axis."""
        return self.joined(*operands)

    def total(self, x: _Traced, fold: Fold, running: bool = False) -> _Traced:
        folded = x.along(fold.axis)
        _fix(folded)
        return x if fold.cumulative else self.made(_Dimension(1) if d in folded else d for d in x.axes)

    def product(self, x: _Traced, fold: Fold) -> _Traced:
        return self.total(x, fold)

    def contract(self, x: _Traced, y: _Traced, bias: _Traced | None) -> _Traced:
        raise _NeedsValues

    def move(self, rearrange: Callable[..., Any], *operands: _Traced) -> _Traced:
        """Move each axis's own coordinates, and see along which axis of the result they still count up."""
        blanks = [np.broadcast_to(np.int32(-1), x.shape) for x in operands]
        kept: dict[int, _Dimension] = {}
        shape = np.shape(rearrange(*blanks))
        for i, x in enumerate(operands):
            for axis, dimension in enumerate(x.axes):
                if dimension.size < 2:
                    continue
                coordinates = np.broadcast_to(_counting(x.shape, axis), x.shape)
                to = _counted_axis(np.asarray(rearrange(*blanks[:i], coordinates, *blanks[i + 1 :])))
                if to is None or shape[to] != dimension.size:
                    _fix([dimension])
                else:
                    kept.setdefault(to, dimension).join(dimension)
        return self.made(kept.get(axis) or _Dimension(n) for axis, n in enumerate(shape))


def _counting(shape: tuple[int, ...], axis: int) -> Array:
    return np.arange(shape[axis], dtype=np.int32).reshape(-1, *[1] * (len(shape) - axis - 1))


def _counted_axis(moved: Array) -> int | None:
    """The axis along which each element is its own index. Those of other operands, -1, are left out."""
    moved = moved[tuple(slice(None if stride else 1) for stride in moved.strides)]
    for axis, n in enumerate(moved.shape):
        if n > 1 and ((moved == _counting(moved.shape, axis)) | (moved < 0)).all():
            return axis
    return None


class _Words(Vocabulary):
    """The words whose meaning for axes the number system cannot see."""

    system: _Shapes

    def integers(self, x: Value) -> Array:
        return np.asarray(x) if isinstance(x, int) else super().integers(x)

    def _extreme(self, ufunc: np.ufunc, x: Value, fold: Fold, **initial: float) -> Value:
        return self.total(x, fold)

    def sort(self, x: Value, axis: int = -1) -> Value:
        return self.total(x, Fold(axis, True))

    argsort = sort

    def len(self, x: Value) -> int:
        return len(x) if isinstance(x, tuple) else self.count(x, 0)

    def count(self, x: Value, axis: Axis = None) -> int:
        _fix(self.real(x).along(axis))
        return super().count(x, axis)

    def positions(self, x: Value, axis: int | None = None) -> Value:
        self.count(x, axis)
        return super().positions(x, axis)

    def squeeze(self, x: Value, axis: Axis = None) -> Value:
        self.count(x, axis)
        return super().squeeze(x, axis)

    def real(self, x: Value) -> Value:
        x = self.tensor(x)
        return self.system.joined(x.real, x.imag) if isinstance(x, Pair) else x

    def pair(self, x: Value) -> Pair:
        x = self.tensor(x)
        return x if isinstance(x, Pair) else Pair(x, x)

    def complex(self, x: Value, y: Value) -> Value:
        return self.system.joined(*self.reals("complex", x, y))

    def take(self, x: Value, indices: Value, axis: int | None = None) -> Value:
        self.count(x, axis)
        axes, chosen = self.real(x).axes, self.real(indices).axes
        if axis is None:
            return self.system.made(chosen)
        return self.system.made((*axes[:axis], *chosen, *axes[axis:][1:]))

    def take_along_axis(self, x: Value, indices: Value, axis: int = -1) -> Value:
        return self.system.joined(self.total(x, Fold(axis)), self.real(indices))

    def pad(self, x: Value, widths: tuple[Sizes, ...], value: Value = 0, mode: Any = "constant") -> Value:
        axes = list(self.real(x).axes)
        for axis, width in enumerate(widths, len(axes) - len(widths)):
            _fix([axes[axis]])
            axes[axis] = _Dimension(axes[axis].size + int(np.broadcast_to(width, 2).sum()))
        return self.system.made(_broadcast(axes, self.real(value).axes))

    def conv(self, x: Value, weight: Value, *args: Any, **keywords: Any) -> Value:
        # The number of groups is not cut with them.
        self.count(x, 1)
        if x.shape[1] != weight.shape[1]:
            self.count(weight, 0)
        return super().conv(x, weight, *args, **keywords)

    def dot(self, x: Value, y: Value, axis: Axis = -1, bias: Value = None) -> Value:
        products = _Traced(tuple(_broadcast(self.real(x).axes, self.real(y).axes)))
        if self.count(products, axis) < LONG:
            self.system.made(products.axes)
        summed = products.along(axis)
        kept = [d for d in products.axes if d not in summed]
        return self.system.made(kept if bias is None else _broadcast(kept, self.real(bias).axes))


class _Tracer(Evaluator):
    """Sees where the formula itself reads a size or a position."""

    vocabulary: _Words

    def __init__(self, vocabulary: _Words, names: Mapping[str, Value], prefix: str) -> None:
        super().__init__(vocabulary, names)
        self.positions: dict[str, _Traced] = {}
        self._prefix = prefix

    def value(self, node: ast.expr | None) -> Value:
        match node:
            case ast.Attribute(attr="shape") | ast.Subscript(value=ast.Attribute(attr="shape")):
                return _sizes(self._shape(node), fix=True)
            case ast.Attribute(attr="size"):
                return self.vocabulary.count(self.value(node.value))
            case ast.Call(func=ast.Name(id="reshape" | "broadcast_to" as name)):
                given = _arguments(node, "x", "shape")
                return self._shaped(name, self.value(given["x"]), self._shape(given["shape"]))
            case ast.Call(func=ast.Name(id="positions")):
                given = _arguments(node, "x", "axis")
                x, axis = self.vocabulary.real(self.value(given["x"])), self.value(given.get("axis"))
                if axis is None:
                    return self.vocabulary.positions(x)
                along = x.along(axis)
                made = self.vocabulary.system.made(d if d in along else _Dimension(1) for d in x.axes)
                return self.positions.setdefault(self._name(node), made)
        return super().value(node)

    def _shape(self, node: ast.expr) -> Any:
        """Like `value`, but a size that is only copied from a tensor is that tensor's dimension."""
        match node:
            case ast.Attribute(attr="shape"):
                return self.vocabulary.real(self.value(node.value)).axes
            case ast.Subscript(value=ast.Attribute(attr="shape")):
                return self._shape(node.value)[self.value(node.slice)]
            case ast.Tuple(elts=items) | ast.List(elts=items):
                return tuple(map(self._shape, items))
            case ast.BinOp(op=ast.Add(), left=ast.Tuple()):
                return self._shape(node.left) + self._shape(node.right)
        return self.value(node)

    def _shaped(self, name: str, x: Value, shape: Any) -> Value:
        shape = shape if isinstance(shape, tuple) else (shape,)
        sizes = _sizes(shape, fix=False)
        rearrange: Any = np.reshape if name == "reshape" else np.broadcast_to
        result = self.vocabulary.real(self.vocabulary.move(lambda a: rearrange(a, sizes), x))
        for size, dimension in zip(shape, result.axes, strict=True):
            if isinstance(size, _Dimension):
                dimension.join(size)
            elif size != -1:
                _fix([dimension])
        return result

    def _name(self, call: ast.Call) -> str:
        return f"_{self._prefix}_{call.lineno}_{call.col_offset}_{call.end_col_offset}"

    def rewritten(self, text: str, inputs: Iterable[str]) -> str:
        """The formula, with these inputs in place of the calls that they stand for."""
        names, name_of = set(inputs), self._name

        class Replace(ast.NodeTransformer):
            def visit_Call(self, call: ast.Call) -> ast.AST:
                return ast.Name(name_of(call)) if name_of(call) in names else self.generic_visit(call)

        return ast.unparse(Replace().visit(ast.parse(text.strip())))


def _arguments(call: ast.Call, *names: str) -> dict[str, ast.expr]:
    named = {str(keyword.arg): keyword.value for keyword in call.keywords}
    return dict(zip(names, call.args, strict=False)) | named


def _sizes(shape: Any, fix: bool) -> Any:
    """A size or a tuple of them, with numbers in place of dimensions."""
    if isinstance(shape, tuple):
        return tuple(_sizes(size, fix) for size in shape)
    if not isinstance(shape, _Dimension):
        return shape
    if fix:
        _fix([shape])
    return shape.size
