"""The one runner, behind the command line, pytest and the Python API: units in, results out."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from opconform import __version__
from opconform.adapters.registry import ON_THE_HOST
from opconform.harness.options import Options
from opconform.harness.results import FAULTY, NO_CASE, REVISION, Cell, Depth, Results, TargetInfo
from opconform.harness.run.deaths import charge_deaths
from opconform.harness.run.lanes import InProcess, JobRunner, Lost, Pool, cores
from opconform.harness.run.rerun import rerun_flags
from opconform.harness.run.resume import Files, SavedParts
from opconform.harness.run.selection import Selection, Unit
from opconform.harness.targets import Target

# A lane imports every framework, which takes about as long as this many units.
_UNITS_PER_LANE: dict[Depth, int] = {"quick": 100, "standard": 30, "exhaustive": 1}
_BYTES_PER_PROCESS = 500 << 20
MOST_ON_A_DEVICE = 2
"""Lanes by default where a device is used. Each opens a context of some 400 MB on it, for each framework."""

_Infos = dict[str, TargetInfo]


@dataclass(frozen=True)
class _Task:
    unit: Unit
    part: int | None = None
    """A slice of an exhaustive sweep. None stands for the generated and listed cases."""


class Run:
    """Checks units, and keeps what has finished, so that an interrupted run still has results."""

    def __init__(self, units: Sequence[Unit], options: Options, out: Path | None = None) -> None:
        """Finished parts of sweeps are saved under `out`."""
        self.units = units
        self.infos: _Infos = {}
        self.problems: list[str] = []
        self.resumed = 0
        self._options = options
        self._out = out
        self._targets = tuple({t.name: t for unit in units for t in unit.targets}.values())
        self._parts = {unit.key: _count_parts(unit, options) for unit in units}
        self._tasks = [_Task(unit, part) for unit in units for part in (None, *range(self._parts[unit.key]))]
        self._pieces: dict[tuple[str, str], dict[int | None, list[Cell]]] = {}
        self._saved: SavedParts | None = None
        self.finished: dict[tuple[str, str], list[Cell]] = {}

    @property
    def steps(self) -> int:
        return len(self._tasks)

    def lanes(self, jobs: int | None) -> int:
        """How many lanes to use: `jobs`, or by default as many as repay their start and fit in memory."""
        if jobs is None:
            jobs = min(cores(), self.steps // _UNITS_PER_LANE[self._options.depth])
            if hasattr(os, "sysconf"):
                memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
                processes = 1 + len({(target.adapter, target.python) for target in self._targets})
                jobs = min(jobs, memory // (processes * _BYTES_PER_PROCESS))
            if jobs > MOST_ON_A_DEVICE and uses_a_device(self._targets):
                jobs = MOST_ON_A_DEVICE
        return max(1, min(jobs, self.steps))

    def execute(self, job_runner: JobRunner) -> Iterator[Unit]:
        """Yields a unit whenever one of its steps is done. A whole unit's cells are then in `finished`."""
        saved = self._saved = self._saved_parts(job_runner)
        unchanged = self._unchanged_files(saved, job_runner) if saved else ()
        todo = []
        for task in self._tasks:
            if saved and task.part is not None and (cells := saved.load(task.unit, task.part, unchanged)):
                self.resumed += 1
                yield self._keep(task, cells)
            else:
                todo.append(task)
        for index, outcome in job_runner.map([partial(_perform, task, self._options) for task in todo]):
            task = todo[index]
            files: Files = {}
            if isinstance(outcome, Lost):
                op, dtype = task.unit.key
                cells = [
                    Cell(op=op, dtype=dtype, target=target.name, status="error", reason=outcome.reason)
                    for target in task.unit.targets
                ]
            else:
                cells, infos, files = outcome
                self._learn(infos)
            if saved and task.part is not None:
                saved.save(task.unit, task.part, cells, files)
            yield self._keep(task, cells)

    def finish_here(self, workers: Pool | None = None) -> Results:
        """Does all of the work in this process, and closes the workers."""
        with closing(InProcess(workers)) as here:
            list(self.execute(here))
        return self.results()

    def forget_parts(self) -> None:
        """Deletes the saved parts, unless some of the work is still to do, or ended in an error."""
        statuses = {cell.status for cells in self.finished.values() for cell in cells}
        if self._saved and len(self.finished) == len(self.units) and "error" not in statuses:
            self._saved.discard()

    def results(self, selection: Selection | None = None) -> Results:
        cells = [cell for unit in self.units for cell in self.finished.get(unit.key, ())]
        return assemble(self.units, cells, self.infos, self._options.depth, selection, self.problems)

    def _saved_parts(self, job_runner: JobRunner) -> SavedParts | None:
        if self._out is None or not any(self._parts.values()):
            return None
        [(_, infos)] = job_runner.map([partial(describe_targets, self._targets)])
        if isinstance(infos, Lost):
            return None
        self._learn(infos)
        return SavedParts(self._out / "unfinished", self._options, infos)

    def _unchanged_files(self, saved: SavedParts, job_runner: JobRunner) -> list[str]:
        """The lists of files are checked where the work is done, which may be another machine."""
        recorded = saved.recorded_files()
        answers = (
            job_runner.map([partial(_have_changed, files) for files in recorded.values()]) if recorded else ()
        )
        return [list(recorded)[index] for index, changed in answers if changed is False]

    def _learn(self, infos: _Infos) -> None:
        self.problems += [each for each in learn(self.infos, infos) if each not in self.problems]

    def _keep(self, task: _Task, cells: list[Cell]) -> Unit:
        key = task.unit.key
        pieces = self._pieces.setdefault(key, {})
        pieces[task.part] = cells
        if len(pieces) > self._parts[key]:
            if self._parts[key]:
                from opconform.harness.run.combine import combine

                in_order = [pieces[part] for part in (None, *range(self._parts[key]))]
                cells = [combine(list(of_target)) for of_target in zip(*in_order, strict=True)]
            self.finished[key] = [
                cell.model_copy(update={"rerun_flags": rerun_flags(task.unit.spec, target, self._options)})
                if cell.status in (*FAULTY, "error") or target.impl or target.python
                else cell
                for cell, target in zip(cells, task.unit.targets, strict=True)
            ]
            del self._pieces[key]
        return task.unit


def describe_targets(targets: Sequence[Target], workers: Pool) -> _Infos:
    workers.start(targets)
    return {target.name: workers.get(target).info() for target in targets}


def uses_a_device(targets: Sequence[Target]) -> bool:
    """Whether a target runs on an accelerator. An optional one is looked for, which takes seconds."""
    on_devices = [target for target in targets if target.device_kind not in ON_THE_HOST]
    if not on_devices or any(target.required for target in on_devices):
        return bool(on_devices)
    with closing(InProcess()) as here:
        here.workers.start(targets)
        return any(here.workers.get(target).traits for target in on_devices)


def learn(known: _Infos, infos: _Infos) -> Iterator[str]:
    """Adds to what is known of the targets. Yields a problem for one that is not the same everywhere."""
    for name, info in infos.items():
        if (first := known.setdefault(name, info)).version != info.version:
            versions = sorted(each.version or "missing" for each in (first, info))
            yield f"{name} was not the same throughout the run: {' and '.join(versions)}"


def assemble(
    units: Sequence[Unit],
    cells: Iterable[Cell],
    infos: _Infos,
    depth: Depth,
    selection: Selection | None = None,
    problems: Sequence[str] = (),
) -> Results:
    """Results in the order of the units. They are complete only if every cell of every unit is there."""
    from opconform.harness.spec.describe import describe

    found = {(cell.op, cell.dtype, cell.target): cell for cell in cells}
    wanted = [(*unit.key, target.name) for unit in units for target in unit.targets]
    targets = {target.name: target for unit in units for target in unit.targets}
    specs = {unit.spec.op: unit.spec for unit in units}
    problems = [*problems, *charge_deaths(found), *_untried_claims(found.values())]
    return Results(
        opconform=__version__,
        revision=REVISION,
        created=datetime.now(UTC).isoformat(timespec="seconds"),
        depth=depth,
        complete=all(key in found for key in wanted),
        shard=selection.shard if selection else None,
        divided=selection.divided if selection else None,
        problems=tuple(problems),
        targets={name: infos.get(name) or _never_started(target) for name, target in targets.items()},
        ops={op: describe(spec) for op, spec in specs.items()},
        cells=tuple(found[key] for key in wanted if key in found),
    )


def _untried_claims(cells: Iterable[Cell]) -> Iterator[str]:
    """One dtype may have no case for a claim, as bool has none to mix with. A whole run must have some."""
    checked: dict[tuple[str, str], list[Cell]] = {}
    for cell in cells:
        if cell.kernel and cell.cases:
            checked.setdefault((cell.op, cell.target), []).append(cell)
    for (op, target), own in checked.items():
        for note in own[0].notes:
            if note.startswith(NO_CASE) and all(note in cell.notes for cell in own):
                yield f"{op} on {target}: {note}, so that claim of the kernel was not checked"


def _never_started(target: Target) -> TargetInfo:
    reason = "none of its cells finished"
    return TargetInfo(framework=target.adapter, device=target.device, reason=reason, required=target.required)


def _count_parts(unit: Unit, options: Options) -> int:
    if options.depth != "exhaustive":
        return 0
    from opconform.harness.run.sweep import parts

    return parts(unit.spec, unit.dtype)


def _perform(task: _Task, options: Options, workers: Pool) -> tuple[list[Cell], _Infos, Files]:
    unit = task.unit
    # The frameworks load while this process imports the oracle.
    workers.start(unit.targets)
    from opconform.harness.run.check import check

    chosen = [workers.get(target) for target in unit.targets]
    cells = check(unit.spec, unit.dtype, chosen, options, task.part)
    files: Files = {}
    if task.part is not None:
        from opconform.adapters.worker.loaded import loaded_files

        # This process has loaded opconform, and any Python reference.
        for each in (loaded_files(), *(worker.loaded_files() for worker in chosen)):
            files |= each
    return cells, describe_targets(unit.targets, workers), files


def _have_changed(files: Files, _workers: Pool) -> bool:
    from opconform.adapters.worker.loaded import have_changed

    return have_changed(files)
