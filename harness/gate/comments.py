"""Carries people's comments from a baseline file into the one that replaces it."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from typing import Any

import yaml

Place = tuple[str, ...]

_DEPTH = 3
"""Comments stay with their op: `targets`, the target, the op. The entries below that are regrouped."""
_LINE = re.compile(r"[^\r\n\x85\u2028\u2029]*(?:\r\n|.|$)", re.DOTALL)
"""A line as YAML counts them, with its ending."""


def carry_comments(old: bytes, new: str) -> str:
    """`new`, with each comment of `old` above the op, target or key where it stood."""
    text = yaml.reader.Reader(old).buffer.removeprefix("\ufeff").removesuffix("\0")
    if "#" not in text:
        return new
    marks = dict(_keys(yaml.compose(new, yaml.CBaseLoader)))
    lines = _LINE.findall(new)
    for place, comment in reversed(list(_comments(text))):
        mark = marks.get(place) or marks["format",]
        lines[mark.line] = f"{' ' * mark.column}{comment}\n{lines[mark.line]}"
    return "".join(lines)


def _keys(node: yaml.Node | None, above: Place = ()) -> Iterator[tuple[Place, Any]]:
    if isinstance(node, yaml.MappingNode) and len(above) < _DEPTH:
        for key, value in node.value:
            yield (*above, key.value), key.start_mark
            yield from _keys(value, (*above, key.value))


def _comments(text: str) -> Iterator[tuple[Place, str]]:
    """A comment belongs to the entry that it ends, or else to the one below it."""
    lines = _LINE.findall(text)
    free_from = _where_scalars_end(text, lines)
    occupied = sorted(free_from)
    keys = sorted((mark.line, place) for place, mark in _keys(yaml.compose(text, yaml.CBaseLoader)))
    for number, line in enumerate(lines):
        if (start := line.find("#", free_from.get(number, 0))) >= 0:
            owner = occupied[min(bisect_right(occupied, number - 1), len(occupied) - 1)] if occupied else 0
            above = keys[: bisect_right(keys, owner, key=lambda key: key[0])]
            yield above[-1][1] if above else (), line[start:].rstrip()


def _where_scalars_end(text: str, lines: list[str]) -> dict[int, int]:
    """For each line that holds a scalar, the column from which a `#` starts a comment."""
    columns: dict[int, int] = {}
    for token in yaml.scan(text, yaml.CBaseLoader):
        if isinstance(token, yaml.ScalarToken) and (start := token.start_mark) and (end := token.end_mark):
            columns.update((number, len(lines[number])) for number in range(start.line, end.line))
            if token.style in ("|", ">"):
                columns[start.line] = start.column
            if end.column:
                columns[end.line] = end.column
    return columns
