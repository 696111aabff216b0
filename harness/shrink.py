"""Shrink a fault to the smallest tensor that still fails."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from opconform.harness.cases.case import Case
from opconform.harness.errors import FormulaError
from opconform.harness.evidence import CallFault, HarnessError, Judged
from opconform.harness.faults import Fault, worst
from opconform.harness.results import Kind
from opconform.harness.trial import Trial
from opconform.harness.worker import TRAP

_LENGTHS = (1, 2, 4, 8, 16, 32, 64, 67, 1025)


def shrink(trial: Trial, fault: Fault, failing: Sequence[Judged], kind: Kind) -> Fault:
    if not trial.elementwise:
        wanted = fault.judged.batch.classes_of(np.array([fault.element]), fault.judged.answer)[0]
        for judged in sorted(failing, key=lambda judged: judged.batch.cases[0].size):
            at = judged.judgement.faults[kind]
            alike = at[judged.batch.classes_of(at // judged.answer.parts, judged.answer) == wanted]
            if alike.size:
                fault = Fault(judged, int(alike[judged.judgement.errors[alike].argmax()]))
                break
    for case in _elementwise(trial, fault) if trial.elementwise else _rowwise(trial, fault):
        if smaller := still_fails(trial, case, kind):
            fault = smaller
            break
    while smaller := next(
        filter(None, (still_fails(trial, case, kind) for case in _halves(trial, fault.case))), None
    ):
        fault = smaller
    return fault


def crashes_alone(trial: Trial, crash: CallFault, ran: Sequence[Case]) -> CallFault | None:
    """A call that kills a fresh worker. One that dies may only have met the damage of an earlier one."""
    if crash.message == TRAP:
        return crash
    largest = {repr(case.params): case for case in sorted(ran, key=lambda case: case.size)}
    for case in (crash.case, *list(largest.values())[:4]):
        trial.worker.restart()
        # The second call is there to meet what the first has damaged.
        for fault in (fault for _ in range(2) for fault in trial.attempt(case).call_faults):
            if fault.kind == "crash":
                return fault
    trial.worker.restart()
    return None


def still_fails(trial: Trial, case: Case, kind: Kind) -> Fault | None:
    try:
        failing = [judged for judged in trial.attempt(case).judged if kind in judged.judgement.faults]
    except (FormulaError, HarnessError):
        # A shape that the generator would not have made can be outside the op's domain.
        return None
    return worst(failing, kind) if failing else None


def filled(trial: Trial, fault: Fault, length: int) -> Case:
    """An elementwise case that holds the failing element `length` times."""
    single = fault.isolated(trial.meaning.spec)[0]
    longest = max(x.bits.size for x in fault.case.tensors.values())
    long = {
        name: replace(x, bits=np.repeat(x.bits, length))
        for name, x in single.tensors.items()
        if x.bits.ndim and (longest == 1 or fault.case.tensors[name].bits.size > 1)
    }
    return replace(single, operands={**single.operands, **long})


def _elementwise(trial: Trial, fault: Fault) -> Iterator[Case]:
    yield from (filled(trial, fault, length) for length in _LENGTHS if length <= fault.case.size)
    single = fault.isolated(trial.meaning.spec)[0].tensors
    uniform = {
        name: replace(x, bits=np.full_like(x.bits, single[name].bits))
        for name, x in fault.case.tensors.items()
    }
    yield replace(fault.case, operands={**fault.case.operands, **uniform})


def _rowwise(trial: Trial, fault: Fault) -> Iterator[Case]:
    case, row = fault.case, fault.isolated(trial.meaning.spec)[0]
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


def _halves(trial: Trial, case: Case) -> Iterator[Case]:
    """Each half of the rows' length, or of an elementwise vector."""
    tensors = case.tensors
    shape = next(iter(tensors.values())).bits.shape if tensors else ()
    axes = (
        case.rows.axes
        if case.rows
        else (0,)
        if trial.elementwise and len(shape) == 1 and case.repeats == 1
        else ()
    )
    # An index or a class label may not fit a shorter row.
    if (
        len(axes) != 1
        or shape[axes[0]] < 2
        or any(x.range for x in trial.meaning.spec.inputs.values() if x.dtype)
    ):
        return
    length = shape[axes[0]]
    for half in (np.arange((length + 1) // 2), np.arange(length // 2, length)):
        cut = {}
        for name, x in tensors.items():
            declared = trial.meaning.spec.inputs[name].shape
            axis = axes[0] if declared is None else declared.index("n") if "n" in declared else None
            if axis is not None and x.bits.ndim > axis and x.bits.shape[axis] == length:
                cut[name] = replace(x, bits=x.bits.take(half, axis))
        yield replace(
            case, operands={**case.operands, **cut}, length=len(half), sizes={**case.sizes, "n": len(half)}
        )
