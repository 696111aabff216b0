"""What a page's scripts read: a small index of all cells, and each op's evidence, packed.

Evidence is most of the bytes, and a reader opens little of it. So it is compressed op by op and
unpacked on demand, and a page opens in the time that its index takes.
"""

import base64
import json
import re
import zlib
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from opconform.harness.dtypes import ALIASES
from opconform.harness.gate.diff import Diff, Difference
from opconform.harness.gate.verdict import REGRESSIONS
from opconform.harness.results import FAULTY, SKIPPED, Cell, Finding, OpInfo, Profile, Results
from opconform.reports import overview
from opconform.reports.diff_text import difference_gist
from opconform.reports.matrix import short_dtype
from opconform.reports.text import (
    KIND_WORDS,
    cell_clue,
    cell_gist,
    change_text,
    counted,
    describe_cell,
    headline,
    one_line,
    rerun_command,
    ulp_text,
)

Json = dict[str, Any]


@dataclass(frozen=True)
class Listed:
    """A cell as a page shows it."""

    cell: Cell
    state: str
    facts: Json
    """What the grid, the list and the filters need. Cells with equal facts share one entry."""
    evidence: Json


@dataclass(frozen=True)
class PageData:
    index: Json
    evidence: list[str]
    """For each op of the index, base64 of zlib of JSON: cell id to evidence."""


def results_data(results: Results) -> PageData:
    listed = [
        Listed(cell, overview.state_of(cell), _facts(cell), {"cell": _evidence(cell)})
        for cell in results.cells
    ]
    return _pack(listed, list(results.targets), results.ops, idle=list(overview.idle_targets(results)))


def diff_data(diff: Diff) -> PageData:
    by_cell: dict[str, list[Difference]] = {}
    for difference in diff.differences:
        by_cell.setdefault(difference.new.id, []).append(difference)
    listed = []
    for rank, differences in enumerate(by_cell.values()):
        first = differences[0]
        facts = {
            "word": first.kind,
            "gist": "; ".join(map(difference_gist, differences)),
            "also": [each.kind for each in differences[1:]],
            "rank": len(by_cell) - rank,
        }
        evidence = {
            "differences": [{"kind": each.kind, "details": each.details} for each in differences],
            "old": _evidence(first.old),
            "cell": _evidence(first.new),
        }
        listed.append(Listed(first.new, first.kind, facts, evidence))
    return _pack(listed, sorted({each.cell.target for each in listed}), {}, idle=[])


def _pack(
    listed: Sequence[Listed], targets: list[str], ops: Mapping[str, OpInfo], idle: list[str]
) -> PageData:
    evidence: dict[str, Json] = {op: {} for op in sorted({each.cell.op for each in listed})}
    dtypes = overview.in_dtype_order(each.cell.dtype for each in listed)
    op_numbers = {op: number for number, op in enumerate(evidence)}
    facts: dict[str, int] = {}
    cells: list[int] = []
    for each in listed:
        cell = each.cell
        evidence[cell.op][cell.id] = each.evidence
        fact = facts.setdefault(json.dumps({"state": each.state, **each.facts}), len(facts))
        cells += (op_numbers[cell.op], dtypes.index(cell.dtype), targets.index(cell.target), fact)
    index = {
        "ops": [
            {
                "name": op,
                **(ops[op].model_dump(exclude={"fingerprint", "params", "demands"}) if op in ops else {}),
            }
            for op in evidence
        ],
        "dtypes": [_dtype(name) for name in dtypes],
        "targets": [{"name": name, "idle": name in idle} for name in targets],
        "facts": [json.loads(fact) for fact in facts],
        "cells": cells,
    }
    packed = (zlib.compress(json.dumps(each, separators=(",", ":")).encode()) for each in evidence.values())
    return PageData(index, [base64.b64encode(each).decode() for each in packed])


def _dtype(name: str) -> Json:
    spellings = [alias for alias, meant in ALIASES.items() if meant == name]
    return {"name": name, "short": short_dtype(name), "aliases": spellings}


def _facts(cell: Cell) -> Json:
    facts: Json = {"word": overview.state_of(cell).replace("_", " ")}
    if cell.max_ulp is not None:
        facts["ulp"] = ulp_text(cell.max_ulp)
    if cell.status != "pass":
        # A refusal can run to pages, and there are thousands of them. The evidence has the whole.
        facts["gist"] = one_line(cell_gist(cell), 100 if cell.status in SKIPPED else 240)
    if cell.findings:
        facts["word"] = KIND_WORDS[cell.findings[0].kind]
        facts["clue"] = cell_clue(cell)
        facts["kinds"] = [KIND_WORDS[finding.kind] for finding in cell.findings]
    if cell.notes:
        facts["notes"] = cell.notes
    if cell.known:
        facts["known"] = True
    if cell.changes:
        facts["changes"] = [one_line(change_text(change)) for change in cell.changes]
        facts["worse"] = overview.got_worse(cell)
    if cell.status in (*FAULTY, "error") or cell.changes:
        # What got worse, then other faults that the baseline lacks, then the rest. Severity ends at 100.
        tier = 2 if overview.got_worse(cell) else int(cell.status in FAULTY and not cell.known)
        facts["rank"] = round(1 + 101 * tier + overview.severity(cell), 2)
    return facts


def _evidence(cell: Cell) -> Json:
    evidence = cell.model_dump(
        exclude_defaults=True,
        exclude={"findings", "profile", "changes", "max_ulp", "rerun_flags", "coverage", "since", "deaths"},
    )
    evidence |= {"id": cell.id, "state": overview.state_of(cell), "rerun": rerun_command(cell)}
    if cell.max_ulp is not None:
        evidence["ulp"] = ulp_text(cell.max_ulp)
    if cell.cases and (left := cell.tally.planned - cell.tally.judged):
        evidence["left_out"] = f"{left:,} of {counted(cell.tally.planned, 'case')}"
    if cell.findings:
        evidence["findings"] = [_finding(finding, cell) for finding in cell.findings]
        evidence["text"] = describe_cell(cell)
    if cell.changes:
        evidence["changes"] = [
            {"text": one_line(change_text(each), 240), "bad": each.kind in REGRESSIONS}
            for each in cell.changes
        ]
    if cell.profile:
        evidence["profile"] = _profile(cell.profile)
    if re.match("https?://", cell.known_link, re.IGNORECASE):
        evidence["href"] = cell.known_link
    return evidence


def _finding(finding: Finding, cell: Cell) -> Json:
    evidence = finding.model_dump(
        exclude_defaults=True, exclude={"regions": True, "severity": True, "worst": {"ulp"}}
    )
    evidence["headline"] = headline(finding, cell)
    classes: Counter[str] = Counter()
    for region in finding.regions:
        classes[region.case_class] += region.count
    evidence["classes"] = list(classes.items())
    if finding.worst and finding.worst.ulp is not None:
        evidence["worst"]["ulp"] = ulp_text(finding.worst.ulp)
    return evidence


def _profile(profile: Profile) -> Json:
    """Profiles are most of a page, so their numbers are cut to the digits that a plot shows."""

    def cut(values: tuple[float, ...], digits: int) -> str:
        return " ".join([f"%.{digits}g"] * len(values)) % values

    pairs = zip(profile.error, profile.bound, strict=False)
    return {
        "axis": profile.axis,
        "at": cut(profile.at, 3 if profile.axis == "input" else 10),
        "error": cut(profile.error, 4),
        "bound": cut(profile.bound, 2),
        "beyond": [point for point, (error, bound) in enumerate(pairs) if error > bound],
    }
