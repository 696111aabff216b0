"""Lays a baseline out as YAML: sorted, with classes and dtypes that are alike on one line."""

import re
from collections.abc import Collection, Hashable, Iterable, Iterator
from dataclasses import asdict, replace
from typing import Any, TypeVar

import yaml

from opconform.harness.dtypes import DTYPES, GROUPS
from opconform.harness.gate.entries import FORMAT, MIXED, support_for
from opconform.harness.gate.faults import Fault, Remarks
from opconform.harness.gate.model import ALL, LEVELS, SOME, Baseline, Expected, Support
from opconform.harness.gate.ranges import format_number
from opconform.harness.results import REVISION, Demands

_K = TypeVar("_K", bound=Hashable)
_V = TypeVar("_V")

_SHORTHANDS = ("all", "numeric", "real", "integer", "floating", "signed", "unsigned", "float8", "complex")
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
        entries = _given(
            **_support(cells),
            faults=_faults(cells),
            retired=[_given(was=e.was, reason=e.reason, link=e.link) for e in retired.get((target, op), [])],
        )
        targets.setdefault(target, {})[op] = _Line(entries) if entries.keys() <= set(LEVELS) else entries
    specs = {op: _spec(demands) for op, demands in sorted(baseline.specs.items())}
    document = {
        "format": FORMAT,
        "revision": REVISION,
        "targets": targets,
        **_given(specs=specs),
        "end": True,
    }
    return yaml.dump(document, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=2**30)


def _spec(demands: Demands) -> object:
    if demands.shipped_in:
        return f"{demands.shipped_in}-{demands.digest}"
    return demands.model_dump(exclude_defaults=True)


def _shared_lines(cells: list[tuple[str, Expected]]) -> list[tuple[Support, list[str]]]:
    """Dtypes share a line if each reads back from it as it is."""
    lines: list[tuple[Support, dict[str, Support]]] = []
    for dtype, expected in cells:
        for own in sorted(expected.support, key=lambda support: support.remarks):
            for index, (line, members) in enumerate(lines):
                refused = tuple(sorted(dict(line.refused + own.refused).items()))
                joint = replace(line, classes=line.classes | own.classes, refused=refused)
                joined = {**members, dtype: own}
                if dtype not in members and all(support_for(d, joint) == s for d, s in joined.items()):
                    lines[index] = joint, joined
                    break
            else:
                lines.append((own, {dtype: own}))
    return [(line, list(members)) for line, members in lines]


def _support(cells: list[tuple[str, Expected]]) -> dict[str, Any]:
    """A list of dtypes for each level, and under `support` those with more to say."""
    plain: dict[str, Any] = {}
    entries = []
    for support, dtypes in sorted(_shared_lines(cells), key=lambda line: -LEVELS.index(line[0].level)):
        if support == Support(support.level):
            plain[support.level] = _shortened(dtypes)
            continue
        entry = _given(
            dtypes=_shortened(dtypes),
            status=support.level,
            depth=support.depth != "standard" and support.depth,
            revision=support.revision != REVISION and support.revision,
            kernel=support.kernel and _Line(support.kernel.model_dump(exclude_defaults=True)),
            classes=_class_names(support.classes),
            refused=_refusals(support.refused),
            lost=tuple(sorted(support.lost)),
            notes=tuple(sorted(support.notes)),
            **asdict(support.remarks),
        )
        entries.append(entry if support.remarks.reason or support.remarks.link else _Line(entry))
    return {**plain, "support": entries}


def _refusals(refused: Iterable[tuple[str, float]]) -> tuple[object, ...]:
    by_count = sorted(_group((count, name) for name, count in refused).items(), reverse=True)
    return tuple(
        name if count == ALL else _Line({name: "some" if count == SOME else int(count)})
        for count, names in by_count
        for name in _class_names(names)
    )


def _faults(cells: list[tuple[str, Expected]]) -> list[dict[str, Any]]:
    """An entry for each kind and reason. A line names its dtypes unless it holds for all of the entry's."""
    headed = _group(
        ((f.kind, f.note, f.remarks), (dtype, f)) for dtype, expected in cells for f in expected.faults
    )
    entries = []
    for (kind, note, remarks), members in sorted(headed.items()):
        by_dtype = _group(members)
        lines = _group((line, dtype) for dtype, faults in by_dtype.items() for line in _lines(faults))
        where = [
            _Line(_given(dtypes=len(dtypes) < len(by_dtype) and _shortened(dtypes)) | _where(*line))
            for line, dtypes in lines.items()
        ]
        entries.append(
            _given(
                dtypes=_shortened(list(by_dtype)),
                kind=kind,
                note=note,
                **asdict(remarks),
                where=any(where) and where,
            )
        )
    return entries


def _lines(faults: Iterable[Fault]) -> Iterator[tuple[Fault, tuple[str, ...], tuple[str, ...]]]:
    """Figures, with classes and params such that every pair of those has them."""
    ordered = sorted(set(faults), key=lambda fault: (fault.case_class, fault.params, repr(fault)))
    figures = _group((replace(f, case_class="", params="", remarks=Remarks()), f) for f in ordered)
    for limits, alike in figures.items():
        by_class = _group((fault.case_class, fault.params) for fault in alike)
        for params, classes in _group((tuple(params), name) for name, params in by_class.items()).items():
            yield limits, tuple(classes), params


def _where(limits: Fault, classes: tuple[str, ...], params: tuple[str, ...]) -> dict[str, Any]:
    line = _given(
        classes=() if "" in classes else _class_names(classes),
        params=() if "" in params else params,
        inputs={name: tuple(map(_plain, ranges.texts(format_number))) for name, ranges in limits.inputs},
    )
    if limits.max_ulp is not None:
        line["max_ulp"] = _plain(format_number(limits.max_ulp))
    if limits.counts:
        quick, standard, line["count"] = limits.counts
        line |= {"standard": standard} if standard != line["count"] else {}
        line |= {"quick": quick} if quick != standard else {}
    return line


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
