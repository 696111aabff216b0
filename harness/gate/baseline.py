"""The baseline: what works and what is known to fail."""

from pathlib import Path

from opconform.harness.results import Record, Results


class Baseline(Record):
    format: int = 1


def read_baseline(path: Path | str) -> Baseline:
    raise NotImplementedError


def write_baseline(baseline: Baseline, path: Path | str) -> None:
    raise NotImplementedError


def accept(results: Results, old: Baseline | None = None, *, union: bool = False) -> Baseline:
    """With `union`, the results come from another platform: they add to `old` and take nothing away."""
    raise NotImplementedError
