"""Shrink a fault to the smallest tensor that still fails."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from opconform.harness.cases.case import Case
from opconform.harness.cell_run import CellRun
from opconform.harness.errors import FormulaError
from opconform.harness.judge.batch import ElementwiseBatch
from opconform.harness.judge.element import Element, worst
from opconform.harness.judge.outcomes import CallFault, HarnessError, Judged
from opconform.harness.results import Kind
from opconform.harness.spec.model import Spec
from opconform.harness.workers.base import TRAP

_LENGTHS = (1, 2, 4, 8, 16, 32, 64, 67, 1025)


def shrink(run: CellRun, element: Element, failing: Sequence[Judged], kind: Kind) -> Element:
    """An element with the same kind of fault, in the smallest case that was found."""

    def first_failure(cases: Iterator[Case]) -> Element | None:
        return next(filter(None, (still_fails(run, case, kind) for case in cases)), None)

    if isinstance(element.judged.batch, ElementwiseBatch):
        candidates, axes_of = _filled_vectors(run, element), _vector_axis
    else:
        element = _in_smallest_case(element, failing, kind)
        candidates, axes_of = _single_rows(run, element), _row_axes
    element = first_failure(candidates) or element
    while smaller := first_failure(_halves(run.spec, element.case, axes_of(element.case))):
        element = smaller
    return element


def _in_smallest_case(element: Element, failing: Sequence[Judged], kind: Kind) -> Element:
    """The worst element of the same class in the smallest case that has one."""
    (wanted,) = element.judged.classes(np.array([element.at]))
    for judged in sorted(failing, key=lambda judged: judged.batch.cases[0].size):
        at = judged.judgement.faults[kind]
        if (alike := at[judged.classes(at) == wanted]).size:
            return Element(judged, int(alike[judged.judgement.errors[alike].argmax()]))
    return element


def crashes_alone(run: CellRun, crash: CallFault, ran: Sequence[Case]) -> CallFault | None:
    """Find a call that kills a fresh worker. The call that died may only have met an earlier one's damage."""
    if crash.message == TRAP:
        return crash
    largest = {repr(case.params): case for case in sorted(ran, key=lambda case: case.size)}
    for case in (crash.case, *list(largest.values())[:4]):
        run.worker.restart()
        # The second call is there to meet what the first has damaged.
        for fault in (fault for _ in range(2) for fault in run.attempt(case).calls_with("crash")):
            return fault
    run.worker.restart()
    return None


def still_fails(run: CellRun, case: Case, kind: Kind) -> Element | None:
    try:
        failing = run.attempt(case).failing(kind)
    except (FormulaError, HarnessError):
        # A shape that the generator would not have made can be outside the op's domain.
        return None
    return worst(failing, kind) if failing else None


def filled(run: CellRun, element: Element, length: int) -> Case:
    """An elementwise case that holds the failing element `length` times."""
    single = element.isolated(run.spec)[0]
    longest = max(x.bits.size for x in element.case.tensors.values())
    long = {
        name: replace(x, bits=np.repeat(x.bits, length))
        for name, x in single.tensors.items()
        if x.bits.ndim and (longest == 1 or element.case.tensors[name].bits.size > 1)
    }
    return replace(single, operands={**single.operands, **long})


def _filled_vectors(run: CellRun, element: Element) -> Iterator[Case]:
    yield from (filled(run, element, length) for length in _LENGTHS if length <= element.case.size)
    single = element.isolated(run.spec)[0].tensors
    uniform = {
        name: replace(x, bits=np.full_like(x.bits, single[name].bits))
        for name, x in element.case.tensors.items()
    }
    yield replace(element.case, operands={**element.case.operands, **uniform})


def _single_rows(run: CellRun, element: Element) -> Iterator[Case]:
    case, row = element.case, element.isolated(run.spec)[0]
    if row is case:
        return
    yield replace(row, form=case.form)
    if case.repeats > 1:
        tiled = {
            name: replace(row.tensors[name], repeats=x.repeats * len(x.bits))
            for name, x in case.tensors.items()
            if x.repeats > 1
        }
        yield replace(row, operands={**row.operands, **tiled})


def _vector_axis(case: Case) -> tuple[int, ...]:
    ranks = [x.bits.ndim for x in case.tensors.values()]
    return (0,) if ranks and ranks[0] == max(ranks) == 1 and case.repeats == 1 else ()


def _row_axes(case: Case) -> tuple[int, ...]:
    return case.rows.axes if case.rows else ()


def _halves(spec: Spec, case: Case, axes: tuple[int, ...]) -> Iterator[Case]:
    """Each half of the case along `axes`, if that is a single axis."""
    tensors = case.tensors
    shape = next(iter(tensors.values())).bits.shape if tensors else ()
    # An index or a class label may not fit a shorter row.
    if len(axes) != 1 or shape[axes[0]] < 2 or any(x.range for x in spec.inputs.values() if x.dtype):
        return
    length = shape[axes[0]]
    for half in (np.arange((length + 1) // 2), np.arange(length // 2, length)):
        cut = {}
        for name, x in tensors.items():
            declared = spec.inputs[name].shape
            axis = axes[0] if declared is None else declared.index("n") if "n" in declared else None
            if axis is not None and x.bits.ndim > axis and x.bits.shape[axis] == length:
                cut[name] = replace(x, bits=x.bits.take(half, axis))
        yield replace(
            case, operands={**case.operands, **cut}, length=len(half), sizes={**case.sizes, "n": len(half)}
        )
