"""What every report opens with: counts per target, the worst faults, and changes against the baseline."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

from opconform.adapters.contract import EMULATION_NOTES
from opconform.harness.dtypes import DTYPES
from opconform.harness.gate.verdict import REGRESSIONS, Verdict
from opconform.harness.results import FAULTY, Cell, Change, Results
from opconform.reports.text import counted, is_partial, what_was_left_out

State = Literal["pass", "partial", "emulated", "fail", "error", "unsupported", "absent", "not_run"]
"""What a cell counts as: crashes and timeouts fail, and a pass in part or by emulation stands apart."""

STATES: tuple[State, ...] = (
    "pass",
    "partial",
    "emulated",
    "fail",
    "error",
    "unsupported",
    "absent",
    "not_run",
)
CHANGE_ORDER = (
    "new_fault",
    "worse",
    "lost_support",
    "now_emulated",
    "less_checked",
    "newly_checked",
    "fixed",
    "gained",
)


def got_worse(cell: Cell) -> bool:
    return any(change.kind in REGRESSIONS for change in cell.changes)


def state_of(cell: Cell) -> State:
    if cell.status == "crash" or cell.status == "timeout":
        return "fail"
    if is_partial(cell):
        return "partial"
    if cell.status == "pass" and any(note in EMULATION_NOTES for note in cell.notes):
        return "emulated"
    return cell.status


def tally(results: Results) -> dict[str, Counter[State]]:
    counts: dict[str, Counter[State]] = {name: Counter() for name in results.targets}
    for cell in results.cells:
        counts[cell.target][state_of(cell)] += 1
    return counts


def live_counts(results: Results) -> dict[str, Counter[State]]:
    """The tally of the targets on which anything ran."""
    return {name: counts for name, counts in tally(results).items() if counts.total() > counts["not_run"]}


def idle_targets(results: Results) -> dict[str, str]:
    """The targets on which nothing ran, each with the reason."""
    live = live_counts(results)
    reasons = {cell.target: cell.reason for cell in results.cells if cell.target not in live}
    reasons |= {name: info.reason for name, info in results.targets.items() if info.reason}
    return {name: reasons.get(name) or "no cells" for name in tally(results) if name not in live}


def in_dtype_order(names: Iterable[str]) -> list[str]:
    present = set(names)
    return [name for name in DTYPES if name in present] + sorted(present - DTYPES.keys())


@dataclass(frozen=True)
class Conclusion:
    """The run in a sentence or two. `tone` is "good" only if the gate passes."""

    tone: Literal["good", "known", "bad", "unsure"]
    title: str
    detail: str
    reasons: tuple[str, ...] = ()
    """The gate's, which may quote users' text. The title and the detail never do."""


def conclusion(results: Results, gate: Verdict) -> Conclusion:
    checked = [cell for cell in results.cells if cell.status in ("pass", *FAULTY)]
    failing = [cell for cell in checked if cell.status != "pass"]
    of_checked = f"of {counted(len(checked), 'checked cell')}"
    share = (
        f"{len(failing):,} {of_checked} {'fails' if len(failing) == 1 else 'fail'}"
        if failing or not checked
        else f"{len(checked):,} {of_checked} {'passes' if len(checked) == 1 else 'pass'}"
    )
    scope = f" This is only shard {results.shard[0]} of {results.shard[1]}." if results.shard else ""
    if partial := sum(map(is_partial, checked)):
        scope += f" In {counted(partial, 'passing cell')}, some cases were refused or left out."
    known = sum(cell.known for cell in failing)
    detail = f"{share}; the baseline knows {known:,} of them.{scope}" if known else f"{share}.{scope}"
    if gate.exit_status == 2:
        return Conclusion("unsure", "Not all that was asked for was checked", detail, gate.reasons)
    if results.baseline is None and bool(failing) == bool(gate.exit_status):
        return Conclusion("bad" if failing else "good" if checked else "unsure", share, scope.strip())
    if worse := sum(map(got_worse, results.cells)):
        title = f"{counted(worse, 'cell')} got worse than the baseline"
        return Conclusion(
            "bad", title, detail, tuple(why for why in gate.reasons if not why.startswith(title))
        )
    if gate.exit_status:
        return Conclusion("bad", "The gate fails", detail, gate.reasons)
    return Conclusion("known" if failing else "good", "Nothing is worse than the baseline", detail)


@dataclass(frozen=True)
class FailureGroup:
    """A faulty cell, standing for the cells of its op and target that fail the same way."""

    cell: Cell
    alike: tuple[Cell, ...]

    @property
    def alike_text(self) -> str:
        """Empty if there are none."""
        if all((other.op, other.target) == (self.cell.op, self.cell.target) for other in self.alike):
            return ", ".join(in_dtype_order(other.dtype for other in self.alike))
        return counted(len(self.alike), "more cell")


def severity(cell: Cell) -> float:
    return max((finding.severity for finding in cell.findings), default=0)


def ranked_faults(cells: Iterable[Cell]) -> list[FailureGroup]:
    """Worst first, and those that the baseline lacks before those it has."""
    groups: dict[object, list[Cell]] = {}
    faulty = (cell for cell in cells if cell.status in FAULTY)
    for cell in sorted(faulty, key=lambda cell: (cell.known, -severity(cell))):
        kind = cell.findings[0].kind if cell.findings else cell.status
        # An op's integer, real and complex kernels share little, so their faults are told apart.
        dtype = DTYPES.get(cell.dtype)
        sort = dtype and (dtype.is_integral or dtype.kind)
        groups.setdefault((cell.op, cell.target, cell.known, sort, kind), []).append(cell)
    return [FailureGroup(worst, tuple(rest)) for worst, *rest in groups.values()]


def ranked_changes(cells: Iterable[Cell]) -> list[tuple[Cell, Change]]:
    """Bad news first."""
    changes = [(cell, change) for cell in cells for change in cell.changes]
    return sorted(changes, key=lambda pair: (CHANGE_ORDER.index(pair[1].kind), -severity(pair[0])))


def change_counts(cells: Iterable[Cell]) -> str:
    """Such as "2 new faults, 1 fixed"."""
    kinds: Counter[str] = Counter(change.kind for cell in cells for change in cell.changes)
    parts = [
        counted(kinds[kind], "new fault")
        if kind == "new_fault"
        else f"{kinds[kind]:,} {kind.replace('_', ' ')}"
        for kind in CHANGE_ORDER
        if kinds[kind]
    ]
    return ", ".join(parts) or "no change"


def shown_states(counts: Mapping[str, Counter[State]]) -> list[State]:
    """The columns of a tally: no column of zeros, but for pass and fail."""
    return [s for s in STATES if s in ("pass", "fail") or any(each[s] for each in counts.values())]


def errors_by_reason(cells: Iterable[Cell]) -> list[FailureGroup]:
    groups: dict[str, list[Cell]] = {}
    for cell in cells:
        if cell.status == "error":
            groups.setdefault(cell.reason, []).append(cell)
    return [FailureGroup(first, tuple(rest)) for first, *rest in groups.values()]


def left_out(cells: Iterable[Cell]) -> list[str]:
    """A line for each cell that passes with something left out."""
    return [f"{cell.id} {what_was_left_out(cell)}" for cell in cells if is_partial(cell)]
