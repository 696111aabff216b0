"""Gathers cells from pytest's reports, with or without xdist, and writes the results."""

import signal
import threading
from typing import Any

import pytest

from opconform.harness.errors import UsageError
from opconform.harness.results import Cell, TargetInfo
from opconform.harness.run.runner import assemble, learn
from opconform.plugin.scope import Scope, narrowed
from opconform.reports.overview import left_out
from opconform.reports.text import printable

_MOST_PARTIAL = 10


class Recorder:
    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        self._brief: dict[str, Any] | None = None
        self._cells: list[Cell] = []
        self._infos: dict[str, TargetInfo] = {}
        self._problems: list[str] = []
        self._notices: list[str] = []
        self._reasons: tuple[str, ...] = ()
        is_main = threading.current_thread() is threading.main_thread()
        if is_main and signal.getsignal(signal.SIGTERM) == signal.SIG_DFL:
            # As Ctrl-C does, SIGTERM then closes the workers and writes the finished cells.
            signal.signal(signal.SIGTERM, signal.default_int_handler)
            config.add_cleanup(self._restore_sigterm)

    @property
    def has_begun(self) -> bool:
        return self._brief is not None

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        carried = report.__dict__
        self._brief = carried.pop("opconform_scope", self._brief)
        if text := carried.pop("opconform_cell", None):
            self._cells.append(cell := Cell.model_validate_json(text))
            self._problems += carried.pop("opconform_problems")
            if text := carried.pop("opconform_target", None):
                self._problems += learn(self._infos, {cell.target: TargetInfo.model_validate_json(text)})

    @pytest.hookimpl(trylast=True)
    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        option = self._config.option
        if self._brief is None or option.setuponly:
            return
        try:
            status = self._conclude(self._brief)
        except UsageError as error:
            status, self._reasons = 2, error.problems
        # With -x, the failure that stopped the session is the news, not the cells that it left unchecked.
        stopped_by_failure = option.maxfail and session.testsfailed >= option.maxfail
        if not stopped_by_failure:
            session.exitstatus = max(session.exitstatus, status)

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        if self._notices or self._reasons:
            terminalreporter.section("opconform")
        for line in self._notices:
            terminalreporter.write_line(printable(line))
        for line in self._reasons:
            terminalreporter.write_line(printable(line), red=True)

    def _conclude(self, brief: dict[str, Any]) -> int:
        scope = Scope.of(self._config)
        specs = [scope.load(path) for path in brief["specs"]]
        units = narrowed(scope.shard_units(specs), set(map(tuple, brief["cells"])))
        problems = list(dict.fromkeys([*brief["problems"], *self._problems]))
        results = assemble(units, self._cells, self._infos, scope.settings.depth, scope.selection, problems)
        results = scope.session.compare(results, scope.has_lost)
        if partial := left_out(results.cells):
            self._notices += [f"Passed in part: {line}" for line in partial[:_MOST_PARTIAL]]
            self._notices += [f"... and {len(partial) - _MOST_PARTIAL:,} more"] * (
                len(partial) > _MOST_PARTIAL
            )
        self._notices += [
            f"Not a spec, so not collected: {path}" for path in sorted(set(brief["passed_over"]))
        ]
        self._notices.append(f"Report: {scope.session.write(results)}")
        verdict = scope.session.verdict(results)
        self._reasons = verdict.reasons
        return verdict.exit_status

    @staticmethod
    def _restore_sigterm() -> None:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
