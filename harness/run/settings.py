"""`[tool.opconform]` in pyproject.toml, which serves the command line and pytest alike."""

import os
import re
import shutil
import tomllib
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from opconform.harness.errors import UsageError, unknown
from opconform.harness.results import Depth

DEFAULT_OUT = Path("opconform-report")

_Names = Annotated[
    tuple[str, ...], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)
]


class _Table(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True)


class NamedTarget(_Table):
    adapter: str | None = None
    """By default, the target's name says which: "torch" or "torch:cuda"."""
    device: str | None = None
    python: str | None = None
    env: dict[str, str] = {}
    options: dict[str, Any] = {}


class Settings(_Table):
    ops: _Names = ()
    dtypes: _Names = ()
    targets: dict[str, NamedTarget] = {}
    specs: _Names = ()
    depth: Depth = "standard"
    baseline: Path | None = None
    strict: bool = False
    require_support: bool = Field(default=False, alias="require-support")
    jobs: int | None = Field(default=None, ge=1)
    out: Path = DEFAULT_OUT

    def overridden(self, *, specs: Sequence[Path | str] | None = None, **flags: Any) -> "Settings":
        """Each flag that was given takes its setting's place. `specs` add to the settings' own."""
        if flags.get("depth") not in (None, *get_args(Depth)):
            raise UsageError(unknown("depth", flags["depth"], get_args(Depth)))
        given = {name: value for name, value in flags.items() if value is not None}
        return self.model_copy(update={**given, "specs": (*self.specs, *map(str, specs or ()))})


def read_settings(*starts: Path) -> Settings:
    """The settings in the nearest pyproject.toml that has any. Their paths are relative to that file."""
    for folder in (each for start in starts or [Path.cwd()] for each in (start, *start.parents)):
        path = folder / "pyproject.toml"
        if path.is_file() and (settings := _read(path)):
            return settings
    return Settings()


def find_python(python: str, folder: Path = Path()) -> str:
    """An interpreter's absolute path. Links stay: a virtual environment's python is one."""
    is_command = os.path.basename(python) == python
    found = shutil.which(python if is_command else (folder / os.path.expanduser(python)).absolute())
    if found is None:
        raise UsageError(f'there is no Python at "{python}"; give the interpreter, such as env/bin/python')
    return os.path.abspath(found)


def _read(path: Path) -> Settings | None:
    try:
        text = path.read_text(encoding="utf-8-sig")
        document = tomllib.loads(text)
    except (OSError, ValueError, RecursionError) as error:
        raise UsageError(f"{path}: cannot read the settings: {error}") from None

    def problem(keys: tuple[str | int, ...], message: str) -> str:
        return f"{path}:{_line_of(text, ('opconform', *map(str, keys)))}: {message}"

    tools = document.get("tool", {})
    if "opconform" in document:
        raise UsageError(problem((), "the settings belong under [tool.opconform]"))
    if not isinstance(tools, dict):
        return None
    if "opconform" not in tools:
        for name in tools:
            if get_close_matches(name.lower(), ["opconform"], cutoff=0.85):
                message = unknown("table", f"tool.{name}", ["tool.opconform"])
                raise UsageError(f"{path}:{_line_of(text, (name,))}: {message}")
        return None
    try:
        settings = Settings.model_validate(_with_target_tables(tools["opconform"]))
    except ValidationError as error:
        raise UsageError(*(problem(keys, message) for keys, message in _faults(error))) from None
    return _anchored(settings, path.parent)


def _with_target_tables(table: Any) -> Any:
    """`targets = ["torch"]` is short for a table of targets with nothing set."""
    targets = table.get("targets") if isinstance(table, dict) else None
    names = [targets] if isinstance(targets, str) else targets
    if isinstance(names, list) and all(isinstance(name, str) for name in names):
        return {**table, "targets": {name: {} for name in names}}
    return table


def _faults(error: ValidationError) -> Iterator[tuple[tuple[str | int, ...], str]]:
    for fault in error.errors():
        keys = fault["loc"]
        if fault["type"] == "extra_forbidden":
            fields = (Settings if len(keys) == 1 else NamedTarget).model_fields
            yield keys, unknown("setting", str(keys[-1]), [f.alias or name for name, f in fields.items()])
        elif fault["type"] == "literal_error":
            choices = re.findall(r"'(\w+)'", fault["ctx"]["expected"])
            yield keys, unknown(str(keys[-1]), str(fault["input"]), choices)
        else:
            wanted = {"tuple_type": "should be a list", "dict_type": "should be a table"}
            wanted["model_type"] = wanted["dict_type"]
            message = wanted.get(fault["type"], fault["msg"].removeprefix("Input "))
            yield keys, f"{'.'.join(map(str, ('tool.opconform', *keys)))} {message}"


def _line_of(text: str, keys: tuple[str, ...]) -> int:
    """Where the last of some nested keys is written. tomllib keeps no positions."""
    at = 0
    for key in keys:
        if match := re.compile(rf"""(?<![\w-]){re.escape(key)}["']?\s*[=.\]]""").search(text, at):
            at = match.start()
    return text.count("\n", 0, at) + 1


def _anchored(settings: Settings, folder: Path) -> Settings:
    def anchor(path: str | Path) -> Path:
        return folder / os.path.expanduser(path)

    targets = {
        name: target.model_copy(update={"python": str(anchor(target.python))})
        if target.python and os.path.basename(target.python) != target.python
        else target
        for name, target in settings.targets.items()
    }
    return settings.model_copy(
        update={
            "targets": targets,
            "specs": tuple(str(anchor(path)) for path in settings.specs),
            "baseline": settings.baseline and anchor(settings.baseline),
            "out": anchor(settings.out) if "out" in settings.model_fields_set else settings.out,
        }
    )
