"""Finding and loading specs. Loading runs none of a spec's bindings or Python."""

import os
from collections.abc import Iterable, Iterator, Sequence
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from opconform.harness.errors import UsageError, unknown
from opconform.harness.spec.model import Spec
from opconform.harness.spec.resolve import resolve
from opconform.harness.spec.written import FORMAT, WrittenSpec
from opconform.harness.yaml_file import Place, Problem, YamlFile, problems_of

SHIPPED = Path(__file__).resolve().parents[2] / "specs"

StrPath = str | os.PathLike[str]


def load_spec(path: StrPath) -> Spec:
    """Raises UsageError with every problem in the file."""
    return _load(YamlFile.read(path))


def load_catalog(extra_paths: Iterable[StrPath] = (), *, ops: Sequence[str] = ()) -> list[Spec]:
    """The shipped specs and those in `extra_paths`. See `load_specs`."""
    return load_specs([SHIPPED, *extra_paths], ops=ops)


def load_specs(paths: Iterable[StrPath], *, ops: Sequence[str] = ()) -> list[Spec]:
    """The specs in these files and folders, sorted by op. Raises UsageError with the problems of them all.

    `ops` are names, aliases or globs, and each must match. The other specs are read only for their names.
    """
    problems: list[str] = []
    owners: dict[str, tuple[YamlFile, Place]] = {}
    specs = []
    for path in _spec_files(paths, problems):
        try:
            file = YamlFile.read(path)
            names = _names(file)
            for name, place in names.items():
                first, first_place = owners.setdefault(name, (file, place))
                if first is not file:
                    where = f"{first.path}:{first.line(first_place)}"
                    file.report([(place, f'"{name}" already names the spec at {where}; rename one')])
            wanted = not ops or any(fnmatchcase(name, op) for name in names for op in ops)
            if wanted or file.problems or not names:
                specs.append(_load(file))
        except UsageError as error:
            problems += error.problems
    if not problems:
        problems = [unknown("op", op, owners) for op in ops if not any(fnmatchcase(n, op) for n in owners)]
    if problems:
        raise UsageError(*problems)
    return sorted(specs, key=lambda spec: spec.op)


def is_spec_name(name: str) -> bool:
    """Whether a file found in a folder is read as a spec. Editors' lock and backup files are not."""
    return name.lower().endswith((".yaml", ".yml")) and not name.startswith((".", "#", "~"))


def _spec_files(paths: Iterable[StrPath], problems: list[str]) -> Iterable[str]:
    files: dict[object, str] = {}
    for path in map(os.fspath, paths):
        found = list(_walk(path, problems)) if os.path.isdir(path) else [path]
        if not found:
            problems.append(f"{path}: holds no spec; a spec is a .yaml or .yml file")
        for file in found:
            files.setdefault(_identity(file), file)
    return files.values()


def _identity(path: str) -> object:
    """The same for every path to one file, through links or in another letter case."""
    try:
        status = os.stat(path)
    except OSError:
        return path
    return (status.st_dev, status.st_ino) if status.st_ino else os.path.realpath(path)


def _walk(top: str, problems: list[str]) -> Iterator[str]:
    def unreadable(error: OSError) -> None:
        problems.append(f"{error.filename}: cannot be read: {error.strerror}; check its permissions")

    seen = set()
    for folder, folders, names in os.walk(top, onerror=unreadable, followlinks=True):
        if (identity := _identity(folder)) in seen:
            folders.clear()
            continue
        seen.add(identity)
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        yield from (os.path.join(folder, name) for name in sorted(names) if is_spec_name(name))


def _names(file: YamlFile) -> dict[str, Place]:
    """The op and its aliases, without validating the rest."""
    op, aliases = file.root.get("op"), file.root.get("aliases")
    if not isinstance(op, str):
        return {}
    listed = enumerate(aliases if isinstance(aliases, list) else [aliases])
    places: dict[str, Place] = {name: ("aliases", i) for i, name in listed if isinstance(name, str)}
    return places | {op: ("op",)}


def _load(file: YamlFile) -> Spec:
    version = file.root.get("format")
    if isinstance(version, str) and version.isdecimal() and float(version) > FORMAT:
        problem = (
            f"this spec has format {version}, and this opconform reads up to {FORMAT}; upgrade opconform"
        )
        file.report([(("format",), problem)])
        raise file.error()
    written, faulty = _sound_part(file)
    if written is None:
        raise file.error()
    spec, problems = resolve(written, file.path, file.line(("op",)))
    file.report(_independent(problems, faulty))
    if file.problems:
        raise file.error()
    return spec


_STAND_INS = {"op": "op", "family": "shaped", "dtypes": "all", "reference": "0"}
_NEEDS = {
    "reference": {"result", "tolerance"},
    "tolerance": {"dtypes"},
    "cases": {"result"},
}


def _sound_part(file: YamlFile) -> tuple[WrittenSpec | None, set[Any]]:
    """The spec without its faulty fields, so that one fault does not hide the others; and those fields."""
    try:
        return WrittenSpec.model_validate(file.root), set()
    except ValidationError as error:
        problems = problems_of(error, WrittenSpec)
    file.report(problems)
    faulty = {place[0] for place, _ in problems}
    if faulty & {"inputs", "params", "sizes"}:
        return None, faulty
    rest = {key: value for key, value in file.root.items() if key not in faulty}
    try:
        return WrittenSpec.model_validate(_STAND_INS | rest), faulty
    except ValidationError:
        return None, faulty


def _independent(problems: list[Problem], faulty: set[Any]) -> list[Problem]:
    return [(p, m) for p, m in problems if not faulty & {p[0], *_NEEDS.get(str(p[0]), ())}]
