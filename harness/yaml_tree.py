"""YAML bytes to a tree of dicts, lists and strings that know their lines.

YAML's own typing is left out: it reads `1e-3` as text, `-0` as 0 and `no` as false. The tree is built
from the parser's events, so that nothing is constructed, and a limit stops it before the cost is paid.
"""

import re
from dataclasses import dataclass
from typing import Any

import yaml

from opconform.harness import limits

_NULLS = frozenset({"", "~", "null", "Null", "NULL"})
_CORE = "tag:yaml.org,2002:"
_TAGS = {None, *(_CORE + name for name in ("str", "int", "float", "bool", "null", "seq", "map"))}
QUOTE_IT = "if it is a formula, a binding or other text, put it in quotes"


class Text(str):
    line: int
    quoted: bool


class Items(list[Any]):
    line: int


class Entries(dict[Text, Any]):
    line: int


class Unreadable(Exception):
    """A fault past which the file cannot be read. Its arguments are the line and the message."""


@dataclass(slots=True)
class _Node:
    """A value, and what it comes to once its aliases are expanded."""

    value: Any
    values: int = 1
    text: int = 0
    height: int = 0
    anchor: str | None = None


def parse(data: bytes) -> tuple[Any, list[tuple[int, str]]]:
    """The file's one document (None if it has none), and the faults that do not stop the reading."""
    builder = _Builder()
    try:
        for event in yaml.parse(data, Loader=yaml.CBaseLoader):
            builder.take(event)
    except yaml.MarkedYAMLError as error:
        raise _explained(error) from None
    except yaml.reader.ReaderError as error:
        line = data.count(b"\n", 0, error.position) + 1
        raise Unreadable(line, f"not readable as text: {error.reason}; save the file as UTF-8") from None
    return builder.document, builder.problems


class _Builder:
    def __init__(self) -> None:
        self.document: Any = None
        self.problems: list[tuple[int, str]] = []
        self.open: list[_Node] = []
        """The collections that have begun and not ended. A mapping is a list of keys and values until then."""
        self.anchors: dict[str, _Node] = {}
        self.values = self.text = 0

    def take(self, event: Any) -> None:
        line = event.start_mark.line + 1
        if isinstance(event, yaml.ScalarEvent):
            self._check_tag(event.tag, line)
            text = Text(event.value)
            text.line, text.quoted = line, bool(event.style) or event.tag == _CORE + "str"
            node = _Node(text, text=len(text), anchor=event.anchor)
            self._count(node, line)
            self._add(node)
        elif isinstance(event, yaml.CollectionStartEvent):
            self._check_tag(event.tag, line)
            items = Items()
            items.line = line
            node = _Node(items, height=1, anchor=event.anchor)
            self._count(node, line)
            self.open.append(node)
            self.anchors.pop(event.anchor, None)
        elif isinstance(event, yaml.CollectionEndEvent):
            node = self.open.pop()
            if isinstance(event, yaml.MappingEndEvent):
                node.value = self._entries(node.value)
            else:
                node.value[:] = map(_nulled, node.value)
            self._add(node)
        elif isinstance(event, yaml.AliasEvent):
            node = self._anchored(event.anchor, line)
            self._count(node, line)
            self._add(node)

    def _check_tag(self, tag: str | None, line: int) -> None:
        if tag not in _TAGS:
            raise Unreadable(line, f'YAML reads "{str(tag).replace(_CORE, "!!")}" as a tag; {QUOTE_IT}')

    def _anchored(self, name: str, line: int) -> _Node:
        if name in self.anchors:
            return self.anchors[name]
        if any(node.anchor == name for node in self.open):
            raise Unreadable(line, f'"*{name}" stands inside "&{name}" and would never end; move it outside')
        raise Unreadable(line, f'"*{name}" has no "&{name}" above it; add that anchor, or, {QUOTE_IT}')

    def _count(self, node: _Node, line: int) -> None:
        self.values += node.values
        self.text += node.text
        if len(self.open) + node.height > limits.NESTING:
            raise Unreadable(line, f"nested more than {limits.NESTING} deep, which is the limit; flatten it")
        for count, limit, what in (
            (self.values, limits.VALUES, "values"),
            (self.text, limits.TEXT, "characters"),
        ):
            if count > limit:
                cause = f"more than {limit:,} {what} once aliases are expanded, which is the limit"
                raise Unreadable(line, f"{cause}; make the file smaller")

    def _add(self, node: _Node) -> None:
        if node.anchor:
            self.anchors[node.anchor] = node
        if self.open:
            parent = self.open[-1]
            parent.value.append(node.value)
            parent.values += node.values
            parent.text += node.text
            parent.height = max(parent.height, node.height + 1)
        elif _nulled(node.value) is not None:
            if self.document is not None:
                raise Unreadable(
                    node.value.line, 'a second document follows "---"; give it a file of its own'
                )
            self.document = node.value

    def _entries(self, flat: Items) -> Entries:
        own: dict[Text, Any] = {}
        lines: dict[Text, int] = {}
        merged: dict[Text, Any] = {}
        for key, value in zip(flat[::2], flat[1::2], strict=True):
            if not isinstance(key, Text):
                self.problems.append((key.line, f"YAML reads a list or a mapping as a key here; {QUOTE_IT}"))
            elif key == "<<" and not key.quoted:
                for source in value if isinstance(value, Items) else [value]:
                    if isinstance(source, Entries):
                        merged = {**merged, **{k: v for k, v in source.items() if k not in merged}}
                    else:
                        self.problems.append((key.line, '"<<" merges mappings only; write "<<: *name"'))
            elif key in own:
                problem = f'duplicate key "{key}", first on line {lines[key]}; remove or rename one'
                self.problems.append((key.line, problem))
            else:
                own[key], lines[key] = _nulled(value), key.line
        # Merged keys come first, since order can matter (a spec's inputs); an overriding key keeps its own line.
        keys = {key: key for key in merged} | {key: key for key in own}
        entries = Entries((key, own[key] if key in own else merged[key]) for key in keys.values())
        entries.line = flat.line
        return entries


def _nulled(value: Any) -> Any:
    return None if isinstance(value, Text) and not value.quoted and value in _NULLS else value


_ADVICE = {
    r"mapping values are not allowed": f'check the indentation; if the value holds ": ", put it in quotes',
    r"block sequence entries are not allowed": 'if the value starts with "- ", put it in quotes',
    r"tab character|cannot start any token": "indent with spaces, not tabs; put a value that starts with a sign in quotes",
    r"expected ',' or": "close the bracket; inside [] and {}, put a formula or a binding in quotes",
    r"expected ':'": 'write "key: value", with a space after the colon',
    r"end of stream|document indicator": "close the quote",
    r"escape|hexdecimal": "put text that has a backslash in single quotes",
    r"expected key|expected '-'": f"check the indentation; {QUOTE_IT}",
}


def _explained(error: yaml.MarkedYAMLError) -> Unreadable:
    problem = error.problem or ""
    advice = next((text for pattern, text in _ADVICE.items() if re.search(pattern, problem)), QUOTE_IT)
    # An unclosed bracket or quote is noticed far below its cause, but a block starts far above its fault.
    began = error.context_mark if "block" not in (error.context or "block") else None
    mark = began or error.problem_mark
    return Unreadable(mark.line + 1 if mark else 1, f"not valid YAML: {problem}; {advice}")
