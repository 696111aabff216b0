"""The baseline file's entries, as people may type them."""

from dataclasses import replace
from functools import cached_property
from typing import Annotated, Any

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from opconform.harness.dtypes import GROUPS, expand
from opconform.harness.files import newer_format
from opconform.harness.gate.faults import Counts, Remarks
from opconform.harness.gate.model import ALL, LEVELS, SOME, Level, Support
from opconform.harness.gate.ranges import Span, parse_number, parse_spans
from opconform.harness.results import Demands, Depth, Kernel, Kind

FORMAT = 2
MIXED = "mixed "
"""Starts the class of case in which the other operand has the dtype that follows."""
SHORTHANDS = {**GROUPS, "float16+": ("float16", "bfloat16", "float32", "float64")}
_MIXED_GROUPS = {MIXED + name: [MIXED + dtype for dtype in dtypes] for name, dtypes in SHORTHANDS.items()}


def support_for(dtype: str, line: Support) -> Support:
    """What a line of several dtypes says about one of them, which is never mixed with itself."""
    if not (line.classes or line.refused):
        return line
    itself = {MIXED + dtype}
    refused = tuple(each for each in line.refused if each[0] not in itself)
    return replace(line, classes=line.classes - itself, refused=refused)


def _as_list(value: Any) -> Any:
    if isinstance(value, str):
        return [part.strip() for part in value.split(",")]
    return [] if value is None else [value] if isinstance(value, dict) else value


def _as_mapping(value: Any) -> Any:
    return {} if value is None else value


def _dtypes(names: tuple[str, ...]) -> tuple[str, ...]:
    if not names:
        raise ValueError('"dtypes" is empty; name a dtype, or delete the entry')
    return tuple(dict.fromkeys(dtype for name in names for dtype in SHORTHANDS.get(name) or expand(name)))


def _classes(names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(each for name in names for each in _MIXED_GROUPS.get(name, [name]))


def _refusals(written: Any) -> dict[str, float]:
    """Names, each alone or with a count: [out, {scalar: 3}]."""
    found: dict[str, float] = {}
    for item in _as_list(written):
        for name, count in item.items() if isinstance(item, dict) else [(item, "all")]:
            if not (isinstance(name, str) and (count in ("all", "some") or str(count).isdecimal())):
                raise ValueError(
                    '"refused" is a list of names, each alone or with a count: [out, {scalar: 3}]'
                )
            found |= dict.fromkeys(_classes((name,)), {"all": ALL, "some": SOME}.get(count) or int(count))
    return found


def _counts(written: object) -> Counts:
    """DEEPEST/STANDARD/QUICK, DEEPEST/QUICK, one number for every depth, or "all"."""
    parts = [part.strip() for part in str(written).split("/")]
    if parts == ["all"]:
        return ()
    if len(parts) > 3 or not all(map(str.isdecimal, parts)):
        raise ValueError(f'"{written}" is not a count; write one such as 256, 256/48 or all')
    return int(parts[-1]), int(parts[len(parts) // 3]), int(parts[0])


def _counted_classes(written: Any) -> dict[str, Counts | None]:
    if isinstance(written, dict):
        return {name: _counts(count) for group, count in written.items() for name in _classes((group,))}
    names = _as_list(written)
    if not (isinstance(names, list) and all(isinstance(name, str) for name in names)):
        raise ValueError('"classes" is a list of names, or has a count for each: {values: 256, layout: 8}')
    return dict.fromkeys(_classes(tuple(names)))


def _versions(text: str) -> str:
    try:
        SpecifierSet(text)
    except InvalidSpecifier:
        raise ValueError(
            f'"{text}" is not a version range; write one such as ">=2.6,<3" or "==2.6.*"'
        ) from None
    return text


def _ceiling(written: object) -> float:
    if not (ulp := parse_number(written)) >= 0:
        raise ValueError(f"a ceiling is {written}; write a number that is not negative")
    return ulp


_List = BeforeValidator(_as_list)
_Mapping = BeforeValidator(_as_mapping)
_Names = Annotated[tuple[str, ...], _List]
_Classes = Annotated[_Names, AfterValidator(_classes)]
_Spans = Annotated[
    tuple[Annotated[list[Span], BeforeValidator(parse_spans)], ...], _List, Field(min_length=1)
]
_DTypes = Annotated[_Names, AfterValidator(_dtypes)]
_Labels = Annotated[
    tuple[str, ...], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)
]
"""As `_Names`, where a name may hold a comma."""
_Text = Annotated[str, BeforeValidator(lambda value: "" if value is None else value)]


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class _Entry(_Part):
    versions: Annotated[str, AfterValidator(_versions)] = ""
    platform_dependent: bool = False
    reason: _Text = ""
    link: _Text = ""

    @property
    def remarks(self) -> Remarks:
        return Remarks(self.versions, self.platform_dependent, self.reason, self.link)


class SupportEntry(_Entry):
    dtypes: _DTypes
    status: Level = "native"
    depth: Depth = "standard"
    revision: Annotated[int, Field(ge=1)] | None = None
    kernel: Kernel | None = None
    classes: _Classes = ()
    refused: Annotated[dict[str, float], BeforeValidator(_refusals)] = {}
    lost: _Labels = ()
    notes: _Names = ()


class Where(_Part):
    dtypes: _DTypes | None = None
    classes: Annotated[dict[str, Counts | None], BeforeValidator(_counted_classes)] = Field(
        default_factory=dict
    )
    """With None, a class has the line's count."""
    params: _Labels = ()
    inputs: dict[str, _Spans] = Field(default_factory=dict)
    max_ulp: Annotated[float, BeforeValidator(_ceiling)] | None = None
    max_abs: Annotated[float, BeforeValidator(_ceiling)] | None = None
    count: Annotated[Counts, BeforeValidator(_counts)] = ()


class FaultEntry(_Entry):
    dtypes: _DTypes = ()
    kind: Kind
    note: str = ""
    where: Annotated[tuple[Where, ...], _List] = ()
    intermittent: bool = False

    @property
    def remarks(self) -> Remarks:
        return replace(super().remarks, intermittent=self.intermittent)

    @model_validator(mode="after")
    def _lines_keep_to_its_dtypes(self) -> "FaultEntry":
        if not self.dtypes and not (self.where and all(where.dtypes for where in self.where)):
            raise ValueError('"dtypes" is missing; add it to the entry, or to each line of "where"')
        strays = {dtype for where in self.where for dtype in where.dtypes or ()}.difference(self.dtypes)
        if self.dtypes and strays:
            raise ValueError(
                f'a line of "where" has {min(strays)}, which the entry\'s "dtypes" lack; add it, or remove it'
            )
        return self


class RetiredEntry(_Part):
    was: _Text = ""
    reason: _Text = ""
    link: _Text = ""


class OpEntries(_Part):
    native: _DTypes = ()
    emulated: _DTypes = ()
    unsupported: _DTypes = ()
    tried: _DTypes = ()
    """Those that nothing else names are unsupported."""
    support: Annotated[tuple[SupportEntry, ...], _List] = ()
    reason: _Text = ""
    link: _Text = ""
    """These two stand for those of each fault that has none."""
    faults: Annotated[tuple[FaultEntry, ...], _List] = ()
    retired: Annotated[tuple[RetiredEntry, ...], _List] = ()

    @cached_property
    def all_support(self) -> list[SupportEntry]:
        """The lists of dtypes are short for entries with nothing else to say."""
        plain = [(level, dtypes) for level in LEVELS if (dtypes := getattr(self, level))]
        named = {*(d for _, dtypes in plain for d in dtypes), *(d for e in self.support for d in e.dtypes)}
        plain.append(("unsupported", tuple(dtype for dtype in self.tried if dtype not in named)))
        return [
            *(SupportEntry.model_construct(dtypes=dtypes, status=level) for level, dtypes in plain),
            *self.support,
        ]

    @model_validator(mode="after")
    def _one_support_entry_each(self) -> "OpEntries":
        seen = set()
        for entry in self.all_support:
            for dtype in entry.dtypes:
                if (dtype, entry.versions) in seen:
                    raise ValueError(
                        f'{dtype} is in two "support" entries; keep one, or give them "versions"'
                    )
                seen.add((dtype, entry.versions))
        return self


def _spec(written: Any) -> Any:
    """A shipped spec is written as REVISION-DIGEST."""
    if not isinstance(written, str):
        return written
    revision, _, digest = written.partition("-")
    return {"shipped_in": revision, "digest": digest}


class BaselineFile(_Part):
    format: int
    revision: Annotated[int, Field(ge=1)] = 1
    specs: Annotated[dict[str, Annotated[Demands, BeforeValidator(_spec)]], _Mapping] = Field(
        default_factory=dict
    )
    targets: Annotated[dict[str, Annotated[dict[str, Annotated[OpEntries, _Mapping]], _Mapping]], _Mapping]
    end: bool

    @model_validator(mode="before")
    @classmethod
    def _whole_and_readable(cls, data: dict[str, Any]) -> dict[str, Any]:
        written = str(data.get("format"))
        if written not in map(str, range(1, FORMAT + 1)):
            newer = newer_format(int(written), FORMAT) if written.isdecimal() else None
            raise ValueError(
                newer or f'not a baseline: it has no "format: {FORMAT}"; `opconform accept` writes one'
            )
        if written != "1" and "revision" not in data:
            raise ValueError('"revision" is missing; restore the file')
        # Half a file is often valid YAML, and would no longer say what the ops that it lost must support.
        if "end" not in data:
            raise ValueError(
                'the file is cut short: its last line, "end: true", is missing; restore the file'
            )
        return data
