"""A YAML file to a pydantic model, with every problem as `file:line: cause; suggestion`."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from pydantic import BaseModel, ValidationError

from opconform.harness import limits
from opconform.harness.errors import UsageError, unknown
from opconform.harness.yaml_tree import QUOTE_IT, Entries, Items, Unreadable, parse

Place = tuple[str | int, ...]
"""The keys and indices that lead to a value."""
Problem = tuple[Place, str]


def read_yaml[ModelT: BaseModel](path: str | PathLike[str], model: type[ModelT]) -> ModelT:
    """The model's fields type the scalars, which reach it as strings, or as None for `null`."""
    file = YamlFile.read(path)
    try:
        loaded = model.model_validate(file.root)
    except ValidationError as error:
        file.report(problems_of(error, model))
        raise file.error() from None
    if file.problems:
        raise file.error()
    return loaded


class TooManyProblems(Exception):
    """Ends a search for problems, since more would not be shown."""


@dataclass(frozen=True)
class Problems:
    """Collects the problems at and under one place."""

    found: list[Problem] = field(default_factory=list)
    place: Place = ()

    def under(self, *steps: str | int) -> "Problems":
        return Problems(self.found, (*self.place, *steps))

    def add(self, message: str, *steps: str | int) -> None:
        self.found.append(((*self.place, *steps), message))
        if len(self.found) > limits.PROBLEMS:
            raise TooManyProblems

    @contextmanager
    def at(self, *steps: str | int) -> Iterator[None]:
        """A ValueError inside becomes a problem."""
        try:
            yield
        except ValueError as error:
            self.add(str(error), *steps)


@dataclass
class YamlFile:
    path: str
    root: Entries
    problems: list[tuple[int, str]] = field(default_factory=list)

    @classmethod
    def read(cls, path: str | PathLike[str], limit: int = limits.FILE_BYTES) -> "YamlFile":
        try:
            with Path(path).open("rb") as stream:
                data = stream.read(limit + 1)
        except OSError as error:
            raise UsageError(f"{path}: cannot be read: {error.strerror}; check the path") from None
        try:
            if len(data) > limit:
                raise Unreadable(1, f"larger than {limit >> 20} MiB, which is the limit; make it smaller")
            root, problems = parse(data)
            if not isinstance(root, Entries):
                found = "the file is empty" if root is None else f"the file holds {_kind(root)}"
                raise Unreadable(getattr(root, "line", 1), f'{found}; write "key: value" lines')
        except Unreadable as fault:
            raise cls(str(path), Entries(), [fault.args]).error() from None
        return cls(str(path), root, problems)

    def line(self, place: Place) -> int:
        """The line of a value. A step that was not written (a missing key, a shorthand) is passed over."""
        node: Any = self.root
        line = self.root.line
        for part in place:
            if isinstance(node, Entries) and part in node:
                line, node = next((key.line, value) for key, value in node.items() if key == part)
            elif isinstance(node, Items) and isinstance(part, int) and part < len(node):
                node = node[part]
                line = getattr(node, "line", line)
        return line

    def report(self, problems: Iterable[Problem]) -> None:
        for place, message in problems:
            if len(self.problems) > limits.PROBLEMS:
                break
            if (problem := (self.line(place), message)) not in self.problems:
                self.problems.append(problem)

    def error(self) -> UsageError:
        shown = sorted(self.problems, key=lambda problem: problem[0])[: limits.PROBLEMS]
        lines = [f"{self.path}:{line}: {_one_line(message)}" for line, message in shown]
        if len(self.problems) > limits.PROBLEMS:
            lines.append(f"{self.path}: only {limits.PROBLEMS} problems are shown; fix these first")
        return UsageError(*lines)


def _one_line(message: str) -> str:
    """A message quotes the user's text, which may be long or hold control characters."""
    if len(message) > 500:
        message = f"{message[:200]} ... {message[-200:]}"
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in message)


def problems_of(error: ValidationError, model: type[BaseModel], whole: str = "file") -> list[Problem]:
    """Pydantic's errors, in words for the person who wrote the file."""
    problems: list[Problem] = []
    details = error.errors(include_url=False)[: limits.PROBLEMS + 1]
    mistyped: set[Place] = set()
    for detail in sorted(details, key=lambda detail: detail["type"] == "missing"):
        place = tuple(part for part in detail["loc"] if part != "[key]")
        if detail["type"] == "extra_forbidden":
            message = unknown_key("key", str(place[-1]), _keys_at(model, place[:-1]))
            problems.append((place, message))
            if meant := suggested(message):
                mistyped.add((*place[:-1], meant))
        elif place not in mistyped:
            problems.append((place, _in_words(detail, (whole, *place))))
    return problems


def unknown_key(what: str, key: str, known: Collection[str]) -> str:
    """Like `unknown`, with the slips that are particular to keys."""
    if ":" in key and key.partition(":")[0] in known:
        return f'unknown {what} "{key}"; put a space after the colon'
    if (folded := key.lower().replace("-", "_")) in known:
        return f'unknown {what} "{key}"; did you mean "{folded}"?'
    return unknown(what, key[:100], known)


def suggested(message: str) -> str | None:
    """The name that a message from `unknown_key` offers."""
    match = re.search(r'did you mean "(\w+)"\?$', message)
    return match and match[1]


def _in_words(detail: Mapping[str, Any], place: Place) -> str:
    kind, value = detail["type"], detail["input"]
    name = next(part for part in reversed(place) if isinstance(part, str))
    if kind == "value_error":
        return str(detail["ctx"]["error"])
    if kind == "missing" and isinstance(value, dict):
        return f'"{name}" is missing; add it'
    if kind in ("missing", "too_short"):
        return f'"{name}" has too few values; add some'
    if kind == "too_long":
        return f'"{name}" has too many values; give at most {detail["ctx"]["max_length"]}'
    if value is None:
        return f'"{name}" has no value; give it one, or remove it'
    if kind == "literal_error" and isinstance(value, str):
        return unknown(name, value[:100], re.findall(r"'(.*?)'", detail["ctx"]["expected"]))
    found = f'"{name}" is {_kind(value)}'
    if kind == "string_too_long":
        return f'"{value[:60]}..." is past the limit of {detail["ctx"]["max_length"]} characters; shorten it'
    if kind == "string_type":
        return f"{found}, not text; {QUOTE_IT}"
    wanted = _WANTED.get(kind.partition("_")[0])
    if wanted and kind.endswith(("_type", "_parsing", "_from_float")):
        return f"{found}; write {wanted}"
    return f"{found}; {detail['msg'].replace('Input should', 'it should')}"


_WANTED = {
    "int": "a whole number",
    "float": "a number",
    "bool": "true or false",
    **dict.fromkeys(("list", "tuple", "set", "frozen"), "a list, such as [a, b]"),
    **dict.fromkeys(("dict", "model"), 'a mapping of "key: value" pairs'),
}


def _kind(value: Any) -> str:
    if isinstance(value, dict):
        return "a mapping"
    if isinstance(value, list | tuple):
        return "a list"
    return f'"{str(value)[:60]}"'


def _keys_at(model: type[BaseModel], place: Place) -> list[str]:
    """The keys of the model that stands at a place within another."""
    kind: Any = model
    for part in place:
        if fields := _fields(kind):
            kind = fields.get(str(part))
        else:
            members = get_args(kind) or (None,)
            kind = members[-1] if get_origin(kind) is dict else members[0]
        while get_origin(kind) in (Annotated, Union, UnionType):
            kind = next(member for member in get_args(kind) if member is not NoneType)
    return list(_fields(kind))


def _fields(kind: Any) -> dict[str, Any]:
    return {info.alias or name: info.annotation for name, info in getattr(kind, "model_fields", {}).items()}
