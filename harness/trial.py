"""One op in one dtype on one target: what to send it, and what came of that."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from opconform.adapters.contract import Call, Failed, Outcome
from opconform.harness.batch import Batch
from opconform.harness.cases.case import Case
from opconform.harness.cases.generate import params_class
from opconform.harness.evidence import Evidence, examine
from opconform.harness.meaning import Meaning, Plan
from opconform.harness.spec.model import ELEMENTWISE
from opconform.harness.worker import Worker


@dataclass(frozen=True)
class Order:
    """The calls that one batch makes on a target, keyed by their cases' positions."""

    batch: Batch
    plan: Plan
    calls: dict[int, Call]


@dataclass
class Record:
    order: Order
    outcomes: dict[int, Outcome]
    evidence: Evidence


@dataclass
class Trial:
    worker: Worker
    meaning: Meaning
    records: list[Record] = field(default_factory=list)
    declined: list[dict[str, Any]] = field(default_factory=list)
    """The combinations of params that failed on a harmless input, and are not run further."""

    @property
    def elementwise(self) -> bool:
        return self.meaning.spec.family in ELEMENTWISE

    def takes(self, case: Case) -> bool:
        return case.params not in self.declined and self.meaning.plan(case) is not None

    def order(self, batch: Batch, even_if_declined: bool = False) -> Order | None:
        plan, calls = None, {}
        for position, case in enumerate(batch.cases):
            if (even_if_declined or case.params not in self.declined) and (own := self.meaning.plan(case)):
                plan = own
                if call := self.meaning.call(case, plan, partial(_result_shape, batch, position, plan)):
                    calls[position] = call
        return Order(batch, plan, calls) if plan and calls else None

    def send(self, orders: Sequence[Order]) -> Iterator[Outcome]:
        return self.worker.run([call for order in orders for call in order.calls.values()])

    def examine(self, order: Order, outcomes: dict[int, Outcome]) -> Evidence:
        return examine(order.batch, order.plan, outcomes, self.meaning.traits.flushes)

    def record(self, order: Order, outcomes: dict[int, Outcome]) -> None:
        self.records.append(Record(order, outcomes, self.examine(order, outcomes)))

    def evidence(self) -> Evidence:
        whole = Evidence()
        for record in self.records:
            whole.add(record.evidence)
        return whole

    def decline(self, probe: Case, failed: Failed) -> None:
        """Record a probe's failure. Params that the target refuses are a note, as an operand form is."""
        refused = failed.reason in ("refused", "absent")
        case = replace(probe, case_class=params_class(probe.params), refusable=True) if refused else probe
        if order := self.order(Batch([case], self.elementwise)):
            self.record(order, {0: failed})
        self.declined.append(probe.params)

    def attempt(self, case: Case) -> Evidence:
        """Run and judge one more case, apart from the cell's evidence."""
        order = self.order(Batch([case], self.elementwise), even_if_declined=True)
        return self.examine(order, dict(enumerate(self.send([order])))) if order else Evidence()

    def probe(self, cases: Sequence[Case]) -> list[tuple[Case, Failed]]:
        """Make each call, and return the failures, without troubling the oracle."""
        orders = [order for case in cases if (order := self.order(Batch([case], False)))]
        outcomes = zip(orders, self.send(orders), strict=True)
        return [(order.batch.cases[0], outcome) for order, outcome in outcomes if isinstance(outcome, Failed)]


def _result_shape(batch: Batch, position: int, plan: Plan) -> tuple[int, ...] | None:
    if batch.elementwise:
        return batch.cases[position].broadcast_shape
    answers = batch.answers(plan.question)
    return answers[0].shape if answers else None
