"""The flags that name a user's kernel, and say what it takes."""

import ast
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any

import typer

from opconform.harness.errors import UsageError

if TYPE_CHECKING:
    from opconform.harness.options import Claims
    from opconform.harness.results import Depth
    from opconform.harness.run.selection import Selection, Unit


@dataclass(frozen=True)
class KernelFlags:
    impl: Annotated[
        str | None,
        typer.Option(metavar="FILE_OR_MODULE:FUNCTION", help="Check this kernel. Needs --op and --target."),
    ] = None
    operands: Annotated[
        list[str] | None,
        typer.Option(metavar="scalar|mixed", help="The kernel also takes Python scalars, or mixed dtypes."),
    ] = None
    shapes: Annotated[
        str | None, typer.Option(metavar="FORMULA", help='The shapes that the kernel takes: "ndim == 2".')
    ] = None
    size: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=N", help="Run every case at this size of a dimension. Repeatable."),
    ] = None
    layout: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="A layout that the kernel takes. Repeatable.")
    ] = None
    param: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=VALUE", help="A value that the kernel takes. Repeatable."),
    ] = None

    def __post_init__(self) -> None:
        if self.impl is None and (self.operands or self.shapes or self.size or self.layout or self.param):
            raise UsageError(
                "--operands, --shapes, --size, --layout and --param describe a kernel, and need --impl"
            )

    def claims(self, selection: "Selection", units: Sequence["Unit"], depth: "Depth") -> "Claims | None":
        """None if there is no kernel."""
        from opconform.harness.run.claims import claims_for

        if self.impl is None:
            return None
        _check_one_kernel(selection, units)
        return claims_for(
            units[0].spec,
            operands=self.operands or (),
            shapes=self.shapes,
            layouts=self.layout or None,
            params=_param_values(self.param or ()),
            dtypes=selection.names_dtypes,
            sizes=_sizes(self.size) if self.size else None,
            depth=depth,
        )


def _check_one_kernel(selection: "Selection", units: Sequence["Unit"]) -> None:
    problems = []
    if (count := len({unit.spec.op for unit in units})) > 1:
        problems.append(f"--impl is the kernel of one op, but {count} are selected; name one with --op")
    if not all(target.required for target in selection.targets):
        problems.append("--impl needs --target, to say whose tensors the kernel takes: --target torch")
    if problems:
        raise UsageError(*problems)


def _sizes(assignments: Sequence[str]) -> dict[str, int]:
    sizes: dict[str, int] = {}
    for assignment in assignments:
        name, _, text = map(str.strip, assignment.partition("="))
        try:
            size = int(text)
        except ValueError:
            raise UsageError(f'--size "{assignment}" should be NAME=N, such as n=4096') from None
        if sizes.setdefault(name, size) != size:
            raise UsageError(f'--size gives "{name}" two sizes; a run has one, so make a run for each')
    return sizes


def _param_values(assignments: Sequence[str]) -> dict[str, list[Any]]:
    words = {"true": True, "false": False, "none": None, "null": None, "inf": 1e999, "-inf": -1e999}
    values: dict[str, list[Any]] = {}
    for assignment in assignments:
        name, equals, text = map(str.strip, assignment.partition("="))
        if not (equals and text):
            raise UsageError(f'--param "{assignment}" should be NAME=VALUE, such as axis=-1')
        try:
            value = ast.literal_eval(text)
        except (ValueError, SyntaxError):
            value = words.get(text.lower(), text)
        values.setdefault(name, []).append(value)
    return values
