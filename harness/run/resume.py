"""The finished parts of exhaustive sweeps, kept so that an interrupted run goes on where it stopped."""

import hashlib
import json
import sys
import uuid
from contextlib import suppress
from importlib.machinery import PathFinder
from pathlib import Path

from opconform import __version__
from opconform.harness.files import write_atomically
from opconform.harness.options import Options
from opconform.harness.results import Cell, TargetInfo
from opconform.harness.run.selection import Unit


class SavedParts:
    """One file for each part of a unit, named after all that its cells depend on."""

    def __init__(self, folder: Path, options: Options, infos: dict[str, TargetInfo]) -> None:
        self._folder = folder
        self._options = options
        self._infos = infos
        self._keys: dict[tuple[str, str], str] = {}
        self._used: list[Path] = []

    def load(self, unit: Unit, part: int) -> list[Cell] | None:
        path = self._path(unit, part)
        try:
            cells = [Cell.model_validate_json(line) for line in path.read_bytes().splitlines()]
        except (OSError, ValueError):
            return None
        self._used.append(path)
        return cells if [cell.target for cell in cells] == [t.name for t in unit.targets] else None

    def save(self, unit: Unit, part: int, cells: list[Cell]) -> None:
        # An error may pass, as a lack of memory does, so its part is tried again.
        if all(cell.status != "error" for cell in cells):
            self._used.append(path := self._path(unit, part))
            write_atomically(path, "".join(cell.model_dump_json() + "\n" for cell in cells))

    def discard(self) -> None:
        """After a whole run. A rebuilt framework can keep its version, so the next run starts afresh."""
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
            _source_digest(spec.python_reference, Path(spec.path).parent),
            unit.dtype,
            repr(self._options),
            [
                (repr(target), repr(self._infos.get(target.name)), _source_digest(target.impl, Path()))
                for target in unit.targets
            ],
        ]
        return hashlib.sha256(json.dumps(depends_on).encode()).hexdigest()[:32]


def _source_digest(function: str | None, folder: Path) -> str:
    """A digest of the file that FILE_OR_MODULE:FUNCTION names, found without importing it."""
    if function is None:
        return ""
    where = function.rpartition(":")[0]
    path = folder / where
    if not path.is_file():
        search: list[str] | None = [str(folder.absolute()), *sys.path]
        for name in where.split("."):
            found = PathFinder.find_spec(name, search) if search else None
            search = list(found.submodule_search_locations or ()) if found else None
        if not (found and found.origin):
            # Source that cannot be seen may have changed, so nothing saved may match it.
            return uuid.uuid4().hex
        path = Path(found.origin)
    return hashlib.sha256(path.read_bytes()).hexdigest()
