"""Reading and writing stored files. A write replaces the old file whole or leaves it alone."""

import hashlib
import json
import os
import shutil
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock
from platformdirs import user_cache_path
from pydantic import ValidationError

from opconform.harness.dtypes import DTYPES
from opconform.harness.errors import UsageError
from opconform.harness.results import FORMAT, Results

_PROBLEMS_SHOWN = 10


def write_atomically(path: Path | str, text: str) -> None:
    """Write UTF-8 text, so that a full disk or a second writer never leaves half a file."""
    # Resolved, so that a symbolic link stays a link.
    real = Path(os.path.realpath(path))
    draft = real.with_name(f".opconform-{uuid.uuid4().hex}.tmp")
    try:
        real.parent.mkdir(parents=True, exist_ok=True)
        if real.exists() and not real.is_file():
            raise UsageError(f"{path}: cannot write: it is not a regular file")
        try:
            with draft.open("xb") as file:
                file.write(text.encode(errors="backslashreplace"))
                file.flush()
                os.fsync(file.fileno())
            if real.exists():
                shutil.copymode(real, draft)
            draft.replace(real)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise UsageError(f"{path}: cannot write: {error.strerror}") from None


def cache_folder() -> Path:
    return user_cache_path("opconform", appauthor=False)


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Wait for any other opconform that is changing `path`. The lock lies outside the user's project."""
    name = hashlib.sha256(os.fsencode(os.path.realpath(path))).hexdigest()[:32]
    with ExitStack() as stack:
        try:
            stack.enter_context(FileLock(cache_folder() / "locks" / name))
        except OSError as error:
            raise UsageError(
                f"{cache_folder()}: cannot write to the cache: {error.strerror}; set XDG_CACHE_HOME"
            ) from None
        yield


def newer_format(found: object, supported: int) -> str | None:
    """The message for a file from a later opconform, if this is one."""
    if isinstance(found, int) and found > supported:
        return f"format {found} is newer than this opconform reads ({supported}); upgrade opconform"
    return None


def read_results(path: Path | str) -> Results:
    """Load a results file, or the results.json in a folder."""
    path = Path(path)
    if path.is_dir():
        path /= "results.json"
    try:
        data = json.loads(path.read_bytes())
    except OSError as error:
        raise UsageError(f"{path}: cannot read: {error.strerror}") from None
    except (ValueError, RecursionError) as error:
        raise UsageError(f"{path}: cut short, or not a results file: {error}") from None
    if not isinstance(data, dict) or "format" not in data:
        raise UsageError(f'{path}: not a results file: it has no "format"')
    if message := newer_format(data["format"], FORMAT):
        raise UsageError(f"{path}: {message}")
    try:
        results = Results.model_validate(data)
    except ValidationError as error:
        problems = [f"{'.'.join(map(str, each['loc']))}: {each['msg']}" for each in error.errors()]
    else:
        problems = _inconsistencies(results)
    if problems:
        raise UsageError(*(f"{path}: not valid results: {each}" for each in problems[:_PROBLEMS_SHOWN]))
    # Each later format only adds keys, whose defaults describe the earlier one.
    return results.model_copy(update={"format": FORMAT})


def _inconsistencies(results: Results) -> list[str]:
    problems = [] if results.format >= 1 else [f"there is no format {results.format}"]
    if results.shard and not 1 <= results.shard[0] <= results.shard[1]:
        problems.append("there is no shard {}/{}".format(*results.shard))
    seen = set()
    for cell in results.cells:
        if cell.id in seen:
            problems.append(f"{cell.id} is listed twice")
        seen.add(cell.id)
        if cell.target not in results.targets:
            problems.append(f'the target of {cell.id} is not under "targets"')
        if cell.dtype not in DTYPES:
            problems.append(f"the dtype of {cell.id} is unknown")
        if cell.op not in results.ops:
            problems.append(f'the op of {cell.id} is not under "ops"')
    return problems


def write_results(results: Results, path: Path | str) -> None:
    write_atomically(path, results.model_dump_json() + "\n")


def results_schema() -> dict[str, Any]:
    """The JSON Schema of results.json."""
    schema = Results.model_json_schema(mode="serialization")
    _allow_non_finite(schema)
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}


def _allow_non_finite(node: object) -> None:
    """Pydantic writes NaN and the infinities as strings, but leaves that out of its schema."""
    if isinstance(node, dict) and node.get("type") == "number":
        del node["type"]
        node["anyOf"] = [{"type": "number"}, {"enum": ["NaN", "Infinity", "-Infinity"]}]
    elif isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            _allow_non_finite(child)
