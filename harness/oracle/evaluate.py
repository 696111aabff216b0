"""The one evaluator: a parsed formula, over any number system."""

import ast
import operator
from collections.abc import Callable, Mapping
from functools import reduce
from typing import Any

import numpy as np

from opconform.harness.errors import FormulaError, unknown
from opconform.harness.oracle.elementwise import CONSTANTS, Value
from opconform.harness.oracle.formula import OPERATORS, Formula, parse
from opconform.harness.oracle.points import Floats
from opconform.harness.oracle.vocabulary import Vocabulary
from opconform.harness.oracle.words import LITERALS, SIGNATURES

_ON_INTEGERS: dict[str, Callable[[Any, Any], Any]] = {
    "add": operator.add,
    "subtract": operator.sub,
    "multiply": operator.mul,
    "floor_divide": operator.floordiv,
    "remainder": operator.mod,
}

_COMPARISONS: dict[type[ast.cmpop], tuple[Callable[[Any, Any], Any], Callable[..., Value] | None]] = {
    ast.Eq: (operator.eq, Vocabulary.equal),
    ast.NotEq: (operator.ne, Vocabulary.not_equal),
    ast.Lt: (operator.lt, Vocabulary.less),
    ast.LtE: (operator.le, Vocabulary.less_equal),
    ast.Gt: (operator.gt, lambda v, x, y: v.less(y, x)),
    ast.GtE: (operator.ge, lambda v, x, y: v.less_equal(y, x)),
    ast.Is: (operator.is_, None),
    ast.IsNot: (operator.is_not, None),
    ast.In: (lambda x, y: x in y, None),
    ast.NotIn: (lambda x, y: x not in y, None),
}


def evaluate(formula: Formula, vocabulary: Vocabulary, names: Mapping[str, Value]) -> list[Value]:
    """The formula's results: tensors of the vocabulary's system, or Python constants."""
    return Evaluator(vocabulary, names).results(formula)


def constant(text: str, names: Mapping[str, Value]) -> Any:
    """The Python value of a formula over params and sizes."""
    (value,) = [names[text]] if text in names else evaluate(parse(text), Vocabulary(Floats()), names)
    return value.item() if isinstance(value, np.ndarray) else value


class Evaluator:
    """Sizes, params and flags stay Python constants. Floating-point arithmetic goes to the system."""

    def __init__(self, vocabulary: Vocabulary, names: Mapping[str, Value]) -> None:
        self.vocabulary = vocabulary
        self.names = {**LITERALS, **names}

    def results(self, formula: Formula) -> list[Value]:
        try:
            with np.errstate(all="ignore"):
                for name, step in formula.steps:
                    self.names[name] = self.value(step)
                return [self.value(result) for result in formula.results]
        except FormulaError:
            raise
        except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as error:
            raise FormulaError(f"{type(error).__name__}: {error}") from error

    def value(self, node: ast.expr | None) -> Value:
        match node:
            case ast.Constant():
                return node.value
            case ast.Name(id=name):
                return self._lookup(name)
            case ast.Tuple(elts=items) | ast.List(elts=items):
                return tuple(map(self.value, items))
            case ast.Call(func=ast.Name(id=name)):
                keywords = {str(keyword.arg): self.value(keyword.value) for keyword in node.keywords}
                return self._call(name, *map(self.value, node.args), **keywords)
            case ast.BinOp():
                return self._arithmetic(
                    OPERATORS[type(node.op)], self.value(node.left), self.value(node.right)
                )
            case ast.UnaryOp():
                return self._unary(node.op, self.value(node.operand))
            case ast.BoolOp():
                return self._logic(node)
            case ast.Compare():
                return self._comparison(node)
            case ast.IfExp():
                condition = self.value(node.test)
                if not isinstance(condition, CONSTANTS):
                    raise FormulaError('"if" chooses by params; choose by values with where(condition, x, y)')
                return self.value(node.body if condition else node.orelse)
            case ast.Attribute(attr=attribute):
                shape = tuple(self.vocabulary.tensor(self.value(node.value)).shape)
                return {"shape": shape, "ndim": len(shape), "size": int(np.prod(shape))}[attribute]
            case ast.Slice():
                return slice(self.value(node.lower), self.value(node.upper), self.value(node.step))
            case ast.Subscript():
                x, index = self.value(node.value), self.value(node.slice)
                return x[index] if isinstance(x, tuple) else self.vocabulary.move(lambda a: a[index], x)
        return None

    def _lookup(self, name: str) -> Value:
        if name in self.names:
            return self.names[name]
        if name == "pi":
            return self.vocabulary.system.pi()
        raise FormulaError(unknown("name", name, self.names))

    def _call(self, name: str, *arguments: Value, **keywords: Value) -> Value:
        if hasattr(self.vocabulary, name):
            return getattr(self.vocabulary, name)(*arguments, **keywords)
        return self.vocabulary.call(
            name, *(SIGNATURES[name].bind(*arguments, **keywords).args if keywords else arguments)
        )

    def _arithmetic(self, name: str, x: Value, y: Value) -> Value:
        if isinstance(x, int) and isinstance(y, int):
            if name in _ON_INTEGERS:
                return _ON_INTEGERS[name](x, y)
            if name == "pow" and 0 <= y <= 128 and abs(x) < 2**64:
                return x**y
        if isinstance(x, tuple) and isinstance(y, tuple) and name == "add":
            return x + y
        return self._call(name, x, y)

    def _unary(self, sign: ast.unaryop, x: Value) -> Value:
        if isinstance(sign, ast.Not):
            return not x if isinstance(x, CONSTANTS) else self.vocabulary.logical_not(x)
        if isinstance(sign, ast.USub):
            return -x if isinstance(x, int | float | complex) else self.vocabulary.negative(x)
        return x

    def _logic(self, node: ast.BoolOp) -> Value:
        decisive = isinstance(node.op, ast.Or)
        tensors = []
        for operand in map(self.value, node.values):
            if not isinstance(operand, CONSTANTS):
                tensors.append(operand)
            elif bool(operand) == decisive:
                return decisive
        if not tensors:
            return not decisive
        join = self.vocabulary.logical_or if decisive else self.vocabulary.logical_and
        return reduce(join, tensors[1:] or tensors, tensors[0])

    def _comparison(self, node: ast.Compare) -> Value:
        operands = [self.value(node.left), *map(self.value, node.comparators)]
        links = []
        for sign, x, y in zip(node.ops, operands, operands[1:], strict=False):
            on_constants, on_tensors = _COMPARISONS[type(sign)]
            if on_tensors is None or (isinstance(x, CONSTANTS) and isinstance(y, CONSTANTS)):
                links.append(on_constants(x, y))
            else:
                links.append(on_tensors(self.vocabulary, x, y))
        if all(isinstance(link, bool) for link in links):
            return all(links)
        return reduce(self.vocabulary.logical_and, links)
