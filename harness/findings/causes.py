"""Name a finding's likely cause where the evidence picks one out. Say nothing rather than guess."""

from collections.abc import Sequence

import numpy as np

from opconform.harness.cases.case import Case
from opconform.harness.cell_run import CellRun
from opconform.harness.dtypes import DType
from opconform.harness.findings.shrink import filled, still_fails
from opconform.harness.judge.batch import ElementwiseBatch
from opconform.harness.judge.element import Element
from opconform.harness.judge.outcomes import Evidence, Judged
from opconform.harness.oracle import rounding
from opconform.harness.oracle.rounding import Array
from opconform.harness.results import Kind

_VECTORS = 64

_Failing = Sequence[tuple[Judged, Array]]
"""Outputs, each with the places at which it fails."""


def likely_cause(
    run: CellRun, evidence: Evidence, kind: Kind, element: Element, least: Element
) -> str | None:
    """`element` is the worst element, and `least` what it shrank to."""
    failing = [(judged, judged.judgement.faults[kind]) for judged in evidence.failing(kind)]
    cases = [case for judged, at in failing for case in judged.cases(at)]
    how = _rounding(failing, kind)
    if isinstance(element.judged.batch, ElementwiseBatch):
        where = _form(cases) or _position(run, kind, element, least)
    else:
        where, how = _form(cases) or _size(cases, evidence.ran), how or _accumulator(failing, kind)
    return "; ".join(filter(None, (where, how))) or None


def evident_cause(evidence: Evidence, kind: Kind) -> str | None:
    """What the evidence shows with no further call."""
    failing = [(judged, judged.judgement.faults[kind]) for judged in evidence.failing(kind)]
    where = _form([case for judged, at in failing for case in judged.cases(at)])
    return "; ".join(filter(None, (where, _rounding(failing, kind) or _accumulator(failing, kind)))) or None


def _form(cases: Sequence[Case]) -> str | None:
    forms = {case.form for case in cases}
    if all(case.layout != "contiguous" for case in cases):
        layouts = sorted({layout for case in cases for layout in case.layouts} - {"contiguous"})
        return f"fails only in the {' or '.join(layouts)} layout"
    if forms <= {"scalar", "wide scalar"}:
        return "fails only with a Python scalar operand"
    if forms == {"mixed"}:
        return "fails only with operands of different dtypes"
    if all(case.writes for case in cases):
        return "fails only when it writes into an existing tensor"
    return None


def _position(run: CellRun, kind: Kind, element: Element, least: Element) -> str | None:
    if element.case.layouts != {"contiguous"} or not element.case.broadcast_shape:
        return None
    alone, body = (still_fails(run, filled(run, element, length), kind) for length in (1, _VECTORS))
    if body and not alone:
        length = max(x.bits.size for x in least.case.tensors.values())
        return f"fails in the vector body, at {length} elements, and not alone"
    if not body and (alone or still_fails(run, filled(run, element, _VECTORS + 3), kind)):
        return "fails in the vector tail, and not in the body"
    return None


def _size(cases: Sequence[Case], ran: Sequence[Case]) -> str | None:
    lengths = sorted({case.length for case in cases if case.length})
    if all(case.repeats > 1 for case in cases):
        return "fails only with many rows" + (
            f", of length {', '.join(map(str, lengths))}" if cases[0].rows else ""
        )
    if (
        all(case.length for case in cases)
        and lengths[0] > 8
        and any(0 < (c.length or 0) < lengths[0] for c in ran)
    ):
        return f"fails only at lengths of {lengths[0]:,} and more"
    return None


def _numbers(failing: _Failing, kind: Kind) -> tuple[DType, Array, Array] | None:
    """The failing results' dtype, and what they are and should be. None if that says nothing of a cause."""
    dtypes = {judged.bound.dtype for judged, _ in failing}
    if len(dtypes) > 1 or kind in ("zero_sign", "subnormals_flushed", "nan_lost"):
        return None
    (dtype,) = dtypes
    got = np.concatenate([judged.got[at] for judged, at in failing])
    want = np.concatenate([judged.bound.want_bits(at) for judged, at in failing])
    return dtype, rounding.decode(got, dtype).astype(float), rounding.decode(want, dtype).astype(float)


def _rounding(failing: _Failing, kind: Kind) -> str | None:
    if not (numbers := _numbers(failing, kind)):
        return None
    dtype, got, want = numbers
    errors = np.concatenate([judged.judgement.errors[at] for judged, at in failing])
    if dtype.is_integral:
        through = (np.abs(want) > 2**24).all() and (errors <= np.abs(want) * 2.0**-22).all()
        return "consistent with integers that pass through floating point" if through else None
    if len(got) >= 20 and (errors == 1).all() and (np.abs(got) < np.abs(want)).all():
        return "consistent with a cast that truncates"
    return None


def _accumulator(failing: _Failing, kind: Kind) -> str | None:
    if not (numbers := _numbers(failing, kind)) or numbers[0].is_integral:
        return None
    dtype, got, want = numbers
    classes = np.concatenate([judged.classes(at) for judged, at in failing])
    # A running sum of ones stops growing at 2 to the power of its precision.
    if ((classes == "constant") & (got == 2.0**dtype.precision) & (want > got)).any():
        return f"consistent with an accumulator of {dtype.precision} bits, no wider than the dtype"
    if "negative" in classes and "constant" not in classes and (got[classes == "negative"] == 0).all():
        return "consistent with an identity or padding of 0"
    return None
