"""The error, and the bound beside it, along the first input or the length: the data of a cell's plot."""

from collections.abc import Sequence

import numpy as np

from opconform.harness.judge.batch import ElementwiseBatch
from opconform.harness.judge.outcomes import Judged
from opconform.harness.oracle.bounds import distance
from opconform.harness.oracle.rounding import Array
from opconform.harness.results import Profile


def profile(judged: Sequence[Judged], failed: bool) -> Profile | None:
    first = [one for one in judged if one.output == 0]
    if not first:
        return None
    if isinstance(first[0].batch, ElementwiseBatch):
        return _along_input(first, 128 if failed else 32)
    return _along_length(first)


def _errors(judged: Judged, span: slice) -> Array:
    errors = judged.judgement.errors
    wrong = [
        at
        for kind, at in judged.judgement.faults.items()
        if kind in ("nan_made", "nan_lost", "wrong_infinity")
    ]
    if wrong:
        errors = errors.astype(np.float32)
        errors[np.concatenate(wrong)] = np.inf
    return errors[span]


def _allowance(judged: Judged, at: Array) -> Array:
    bound = judged.bound
    want = bound.want[at]
    return np.asarray(
        np.maximum(distance(bound.high[at], want), distance(bound.low[at], want)) * bound.measurable[at]
    )


def _along_input(judged: Sequence[Judged], bins: int) -> Profile | None:
    bulk = [one for one in judged if one.batch.cases[0].bulk and 0 in one.returned and one.answer.parts == 1]
    if not bulk:
        return None
    one = max(bulk, key=lambda one: bool(one.judgement.faults))
    inputs = next(iter(one.batch.operands.values()))
    errors = _errors(one, one.batch.span(0, one.answer))
    if inputs is None or inputs.dtype.kind == "c" or len(errors) < bins:
        return None
    width = -(-len(errors) // bins)
    padded = np.concatenate([errors, np.zeros(-len(errors) % width, errors.dtype)]).reshape(-1, width)
    at = np.arange(0, len(errors), width) + padded.argmax(axis=1)
    at = at[np.isfinite(inputs[at])]
    at = at[np.argsort(inputs[at], kind="stable")]
    places = tuple(float(f"{x:.6g}") for x in inputs[at].tolist())
    return Profile(axis="input", at=places, error=errors[at].tolist(), bound=_allowance(one, at).tolist())


def _along_length(judged: Sequence[Judged]) -> Profile | None:
    points: dict[int, tuple[bool, float, float]] = {}
    for one in judged:
        length, errors = one.batch.cases[0].length, _errors(one, slice(None))
        if length and errors.size:
            failing = [at for kind, at in one.judgement.faults.items() if kind != "zero_sign"]
            among = np.concatenate(failing) if failing else None
            at = np.array([errors.argmax() if among is None else among[errors[among].argmax()]])
            rank = (bool(failing), float(errors[at[0]]))
            if rank >= points.get(length, rank)[:2]:
                point = (*rank, float(_allowance(one, at)[0]))
                points[length] = max(point, points.get(length, point))
    if len(points) < 2:
        return None
    lengths = sorted(points)
    _, error, bound = zip(*(points[length] for length in lengths), strict=True)
    return Profile(axis="length", at=tuple(lengths), error=error, bound=bound)
