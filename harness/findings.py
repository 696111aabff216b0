"""Gather a trial's faults into findings, one for each kind."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from opconform.harness import causes, reproduce
from opconform.harness.cases.case import Case
from opconform.harness.cases.generate import params_class
from opconform.harness.dtypes import DType
from opconform.harness.evidence import CallFault, Evidence, Judged
from opconform.harness.faults import Fault, excerpt, shown, worst
from opconform.harness.options import Claims
from opconform.harness.oracle import rounding
from opconform.harness.oracle.rounding import Array
from opconform.harness.results import Finding, Kind, Region, Value, Witness
from opconform.harness.shrink import crashes_alone, shrink
from opconform.harness.trial import Trial

_SEVERITY: dict[Kind, float] = {
    "crash": 95,
    "timeout": 90,
    "input_modified": 85,
    "wrong_shape": 80,
    "nan_made": 72,
    "wrong_infinity": 68,
    "wrong_dtype": 64,
    "nan_lost": 60,
    "exception": 45,
    "inaccurate": 25,
    "subnormals_flushed": 20,
    "zero_sign": 10,
}
_GAP = 0.75
"""Failing inputs this far apart on the scale of `_place`, three binades near 1, are in different ranges."""


def findings(trial: Trial, evidence: Evidence, others: Sequence[Trial]) -> list[Finding]:
    """Worst first."""
    found = [
        _of_calls(trial, evidence, [fault for fault in evidence.call_faults if fault.kind == kind])
        for kind in dict.fromkeys(fault.kind for fault in evidence.call_faults)
    ]
    found += [
        _of_values(trial, evidence, kind, others)
        for kind in dict.fromkeys(kind for judged in evidence.judged for kind in judged.judgement.faults)
    ]
    found += _of_broken_claims(trial.meaning.claims, evidence)
    return sorted(found, key=lambda finding: -finding.severity)


def _of_broken_claims(claims: Claims, evidence: Evidence) -> Iterator[Finding]:
    """A kernel may refuse what it was only offered, but not what it was said to take."""
    ran = {_operand_form(case) for case in evidence.ran}
    broken = [
        case
        for case in evidence.refused
        if case.layouts.intersection(claims.layouts or ()) - {"contiguous"}
        or (claims.params and case.case_class == params_class(case.params))
        or _operand_form(case) in set(claims.operands) - ran
    ]
    if broken:
        yield Finding(
            kind="exception",
            count=len(broken),
            severity=_SEVERITY["exception"],
            message="the kernel refuses what it claims to take",
            regions=_by_class(broken),
            worst=Witness(case=str(broken[0])),
        )


def _operand_form(case: Case) -> str:
    return "mixed" if case.case_class.startswith("mixed") else case.case_class.removeprefix("wide ")


def _by_class(cases: Iterable[Case]) -> tuple[Region, ...]:
    counts = Counter(case.case_class for case in cases)
    return tuple(Region(case_class=name, count=count) for name, count in sorted(counts.items()))


def _of_calls(trial: Trial, evidence: Evidence, faults: list[CallFault]) -> Finding:
    first = min(faults, key=lambda fault: fault.case.size)
    alone = crashes_alone(trial, first, evidence.ran) if first.kind == "crash" else first
    first = alone or first
    return Finding(
        kind=first.kind,
        count=len(faults),
        severity=_SEVERITY[first.kind],
        message=first.message,
        regions=_by_class(fault.case for fault in faults),
        worst=Witness(
            case=str(first.case), inputs={name: excerpt(x) for name, x in first.case.operands.items()}
        ),
        cause=None if alone else "not repeated in a fresh worker; an earlier call may have damaged memory",
        script=reproduce.call_script(trial, alone) if alone else None,
    )


def _of_values(trial: Trial, evidence: Evidence, kind: Kind, others: Sequence[Trial]) -> Finding:
    failing = [judged for judged in evidence.judged if kind in judged.judgement.faults]
    fault = worst(failing, kind)
    count = sum(_distinct(judged, judged.judgement.faults[kind]) for judged in failing)
    severity = _SEVERITY[kind] + min(math.log10(count), 4)
    if kind == "inaccurate":
        # An error of a whole binade is as bad as a number can be.
        severity += 50 * min(math.log2(max(fault.ulp, 1)) / (fault.judged.bound.dtype.precision or 1), 1)
    least = shrink(trial, fault, failing, kind)
    return Finding(
        kind=kind,
        count=count,
        severity=round(severity, 2),
        regions=_regions(failing, kind),
        worst=_witness(trial, fault, kind, others),
        cause=causes.likely_cause(trial, evidence, kind, fault, least),
        script=reproduce.value_script(trial, least, kind),
    )


def _distinct(judged: Judged, at: Array) -> int:
    """Failing results; of an elementwise op, the same inputs count once wherever they stand."""
    elements = np.unique(at // judged.answer.parts)
    if not judged.batch.elementwise or len(judged.batch.cases) == 1:
        return len(elements)
    columns = [judged.batch.bits(name)[elements] for name in judged.batch.cases[0].tensors]
    columns += [
        x[elements]
        for name in judged.batch.cases[0].scalars
        if (x := judged.batch.operands[name]) is not None
    ]
    return len(set(rounding.records(columns).tolist()))


def _regions(failing: Sequence[Judged], kind: Kind) -> tuple[Region, ...]:
    pieces: dict[str, list[tuple[Judged, Array]]] = {}
    for judged in failing:
        at = judged.judgement.faults[kind]
        classes = judged.batch.classes_of(at // judged.answer.parts, judged.answer)
        for name in np.unique(classes).tolist():
            pieces.setdefault(name, []).append((judged, at[classes == name]))
    return tuple(_region(name, pieces[name], kind) for name in sorted(pieces))


def _region(case_class: str, pieces: list[tuple[Judged, Array]], kind: Kind) -> Region:
    inputs: dict[str, list[Array]] = {}
    for judged, at in pieces:
        for name, numbers in judged.batch.operands.items() if judged.batch.elementwise else ():
            if numbers is not None:
                chosen = numbers[at // judged.answer.parts]
                inputs.setdefault(name, []).append(
                    np.abs(chosen) if chosen.dtype.kind == "c" else chosen.astype(float)
                )
    largest = max(float(judged.judgement.errors[at].max()) for judged, at in pieces)
    return Region(
        case_class=case_class,
        count=sum(_distinct(judged, at) for judged, at in pieces),
        inputs={name: ranges(np.concatenate(numbers)) for name, numbers in inputs.items()},
        max_ulp=largest if kind == "inaccurate" else None,
    )


def ranges(lows: Array, highs: Array | None = None) -> tuple[tuple[float, float], ...]:
    """A few ranges that cover some numbers, or other ranges.

    They part by a fixed rule, so those of a subset lie within those of the whole, as a baseline needs.
    """
    nan = np.isnan(lows)
    order = np.argsort(lows[~nan])
    lows, highs = lows[~nan][order], np.maximum.accumulate((lows if highs is None else highs)[~nan][order])
    cuts = np.flatnonzero(_place(lows[1:]) - _place(highs[:-1]) > _GAP)
    pairs = zip(lows[[0, *cuts + 1]].tolist(), highs[[*cuts, -1]].tolist(), strict=True) if lows.size else ()
    return (*pairs, *[(math.nan, math.nan)] * bool(nan.any()))


@np.errstate(divide="ignore")
def _place(x: Array) -> Array:
    """A scale that counts binades near 1, and grows coarser towards zero and infinity."""
    exponents = np.log2(np.abs(x)).clip(-1100, 1100)
    return np.asarray(np.sign(x) * (np.arcsinh(exponents / 4) + np.arcsinh(1100 / 4)))


def _witness(trial: Trial, fault: Fault, kind: Kind, others: Sequence[Trial]) -> Witness:
    judged, alone = fault.judged, fault.isolated(trial.meaning.spec)[0]
    whole = slice(fault.element * judged.answer.parts, (fault.element + 1) * judged.answer.parts)
    dtype = judged.plan.question.results[judged.output]
    return Witness(
        case=str(fault.case),
        index=fault.index,
        inputs={name: excerpt(x) for name, x in alone.operands.items() if x is not None},
        got=_value(judged.got[whole], dtype),
        want=_value(judged.bound.want_bits(whole), dtype),
        allowed=_allowed(fault),
        ulp=fault.ulp if kind == "inaccurate" else None,
        others={
            other.worker.target.name: _value(
                theirs.got[whole], theirs.plan.question.results[theirs.output]
            ).text
            for other in others
            if other is not trial
            for record in other.records
            if record.order.batch is judged.batch
            for theirs in record.evidence.judged
            if theirs.output == judged.output
            and fault.position in theirs.returned
            and theirs.got.size == judged.got.size
        },
    )


def _value(bits: Array, dtype: DType) -> Value:
    return shown(bits.copy().view(dtype.name) if dtype.kind == "complex" else bits, dtype)


def _allowed(fault: Fault) -> str:
    bound, at = fault.judged.bound, slice(fault.at, fault.at + 1)
    low, high = (
        shown(rounding.bits_of_keys(end[at], bound.dtype), bound.dtype).text
        for end in (bound.low, bound.high)
    )
    nan = " or NaN" if bound.allows_nan is not None and bound.allows_nan[fault.at] and low != "nan" else ""
    part = ("real part ", "imaginary part ")[fault.at % 2] if fault.judged.answer.parts == 2 else ""
    return part + (f"only {low}" if low == high else f"{low} to {high}") + nan
