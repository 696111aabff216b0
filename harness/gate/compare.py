"""Holds cells against a baseline."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence

from opconform.harness.gate.faults import (
    Excess,
    Fault,
    all_faults_of,
    excess,
    faults_of,
    is_gone,
    pooled,
    widen,
)
from opconform.harness.gate.model import Baseline, Expected, Support, key_of, shallower
from opconform.harness.gate.ranges import Ranges, format_number
from opconform.harness.gate.support import is_another_subject, narrowed_claims, support_changes
from opconform.harness.gate.verdict import name_some
from opconform.harness.results import (
    BOUNDS,
    CALL_KINDS,
    FAULTY,
    SKIPPED,
    Cell,
    Change,
    Depth,
    Finding,
    OpInfo,
    Results,
    TargetInfo,
)
from opconform.harness.spec.demands import asks_less

_NO_RESULT = ("crash", "timeout", "exception", "wrong_shape")
_MOST_LINES = 4


def compare_cell(cell: Cell, info: TargetInfo, op: OpInfo, baseline: Baseline, depth: Depth) -> Cell:
    """The cell with `known` and `changes` filled in. `depth` is the depth at which it ran."""
    expected = baseline.cells.get(key_of(cell))
    if cell.status == "not_run":
        return cell.model_copy(update={"changes": tuple(_not_run(cell, info, expected))})
    support, since = expected.support_owed(info.version) if expected else None, cell.since
    if support and support.level != "unsupported" and "" in since:
        # The cell is on record as running, so it is not new.
        cell = cell.model_copy(update={"since": {label: first for label, first in since.items() if label}})
    changes = [] if cell.status == "error" else list(_narrowings(cell, op, support, baseline))
    # The revision up to which every fault was looked for. Where none was, no upgrade excuses one.
    revision = support.revision if support else baseline.revisions.get(cell.target, math.inf)
    aside = "" if cell.target in baseline.revisions else f" (the baseline has no target {cell.target})"
    if support and is_another_subject(cell, support):
        whose = f"the kernel {support.kernel.impl}" if support.kernel else "the framework's own op"
        expected, support, revision, aside = None, None, math.inf, f" (the baseline is of {whose})"
    elif support and support.level != "unsupported" and shallower(support.depth, depth):
        aside = f" (the baseline was accepted at {support.depth} depth)"
    known = expected.faults_in(info.version) if expected else []

    def is_newly_checked(fault: Fault, beyond: Excess | None) -> bool:
        # Tighter bounds show a known fault on more inputs, but make it no larger.
        if (
            beyond
            and beyond.ceiling is None
            and fault.kind == "inaccurate"
            and since.get(BOUNDS, 1) > revision
        ):
            return True
        return fault.since > revision or (support is not None and _was_a_refusal(fault, cell, support))

    findings = []
    for finding in cell.findings:
        seen = faults_of(finding, cell)
        found = list(_fault_changes(pooled(seen, known), known, depth, is_newly_checked, aside))
        remarks = [fault.remarks for fault in known if any(map(fault.meets, seen))]
        reason, link = _remarks([each.reason for each in remarks], [each.link for each in remarks])
        findings.append(
            finding.model_copy(update={"known": not found, "known_reason": reason, "known_link": link})
        )
        changes += found
    if support and cell.status != "error":
        changes += support_changes(cell, support, depth)
    accepted_depth = support.depth if support and support.level != "unsupported" else "standard"
    if cell.status in ("pass", *FAULTY) and not shallower(depth, accepted_depth):
        changes += _fixed(cell, findings, known, support)

    reason, link = _remarks([each.known_reason for each in findings], [each.known_link for each in findings])
    known_refusal = (
        cell.claimed and cell.status in SKIPPED and bool(support and support.level == "unsupported")
    )
    return cell.model_copy(
        update={
            "since": since,
            "findings": tuple(findings),
            "known": known_refusal or (bool(findings) and all(finding.known for finding in findings)),
            "known_reason": reason,
            "known_link": link,
            "changes": tuple(changes),
        }
    )


def _remarks(reasons: Iterable[str], links: Iterable[str]) -> tuple[str, str]:
    return "; ".join(dict.fromkeys(filter(None, reasons))), next(filter(None, links), "")


def _narrowings(cell: Cell, op: OpInfo, support: Support | None, baseline: Baseline) -> Iterator[Change]:
    """Where this run asked less of the cell than the one that was accepted."""
    accepted, details = baseline.specs.get(cell.op), []
    worked = support is not None and support.level != "unsupported"
    if worked and accepted and op.demands and (edits := asks_less(accepted, op.demands)):
        details.append(f"the spec may ask less than when it was accepted: {name_some(edits)}")
    if support and support.kernel and not cell.kernel:
        details.append(
            f"the baseline is of the kernel {support.kernel.impl}, which this run lacks; give --impl"
        )
    elif worked and support and support.kernel and cell.kernel:
        lost = narrowed_claims(support.kernel, cell.kernel, op)
        details += [f"the kernel no longer claims {name_some(lost)}"] * bool(lost)
    return (Change(kind="less_checked", detail=detail) for detail in details)


def _was_a_refusal(fault: Fault, cell: Cell, support: Support) -> bool:
    """Revision 1 took more of a kernel's exceptions for refusals, and excused more refusals."""
    if support.revision > 1 or not cell.kernel or fault.kind != "exception":
        return False
    if support.level == "unsupported":
        return not cell.tally.judged
    return not {fault.case_class, fault.params}.isdisjoint(dict(support.refused))


def _fault_changes(
    seen: Iterable[Fault],
    known: Sequence[Fault],
    depth: Depth,
    is_newly_checked: Callable[[Fault, Excess | None], bool],
    aside: str,
) -> Iterator[Change]:
    new, unchecked, worse = [], [], []
    for fault in seen:
        met = [each for each in known if each.meets(fault)]
        beyond = excess(fault, met, depth) if met else None
        if met and not beyond:
            continue
        if is_newly_checked(fault, beyond):
            unchecked.append(fault)
        elif beyond is None:
            new.append(fault)
        else:
            worse.append(f"{_name([fault])}: {_growth(fault, beyond)}")
    yield from (Change(kind="worse", detail=line + aside) for line in worse[:_MOST_LINES])
    if len(worse) > _MOST_LINES:
        yield Change(
            kind="worse", detail=f"and in {len(worse) - _MOST_LINES:,} more classes of case or params"
        )
    yield from (Change(kind="new_fault", detail=line + aside) for line in _describe(new))
    yield from (Change(kind="newly_checked", detail=line) for line in _describe(unchecked))


def _growth(fault: Fault, beyond: Excess) -> str:
    growth = [f"reaching {_describe_inputs(beyond.inputs)}"] if beyond.inputs else []
    if beyond.ceiling is not None:
        growth.append(f"{fault.max_ulp:,.6g} ULP, past the ceiling of {format_number(beyond.ceiling)}")
    if beyond.count is not None:
        noun = "cases" if fault.kind in CALL_KINDS else "values"
        growth.append(f"{fault.counts[-1]:,} {noun}, where about {beyond.count:,} are known")
    return "; ".join(growth)


def _fixed(
    cell: Cell, findings: Sequence[Finding], known: Sequence[Fault], was: Support | None
) -> list[Change]:
    # A case that has stopped giving a result may still have its old fault.
    silenced = set(cell.refused).difference(dict(was.refused) if was else ())
    for finding in (finding for finding in findings if finding.kind in _NO_RESULT and not finding.known):
        silenced |= {region.case_class for region in finding.regions}
    seen = all_faults_of(cell)
    gone = [fault for fault in known if fault.case_class not in silenced and is_gone(fault, cell, seen)]
    return [Change(kind="fixed", detail=line) for line in _describe(gone, "had a ceiling of")]


def _is_selected(info: TargetInfo) -> bool:
    """Unless it is named, a device that this machine lacks is shown but was not asked for."""
    return info.required or info.version is not None or info.device == "cpu"


def _was_working(expected: Expected) -> bool:
    return bool(expected.faults) or any(entry.level != "unsupported" for entry in expected.support)


def _not_run(cell: Cell, info: TargetInfo, expected: Expected | None) -> Iterator[Change]:
    if expected and _was_working(expected) and _is_selected(info):
        advice = "" if info.required else "; to gate other targets only, name them"
        yield Change(
            kind="lost_support", detail=f"is in the baseline, and did not run: {cell.reason}{advice}"
        )


def _describe(faults: Iterable[Fault], size: str = "up to") -> list[str]:
    """One line for each kind: where it occurs, and how large it is."""
    kinds: dict[tuple[str, str], list[Fault]] = {}
    for fault in faults:
        kinds.setdefault((fault.kind, fault.note), []).append(fault)
    lines = []
    for alike in kinds.values():
        whole = widen(alike[0], alike[1:])
        extent = [_describe_inputs(whole.inputs)] if whole.inputs else []
        extent += [f"{size} {whole.max_ulp:,.6g} ULP"] if whole.max_ulp else []
        lines.append(_name(alike) + (f": {'; '.join(extent)}" if extent else ""))
    return lines


def _name(alike: Sequence[Fault]) -> str:
    classes = ", ".join(dict.fromkeys(fault.case_class for fault in alike if fault.case_class))
    params = list(dict.fromkeys(each.params for each in alike if each.params not in ("", each.case_class)))
    where = (f" in {classes} cases" if classes else "") + (f" with {name_some(params)}" if params else "")
    return (alike[0].note or alike[0].kind) + where


def _describe_inputs(inputs: Iterable[tuple[str, Ranges]]) -> str:
    def spans(ranges: Ranges) -> str:
        return name_some(ranges.texts("{:.4g}".format), 4)

    return "; ".join(f"{name} in {spans(ranges)}" for name, ranges in inputs)


def apply_baseline(
    results: Results, baseline: Baseline, selected: Callable[[str, str, str], bool] | None = None
) -> Results:
    """Compare every cell, afresh. The caller sets `Results.baseline`.

    `selected(op, dtype, target)` is asked about each cell that the baseline has and the results lack.
    It says whether the user's filters cover that cell, even if no spec provides it any more; a cell
    that went to another shard is not selected. A selected one is a problem of the run.
    """
    cells = [
        compare_cell(cell, results.targets[cell.target], results.ops[cell.op], baseline, results.depth)
        for cell in results.cells
    ]
    present = set(map(key_of, cells))
    chosen = {name for name, info in results.targets.items() if _is_selected(info)}
    missing = [
        str(key)
        for key, expected in baseline.cells.items()
        if selected and key.target in chosen and key not in present and _was_working(expected)
        if selected(key.op, key.dtype, key.target)
    ]
    problems = list(results.problems)
    # An interrupted run already says that cells are missing.
    if missing and results.complete:
        problems.append(
            f"the baseline has selected cells that this run lacks: {name_some(missing)}; "
            "supply their specs, or delete their entries"
        )
    unselected = Counter(key.target for key in baseline.cells if key.target not in chosen)
    return results.model_copy(
        update={
            "cells": tuple(cells),
            "problems": tuple(dict.fromkeys(problems)),
            "unselected": dict(unselected),
        }
    )
