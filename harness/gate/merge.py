"""Joins the results of shards and of machines."""

from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from typing import get_args

from opconform.harness.errors import UsageError
from opconform.harness.gate.model import key_of
from opconform.harness.gate.verdict import is_red, name_some
from opconform.harness.results import FAULTY, Cell, Depth, Results, TargetInfo


def merge(parts: Sequence[Results]) -> Results:
    """One set of results. Missing shards and conflicts are named in `problems`, and make it incomplete."""
    if not parts:
        raise UsageError("there are no results to merge")
    names = dict.fromkeys(name for part in parts for name in part.targets)
    targets = {name: _merge_target([p.targets[name] for p in parts if name in p.targets]) for name in names}
    copies: dict[tuple[str, str, str], list[Cell]] = {}
    for part in parts:
        for cell in part.cells:
            copies.setdefault(key_of(cell), []).append(cell)

    problems = [*_missing_shards(parts), *_conflicting_runs(parts)]
    if disputed := [cells[0].id for cells in copies.values() if _disagree(cells)]:
        problems.append(
            f"conflict: the parts disagree on {name_some(disputed)}; the worse result is shown. "
            "Give each machine's target a name of its own"
        )
    return Results(
        opconform=parts[0].opconform,
        revision=min(part.revision for part in parts),
        created=max(part.created for part in parts),
        depth=min((part.depth for part in parts), key=get_args(Depth).index),
        complete=not problems and all(part.complete for part in parts),
        asked=_asked(parts),
        baseline=next((part.baseline for part in parts if part.baseline), None),
        unselected={
            name: count
            for part in parts
            for name, count in part.unselected.items()
            if name not in targets or targets[name].version is None
        },
        problems=tuple(dict.fromkeys([*(each for part in parts for each in part.problems), *problems])),
        targets=targets,
        ops={op: info for part in parts for op, info in part.ops.items()},
        cells=tuple(
            sorted((max(cells, key=_badness) for cells in copies.values()), key=lambda cell: cell.op)
        ),
    )


def _asked(parts: Sequence[Results]) -> dict[str, tuple[str, ...]]:
    asked: dict[str, tuple[str, ...]] = {}
    for key, dtypes in (each for part in parts for each in part.asked.items()):
        asked[key] = tuple(dict.fromkeys(asked.get(key, ()) + dtypes))
    return asked


def was_asked(results: Results, op: str, dtype: str, target: str) -> bool:
    """Whether one of the merged runs asked for a cell."""
    return any(
        dtype in dtypes and name == target and fnmatchcase(op.lower(), pattern)
        for key, dtypes in results.asked.items()
        for name, _, pattern in [key.rpartition(" ")]
    )


def _badness(cell: Cell) -> tuple[bool, ...]:
    ran = cell.status != "not_run"
    return ran, cell.status == "error", is_red(cell), cell.status in FAULTY, cell.status != "pass"


def _disagree(copies: Sequence[Cell]) -> bool:
    """Counts and errors move with the CPU, so they alone are no conflict."""
    outcomes = {
        (cell.status, is_red(cell), frozenset(finding.kind for finding in cell.findings), cell.kernel)
        for cell in copies
        if cell.status != "not_run"
    }
    return len(outcomes) > 1


def _merge_target(infos: Sequence[TargetInfo]) -> TargetInfo:
    ran = [info for info in infos if info.version is not None] or infos
    return ran[0].model_copy(
        update={
            "required": any(info.required for info in infos),
            "environment": _side_by_side([info.environment for info in ran]),
            "arithmetic": _side_by_side([info.arithmetic for info in ran]),
        }
    )


def _side_by_side(tables: Sequence[dict[str, str]]) -> dict[str, str]:
    """Shards of one target may land on different CPUs. Every value stays on record."""
    names = dict.fromkeys(name for table in tables for name in table)
    return {name: " | ".join(dict.fromkeys(t[name] for t in tables if name in t)) for name in names}


def _missing_shards(parts: Sequence[Results]) -> Iterator[str]:
    """Shards are counted for each target: a Mac's first half does not complete a Linux box's second."""
    present: dict[tuple[str, int, str | None], set[int]] = {}
    for part in parts:
        for name, info in part.targets.items():
            if part.shard and info.version is not None:
                present.setdefault((name, part.shard[1], part.divided), set()).add(part.shard[0])
    missing: dict[str, list[str]] = {}
    for (name, total, _), indices in present.items():
        if absent := [f"{index}/{total}" for index in range(1, total + 1) if index not in indices]:
            missing.setdefault(name_some(absent, 8), []).append(name)
    for shards, targets in missing.items():
        yield f"missing shard {shards} of {', '.join(targets)}"
    if missing and len({part.divided for part in parts if part.shard}) > 1:
        yield "conflict: the shards were dealt from different selections of ops and dtypes"


def _conflicting_runs(parts: Sequence[Results]) -> Iterator[str]:
    if len(depths := dict.fromkeys(part.depth for part in parts)) > 1:
        yield f"conflict: the parts ran at different depths: {', '.join(depths)}"
    if len({part.revision for part in parts}) > 1:
        yield "conflict: the parts were made by different releases of opconform"
    fingerprints: dict[str, set[str]] = {}
    builds: dict[str, set[str]] = {}
    for part in parts:
        for op, spec in part.ops.items():
            fingerprints.setdefault(op, set()).add(spec.fingerprint)
        for name, info in part.targets.items():
            if info.version is not None:
                builds.setdefault(name, set()).add(f"{info.framework} {info.version} on {info.device}")
    if ops := [op for op, found in fingerprints.items() if len(found) > 1]:
        yield f"conflict: the parts ran different specs or cases for {name_some(ops)}"
    for name, found in builds.items():
        if len(found) > 1:
            yield f"conflict: the target {name} is {' and '.join(sorted(found))}; give each a name of its own"
