"""The command line. Each command imports what it needs when it runs, so `--help` and `list` stay quick."""

import io
import os
import sys
import traceback
from typing import Annotated

import typer

from opconform import __version__
from opconform.adapters.registry import ONE_THREAD
from opconform.cli import catalog, frameworks, run, stored
from opconform.cli.output import complain
from opconform.harness.errors import UsageError

app = typer.Typer(
    add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None
)
app.command()(run.run)
app.command()(stored.accept)
app.command()(stored.diff)
app.command()(stored.report)
app.command()(stored.repro)
app.command()(frameworks.bisect)
app.command("list")(catalog.list_ops)
app.command()(catalog.lint)
app.command()(catalog.new)
app.command()(frameworks.targets)
app.command()(catalog.schema)


def _show_version(asked: bool) -> None:
    if asked:
        print(f"opconform {__version__}")
        raise typer.Exit


@app.callback()
def _opconform(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Does this op give the right answer in this dtype, on this framework and device?

    Exit status: 0, nothing failed beyond the baseline; 1, something did; 2, what was asked for
    could not be checked.
    """


def main() -> None:
    # Before NumPy loads: the oracle shares the cores with the workers, and sums as it does in a lane.
    os.environ.update(ONE_THREAD)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app(prog_name="opconform")
    except UsageError as error:
        complain(*error.problems)
        sys.exit(2)
    except Exception:
        # Python's own status for this is 1, which would blame the framework.
        traceback.print_exc()
        sys.exit(2)
