"""Which cells a run covers. A filter that matches nothing is an error, never an empty run."""

import hashlib
import re
import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from typing import NamedTuple

from opconform.harness.dtypes import DTYPES, expand
from opconform.harness.errors import UsageError, unknown
from opconform.harness.run.settings import NamedTarget, Settings, find_python
from opconform.harness.spec.model import Spec
from opconform.harness.targets import Target, default_targets, parse_target

Shard = tuple[int, int]

# What stands before "::" is the file, in an id copied from pytest.
_CELL_ID = re.compile(r"(?:.*::)?([^\[\]]+)\[([A-Za-z]\w\w+)-(.+)\]")


class CellId(NamedTuple):
    op: str
    dtype: str
    target: str


@dataclass(frozen=True)
class Unit:
    """One op in one dtype. Its cases and bounds are computed once, for all of its targets."""

    spec: Spec
    dtype: str
    targets: tuple[Target, ...]

    @property
    def key(self) -> tuple[str, str]:
        return self.spec.op, self.dtype


@dataclass(frozen=True)
class _Filter:
    text: str
    pattern: str
    dtypes: frozenset[str]
    targets: tuple[Target, ...]

    def names(self, *names: str) -> bool:
        return any(fnmatchcase(name.lower(), self.pattern.lower()) for name in names)


class Selection:
    """The filters of a run. Its targets are known before any spec is read, so that they can start early."""

    def __init__(
        self,
        settings: Settings,
        *,
        ops: Sequence[str] = (),
        dtypes: Sequence[str] = (),
        targets: Sequence[str] = (),
        shard: str | None = None,
        python: str | None = None,
        impl: str | None = None,
    ) -> None:
        def adjusted(target: Target) -> Target:
            interpreter = find_python(python) if python else target.python
            return replace(target, python=interpreter, impl=impl)

        self.shard = None if shard is None else parse_shard(shard)
        self.divided: str | None = None
        self._dtypes = {text: frozenset(dtypes_named([text])) for text in dtypes or settings.dtypes}
        self._aliases: dict[str, tuple[str, ...]] = {}
        self._elsewhere: set[tuple[str, str]] = set()
        self._filters = []
        for text in ops or settings.ops or ("*",):
            if cell := parse_cell_id(text):
                wanted = frozenset(dtypes_named([cell.dtype]))
                found = [find_target(cell.target, settings)]
            else:
                wanted = frozenset(dtypes_named(self._dtypes) or DTYPES)
                found = [find_target(name, settings) for name in targets or settings.targets]
            chosen = tuple(map(adjusted, found or default_targets()))
            self._filters.append(_Filter(text, cell.op if cell else text.strip(), wanted, chosen))

        by_name: dict[str, Target] = {}
        for target in (target for each in self._filters for target in each.targets):
            if target.required or target.name not in by_name:
                by_name[target.name] = target
        self.targets = tuple(by_name.values())
        if unused := [name for name in targets if find_target(name, settings).name not in by_name]:
            raise UsageError(*(f'the target "{name}" is in none of the cells named' for name in unused))
        self._explicit_dtypes = bool(dtypes) or not all(parse_cell_id(each.text) for each in self._filters)

    @property
    def patterns(self) -> list[str]:
        """The names and globs of ops, by which the catalog can leave other specs unloaded."""
        return [each.pattern for each in self._filters]

    @property
    def names_dtypes(self) -> bool:
        return bool(self._dtypes) or all(parse_cell_id(each.text) for each in self._filters)

    @property
    def names_few_ops(self) -> bool:
        return len(self._filters) <= 3 and not any("*" in each.pattern for each in self._filters)

    def units(self, specs: Sequence[Spec]) -> list[Unit]:
        """The selected units of this shard, in the order of the specs."""
        return self.in_shard(self.all_units(specs))

    def all_units(self, specs: Sequence[Spec]) -> list[Unit]:
        """The selected units of every shard."""
        units = [unit for spec in specs for unit in self.units_of(spec)]
        if problems := self._unmatched(specs, units):
            raise UsageError(*problems)
        return units

    def units_of(self, spec: Spec) -> Iterator[Unit]:
        self._aliases[spec.op] = spec.aliases
        filters = [each for each in self._filters if each.names(spec.op, *spec.aliases)]
        for dtype in spec.dtypes:
            names = {target.name for each in filters if dtype in each.dtypes for target in each.targets}
            if names:
                yield Unit(spec, dtype, tuple(target for target in self.targets if target.name in names))

    def in_shard(self, units: Sequence[Unit]) -> list[Unit]:
        """This shard's share, which depends on neither the order of the units nor their targets."""
        if self.shard is None:
            return list(units)
        index, count = self.shard
        if count > len(units):
            raise UsageError(f"{count} shards are too many for {len(units)} pairs of op and dtype")
        # Units of one family and dtype cost about the same, so each such group is dealt out in turn.
        deck = sorted(units, key=lambda u: (u.spec.family, u.dtype, zlib.crc32(u.spec.op.encode()), u.key))
        mine = {unit.key for unit in deck[index - 1 :: count]}
        self.divided = hashlib.sha256(repr([unit.key for unit in deck]).encode()).hexdigest()[:12]
        self._elsewhere = {unit.key for unit in units} - mine
        return [unit for unit in units if unit.key in mine]

    def covers(self, op: str, dtype: str, target: str) -> bool:
        """Whether the filters ask for a cell, even one that no spec provides."""
        return (op, dtype) not in self._elsewhere and any(
            each.names(op, *self._aliases.get(op, ()))
            and dtype in each.dtypes
            and any(target == chosen.name for chosen in each.targets)
            for each in self._filters
        )

    @property
    def asked(self) -> dict[str, tuple[str, ...]]:
        """The filters, as `Results.asked` records them."""
        asked: dict[str, tuple[str, ...]] = {}
        for each in self._filters:
            for key in (f"{target.name} {each.pattern.lower()}" for target in each.targets):
                asked[key] = tuple(d for d in DTYPES if d in each.dtypes or d in asked.get(key, ()))
        return asked

    def _unmatched(self, specs: Sequence[Spec], units: Sequence[Unit]) -> list[str]:
        problems = []
        for each in self._filters:
            named = [spec for spec in specs if each.names(spec.op, *spec.aliases)]
            if not named:
                problems.append(_no_such_op(each.pattern, specs))
            elif not any(each.dtypes.intersection(spec.dtypes) for spec in named):
                has = ", ".join(dtype for dtype in DTYPES if any(dtype in spec.dtypes for spec in named))
                problems.append(f'"{each.text}" has no cell in the chosen dtypes; its dtypes are {has}')
        if problems or not self._explicit_dtypes:
            return problems
        present = {unit.dtype for unit in units}
        return [
            f'no selected op has the dtype "{text}"'
            for text, dtypes in self._dtypes.items()
            if not dtypes & present
        ]


def parse_cell_id(text: str) -> CellId | None:
    match = _CELL_ID.fullmatch(text.strip())
    return CellId(*match.groups()) if match else None


def require_cell_id(text: str) -> CellId:
    if cell := parse_cell_id(text):
        return cell
    raise UsageError(f"\"{text}\" is not the id of a cell; write one as 'exp[float16-torch:cpu]'")


def parse_shard(text: str) -> Shard:
    match = re.fullmatch(r"\s*(\d{1,9})\s*/\s*(\d{1,9})\s*", text)
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise UsageError(f'there is no shard "{text}"; write I/N with I from 1 to N, such as 1/4')
    return int(match[1]), int(match[2])


def dtypes_named(names: Iterable[str]) -> list[str]:
    """The dtypes that some names, aliases and groups stand for."""
    try:
        return list(dict.fromkeys(dtype for name in names for dtype in expand(name)))
    except ValueError as error:
        raise UsageError(str(error)) from None


def find_spec(name: str, specs: Sequence[Spec]) -> Spec:
    """The spec of an op, by its name or an alias."""
    for spec in specs:
        if name in (spec.op, *spec.aliases):
            return spec
    raise UsageError(_no_such_op(name, specs))


def find_target(name: str, settings: Settings) -> Target:
    """A target that the user named, and so requires."""
    if name in settings.targets:
        return _configured(name, settings.targets[name])
    try:
        plain = parse_target(name)
    except UsageError as error:
        if not settings.targets:
            raise
        raise UsageError(*error.problems, f"the settings name {', '.join(settings.targets)}") from None
    for spelling in (plain.name, plain.name.removesuffix(":cpu")):
        if spelling in settings.targets:
            return _configured(spelling, settings.targets[spelling])
    return replace(plain, required=True)


def _configured(name: str, table: NamedTarget) -> Target:
    written = table.adapter or name
    try:
        plain = parse_target(f"{written}:{table.device}" if table.device else written)
        python = find_python(table.python) if table.python else None
    except UsageError as error:
        hint = "" if table.adapter else '; a target with a name of its own needs "adapter"'
        raise UsageError(f'the target "{name}" in [tool.opconform]: {error}{hint}') from None
    own_name = plain.name if name == written else name
    return replace(plain, name=own_name, python=python, env=table.env, options=table.options, required=True)


def _no_such_op(name: str, specs: Sequence[Spec]) -> str:
    return unknown("op", name, [each for spec in specs for each in (spec.op, *spec.aliases)])
