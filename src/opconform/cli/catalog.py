"""The commands about specs: list, lint, new and schema."""

import json
from collections.abc import Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from opconform.cli import flags
from opconform.cli.output import progress, stoppable
from opconform.harness.errors import UsageError, unknown
from opconform.harness.run.lanes import Lost, cores, local_job_runner

if TYPE_CHECKING:
    from opconform.harness.results import Depth
    from opconform.harness.spec.model import Spec


def list_ops(op: flags.Ops = None, dtype: flags.Dtypes = None, specs: flags.Specs = None) -> None:
    """List the ops in the catalog, one a line."""
    from opconform.harness.run.selection import Selection
    from opconform.harness.run.settings import Settings
    from opconform.harness.spec.catalog import load_catalog
    from opconform.reports.text import one_line

    catalog = load_catalog(flags.settings_with(specs=specs).specs)
    units = Selection(Settings(), ops=op or (), dtypes=dtype or ()).units(catalog)
    chosen = {unit.spec.op: unit.spec for unit in units}
    width = max(map(len, chosen))
    for name, spec in sorted(chosen.items()):
        aliases = f" Also {', '.join(spec.aliases)}." if spec.aliases else ""
        print(f"{name:{width}}  {spec.family:11}  {one_line(spec.summary + aliases)}".rstrip())


def lint(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[PATH]...", help="Specs or folders. [default: the catalog]"),
    ] = None,
    power: Annotated[
        bool, typer.Option("--power", help="Also plant faults in each op, and name those that go unnoticed.")
    ] = False,
    depth: flags.Depth = None,
    jobs: flags.Jobs = None,
) -> None:
    """Find mistakes in specs, with no framework."""
    from opconform.harness.spec.catalog import load_catalog, load_specs
    from opconform.reports.text import counted, printable

    settings = flags.settings_with(depth=depth, jobs=jobs)
    specs = load_specs(paths) if paths else load_catalog(settings.specs)
    weaknesses = _weaknesses(specs, settings.depth, settings.jobs or cores()) if power else []
    for line in weaknesses:
        print(printable(line))
    print(f"{counted(len(specs), 'spec')}, {counted(len(weaknesses), 'problem')}")
    raise typer.Exit(1 if weaknesses else 0)


def new(
    name: Annotated[str, typer.Argument(help="The op's name.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to write it in.")] = Path(),
) -> None:
    """Write NAME.yaml, a working spec to edit."""
    import shlex

    from opconform.harness.spec.catalog import load_catalog
    from opconform.harness.spec.starter import starter

    text = starter(name)
    for spec in load_catalog():
        if name in (spec.op, *spec.aliases):
            raise UsageError(f'the catalog already has "{name}", in {spec.path}; choose another name')
    path = out / f"{name}.yaml"
    try:
        out.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise UsageError(f"{path}: cannot write: {error.strerror}") from None
    command = shlex.join(["opconform", "run", "--specs", str(path), "--op", name])
    print(f"Wrote {path}. Edit it, then: {command}")


def schema(of: Annotated[str, typer.Argument(metavar="[spec|results]")] = "spec") -> None:
    """Print the JSON Schema of a spec, or of results.json."""
    from opconform.harness.files import results_schema
    from opconform.harness.spec.schema import spec_schema

    schemas = {"spec": spec_schema, "results": results_schema}
    if of not in schemas:
        raise UsageError(unknown("schema", of, schemas))
    print(json.dumps(schemas[of](), indent=2))


def _weaknesses(specs: Sequence["Spec"], depth: "Depth", lanes: int) -> list[str]:
    found = {}
    with (
        stoppable(),
        closing(local_job_runner(min(lanes, len(specs)))) as job_runner,
        progress(len(specs)) as advance,
    ):
        for index, lines in job_runner.map([partial(_unnoticed, spec, depth) for spec in specs]):
            spec = specs[index]
            if isinstance(lines, Lost):
                raise UsageError(f"{spec.path}:{spec.line}: {lines.reason}")
            found[index] = [f"{spec.path}:{spec.line}: {line}" for line in lines]
            advance(spec.op)
    return [line for index in sorted(found) for line in found[index]]


def _unnoticed(spec: "Spec", depth: "Depth", _workers: object) -> list[str]:
    from opconform.harness.planting.power import unnoticed

    return unnoticed(spec, depth)
