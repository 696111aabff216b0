"""Confirm the worst element of each failure in MPFR: float64 libraries have faults of their own."""

from opconform.harness.batch import Batch
from opconform.harness.evidence import Judged
from opconform.harness.faults import Fault, worst
from opconform.harness.judge import outside
from opconform.harness.oracle import rounding
from opconform.harness.spec.model import Spec
from opconform.harness.trial import Trial


def confirm(trial: Trial) -> None:
    """Where MPFR clears a worst element, judge its whole batch again with MPFR's bounds."""
    while doubted := _first_unconfirmed(trial):
        if not doubted.batch.is_precise(doubted.plan.question):
            doubted.batch.make_precise()
        for record in trial.records:
            if record.order.batch is doubted.batch:
                record.evidence = trial.examine(record.order, record.outcomes)


def _first_unconfirmed(trial: Trial) -> Judged | None:
    judged = trial.evidence().judged
    for kind in {kind for one in judged for kind in one.judgement.faults} - {"zero_sign"}:
        fault = worst([one for one in judged if kind in one.judgement.faults], kind)
        if not fault.judged.answer.precise and not _stands(fault, trial.meaning.spec):
            return fault.judged
    return None


def _stands(fault: Fault, spec: Spec) -> bool:
    case, place = fault.isolated(spec)
    judged = fault.judged
    answers = Batch([case], judged.batch.elementwise, precise=True).answers(judged.plan.question)
    if answers is None:
        return False
    keys = rounding.keys_of_bits(judged.got[fault.at : fault.at + 1], judged.bound.dtype)
    return bool(outside(answers[judged.output].bound.part(slice(place, place + 1)), keys)[0])
