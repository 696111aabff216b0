"""What the user claimed for their kernel, and did not get."""

from collections.abc import Iterator
from functools import cache

from opconform.adapters.contract import Call, Failed
from opconform.harness.cases import generate
from opconform.harness.cases.case import Case
from opconform.harness.cases.enlarged import real_operands
from opconform.harness.cell_run import CellRun
from opconform.harness.dtypes import DTYPES
from opconform.harness.findings import regions
from opconform.harness.findings.describe import SEVERITY
from opconform.harness.judge.outcomes import Evidence
from opconform.harness.results import NO_CASE, Finding, Witness


def broken_claims(run: CellRun, evidence: Evidence) -> Iterator[Finding]:
    """A kernel may refuse what it was only offered, but not what it was said to take."""
    claims = run.planner.claims
    mixes = any(case.form == "mixed" for case in evidence.ran)
    takes = cache(lambda dtype: _takes_alone(run, dtype))

    def is_claimed(case: Case) -> bool:
        if case.params_label in run.declined:
            return bool(claims.params)
        if case.form == "mixed":
            # A kernel that mixes some dtypes need not mix in one that it does not take at all.
            partners = {x.dtype for name, x in case.tensors.items() if not run.spec.inputs[name].dtype}
            return "mixed" in claims.operands and (not mixes or all(map(takes, partners)))
        return _claimed_form(case) in claims.operands or case.layout in (claims.layouts or ())

    if broken := list(filter(is_claimed, evidence.refused)):
        yield Finding(
            kind="exception",
            count=len(broken),
            severity=SEVERITY["exception"],
            message="the kernel refuses what it claims to take",
            regions=regions.of_cases(((case, 1) for case in broken), run.planned, None),
            worst=Witness(case=str(broken[0])),
        )


def untried_claims(run: CellRun) -> list[str]:
    """A note for each claim that none of the cell's cases tries."""
    claims, forms = run.planner.claims, {_claimed_form(case) for case in run.planned if not case.undefined}
    layouts = {"contiguous"}.union(*(case.layouts for case in run.planned))
    return [
        *(f"{NO_CASE}{form} operands" for form in claims.operands if form not in forms),
        *(f"{NO_CASE}the {layout} layout" for layout in claims.layouts or () if layout not in layouts),
    ]


def _claimed_form(case: Case) -> str:
    return "scalar" if case.form == "wide scalar" else case.form


def _takes_alone(run: CellRun, dtype: str) -> bool:
    """Whether the kernel takes a harmless call in which all operands have this dtype."""
    params = next(case.params for case in run.planned if case.form == "mixed")
    if any(case.cores for case in run.planned):
        probes = generate.large_probes(run.spec, DTYPES[dtype], params, run.planner.claims)
    else:
        probes = generate.probes(run.spec, DTYPES[dtype], params, run.planner.claims.shapes)[:1]
    calls = [Call(None, dtype, dtype, real_operands(case), params, len(run.spec.result)) for case in probes]
    return not any(isinstance(each, Failed) and each.reason == "refused" for each in run.worker.run(calls))
