"""Parse a formula: Python's expression syntax, cut down to a closed language and never executed."""

import ast
import warnings
from dataclasses import dataclass
from functools import lru_cache

from opconform.harness import limits
from opconform.harness.errors import FormulaError, unknown
from opconform.harness.oracle.words import ATTRIBUTES, SIGNATURES, named_dtype

OPERATORS: dict[type[ast.AST], str] = {
    ast.Add: "add",
    ast.Sub: "subtract",
    ast.Mult: "multiply",
    ast.Div: "divide",
    ast.FloorDiv: "floor_divide",
    ast.Mod: "remainder",
    ast.Pow: "pow",
    ast.MatMult: "matmul",
    ast.BitAnd: "bitwise_and",
    ast.BitOr: "bitwise_or",
    ast.BitXor: "bitwise_xor",
    ast.LShift: "left_shift",
    ast.RShift: "right_shift",
}

_SYNTAX = (
    *(ast.BinOp, ast.BoolOp, ast.Compare, ast.IfExp, ast.UnaryOp, ast.Call, ast.keyword),
    *(ast.Name, ast.Constant, ast.Attribute, ast.Subscript, ast.Slice, ast.Tuple, ast.List),
    *(ast.operator, ast.boolop, ast.cmpop, ast.USub, ast.UAdd, ast.Not, ast.Load),
)
_TOO_DEEP = f"the formula nests deeper than {limits.FORMULA_DEPTH}; name some of its steps"


@dataclass(frozen=True)
class Formula:
    steps: tuple[tuple[str, ast.expr], ...]
    results: tuple[ast.expr, ...]
    names: frozenset[str]
    """The names that it reads and does not define."""

    @property
    def outputs(self) -> int:
        return len(self.results)


@lru_cache(maxsize=2048)
def parse(text: str) -> Formula:
    """Parse `name = expression` steps, one a line, and a last expression that is the result."""
    *assignments, last = _statements(text)
    steps: list[tuple[str, ast.expr]] = []
    names: set[str] = set()
    for statement in assignments:
        match statement:
            case ast.Assign(targets=[ast.Name(id=name)], value=value):
                names |= _read_names(value) - {step for step, _ in steps}
                steps.append((name, value))
            case _:
                raise FormulaError(
                    f"line {statement.lineno} of the formula must be a step: name = expression"
                )
    if not isinstance(last, ast.Expr):
        raise FormulaError(
            "the formula's last line must be its result: an expression, with no name before it"
        )
    names |= _read_names(last.value) - {step for step, _ in steps}
    results = last.value.elts if isinstance(last.value, ast.Tuple) and last.value.elts else [last.value]
    return Formula(tuple(steps), tuple(results), frozenset(names))


def _statements(text: str) -> list[ast.stmt]:
    if len(text) > limits.FORMULA_LENGTH:
        raise FormulaError(f"the formula is longer than {limits.FORMULA_LENGTH:,} characters")
    try:
        with warnings.catch_warnings(action="ignore"):
            statements = ast.parse(text.strip()).body
    except SyntaxError as error:
        near = f' in "{error.text.strip()[:60]}"' if error.text else ""
        raise FormulaError(f"cannot read the formula: {error.msg}{near}") from None
    except ValueError as error:
        raise FormulaError(f"cannot read the formula: {error}") from None
    except (RecursionError, MemoryError):
        raise FormulaError(_TOO_DEEP) from None
    if not statements:
        raise FormulaError("the formula is empty")
    return statements


def _read_names(node: ast.AST, depth: int = 0) -> set[str]:
    """Check that `node` is in the language, and return the variables that it reads."""
    if depth > limits.FORMULA_DEPTH:
        raise FormulaError(_TOO_DEEP)
    children = list(ast.iter_child_nodes(node))
    match node:
        case ast.Name(id=name):
            return {name}
        case ast.Call():
            _check_call(node)
            children.remove(node.func)
        case ast.Invert():
            raise FormulaError('"~" is ambiguous; write "not x" for a mask, or "-x - 1" for bits')
        case ast.Attribute(attr=attribute) if attribute not in ATTRIBUTES:
            raise FormulaError(unknown("attribute", attribute, ATTRIBUTES))
        case ast.Constant(value=bytes()):
            raise FormulaError("bytes cannot appear in a formula")
        case _ if not isinstance(node, _SYNTAX):
            raise FormulaError(f"Python's {type(node).__name__} syntax cannot appear in a formula")
    return set().union(*(_read_names(child, depth + 1) for child in children))


def _check_call(call: ast.Call) -> None:
    match call.func:
        case ast.Name(id=name) if name in SIGNATURES:
            signature = SIGNATURES[name]
        case ast.Name(id=name):
            raise FormulaError(unknown("function", name, SIGNATURES))
        case ast.Attribute(attr=name):
            raise FormulaError(f'a formula has no modules or methods; write "{name}(...)" alone')
        case _:
            raise FormulaError("only a function's name can be called; is an operator missing?")
    try:
        given = signature.bind(*call.args, **{str(keyword.arg): keyword.value for keyword in call.keywords})
    except TypeError as error:
        raise FormulaError(f"{name}{signature}: {error}") from None
    if isinstance(dtype := given.arguments.get("dtype"), ast.Constant):
        named_dtype(dtype.value)
