"""A YAML file to a pydantic model, with every problem as `file:line: cause; suggestion`."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin

from pydantic import BaseModel, ValidationError

from opconform.harness import limits
from opconform.harness.errors import UsageError, unknown
from opconform.harness.yaml_tree import QUOTE_IT, Entries, Items, Text, Unreadable, parse

Place = tuple[str | int, ...]
"""The keys and indices that lead to a value."""
Problem = tuple[Place, str]
ModelT = TypeVar("ModelT", bound=BaseModel)


def read_yaml(path: str | PathLike[str], model: type[ModelT]) -> ModelT:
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


@dataclass
class YamlFile:
    path: str
    root: Entries
    problems: list[tuple[int, str]] = field(default_factory=list)

    @classmethod
    def read(cls, path: str | PathLike[str]) -> "YamlFile":
        try:
            with Path(path).open("rb") as stream:
                data = stream.read(limits.FILE_BYTES + 1)
        except OSError as error:
            raise UsageError(f"{path}: cannot be read: {error.strerror}; check the path") from None
        try:
            if len(data) > limits.FILE_BYTES:
                raise Unreadable(
                    1, f"larger than {limits.FILE_BYTES >> 20} MiB, which is the limit; split it"
                )
            root, problems = parse(data)
            if not isinstance(root, Entries):
                found = "the file is empty" if root is None else f"the file holds {_kind(root)}"
                raise Unreadable(getattr(root, "line", 1), f'{found}; write "key: value" lines')
        except Unreadable as fault:
            raise cls(str(path), Entries(), [fault.args]).error() from None
        return cls(str(path), root, problems)

    def line(self, place: Place) -> int:
        """The line of a value, or of the nearest thing around it that was written."""
        node: Any = self.root
        line = self.root.line
        for part in place:
            if isinstance(node, Entries) and part in node:
                line, node = next((key.line, value) for key, value in node.items() if key == part)
            elif isinstance(node, Items) and isinstance(part, int) and part < len(node):
                node = node[part]
                line = getattr(node, "line", line)
            elif isinstance(part, str):
                break
        return line

    def report(self, problems: Iterable[Problem]) -> None:
        for count, (place, message) in enumerate(problems):
            # Finding a line is a search, so it is not done for problems that will only be counted.
            self.problems.append((self.line(place) if count < limits.PROBLEMS else 0, message))

    def error(self) -> UsageError:
        shown = sorted(dict.fromkeys(p for p in self.problems if p[0]), key=lambda p: p[0])
        hidden = len(shown[limits.PROBLEMS :]) + sum(not line for line, _ in self.problems)
        lines = [f"{self.path}:{line}: {_one_line(text)}" for line, text in shown[: limits.PROBLEMS]]
        return UsageError(*lines, *([f"{self.path}: and {hidden:,} more problems"] if hidden else []))


def _one_line(message: str) -> str:
    """A message quotes the user's text, which may be long or hold control characters."""
    if len(message) > 500:
        message = f"{message[:200]} ... {message[-200:]}"
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in message)


def problems_of(error: ValidationError, model: type[BaseModel]) -> list[Problem]:
    """Pydantic's errors, in words for the person who wrote the file."""
    problems: list[Problem] = []
    details = error.errors(include_url=False)
    mistyped: set[Place] = set()
    for count, detail in enumerate(sorted(details, key=lambda d: d["type"] == "missing")):
        place = tuple(part for part in detail["loc"] if part != "[key]")
        if count >= limits.PROBLEMS:
            problems.append((place, detail["msg"]))
        elif detail["type"] == "extra_forbidden":
            message = unknown_key("key", str(place[-1]), _keys_at(model, place[:-1]))
            mistyped.update((*place[:-1], key) for key in re.findall(r'did you mean "(.*)"', message))
            problems.append((place, message))
        elif place not in mistyped or detail["type"] != "missing":
            problems.append((place, _in_words(detail, place)))
    return problems


def unknown_key(what: str, key: str, known: Iterable[str]) -> str:
    """Like `unknown`, but it sees when the key is an accident of YAML's syntax."""
    if re.search(r"[()=]", key):
        return (
            f'YAML reads "{key}" as a key, because a comma ends a value inside {{}}; put the value in quotes'
        )
    if (name := key.partition(":")[0]) != key and name in (known := list(known)):
        return f'unknown {what} "{key}"; put a space after the colon'
    return unknown(what, key[:100], known)


def _in_words(detail: Mapping[str, Any], place: Place) -> str:
    kind, value = detail["type"], detail["input"]
    name = next((part for part in reversed(place) if isinstance(part, str)), "value")
    if kind == "value_error":
        return str(detail["ctx"]["error"])
    if kind == "missing" and isinstance(place[-1], str):
        return f'"{name}" is missing; add it'
    if kind == "missing":
        return f'"{name}" has too few values; add the rest'
    if value is None:
        return f'"{name}" has no value; give it one, or remove it'
    if kind == "literal_error" and isinstance(value, str):
        return unknown(name, value[:100], re.findall(r"'(.*?)'", detail["ctx"]["expected"]) or ["1"])
    found = f'"{name}" is {_kind(value)}'
    if kind == "string_type":
        return f"{found}, not text; {QUOTE_IT}"
    wanted = _WANTED.get(kind.partition("_")[0])
    if wanted and kind.endswith(("_type", "_parsing")):
        return f"{found}; write {wanted}"
    return f"{found}; {re.sub(r'^[A-Z][a-z]+ should', 'it should', detail['msg']).replace(' after validation', '')}"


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
    return f'"{value[:60]}"' if isinstance(value, Text) else f'"{value}"'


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
