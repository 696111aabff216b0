"""The cases that a spec writes out."""

import math
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

import numpy as np

from opconform.adapters.contract import Operand, Tensor
from opconform.harness.cases import operands
from opconform.harness.cases.case import Case
from opconform.harness.cases.given import given_case
from opconform.harness.dtypes import DTYPES, DType
from opconform.harness.errors import FormulaError
from opconform.harness.oracle import rounding
from opconform.harness.oracle.points import Exact
from opconform.harness.oracle.reference import Question, Reference
from opconform.harness.oracle.rounding import Array
from opconform.harness.oracle.vocabulary import Vocabulary
from opconform.harness.spec.model import ListedCase, Spec


def listed_cases(spec: Spec, dtype: DType) -> Iterator[tuple[ListedCase, Case]]:
    for listed in spec.cases:
        dtypes = {name: operands.dtype_of(declared, dtype) for name, declared in spec.inputs.items()}
        written = {name: np.array(x, object) for name, x in listed.inputs.items() if x is not None}
        held = all(dtypes[name].holds(number) for name, x in written.items() for number in x.flat)
        if not held or (listed.dtypes and dtype.name not in listed.dtypes):
            continue
        made: dict[str, Operand] = {}
        for name, x in written.items():
            made[name] = (
                x.item()
                if spec.inputs[name].scalar
                else Tensor(dtypes[name].name, rounding.encode(x, dtypes[name]))
            )
        yield listed, given_case(spec, "listed", made, listed.params, listed.name)


def check_expectation(listed: ListedCase, case: Case, question: Question) -> None:
    """Compare `expect` with the reference on the inputs as written, before any rounding to a dtype."""
    if listed.expect is None:
        return
    inputs: dict[str, Array | None] = dict.fromkeys(case.operands)
    for name, written in listed.inputs.items():
        x = case.tensors.get(name)
        kind = (
            "c16"
            if x and DTYPES[x.dtype].kind == "complex"
            else object
            if not x or DTYPES[x.dtype].is_integral
            else "f8"
        )
        inputs[name] = None if written is None else np.array(written, kind)
    trues = Reference(question, inputs, case.params).values(Vocabulary(Exact()))
    for expected, true, dtype in zip(listed.expect, trues, question.results, strict=True):
        true = true.astype("f8").view("c16")[..., 0] if dtype.kind == "complex" else true
        expected = np.array(expected, object)
        if expected.shape != true.shape or not all(map(_agrees, expected.flat, map(complex, true.flat))):
            shown = np.array2string(
                true.astype("c16" if dtype.kind == "complex" else "f8"), separator=", ", threshold=12
            )
            raise FormulaError(
                f'case "{listed.name}" expects {expected.tolist()}, but the reference gives {shown}'
            )


def _agrees(expected: Any, true: complex) -> bool:
    """Whether a number that someone wrote is the true one, to the digits written and to 0.1% at worst."""

    def close(written: float, actual: float) -> bool:
        if not (math.isfinite(written) and math.isfinite(actual)):
            return repr(float(written)) == repr(float(actual))
        last_digit = 10.0 ** int(Decimal(repr(float(written))).as_tuple().exponent)
        return abs(written - actual) <= max(
            min(last_digit, 1e-3 * abs(written)), 1e-12 * abs(written), 1e-300
        )

    return close(expected.real, true.real) and close(expected.imag, true.imag)
