"""Small results, written out in the tests so that each shows what it depends on."""

import pytest

from opconform.harness.gate.baseline import accept, read_baseline, write_baseline
from opconform.harness.gate.compare import apply_baseline
from opconform.harness.gate.verdict import verdict
from opconform.harness.results import (
    REVISION,
    SKIPPED,
    Cell,
    Finding,
    OpInfo,
    Region,
    Results,
    Tally,
    TargetInfo,
)


class Make:
    @staticmethod
    def finding(
        kind="inaccurate",
        x=((-60.06, -53.38),),
        ulp=2043.0,
        classes=("values",),
        count=215,
        at=None,
        **fields,
    ):
        """`at` holds further fields of each region."""
        place = {"count": count, "inputs": {"x": x} if x else {}, "max_ulp": ulp, **(at or {})}
        regions = tuple(Region(case_class=name, **place) for name in classes)
        return Finding(kind=kind, count=count, severity=50, regions=regions, **fields)

    @staticmethod
    def cell(*findings, op="exp", dtype="float16", target="paddle:cpu", status=None, **fields):
        if status not in SKIPPED:
            ran, refused = fields.setdefault("classes", ("values", "layout")), fields.get("refused", ())
            judged = {name: (name in ran) * (4 - 2 * (name in refused)) for name in (*ran, *refused)}
            fields.setdefault("coverage", {"": {name: Tally(4, n, 4 - n) for name, n in judged.items()}})
        status = status or ("fail" if findings else "pass")
        return Cell(op=op, dtype=dtype, target=target, status=status, findings=findings, **fields)

    @staticmethod
    def results(*cells, version="3.3.1", depth="standard", fingerprint="a", info=None, **fields):
        targets = {}
        for cell in cells:
            framework, _, device = cell.target.partition(":")
            ran = cell.status != "not_run"
            targets[cell.target] = TargetInfo(
                framework=framework, device=device or "cpu", version=version if ran else None, **(info or {})
            )
        fields.setdefault("revision", REVISION)
        ops = {cell.op: OpInfo(family="unary", reference="exp(x)", fingerprint=fingerprint) for cell in cells}
        return Results(
            opconform="0.1.0",
            created="2025-01-01",
            depth=depth,
            targets=targets,
            ops=ops,
            cells=cells,
            **fields,
        )


class Gate:
    """A baseline that goes through its file at every step."""

    def __init__(self, path):
        self.path = path

    @property
    def text(self):
        return self.path.read_text(encoding="utf-8")

    def accept(self, *cells, union=False, narrow=False, **run):
        old = read_baseline(self.path) if self.path.exists() else None
        write_baseline(accept(Make.results(*cells, **run), old, union=union, narrow=narrow), self.path)

    def edit(self, old, new):
        assert old in self.text
        self.path.write_text(self.text.replace(old, new, 1), encoding="utf-8")

    def annotate(self, *lines, kind="inaccurate"):
        self.edit(f"kind: {kind}\n", f"kind: {kind}\n" + "".join(f"        {line}\n" for line in lines))

    def compare(self, *cells, selected=None, **run):
        return apply_baseline(Make.results(*cells, **run), read_baseline(self.path), selected)

    def judge(self, *cells, **run):
        """The exit status, the status under --strict, and the kinds of change."""
        results = self.compare(*cells, **run)
        kinds = sorted({change.kind for cell in results.cells for change in cell.changes})
        return verdict(results).exit_status, verdict(results, strict=True).exit_status, *kinds


@pytest.fixture(scope="session")
def make():
    return Make


@pytest.fixture
def gate(tmp_path):
    return Gate(tmp_path / "baseline.yaml")
