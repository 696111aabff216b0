"""Add up the parts of an exhaustive sweep into one cell."""

from collections.abc import Sequence

import numpy as np

from opconform.harness.findings import coverage
from opconform.harness.findings.describe import worst_first
from opconform.harness.findings.regions import ranges
from opconform.harness.results import CALL_KINDS, SKIPPED, Cell, Finding, Kind, Region, Status

_GRAVEST_FIRST: tuple[Status, ...] = ("error", "crash", "timeout", "fail", "pass", *SKIPPED)


def combine(cells: Sequence[Cell]) -> Cell:
    """One cell from that of the usual cases, which comes first, and those of the sweep's parts."""
    usual, *swept = cells
    if not usual.cases or not swept:
        return usual.model_copy(update={"deaths": tuple(death for cell in cells for death in cell.deaths)})
    if skipped := next((cell for cell in swept if cell.status in SKIPPED), None):
        reason = f"a part of the sweep was {skipped.status}, though the other cases ran: {skipped.reason}"
        return usual.model_copy(update={"status": "error", "reason": reason})
    whole = added([_at_this_depth(cell, set(), standard=False) for cell in swept])
    # The sweep meets the usual cases' plain values again, which must not count twice.
    repeated = {finding.kind for finding in whole.findings} - {*CALL_KINDS, "note"}
    return added([_at_this_depth(usual, repeated, standard=True).model_copy(update={"values": 0}), whole])


def _at_this_depth(cell: Cell, repeated: set[Kind], standard: bool) -> Cell:
    """Adds to each region how much of it a shallower run meets. Values of `repeated` kinds count as none."""

    def region(kind: str, old: Region) -> Region:
        met = old.count * standard
        counts = {"shallower": {"quick": met, **old.shallower, "standard": met}}
        again = kind in repeated and old.case_class == "values"
        return old.model_copy(update={**counts, "count": 0} if again else counts)

    findings = [
        old.model_copy(
            update={
                "count": old.count * (old.kind not in repeated),
                "regions": tuple(region(old.kind, each) for each in old.regions),
            }
        )
        for old in cell.findings
    ]
    return cell.model_copy(update={"findings": tuple(findings)})


def added(cells: Sequence[Cell]) -> Cell:
    gravest = min(cells, key=lambda cell: _GRAVEST_FIRST.index(cell.status))
    alike: dict[tuple[str, str], list[Finding]] = {}
    for finding in (finding for cell in cells for finding in cell.findings):
        alike.setdefault((finding.kind, finding.message if finding.kind == "note" else ""), []).append(
            finding
        )
    totals = {
        "status": gravest.status,
        "reason": gravest.reason,
        "cases": sum(cell.cases for cell in cells),
        "values": sum(cell.values for cell in cells),
        "coverage": coverage.added([cell.coverage for cell in cells]),
        "max_ulp": max((cell.max_ulp for cell in cells if cell.max_ulp is not None), default=None),
        "refused": tuple(sorted({name for cell in cells for name in cell.refused})),
        "notes": tuple(sorted({note for cell in cells for note in cell.notes})),
        "deaths": tuple(death for cell in cells for death in cell.deaths),
        "findings": tuple(worst_first(map(_one_finding, alike.values()))),
    }
    return cells[0].model_copy(update=totals)


def _one_finding(findings: list[Finding]) -> Finding:
    worst = max(findings, key=lambda finding: (finding.worst and finding.worst.ulp) or 0)
    alike: dict[tuple[str, str, bool, int], list[Region]] = {}
    for region in (region for finding in findings for region in finding.regions):
        alike.setdefault((region.case_class, region.params, region.gross, region.since), []).append(region)
    return worst.model_copy(
        update={
            "count": sum(finding.count for finding in findings),
            "regions": tuple(_one_region(alike[key]) for key in sorted(alike)),
            "severity": max(finding.severity for finding in findings),
        }
    )


def _one_region(regions: list[Region]) -> Region:
    def joined(tables: list[dict[str, tuple[tuple[float, float], ...]]]) -> dict[str, object]:
        names = dict.fromkeys(name for table in tables for name in table)
        return {
            name: ranges(*np.array([r for table in tables for r in table.get(name, ())]).T) for name in names
        }

    depths = dict.fromkeys(depth for region in regions for depth in region.shallower)
    shallower = {depth: sum(region.shallower.get(depth, 0) for region in regions) for depth in depths}
    return regions[0].model_copy(
        update={
            "count": max(sum(region.count for region in regions), *shallower.values(), 0),
            # Only the doubtful results of a sweep reach the judge, so it does not know their class's size.
            "of": None,
            "shallower": shallower,
            "inputs": joined([region.inputs for region in regions]),
            "shapes": joined([region.shapes for region in regions]),
            "max_abs": max((each.max_abs for each in regions if each.max_abs is not None), default=None),
            "max_ulp": max(
                (region.max_ulp for region in regions if region.max_ulp is not None), default=None
            ),
        }
    )
