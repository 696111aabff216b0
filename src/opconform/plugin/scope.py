"""What a pytest session is asked to check. xdist's workers and its controller each work it out alike."""

import os
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from fnmatch import fnmatch
from functools import cached_property
from pathlib import Path

import pytest

from opconform.harness.errors import UsageError
from opconform.harness.gate.verdict import name_some
from opconform.harness.run.selection import Selection, Unit
from opconform.harness.run.settings import read_settings
from opconform.harness.spec.catalog import load_catalog, load_spec
from opconform.harness.spec.model import Spec
from opconform.plugin.recognition import is_plainly_a_spec
from opconform.reports.text import printable
from opconform.session import Session

_SCOPE = pytest.StashKey["Scope"]()


class Scope:
    def __init__(self, config: pytest.Config) -> None:
        here, option = config.invocation_params.dir, config.option
        settings = read_settings(here, config.rootpath).overridden(
            baseline=option.opconform_baseline and here / option.opconform_baseline,
            out=option.opconform_out and here / option.opconform_out,
            depth=option.opconform_depth,
            jobs=option.opconform_jobs,
            strict=option.opconform_strict or None,
            require_support=option.opconform_require_support or None,
        )
        # A test may change the working directory.
        self.settings = settings.overridden(out=here / settings.out)
        self.selection = Selection(
            self.settings, targets=option.opconform_target or (), shard=option.opconform_shard
        )
        self.session = Session(self.settings)
        self.specs: dict[str, Spec] = {}
        """By the path of their file."""
        self._root, self._never_entered = config.rootpath, config.getini("norecursedirs")
        self._arguments = [(here / argument).resolve() for argument in config.args]
        self._skips_files = any(config.getoption(name, None) for name in ("lf", "ignore", "ignore_glob"))
        # Whoever names one file, or one test, asks for nothing else.
        self._asks_for_all = len(self._arguments) > 1 or self._arguments[0].is_dir()
        self._whole_files = not any("::" in argument for argument in config.args)

    @staticmethod
    def of(config: pytest.Config) -> "Scope":
        if _SCOPE not in config.stash:
            config.stash[_SCOPE] = Scope(config)
        return config.stash[_SCOPE]

    @staticmethod
    def is_made(config: pytest.Config) -> bool:
        return _SCOPE in config.stash

    def load(self, path: Path | str) -> Spec:
        if str(path) not in self.specs:
            spec = load_spec(Path(path))
            for other in self.specs.values():
                if other.op == spec.op:
                    raise UsageError(f'{spec.path}:{spec.line}: "{spec.op}" is also the op of {other.path}')
            self.specs[str(path)] = spec
        return self.specs[str(path)]

    def shard_units(self, specs: Sequence[Spec]) -> list[Unit]:
        if self.settings.ops or self.settings.dtypes:
            # The settings' filters speak of the whole catalog, of which pytest may collect a part.
            self.selection.all_units([*self._catalog, *specs])
        return self.selection.in_shard([unit for spec in specs for unit in self.selection.units_of(spec)])

    def lost_cells(self) -> list[str]:
        """For a session that found no spec at all."""
        cells = self.session.baseline.cells if self.session.baseline else {}
        return [str(key) for key in cells if self.has_lost(key.op, key.dtype, key.target)]

    def has_lost(self, op: str, dtype: str, target: str) -> bool:
        """Whether the session asks for a cell of the baseline that no spec provides any more."""
        if not (self._whole_files and self.selection.covers(op, dtype, target)):
            return False
        if op in self._collected:
            return dtype not in self._collected[op].dtypes
        return self._asks_for_all and op not in self._catalog_ops and op not in self._ops_not_collected

    @cached_property
    def _catalog(self) -> list[Spec]:
        return load_catalog(self.settings.specs)

    @cached_property
    def _catalog_ops(self) -> set[str]:
        return {spec.op for spec in self._catalog}

    @cached_property
    def _ops_not_collected(self) -> set[str]:
        """Those of the project's specs that pytest was not pointed at, or was told to skip."""
        ops = set()
        for path in {
            path for top in (self._root.resolve(), *self._arguments) for path in self._yaml_under(top)
        }:
            collectable = any(map(path.is_relative_to, self._arguments))
            if (self._skips_files or not collectable) and is_plainly_a_spec(path):
                with suppress(UsageError):
                    ops.add(load_spec(path).op)
        return ops

    def _yaml_under(self, top: Path) -> Iterator[Path]:
        """Not in the folders that pytest never enters, where a build may have left a copy."""
        for folder, folders, files in os.walk(top):
            folders[:] = [
                name
                for name in folders
                if not any(fnmatch(name, pattern) for pattern in self._never_entered)
                and not Path(folder, name, "pyvenv.cfg").exists()
            ]
            yield from (Path(folder, name) for name in files if name.endswith((".yaml", ".yml")))

    @cached_property
    def _collected(self) -> dict[str, Spec]:
        return {spec.op: spec for spec in self.specs.values()}


def narrowed(units: Sequence[Unit], cells: Collection[tuple[str, ...]]) -> list[Unit]:
    """The units, with only those targets whose (op, dtype, target) is among `cells`."""
    kept = (replace(u, targets=tuple(t for t in u.targets if (*u.key, t.name) in cells)) for u in units)
    return [unit for unit in kept if unit.targets]


def lost_specs(config: pytest.Config) -> str | None:
    """For a session that ran no cell: the problem, if the baseline has ops whose specs are gone."""
    here = config.invocation_params.dir
    try:
        baseline = config.option.opconform_baseline or read_settings(here, config.rootpath).baseline
        if not (
            baseline and (here / baseline).exists() and any((here / each).is_dir() for each in config.args)
        ):
            return None
        lost = Scope.of(config).lost_cells()
    except UsageError as error:
        return printable(str(error))
    return printable(f"the baseline has cells that no spec provides: {name_some(lost)}") if lost else None


def most_processes(config: pytest.Config, wanted: int) -> int:
    from opconform.harness.run.runner import MOST_ON_A_DEVICE, uses_a_device

    # The first spec that is collected reports bad settings.
    with suppress(UsageError):
        settings = read_settings(config.invocation_params.dir, config.rootpath)
        if uses_a_device(Selection(settings, targets=config.option.opconform_target or ()).targets):
            return min(wanted, MOST_ON_A_DEVICE)
    return wanted
