"""What a run is asked to cover within each cell."""

from dataclasses import dataclass, field
from typing import Any, Literal

from opconform.adapters.contract import Layout
from opconform.harness.results import Depth

ClaimedForm = Literal["scalar", "mixed"]
"""The operand forms that a user's kernel gets only if it claims them."""

QUICK_PARTNERS = ("float32", "int64")
"""The only dtypes that a quick run mixes with a cell's own."""


@dataclass(frozen=True)
class Claims:
    """What a user's kernel claims to handle. Cases are remade in its shapes, and otherwise left out."""

    operands: tuple[ClaimedForm, ...] = ()
    shapes: str | None = None
    """A formula over the first input's `shape`, `ndim` and `size`: "ndim == 2 and shape[-1] % 8 == 0"."""
    layouts: tuple[Layout, ...] | None = None
    params: dict[str, tuple[Any, ...]] = field(default_factory=dict)
    """The values to run for these params, in place of the spec's."""
    dtypes: bool = False
    """The user named the dtypes, so the kernel must take each."""
    sizes: dict[str, int] = field(default_factory=dict)
    """The size of each named dimension in every case."""


@dataclass(frozen=True)
class Options:
    depth: Depth = "standard"
    strict: bool = False
    claims: Claims = field(default_factory=Claims)
    isolated: tuple[tuple[str, str, str], ...] = ()
    """The target, op and dtype of each cell that is known to damage its process, and gets one of its own."""
    every_fault: bool = True
    """A large case is judged on past its first failing piece, as the counts of a baseline need."""
