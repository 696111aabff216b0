"""Where a finding lies: its classes of case, its params and the ranges of its inputs."""

import math
from collections import Counter
from collections.abc import Iterable

import numpy as np

from opconform.harness.cases.case import Case, real_shape
from opconform.harness.cases.quick import QuickCases
from opconform.harness.dtypes import DTYPES, DType
from opconform.harness.judge.outcomes import SALVAGED_SINCE, Evidence, Judged
from opconform.harness.oracle import rounding
from opconform.harness.oracle.rounding import Array
from opconform.harness.results import Kind, Region

_GAP = 0.75
"""Failing inputs this far apart on the scale of `_place`, three binades near 1, are in different ranges."""


def of_cases(
    faults: Iterable[tuple[Case, int]], among: Iterable[Case], quick: QuickCases | None
) -> tuple[Region, ...]:
    """`faults` are failing cases, each with the first revision that saw the fault. `among` are all cases."""
    groups: dict[tuple[str, str, int], list[Case]] = {}
    for case, since in faults:
        groups.setdefault((case.case_class, case.params_label, max(since, case.since)), []).append(case)
    sizes = Counter((case.case_class, case.params_label) for case in among)
    return tuple(
        Region(
            case_class=case_class,
            params=params,
            count=len(cases),
            of=sizes[case_class, params],
            shallower={"quick": sum(quick.stride(case) > 0 for case in cases)} if quick else {},
            inputs=_ranges_by_name(map(_single_values, cases)),
            shapes=_ranges_by_name(map(_first_shape, cases)),
            since=since,
        )
        for (case_class, params, since), cases in sorted(groups.items())
    )


def _single_values(case: Case) -> dict[str, Array]:
    """The Python scalars, and the tensors' values if each has only one."""
    found = {name: np.array([case.operands[name]]) for name in sorted(case.scalars)}
    if case.size == len(case.tensors) and all(x.bits.size for x in case.tensors.values()):
        for name, x in case.tensors.items():
            found[name] = rounding.decode(case.cores.get(name, x.bits), DTYPES[x.dtype]).ravel()
    return found


def _first_shape(case: Case) -> dict[str, Array]:
    for name, x in case.tensors.items():
        return {f"{name}.size": np.array([math.prod(real_shape(x))]), f"{name}.ndim": np.array([x.bits.ndim])}
    return {}


def of_values(evidence: Evidence, kind: Kind, quick: QuickCases | None) -> tuple[Region, ...]:
    groups: dict[tuple[str, str, bool, int], list[tuple[Judged, Array]]] = {}
    for judged in evidence.failing(kind):
        at, params = judged.judgement.faults[kind], judged.batch.cases[0].params_label
        names, classes = np.unique(judged.classes(at), return_inverse=True)
        since = np.array([case.since for case in judged.batch.cases])
        since[list(judged.salvaged)] = np.maximum(since[list(judged.salvaged)], SALVAGED_SINCE)
        gross = judged.judgement.errors[at] >= _gross(judged.bound.dtype) if kind == "inaccurate" else False
        keys = 2 * (len(names) * since[judged.positions(at)] + classes) + gross
        for key in np.unique(keys).tolist():
            revision, named = divmod(key // 2, len(names))
            place = (str(names[named]), params, bool(key & 1), revision)
            groups.setdefault(place, []).append((judged, at[keys == key]))
    sizes: dict[str, Counter[str]] = {params: Counter() for _, params, _, _ in groups}
    for judged in evidence.judged:
        if (own := sizes.get(judged.batch.cases[0].params_label)) is not None:
            own.update(judged.batch.class_sizes(judged.returned, judged.answer))
    return tuple(
        Region(
            case_class=case_class,
            params=params,
            count=sum(judged.count(at) for judged, at in pieces),
            # Of a large case, only a sample of what passes is kept.
            of=None if pieces[0][0].origin else sizes[params][case_class],
            shallower={"quick": sum(_in_quick(judged, at, quick) for judged, at in pieces)} if quick else {},
            inputs=_ranges_by_name(judged.inputs(at) for judged, at in pieces),
            max_ulp=max(float(j.judgement.errors[at].max()) for j, at in pieces)
            if kind == "inaccurate"
            else None,
            max_abs=max(_largest_error(judged, at) for judged, at in pieces) if is_gross else None,
            gross=is_gross,
            since=since,
        )
        for (case_class, params, is_gross, since), pieces in sorted(
            groups.items(), key=lambda group: group[0]
        )
    )


@np.errstate(all="ignore")
def _largest_error(judged: Judged, at: Array) -> float:
    dtype = judged.bound.dtype
    if dtype.is_integral:
        return float(judged.judgement.errors[at].max())
    got, want = (
        rounding.decode(bits, dtype).astype(np.float64)
        for bits in (judged.got[at], judged.bound.want_bits(at))
    )
    return float(np.nan_to_num(np.abs(got - want), nan=np.inf, posinf=np.inf).max())


def _gross(dtype: DType) -> float:
    """The least error in ULP that is gross: from 3% to 6% of the value. For an integer, none is slight."""
    return 0 if dtype.is_integral else max(2.0 ** (dtype.precision - 5), 2)


def _in_quick(judged: Judged, at: Array, quick: QuickCases) -> int:
    positions, kept = judged.positions(at), [at[:0]]
    for position in np.unique(positions).tolist():
        if stride := quick.stride(judged.batch.cases[position]):
            own, start = at[positions == position], judged.batch.span(position, judged.answer).start
            kept.append(own[judged.answer.elements(own - start) % stride == 0])
    places = np.concatenate(kept)
    return judged.count(places) if places.size else 0


def _ranges_by_name(pieces: Iterable[dict[str, Array]]) -> dict[str, tuple[tuple[float, float], ...]]:
    numbers: dict[str, list[Array]] = {}
    for piece in pieces:
        for name, x in piece.items():
            numbers.setdefault(name, []).append(np.abs(x) if x.dtype.kind == "c" else x.astype(float))
    return {name: ranges(np.concatenate(parts)) for name, parts in numbers.items()}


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
