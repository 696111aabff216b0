"""The commands that read stored results: accept, diff, report and repro."""

import sys
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from opconform.cli import flags
from opconform.cli.output import conclude, console, leave
from opconform.harness.errors import UsageError, unknown

_Results = Annotated[Path, typer.Argument(help="A results.json, or the folder that holds one.")]


def accept(
    results: _Results,
    baseline: flags.Baseline = None,
    union: Annotated[
        bool, typer.Option("--union", help="The results are from another platform: add, and remove nothing.")
    ] = False,
    narrow: Annotated[
        bool, typer.Option("--narrow", help="Replace a record even with a run that claimed or checked less.")
    ] = False,
) -> None:
    """Record a run's faults and support in a baseline, so that only what gets worse is red."""
    from opconform.harness.files import read_results
    from opconform.harness.gate.baseline import accept_into
    from opconform.harness.gate.compare import apply_baseline
    from opconform.harness.results import FAULTY
    from opconform.reports.overview import change_counts
    from opconform.reports.text import counted

    path = flags.settings_with(baseline=baseline).baseline
    if path is None:
        raise UsageError("say which file to write: --baseline FILE, or baseline in [tool.opconform]")
    run = read_results(results)
    old = accept_into(path, run, union=union, narrow=narrow)
    ran = [cell for cell in run.cells if cell.status != "not_run"]
    faulty = sum(cell.status in FAULTY for cell in ran)
    print(f"{path}: accepted {counted(len(ran), 'cell')}, {faulty:,} with faults")
    if old is not None:
        print(f"Against what it held before: {change_counts(apply_baseline(run, old).cells)}")


def diff(
    old: _Results,
    new: _Results,
    targets: Annotated[
        tuple[str, str] | None,
        typer.Option(metavar="OLD NEW", help="Compare these two targets, and not those of the same name."),
    ] = None,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Also write diff.html and diff.md.")] = None,
    exit_zero: flags.ExitZero = False,
) -> None:
    """Show what regressed, was fixed, was gained and was lost between two runs."""
    from opconform.harness.files import read_results
    from opconform.harness.gate.diff import diff as compare
    from opconform.reports.folder import write_diff
    from opconform.reports.terminal import print_diff

    difference = compare(read_results(old), read_results(new), targets)
    if out is not None:
        write_diff(difference, out)
    print_diff(difference, console())
    leave(difference.exit_status, exit_zero=exit_zero)


def report(
    results: Annotated[list[Path], typer.Argument(help="Results files, or the folders that hold them.")],
    out: flags.Out = None,
    baseline: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Compare afresh with this baseline.")
    ] = None,
    require_support: flags.RequireSupport = None,
    strict: flags.Strict = None,
    exit_zero: flags.ExitZero = False,
) -> None:
    """Merge the results of shards and machines into one report, and exit as one run would."""
    from opconform.harness.files import read_results
    from opconform.harness.gate.merge import merge, was_asked
    from opconform.session import Session

    settings = flags.settings_with(out=out, strict=strict, require_support=require_support)
    # Each run has already been held against its own baseline, which may not be the settings' one.
    session = Session(settings.model_copy(update={"baseline": baseline}))
    merged = merge([read_results(path) for path in results])
    leave(conclude(session.compare(merged, partial(was_asked, merged)), session), exit_zero=exit_zero)


def repro(
    results: _Results, cell: Annotated[str, typer.Argument(help="Such as 'exp[float16-paddle:cpu]'.")]
) -> None:
    """Print a script that shows a cell's worst fault. It exits 1 while the fault is there."""
    from opconform.harness.files import read_results
    from opconform.harness.run.selection import dtypes_named, require_cell_id

    op, dtype, target = require_cell_id(cell)
    cells = {each.id: each for each in read_results(results).cells}
    spellings = [
        f"{op}[{name}-{target}{device}]" for name in dtypes_named([dtype]) for device in ("", ":cpu")
    ]
    found = [cells[spelling] for spelling in spellings if spelling in cells]
    if len(found) != 1:
        raise UsageError(f"{results}: {unknown('cell', cell, cells)}")
    [chosen] = found
    if not chosen.findings:
        raise UsageError(f"{chosen.id} has no fault to reproduce: its status is {chosen.status}")
    scripts = [finding.script for finding in chosen.findings if finding.script]
    if not scripts:
        raise UsageError(f"{results}: none of the findings of {chosen.id} has a reproducer")
    # Python reads a script as UTF-8, whatever the terminal's encoding is.
    sys.stdout.buffer.write(scripts[0].rstrip("\n").encode() + b"\n")
