"""Check one op in one dtype on every target. Its cases and bounds are computed once and serve them all."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from typing import Any

from opconform.adapters.worker.allocator import keep_freed_memory
from opconform.harness.cases import generate, listed
from opconform.harness.cases.case import Case
from opconform.harness.cases.quick import QuickCases
from opconform.harness.cell_run import CellRun
from opconform.harness.dtypes import DTYPES, DType
from opconform.harness.errors import FormulaError
from opconform.harness.findings.cell import whole_cell
from opconform.harness.judge.batch import batches
from opconform.harness.judge.outcomes import HarnessError
from opconform.harness.judge.plan import Planner
from opconform.harness.options import Options
from opconform.harness.results import Cell, Kernel, Status
from opconform.harness.run.large import LargeRun
from opconform.harness.run.sweep import sweep
from opconform.harness.spec.model import Binding, Spec, params_label
from opconform.harness.workers.base import Worker

keep_freed_memory()


def check(
    spec: Spec, dtype: str, workers: Sequence[Worker], options: Options, part: int | None = None
) -> list[Cell]:
    """One cell for each worker. `part` picks a slice of an exhaustive sweep in place of the usual cases."""
    return _Check(spec, DTYPES[dtype], options).cells_on(workers, part)


class _Check:
    def __init__(self, spec: Spec, dtype: DType, options: Options) -> None:
        self.spec, self.dtype, self.options = spec, dtype, options
        self.cells: dict[str, Cell] = {}
        self.runs: list[CellRun] = []

    def cells_on(self, workers: Sequence[Worker], part: int | None) -> list[Cell]:
        for worker in workers:
            with self._as_error_cells(worker):
                self._admit(worker)
        with self._as_error_cells(*(run.worker for run in self.runs)):
            if self.runs and part is None and self._is_large:
                self._check_large()
            elif self.runs and part is None:
                self._check(self._cases(self.options))
            elif self.runs and part is not None:
                self.cells |= {cell.target: cell for cell in sweep(self.runs, part, self.options.strict)}
                self.runs = []
        for run in list(self.runs):
            with self._as_error_cells(run.worker):
                evidence = run.ledger.evidence()
                quick = self._quick_cases if evidence.call_faults or evidence.value_kinds else None
                self.cells[run.worker.target.name] = whole_cell(run, self.runs, self.options.strict, quick)
        return [self._signed(self.cells[worker.target.name], worker) for worker in workers]

    def _signed(self, cell: Cell, worker: Worker) -> Cell:
        """The cell with what only its worker can tell: whose kernel ran, and of any death."""
        update: dict[str, object] = {}
        if deaths := worker.deaths():
            update["deaths"] = tuple(deaths)
        if worker.kernel is not None:
            claims = self.options.claims
            combinations = generate.combinations(self.spec, self.options)
            update["claimed"] = claims.dtypes
            update["kernel"] = Kernel(
                impl=worker.kernel,
                operands=tuple(sorted(set(claims.operands))),
                shapes=claims.shapes,
                layouts=claims.layouts and tuple(sorted(set(claims.layouts))),
                params=tuple(map(params_label, combinations)) if claims.params else None,
                sizes=tuple(f"{name}={size}" for name, size in sorted(claims.sizes.items())),
            )
        return cell.model_copy(update=update) if update else cell

    @cached_property
    def _is_large(self) -> bool:
        return generate.is_large(self.spec, self.dtype, self.options)

    @cached_property
    def _quick_cases(self) -> QuickCases | None:
        """None if this run is itself quick, or remakes its cases in a kernel's shapes or sizes."""
        if self.options.depth == "quick" or self.options.claims.shapes is not None or self._is_large:
            return None
        return QuickCases(self._cases(replace(self.options, depth="quick")))

    def _close(self, worker: Worker, status: Status, reason: str) -> None:
        name = worker.target.name
        self.cells.setdefault(
            name, Cell(op=self.spec.op, dtype=self.dtype.name, target=name, status=status, reason=reason)
        )
        self.runs = [run for run in self.runs if run.worker is not worker]

    @contextmanager
    def _as_error_cells(self, *workers: Worker) -> Iterator[None]:
        """A fault in the spec or in our own code is an `error` cell, and never the framework's failure."""
        try:
            yield
        except Exception as error:
            expected = isinstance(error, FormulaError | HarnessError)
            reason = str(error) if expected else f"a fault in opconform: {type(error).__name__}: {error}"
            for worker in workers:
                self._close(worker, "error", reason)

    def _admit(self, worker: Worker) -> None:
        """Start the cell's run, if the target is there, has the op and takes the dtype."""
        info, traits = worker.info(), worker.traits
        if worker.broken:
            return self._close(worker, "error", worker.broken)
        if traits is None:
            return self._close(worker, "not_run", info.reason)
        cell = self.spec.op, self.dtype.name
        worker.begin(cell, isolated=(worker.target.name, *cell) in self.options.isolated)
        binding = None
        if worker.kernel is None:
            own = traits.own_bindings.get(self.spec.op)
            written = self.spec.bindings.get(worker.target.adapter) or self.spec.bindings.get(
                traits.binding_key
            )
            binding = written or (Binding(call=own) if own else None)
            if binding is None:
                return self._close(worker, "absent", f"the spec has no {traits.binding_key} binding")
        planner = Planner(self.spec, self.dtype, worker.target, traits, binding, self.options.claims)
        run = (
            LargeRun(worker, planner, self.options.every_fault)
            if self._is_large
            else CellRun(worker, planner)
        )
        _check_expectations(run.planner)
        probes = self._probes(run)
        if not probes:
            return self._close(worker, "unsupported", 'no case meets the spec\'s "requires"')
        failures = run.probe(probes)
        reasons = {failed.reason for _, failed in failures}
        if len(failures) == len(probes) and reasons <= {"refused", "absent"}:
            return self._close(
                worker, "unsupported" if "refused" in reasons else "absent", failures[0][1].message
            )
        for case, failed in failures:
            run.decline(case, failed)
        self.runs.append(run)
        return None

    def _probes(self, run: CellRun) -> list[Case]:
        """A harmless case for each combination of params; or else the smallest that the target takes."""
        chosen, everything, claims = [], None, self.options.claims
        for params in generate.combinations(self.spec, self.options):
            if self._is_large:
                chosen += self._large_probes(run, params)
                continue
            harmless = generate.probes(self.spec, self.dtype, params, claims.shapes)
            candidates = [case for case in harmless if run.takes(case)]
            if not candidates:
                everything = everything or generate.generate(self.spec, self.dtype, self.options)
                plain = [
                    c
                    for c in everything
                    if c.params == params and c.size and not c.refusable and run.takes(c)
                ]
                candidates = sorted(plain, key=lambda case: case.size)
            chosen += candidates[:1]
        if claims.shapes is not None or claims.sizes:
            unmet = [
                f" with {name}={value!r}"
                for name, values in claims.params.items()
                for value in values
                if not any(case.params[name] == value for case in chosen)
            ]
            if unmet or not chosen:
                raise FormulaError(f"no case{''.join(unmet[:1])} could be made {self._asked_for}")
        return chosen

    def _large_probes(self, run: CellRun, params: dict[str, Any]) -> list[Case]:
        """Raises FormulaError if it is the sizes that rule these params out."""
        claims = self.options.claims
        taken = list(filter(run.takes, generate.large_probes(self.spec, self.dtype, params, claims)))
        if (
            not taken
            and claims.shapes is None
            and any(map(run.takes, generate.probes(self.spec, self.dtype, params)))
        ):
            label = f" with {params_label(params)}" if params else ""
            raise FormulaError(f"no case{label} could be made {self._asked_for}")
        return taken

    @property
    def _asked_for(self) -> str:
        claims = self.options.claims
        sizes = ", ".join(f"{name}={size}" for name, size in claims.sizes.items())
        words = [f"at the sizes {sizes}"] * bool(sizes)
        words += [f'in the shapes "{claims.shapes}"'] * (claims.shapes is not None)
        requires = f'; the spec requires "{self.spec.requires}"' if sizes and self.spec.requires else ""
        return " and ".join(words) + requires

    def _check_large(self) -> None:
        for run in list(self.runs):
            with self._as_error_cells(run.worker):
                assert isinstance(run, LargeRun)
                forms = run.planner.scalar_sets, run.planner.partners
                run.check(generate.large_cases(self.spec, self.dtype, self.options, *forms))

    def _cases(self, options: Options) -> list[Case]:
        scalar_sets = {names for run in self.runs for names in run.planner.scalar_sets}
        partners = [d for d in DTYPES.values() if any(d in run.planner.partners for run in self.runs)]
        return generate.generate(self.spec, self.dtype, options, sorted(scalar_sets, key=sorted), partners)

    def _check(self, cases: Sequence[Case]) -> None:
        groups = batches(self.spec, [case for case in cases if any(run.takes(case) for run in self.runs)])
        running = []
        for run in list(self.runs):
            with self._as_error_cells(run.worker):
                orders = [order for batch in groups if (order := run.order(batch))]
                running.append((run, orders, run.send(orders)))
        for run, orders, outcomes in running:
            with self._as_error_cells(run.worker):
                for order in orders:
                    # The worker is busy with the calls meanwhile.
                    order.batch.answers(order.plan.question)
                    run.record(order, {position: next(outcomes) for position in order.calls})
                run.ledger.confirm()


def _check_expectations(planner: Planner) -> None:
    """A listed `expect` must be what the reference gives. The kernel is then held to the reference."""
    for written, case in listed.listed_cases(planner.spec, planner.dtype):
        if question := planner.own_question(case):
            listed.check_expectation(written, case, question)
