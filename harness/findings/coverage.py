"""Compare what a cell was meant to check with what it checked."""

from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np

from opconform.harness.cases.case import Case
from opconform.harness.errors import FormulaError
from opconform.harness.judge.outcomes import Evidence, HarnessError, Judged
from opconform.harness.results import Tally

Coverage = dict[str, dict[str, Tally]]

LEAST_SHARP = 0.25
"""Of the results that should be finite and not zero. A loose tolerance leaves zero and infinity sharp."""
LEAST_OF_ALL = 0.01
"""Of all results, the undefined ones too: the least share that is finite and sharp."""
_ORDINARY = 16
"""An ordinary input lies within this factor of 1."""


def coverage(planned: Iterable[Case], evidence: Evidence) -> Coverage:
    """Raises HarnessError if a planned case has gone missing."""

    def counted(cases: Iterable[Case]) -> Counter[tuple[str, str]]:
        return Counter((case.params_label, case.case_class) for case in cases)

    lost = set(evidence.lost)
    judged = counted(case for case in evidence.ran if case not in lost)
    columns = counted(planned), judged, counted(evidence.refused), counted(evidence.lost)
    found: Coverage = {}
    for params, case_class in dict.fromkeys(key for column in columns for key in column):
        tally = Tally(*(column[params, case_class] for column in columns))
        if tally.planned != tally.judged + tally.refused + tally.lost:
            raise HarnessError(f"a fault in opconform: the {case_class} cases do not add up: {tally}")
        found.setdefault(params, {})[case_class] = tally
    return found


def added(parts: Sequence[Coverage]) -> Coverage:
    pieces: dict[str, dict[str, list[Tally]]] = {}
    for part in parts:
        for params, classes in part.items():
            for case_class, tally in classes.items():
                pieces.setdefault(params, {}).setdefault(case_class, []).append(tally)
    return {params: {name: Tally.total(each) for name, each in own.items()} for params, own in pieces.items()}


def sharp_shares(judged: Sequence[Judged]) -> tuple[float, float]:
    """The two shares that `LEAST_SHARP` and `LEAST_OF_ALL` are the floors of."""
    counts = np.sum([_sharp_counts(one) for one in judged] or [[0] * 4], axis=0).tolist()
    numbers, sharp_numbers, sharp, everything = counts
    return sharp_numbers / numbers if numbers else 1.0, sharp / max(everything, 1)


def require_sharp(shares: tuple[float, float]) -> None:
    of_numbers, of_all = shares
    if not of_all:
        raise FormulaError("nothing was checked: no finite result has a bound that rules much out")
    if of_numbers < LEAST_SHARP:
        raise FormulaError(
            f"next to nothing was checked: {of_numbers:.2%} of the results that are finite and not zero "
            f"have a sharp bound, where {LEAST_SHARP:.0%} must; tighten the tolerance, or write the "
            "formula's stable form"
        )
    if of_all < LEAST_OF_ALL:
        raise FormulaError(
            f"next to nothing was checked: {of_all:.2%} of the results are defined, finite and have a sharp "
            f'bound, where {LEAST_OF_ALL:.0%} must; give the inputs a "range"'
        )


def require_sharp_on_ordinary(judged: Sequence[Judged]) -> None:
    """Huge values are sharp under any `atol`, and can make up the shares by themselves."""
    sharp = total = 0
    for one in judged:
        bound = one.bound
        at = np.flatnonzero(~np.broadcast_to(bound.undefined, bound.want.shape) & (bound.want != 0))
        inputs = [np.abs(x.astype(complex)) for x in one.inputs(at).values()]
        ordinary = (
            np.all([(x >= 1 / _ORDINARY) & (x <= _ORDINARY) for x in inputs], axis=0)
            if inputs
            else one.classes(at) == "ordinary"
        )
        sharp, total = sharp + int(bound.sharp[at[ordinary]].sum()), total + int(ordinary.sum())
    if sharp < LEAST_SHARP * total:
        raise FormulaError(
            f"next to nothing was checked: {sharp / total:.2%} of the results of ordinary inputs have a "
            f'sharp bound, where {LEAST_SHARP:.0%} must; tighten "atol"'
        )


def _sharp_counts(judged: Judged) -> list[int]:
    bound = judged.bound
    if len(judged.returned) < len(judged.batch.cases):
        kept = np.zeros(bound.want.shape, bool)
        for position in judged.returned:
            kept[judged.batch.span(position, judged.answer)] = True
        bound = bound.part(kept)
    return bound.sharp_counts
