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
_CONFLICT = re.compile(rb"^(<{7}|={7}|>{7}|\|{7})( |\r?$)", re.MULTILINE)
QUOTE_IT = "if it is a formula, a binding or other text, put it in quotes"
_TOO_DEEP = f"nested more than {limits.NESTING} deep, which is the limit; flatten it"


class Text(str):
    __slots__ = ("line", "quoted")
    line: int
    quoted: bool


class Items(list[Any]):
    __slots__ = ("line",)
    line: int


class Entries(dict[Any, Any]):
    """The keys are `Text`."""

    __slots__ = ("line",)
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
    in_brackets: bool = False


def parse(data: bytes) -> tuple[Any, list[tuple[int, str]]]:
    """The file's one document (None if it has none), and the faults that do not stop the reading."""
    # Without its NULs, UTF-16 spells the marker as UTF-8 does.
    if marker := _CONFLICT.search(narrow := data.replace(b"\0", b"")):
        cause = "this line marks a merge conflict; keep one side of it, and delete the markers"
        raise Unreadable(_line_at(narrow, marker.start()), cause)
    builder = _Builder()
    try:
        for event in yaml.parse(data, Loader=yaml.CBaseLoader):
            builder.take(event)
    except yaml.MarkedYAMLError as error:
        raise _explained(error, data) from None
    except UnicodeDecodeError:
        # Only a tag can hold bytes that the parser has not checked, as %-escapes.
        raise Unreadable(builder.line, f'YAML reads a "!" as the start of a tag; {QUOTE_IT}') from None
    except yaml.reader.ReaderError as error:
        line = _line_at(data, error.position)
        raise Unreadable(line, f"not readable as text: {error.reason}; save the file as UTF-8") from None
    return builder.document, builder.problems


class _Builder:
    def __init__(self) -> None:
        self.document: Any = None
        self.problems: list[tuple[int, str]] = []
        self.open: list[_Node] = []
        """The collections begun and not ended. Until its end, a mapping is a list of keys and values."""
        self.anchors: dict[str | None, _Node] = {}
        self.line = 1
        self.values = self.alias_values = self.alias_text = 0

    def take(self, event: Any) -> None:
        kind = type(event)
        self.line = line = event.start_mark.line + 1
        if kind is yaml.ScalarEvent:
            self._admit(event.tag, line)
            self._add(_Node(self._text(event, line), 1, len(event.value), 0, event.anchor))
        elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
            self._admit(event.tag, line)
            self._check_depth(1, line)
            items = Items()
            items.line = line
            self.open.append(_Node(items, 1, 0, 1, event.anchor, event.flow_style))
            self.anchors.pop(event.anchor, None)
        elif kind is yaml.MappingEndEvent:
            node = self.open.pop()
            node.value = self._entries(node.value)
            self._add(node)
        elif kind is yaml.SequenceEndEvent:
            node = self.open.pop()
            node.value[:] = map(_nulled, node.value)
            self._add(node)
        elif kind is yaml.AliasEvent:
            node = self._anchored(event.anchor, line)
            self._check_depth(node.height, line)
            self.alias_values += node.values
            self.alias_text += node.text
            if self.alias_values > limits.ALIAS_VALUES or self.alias_text > limits.ALIAS_TEXT:
                limit = f"{limits.ALIAS_VALUES:,} values or {limits.ALIAS_TEXT:,} characters"
                raise Unreadable(line, f"aliases expand past the limit of {limit}; use fewer")
            self._add(node)

    def _admit(self, tag: str | None, line: int) -> None:
        if tag not in _TAGS:
            raise Unreadable(line, f'YAML reads "{str(tag).replace(_CORE, "!!")}" as a tag; {QUOTE_IT}')
        self.values += 1
        if self.values > limits.VALUES:
            raise Unreadable(line, f"more than {limits.VALUES:,} values, which is the limit; split the file")

    def _check_depth(self, height: int, line: int) -> None:
        if len(self.open) + height > limits.NESTING:
            raise Unreadable(line, _TOO_DEEP)

    def _text(self, event: Any, line: int) -> Text:
        text = Text(event.value)
        text.line, text.quoted = line, bool(event.style) or event.tag == _CORE + "str"
        bare_in_brackets = not event.style and self.open and self.open[-1].in_brackets
        if bare_in_brackets and text.count("(") > text.count(")"):
            cause = f'"{text}" stops before its ")", since a comma ends a value inside [] and {{}}'
            raise Unreadable(line, f"{cause}; put the whole value in quotes")
        return text

    def _anchored(self, name: str, line: int) -> _Node:
        if name in self.anchors:
            return self.anchors[name]
        if any(node.anchor == name for node in self.open):
            raise Unreadable(line, f'"*{name}" stands inside "&{name}" and would never end; move it outside')
        raise Unreadable(line, f'"*{name}" has no "&{name}" above it; add that anchor, or, {QUOTE_IT}')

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
        own: dict[Text, tuple[Text, Any]] = {}
        merged: dict[Text, tuple[Text, Any]] = {}
        for key, value in zip(flat[::2], flat[1::2], strict=True):
            if not isinstance(key, Text):
                self.problems.append((key.line, f"YAML reads a list or a mapping as a key here; {QUOTE_IT}"))
            elif key == "<<" and not key.quoted:
                for source in value if isinstance(value, Items) else [value]:
                    if not isinstance(source, Entries):
                        self.problems.append((key.line, '"<<" merges mappings only; write "<<: *name"'))
                        break
                    for pair in source.items():
                        merged.setdefault(pair[0], pair)
            elif key in own:
                problem = f'duplicate key "{key}", first on line {own[key][0].line}; remove or rename one'
                self.problems.append((key.line, problem))
            else:
                own[key] = key, _nulled(value)
        # Merged keys come first, as in PyYAML: the order of a spec's inputs matters.
        entries = Entries((merged | own).values())
        entries.line = flat.line
        return entries


def _line_at(data: bytes, position: int) -> int:
    return data.count(b"\n", 0, position) + 1


def _nulled(value: Any) -> Any:
    return None if isinstance(value, Text) and not value.quoted and value in _NULLS else value


_ADVICE = {
    # The scanner looks ahead, and may meet its own limit before the builder sees the first bracket.
    r"nesting depth": _TOO_DEEP,
    r"mapping values are not allowed": 'check the indentation; if the value holds ": ", put it in quotes',
    r"block sequence entries are not allowed": 'if the value starts with "- ", put it in quotes',
    r"tab character": "indent with spaces",
    r"cannot start any token": "indent with spaces, not tabs; remove a ``` fence; put @ or % in quotes",
    r"expected ',' or": "close the bracket; inside [] and {}, put a formula or a binding in quotes",
    r"expected ':'": 'write "key: value", with a space after the colon',
    r"end of stream|document indicator": "close the quote",
    r"escape|hexdecimal": "put text that has a backslash in single quotes",
    r"expected key|expected '-'": f"check the indentation; {QUOTE_IT}",
}


def _explained(error: yaml.MarkedYAMLError, data: bytes) -> Unreadable:
    # Text pasted from a web page. It looks right, and the parser fails on a later line.
    if (position := data.find(":\N{NO-BREAK SPACE}".encode())) >= 0:
        return Unreadable(_line_at(data, position), "a no-break space follows the colon; type a plain one")
    problem = error.problem or ""
    advice = next((text for pattern, text in _ADVICE.items() if re.search(pattern, problem)), QUOTE_IT)
    # An unclosed bracket or quote is noticed far below its cause, but a block starts far above its fault.
    began = error.context_mark if "block" not in (error.context or "block") else None
    mark = began or error.problem_mark
    return Unreadable(mark.line + 1 if mark else 1, f"not valid YAML: {problem}; {advice}")
