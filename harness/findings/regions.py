"""Where a finding lies: its classes of case, and the ranges of its inputs."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np

from opconform.harness.cases.case import Case
from opconform.harness.judge.outcomes import Judged
from opconform.harness.oracle.rounding import Array
from opconform.harness.results import Kind, Region

_GAP = 0.75
"""Failing inputs this far apart on the scale of `_place`, three binades near 1, are in different ranges."""


def of_cases(cases: Iterable[Case]) -> tuple[Region, ...]:
    counts = Counter(case.case_class for case in cases)
    return tuple(Region(case_class=name, count=count) for name, count in sorted(counts.items()))


def of_values(failing: Sequence[Judged], kind: Kind) -> tuple[Region, ...]:
    pieces: dict[str, list[tuple[Judged, Array]]] = {}
    for judged in failing:
        at = judged.judgement.faults[kind]
        classes = judged.classes(at)
        for name in np.unique(classes).tolist():
            pieces.setdefault(name, []).append((judged, at[classes == name]))
    return tuple(_region(name, pieces[name], kind) for name in sorted(pieces))


def _region(case_class: str, pieces: list[tuple[Judged, Array]], kind: Kind) -> Region:
    inputs: dict[str, list[Array]] = {}
    for judged, at in pieces:
        for name, x in judged.inputs(at).items():
            inputs.setdefault(name, []).append(np.abs(x) if x.dtype.kind == "c" else x.astype(float))
    largest = max(float(judged.judgement.errors[at].max()) for judged, at in pieces)
    return Region(
        case_class=case_class,
        count=sum(judged.count(at) for judged, at in pieces),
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
