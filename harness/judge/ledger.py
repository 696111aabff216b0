"""All that has been judged of one cell, with each failure confirmed in MPFR."""

from collections.abc import Mapping
from dataclasses import dataclass

from opconform.adapters.contract import Outcome
from opconform.harness.judge.batch import Batch
from opconform.harness.judge.element import Element, worst
from opconform.harness.judge.outcomes import Evidence, Judged, examine
from opconform.harness.judge.plan import Plan
from opconform.harness.judge.values import outside
from opconform.harness.oracle import rounding
from opconform.harness.spec.model import Spec


@dataclass
class JudgedBatch:
    batch: Batch
    plan: Plan
    outcomes: Mapping[int, Outcome]
    evidence: Evidence


class Ledger:
    """Keeps each batch's outcomes beside their evidence, so that a batch can be judged again."""

    def __init__(self, spec: Spec) -> None:
        self.spec = spec
        self.entries: list[JudgedBatch] = []
        self.unjudged = Evidence()
        """Of cases that are never judged again: their params failed on a probe, a sweep found them exact, or
        they were judged in pieces."""

    def record(self, batch: Batch, plan: Plan, outcomes: Mapping[int, Outcome]) -> None:
        self.entries.append(JudgedBatch(batch, plan, outcomes, examine(batch, plan, outcomes)))

    def evidence(self) -> Evidence:
        whole = Evidence()
        whole.add(self.unjudged)
        for entry in self.entries:
            whole.add(entry.evidence)
        return whole

    def confirm(self) -> None:
        """Check the worst element of each kind in MPFR, since float64 libraries have faults of their own.

        Where MPFR clears one, its whole batch is judged again with MPFR's bounds.
        """
        while doubted := self._first_unconfirmed():
            if not doubted.batch.is_precise(doubted.plan.question):
                doubted.batch.make_precise()
            for entry in self.entries:
                if entry.batch is doubted.batch:
                    entry.evidence = examine(entry.batch, entry.plan, entry.outcomes)

    def _first_unconfirmed(self) -> Judged | None:
        evidence = self.evidence()
        for kind in set(evidence.value_kinds) - {"zero_sign"}:
            element = worst(evidence.failing(kind), kind)
            if not element.judged.answer.precise and not self._fails_in_mpfr(element):
                return element.judged
        return None

    def _fails_in_mpfr(self, element: Element) -> bool:
        case, place = element.isolated(self.spec)
        judged = element.judged
        answers = judged.batch.like([case], precise=True).answers(judged.plan.question)
        if answers is None:
            return False
        keys = rounding.keys_of_bits(judged.got[element.at : element.at + 1], judged.bound.dtype)
        return bool(outside(answers[judged.output].bound.part(slice(place, place + 1)), keys)[0])
