"""Whether a cell is supported, and checked, as fully as its record says."""

from collections.abc import Iterator

from opconform.adapters.contract import EMULATION_NOTES
from opconform.harness.gate.faults import notes_of, since_of
from opconform.harness.gate.model import ALL, LEVELS, Support, refusals, shallower, support_of
from opconform.harness.gate.verdict import name_some
from opconform.harness.options import QUICK_PARTNERS
from opconform.harness.results import REVISION, SKIPPED, Cell, Change, Depth, Kernel, OpInfo

_ALL_LAYOUTS = {"transposed", "strided", "offset", "broadcast"}


def support_changes(cell: Cell, was: Support, depth: Depth) -> Iterator[Change]:
    now = support_of(cell, depth, REVISION)
    gain = LEVELS.index(now.level) - LEVELS.index(was.level)
    # What depends on the platform, or did not run at this depth, is no gain.
    everywhere = not was.remarks.platform_dependent
    thorough = everywhere and not shallower(depth, was.depth)
    if gain < 0 and cell.status in SKIPPED:
        # Revision 1 took a target that refused all but trivial calls for one that has the dtype.
        if not (was.revision == 1 and cell.refused and set(cell.refused) <= dict(was.refused).keys()):
            yield Change(
                kind="lost_support", detail=f"was supported, and is now {cell.status}: {cell.reason}"
            )
    elif gain < 0:
        notes = ", ".join(sorted(notes_of(cell).intersection(EMULATION_NOTES)))
        yield Change(kind="now_emulated", detail=f"had a native kernel, and is now {notes}")
    elif gain > 0 and everywhere and was.level == "unsupported":
        yield Change(kind="gained", detail="is now supported")
    elif gain > 0 and thorough:
        yield Change(kind="gained", detail="now has a native kernel")
    if "unsupported" in (was.level, now.level):
        return
    if refused := list(_newly_refused(cell, was, depth)):
        yield Change(kind="lost_support", detail=f"now refuses {', '.join(refused)}")
    if lost := _newly_lost(cell, was, now):
        yield Change(kind="less_checked", detail=f"no longer gives values to judge: {name_some(lost, 6)}")
    if was.revision > 1:
        yield from (
            Change(kind="worse", detail=f'has the new note "{note}"')
            for note in sorted(now.notes - was.notes)
        )
    taken = dict(was.refused).keys() - set(cell.refused)
    if thorough and (gained := sorted(taken.intersection(cell.classes))):
        yield Change(kind="gained", detail=f"now takes {', '.join(gained)}")


def _newly_refused(cell: Cell, was: Support, depth: Depth) -> Iterator[str]:
    known, deeper = dict(was.refused), shallower(was.depth, depth)
    for name, (count, whole) in sorted(refusals(cell).items()):
        if since_of(cell, name) > was.revision or (was.revision == 1 and name not in was.classes):
            continue
        if deeper:
            # A deeper run has more cases to refuse, and more dtypes to mix with.
            untried = name.startswith("mixed ") and name.removeprefix("mixed ") not in QUICK_PARTNERS
            worse = whole and name not in known and not untried
        else:
            # A shallower run may have only the cases that were refused before.
            now_all = whole and depth == was.depth and not was.remarks.platform_dependent
            worse = count > known.get(name, 0) or (now_all and known[name] != ALL)
        if worse:
            yield name if whole else f"{count:,.0f} of the {name} cases"


def _newly_lost(cell: Cell, was: Support, now: Support) -> list[str]:
    if was.revision > 1:
        new = [params for params in sorted(now.lost - was.lost) if since_of(cell, params) <= was.revision]
        return ["no case does" if params == "any" else params for params in new]
    planned = frozenset(name for own in cell.coverage.values() for name, tally in own.items() if tally.lost)
    if cell.kernel and not shallower(now.depth, was.depth):
        # Narrower claims leave whole classes out.
        planned = was.classes.difference(cell.refused)
    return sorted(planned.intersection(was.classes).difference(cell.classes))


def is_another_subject(cell: Cell, was: Support) -> bool:
    """Whether the record is of a user's kernel and the cell of the framework's own op, or the reverse."""
    return was.revision > 1 and (was.kernel is None) != (cell.kernel is None)


def narrowed_claims(was: Kernel, now: Kernel, op: OpInfo) -> list[str]:
    """What a kernel claimed when it was accepted, and no longer does."""

    def layouts(kernel: Kernel) -> set[str]:
        return _ALL_LAYOUTS if kernel.layouts is None else _ALL_LAYOUTS.intersection(kernel.layouts)

    lost = [f"{form} operands" for form in was.operands if form not in now.operands]
    lost += [f"the {layout} layout" for layout in sorted(layouts(was) - layouts(now))]
    if now.shapes is not None and "".join(now.shapes.split()) != "".join((was.shapes or "").split()):
        lost.append(f'the shapes "{was.shapes}"' if was.shapes else f'shapes other than "{now.shapes}"')
    if set(now.sizes) != set(was.sizes):
        lost.append(
            f"the sizes {', '.join(was.sizes)}" if was.sizes else f"sizes other than {', '.join(now.sizes)}"
        )
    return lost + [params for params in was.params or op.params if params not in (now.params or op.params)]
