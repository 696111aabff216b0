"""Which frameworks and targets a spec may name. A mistyped one would otherwise be ignored in silence."""

import re
from collections.abc import Iterable
from functools import cache

from opconform.harness.errors import unknown
from opconform.harness.yaml_file import unknown_key

_CORE = ("numpy", "torch", "paddle", "onnxruntime")
_DEVICES = ("cpu", "cuda", "mps")


@cache
def _installed() -> frozenset[str]:
    from importlib.metadata import entry_points

    return frozenset(entry_points(group="opconform.adapters").names)


def check_framework(name: str, what: str = "framework", others: Iterable[str] = ()) -> None:
    if name not in _CORE and name not in _installed():
        raise ValueError(unknown_key(what, name, [*_CORE, *_installed(), *others]))


def check_target(text: str, others: Iterable[str] = ()) -> None:
    framework, colon, device = text.partition(":")
    check_framework(framework, "dtype or framework" if others else "framework", others)
    if colon and framework in _CORE and re.sub(r":\d+$", "", device) not in _DEVICES:
        raise ValueError(unknown("device", device, _DEVICES))
