"""The finished parts of exhaustive sweeps, kept so that an interrupted run goes on where it stopped."""

import hashlib
import json
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import Any

from opconform import __version__
from opconform.harness.files import write_atomically
from opconform.harness.options import Options
from opconform.harness.results import Cell, TargetInfo
from opconform.harness.run.selection import Unit

Files = dict[str, Any]
"""The files that were loaded when a part ran, as `adapters.worker.loaded` lists them."""


class SavedParts:
    """One file for each part of a unit, named after all that its cells depend on."""

    def __init__(self, folder: Path, options: Options, infos: dict[str, TargetInfo]) -> None:
        self._folder = folder
        self._options = options
        self._infos = infos
        self._keys: dict[tuple[str, str], str] = {}
        self._used: set[Path] = set()

    def recorded_files(self) -> dict[str, Files]:
        """Each list of files that saved parts depend on, by its name."""
        found = {}
        for path in self._folder.glob("*.files.json"):
            with suppress(OSError, ValueError):
                found[path.name] = json.loads(path.read_bytes())
        return found

    def load(self, unit: Unit, part: int, unchanged: Collection[str]) -> list[Cell] | None:
        """`unchanged` names the lists of files in which none has changed."""
        path = self._path(unit, part)
        try:
            files, *lines = path.read_text(encoding="utf-8").split("\n")
            cells = [Cell.model_validate_json(line) for line in lines]
        except (OSError, ValueError):
            return None
        self._used |= {path, *self._folder.glob(f"{self._keys[unit.key]}-*.files.json")}
        return (
            cells
            if files in unchanged and [c.target for c in cells] == [t.name for t in unit.targets]
            else None
        )

    def save(self, unit: Unit, part: int, cells: list[Cell], files: Files) -> None:
        # An error may pass, as a lack of memory does, so its part is tried again.
        if all(cell.status != "error" for cell in cells):
            path, text = self._path(unit, part), json.dumps(files, sort_keys=True)
            listing = path.with_name(f"{self._keys[unit.key]}-{_digest(text)}.files.json")
            if not listing.exists():
                write_atomically(listing, text)
            self._used |= {path, listing}
            write_atomically(path, "\n".join([listing.name, *(cell.model_dump_json() for cell in cells)]))

    def discard(self) -> None:
        """After a whole run, so that the next one starts afresh."""
        with suppress(OSError):
            for path in self._used:
                path.unlink(missing_ok=True)
            self._folder.rmdir()

    def _path(self, unit: Unit, part: int) -> Path:
        if unit.key not in self._keys:
            self._keys[unit.key] = self._key(unit)
        return self._folder / f"{self._keys[unit.key]}-{part}.jsonl"

    def _key(self, unit: Unit) -> str:
        from opconform.harness.spec.describe import describe

        spec = unit.spec
        depends_on = [
            __version__,
            describe(spec).fingerprint,
            repr(spec),
            unit.dtype,
            repr(self._options),
            # The same relative path can name another kernel from another folder.
            str(Path.cwd()),
            [(repr(target), repr(self._infos.get(target.name))) for target in unit.targets],
        ]
        return _digest(json.dumps(depends_on))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:32]
