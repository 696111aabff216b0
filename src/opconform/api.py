"""The Python front door. It imports nothing heavy until it is called."""

import os
import warnings
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from opconform.harness.results import Cell, Depth
    from opconform.harness.targets import Target
    from opconform.harness.workers.base import Worker

_Path = str | os.PathLike[str]


def assert_conforms(
    fn: Callable[..., Any],
    op: str,
    *,
    framework: str,
    dtypes: object = None,
    device: str | None = None,
    depth: "Depth" = "standard",
    strict: bool = False,
    operands: str | Iterable[str] = (),
    shapes: str | None = None,
    sizes: Mapping[str, int] | None = None,
    layouts: str | Iterable[str] | None = None,
    params: Mapping[str, Any] | None = None,
    specs: _Path | Iterable[_Path] = (),
) -> "list[Cell]":
    """Check `fn(*inputs, **params)` against the spec of `op`, in this process. Returns the cells.

    `dtypes`: names, groups or the framework's own dtypes. The kernel must support them all. By default
    every dtype of the spec is tried, and the kernel may refuse some with NotImplementedError.
    `operands`: "scalar" adds Python scalars, and "mixed" adds tensors of other dtypes.
    `shapes`, `layouts` and `params` narrow the cases to those that the kernel claims:
    `shapes="ndim == 2"`, `layouts=["contiguous"]`, `params={"axis": [-1]}`.
    `sizes`: run every case at these sizes of the spec's dimensions: `{"m": 2048, "d": 128}`. Row and
    elementwise ops have `rows` and `n`.
    `specs`: files or folders to add to the catalog.

    Raises AssertionError if the kernel is wrong, or could not be checked. Raises UsageError for a
    mistake in the arguments. Warns with LeftOutWarning if the kernel refused what it did not claim.
    """
    __tracebackhide__ = True
    from opconform.harness.errors import LeftOutWarning, UsageError
    from opconform.harness.run.claims import claims_for, one_or_many
    from opconform.harness.run.selection import Selection, find_spec
    from opconform.harness.run.settings import Settings, read_settings
    from opconform.harness.spec.catalog import load_catalog
    from opconform.reports.text import describe_cell, what_was_left_out
    from opconform.session import Session

    if not callable(fn):
        raise UsageError(f"the first argument should be the kernel, a callable; got {fn!r}")
    names = [] if dtypes is None else [_dtype_name(dtype) for dtype in one_or_many(dtypes)]
    if dtypes is not None and not names:
        raise UsageError("dtypes is empty, so nothing would be checked; leave it out to try them all")
    settings = read_settings().overridden(specs=one_or_many(specs), depth=depth)
    spec = find_spec(op, load_catalog(settings.specs, ops=[op]))
    target = f"{framework}:{device}" if device else framework
    units = Selection(Settings(), ops=[spec.op], dtypes=names, targets=[target]).units([spec])
    claims = claims_for(
        spec,
        operands=operands,
        shapes=shapes,
        layouts=layouts,
        params=params,
        dtypes=bool(names),
        sizes=sizes,
        depth=settings.depth,
    )

    rules = Settings().overridden(depth=settings.depth, strict=strict)
    session = Session(rules, writes=False)
    results = session.new_run(units, claims).finish_here(_Live(fn, units[0].targets[0]))
    outcome = session.verdict(results)
    if outcome.exit_status:
        red = list(filter(session.why_red, results.cells))
        lines = "\n".join([*outcome.reasons, *map(describe_cell, red or results.cells[:1])]).splitlines()
        # No command can name a live callable: the usual one would check the framework's own op.
        raise AssertionError("\n".join(line for line in lines if not line.startswith("  rerun ")))
    if left_out := [f"{cell.id}: {gap}" for cell in results.cells if (gap := what_was_left_out(cell))]:
        warnings.warn(
            "\n".join(["the kernel passes, but not all was checked:", *left_out]),
            LeftOutWarning,
            stacklevel=2,
        )
    return list(results.cells)


class _Live:
    """A pool of one worker, which calls the kernel in this process."""

    def __init__(self, fn: Callable[..., Any], target: "Target") -> None:
        from opconform.harness.workers.pool import live_worker

        self._worker = live_worker(fn, target)

    def start(self, targets: Iterable["Target"], /) -> None:
        """It has started already."""

    def get(self, target: "Target", /) -> "Worker":
        return self._worker

    def close(self) -> None:
        self._worker.close()


def _dtype_name(dtype: object) -> str:
    """A framework's dtype object is known by its `name`, a scalar type by `__name__`, the rest by `str`."""
    return str(getattr(dtype, "name", None) or getattr(dtype, "__name__", None) or dtype)
