"""The baseline file's entries, as people may type them."""

from dataclasses import replace
from typing import Annotated, Any

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from opconform.harness.dtypes import GROUPS, expand
from opconform.harness.files import newer_format
from opconform.harness.gate.model import Level, Remarks, Support
from opconform.harness.gate.ranges import Span, parse_number, parse_span
from opconform.harness.results import Depth, Kind

FORMAT = 1
MIXED = "mixed "
"""Starts the class of case in which the other operand has the dtype that follows."""
_MIXED_GROUPS = {MIXED + group: [MIXED + dtype for dtype in dtypes] for group, dtypes in GROUPS.items()}


def support_for(dtype: str, line: Support) -> Support:
    """What a line of several dtypes says about one of them, which is never mixed with itself."""
    itself = {MIXED + dtype}
    return replace(line, classes=line.classes - itself, refused=line.refused - itself)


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
_Text = Annotated[str, BeforeValidator(lambda value: "" if value is None else value)]


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class _Entry(_Part):
    dtypes: Annotated[_Names, AfterValidator(_dtypes)]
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
    classes: _Classes = ()
    refused: _Classes = ()


class Where(_Part):
    classes: _Classes = ()
    inputs: dict[str, _Spans] = Field(default_factory=dict)
    max_ulp: Annotated[float, BeforeValidator(_ceiling)] | None = None


class FaultEntry(_Entry):
    kind: Kind
    note: str = ""
    where: Annotated[tuple[Where, ...], _List] = ()
    intermittent: bool = False

    @property
    def remarks(self) -> Remarks:
        return replace(super().remarks, intermittent=self.intermittent)


class RetiredEntry(_Part):
    was: _Text = ""
    reason: _Text = ""
    link: _Text = ""


class OpEntries(_Part):
    support: Annotated[tuple[SupportEntry, ...], _List] = ()
    faults: Annotated[tuple[FaultEntry, ...], _List] = ()
    retired: Annotated[tuple[RetiredEntry, ...], _List] = ()

    @model_validator(mode="after")
    def _one_support_entry_each(self) -> "OpEntries":
        seen = set()
        for entry in self.support:
            for dtype in entry.dtypes:
                if (dtype, entry.versions) in seen:
                    raise ValueError(
                        f'{dtype} is in two "support" entries; keep one, or give them "versions"'
                    )
                seen.add((dtype, entry.versions))
        return self


class BaselineFile(_Part):
    format: int
    targets: Annotated[dict[str, Annotated[dict[str, Annotated[OpEntries, _Mapping]], _Mapping]], _Mapping]
    end: bool

    @model_validator(mode="before")
    @classmethod
    def _whole_and_readable(cls, data: dict[str, Any]) -> dict[str, Any]:
        written = str(data.get("format"))
        if written != str(FORMAT):
            newer = newer_format(int(written), FORMAT) if written.isdecimal() else None
            raise ValueError(
                newer or f'not a baseline: it has no "format: {FORMAT}"; `opconform accept` writes one'
            )
        # Half a file is often valid YAML, and the faults of the ops it lost would pass as newly checked.
        if "end" not in data:
            raise ValueError(
                'the file is cut short: its last line, "end: true", is missing; restore the file'
            )
        return data
