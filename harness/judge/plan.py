"""What a spec asks of one target: its binding, conventions, promotion and tolerance."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from opconform.adapters.contract import Call, Tensor, Traits, carrier
from opconform.adapters.user_code import load_kernel
from opconform.harness.cases import claimed, operands
from opconform.harness.cases.case import Case, real_shape
from opconform.harness.cases.enlarged import real_operands
from opconform.harness.dtypes import DTYPES, DType
from opconform.harness.errors import FormulaError
from opconform.harness.options import Claims
from opconform.harness.oracle.evaluate import constant
from opconform.harness.oracle.reference import Question
from opconform.harness.spec.model import Binding, Convention, Output, Spec
from opconform.harness.targets import Target

_WORK_PER_TIMEOUT = 2**21
"""A call with more elements, or more products to sum, gets longer than the target's timeout in proportion."""


@dataclass(frozen=True)
class Plan:
    """How to run, and how to judge, the cases that share their params and operand dtypes."""

    question: Question
    outputs: tuple[Output, ...]
    dtypes: tuple[DType, ...]
    """Of each output. For indices, the question's own results are the values that they select."""
    requires: tuple[str, ...]
    flushes: tuple[str, ...]
    """Dtypes of 16 bits or fewer whose subnormals the target may flush."""
    for_kernel: bool
    """A user's kernel takes the binding's place."""


class Planner:
    """Turns one cell's cases into calls, and into questions for the oracle.

    `binding` is None for a user's kernel.
    """

    def __init__(
        self,
        spec: Spec,
        dtype: DType,
        target: Target,
        traits: Traits,
        binding: Binding | None,
        claims: Claims,
    ) -> None:
        self.spec, self.dtype, self.target, self.traits = spec, dtype, target, traits
        self.binding, self.claims = binding, claims
        self.tolerance = spec.tolerance_for(dtype.name, *target.names(traits.binding_key))
        self.scalar_sets = self._scalar_sets()
        self.partners = self._partners()
        self._plans: dict[object, Plan | None] = {}

    def _conventions(self, dtype: DType) -> list[Convention]:
        return [
            rule
            for rule in self.spec.conventions
            if (not rule.frameworks or {self.target.adapter, self.traits.binding_key} & {*rule.frameworks})
            and (not rule.devices or self.target.device_kind in rule.devices)
            and (not rule.dtypes or dtype.name in rule.dtypes)
        ]

    def _scalar_sets(self) -> list[frozenset[str]]:
        if self.binding is None:
            names = operands.free_inputs(self.spec)[1:] if "scalar" in self.claims.operands else []
        else:
            names = list(self.binding.scalars) if self.traits.scalars != "none" else []
        # One tensor must stay, to give the call its dtype.
        if set(names) >= set(operands.free_inputs(self.spec)):
            return [frozenset([name]) for name in names if len(names) > 1]
        return [frozenset(names)] if names else []

    def _partners(self) -> list[DType]:
        if self.binding is None and "mixed" not in self.claims.operands:
            return []
        if not all(rule.promotes for rule in self._conventions(self.dtype)):
            return []
        common = {name: self.traits.promotion.get((self.dtype.name, name)) for name in self.spec.dtypes}
        return [
            DTYPES[name] for name, to in common.items() if name != self.dtype.name and to in self.spec.dtypes
        ]

    def plan(self, case: Case) -> Plan | None:
        """None if the case is not for this target."""
        if case.signature not in self._plans:
            self._plans[case.signature] = self._plan(case)
        plan = self._plans[case.signature]
        return plan if plan and self._takes(case, plan) else None

    def own_question(self, case: Case) -> Question | None:
        """What the spec itself asks of a case, whatever the target's conventions and `requires` say."""
        plan = self._plan(case, conventions=False)
        return plan.question if plan else None

    def _plan(self, case: Case, conventions: bool = True) -> Plan | None:
        spec, free = self.spec, operands.free_inputs(self.spec)
        scalars = case.scalars.intersection(free)
        if scalars and not any(
            scalars == {n for n in names if case.operands[n] is not None} for names in self.scalar_sets
        ):
            return None
        common = self.dtype
        for other in {DTYPES[x.dtype] for name, x in case.tensors.items() if name in free} - {self.dtype}:
            if other not in self.partners:
                return None
            common = DTYPES[self.traits.promotion[self.dtype.name, other.name]]
        reference, result, undefined, requires = spec.reference, spec.result, spec.undefined, [spec.requires]
        for rule in self._conventions(common) if conventions else ():
            reference, result = rule.reference or reference, rule.result or result
            undefined = rule.undefined or undefined
            requires.append(rule.requires)
        dtypes = tuple(self._result_dtype(output.dtype, common, case) for output in result)
        values = tuple(
            operands.dtype_of(spec.inputs[o.selects], common) if o.selects else d
            for o, d in zip(result, dtypes, strict=True)
        )
        widest = max(
            (d for d in (common, *values) if not d.is_integral),
            key=lambda d: d.precision,
            default=DTYPES["float32"],
        )
        differs = [
            name
            for name in free
            if name in scalars or (name in case.tensors and case.tensors[name].dtype != common.name)
        ]
        rounded = case.form == "wide scalar" and self.traits.scalars == "dtype" and not common.is_integral
        question = Question(
            _python(spec.python_reference, spec.path)
            if spec.python_reference and reference == spec.reference
            else reference,
            undefined,
            common,
            values,
            DTYPES[self.traits.working.get(widest.name, widest.working.name)],
            self.tolerance,
            converted=() if common.is_integral else tuple(differs),
            rounded=tuple(sorted(scalars)) if rounded else (),
            kept=tuple(sorted(scalars)),
        )
        return Plan(
            question, result, dtypes, tuple(filter(None, requires)), self.traits.flushes, self.binding is None
        )

    def _result_dtype(self, rule: str, common: DType, case: Case) -> DType:
        floating = common
        if common.is_integral:
            # Each integer operand goes to its own float, and the widest of those is used.
            own = [
                self.traits.integer_to_float.get(x.dtype, "float32")
                for name, x in case.tensors.items()
                if not self.spec.inputs[name].dtype
            ]
            floating = max((DTYPES[name] for name in own), key=lambda d: d.bits, default=DTYPES["float32"])
        rules = {
            "same": common,
            "real": common.real,
            "floating": floating,
            "complex": DTYPES["complex128" if floating.real.bits == 64 else "complex64"],
        }
        return rules.get(rule) or DTYPES[case.params.get(rule, rule)]

    def _takes(self, case: Case, plan: Plan) -> bool:
        if case.writes and not (
            self.traits.writes and len(plan.dtypes) == 1 and getattr(self.binding, case.form, None)
        ):
            return False
        if not case.layouts.issubset(self.traits.layouts):
            return False
        if self.binding is None and not self._is_claimed(case):
            return False
        if not plan.requires:
            return True
        shapes = {name: np.broadcast_to(0.0, real_shape(x)) for name, x in case.tensors.items()}
        names = {**operands.scope(self.dtype, case.params, case.sizes), **case.operands, **shapes}
        return all(constant(rule, names) for rule in plan.requires)

    def _is_claimed(self, case: Case) -> bool:
        if self.claims.layouts is not None and not case.layouts.issubset(
            {"contiguous", *self.claims.layouts}
        ):
            return False
        return claimed.admits(self.claims.shapes, case)

    def call(self, case: Case, plan: Plan, result_shape: Callable[[], tuple[int, ...] | None]) -> Call | None:
        """None if the result cannot be written where the case's form would write it."""
        given, writes, result = real_operands(case), None, plan.dtypes[0].name
        expression = self.binding.call if self.binding else None
        if self.binding and case.scalars.intersection(self.binding.scalars):
            expression = self.binding.scalar_call or expression
        if case.writes:
            expression, shape = getattr(self.binding, case.form), result_shape()
            writes, first = next(iter(given.items()), ("", None))
            if shape is None:
                return None
            if case.form == "out":
                # Not zeros, so that an element left unwritten shows.
                writes, given = (
                    "out",
                    {**given, "out": Tensor(result, np.full(shape, 77).astype(carrier(result)))},
                )
            elif not (isinstance(first, Tensor) and first.dtype == result and first.bits.shape == shape):
                return None
        opset = self.binding.opset if self.binding else None
        # A framework's own kernel has answered larger calls by now, so it should not dwell on a few integers.
        brief = self.dtype.is_integral and (case.may_trap or case.scalars)
        work = max(case.size, math.prod(case.sizes.values()) * case.repeats)
        patience = 0.05 if self.binding and brief and work < 200 else max(1, work / _WORK_PER_TIMEOUT)
        return Call(
            expression, self.dtype.name, result, given, case.params, len(plan.dtypes), writes, opset, patience
        )


@cache
def _python(function: str, spec_path: str) -> Callable[..., Any]:
    """A Python reference. A file's path counts from the spec's folder."""
    place, _, name = function.rpartition(":")
    located = f"{Path(spec_path).parent / place}:{name}" if place.endswith(".py") else function
    try:
        return load_kernel(located)
    except Exception as error:
        raise FormulaError(f"cannot load the Python reference {function}: {error}") from error
