"""Sum up a cell's run as the record that results hold."""

from collections.abc import Sequence

import numpy as np

from opconform.adapters.contract import DETAIL, OTHER_OPSET, Failed, Returned
from opconform.harness.cases.case import Case
from opconform.harness.cases.generate import params_class
from opconform.harness.cell_run import CellRun
from opconform.harness.errors import FormulaError
from opconform.harness.findings.collect import findings
from opconform.harness.findings.plot import profile
from opconform.harness.judge.outcomes import Judged
from opconform.harness.judge.plan import Planner
from opconform.harness.results import DIED_ONCE, REFUSED, Cell, Finding, Profile, Status


def whole_cell(run: CellRun, others: Sequence[CellRun], strict: bool) -> Cell:
    evidence = run.ledger.evidence()
    faulty = evidence.call_faults or any(judged.judgement.faults for judged in evidence.judged)
    if not faulty and (refusal := _refusal_of_all_work(run)):
        op, dtype, target = run.spec.op, run.planner.dtype.name, run.planner.target.name
        return Cell(op=op, dtype=dtype, target=target, status="unsupported", reason=refusal)
    if not faulty and not any(judged.bound.has_sharp_number for judged in evidence.judged):
        raise FormulaError("nothing was checked: no finite result has a bound that rules much out")
    return _cell(run, others, strict, profile(evidence.judged, bool(faulty)))


def partial_cell(run: CellRun, strict: bool) -> Cell:
    """Sum up a stretch of a sweep, and empty the ledger."""
    run.ledger.confirm()
    found = _cell(run, (), strict, None)
    run.ledger.entries.clear()
    return found


def _refusal_of_all_work(run: CellRun) -> str | None:
    """The first refusal, if the target gave nothing else but empty results, which need no kernel."""
    refusals = []
    for outcome in (outcome for entry in run.ledger.entries for outcome in entry.outcomes.values()):
        if isinstance(outcome, Failed) and outcome.reason == "refused":
            refusals.append(outcome.message)
        elif isinstance(outcome, Failed) or any(output.bits.size for output in outcome.outputs):
            return None
    return next(iter(refusals), None)


def _cell(run: CellRun, others: Sequence[CellRun], strict: bool, plot: Profile | None) -> Cell:
    planner, evidence = run.planner, run.ledger.evidence()
    found = findings(run, evidence, others)
    refused = sorted({case.case_class for case in evidence.refused})
    details = {note for note in evidence.notes if note.startswith(DETAIL)}
    notes = sorted(evidence.notes - details) + [REFUSED + ", ".join(refused)] * bool(refused)
    outcomes = (outcome for entry in run.ledger.entries for outcome in entry.outcomes.values())
    if any(isinstance(outcome, Returned) and OTHER_OPSET not in outcome.notes for outcome in outcomes):
        details.discard(OTHER_OPSET)  # It is said of a cell only if it holds for every call.
    if run.worker.died_once and not any(finding.kind in ("crash", "timeout") for finding in found):
        notes.append(DIED_ONCE)
    if strict:
        found += [Finding(kind="note", count=1, severity=5, message=note) for note in notes]
    kinds = {finding.kind for finding in found}
    status: Status = (
        "crash" if "crash" in kinds else "timeout" if "timeout" in kinds else "fail" if kinds else "pass"
    )
    errors = [int(judged.judgement.errors.max()) for judged in evidence.judged if judged.got.size]
    return Cell(
        op=planner.spec.op,
        dtype=planner.dtype.name,
        target=planner.target.name,
        status=status,
        cases=len(evidence.ran),
        values=sum(_values(judged) for judged in evidence.judged),
        max_ulp=max(errors, default=None),
        bound=_bound(planner, evidence.judged),
        classes=tuple(sorted({name for case in evidence.ran for name in _classes(case)})),
        refused=tuple(refused),
        findings=tuple(found),
        notes=tuple(notes),
        details=tuple(sorted(note.removeprefix(DETAIL) for note in details)),
        profile=plot,
    )


def _classes(case: Case) -> set[str]:
    own = (
        {case.case_class}
        if case.rows is None or case.rows.classes is None
        else set(case.rows.classes.ravel().tolist())
    )
    return own | {params_class(case.params)} - {""}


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
