"""Name a finding's likely cause where the evidence picks one out. Say nothing rather than guess."""

from collections.abc import Sequence

import numpy as np

from opconform.harness.cases.case import Case
from opconform.harness.evidence import Evidence, Judged
from opconform.harness.faults import Fault
from opconform.harness.oracle import rounding
from opconform.harness.oracle.rounding import Array
from opconform.harness.results import Kind
from opconform.harness.shrink import filled, still_fails
from opconform.harness.trial import Trial

_VECTORS = 64


def likely_cause(trial: Trial, evidence: Evidence, kind: Kind, fault: Fault, least: Fault) -> str | None:
    """`fault` is the worst element, and `least` what it shrank to."""
    failing = [
        (judged, judged.judgement.faults[kind])
        for judged in evidence.judged
        if kind in judged.judgement.faults
    ]
    cases = [
        j.batch.cases[i] for j, at in failing for i in np.unique(j.batch.positions(at // j.answer.parts))
    ]
    where = _form(cases) or (
        _position(trial, kind, fault, least) if trial.elementwise else _size(cases, evidence.ran)
    )
    how = _arithmetic(trial, failing, kind)
    return "; ".join(filter(None, (where, how))) or None


def _form(cases: Sequence[Case]) -> str | None:
    classes = {case.case_class for case in cases}
    if classes == {"layout"}:
        layouts = sorted({layout for case in cases for layout in case.layouts} - {"contiguous"})
        return f"fails only in the {' or '.join(layouts)} layout"
    if classes <= {"scalar", "wide scalar"}:
        return "fails only with a Python scalar operand"
    if all(name.startswith("mixed") for name in classes):
        return "fails only with operands of different dtypes"
    if classes <= {"inplace", "out"}:
        return "fails only when it writes into an existing tensor"
    return None


def _position(trial: Trial, kind: Kind, fault: Fault, least: Fault) -> str | None:
    if fault.case.layouts != {"contiguous"} or not fault.case.broadcast_shape:
        return None
    alone, body = (still_fails(trial, filled(trial, fault, length), kind) for length in (1, _VECTORS))
    if body and not alone:
        length = max(x.bits.size for x in least.case.tensors.values())
        return f"fails in the vector body, at {length} elements, and not alone"
    if not body and (alone or still_fails(trial, filled(trial, fault, _VECTORS + 3), kind)):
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


def _arithmetic(trial: Trial, failing: Sequence[tuple[Judged, Array]], kind: Kind) -> str | None:
    dtypes = {judged.bound.dtype for judged, _ in failing}
    if len(dtypes) > 1 or kind in ("zero_sign", "subnormals_flushed", "nan_lost"):
        return None
    (dtype,) = dtypes
    got_bits = np.concatenate([judged.got[at] for judged, at in failing])
    got = rounding.decode(got_bits, dtype).astype(float)
    want = rounding.decode(
        np.concatenate([judged.bound.want_bits(at) for judged, at in failing]), dtype
    ).astype(float)
    errors = np.concatenate([judged.judgement.errors[at] for judged, at in failing])
    classes = np.concatenate(
        [judged.batch.classes_of(at // judged.answer.parts, judged.answer) for judged, at in failing]
    )
    if dtype.is_integral:
        through = (np.abs(want) > 2**24).all() and (errors <= np.abs(want) * 2.0**-22).all()
        return "consistent with integers that pass through floating point" if through else None
    if len(got) >= 20 and (errors == 1).all() and (np.abs(got) < np.abs(want)).all():
        return "consistent with a cast that truncates"
    if trial.elementwise:
        return None
    # A running sum of ones stops growing at 2 to the power of its precision.
    if ((classes == "constant") & (got == 2.0**dtype.precision) & (want > got)).any():
        return f"consistent with an accumulator of {dtype.precision} bits, no wider than the dtype"
    if "negative" in classes and "constant" not in classes and (got[classes == "negative"] == 0).all():
        return "consistent with an identity or padding of 0"
    return None
