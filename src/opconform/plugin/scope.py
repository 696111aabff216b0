"""What a pytest session is asked to check. xdist's workers and its controller each work it out alike."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

import pytest

from opconform.harness.errors import UsageError
from opconform.harness.run.selection import Selection, Unit
from opconform.harness.run.settings import read_settings
from opconform.harness.spec.catalog import load_catalog, load_spec
from opconform.harness.spec.model import Spec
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
        self._root = config.rootpath
        self._arguments = [(here / argument).resolve() for argument in config.args]
        skips_files = any(config.getoption(name, None) for name in ("lf", "ignore", "ignore_glob"))
        self._whole_folders = not skips_files and all(path.is_dir() for path in self._arguments)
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

    def asks_for(self, op: str, dtype: str, target: str) -> bool:
        """Whether the session covers a cell of the baseline, given that no test was deselected."""
        if not (self._whole_files and self.selection.covers(op, dtype, target)):
            return False
        # An op that no spec anywhere provides has had its file deleted or renamed.
        return op in self._collected_ops or (self._whole_folders and op not in self._ops_elsewhere)

    @cached_property
    def _catalog(self) -> list[Spec]:
        return load_catalog(self.settings.specs)

    @cached_property
    def _ops_elsewhere(self) -> set[str]:
        """Those of the catalog, and those after which a file in another folder of the project is named."""
        files = self._root.resolve().rglob("*.y*ml")
        outside = (path for path in files if not any(map(path.is_relative_to, self._arguments)))
        return {spec.op for spec in self._catalog} | {path.stem for path in outside}

    @cached_property
    def _collected_ops(self) -> set[str]:
        return {spec.op for spec in self.specs.values()}


def narrowed(units: Sequence[Unit], cells: Collection[tuple[str, ...]]) -> list[Unit]:
    """The units, with only those targets whose (op, dtype, target) is among `cells`."""
    kept = (replace(u, targets=tuple(t for t in u.targets if (*u.key, t.name) in cells)) for u in units)
    return [unit for unit in kept if unit.targets]
