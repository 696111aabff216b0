"""One pytest item for each cell, and the run behind the items."""

from collections.abc import Generator, Iterator, Sequence
from pathlib import Path
from typing import Any

import pytest

from opconform.harness.errors import UsageError
from opconform.harness.results import FAULTY, SKIPPED, Cell
from opconform.harness.run.lanes import JobRunner, local_job_runner
from opconform.harness.run.runner import Run
from opconform.harness.run.selection import Unit
from opconform.plugin.scope import Scope, narrowed
from opconform.reports.text import cell_gist, describe_cell


class _RedError(Exception):
    """A cell fails the gate. The message is all that the user needs, so no traceback is shown."""


class CellItem(pytest.Item):
    def __init__(self, *, unit: Unit, target: str, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.unit = unit
        self.key = (*unit.key, target)
        self.cell: Cell | None = None

    def runtest(self) -> None:
        checker = Checker.of(self.config)
        try:
            self.cell = checker.cell(self)
        except UsageError as error:
            raise _RedError(str(error)) from None
        why = Scope.of(self.config).session.why_red(self.cell)
        if self.cell.status in FAULTY and self.config.getoption("runxfail", False):
            why = why or "failed"
        if why:
            spec = self.unit.spec
            raise _RedError(f"{describe_cell(self.cell)}\n\n{spec.path}:{spec.line}: this cell {why}")

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        if isinstance(excinfo.value, _RedError):
            return str(excinfo.value)
        return super().repr_failure(excinfo, style)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self.unit.spec.line - 1, self.name


class Checker:
    """Computes a unit when its first item runs. Without xdist, lanes work ahead of the items."""

    NAME = "opconform-checker"

    def __init__(self, config: pytest.Config, passed_over: list[Path]) -> None:
        self._problems: list[str] = []
        self._config = config
        self._passed_over = passed_over
        self._wanted: list[tuple[str, str, str]] = []
        self._units: dict[tuple[str, str], Unit] = {}
        self._job_runner: JobRunner | None = None
        self._runs: dict[tuple[str, str], Run] = {}
        self._steps: Iterator[Unit] = iter(())
        self._told_scope = False
        self._told_targets: set[str] = set()

    @staticmethod
    def of(config: pytest.Config) -> "Checker":
        checker: Checker = config.pluginmanager.getplugin(Checker.NAME)
        return checker

    def items(self, file: pytest.File) -> Iterator[CellItem]:
        if self._problems and not Scope.is_made(self._config):
            # The settings or options are wrong, and the first spec has said so.
            return
        try:
            scope = Scope.of(self._config)
            spec = scope.load(file.path)
        except UsageError as error:
            self._problems += error.problems
            raise file.CollectError(str(error)) from None
        for unit in scope.selection.units_of(spec):
            for target in unit.targets:
                name = f"{spec.op}[{unit.dtype}-{target.name}]"
                yield CellItem.from_parent(file, name=name, unit=unit, target=target.name)

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        """Before -k, so that a shard is the same share as on the command line."""
        if not Scope.is_made(self._config):
            return
        scope = Scope.of(self._config)
        try:
            self._units = {unit.key: unit for unit in scope.shard_units(list(scope.specs.values()))}
            scope.session.check_writable()
        except UsageError as error:
            self._units = {}
            report = pytest.CollectReport("opconform", "failed", str(error), [])
            self._config.hook.pytest_collectreport(report=report)
        others = [item for item in items if isinstance(item, CellItem) and item.unit.key not in self._units]
        if others:
            items[:] = [
                item for item in items if not isinstance(item, CellItem) or item.unit.key in self._units
            ]
            self._config.hook.pytest_deselected(items=others)

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self._wanted = [item.key for item in session.items if isinstance(item, CellItem)]
        self._units = {unit.key: unit for unit in narrowed(list(self._units.values()), set(self._wanted))}

    def cell(self, item: CellItem) -> Cell:
        key, scope = item.unit.key, Scope.of(self._config)
        if key not in self._runs:
            # An xdist worker is not told its items in advance, so each unit is a run of its own.
            self._start(
                [self._units[key]] if hasattr(self._config, "workerinput") else [*self._units.values()]
            )
        run = self._runs[key]
        while key not in run.finished:
            if next(self._steps, None) is None:
                raise UsageError("not checked, because the run has stopped")
        cell = next(cell for cell in run.finished[key] if cell.target == item.key[2])
        info = run.infos.get(cell.target)
        return scope.session.compare_cell(cell, info, item.unit.spec) if info else cell

    @pytest.hookimpl(wrapper=True, trylast=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if not isinstance(item, CellItem):
            return report
        if not self._told_scope:
            self._told_scope = True
            report.__dict__["opconform_scope"] = self._scope_in_brief()
        if call.when != "call" or (cell := item.cell) is None:
            return report
        self._attach(cell, report)
        if report.passed and cell.status in SKIPPED:
            report.outcome = "skipped"
            report.longrepr = (str(item.path), item.unit.spec.line, f"{cell.status}: {cell_gist(cell)}")
        elif report.passed and cell.status in FAULTY:
            report.outcome = "skipped"
            excuse = (cell.known_reason or "known fault") if cell.known else "newly checked"
            report.wasxfail = " ".join(filter(None, [f"{excuse}: {cell_gist(cell)}", cell.known_link]))
            report.longrepr = describe_cell(cell)
        return report

    def pytest_sessionfinish(self, exitstatus: int) -> None:
        if self._job_runner:
            self._job_runner.close()
        if exitstatus != pytest.ExitCode.INTERRUPTED:
            for run in set(self._runs.values()):
                run.forget_parts()

    def _start(self, units: Sequence[Unit]) -> None:
        session = Scope.of(self._config).session
        run = session.new_run(units)
        lanes = 1 if hasattr(self._config, "workerinput") else run.lanes(session.settings.jobs)
        self._job_runner = self._job_runner or local_job_runner(lanes)
        self._runs |= {unit.key: run for unit in units}
        self._steps = run.execute(self._job_runner)

    def _scope_in_brief(self) -> dict[str, Any]:
        return {
            "specs": list(Scope.of(self._config).specs),
            "cells": self._wanted,
            "problems": self._problems,
            "passed_over": [str(path) for path in self._passed_over],
        }

    def _attach(self, cell: Cell, report: pytest.TestReport) -> None:
        """Reports are what reaches xdist's controller, so cells travel on them, as text."""
        run = self._runs[cell.op, cell.dtype]
        report.__dict__["opconform_cell"] = cell.model_dump_json()
        report.__dict__["opconform_problems"] = list(run.problems)
        if cell.target not in self._told_targets and (info := run.infos.get(cell.target)):
            self._told_targets.add(cell.target)
            report.__dict__["opconform_target"] = info.model_dump_json()
