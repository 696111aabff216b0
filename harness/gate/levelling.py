"""Give like faults of one cell the same figures, so that they share a line of the file."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from opconform.harness.gate.faults import Fault, widen
from opconform.harness.results import CALL_KINDS, Cell

_MAIN = "values"
_RATIO = 4
"""No fault's ceiling grows by more than this factor, unless `max_abs` holds it."""


def levelled(faults: Sequence[Fault], cell: Cell, all_params: Collection[str]) -> list[Fault]:
    """`all_params` need no naming where a fault has every one. Empty if the spec may gain others unseen."""
    groups: list[list[Fault]] = []
    for fault in sorted(faults, key=lambda fault: (fault.max_ulp or 0, fault.counts[-1:]), reverse=True):
        group = next((group for group in groups if _is_like(fault, group)), None)
        if group is None:
            groups.append([fault])
        else:
            group.append(fault)
    found = []
    for group in groups:
        same = list(_of_calls(group, cell) if group[0].kind in CALL_KINDS else _of_values(group))
        for fault in same:
            everywhere = all_params and all(replace(fault, params=each) in same for each in all_params)
            found.append(replace(fault, params="") if everywhere else fault)
    return list(dict.fromkeys(found))


def _is_like(fault: Fault, group: Sequence[Fault]) -> bool:
    first = group[0]
    if (fault.kind, fault.note, fault.remarks) != (first.kind, first.note, first.remarks):
        return False
    if fault.kind in CALL_KINDS:
        return (fault.inputs, fault.counts) == (first.inputs, first.counts)
    if (fault.max_abs is None) != (first.max_abs is None):
        return False
    if fault.max_abs is None and (fault.max_ulp or 0) * _RATIO < (first.max_ulp or 0):
        return False
    if not fault.inputs or not first.inputs:
        return fault.inputs == first.inputs
    # The ranges of the main class stay its own. The others have few values, which their counts hold.
    whole = widen(first, group[1:])
    joint = widen(whole, [fault]).inputs
    if any(each.case_class == _MAIN for each in group) and joint != whole.inputs:
        return False
    return (fault.case_class != _MAIN or joint == fault.inputs) and _overlap(fault, whole)


def _overlap(fault: Fault, other: Fault) -> bool:
    same_inputs = dict(fault.inputs).keys() == dict(other.inputs).keys()
    return same_inputs and replace(other, case_class="", params="").meets(fault)


def _of_values(group: Sequence[Fault]) -> Iterator[Fault]:
    """Each of the group's classes with each of its params. A class keeps its own count."""
    whole, combinations = widen(group[0], group[1:]), dict.fromkeys(fault.params for fault in group)
    for case_class in dict.fromkeys(fault.case_class for fault in group):
        own = [fault for fault in group if fault.case_class == case_class]
        everywhere = {fault.params for fault in own if fault.is_nearly_all} == combinations.keys()
        counts = () if everywhere else widen(own[0], own[1:]).counts
        yield from (
            replace(whole, case_class=case_class, params=each, counts=counts) for each in combinations
        )


def _of_calls(group: Sequence[Fault], cell: Cell) -> Sequence[Fault]:
    """Where every call with some params fails, the classes need no naming."""
    if group[0].inputs or group[0].counts:
        return group
    faults = []
    for params in dict.fromkeys(fault.params for fault in group):
        own = [fault for fault in group if fault.params == params]
        ran = {name for name, tally in cell.coverage.get(params, {}).items() if tally.judged or tally.lost}
        whole = len(ran) > 1 and ran <= {fault.case_class for fault in own}
        faults += [replace(own[0], case_class="")] if whole else own
    return faults
