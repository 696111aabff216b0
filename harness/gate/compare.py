"""Holds cells against a baseline."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence

from opconform.adapters.contract import EMULATION_NOTES
from opconform.harness.gate.model import (
    LEVELS,
    Baseline,
    Expected,
    Fault,
    Support,
    excess,
    faults_of,
    is_gone,
    key_of,
    notes_of,
    shallower,
    support_of,
    widen,
)
from opconform.harness.gate.ranges import Ranges, format_number
from opconform.harness.gate.verdict import name_some
from opconform.harness.results import FAULTY, SKIPPED, Cell, Change, Depth, Results, TargetInfo

_NO_RESULT = ("crash", "timeout", "exception", "wrong_dtype", "wrong_shape")


def compare_cell(cell: Cell, info: TargetInfo, baseline: Baseline, depth: Depth) -> Cell:
    """The cell with `known` and `changes` filled in. `depth` is the depth at which it ran."""
    expected = baseline.cells.get(key_of(cell))
    support = expected.support_in(info.version) if expected else None
    known = expected.faults_in(info.version) if expected else []
    accepted_depth = support.depth if support and support.level != "unsupported" else None
    deeper = accepted_depth is not None and shallower(accepted_depth, depth)
    aside = f" (the baseline was accepted at {accepted_depth} depth)" if deeper else ""

    def is_newly_checked(fault: Fault) -> bool:
        # Neither another name for a target nor a deeper run is an upgrade of opconform.
        if expected is None:
            return baseline.has_target(cell.target)
        return not deeper and not expected.checked(fault.case_class)

    if cell.findings and expected is None and not baseline.has_target(cell.target):
        aside = f" (the baseline has no target {cell.target})"

    changes: list[Change] = []
    findings = []
    for finding in cell.findings:
        found = list(_fault_changes(faults_of(finding), known, is_newly_checked, aside))
        findings.append(finding.model_copy(update={"known": not found}))
        changes += found

    seen = [fault for finding in cell.findings for fault in faults_of(finding)]
    thorough = not shallower(depth, accepted_depth or "standard")
    if cell.status == "not_run":
        changes += _not_run(cell, info, expected)
    elif support and cell.status != "error":
        changes += _support_changes(cell, support, thorough)
    if thorough and cell.status in ("pass", *FAULTY):
        # A case that has stopped giving a result may still have its old fault.
        silenced = {
            fault.case_class
            for finding in findings
            if finding.kind in _NO_RESULT and not finding.known
            for fault in faults_of(finding)
        }
        newly_refused = set(cell.refused).difference(support.refused if support else ())
        answered = {"", *cell.classes}.difference(newly_refused, silenced)
        gone = [fault for fault in known if fault.case_class in answered and is_gone(fault, cell, seen)]
        changes += [Change(kind="fixed", detail=line) for line in _describe(gone, "had a ceiling of")]

    remarks = [fault.remarks for fault in known if any(map(fault.meets, seen))]
    return cell.model_copy(
        update={
            "findings": tuple(findings),
            "known": bool(findings) and all(finding.known for finding in findings),
            "known_reason": "; ".join(dict.fromkeys(each.reason for each in remarks if each.reason)),
            "known_link": next((each.link for each in remarks if each.link), ""),
            "changes": tuple(changes),
        }
    )


def _fault_changes(
    seen: Iterable[Fault], known: Sequence[Fault], is_newly_checked: Callable[[Fault], bool], aside: str
) -> Iterator[Change]:
    new, unchecked = [], []
    for fault in seen:
        met = [each for each in known if each.meets(fault)]
        beyond = excess(fault, met) if met else None
        if met and not beyond:
            continue
        if is_newly_checked(fault):
            unchecked.append(fault)
        elif beyond is None:
            new.append(fault)
        else:
            growth = [f"reaching {_describe_inputs(beyond.inputs)}"] if beyond.inputs else []
            if beyond.ceiling is not None:
                growth.append(
                    f"{fault.max_ulp:,.6g} ULP, past the ceiling of {format_number(beyond.ceiling)}"
                )
            yield Change(kind="worse", detail=f"{_name([fault])}: {'; '.join(growth)}{aside}")
    yield from (Change(kind="new_fault", detail=line + aside) for line in _describe(new))
    yield from (Change(kind="newly_checked", detail=line) for line in _describe(unchecked))


def _support_changes(cell: Cell, was: Support, thorough: bool) -> Iterator[Change]:
    now = support_of(cell, was.depth)
    gain = LEVELS.index(now.level) - LEVELS.index(was.level)
    everywhere = not was.remarks.platform_dependent
    if gain < 0 and cell.status in SKIPPED:
        yield Change(kind="lost_support", detail=f"was supported, and is now {cell.status}: {cell.reason}")
    elif gain < 0:
        notes = ", ".join(sorted(notes_of(cell).intersection(EMULATION_NOTES)))
        yield Change(kind="now_emulated", detail=f"had a native kernel, and is now {notes}")
    elif gain > 0 and everywhere and was.level == "unsupported":
        yield Change(kind="gained", detail="is now supported")
    elif gain > 0 and everywhere and thorough:
        yield Change(kind="gained", detail="now has a native kernel")
    lost = now.refused & (was.classes - was.refused)
    if everywhere and thorough:
        # A class that was refused in part, and now is altogether.
        lost |= (now.refused - now.classes) & was.classes
    if lost:
        yield Change(kind="lost_support", detail=f"now refuses {', '.join(sorted(lost))}")
    if everywhere and thorough and (gained := was.refused & (now.classes - now.refused)):
        yield Change(kind="gained", detail=f"now takes {', '.join(sorted(gained))}")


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
    return (alike[0].note or alike[0].kind) + (f" in {classes} cases" if classes else "")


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
        compare_cell(cell, results.targets[cell.target], baseline, results.depth) for cell in results.cells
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
