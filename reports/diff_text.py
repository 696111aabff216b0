"""A diff in words."""

from collections import Counter
from typing import get_args

from opconform.harness.gate.diff import Diff, Difference, DifferenceKind, EnvironmentDifference
from opconform.reports.overview import Conclusion, state_of
from opconform.reports.text import cell_gist, counted, one_line


def diff_conclusion(diff: Diff) -> Conclusion:
    kinds = Counter(difference.kind for difference in diff.differences)
    counts = ", ".join(f"{kinds[kind]:,} {kind}" for kind in get_args(DifferenceKind) if kinds[kind])
    unchanged = f"{counted(diff.unchanged, 'cell')} did not change."
    if diff.problems:
        detail = f"{counts}; {unchanged}" if counts else unchanged
        return Conclusion("unsure", "The two runs cannot be fully compared", detail, diff.problems)
    none = "No difference was found" + " in the cells that both runs have" * bool(diff.not_compared)
    return Conclusion("bad" if diff.exit_status else "good", counts or none, unchanged)


def status_change(difference: Difference) -> str:
    old, new = (
        state if (state := state_of(cell)) in ("partial", "emulated") else cell.status.replace("_", " ")
        for cell in (difference.old, difference.new)
    )
    return f"{old} -> {new}"


def difference_gist(difference: Difference) -> str:
    """The fault itself where all of it came or went; otherwise the diff's own account."""
    old, new = difference.old, difference.new
    if difference.kind == "regressed" and new.findings and not old.findings:
        return cell_gist(new)
    if difference.kind == "fixed" and not new.findings:
        return f"was {cell_gist(old)}"
    return one_line("; ".join(difference.details), 240)


def environment_text(difference: EnvironmentDifference) -> str:
    old, new = (side or "not recorded" for side in (difference.old, difference.new))
    return f"{difference.target} {difference.name}: {old} -> {new}"
