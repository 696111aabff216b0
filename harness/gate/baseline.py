"""The baseline file: what works and what is known to fail. docs/baseline.md has the format."""

from collections import defaultdict
from itertools import chain
from pathlib import Path

import yaml

from opconform.harness.errors import UsageError
from opconform.harness.files import locked, write_atomically
from opconform.harness.gate.accept import accept
from opconform.harness.gate.comments import carry_comments
from opconform.harness.gate.entries import BaselineFile, FaultEntry, SupportEntry, Where, support_for
from opconform.harness.gate.faults import Fault
from opconform.harness.gate.layout import lay_out
from opconform.harness.gate.model import Baseline, Expected, Key, Retired, Support, uncounted_refusals
from opconform.harness.gate.ranges import Ranges
from opconform.harness.results import Results
from opconform.harness.yaml_file import read_yaml

__all__ = ["Baseline", "accept", "accept_into", "read_baseline", "write_baseline"]


def read_baseline(path: Path | str) -> Baseline:
    """Format 1 has fewer keys than format 2, and is of revision 1."""
    support: dict[Key, list[Support]] = defaultdict(list)
    faults: dict[Key, list[Fault]] = defaultdict(list)
    retired: set[Retired] = set()
    file = read_yaml(path, BaselineFile)
    for target, ops in file.targets.items():
        for op, entries in ops.items():
            for entry in entries.all_support:
                line = _support(entry, file)
                for dtype in entry.dtypes:
                    support[Key(target, op, dtype)].append(support_for(dtype, line))
            for written in entries.faults:
                remarks = {"reason": written.reason or entries.reason, "link": written.link or entries.link}
                known = written.model_copy(update=remarks)
                for where in known.where or [Where()]:
                    ungrouped = _ungroup(known, where)
                    for dtype in where.dtypes or known.dtypes:
                        faults[Key(target, op, dtype)] += ungrouped
            retired.update(Retired(target, op, each.was, each.reason, each.link) for each in entries.retired)
    cells = {key: Expected(tuple(support[key]), tuple(faults[key])) for key in [*support, *faults]}
    return Baseline(cells, frozenset(retired), file.specs, file.revision)


def _support(entry: SupportEntry, file: BaselineFile) -> Support:
    classes = frozenset(entry.classes)
    return Support(
        entry.status,
        entry.depth,
        entry.revision or file.revision,
        uncounted_refusals(tuple(entry.refused), classes)
        if file.format == 1
        else tuple(sorted(entry.refused.items())),
        frozenset(entry.lost),
        frozenset(entry.notes),
        entry.kernel,
        classes,
        entry.remarks,
    )


def _ungroup(entry: FaultEntry, where: Where) -> list[Fault]:
    inputs = tuple((name, Ranges.of(chain(*spans))) for name, spans in sorted(where.inputs.items()))
    remarks = entry.remarks
    return [
        Fault(entry.kind, entry.note, case_class, params, inputs, where.max_ulp, counts, remarks)
        for case_class, own in (where.classes or {"": None}).items()
        for counts in [where.count if own is None else own]
        for params in where.params or [""]
    ]


def write_baseline(baseline: Baseline, path: Path | str) -> None:
    """Replace the file, keeping its comments."""
    text = lay_out(baseline)
    try:
        if Path(path).is_file():
            text = carry_comments(Path(path).read_bytes(), text)
    except (OSError, yaml.YAMLError) as error:
        raise UsageError(f"{path}: left as it is, since its comments cannot be read: {error}") from None
    write_atomically(path, text)


def accept_into(
    path: Path, results: Results, *, union: bool = False, narrow: bool = False
) -> Baseline | None:
    """Read, accept and write in one step, so that two at the same moment both take effect.

    Returns the baseline that was there before.
    """
    with locked(path):
        old = read_baseline(path) if path.exists() else None
        write_baseline(accept(results, old, union=union, narrow=narrow), path)
    return old
