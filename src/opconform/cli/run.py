"""The `run` command."""

from contextlib import ExitStack, closing
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

import typer

from opconform.cli import flags
from opconform.cli.kernel_flags import KernelFlags
from opconform.cli.output import complain, conclude, leave, progress, stoppable
from opconform.harness.errors import UsageError
from opconform.harness.run.lanes import InProcess, JobRunner, Lanes

if TYPE_CHECKING:
    from opconform.harness.run.runner import Run


@dataclass(frozen=True)
class CellFlags:
    cells: Annotated[list[str] | None, typer.Argument(metavar="[CELL]...", help="The same as --op.")] = None
    op: flags.Ops = None
    dtype: flags.Dtypes = None
    target: flags.Targets = None
    specs: flags.Specs = None
    python: flags.Python = None
    depth: flags.Depth = None
    shard: Annotated[str | None, typer.Option(metavar="I/N", help="Run the I-th of N equal shares.")] = None


@dataclass(frozen=True)
class GateFlags:
    baseline: flags.Baseline = None
    no_baseline: Annotated[bool, typer.Option("--no-baseline", help="Ignore the settings' baseline.")] = False
    require_support: flags.RequireSupport = None
    strict: flags.Strict = None
    exit_zero: flags.ExitZero = False


@dataclass(frozen=True)
class WorkFlags:
    jobs: flags.Jobs = None
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Send the work to this Dask scheduler.")
    ] = None
    out: flags.Out = None


@flags.grouped
def run(which: CellFlags, kernel: KernelFlags, gate: GateFlags, work: WorkFlags) -> None:
    """Check ops, and write results.json and the reports."""
    from opconform.harness.run.selection import Selection

    settings = flags.settings_with(
        specs=which.specs,
        depth=which.depth,
        baseline=gate.baseline,
        strict=gate.strict,
        require_support=gate.require_support,
        jobs=work.jobs,
        out=work.out,
    )
    if gate.no_baseline:
        settings = settings.model_copy(update={"baseline": gate.baseline})
    selection = Selection(
        settings,
        ops=[*(which.cells or ()), *(which.op or ())],
        dtypes=which.dtype or (),
        targets=which.target or (),
        shard=which.shard,
        python=which.python,
        impl=kernel.impl,
    )
    with stoppable(), closing(InProcess()) as here:
        small = selection.names_few_ops and settings.depth != "exhaustive"
        if work.scheduler is None and (settings.jobs == 1 or (settings.jobs is None and small)):
            # The frameworks load while this process reads the specs and imports the oracle.
            here.workers.start(selection.targets)
            settings = settings.overridden(jobs=1)

        from opconform.harness.spec.catalog import load_catalog
        from opconform.session import Session, withdraw_verdict

        withdraw_verdict(settings.out)
        units = selection.all_units(load_catalog(settings.specs, ops=selection.patterns))
        claims = kernel.claims(selection, units, settings.depth)
        session = Session(settings)
        checks = session.new_run(selection.in_shard(units), claims)
        _execute(checks, _job_runner(work.scheduler, checks.lanes(settings.jobs), here))
        results = checks.results(selection).model_copy(update={"asked": selection.asked})
        status = conclude(session.compare(results, selection.covers), session)
        checks.forget_parts()
    leave(status, exit_zero=gate.exit_zero)


def _job_runner(scheduler: str | None, lanes: int, here: InProcess) -> JobRunner:
    if scheduler is not None:
        from opconform.harness.run.cluster import Cluster

        return Cluster(scheduler)
    return Lanes(lanes) if lanes > 1 else here


def _execute(checks: "Run", job_runner: JobRunner) -> None:
    """Does the work and closes `job_runner`. After an interruption, the cells that finished are kept."""
    with ExitStack() as stack:
        stack.callback(job_runner.close)
        try:
            with progress(checks.steps, lambda: checks.resumed) as advance:
                for unit in checks.execute(job_runner):
                    advance(" ".join(unit.key))
            stack.close()
        except KeyboardInterrupt:
            complain("Interrupted. Writing the cells that finished.")
        except UsageError as error:
            checks.problems += error.problems
    if checks.resumed:
        complain(f"Resumed: {checks.resumed:,} parts of sweeps were already done.")
