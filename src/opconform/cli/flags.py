"""The flags that more than one command takes, and how flags override the settings."""

import inspect
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

if TYPE_CHECKING:
    from opconform.harness.run.settings import Settings

Ops = Annotated[
    list[str] | None,
    typer.Option("--op", metavar="NAME|GLOB", help="An op, an alias, a glob or a cell's id. Repeatable."),
]
Dtypes = Annotated[
    list[str] | None,
    typer.Option("--dtype", metavar="DTYPE", help="A dtype, or a group such as floating. Repeatable."),
]
Targets = Annotated[
    list[str] | None,
    typer.Option(
        "--target",
        metavar="TARGET",
        help="FRAMEWORK[:DEVICE], or a name from the settings. It must be able to run. Repeatable.",
    ),
]
Specs = Annotated[
    list[Path] | None,
    typer.Option("--specs", metavar="PATH", help="A spec or a folder to add to the catalog. Repeatable."),
]
Python = Annotated[
    str | None, typer.Option("--python", metavar="PATH", help="Load the frameworks in this interpreter.")
]
Depth = Annotated[
    str | None, typer.Option("--depth", metavar="quick|standard|exhaustive", help="[default: standard]")
]
Baseline = Annotated[
    Path | None, typer.Option("--baseline", metavar="FILE", help="The faults and support that are accepted.")
]
Strict = Annotated[
    bool | None,
    typer.Option("--strict/--no-strict", help="Also fail on notes, and on a baseline that is out of date."),
]
RequireSupport = Annotated[
    bool | None, typer.Option("--require-support/--no-require-support", help="Fail on an unsupported cell.")
]
ExitZero = Annotated[bool, typer.Option("--exit-zero", help="Exit 0 in place of 1. Status 2 stays.")]
Jobs = Annotated[
    int | None,
    typer.Option("-j", "--jobs", metavar="N", min=1, help="Lanes to run at once. [default: up to the cores]"),
]
Out = Annotated[
    Path | None, typer.Option("--out", metavar="DIR", help="Where reports go. [default: opconform-report]")
]


def grouped(command: Callable[..., None]) -> Callable[..., None]:
    """For a command whose parameters are dataclasses of flags. Typer sees the fields of them all."""
    groups = [parameter.annotation for parameter in inspect.signature(command).parameters.values()]
    fields = [inspect.signature(group).parameters for group in groups]

    def flat(**given: Any) -> None:
        command(
            *(group(**{name: given[name] for name in own}) for group, own in zip(groups, fields, strict=True))
        )

    parameters = [parameter for own in fields for parameter in own.values()]
    flat.__name__, flat.__doc__ = command.__name__, command.__doc__
    flat.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    vars(flat)["__signature__"] = inspect.Signature(parameters)
    return flat


def settings_with(**flags: Any) -> "Settings":
    from opconform.harness.run.settings import read_settings

    return read_settings().overridden(**flags)
