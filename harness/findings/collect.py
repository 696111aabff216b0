"""A cell's findings: what the evidence shows, and the cause and reproducer that further calls give."""

from collections.abc import Sequence

from opconform.harness.cases.quick import QuickCases
from opconform.harness.cell_run import CellRun
from opconform.harness.findings import causes, reproduce
from opconform.harness.findings.claims import broken_claims
from opconform.harness.findings.describe import call_witness, describe, smallest, worst_first
from opconform.harness.findings.shrink import crashes_alone, shrink
from opconform.harness.judge.element import worst
from opconform.harness.judge.outcomes import Evidence
from opconform.harness.results import Finding


def findings(
    run: CellRun, evidence: Evidence, beside: Sequence[CellRun], quick: QuickCases | None
) -> list[Finding]:
    """Worst first. `beside` are the runs of the same op and dtype, whose results a finding quotes."""
    others = {other.worker.target.name: other.ledger.evidence() for other in beside if other is not run}
    found = [
        (_with_call_script if finding.kind in evidence.call_kinds else _with_cause)(finding, run, evidence)
        for finding in describe(evidence, run.spec, others, quick)
    ]
    return worst_first([*found, *broken_claims(run, evidence)])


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
    if origin := element.judged.origin:
        # The kernel may take no other size, so it gets no smaller call.
        cause = origin.cause or causes.evident_cause(evidence, kind)
        return finding.model_copy(
            update={"cause": cause, "script": reproduce.value_script(run, element, kind)}
        )
    least = shrink(run, element, failing, kind)
    cause = causes.likely_cause(run, evidence, kind, element, least)
    return finding.model_copy(update={"cause": cause, "script": reproduce.value_script(run, least, kind)})
