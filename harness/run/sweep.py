"""Exhaustive depth: all 2^32 float32 inputs of a unary op, or pairs of 16-bit inputs of a binary one."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from opconform.adapters.contract import Outcome, Returned, Tensor, carrier
from opconform.harness.cases import claimed
from opconform.harness.cases.case import Case
from opconform.harness.cell_run import CellRun, Order
from opconform.harness.dtypes import DTYPES, DType
from opconform.harness.errors import FormulaError
from opconform.harness.findings.cell import partial_cell
from opconform.harness.judge.batch import ElementwiseBatch
from opconform.harness.judge.plan import Plan
from opconform.harness.oracle import rounding
from opconform.harness.oracle.points import Floats
from opconform.harness.oracle.reference import Question, Reference, Shape
from opconform.harness.oracle.rounding import Array
from opconform.harness.oracle.vocabulary import Vocabulary
from opconform.harness.results import Cell
from opconform.harness.run.combine import added
from opconform.harness.spec.model import Spec

_PARTS = 128
_CALL = 2**18
"""Inputs in one step, which is one call unless a kernel claims smaller shapes."""
_LEAST_CALL = 2**10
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
    shape = _shape_of_calls(planner.claims.shapes)
    for case in _cases(planner.spec, planner.dtype, part):
        shaped = {name: replace(x, bits=x.bits.reshape(-1, *shape)) for name, x in case.tensors.items()}
        calls = [
            replace(case, operands={name: replace(x, bits=x.bits[i]) for name, x in shaped.items()})
            for i in range(_CALL // math.prod(shape))
        ]
        orders = [_order(run, calls) for run in runs]
        sent = [run.send([order]) if order else None for run, order in zip(runs, orders, strict=True)]
        wanted: dict[Question, list[Array]] = {}
        for i, (run, order, outcomes) in enumerate(zip(runs, orders, sent, strict=True)):
            if order and outcomes:
                question = order.plan.question
                wanted[question] = wanted.get(question) or _correctly_rounded(question, case)
                size = math.prod(shape)
                for position, outcome in enumerate(outcomes):
                    own = [whole[position * size : (position + 1) * size] for whole in wanted[question]]
                    right[i] += _judge_the_rest(run, order.batch.cases[position], order.plan, outcome, own)
            # Only their classes and params are needed from here on, and their inputs are large.
            run.planned[:] = [
                each if not each.operands else replace(each, operands={}) for each in run.planned
            ]
            if sum(entry.batch.cases[0].size for entry in run.ledger.entries) > _HELD:
                cells[i].append(partial_cell(run, strict))
    for i, run in enumerate(runs):
        last = partial_cell(run, strict)
        cells[i].append(
            last.model_copy(update={"values": last.values + right[i], "max_ulp": last.max_ulp or 0})
        )
    return [added(own) for own in cells]


def _shape_of_calls(claim: str | None) -> Shape:
    """The largest shape that the kernel claims and that the inputs of one step fill evenly."""
    if claim is None:
        return (_CALL,)
    for size in (_CALL >> halvings for halvings in range(9)):
        shape = claimed.shape_for(claim, size)
        if shape and _CALL % math.prod(shape) == 0 and math.prod(shape) >= _LEAST_CALL:
            return shape
    raise FormulaError(
        f'cannot sweep in the shapes "{claim}": one must hold a power of two of values, from {_LEAST_CALL:,}'
    )


def _order(run: CellRun, calls: list[Case]) -> Order | None:
    """None if the target does not take these params at all."""
    if calls[0].params_label in run.probed and not run.takes(calls[0]):
        raise FormulaError(f'cannot sweep: the spec\'s "requires" rules out {calls[0]}')
    return run.order(ElementwiseBatch(calls))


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


def _judge_the_rest(run: CellRun, case: Case, plan: Plan, outcome: Outcome, wanted: list[Array]) -> int:
    """Record what is not correctly rounded, and return how many results are."""
    forms = [(dtype.name, case.broadcast_shape) for dtype in plan.dtypes]
    if not isinstance(outcome, Returned) or [(x.dtype, x.bits.shape) for x in outcome.outputs] != forms:
        run.ledger.record(ElementwiseBatch([case]), plan, {0: outcome})
        return 0
    doubtful = np.zeros(wanted[0].shape, bool)
    for output, want, dtype in zip(outcome.outputs, wanted, plan.dtypes, strict=True):
        got = output.bits.reshape(-1)
        differs = ~_same(got, want)
        if not dtype.is_integral and differs.any():
            differs &= ~(rounding.is_nan(got, dtype) & rounding.is_nan(want, dtype))
        doubtful |= differs
    at = np.flatnonzero(doubtful)
    few: dict[str, Any] = {name: replace(x, bits=x.bits.take(at)) for name, x in case.tensors.items()}
    rest = replace(case, operands=few)
    if at.size or outcome.modified or not run.ledger.entries:
        outputs = tuple(replace(x, bits=x.bits.take(at)) for x in outcome.outputs)
        run.ledger.record(ElementwiseBatch([rest]), plan, {0: replace(outcome, outputs=outputs)})
    else:
        run.ledger.unjudged.ran.append(rest)
    return (doubtful.size - at.size) * len(wanted)
