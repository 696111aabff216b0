"""Sum up a cell's run as the record that results hold."""

from collections.abc import Sequence

import numpy as np

from opconform.adapters.contract import DETAIL, OTHER_OPSET, Failed, Returned
from opconform.harness.cases.case import Case
from opconform.harness.cases.quick import QuickCases
from opconform.harness.cell_run import CellRun
from opconform.harness.findings import coverage
from opconform.harness.findings.claims import untried_claims
from opconform.harness.findings.collect import findings
from opconform.harness.findings.plot import profile
from opconform.harness.judge.ledger import Ledger
from opconform.harness.judge.outcomes import Evidence, Judged
from opconform.harness.judge.plan import Planner
from opconform.harness.results import REFUSED, Cell, Finding, Status
from opconform.harness.spec.history import first_revisions
from opconform.harness.spec.model import ELEMENTWISE


def whole_cell(run: CellRun, beside: Sequence[CellRun], strict: bool, quick: QuickCases | None) -> Cell:
    """`quick` are the cases of a quick run, if this one is deeper."""
    evidence = run.ledger.evidence()
    faulty = bool(evidence.call_faults or evidence.value_kinds)
    if not faulty and not evidence.lost and (refusal := _refusal_of_all_work(run)):
        cell = _cell(run, evidence, [])
        return cell.model_copy(update={"status": "unsupported", "reason": refusal, "notes": ()})
    shares = coverage.sharp_shares(evidence.judged)
    cell = _cell(run, evidence, findings(run, evidence, beside, quick), untried_claims(run), strict)
    if not faulty and cell.status != "error":
        coverage.require_sharp(shares)
        if run.planner.tolerance.atol:
            coverage.require_sharp_on_ordinary(evidence.judged)
    share = round(shares[0], 4) if evidence.judged else None
    return cell.model_copy(update={"sharp_share": share, "profile": profile(evidence.judged, faulty)})


def partial_cell(run: CellRun, strict: bool) -> Cell:
    """Sum up a stretch of a sweep, and start the next one afresh."""
    run.ledger.confirm()
    evidence = run.ledger.evidence()
    cell = _cell(run, evidence, findings(run, evidence, (), None), strict=strict)
    run.ledger, run.planned = Ledger(run.spec), []
    return cell


def status_of(found: Sequence[Finding]) -> Status:
    kinds = {finding.kind for finding in found}
    return "crash" if "crash" in kinds else "timeout" if "timeout" in kinds else "fail" if kinds else "pass"


def _refusal_of_all_work(run: CellRun) -> str | None:
    """The first refusal, if the target answered only calls that need no kernel.

    Those have an empty result, or make a single value from no tensor.
    """
    if any(case.cores for case in run.ledger.unjudged.ran):
        return None
    refusals = [failed.message for failed in run.declined.values()]
    for entry in run.ledger.entries:
        for position, outcome in entry.outcomes.items():
            most = 0 if entry.batch.cases[position].tensors else 1
            if isinstance(outcome, Failed) and outcome.reason == "refused":
                refusals.append(outcome.message)
            elif isinstance(outcome, Failed) or any(output.bits.size > most for output in outcome.outputs):
                return None
    return next(iter(refusals), None)


def _cell(
    run: CellRun, evidence: Evidence, found: list[Finding], untried: Sequence[str] = (), strict: bool = False
) -> Cell:
    planner = run.planner
    refused = sorted(
        {
            case.params_label if case.params_label in run.declined else case.case_class
            for case in evidence.refused
        }
    )
    details = {note for note in evidence.notes if note.startswith(DETAIL)}
    notes = sorted(evidence.notes - details) + [REFUSED + ", ".join(refused)] * bool(refused)
    outcomes = (outcome for entry in run.ledger.entries for outcome in entry.outcomes.values())
    if any(isinstance(outcome, Returned) and OTHER_OPSET not in outcome.notes for outcome in outcomes):
        details.discard(OTHER_OPSET)  # It is said of a cell only if it holds for every call.
    if strict:
        found = found + [Finding(kind="note", count=1, severity=5, message=note) for note in notes]
    reason = ""
    if evidence.no_memory:
        case, message = evidence.no_memory[0]
        reason = (
            f"{len(evidence.no_memory):,} of its cases did not fit in memory, twice: {message} (on {case})"
        )
    errors = [int(judged.judgement.errors.max()) for judged in evidence.judged if judged.got.size]
    return Cell(
        op=run.spec.op,
        dtype=planner.dtype.name,
        target=planner.target.name,
        status="error" if reason else status_of(found),
        reason=reason,
        cases=len(evidence.ran),
        values=sum(_values(judged) for judged in evidence.judged),
        coverage=coverage.coverage(run.planned, evidence),
        since=_since(run, details),
        max_ulp=max(errors, default=None),
        bound=_bound(planner, evidence.judged),
        classes=tuple(sorted({name for case in evidence.ran for name in _classes(case)})),
        refused=tuple(refused),
        findings=tuple(found),
        notes=(*notes, *untried),
        details=tuple(sorted(note.removeprefix(DETAIL) for note in details)),
    )


def _since(run: CellRun, details: set[str]) -> dict[str, int]:
    spec, binding = run.spec, run.planner.binding
    key = next((key for key, each in spec.bindings.items() if each is binding), None)
    since = first_revisions(spec, run.planner.dtype.name, key)
    if spec.family not in ELEMENTWISE:
        since |= {case.case_class: 2 for case in run.planned if case.form == "mixed"}
    return {"": 2} | since if OTHER_OPSET in details else since


def _classes(case: Case) -> set[str]:
    own = (
        {case.case_class}
        if case.rows is None or case.rows.classes is None
        else set(case.rows.classes.ravel().tolist())
    )
    return own | {case.params_label} - {""}


def _values(judged: Judged) -> int:
    """Results held to a sharp bound. Beside a case of every bit pattern, the others only repeat it."""
    sharp, batch = judged.bound.sharp, judged.batch
    inputs = list(batch.cases[0].tensors.values())
    whole = batch.cases[0].bulk and len(inputs) == 1 and inputs[0].bits.size == 256 ** inputs[0].bits.itemsize
    counted = judged.returned[:1] if whole else judged.returned
    spans = (
        [slice(None)] if len(counted) == len(batch.cases) else [batch.span(p, judged.answer) for p in counted]
    )
    if judged.answer.parts == 2:
        return sum(int(np.count_nonzero(sharp[span][::2] | sharp[span][1::2])) for span in spans)
    return sum(int(np.count_nonzero(sharp[span])) for span in spans)


def _bound(planner: Planner, judged: Sequence[Judged]) -> str:
    tolerance = planner.tolerance
    if tolerance.mode == "listed":
        parts = {"ulp": tolerance.ulp, "atol": tolerance.atol, "rtol": tolerance.rtol}
        return "from the true value: " + ", ".join(f"{name} {size:g}" for name, size in parts.items() if size)
    judged = [
        one for one in judged if one.plan.question.dtype is planner.dtype and not one.plan.question.converted
    ]
    if not judged:
        return ""
    if tolerance.mode == "exact" or all(np.array_equal(one.bound.low, one.bound.high) for one in judged):
        return "exact"
    return f"derived from the formula in {judged[0].plan.question.working.name} arithmetic"
