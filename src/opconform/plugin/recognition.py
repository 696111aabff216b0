"""Tells specs from a project's other YAML, by their top-level keys.

It does not parse them: a spec with a syntax error must still be collected, so that it fails.
"""

import re
from functools import cached_property
from pathlib import Path

_TELLING = {"op", "family", "dtypes", "reference", "bindings"}
_OTHERS = {"inputs", "aliases", "summary", "params", "tolerance", "undefined", "cases", "result"}
_BLOCK_KEY = re.compile(rb"""^( *)["']?([\w.-]+)["']? *:""", re.MULTILINE)
_FLOW_KEY = re.compile(rb"""[{,]\s*["']?([\w.-]+)["']? *:""")
_BYTES_READ = 1 << 18


class Recogniser:
    def __init__(self, *starts: Path) -> None:
        """`starts` are where the search for the settings begins."""
        self.passed_over: list[Path] = []
        """YAML that lies beside specs and is not one. The run's summary names it."""
        self._starts = starts
        self._has_spec: dict[Path, bool] = {}

    def is_spec(self, path: Path) -> bool:
        keys = _top_level_keys(path)
        if _are_keys_of_a_spec(keys) or any(path.resolve().is_relative_to(each) for each in self._declared):
            return True
        if not self._holds_a_spec(path.parent):
            return False
        # Among specs, one key of a spec is enough, and so is the empty file that a failed save leaves.
        if keys is None or keys & _TELLING:
            return True
        self.passed_over.append(path)
        return False

    def _holds_a_spec(self, folder: Path) -> bool:
        if folder not in self._has_spec:
            files = (path for path in folder.iterdir() if path.suffix.lower() in (".yaml", ".yml"))
            self._has_spec[folder] = any(map(is_plainly_a_spec, files))
        return self._has_spec[folder]

    @cached_property
    def _declared(self) -> list[Path]:
        """What the settings list under `specs`."""
        if not has_settings(*self._starts):
            return []
        from opconform.harness.errors import UsageError
        from opconform.harness.run.settings import read_settings

        try:
            return [Path(path).resolve() for path in read_settings(*self._starts).specs]
        except UsageError:
            # The first spec that is collected reports it.
            return []


def is_plainly_a_spec(path: Path) -> bool:
    return _are_keys_of_a_spec(_top_level_keys(path))


def has_settings(*starts: Path) -> bool:
    """Whether a pyproject.toml at or above these folders mentions us. It is not parsed."""
    files = (folder / "pyproject.toml" for start in starts for folder in (start, *start.parents))
    return any(b"tool.opconform" in _head(file) for file in files)


def _are_keys_of_a_spec(keys: set[str] | None) -> bool:
    if not keys:
        return False
    telling = len(keys & _TELLING)
    return telling >= 3 or ("op" in keys and telling == 2 and len(keys - _TELLING - _OTHERS) <= 1)


def _top_level_keys(path: Path) -> set[str] | None:
    """None for a file with nothing in it."""
    # Without its NULs and byte order mark, UTF-16 spells ASCII keys as UTF-8 does.
    text = _head(path).replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xfe\xff")
    if not text.strip():
        return None
    if re.match(rb"(?:\s|#.*\n|---)*+\{", text):
        return {key.decode().lower() for key in _FLOW_KEY.findall(text)}
    if re.match(rb"(?:\s|#.*\n|---)*+-\s", text):
        return set()
    found = _BLOCK_KEY.findall(text)
    margin = min((indent for indent, _ in found), default=b"")
    return {key.decode().lower() for indent, key in found if indent == margin}


def _head(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(_BYTES_READ)
    except OSError:
        return b""
