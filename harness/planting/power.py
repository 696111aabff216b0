"""Whether a spec's cases and tolerance would catch the usual faults, and pass a sound kernel."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, get_args

from opconform.adapters.contract import Layout, Traits
from opconform.harness.cases import operands, values
from opconform.harness.cases.case import Case
from opconform.harness.cases.generate import generate
from opconform.harness.dtypes import DTYPES, DType
from opconform.harness.errors import FormulaError
from opconform.harness.judge.batch import Batch, batches
from opconform.harness.judge.outcomes import examine
from opconform.harness.judge.plan import Plan, Planner
from opconform.harness.options import Claims, Options
from opconform.harness.planting import kernels
from opconform.harness.results import Depth
from opconform.harness.spec.model import Binding, Output, Spec, Tolerance
from opconform.harness.targets import Target

_PLANTED_IN = ("int32", "int64", "float16", "bfloat16", "float32", "float64")


@dataclass(frozen=True)
class Planting:
    dtype: str
    fault: str
    outcome: Literal["caught", "harmless", "unnoticed", "false alarm"]
    """harmless: on no input tried does the fault move a result beyond its derived bound."""
    example: str = ""


def unnoticed(spec: Spec, depth: Depth) -> list[str]:
    """A line for each planted fault that the spec misses, and for each false alarm on a sound kernel."""
    try:
        return [
            f"{spec.op}[{p.dtype}]: the sound formula fails, on {p.example}"
            if p.outcome == "false alarm"
            else f"{spec.op}[{p.dtype}]: {p.fault} would go unnoticed; it is wrong on {p.example}"
            for p in plant(spec, depth)
            if p.outcome in ("unnoticed", "false alarm")
        ]
    except FormulaError as error:
        return [f"{spec.op}: {error}"]


def plant(spec: Spec, depth: Depth) -> Iterator[Planting]:
    if spec.python_reference:
        raise FormulaError("faults cannot be planted in a Python reference")
    for dtype in (DTYPES[name] for name in spec.dtypes):
        cases = [case for case in generate(spec, dtype, Options(depth)) if not case.writes]
        own = _planned(spec, dtype, cases)
        if example := _first_failure(kernels.Sound, own):
            yield Planting(dtype.name, kernels.Sound.fault, "false alarm", example)
        if dtype.name not in _PLANTED_IN:
            continue
        # What a fault can do is judged apart from the spec's own cases and tolerance.
        strict = spec.model_copy(update={"tolerance": {}})
        derived = spec.tolerance_for(dtype.name, "", "") == Tolerance()
        others = _planned(strict, dtype, [*_refilled(spec, dtype, cases), *([] if derived else cases)])
        for kernel in (kernel for kernel in kernels.FAULTS if kernel.suits(dtype)):
            if _first_failure(kernel, own):
                yield Planting(dtype.name, kernel.fault, "caught")
            else:
                example = _first_failure(kernel, others)
                yield Planting(dtype.name, kernel.fault, "unnoticed" if example else "harmless", example)


def _planned(spec: Spec, dtype: DType, cases: Sequence[Case]) -> list[tuple[Batch, Plan]]:
    """Smallest first, since one failure is enough."""
    traits = Traits("formula", layouts=get_args(Layout))
    planner = Planner(spec, dtype, Target("formula", "formula"), traits, Binding(call="formula"), Claims())
    found = []
    for batch in batches(spec, filter(planner.plan, cases)):
        plan = planner.plan(batch.cases[0])
        assert plan is not None
        # The formula gives the values that indices select, not the indices.
        found.append(
            (batch, replace(plan, outputs=(Output(),) * len(plan.outputs), dtypes=plan.question.results))
        )
    return sorted(found, key=lambda pair: sum(x.bits.size for x in pair[0].cases[0].tensors.values()))


def _first_failure(kernel: type[kernels.Sound], work: Sequence[tuple[Batch, Plan]]) -> str:
    for batch, plan in work:
        if batch.answers(plan.question) is None:
            continue
        try:
            outcomes = kernels.run(kernel, batch, plan.question)
        except (FormulaError, ValueError, OverflowError):
            if kernel is kernels.Sound:
                raise
            # The fault led the formula out of its domain, which a real kernel would not survive either.
            return str(batch.cases[0])
        evidence = examine(batch, plan, outcomes)
        for fault in evidence.call_faults:
            return str(fault.case)
        for judged in evidence.judged:
            for at in judged.judgement.faults.values():
                return str(judged.cases(at[:1])[0])
    return ""


def _refilled(spec: Spec, dtype: DType, cases: Sequence[Case]) -> Iterator[Case]:
    """Some of the cases' shapes, holding values that the generator did not choose."""
    modest = [case for case in cases if 0 < case.size <= 20_000 and not case.may_trap]
    for seed, case in enumerate(modest[:: len(modest) // 12 + 1]):
        for fill in (values.ordinary, values.scattered):
            yield operands.refilled(case, spec, dtype, fill, seed)
