"""Turns results into a baseline, keeping what the run did not cover and what people wrote."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from opconform.harness.errors import UsageError
from opconform.harness.gate.faults import (
    Fault,
    Remarks,
    all_faults_of,
    covered,
    is_gone,
    is_seen,
    pooled,
    widen,
)
from opconform.harness.gate.levelling import levelled
from opconform.harness.gate.model import (
    LEVELS,
    Baseline,
    Expected,
    Key,
    Retired,
    Support,
    key_of,
    refusals,
    shallower,
    support_of,
)
from opconform.harness.gate.support import is_another_subject, narrowed_claims
from opconform.harness.gate.verdict import gaps, name_some
from opconform.harness.results import SKIPPED, Cell, Demands, Depth, OpInfo, Results


def accept(
    results: Results, old: Baseline | None = None, *, union: bool = False, narrow: bool = False
) -> Baseline:
    """The baseline under which `results` are green.

    With `union`, the results come from another platform: they add to `old` and take nothing away.
    With `narrow`, they may replace the record of a run that checked more.
    """
    _require_sound(results)
    old = old or Baseline()
    cells, specs = dict(old.cells), dict(old.specs)
    losses: dict[str, list[str]] = {}
    for cell in results.cells:
        key, op = key_of(cell), results.ops[cell.op]
        # An op with no binding was never tried, so it is recorded only where it used to be there.
        if cell.status == "not_run" or (cell.status == "absent" and key not in cells):
            continue
        version, expected = results.targets[cell.target].version, cells.get(key, Expected())
        was = expected.support_owed(version)
        if was and (loss := _loss(cell, op, was, results)):
            losses.setdefault(loss, []).append(cell.id)
            expected = Expected() if is_another_subject(cell, was) else replace(expected, support=())
        # Only an upgrade can add to a shipped spec's params, and what that reveals is excused anyway.
        fixed = op.params if op.demands and op.demands.shipped_in and not cell.kernel else ()
        cells[key] = accept_cell(
            cell, version, results.depth, results.revision, expected, union=union, all_params=fixed
        )
        if op.demands:
            specs[cell.op] = _on_record(op.demands)
    if losses and not narrow:
        raise UsageError(
            *(f"cannot accept {name_some(ids)}: {loss}" for loss, ids in losses.items()),
            "give this run a baseline or a named target of its own; or --narrow, to check less from now on",
        )
    return Baseline(cells, _retire(old, cells), specs)


def _on_record(demands: Demands) -> Demands:
    """Nobody is meant to edit a shipped spec, so its digest is enough."""
    return Demands(digest=demands.digest, shipped_in=demands.shipped_in) if demands.shipped_in else demands


def _loss(cell: Cell, op: OpInfo, was: Support, results: Results) -> str | None:
    """What the record checks and this run did not."""
    if results.revision < was.revision:
        return "the record is from a newer opconform than these results"
    if is_another_subject(cell, was):
        whose = [
            f"the kernel {each.impl}" if each else "the framework's own op"
            for each in (was.kernel, cell.kernel)
        ]
        return "the record is of {}, and this run of {}".format(*whose)
    if was.kernel and cell.kernel:
        lost = narrowed_claims(was.kernel, cell.kernel, op)
    elif cell.kernel and cell.coverage and not shallower(results.depth, was.depth):
        # Revision 1 does not say whose op it recorded, but does say which classes ran.
        planned = {*cell.classes, *cell.coverage, *(name for own in cell.coverage.values() for name in own)}
        lost = sorted(was.classes - planned)
    else:
        return None
    return f"the record covers what this run left out: {name_some(lost)}" if lost else None


def _require_sound(results: Results) -> None:
    problems = gaps(results)
    if not results.complete:
        problems += results.problems
    if errors := [cell.id for cell in results.cells if cell.status == "error"]:
        problems.append(f"some cells are errors, which say nothing about the target: {name_some(errors)}")
    if all(cell.status == "not_run" for cell in results.cells):
        problems.append("nothing ran")
    if problems:
        raise UsageError(*(f"cannot accept: {problem}" for problem in problems))


def accept_cell(
    cell: Cell,
    version: str | None,
    depth: Depth,
    revision: int,
    old: Expected,
    *,
    union: bool = False,
    all_params: Collection[str] = (),
) -> Expected:
    was, now = old.support_in(version), support_of(cell, depth, revision)
    ran_before = was is not None and was.level != "unsupported"
    partial = ran_before and was is not None and cell.status not in SKIPPED and shallower(depth, was.depth)
    seen, known = all_faults_of(cell), old.faults_in(version)

    if union and was is not None:
        faults = _unite(known, seen, depth, looked=cell.status in SKIPPED or not shallower(depth, was.depth))
    elif partial:
        faults = _add(known, seen, depth)
    else:
        faults = _replace(known, seen, cell, depth, all_params)
    faults += [fault for fault in old.faults if not fault.remarks.apply_to(version)]

    if was is not None:
        now = _next_support(was, now, cell, union=union, partial=partial)
    return Expected(
        (*(entry for entry in old.support if entry is not was), now), tuple(dict.fromkeys(faults))
    )


def _next_support(was: Support, now: Support, cell: Cell, *, union: bool, partial: bool) -> Support:
    if not (union or partial or was.remarks.platform_dependent):
        return replace(now, remarks=was.remarks)
    before, refused = dict(was.refused), dict(now.refused)
    if partial:
        counts = {name: count for name, (count, _) in refusals(cell).items()}
        # A shallower run may have only the cases that are refused, and says no more than how many.
        refused = {name: min(n, counts[name]) if name in before else n for name, n in refused.items()}
    both = "unsupported" not in (was.level, now.level)
    differs = was.level != now.level or (
        both
        and (any(n > before.get(name, 0) for name, n in refused.items()) if partial else refused != before)
    )
    # The record of the deeper run says what was covered.
    fuller = was if partial or now.level == "unsupported" else now
    return replace(
        fuller,
        level=min(was.level, now.level, key=LEVELS.index),
        refused=tuple(
            sorted((name, max(before.get(name, 0), refused.get(name, 0))) for name in before | refused)
        ),
        lost=was.lost | now.lost,
        notes=was.notes | now.notes,
        classes=fuller.classes and was.classes | now.classes,
        remarks=_on_some_platforms(was.remarks) if union and differs else was.remarks,
    )


def _replace(
    known: Sequence[Fault], seen: Sequence[Fault], cell: Cell, depth: Depth, all_params: Collection[str]
) -> list[Fault]:
    """What was seen takes the place of what was known, and inherits its remarks."""
    plain = [fault for fault in known if not fault.remarks.may_not_show]
    stands = [fault for fault in plain if not is_seen(fault, seen) and not _is_dropped(fault, cell, seen)]
    kept = [fault for fault in known if fault.remarks.may_not_show or fault in stands]
    fresh = []
    for each in seen:
        met = {fault.remarks: fault for fault in plain if fault.meets(each)}
        if len(met) > 1:
            # Entries that people split by range, each with its own reason, stay split.
            fresh += [
                replace(each.coarse(), inputs=fault.inputs, remarks=remarks) for remarks, fault in met.items()
            ]
        elif met or not any(fault.meets(each) for fault in kept):
            fresh.append(replace(each.coarse(), remarks=next(iter(met), Remarks())))
    return _add([*kept, *levelled(fresh, cell, all_params)], seen, depth)


def _is_dropped(fault: Fault, cell: Cell, seen: Sequence[Fault]) -> bool:
    return is_gone(fault, cell, seen) or (cell.status in SKIPPED and not fault.remarks.may_not_show)


def _add(known: Sequence[Fault], seen: Sequence[Fault], depth: Depth) -> list[Fault]:
    """The known faults, widened or joined by others until they cover what was seen."""
    faults = list(known)
    if not all(covered(each, faults, depth) for each in pooled(seen, faults) if each not in seen):
        # Too many for a vague entry, which gives way to what was seen.
        vague = [fault for fault in faults if fault.is_vague and any(map(fault.meets, seen))]
        faults = [fault for fault in faults if fault not in vague]
        faults += [
            replace(each.coarse(), remarks=old.remarks) for old in vague for each in seen if old.meets(each)
        ]
    for each in seen:
        if covered(each, faults, depth):
            continue
        met, coarse = [fault for fault in faults if fault.meets(each)], each.coarse()
        # Joined with errors of quite another size, the slighter ones would get the higher ceiling.
        alike = [fault for fault in met if 1 / 8 <= (fault.max_ulp or 1) / (coarse.max_ulp or 1) <= 8]
        if alike:
            faults[faults.index(alike[0])] = widen(alike[0], [coarse])
        if not covered(each, faults, depth):
            faults.append(replace(coarse, remarks=met[0].remarks if met else Remarks()))
    return faults


def _unite(known: Sequence[Fault], seen: Sequence[Fault], depth: Depth, *, looked: bool) -> list[Fault]:
    """Add another platform's faults. What the platforms do not share depends on the platform."""

    def is_shared(fault: Fault) -> bool:
        if fault.remarks.intermittent:
            return True
        was_known = any(other.meets(fault) for other in known)
        return was_known and (not looked or is_seen(fault, seen))

    return [
        each if is_shared(each) else replace(each, remarks=_on_some_platforms(each.remarks))
        for each in _add(known, seen, depth)
    ]


def _on_some_platforms(remarks: Remarks) -> Remarks:
    return replace(remarks, platform_dependent=True)


def _retire(old: Baseline, cells: dict[Key, Expected]) -> frozenset[Retired]:
    """Keep the reasons and links that no fault of their op carries any more."""
    kept = _written(cells)
    gone = (
        Retired(target, op, ", ".join(sorted(was)), reason, link)
        for (target, op, reason, link), was in _written(old.cells).items()
        if (target, op, reason, link) not in kept
    )
    return old.retired.union(gone)


def _written(cells: dict[Key, Expected]) -> dict[tuple[str, str, str, str], set[str]]:
    written: dict[tuple[str, str, str, str], set[str]] = {}
    for key, expected in cells.items():
        for fault in expected.faults:
            if fault.remarks.reason or fault.remarks.link:
                place = (key.target, key.op, fault.remarks.reason, fault.remarks.link)
                written.setdefault(place, set()).add(f"{key.dtype} {fault.kind}")
    return written
