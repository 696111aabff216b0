"""The files that this process's results may depend on, so that a sweep resumes only if none has changed."""

from __future__ import annotations

import os
import sys
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

_opened: set[str] = set()
_stamps: dict[str, Any] = {}


def watch_opened_files() -> None:
    """From now on, data files count too."""

    def hook(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open" and isinstance(arguments[0], str) and not arguments[2] & (os.O_WRONLY | os.O_RDWR):
            _opened.add(os.path.abspath(arguments[0]))

    sys.addaudithook(hook)


def loaded_files() -> dict[str, Any]:
    """Each module, shared library and opened file, with its time and size when it was first listed."""
    # Not `getattr`, which wakes a lazy module.
    modules = [getattr(module, "__dict__", {}).get("__file__") for module in list(sys.modules.values())]
    mapped: list[str] = []
    with suppress(OSError), open("/proc/self/maps", errors="surrogateescape") as lines:
        mapped = [
            line[line.index("/") :].rstrip("\n") for line in lines if "/" in line and "x" in line.split()[1]
        ]
    for path in {*modules, *mapped, *_opened}.difference(_stamps):
        if (
            isinstance(path, str)
            and not path.startswith(("/proc/", "/sys/", "/dev/"))
            and not path.endswith(".pyc")
        ):
            _stamps[path] = _stamp(path)
    return dict(_stamps)


def have_changed(files: Mapping[str, Any]) -> bool:
    return any(_stamp(path) != stamp for path, stamp in files.items())


def _stamp(path: str) -> list[int] | None:
    try:
        status = os.stat(path)
    except OSError:
        return None
    return None if os.path.isdir(path) else [status.st_mtime_ns, status.st_size]
