"""Carries people's comments from a baseline file into the one that replaces it."""

import re
from bisect import bisect_right
from collections.abc import Iterator

import yaml

Place = tuple[str, ...]

_DEPTH = 3
"""Comments stay with their op: `targets`, the target, the op. The entries below that are regrouped."""
_COMMENT = re.compile(r"#[^\r\n\x85\u2028\u2029]*")


def carry_comments(old: bytes, new: str) -> str:
    """`new`, with each comment of `old` above the op, target or key where it stood."""
    text = yaml.reader.Reader(old).buffer.removesuffix("\0")
    if "#" not in text:
        return new
    comments = _comments(text)
    keys = {place: key.start_mark for place, key in _keys(yaml.compose(new, yaml.BaseLoader))}
    inserts: dict[int, str] = {}
    for place, comment in comments:
        mark = keys.get(place) or keys["format",]
        at = mark.index - mark.column
        inserts[at] = f"{inserts.get(at, '')}{' ' * mark.column}{comment}\n"
    for at in sorted(inserts, reverse=True):
        new = new[:at] + inserts[at] + new[at:]
    return new


def _keys(node: yaml.Node | None, above: Place = ()) -> Iterator[tuple[Place, yaml.Node]]:
    if isinstance(node, yaml.MappingNode) and len(above) < _DEPTH:
        for key, value in node.value:
            yield (*above, key.value), key
            yield from _keys(value, (*above, key.value))


def _comments(text: str) -> list[tuple[Place, str]]:
    """A `#` outside every scalar starts a comment."""
    keys = sorted((key.start_mark.index, place) for place, key in _keys(yaml.compose(text, yaml.BaseLoader)))
    scalars = []
    for token in yaml.scan(text):
        if isinstance(token, yaml.ScalarToken) and token.start_mark and token.end_mark:
            start = token.start_mark.index
            # The first line of a block scalar may end in a comment.
            scalars.append(
                (text.find("\n", start) if token.style in ("|", ">") else start, token.end_mark.index)
            )

    found = []
    for (_, gap_start), (gap_end, _) in zip([(0, 0), *scalars], [*scalars, (len(text), 0)], strict=True):
        for comment in _COMMENT.finditer(text, gap_start, gap_end):
            own_line = not text[text.rfind("\n", 0, comment.start()) + 1 : comment.start()].strip()
            owner = gap_end if own_line else comment.start()
            index = max(0, bisect_right(keys, owner, key=lambda key: key[0]) - 1)
            found.append((keys[index][1] if keys else (), comment[0].rstrip()))
    return found
