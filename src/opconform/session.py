"""The steps that the command line, pytest and the Python API share: set a run up, and conclude it."""

from collections.abc import Callable, Sequence
from pathlib import Path

from opconform.harness.gate.baseline import read_baseline
from opconform.harness.gate.compare import apply_baseline, compare_cell
from opconform.harness.gate.verdict import Verdict, verdict, why_red
from opconform.harness.options import Claims, Options
from opconform.harness.results import Cell, Results, TargetInfo
from opconform.harness.run.runner import Run
from opconform.harness.run.selection import Unit
from opconform.harness.run.settings import Settings
from opconform.harness.spec.describe import describe
from opconform.harness.spec.model import Spec


def withdraw_verdict(out: Path) -> None:
    """Before anything can stop a run, so that the last one's reports cannot pass for its own."""
    from opconform.reports.folder import check_writable, withdraw_reports

    check_writable(out)
    withdraw_reports(out)


class Session:
    def __init__(self, settings: Settings, *, writes: bool = True) -> None:
        """Fails now, not after a long run, if the baseline cannot be read. `writes`: the run has reports."""
        self.settings = settings
        self.baseline = read_baseline(settings.baseline) if settings.baseline else None
        self._out = settings.out if writes else None
        self._rules = {"strict": settings.strict, "require_support": settings.require_support}

    def check_writable(self) -> None:
        """So that a long run is not lost at its end."""
        if self._out:
            from opconform.reports.folder import check_writable

            check_writable(self._out)

    def new_run(self, units: Sequence[Unit], claims: Claims | None = None) -> Run:
        if self._out:
            withdraw_verdict(self._out)
        isolated = self.baseline.damaging_cells() if self.baseline else ()
        counted = bool(self._out or self.baseline)
        options = Options(self.settings.depth, self.settings.strict, claims or Claims(), isolated, counted)
        return Run(units, options, self._out)

    def compare(self, results: Results, selected: Callable[[str, str, str], bool] | None = None) -> Results:
        if self.baseline is None or self.settings.baseline is None:
            return results
        compared = apply_baseline(results, self.baseline, selected)
        return compared.model_copy(update={"baseline": self.settings.baseline.name})

    def compare_cell(self, cell: Cell, info: TargetInfo, spec: Spec) -> Cell:
        if self.baseline is None:
            return cell
        return compare_cell(cell, info, describe(spec), self.baseline, self.settings.depth)

    def why_red(self, cell: Cell) -> str | None:
        return why_red(cell, **self._rules)

    def verdict(self, results: Results) -> Verdict:
        return verdict(results, **self._rules)

    def write(self, results: Results) -> Path:
        """Writes every report, and returns the one for people to open."""
        from opconform.reports.folder import write_reports

        write_reports(results, self.settings.out, **self._rules)
        return self.settings.out / "report.html"
