"""Check one op in one dtype on every target. Its cases and bounds are computed once and serve them all."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from opconform.adapters.allocator import keep_freed_memory
from opconform.harness import summary
from opconform.harness.batch import batches
from opconform.harness.cases import generate, listed
from opconform.harness.cases.case import Case
from opconform.harness.confirm import confirm
from opconform.harness.dtypes import DTYPES, DType
from opconform.harness.errors import FormulaError
from opconform.harness.evidence import HarnessError
from opconform.harness.meaning import Meaning
from opconform.harness.options import Options
from opconform.harness.results import Cell, Status
from opconform.harness.spec.model import ELEMENTWISE, Binding, Spec
from opconform.harness.sweep import sweep
from opconform.harness.trial import Trial
from opconform.harness.worker import Worker

keep_freed_memory()


def check(
    spec: Spec, dtype: str, workers: Sequence[Worker], options: Options, part: int | None = None
) -> list[Cell]:
    """One cell for each worker. `part` picks a slice of an exhaustive sweep in place of the usual cases."""
    return _Check(spec, DTYPES[dtype], options).run(workers, part)


class _Check:
    def __init__(self, spec: Spec, dtype: DType, options: Options) -> None:
        self.spec, self.dtype, self.options = spec, dtype, options
        self.elementwise = spec.family in ELEMENTWISE
        self.cells: dict[str, Cell] = {}
        self.trials: list[Trial] = []

    def run(self, workers: Sequence[Worker], part: int | None) -> list[Cell]:
        for worker in workers:
            with self._blaming_us(worker):
                self._admit(worker)
        with self._blaming_us(*(trial.worker for trial in self.trials)):
            if self.trials and part is None:
                self._run(self._cases())
            elif self.trials and part is not None:
                self.cells |= {cell.target: cell for cell in sweep(self.trials, part, self.options.strict)}
                self.trials = []
        for trial in list(self.trials):
            with self._blaming_us(trial.worker):
                self.cells[trial.worker.target.name] = summary.cell(trial, self.trials, self.options.strict)
        return [self.cells[worker.target.name] for worker in workers]

    def _close(self, worker: Worker, status: Status, reason: str) -> None:
        name = worker.target.name
        self.cells.setdefault(
            name, Cell(op=self.spec.op, dtype=self.dtype.name, target=name, status=status, reason=reason)
        )
        self.trials = [trial for trial in self.trials if trial.worker is not worker]

    @contextmanager
    def _blaming_us(self, *workers: Worker) -> Iterator[None]:
        """A fault in the spec or in our own code is an `error` cell, and never the framework's failure."""
        try:
            yield
        except Exception as error:
            expected = isinstance(error, FormulaError | HarnessError)
            reason = str(error) if expected else f"a fault in opconform: {type(error).__name__}: {error}"
            for worker in workers:
                self._close(worker, "error", reason)

    def _admit(self, worker: Worker) -> None:
        """Start a trial, if the target is there, has the op and takes the dtype."""
        info, traits = worker.info(), worker.traits
        if worker.broken:
            return self._close(worker, "error", worker.broken)
        if traits is None:
            return self._close(worker, "not_run", info.reason)
        worker.begin(self.spec.op)
        binding = None
        if not worker.has_kernel:
            own = traits.own_bindings.get(self.spec.op)
            binding = self.spec.bindings.get(traits.binding_key) or (Binding(call=own) if own else None)
            if binding is None:
                return self._close(worker, "absent", f"the spec has no {traits.binding_key} binding")
        trial = Trial(
            worker, Meaning(self.spec, self.dtype, worker.target, traits, binding, self.options.claims)
        )
        probes = self._probes(trial)
        if not probes:
            return self._close(worker, "unsupported", 'no case meets the spec\'s "requires"')
        failures = trial.probe(probes)
        reasons = {failed.reason for _, failed in failures}
        if len(failures) == len(probes) and reasons <= {"refused", "absent"}:
            return self._close(
                worker, "unsupported" if "refused" in reasons else "absent", failures[0][1].message
            )
        for case, failed in failures:
            trial.decline(case, failed)
        self.trials.append(trial)
        return None

    def _probes(self, trial: Trial) -> list[Case]:
        """A harmless case for each combination of params; or else the smallest that the target takes."""
        chosen, everything, claims = [], None, self.options.claims
        for params in generate.combinations(self.spec, self.options):
            harmless = generate.probes(self.spec, self.dtype, params, claims.shapes)
            candidates = [case for case in harmless if trial.takes(case)]
            if not candidates:
                everything = everything or generate.generate(self.spec, self.dtype, self.options)
                plain = [
                    c
                    for c in everything
                    if c.params == params and c.size and not c.refusable and trial.takes(c)
                ]
                candidates = sorted(plain, key=lambda case: case.size)
            chosen += candidates[:1]
        if claims.shapes is not None:
            unmet = [
                f" with {name}={value!r}"
                for name, values in claims.params.items()
                for value in values
                if not any(case.params[name] == value for case in chosen)
            ]
            if unmet or not chosen:
                raise FormulaError(
                    f'no case{"".join(unmet[:1])} could be made in the shapes "{claims.shapes}"'
                )
        return chosen

    def _cases(self) -> list[Case]:
        scalar_sets = {names for trial in self.trials for names in trial.meaning.scalar_sets}
        partners = [d for d in DTYPES.values() if any(d in trial.meaning.partners for trial in self.trials)]
        return generate.generate(
            self.spec, self.dtype, self.options, sorted(scalar_sets, key=sorted), partners
        )

    def _run(self, cases: Sequence[Case]) -> None:
        _check_expectations(self.spec, self.dtype, self.trials[0].meaning)
        groups = batches(
            [case for case in cases if any(trial.takes(case) for trial in self.trials)], self.elementwise
        )
        running = []
        for trial in list(self.trials):
            with self._blaming_us(trial.worker):
                orders = [order for batch in groups if (order := trial.order(batch))]
                running.append((trial, orders, trial.send(orders)))
        for trial, orders, outcomes in running:
            with self._blaming_us(trial.worker):
                for order in orders:
                    # The worker is busy with the calls meanwhile.
                    order.batch.answers(order.plan.question)
                    trial.record(order, {position: next(outcomes) for position in order.calls})
                confirm(trial)


def _check_expectations(spec: Spec, dtype: DType, meaning: Meaning) -> None:
    """A listed `expect` must be what the reference gives. The kernel is then held to the reference."""
    for written, case in listed.listed_cases(spec, dtype):
        plan = meaning.plan(case)
        if plan and plan.question.reference == spec.reference:
            listed.check_expectation(written, case, plan.question)
