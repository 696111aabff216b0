"""Judge outputs that are already at hand. No worker is needed."""

from collections.abc import Mapping, Sequence
from typing import Any

from opconform.adapters.contract import Operand, Returned, Tensor
from opconform.harness.cases.given import given_case
from opconform.harness.errors import FormulaError
from opconform.harness.judge.batch import batch_of
from opconform.harness.judge.ledger import Ledger
from opconform.harness.judge.outcomes import Evidence
from opconform.harness.judge.plan import Planner


def judge_outputs(
    planner: Planner,
    inputs: Mapping[str, Operand],
    params: Mapping[str, Any],
    outputs: Sequence[Tensor],
    confirm: bool = True,
) -> Evidence:
    """Hold one call's outputs to the bounds for its inputs and params.

    `findings.describe` turns the evidence into findings. Raises FormulaError for a call that the spec does
    not cover. `confirm` checks a failure in MPFR, which takes microseconds for each step of each element.
    """
    case = given_case(planner.spec, "given", inputs, params)
    plan = planner.plan(case)
    if plan is None:
        raise FormulaError(f"the spec of {planner.spec.op} does not cover this call: {case}")
    if len(outputs) != len(plan.dtypes):
        raise FormulaError(f"{planner.spec.op} has {len(plan.dtypes)} output(s), not {len(outputs)}")
    ledger = Ledger(planner.spec)
    ledger.record(batch_of(planner.spec, case), plan, {0: Returned(tuple(outputs))})
    if confirm:
        ledger.confirm()
    return ledger.evidence()
