"""Complex arithmetic as pairs of reals, over any number system."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

from opconform.harness.errors import FormulaError
from opconform.harness.oracle.primitives import COMPLEX_PRIMITIVES
from opconform.harness.oracle.system import Real, System


@dataclass(frozen=True)
class Pair:
    real: Real
    imag: Real

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(self.real.shape)


class Arithmetic(Protocol):
    """The words of the vocabulary that complex functions are built from."""

    system: System

    def pair(self, x: Any) -> Pair: ...
    def call(self, name: str, *operands: Any) -> Any: ...
    def add(self, x: Any, y: Any) -> Any: ...
    def subtract(self, x: Any, y: Any) -> Any: ...
    def multiply(self, x: Any, y: Any) -> Any: ...
    def isfinite(self, x: Any) -> Any: ...
    def logical_and(self, x: Any, y: Any) -> Any: ...
    def either(self, x: Any, y: Any) -> Any: ...
    def where(self, condition: Any, x: Any, y: Any) -> Any: ...


def apply(v: Arithmetic, name: str, operands: list[Any]) -> Any:
    """A primitive of which some operand is complex."""
    x, *rest = pairs = [v.pair(operand) for operand in operands]
    parts = [part for pair in pairs for part in (pair.real, pair.imag)]
    if name in ("add", "negative", "round"):
        return Pair(v.call(name, *parts[::2]), v.call(name, *parts[1::2]))
    if name == "abs":
        return v.call("hypot", *parts)
    if name in COMPLEX_PRIMITIVES:
        result = Pair(*v.system.apply_complex(COMPLEX_PRIMITIVES[name], *parts))
    elif name in _COMPOSED:
        result = _COMPOSED[name](v, x, *rest)
    else:
        raise FormulaError(f"{name} is not defined for complex numbers")
    return finite_only(v, result, *pairs)


def finite_only(v: Arithmetic, result: Pair, *operands: Pair) -> Any:
    """Allow any result for an infinite or NaN operand: the frameworks do not promise C99's Annex G."""
    finite = v.isfinite(operands[0])
    for operand in operands[1:]:
        finite = v.logical_and(finite, v.isfinite(operand))
    if v.system.is_true(finite):
        return result
    anything = v.either(v.either(float("nan"), float("inf")), float("-inf"))
    return v.where(finite, result, Pair(anything, anything))


def multiply(v: Arithmetic, x: Pair, y: Pair) -> Pair:
    return Pair(
        v.subtract(v.multiply(x.real, y.real), v.multiply(x.imag, y.imag)),
        v.add(v.multiply(x.real, y.imag), v.multiply(x.imag, y.real)),
    )


_COMPOSED: dict[str, Callable[..., Any]] = {
    "multiply": multiply,
    "square": lambda v, x: multiply(v, x, x),
    "rsqrt": lambda v, x: v.divide(1, v.call("sqrt", x)),
    "log2": lambda v, x: v.divide(v.call("log", x), v.call("log", 2.0)),
    "exp2": lambda v, x: v.call("exp", v.multiply(x, v.call("log", 2.0))),
    "pow": lambda v, x, y: v.call("exp", v.multiply(y, v.call("log", x))),
    "sign": lambda v, x: v.where(v.equal(x, 0), x, v.divide(x, v.call("abs", x))),
}
