"""One cell while it runs: which calls go to its worker, and the ledger of what came back."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from opconform.adapters.contract import Call, Failed, Outcome
from opconform.harness.cases.case import Case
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
        self.planned: list[Case] = []
        """The cases that are meant for this target. Each must end up judged, refused or lost."""
        self.probed: set[str] = set()
        """The combinations of params that the spec has a case of for this target."""
        self.declined: dict[str, Failed] = {}
        """The combinations of params that failed on a harmless input, and are not run further."""

    def takes(self, case: Case) -> bool:
        return self.planner.plan(case) is not None

    def order(self, batch: Batch) -> Order | None:
        """Enter a batch's cases in the plan. None if no call is to be made for them."""
        order = self._order(batch)
        if order is None:
            return None
        cases = [batch.cases[position] for position in order.calls]
        self.planned += cases
        if failed := self.declined.get(cases[0].params_label):
            (self.ledger.unjudged.refused if _is_refusal(failed) else self.ledger.unjudged.lost).extend(cases)
            return None
        return order

    def order_alone(self, case: Case) -> Order | None:
        """For a call outside the plan."""
        return self._order(batch_of(self.spec, case))

    def _order(self, batch: Batch) -> Order | None:
        plan, calls = None, {}
        for position, case in enumerate(batch.cases):
            if own := self.planner.plan(case):
                plan = own
                if call := self.planner.call(
                    case, plan, partial(batch.result_shape, position, plan.question)
                ):
                    calls[position] = call
        return Order(batch, plan, calls) if plan and calls else None

    def send(self, orders: Sequence[Order]) -> Iterator[Outcome]:
        calls = [call for order in orders for call in order.calls.values()]
        return self._with_retries(calls, self.worker.run(calls))

    def _with_retries(self, calls: Sequence[Call], outcomes: Iterator[Outcome]) -> Iterator[Outcome]:
        """Calls that ran out of device memory are made once more, in a fresh worker."""
        for start, outcome in enumerate(outcomes):
            if not _is_out_of_memory(outcome):
                yield outcome
                continue
            rest = [outcome, *outcomes]
            self.worker.restart()
            again = self.worker.run(
                [c for c, o in zip(calls[start:], rest, strict=True) if _is_out_of_memory(o)]
            )
            yield from (next(again) if _is_out_of_memory(each) else each for each in rest)

    def record(self, order: Order, outcomes: Mapping[int, Outcome]) -> None:
        self.ledger.record(order.batch, order.plan, outcomes)

    def decline(self, probe: Case, failed: Failed) -> None:
        """Take a probe's failure for that of all cases with its params. Unless a refusal, it is a fault."""
        order = self.order_alone(probe)
        assert order is not None
        if not _is_refusal(failed):
            evidence = self.examine(order, failed)
            if not evidence.lost:
                # The spec leaves this call undefined, so its failure says nothing of the others.
                return
            self.planned.append(probe)
            self.ledger.unjudged.add(evidence)
        self.declined[probe.params_label] = failed

    def attempt(self, case: Case) -> Evidence:
        """Run and judge one more case, and keep it out of the ledger."""
        order = self.order_alone(case)
        return self.examine(order, *self.send([order])) if order else Evidence()

    def examine(self, order: Order, outcome: Outcome) -> Evidence:
        """Of an order that has one call."""
        return examine(order.batch, order.plan, {0: outcome})

    def probe(self, cases: Sequence[Case]) -> list[tuple[Case, Failed]]:
        """Make each call, and return the failures. The values are not judged."""
        self.probed |= {case.params_label for case in cases}
        orders = [order for case in cases if (order := self.order_alone(case))]
        outcomes = zip(orders, self.send(orders), strict=True)
        return [(order.batch.cases[0], outcome) for order, outcome in outcomes if isinstance(outcome, Failed)]


def _is_refusal(failed: Failed) -> bool:
    return failed.reason in ("refused", "absent")


def _is_out_of_memory(outcome: Outcome) -> bool:
    return isinstance(outcome, Failed) and outcome.reason == "no_memory"
