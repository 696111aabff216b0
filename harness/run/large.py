"""A cell at the user's sizes. Its calls are made one at a time, so that only one is in memory."""

from collections.abc import Iterable, Sequence

from opconform.adapters.contract import Failed, Outcome
from opconform.harness.cases.case import Case
from opconform.harness.cases.enlarged import release
from opconform.harness.cell_run import CellRun, Order
from opconform.harness.judge.batch import batch_of
from opconform.harness.judge.outcomes import Evidence
from opconform.harness.judge.plan import Planner
from opconform.harness.matching.large import LargeJudge, check_judgeable
from opconform.harness.workers.base import Worker


class LargeRun(CellRun):
    def __init__(self, worker: Worker, planner: Planner, every_fault: bool) -> None:
        super().__init__(worker, planner)
        self._judge = LargeJudge(planner, every_fault)

    def check(self, cases: Iterable[Case]) -> None:
        for case in cases:
            if order := self.order(batch_of(self.spec, case)):
                (outcome,) = self.send([order])
                evidence = self.examine(order, outcome)
                self.ledger.unjudged.add(evidence)
                if not (evidence.call_faults or evidence.value_kinds):
                    release(case)

    def examine(self, order: Order, outcome: Outcome) -> Evidence:
        return self._judge.examine(order.batch.cases[0], order.calls[0].operands, order.plan, outcome)

    def probe(self, cases: Sequence[Case]) -> list[tuple[Case, Failed]]:
        for case in cases:
            if plan := self.planner.plan(case):
                check_judgeable(self.planner, case, plan)
        return [failure for case in cases for failure in CellRun.probe(self, [case])]
