"""Charge each worker's death to the cell that caused it, or else to the run."""

from opconform.harness.results import Cell, Finding, Region

AFTERMATH = "aftermath"
"""The class of case of a death that only shows after a cell's calls have been answered."""


def charge_deaths(cells: dict[tuple[str, str, str], Cell]) -> list[str]:
    """Changes the cells that are to blame. Returns a problem for each death that none is."""
    problems = []
    for met, death in [(cell, death) for cell in cells.values() for death in cell.deaths]:
        key = (*(death.blamed or ("", "")), met.target)
        if key not in cells:
            problems.append(f"a worker died during {met.id}: {death.message}")
            continue
        from opconform.harness.findings.cell import status_of
        from opconform.harness.findings.describe import SEVERITY, worst_first

        blamed = cells[key]
        finding = Finding(
            kind=death.kind,
            count=1,
            severity=SEVERITY[death.kind],
            message=f"a worker died during {met.id}: {death.message}",
            regions=(Region(case_class=AFTERMATH, count=1),),
        )
        # A cell has one finding of each kind, and one that names a call says more.
        if blamed.status != "error" and all(each.kind != death.kind for each in blamed.findings):
            found = worst_first([*blamed.findings, finding])
            cells[key] = blamed.model_copy(update={"findings": tuple(found), "status": status_of(found)})
    return problems
