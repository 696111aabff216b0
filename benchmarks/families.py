"""One case of each family, run on torch and judged, at a usual size and at ten times that.

Usage: python benchmarks/families.py
"""

from functools import partial

from timing import seconds, show

from opconform.harness.cases import values
from opconform.harness.cases.case import Case
from opconform.harness.cases.elementwise import ElementwiseCases
from opconform.harness.cases.rows import RowCases
from opconform.harness.cases.shaped import ShapedCases
from opconform.harness.cell_run import CellRun
from opconform.harness.dtypes import DTYPES, DType
from opconform.harness.judge.plan import Planner
from opconform.harness.options import Claims
from opconform.harness.spec.catalog import load_catalog
from opconform.harness.spec.model import ELEMENTWISE, Spec
from opconform.harness.targets import parse_target
from opconform.harness.workers.pool import Workers

OPS = ["expm1", "divide", "addcmul", "std", "softmin", "bmm", "avg_pool1d"]


def case_of(spec: Spec, dtype: DType, scale: int) -> Case:
    arguments = spec, dtype, spec.params[0], False
    if spec.family in ELEMENTWISE:
        columns = [values.ordinary(dtype, 4000 * scale, name) for name in spec.inputs]
        return ElementwiseCases(*arguments).case("values", columns)
    if spec.family in ("reduction", "rowwise"):
        return RowCases(*arguments).case(["ordinary"] * 40, 500 * scale)
    shaped = ShapedCases(*arguments)
    return shaped.case(shaped.base | {list(shaped.base)[-1]: 300 * scale}, "ordinary")


if __name__ == "__main__":
    with Workers() as workers:
        worker = workers.get(parse_target("torch"))
        assert worker.traits is not None
        for spec in load_catalog(ops=OPS):
            ratios = {}
            for dtype in (
                DTYPES[name] for name in ("float16", "float64", "complex64") if name in spec.dtypes
            ):
                binding = spec.bindings["torch"]
                run = CellRun(worker, Planner(spec, dtype, worker.target, worker.traits, binding, Claims()))
                usual, large = (seconds(partial(run.attempt, case_of(spec, dtype, n)), 3) for n in (1, 10))
                ratios[dtype.name] = large / usual
            show(f"{spec.op} ({spec.family}), times as long", **ratios)
