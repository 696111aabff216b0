"""The baseline file's entries, as people may type them."""

from dataclasses import replace
from typing import Annotated, Any

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from opconform.harness.dtypes import GROUPS, expand
from opconform.harness.files import newer_format
from opconform.harness.gate.faults import Remarks
from opconform.harness.gate.model import ALL, LEVELS, SOME, Level, Support
from opconform.harness.gate.ranges import Span, parse_number, parse_span
from opconform.harness.results import Demands, Depth, Kernel, Kind

FORMAT = 2
MIXED = "mixed "
"""Starts the class of case in which the other operand has the dtype that follows."""
_MIXED_GROUPS = {MIXED + group: [MIXED + dtype for dtype in dtypes] for group, dtypes in GROUPS.items()}


def support_for(dtype: str, line: Support) -> Support:
    """What a line of several dtypes says about one of them, which is never mixed with itself."""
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
    return tuple(dict.fromkeys(dtype for name in names for dtype in expand(name)))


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
        raise ValueError(f'"max_ulp" is {written}; write a number that is not negative')
    return ulp


_List = BeforeValidator(_as_list)
_Mapping = BeforeValidator(_as_mapping)
_Names = Annotated[tuple[str, ...], _List]
_Classes = Annotated[_Names, AfterValidator(_classes)]
_Spans = Annotated[tuple[Annotated[Span, BeforeValidator(parse_span)], ...], _List, Field(min_length=1)]
_Count = Annotated[int, Field(ge=0)]
_DTypes = Annotated[_Names, AfterValidator(_dtypes)]
_Labels = Annotated[
    tuple[str, ...], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)
]
"""As `_Names`, where a name may hold a comma."""
_Text = Annotated[str, BeforeValidator(lambda value: "" if value is None else value)]


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class _Entry(_Part):
    dtypes: _DTypes
    versions: Annotated[str, AfterValidator(_versions)] = ""
    platform_dependent: bool = False
    reason: _Text = ""
    link: _Text = ""

    @property
    def remarks(self) -> Remarks:
        return Remarks(self.versions, self.platform_dependent, self.reason, self.link)


class SupportEntry(_Entry):
    status: Level = "native"
    depth: Depth = "standard"
    revision: Annotated[int, Field(ge=1)] | None = None
    kernel: Kernel | None = None
    classes: _Classes = ()
    refused: Annotated[dict[str, float], BeforeValidator(_refusals)] = Field(default_factory=dict)
    lost: _Labels = ()
    notes: _Names = ()


class Where(_Part):
    dtypes: _DTypes | None = None
    classes: _Classes = ()
    params: _Labels = ()
    inputs: dict[str, _Spans] = Field(default_factory=dict)
    max_ulp: Annotated[float, BeforeValidator(_ceiling)] | None = None
    count: _Count | None = None
    standard: _Count | None = None
    quick: _Count | None = None


class FaultEntry(_Entry):
    kind: Kind
    note: str = ""
    where: Annotated[tuple[Where, ...], _List] = ()
    intermittent: bool = False

    @property
    def remarks(self) -> Remarks:
        return replace(super().remarks, intermittent=self.intermittent)

    @model_validator(mode="after")
    def _lines_keep_to_its_dtypes(self) -> "FaultEntry":
        for dtype in (
            dtype for where in self.where for dtype in where.dtypes or () if dtype not in self.dtypes
        ):
            raise ValueError(
                f'a line of "where" has {dtype}, which the entry\'s "dtypes" lack; add it, or remove it'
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
    support: Annotated[tuple[SupportEntry, ...], _List] = ()
    faults: Annotated[tuple[FaultEntry, ...], _List] = ()
    retired: Annotated[tuple[RetiredEntry, ...], _List] = ()

    @property
    def all_support(self) -> list[SupportEntry]:
        """The three lists of dtypes are short for entries with nothing else to say."""
        plain = [(level, dtypes) for level in LEVELS if (dtypes := getattr(self, level))]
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
