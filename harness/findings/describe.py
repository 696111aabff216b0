"""Say what the evidence shows, as one finding for each kind of fault. This makes no call."""

import math
from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from opconform.harness.cases.enlarged import real_operands
from opconform.harness.cases.quick import QuickCases
from opconform.harness.dtypes import DTYPES, DType
from opconform.harness.findings import regions
from opconform.harness.findings.numbers import excerpt, shown
from opconform.harness.judge.element import Element, worst
from opconform.harness.judge.outcomes import CallFault, Evidence, Judged
from opconform.harness.oracle import rounding
from opconform.harness.oracle.rounding import Array
from opconform.harness.results import Finding, Kind, Value, Witness
from opconform.harness.spec.model import Spec

SEVERITY: dict[Kind, float] = {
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


def describe(
    evidence: Evidence,
    spec: Spec,
    others: Mapping[str, Evidence] | None = None,
    quick: QuickCases | None = None,
) -> list[Finding]:
    """Worst first. `others` is the evidence of other targets that ran the same batches, by their names."""
    found = [_of_calls(evidence, kind, quick) for kind in evidence.call_kinds]
    found += [_of_values(evidence, kind, spec, others or {}, quick) for kind in evidence.value_kinds]
    return worst_first(found)


def worst_first(findings: Iterable[Finding]) -> list[Finding]:
    return sorted(findings, key=lambda finding: -finding.severity)


def smallest(faults: Sequence[CallFault]) -> CallFault:
    return min(faults, key=lambda fault: fault.case.size)


def call_witness(fault: CallFault) -> Witness:
    inputs = {name: excerpt(x) for name, x in real_operands(fault.case).items()}
    return Witness(case=str(fault.case), inputs=inputs)


def _of_calls(evidence: Evidence, kind: Kind, quick: QuickCases | None) -> Finding:
    faults, cases = evidence.calls_with(kind), {*evidence.ran, *evidence.refused, *evidence.lost}
    first = smallest(faults)
    return Finding(
        kind=first.kind,
        count=len(faults),
        severity=SEVERITY[first.kind],
        message=first.message,
        regions=regions.of_cases(((fault.case, fault.since) for fault in faults), cases, quick),
        worst=call_witness(first),
    )


def _of_values(
    evidence: Evidence, kind: Kind, spec: Spec, others: Mapping[str, Evidence], quick: QuickCases | None
) -> Finding:
    failing = evidence.failing(kind)
    element = worst(failing, kind)
    count = sum(judged.count(judged.judgement.faults[kind]) for judged in failing)
    severity = SEVERITY[kind] + min(math.log10(count), 4)
    if kind == "inaccurate":
        # An error of a whole binade is as bad as a number can be.
        severity += 50 * min(math.log2(max(element.ulp, 1)) / (element.judged.bound.dtype.precision or 1), 1)
    return Finding(
        kind=kind,
        count=count,
        severity=round(severity, 2),
        regions=regions.of_values(evidence, kind, quick),
        worst=_witness(element, kind, spec, others),
    )


def _witness(element: Element, kind: Kind, spec: Spec, others: Mapping[str, Evidence]) -> Witness:
    judged, alone = element.judged, element.isolated(spec)[0]
    dtype = judged.plan.question.results[judged.output]
    return Witness(
        case=str(element.called) + (f", at {list(element.index)}" if judged.origin else ""),
        index=element.index,
        inputs={name: excerpt(x) for name, x in alone.operands.items() if x is not None},
        got=_got(element, judged),
        want=_value(judged.bound.want_bits(element.whole), dtype),
        allowed=_allowed(element),
        ulp=element.ulp if kind == "inaccurate" else None,
        others={
            target: _got(element, theirs).text
            for target, evidence in others.items()
            for theirs in evidence.judged
            if theirs.batch is judged.batch
            and theirs.output == judged.output
            and element.position in theirs.returned
            and theirs.got.size == judged.got.size
        },
    )


def _got(element: Element, judged: Judged) -> Value:
    """What a target returned there: in its own dtype, where that was the wrong one."""
    given = judged.salvaged.get(element.position)
    if given is None or judged.plan.outputs[judged.output].selects:
        return _value(judged.got[element.whole], judged.plan.question.results[judged.output])
    tiles = judged.tiles.get(element.position)
    copies = given.bits.reshape(1 if tiles is None else element.case.repeats, -1)
    copy, at = (
        0 if tiles is None else tiles[element.offset],
        int(judged.answer.elements(np.array(element.offset))),
    )
    return shown(copies[copy, at : at + 1], DTYPES[given.dtype])


def _value(bits: Array, dtype: DType) -> Value:
    return shown(bits.copy().view(dtype.name) if dtype.kind == "complex" else bits, dtype)


def _allowed(element: Element) -> str:
    bound, at = element.judged.bound, slice(element.at, element.at + 1)
    low, high = (
        shown(rounding.bits_of_keys(end[at], bound.dtype), bound.dtype).text
        for end in (bound.low, bound.high)
    )
    nan = " or NaN" if bound.allows_nan is not None and bound.allows_nan[element.at] and low != "nan" else ""
    part = ("real part ", "imaginary part ")[element.part] if element.judged.answer.parts == 2 else ""
    return part + (f"only {low}" if low == high else f"{low} to {high}") + nan
