"""Exhaustive depth: all 2^32 float32 inputs of a unary op, or pairs of 16-bit inputs of a binary one."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from opconform.adapters.contract import Outcome, Returned, Tensor, carrier
from opconform.harness.cases.case import Case
from opconform.harness.cell_run import CellRun, Order
from opconform.harness.dtypes import DTYPES, DType
from opconform.harness.findings.cell import partial_cell
from opconform.harness.findings.regions import ranges
from opconform.harness.judge.batch import ElementwiseBatch
from opconform.harness.oracle import rounding
from opconform.harness.oracle.points import Floats
from opconform.harness.oracle.reference import Question, Reference
from opconform.harness.oracle.rounding import Array
from opconform.harness.oracle.vocabulary import Vocabulary
from opconform.harness.results import Cell, Finding, Region, Status
from opconform.harness.spec.model import Spec

_PARTS = 128
_CALL = 2**18
"""Inputs in one call."""
_SLICE = 2**15
"""Inputs in one evaluation of the reference, which then stays in the cache."""
_BLOCK = 2**10
"""Neighbouring inputs that may all have the same result."""
_HELD = 2**20
"""Doubtful results that may wait to be summed up."""


def parts(spec: Spec, dtype: str) -> int:
    """How many slices the sweep has; 0 if there is none for this op and dtype."""
    width = DTYPES[dtype].bits * len(spec.inputs)
    plain = not any(x.dtype or x.range or x.scalar for x in spec.inputs.values())
    real = all(output.dtype != "complex" and output.dtype not in spec.params[0] for output in spec.result)
    sweeps = spec.family in ("unary", "binary") and DTYPES[dtype].kind == "floating" and width == 32
    return _PARTS * len(spec.params) if sweeps and plain and real else 0


def sweep(runs: Sequence[CellRun], part: int, strict: bool) -> list[Cell]:
    """One cell for each run.

    A correctly rounded result lies within every bound, so only the others go to the judge.
    """
    planner = runs[0].planner
    cells: list[list[Cell]] = [[] for _ in runs]
    right = [0] * len(runs)
    for case in _cases(planner.spec, planner.dtype, part):
        orders = [run.order(ElementwiseBatch([case])) for run in runs]
        sent = [run.send([order]) if order else None for run, order in zip(runs, orders, strict=True)]
        wanted: dict[Question, list[Array]] = {}
        for i, (run, order, outcomes) in enumerate(zip(runs, orders, sent, strict=True)):
            if order and outcomes:
                question = order.plan.question
                wanted[question] = wanted.get(question) or _correctly_rounded(question, case)
                right[i] += _judge_the_rest(run, order, next(outcomes), wanted[question])
            if sum(entry.batch.cases[0].size for entry in run.ledger.entries) > _HELD:
                cells[i].append(partial_cell(run, strict))
    for i, run in enumerate(runs):
        last = partial_cell(run, strict)
        cells[i].append(
            last.model_copy(update={"values": last.values + right[i], "max_ulp": last.max_ulp or 0})
        )
    return [_added(own) for own in cells]


def _cases(spec: Spec, dtype: DType, part: int) -> Iterator[Case]:
    combination, index = divmod(part, _PARTS)
    offsets = np.arange(_CALL, dtype=np.uint32)
    for start in range(index * 2**32 // _PARTS, (index + 1) * 2**32 // _PARTS, _CALL):
        patterns = (offsets + np.uint32(start)).view(carrier(dtype.name)).reshape(_CALL, -1)
        columns = [np.ascontiguousarray(column) for column in patterns.T]
        if len(columns) == 2:
            # IEEE 754 lets a signalling NaN change the answer of a binary op.
            columns = [rounding.quieted(column, dtype) for column in columns]
        operands: dict[str, Any] = {
            name: Tensor(dtype.name, x) for name, x in zip(spec.inputs, columns, strict=True)
        }
        yield Case("values", operands, spec.params[combination], bulk=True)


def _correctly_rounded(question: Question, case: Case) -> list[Array]:
    def reference(at: Any) -> Reference:
        operands = {name: rounding.decode(x.bits[at], question.dtype) for name, x in case.tensors.items()}
        return Reference(question, operands, case.params, next(iter(operands.values())).shape)

    def results(at: Any) -> list[Array]:
        values = reference(at).values(Vocabulary(Floats()))
        with np.errstate(invalid="ignore"):
            return [rounding.encode(x, dtype) for x, dtype in zip(values, question.results, strict=True)]

    wanted = [np.empty(_CALL, carrier(dtype.name)) for dtype in question.results]
    known = np.zeros(_CALL // _BLOCK, bool)
    if len(case.tensors) == 1 and isinstance(question.reference, str):
        firsts, lasts = (np.s_[start::_BLOCK] for start in (0, _BLOCK - 1))
        known = _is_constant(reference(firsts), reference(lasts))
        for whole, first, last in zip(wanted, results(firsts), results(lasts), strict=True):
            known &= _same(first, last)
            if known.any():
                whole.reshape(-1, _BLOCK)[:] = first[:, None]
    for start in range(0, _CALL, _SLICE):
        if not known[start // _BLOCK : (start + _SLICE) // _BLOCK].all():
            for whole, piece in zip(wanted, results(np.s_[start : start + _SLICE]), strict=True):
                whole[start : start + _SLICE] = piece
    return wanted


def _is_constant(firsts: Reference, lasts: Reference) -> Array:
    """For each block of a unary op's inputs, whether the true result rounds to one value all through it."""
    ((name, first),), (last,) = firsts.operands.items(), lasts.operands.values()
    assert first is not None and last is not None
    lowest = Reference(firsts.question, {name: np.minimum(first, last)}, firsts.params, first.shape)
    constant: Array = np.isnan(first) == np.isnan(last)
    for range_, dtype in zip(
        lowest.enclosures({name: np.maximum(first, last)}), firsts.question.results, strict=True
    ):
        with np.errstate(invalid="ignore"):
            low, high = (
                rounding.keys_of_bits(rounding.encode(end, dtype), dtype) for end in (range_.low, range_.high)
            )
        constant &= (low == high) & (range_.may_be_nan() == np.isnan(range_.low))
    return constant


def _same(a: Array, b: Array) -> Array:
    return np.asarray(a.view(f"u{a.itemsize}") == b.view(f"u{b.itemsize}"))


def _judge_the_rest(run: CellRun, order: Order, outcome: Outcome, wanted: list[Array]) -> int:
    """Record what is not correctly rounded, and return how many results are."""
    forms = [(dtype.name, (_CALL,)) for dtype in order.plan.dtypes]
    if not isinstance(outcome, Returned) or [(x.dtype, x.bits.shape) for x in outcome.outputs] != forms:
        run.record(order, {0: outcome})
        return 0
    doubtful = np.zeros(_CALL, bool)
    for got, want, dtype in zip(outcome.outputs, wanted, order.plan.dtypes, strict=True):
        differs = ~_same(got.bits, want)
        if not dtype.is_integral and differs.any():
            differs &= ~(rounding.is_nan(got.bits, dtype) & rounding.is_nan(want, dtype))
        doubtful |= differs
    at = np.flatnonzero(doubtful)
    if at.size or outcome.modified or not run.ledger.entries:
        case = order.batch.cases[0]
        few: dict[str, Any] = {name: replace(x, bits=x.bits[at]) for name, x in case.tensors.items()}
        outputs = tuple(replace(x, bits=x.bits[at]) for x in outcome.outputs)
        run.record(
            replace(order, batch=ElementwiseBatch([replace(case, operands=few)])),
            {0: replace(outcome, outputs=outputs)},
        )
    return (_CALL - at.size) * len(wanted)


def combine(cells: Sequence[Cell]) -> Cell:
    """One cell from that of the usual cases, which comes first, and those of the sweep's parts."""
    usual, *swept = cells
    if not usual.cases or not swept:
        return usual
    whole = _added(swept)
    # The sweep meets the usual cases' plain values again, which must not count twice.
    repeated = {finding.kind for finding in whole.findings}
    findings = tuple(_without_values(f) if f.kind in repeated else f for f in usual.findings)
    return _added([usual.model_copy(update={"values": 0, "findings": findings}), whole])


def _without_values(finding: Finding) -> Finding:
    regions = [r.model_copy(update={"count": 0}) if r.case_class == "values" else r for r in finding.regions]
    return finding.model_copy(update={"count": 0, "regions": tuple(regions)})


def _added(cells: Sequence[Cell]) -> Cell:
    order: tuple[Status, ...] = (
        "error",
        "crash",
        "timeout",
        "fail",
        "not_run",
        "absent",
        "unsupported",
        "pass",
    )
    gravest = min(cells, key=lambda cell: order.index(cell.status))
    alike: dict[tuple[str, str], list[Finding]] = {}
    for finding in (finding for cell in cells for finding in cell.findings):
        alike.setdefault((finding.kind, finding.message if finding.kind == "note" else ""), []).append(
            finding
        )
    totals = {
        "status": gravest.status,
        "reason": gravest.reason,
        "cases": sum(cell.cases for cell in cells),
        "values": sum(cell.values for cell in cells),
        "max_ulp": max((cell.max_ulp for cell in cells if cell.max_ulp is not None), default=None),
        "notes": tuple(sorted({note for cell in cells for note in cell.notes})),
        "findings": tuple(sorted(map(_one_finding, alike.values()), key=lambda finding: -finding.severity)),
    }
    return cells[0].model_copy(update=totals)


def _one_finding(findings: list[Finding]) -> Finding:
    worst = max(findings, key=lambda finding: (finding.worst and finding.worst.ulp) or 0)
    regions = [region for finding in findings for region in finding.regions]
    merged = [
        _one_region([r for r in regions if r.case_class == name])
        for name in sorted({r.case_class for r in regions})
    ]
    severity = max(finding.severity for finding in findings)
    return worst.model_copy(
        update={"count": sum(f.count for f in findings), "regions": tuple(merged), "severity": severity}
    )


def _one_region(regions: list[Region]) -> Region:
    names = dict.fromkeys(name for region in regions for name in region.inputs)
    return Region(
        case_class=regions[0].case_class,
        count=sum(region.count for region in regions),
        inputs={
            name: ranges(*np.array([r for region in regions for r in region.inputs.get(name, ())]).T)
            for name in names
        },
        max_ulp=max((region.max_ulp for region in regions if region.max_ulp is not None), default=None),
    )
