"""One cell while it runs: which calls go to its worker, and the ledger of what came back."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from opconform.adapters.contract import Call, Failed, Outcome
from opconform.harness.cases.case import Case
from opconform.harness.cases.generate import params_class
from opconform.harness.judge.batch import Batch, batch_of
from opconform.harness.judge.ledger import Ledger
from opconform.harness.judge.outcomes import Evidence, examine
from opconform.harness.judge.plan import Plan, Planner
from opconform.harness.workers.base import Worker


@dataclass(frozen=True)
class Order:
    """The calls that one batch makes on a target, keyed by their cases' positions."""

    batch: Batch
    plan: Plan
    calls: dict[int, Call]


class CellRun:
    def __init__(self, worker: Worker, planner: Planner) -> None:
        self.worker = worker
        self.planner = planner
        self.spec = planner.spec
        self.ledger = Ledger(planner.spec)
        self.declined: list[dict[str, Any]] = []
        """The combinations of params that failed on a harmless input, and are not run further."""

    def takes(self, case: Case) -> bool:
        return case.params not in self.declined and self.planner.plan(case) is not None

    def order(self, batch: Batch, even_if_declined: bool = False) -> Order | None:
        plan, calls = None, {}
        for position, case in enumerate(batch.cases):
            if (even_if_declined or case.params not in self.declined) and (own := self.planner.plan(case)):
                plan = own
                if call := self.planner.call(
                    case, plan, partial(batch.result_shape, position, plan.question)
                ):
                    calls[position] = call
        return Order(batch, plan, calls) if plan and calls else None

    def order_alone(self, case: Case) -> Order | None:
        return self.order(batch_of(self.spec, case), even_if_declined=True)

    def send(self, orders: Sequence[Order]) -> Iterator[Outcome]:
        return self.worker.run([call for order in orders for call in order.calls.values()])

    def record(self, order: Order, outcomes: Mapping[int, Outcome]) -> None:
        self.ledger.record(order.batch, order.plan, outcomes)

    def decline(self, probe: Case, failed: Failed) -> None:
        """Record a probe's failure. Params that the target refuses are a note, as an operand form is."""
        refused = failed.reason in ("refused", "absent")
        case = replace(probe, case_class=params_class(probe.params), is_probe=True) if refused else probe
        if order := self.order_alone(case):
            self.record(order, {0: failed})
        self.declined.append(probe.params)

    def attempt(self, case: Case) -> Evidence:
        """Run and judge one more case, and keep it out of the ledger."""
        order = self.order_alone(case)
        return examine(order.batch, order.plan, dict(enumerate(self.send([order])))) if order else Evidence()

    def probe(self, cases: Sequence[Case]) -> list[tuple[Case, Failed]]:
        """Make each call, and return the failures. The values are not judged."""
        orders = [order for case in cases if (order := self.order_alone(case))]
        outcomes = zip(orders, self.send(orders), strict=True)
        return [(order.batch.cases[0], outcome) for order, outcome in outcomes if isinstance(outcome, Failed)]
