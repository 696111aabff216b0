"""Lays a baseline out as YAML: sorted, with classes and dtypes that are alike on one line."""

import re
from collections.abc import Collection, Hashable, Iterable
from dataclasses import asdict, replace
from typing import Any, TypeVar

import yaml

from opconform.harness.dtypes import DTYPES, GROUPS
from opconform.harness.gate.entries import FORMAT, MIXED, support_for
from opconform.harness.gate.model import LEVELS, Baseline, Expected, Fault, Remarks, Support
from opconform.harness.gate.ranges import format_number

_K = TypeVar("_K", bound=Hashable)
_V = TypeVar("_V")

_SHORTHANDS = ("integer", "signed", "unsigned", "float8", "complex")
_DTYPE_ORDER = {name: index for index, name in enumerate(DTYPES)}


class _Line(dict[str, Any]):
    """A mapping that is written on one line."""


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


_Dumper.add_representer(
    _Line, lambda dumper, line: dumper.represent_mapping("tag:yaml.org,2002:map", line, True)
)
_Dumper.add_representer(
    tuple, lambda dumper, items: dumper.represent_sequence("tag:yaml.org,2002:seq", items, True)
)


def lay_out(baseline: Baseline) -> str:
    ordered = sorted(baseline.cells, key=lambda key: (key.target, key.op, _DTYPE_ORDER[key.dtype]))
    by_op = _group(((key.target, key.op), (key.dtype, baseline.cells[key])) for key in ordered)
    retired = _group(((each.target, each.op), each) for each in sorted(baseline.retired))
    targets: dict[str, dict[str, Any]] = {}
    for target, op in sorted({*by_op, *retired}):
        cells = by_op.get((target, op), [])
        targets.setdefault(target, {})[op] = _given(
            support=_support(cells),
            faults=_faults(cells),
            retired=[_given(was=e.was, reason=e.reason, link=e.link) for e in retired.get((target, op), [])],
        )
    document = {"format": FORMAT, "targets": targets, "end": True}
    return yaml.dump(document, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=2**30)


def _shared_lines(cells: list[tuple[str, Expected]]) -> list[tuple[Support, list[str]]]:
    """Dtypes share a line if each reads back from it as it is."""
    lines: list[tuple[Support, dict[str, Support]]] = []
    for dtype, expected in cells:
        for own in sorted(expected.support, key=lambda support: support.remarks):
            for index, (line, members) in enumerate(lines):
                joint = replace(line, classes=line.classes | own.classes, refused=line.refused | own.refused)
                joined = {**members, dtype: own}
                if dtype not in members and all(support_for(d, joint) == s for d, s in joined.items()):
                    lines[index] = joint, joined
                    break
            else:
                lines.append((own, {dtype: own}))
    return [(line, list(members)) for line, members in lines]


def _support(cells: list[tuple[str, Expected]]) -> list[dict[str, Any]]:
    entries = []
    for support, dtypes in sorted(_shared_lines(cells), key=lambda line: -LEVELS.index(line[0].level)):
        entry = _given(
            dtypes=_shortened(dtypes),
            status=support.level,
            depth=support.depth != "standard" and support.depth,
            classes=_class_names(support.classes),
            refused=_class_names(support.refused),
            **asdict(support.remarks),
        )
        entries.append(entry if support.remarks.reason or support.remarks.link else _Line(entry))
    return entries


def _faults(cells: list[tuple[str, Expected]]) -> list[dict[str, Any]]:
    alike = _group(
        ((heading, frozenset(faults)), dtype)
        for dtype, expected in cells
        for heading, faults in sorted(
            _group(((f.kind, f.note, f.remarks), f) for f in expected.faults).items()
        )
    )
    return [
        _given(dtypes=_shortened(dtypes), kind=kind, note=note, **asdict(remarks), where=_where(faults))
        for ((kind, note, remarks), faults), dtypes in alike.items()
    ]


def _where(faults: Iterable[Fault]) -> list[_Line]:
    ordered = sorted(faults, key=lambda fault: (fault.case_class, repr(fault)))
    alike = _group((replace(fault, case_class="", remarks=Remarks()), fault.case_class) for fault in ordered)
    lines = []
    for fault, classes in alike.items():
        inputs = {name: tuple(map(_plain, ranges.texts(format_number))) for name, ranges in fault.inputs}
        line = _Line(_given(classes=() if "" in classes else _class_names(classes), inputs=inputs))
        if fault.max_ulp is not None:
            line["max_ulp"] = _plain(format_number(fault.max_ulp))
        lines.append(line)
    return lines if any(lines) else []


def _plain(number: str) -> str | float:
    """As text, a number would be put in quotes."""
    if re.fullmatch(r"-?\d+(\.\d+)?", number):
        return float(number) if "." in number else int(number)
    return number


def _class_names(classes: Collection[str]) -> tuple[str, ...]:
    partners = [dtype for dtype in DTYPES if MIXED + dtype in classes]
    others = sorted(set(classes).difference(MIXED + dtype for dtype in partners))
    return (*others, *(MIXED + name for name in _shortened(partners)))


def _shortened(dtypes: list[str]) -> tuple[str, ...]:
    def name(dtype: str) -> str:
        return next((g for g in _SHORTHANDS if dtype in GROUPS[g] and set(GROUPS[g]) <= set(dtypes)), dtype)

    return tuple(dict.fromkeys(map(name, dtypes)))


def _given(**fields: Any) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value}


def _group(pairs: Iterable[tuple[_K, _V]]) -> dict[_K, list[_V]]:
    groups: dict[_K, list[_V]] = {}
    for key, value in pairs:
        groups.setdefault(key, []).append(value)
    return groups
