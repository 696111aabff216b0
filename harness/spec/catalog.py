"""Finding specs in files and folders. Loading runs none of a spec's bindings or Python."""

import os
from collections.abc import Iterable, Iterator, Sequence
from fnmatch import fnmatchcase
from pathlib import Path

from opconform.harness import limits
from opconform.harness.errors import UsageError, unknown
from opconform.harness.spec.loading import load
from opconform.harness.spec.model import Spec
from opconform.harness.yaml_file import Place, Problem, YamlFile

SHIPPED = Path(__file__).resolve().parents[2] / "specs"

StrPath = str | os.PathLike[str]


def load_spec(path: StrPath) -> Spec:
    """Raises UsageError with every problem in the file."""
    return load(YamlFile.read(path, limits.SPEC_BYTES))


def load_catalog(extra_paths: Iterable[StrPath] = (), *, ops: Sequence[str] = ()) -> list[Spec]:
    """The shipped specs and those in `extra_paths`. See `load_specs`."""
    return load_specs([SHIPPED, *extra_paths], ops=ops)


def load_specs(paths: Iterable[StrPath], *, ops: Sequence[str] = ()) -> list[Spec]:
    """The specs in these files and folders, sorted by op. Raises UsageError with the problems of them all.

    `ops` are names, aliases or globs, in any letter case, and each must match. The other specs are then read
    only for their names.
    """
    problems: list[str] = []
    owners: dict[str, tuple[YamlFile, Place]] = {}
    specs = []
    for path in _spec_files(paths, problems):
        try:
            file = YamlFile.read(path, limits.SPEC_BYTES)
            names = _names(file)
            file.report(_claim(names, file, owners))
            wanted = not ops or any(fnmatchcase(name, op.lower()) for name in names for op in ops)
            if wanted or file.problems or not names:
                specs.append(load(file))
        except UsageError as error:
            problems += error.problems
    unmatched = [op for op in ops if not any(fnmatchcase(name, op.lower()) for name in owners)]
    if problems or unmatched:
        raise UsageError(*problems or [unknown("op", op, owners) for op in unmatched])
    return sorted(specs, key=lambda spec: spec.op)


def is_shipped(spec: Spec) -> bool:
    return Path(spec.path).resolve().is_relative_to(SHIPPED.resolve())


def is_spec_name(name: str) -> bool:
    """Whether a file found in a folder is read as a spec. Editors' lock and backup files are not."""
    return name.lower().endswith((".yaml", ".yml")) and not name.startswith((".", "#", "~"))


def _spec_files(paths: Iterable[StrPath], problems: list[str]) -> Iterable[str]:
    files: dict[object, str] = {}
    for path in (os.fspath(path) for path in paths):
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
    """The op and its aliases in lower case, as selectors match them, without validating the rest."""
    op, aliases = file.root.get("op"), file.root.get("aliases")
    if not isinstance(op, str):
        return {}
    listed = enumerate(aliases[: limits.ENTRIES] if isinstance(aliases, list) else [aliases])
    places: dict[str, Place] = {name.lower(): ("aliases", i) for i, name in listed if isinstance(name, str)}
    return places | {op.lower(): ("op",)}


def _claim(
    names: dict[str, Place], file: YamlFile, owners: dict[str, tuple[YamlFile, Place]]
) -> list[Problem]:
    """Enter a file's names among the owners. Each name that is taken is a problem."""
    taken = []
    for name, place in names.items():
        owner, there = owners.setdefault(name, (file, place))
        if owner is not file:
            taken.append(
                (place, f'"{name}" already names the spec at {owner.path}:{owner.line(there)}; rename one')
            )
    return taken
