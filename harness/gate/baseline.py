"""The baseline file: what works and what is known to fail. docs/baseline.md has the format."""

from collections import defaultdict
from pathlib import Path

import yaml

from opconform.harness.errors import UsageError
from opconform.harness.files import locked, write_atomically
from opconform.harness.gate.accept import accept
from opconform.harness.gate.comments import carry_comments
from opconform.harness.gate.entries import BaselineFile, FaultEntry, Where, support_for
from opconform.harness.gate.layout import lay_out
from opconform.harness.gate.model import Baseline, Expected, Fault, Key, Retired, Support
from opconform.harness.gate.ranges import Ranges
from opconform.harness.results import Results
from opconform.harness.yaml_file import read_yaml

__all__ = ["Baseline", "accept", "accept_into", "read_baseline", "write_baseline"]


def read_baseline(path: Path | str) -> Baseline:
    support: dict[Key, list[Support]] = defaultdict(list)
    faults: dict[Key, list[Fault]] = defaultdict(list)
    retired: set[Retired] = set()
    for target, ops in read_yaml(path, BaselineFile).targets.items():
        for op, entries in ops.items():
            for entry in entries.support:
                line = Support(
                    entry.status,
                    entry.depth,
                    frozenset(entry.classes),
                    frozenset(entry.refused),
                    entry.remarks,
                )
                for dtype in entry.dtypes:
                    support[Key(target, op, dtype)].append(support_for(dtype, line))
            for known in entries.faults:
                ungrouped = _ungroup(known)
                for dtype in known.dtypes:
                    faults[Key(target, op, dtype)] += ungrouped
            retired.update(Retired(target, op, each.was, each.reason, each.link) for each in entries.retired)
    cells = {key: Expected(tuple(support[key]), tuple(faults[key])) for key in [*support, *faults]}
    return Baseline(cells, frozenset(retired))


def _ungroup(entry: FaultEntry) -> list[Fault]:
    faults = []
    for where in entry.where or [Where()]:
        inputs = tuple((name, Ranges.of(spans)) for name, spans in sorted(where.inputs.items()))
        for case_class in where.classes or [""]:
            faults.append(Fault(entry.kind, entry.note, case_class, inputs, where.max_ulp, entry.remarks))
    return faults


def write_baseline(baseline: Baseline, path: Path | str) -> None:
    """Replace the file, keeping its comments."""
    text = lay_out(baseline)
    try:
        if Path(path).is_file():
            text = carry_comments(Path(path).read_bytes(), text)
    except (OSError, yaml.YAMLError) as error:
        raise UsageError(f"{path}: left as it is, since its comments cannot be read: {error}") from None
    write_atomically(path, text)


def accept_into(path: Path, results: Results, *, union: bool = False) -> None:
    """Read, accept and write in one step, so that two at the same moment both take effect."""
    with locked(path):
        write_baseline(accept(results, read_baseline(path) if path.exists() else None, union=union), path)
