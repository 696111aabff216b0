"""One call's inputs, the same for every target."""

import math
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

import numpy as np

from opconform.adapters.contract import Layout, Operand, Tensor
from opconform.harness.oracle.rounding import Array
from opconform.harness.spec.model import params_label

OperandForm = Literal["plain", "scalar", "wide scalar", "mixed", "inplace", "out"]
"""How a call gets its operands. A wide scalar is a Python number that the cell's dtype cannot hold."""


@dataclass(frozen=True)
class Rows:
    """How the first input divides into rows that do not affect one another."""

    axes: tuple[int, ...]
    """The axes that one row spans."""
    classes: Array | None = None
    """Each row's own class of case, shaped like the other axes."""


@dataclass(frozen=True, eq=False)
class Case:
    case_class: str
    """The name under which results and baselines file the case. What the case does is in the other fields."""
    operands: dict[str, Operand]
    params: dict[str, Any]
    form: OperandForm = "plain"
    layout: Layout = "contiguous"
    """The layout that the case is there to try. A tensor with too few axes for it stays contiguous."""
    may_trap: bool = False
    """Holds integers on which a division or a shift may end the process."""
    rows: Rows | None = None
    length: int | None = None
    """The size that the generator varied to make this case."""
    sizes: dict[str, int] = field(default_factory=dict)
    """The value of each named dimension."""
    undefined: bool = False
    bulk: bool = False
    """Holds the pool of values that an elementwise op's other cases draw from, in order."""
    name: str = ""
    since: int = 1
    """The first revision that made it, where an earlier one had its class."""
    recipe: tuple[Any, ...] = ()
    """What its generator needs to make it again in another shape."""
    cores: dict[str, Array] = field(default_factory=dict)
    """Of a large case: each tensor's distinct slices. `operands` then has the shapes, and no values."""
    seed: int = 0
    """Decides where the copies of those slices lie."""

    @cached_property
    def tensors(self) -> dict[str, Tensor]:
        return {name: x for name, x in self.operands.items() if isinstance(x, Tensor)}

    @cached_property
    def scalars(self) -> frozenset[str]:
        return frozenset(
            name for name, x in self.operands.items() if x is not None and name not in self.tensors
        )

    @cached_property
    def signature(self) -> object:
        """Equal for cases that one evaluation of an elementwise formula can serve."""
        kinds = tuple(x.dtype if isinstance(x, Tensor) else x is None for x in self.operands.values())
        return repr(self.params), kinds, self.form == "wide scalar", self.may_trap, self.undefined

    @cached_property
    def params_label(self) -> str:
        return params_label(self.params)

    @cached_property
    def repeats(self) -> int:
        return max((x.repeats for x in self.tensors.values()), default=1)

    @cached_property
    def layouts(self) -> frozenset[str]:
        return frozenset(x.layout for x in self.tensors.values())

    @property
    def refusable(self) -> bool:
        """Whether a target that has the op may still refuse this operand form or layout, without fault."""
        return self.form != "plain" or self.layout != "contiguous"

    @property
    def writes(self) -> bool:
        """Whether the result goes into an existing tensor."""
        return self.form in ("inplace", "out")

    @property
    def is_foreign(self) -> bool:
        """Whether an operand is not of the cell's dtype, so that any exception is a refusal to promote it."""
        return self.form in ("wide scalar", "mixed")

    @property
    def size(self) -> int:
        return sum(math.prod(real_shape(x)) for x in self.tensors.values())

    @cached_property
    def broadcast_shape(self) -> tuple[int, ...]:
        """Of an elementwise result, before repeats."""
        shapes = {x.bits.shape for x in self.tensors.values()}
        return shapes.pop() if len(shapes) == 1 else np.broadcast_shapes(*shapes)

    def __str__(self) -> str:
        words = [f"{name}: {_describe(x)}" for name, x in self.operands.items()]
        words += [f"{name}={value!r}" for name, value in self.params.items()]
        form = {"inplace": ["in place"], "out": ["with out="]}.get(self.form, [])
        return ", ".join([*filter(None, [self.name]), *words, *form])


def real_shape(x: Tensor) -> tuple[int, ...]:
    return x.bits.shape if x.repeats == 1 else (len(x.bits) * x.repeats, *x.bits.shape[1:])


def _describe(x: Operand) -> str:
    if not isinstance(x, Tensor):
        return repr(x)
    layout = "" if x.layout == "contiguous" else f" {x.layout}"
    return f"{x.dtype}{list(real_shape(x))}{layout}"
