"""The commands that start frameworks: run, targets and bisect."""

import ast
from collections.abc import Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from opconform.cli import flags
from opconform.cli.output import complain, conclude, console, leave, progress, stoppable
from opconform.harness.errors import UsageError
from opconform.harness.lanes import Executor, InProcess, Lanes

if TYPE_CHECKING:
    from opconform.harness.results import Cell
    from opconform.harness.selection import Selection, Unit


def run(
    cells: Annotated[list[str] | None, typer.Argument(metavar="[CELL]...", help="The same as --op.")] = None,
    op: flags.Ops = None,
    dtype: flags.Dtypes = None,
    target: flags.Targets = None,
    specs: flags.Specs = None,
    impl: Annotated[
        str | None,
        typer.Option(metavar="FILE_OR_MODULE:FUNCTION", help="Check this kernel. Needs --op and --target."),
    ] = None,
    operands: Annotated[
        list[str] | None,
        typer.Option(metavar="scalar|mixed", help="The kernel also takes Python scalars, or mixed dtypes."),
    ] = None,
    shapes: Annotated[
        str | None, typer.Option(metavar="FORMULA", help='The shapes that the kernel takes: "ndim == 2".')
    ] = None,
    layout: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="A layout that the kernel takes. Repeatable.")
    ] = None,
    param: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=VALUE", help="A value that the kernel takes. Repeatable."),
    ] = None,
    python: flags.Python = None,
    depth: flags.Depth = None,
    baseline: flags.Baseline = None,
    no_baseline: Annotated[
        bool, typer.Option("--no-baseline", help="Ignore the settings' baseline.")
    ] = False,
    require_support: flags.RequireSupport = None,
    strict: flags.Strict = None,
    exit_zero: flags.ExitZero = False,
    shard: Annotated[str | None, typer.Option(metavar="I/N", help="Run the I-th of N equal shares.")] = None,
    jobs: flags.Jobs = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Send the work to this Dask scheduler.")
    ] = None,
    out: flags.Out = None,
) -> None:
    """Check ops, and write results.json and the reports."""
    from opconform.harness.selection import Selection

    settings = flags.settings_with(
        specs=specs, depth=depth, strict=strict, require_support=require_support, jobs=jobs, out=out
    )
    settings = settings.model_copy(
        update={"baseline": baseline or (None if no_baseline else settings.baseline)}
    )
    ops = [*(cells or ()), *(op or ())]
    selection = Selection(
        settings, ops=ops, dtypes=dtype or (), targets=target or (), shard=shard, python=python, impl=impl
    )
    if impl is None and (operands or shapes or layout or param):
        raise UsageError("--operands, --shapes, --layout and --param describe a kernel, and need --impl")

    with stoppable(), ExitStack() as stack:
        here = stack.enter_context(closing(InProcess()))
        small = selection.names_few_ops and settings.depth != "exhaustive"
        if scheduler is None and (settings.jobs == 1 or (settings.jobs is None and small)):
            # The frameworks load while this process reads the specs and imports the oracle.
            here.workers.start(selection.targets)
            settings = settings.overridden(jobs=1)

        from opconform.gating import Gate, check_writable
        from opconform.harness.claims import claims_for
        from opconform.harness.options import Options
        from opconform.harness.runner import Run
        from opconform.harness.spec.catalog import load_catalog

        every_unit = selection.all_units(load_catalog(settings.specs, ops=selection.patterns))
        options = Options(settings.depth, settings.strict)
        if impl is not None:
            _check_one_kernel(selection, every_unit)
            claims = claims_for(
                every_unit[0].spec,
                operands=operands or (),
                shapes=shapes,
                layouts=layout or None,
                params=_param_values(param or ()),
            )
            options = replace(options, claims=claims)
        gate = Gate(settings)
        check_writable(settings.out)
        work = Run(selection.in_shard(every_unit), options, settings.out)

        executor: Executor = here
        if scheduler is not None:
            from opconform.harness.cluster import Cluster

            executor = stack.enter_context(closing(Cluster(scheduler)))
        elif (lanes := work.lanes(settings.jobs)) > 1:
            executor = stack.enter_context(closing(Lanes(lanes)))
        try:
            with progress(work.steps, lambda: work.resumed) as advance:
                for unit in work.execute(executor):
                    advance(" ".join(unit.key))
            stack.close()
        except KeyboardInterrupt:
            complain("Interrupted. Writing the cells that finished.")
        except UsageError as error:
            work.problems += error.problems
        stack.close()
        if work.resumed:
            complain(f"Resumed: {work.resumed:,} parts of sweeps were already done.")
        status = conclude(gate.compare(work.results(selection), selection.covers), gate)
        work.forget_parts()
    leave(status, exit_zero=exit_zero)


def targets(target: flags.Targets = None, python: flags.Python = None) -> None:
    """Show which targets can run here, and why the others cannot."""
    from rich.table import Table

    from opconform.harness.runner import describe_targets
    from opconform.harness.selection import Selection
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
) -> None:
    """Find the first release of a framework in which a cell got worse. Installs releases with pip."""
    from opconform.harness.gate.bisect import bisect as search
    from opconform.harness.options import Options
    from opconform.harness.runner import Run
    from opconform.harness.selection import Selection, require_cell_id
    from opconform.harness.spec.catalog import load_catalog
    from opconform.reports.text import change_text, describe_cell

    require_cell_id(cell)
    settings = flags.settings_with(specs=specs, depth=depth)
    units = Selection(settings, ops=[cell]).units(load_catalog(settings.specs))
    if len(units) > 1:
        raise UsageError(f'"{cell}" names {len(units)} cells; bisect follows one')
    [unit], [target] = units, units[0].targets

    def check(python: Path) -> "Cell":
        in_release = replace(unit, targets=(replace(target, python=str(python)),))
        work = Run([in_release], Options(settings.depth, settings.strict))
        with closing(InProcess()) as here:
            list(work.execute(here))
        return work.finished[unit.key][0]

    with stoppable():
        found = search(target.adapter, good, bad, check, complain)
    print(describe_cell(found.cell), *map(change_text, found.changes), sep="\n")
    if found.untested:
        print(f"These could not be tested, and one may be the first bad release: {', '.join(found.untested)}")
    print(f"First bad release: {target.adapter} {found.first_bad} (last good: {found.last_good})")


def _check_one_kernel(selection: "Selection", units: Sequence["Unit"]) -> None:
    problems = []
    if (count := len({unit.spec.op for unit in units})) > 1:
        problems.append(f"--impl is the kernel of one op, but {count} are selected; name one with --op")
    if not all(target.required for target in selection.targets):
        problems.append("--impl needs --target, to say whose tensors the kernel takes: --target torch")
    if problems:
        raise UsageError(*problems)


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
