"""Give like faults of one cell the same figures, so that they share a line of the file."""

import math
from collections.abc import Sequence
from dataclasses import replace

from opconform.harness.gate.faults import Fault, widen
from opconform.harness.results import CALL_KINDS

_RATIO = 2
"""No fault's ceiling or count grows by more than this factor."""
_FEW = 8
"""Counts up to this are all alike."""


def levelled(faults: Sequence[Fault]) -> list[Fault]:
    groups: list[list[Fault]] = []
    for fault in sorted(faults, key=_sizes, reverse=True):
        group = next((group for group in groups if _is_like(fault, group[0])), None)
        if group is None:
            groups.append([fault])
        else:
            group.append(fault)
    return [
        replace(widen(group[0], group[1:]), case_class=fault.case_class, params=fault.params)
        for group in groups
        for fault in group
    ]


def _sizes(fault: Fault) -> tuple[float, float]:
    return fault.max_ulp or 0, max(fault.counts[-1], _FEW) if fault.counts else math.inf


def _is_like(fault: Fault, first: Fault) -> bool:
    if (fault.kind, fault.note, fault.inputs, fault.remarks) != (
        first.kind,
        first.note,
        first.inputs,
        first.remarks,
    ):
        return False
    if fault.kind in CALL_KINDS:
        return fault.counts == first.counts
    return all(mine <= its <= _RATIO * mine for mine, its in zip(_sizes(fault), _sizes(first), strict=True))
