"""How the command line and pytest start and end a run: baseline in, reports and verdict out."""

import os
import tempfile
from collections.abc import Callable
from pathlib import Path

from opconform.harness.errors import UsageError
from opconform.harness.gate.baseline import read_baseline
from opconform.harness.gate.compare import apply_baseline
from opconform.harness.gate.verdict import Verdict, verdict
from opconform.harness.results import Results
from opconform.harness.settings import Settings
from opconform.reports.folder import check_replaceable, write_reports


class Gate:
    def __init__(self, settings: Settings) -> None:
        """Fails now, not after a long run, if the baseline cannot be read."""
        self.settings = settings
        self.baseline = read_baseline(settings.baseline) if settings.baseline else None

    def compare(self, results: Results, selected: Callable[[str, str, str], bool] | None = None) -> Results:
        if self.baseline is None or self.settings.baseline is None:
            return results
        compared = apply_baseline(results, self.baseline, selected)
        return compared.model_copy(update={"baseline": self.settings.baseline.name})

    def verdict(self, results: Results) -> Verdict:
        return verdict(results, strict=self.settings.strict, require_support=self.settings.require_support)

    def write(self, results: Results) -> Path:
        """Writes every report, and returns the one for people to open."""
        settings = self.settings
        write_reports(results, settings.out, strict=settings.strict, require_support=settings.require_support)
        return settings.out / "report.html"


def check_writable(out: Path) -> None:
    """So that a long run is not lost at its end."""
    existing = next(folder for folder in (out, *out.absolute().parents) if os.path.lexists(folder))
    try:
        tempfile.TemporaryFile(dir=existing).close()
        check_replaceable(out)
    except OSError as error:
        raise UsageError(f"{out}: cannot write there: {error.strerror}") from None
