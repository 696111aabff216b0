"""Lays a baseline out as YAML: sorted, with classes and dtypes that are alike on one line."""

import re
from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Iterator
from dataclasses import asdict, replace
from typing import Any

import yaml

from opconform.harness.dtypes import DTYPES
from opconform.harness.gate.entries import FORMAT, MIXED, SHORTHANDS, support_for
from opconform.harness.gate.faults import Counts, Fault, Remarks
from opconform.harness.gate.model import ALL, LEVELS, SOME, Baseline, Expected, Support
from opconform.harness.gate.ranges import format_number
from opconform.harness.results import REVISION, Demands

_LARGEST_FIRST = sorted(SHORTHANDS.items(), key=lambda group: -len(group[1]))
_ALIASES = {"float8_e4m3fn": "e4m3", "float8_e5m2": "e5m2"}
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
        faults = _faults(cells)
        entries = _given(
            **_support(cells),
            **_hoisted(faults),
            faults=faults,
            retired=[_given(was=e.was, reason=e.reason, link=e.link) for e in retired.get((target, op), [])],
        )
        targets.setdefault(target, {})[op] = (
            _Line(entries) if entries.keys() <= {*LEVELS, "tried"} else entries
        )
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
            dtypes=_bare(_shortened(dtypes)),
            status=support.level != "native" and support.level,
            depth=support.depth != "standard" and support.depth,
            revision=support.revision != REVISION and support.revision,
            kernel=support.kernel and _Line(support.kernel.model_dump(exclude_defaults=True)),
            classes=_class_names(support.classes),
            refused=_refusals(support.refused),
            lost=tuple(sorted(support.lost)),
            notes=_bare(tuple(sorted(support.notes))),
            **asdict(support.remarks),
        )
        entries.append(entry if support.remarks.reason or support.remarks.link else _Line(entry))
    tried = _shortened([dtype for dtype, _ in cells])
    # A dtype with several entries would lose its plain one.
    if len(tried) <= len(plain.get("unsupported", ())) and all(len(each.support) == 1 for _, each in cells):
        plain = {"tried": tried, **plain, "unsupported": ()}
    return {
        **{name: _bare(dtypes) for name, dtypes in plain.items()},
        "support": entries[0] if len(entries) == 1 and isinstance(entries[0], _Line) else entries,
    }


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
        shared = any(len(dtypes) == len(by_dtype) for dtypes in lines.values())
        where = [
            _Line(_given(dtypes=len(dtypes) < len(by_dtype) and _briefly(dtypes)) | _where(*line))
            for line, dtypes in lines.items()
        ]
        entries.append(
            _given(
                dtypes=shared and _bare(_shortened(list(by_dtype))),
                kind=kind,
                note=note,
                **asdict(remarks),
                where=any(where) and (where[0] if len(where) == 1 else where),
            )
        )
    return entries


def _hoisted(faults: list[dict[str, Any]]) -> dict[str, str]:
    """Takes out of the entries the reason and link that all of them have."""
    shared: dict[str, str] = {}
    for key in ("reason", "link") if len(faults) > 1 else ():
        if key in faults[0] and all(fault.get(key) == faults[0][key] for fault in faults):
            shared[key] = faults[0][key]
            for fault in faults:
                del fault[key]
    return shared


_Counted = tuple[tuple[str, Counts], ...]


def _lines(faults: Iterable[Fault]) -> Iterator[tuple[Fault, _Counted, tuple[str, ...]]]:
    """Ranges and a ceiling, with classes and params such that every pair of those has them."""
    ordered = sorted(set(faults), key=lambda fault: (fault.case_class, fault.params, repr(fault)))
    figures = _group((replace(f, case_class="", params="", counts=(), remarks=Remarks()), f) for f in ordered)
    for limits, alike in figures.items():
        by_class = _group(((fault.case_class, fault.counts), fault.params) for fault in alike)
        lines: dict[tuple[tuple[str, ...], int], list[tuple[str, Counts]]] = {}
        turns: Counter[object] = Counter()
        for (name, counts), params in by_class.items():
            for own in _apart_from_any(params):
                # No line names a class twice, or beside "any class".
                turns[name, own] += 1
                lines.setdefault((own, turns[name, own] * (1 if name else -1)), []).append((name, counts))
        yield from ((limits, tuple(classes), params) for (params, _), classes in lines.items())


def _apart_from_any(params: list[str]) -> list[tuple[str, ...]]:
    return [each for each in (("",) * ("" in params), tuple(filter(None, params))) if each]


def _where(limits: Fault, classes: _Counted, params: tuple[str, ...]) -> dict[str, Any]:
    by_count = _group((counts, name) for name, counts in classes if name)
    shared = {counts for _, counts in classes}
    named = {name: _count(counts) for counts, names in by_count.items() for name in _class_names(names)}
    line = _given(
        classes=_bare(tuple(named)) if len(shared) == 1 else _Line(sorted(named.items())),
        params=() if "" in params else _bare(params),
        inputs={
            name: _bare(tuple(map(_plain, ranges.texts(format_number)))) for name, ranges in limits.inputs
        },
    )
    ceilings = {"max_ulp": limits.max_ulp, "max_abs": limits.max_abs}
    line |= {
        name: _plain(format_number(ceiling)) for name, ceiling in ceilings.items() if ceiling is not None
    }
    if len(shared) == 1 and (counts := shared.pop()):
        line["count"] = _count(counts)
    return line


def _briefly(dtypes: list[str]) -> object:
    return _bare(tuple(_ALIASES.get(name, name) for name in _shortened(dtypes)))


def _bare(items: tuple[object, ...]) -> object:
    """A list of one needs no brackets."""
    return items[0] if len(items) == 1 else items


def _count(counts: Counts) -> str | float:
    if not counts:
        return "all"
    quick, standard, most = counts
    shown = (most, standard, quick) if standard != most else (most, quick) if quick != most else (most,)
    return _plain("/".join(map(str, shown)))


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
        return next(
            (name for name, group in _LARGEST_FIRST if dtype in group and set(group) <= set(dtypes)), dtype
        )

    return tuple(dict.fromkeys(map(name, dtypes)))


def _given(**fields: Any) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value}


def _group[K: Hashable, V](pairs: Iterable[tuple[K, V]]) -> dict[K, list[V]]:
    groups: dict[K, list[V]] = {}
    for key, value in pairs:
        groups.setdefault(key, []).append(value)
    return groups
