"""A cell's findings: what the evidence shows, and the cause and reproducer that further calls give."""

from collections.abc import Iterator, Sequence

from opconform.harness.cases.case import Case
from opconform.harness.cell_run import CellRun
from opconform.harness.findings import causes, regions, reproduce
from opconform.harness.findings.describe import SEVERITY, call_witness, describe, smallest, worst_first
from opconform.harness.findings.shrink import crashes_alone, shrink
from opconform.harness.judge.element import worst
from opconform.harness.judge.outcomes import Evidence
from opconform.harness.options import Claims
from opconform.harness.results import Finding, Witness


def findings(run: CellRun, evidence: Evidence, beside: Sequence[CellRun]) -> list[Finding]:
    """Worst first. `beside` are the runs of the same op and dtype, whose results a finding quotes."""
    others = {other.worker.target.name: other.ledger.evidence() for other in beside if other is not run}
    found = [
        (_with_call_script if finding.kind in evidence.call_kinds else _with_cause)(finding, run, evidence)
        for finding in describe(evidence, run.spec, others)
    ]
    return worst_first([*found, *_of_broken_claims(run.planner.claims, evidence)])


def _with_call_script(finding: Finding, run: CellRun, evidence: Evidence) -> Finding:
    first = smallest(evidence.calls_with(finding.kind))
    alone = crashes_alone(run, first, evidence.ran) if first.kind == "crash" else first
    if alone is None:
        cause = "not repeated in a fresh worker; an earlier call may have damaged memory"
        return finding.model_copy(update={"cause": cause})
    script = reproduce.call_script(run, alone)
    return finding.model_copy(
        update={"message": alone.message, "worst": call_witness(alone), "script": script}
    )


def _with_cause(finding: Finding, run: CellRun, evidence: Evidence) -> Finding:
    kind, failing = finding.kind, evidence.failing(finding.kind)
    element = worst(failing, kind)
    least = shrink(run, element, failing, kind)
    cause = causes.likely_cause(run, evidence, kind, element, least)
    return finding.model_copy(update={"cause": cause, "script": reproduce.value_script(run, least, kind)})


def _of_broken_claims(claims: Claims, evidence: Evidence) -> Iterator[Finding]:
    """A kernel may refuse what it was only offered, but not what it was said to take."""
    ran = {_claimed_form(case) for case in evidence.ran}
    broken = [
        case
        for case in evidence.refused
        if case.layouts.intersection(claims.layouts or ()) - {"contiguous"}
        or (claims.params and case.is_probe)
        or _claimed_form(case) in set(claims.operands) - ran
    ]
    if broken:
        yield Finding(
            kind="exception",
            count=len(broken),
            severity=SEVERITY["exception"],
            message="the kernel refuses what it claims to take",
            regions=regions.of_cases(broken),
            worst=Witness(case=str(broken[0])),
        )


def _claimed_form(case: Case) -> str:
    return "scalar" if case.form == "wide scalar" else case.form
