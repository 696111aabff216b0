"""The commands that start frameworks and write no report: targets and bisect."""

from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from opconform.cli import flags
from opconform.cli.output import complain, console, stoppable
from opconform.harness.errors import UsageError
from opconform.harness.run.lanes import InProcess

if TYPE_CHECKING:
    from opconform.harness.results import Cell


def targets(target: flags.Targets = None, python: flags.Python = None) -> None:
    """Show which targets can run here, and why the others cannot."""
    from rich.table import Table

    from opconform.harness.run.runner import describe_targets
    from opconform.harness.run.selection import Selection
    from opconform.reports.text import one_line

    selection = Selection(flags.settings_with(), targets=target or (), python=python)
    with stoppable(), closing(InProcess()) as here:
        infos = describe_targets(selection.targets, here.workers)
        broken = any(here.workers.get(each).broken for each in selection.targets)
    table = Table("target", "version", "", box=None, pad_edge=False)
    for name, info in infos.items():
        table.add_row(one_line(name), one_line(info.version or "-"), one_line(info.reason or "ready", 600))
    console().print(table)
    if broken or any(info.required and info.version is None for info in infos.values()):
        raise typer.Exit(2)


def bisect(
    cell: Annotated[str, typer.Argument(help="Such as 'sum[int64-onnxruntime:cpu]'.")],
    good: Annotated[str, typer.Option(metavar="VERSION", help="A release without the fault.")],
    bad: Annotated[str, typer.Option(metavar="VERSION", help="A later release with it.")],
    specs: flags.Specs = None,
    depth: flags.Depth = None,
    python: Annotated[
        str | None, typer.Option(metavar="PATH", help="Install releases for this interpreter.")
    ] = None,
) -> None:
    """Find the first release of a framework in which a cell got worse. Installs releases with pip."""
    from opconform.harness.gate.bisect import bisect as search
    from opconform.harness.options import Options
    from opconform.harness.run.runner import Run
    from opconform.harness.run.selection import Selection, require_cell_id
    from opconform.harness.spec.catalog import load_catalog
    from opconform.reports.text import change_text, describe_cell

    require_cell_id(cell)
    settings = flags.settings_with(specs=specs, depth=depth)
    units = Selection(settings, ops=[cell], python=python).units(load_catalog(settings.specs))
    if len(units) > 1:
        raise UsageError(f'"{cell}" names {len(units)} cells; bisect follows one')
    [unit], [target] = units, units[0].targets

    def check(python: Path) -> "Cell":
        in_release = replace(unit, targets=(replace(target, python=str(python)),))
        return Run([in_release], Options(settings.depth, settings.strict)).finish_here().cells[0]

    with stoppable():
        found = search(target.adapter, good, bad, check, complain, target.device, target.guest)
    print(describe_cell(found.cell), *map(change_text, found.changes), sep="\n")
    if found.untested:
        print(f"These could not be tested, and one may be the first bad release: {', '.join(found.untested)}")
    print(f"First bad release: {target.adapter} {found.first_bad} (last good: {found.last_good})")
