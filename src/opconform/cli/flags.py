"""The flags that more than one command takes, and how flags override the settings."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

if TYPE_CHECKING:
    from opconform.harness.settings import Settings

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


def settings_with(**flags: Any) -> "Settings":
    from opconform.harness.settings import read_settings

    return read_settings().overridden(**flags)
