"""Keep integer inputs that may trap out of the ordinary cases: one zero divisor fails a whole call."""

from dataclasses import replace

import numpy as np

from opconform.adapters.contract import Tensor
from opconform.harness.cases.case import Case
from opconform.harness.dtypes import DTYPES, DType
from opconform.harness.oracle import mpfr, rounding
from opconform.harness.oracle.evaluate import evaluate
from opconform.harness.oracle.formula import parse
from opconform.harness.oracle.points import Exact, Floats
from opconform.harness.oracle.rounding import Array
from opconform.harness.oracle.vocabulary import Vocabulary
from opconform.harness.oracle.words import dtype_facts
from opconform.harness.spec.model import Spec


def may_trap(spec: Spec, dtype: DType, case: Case) -> Array:
    """Where some framework leaves the op undefined, or where the lowest integer meets -1."""
    if not all(DTYPES[x.dtype].is_integral for x in case.tensors.values()):
        return np.asarray(False)
    numbers = {name: x.bits if isinstance(x, Tensor) else x for name, x in case.operands.items()}
    found = np.asarray(False)
    if len(numbers) == 2 and dtype.kind == "signed":
        x, y = numbers.values()
        found = np.asarray(np.logical_and(x == dtype.lowest, y == -1))
    rules = [
        spec.undefined,
        *(c.undefined for c in spec.conventions if not c.dtypes or dtype.name in c.dtypes),
    ]
    for rule in map(parse, filter(None, rules)):
        # A predicate on the result's dtype is about a cast, and casts do not trap.
        if not any(name.startswith("result_") for name in rule.names):
            system = Exact() if dtype.bits == 64 else Floats()
            lifted = {name: system.lift(x) if isinstance(x, np.ndarray) else x for name, x in numbers.items()}
            with mpfr.context():
                (holds,) = evaluate(rule, Vocabulary(system), {**dtype_facts(dtype), **case.params, **lifted})
            found = found | (np.asarray(holds) != 0)
    return found


def defused(spec: Spec, dtype: DType, case: Case) -> Case:
    """`case` with ones in place of the elements that may trap."""
    for name, x in reversed(case.tensors.items()):
        found = may_trap(spec, dtype, case)
        if not found.any():
            break
        found = np.broadcast_to(found, case.broadcast_shape)
        lead = found.ndim - x.bits.ndim
        spread = tuple(i for i in range(found.ndim) if i < lead or x.bits.shape[i - lead] == 1)
        if x.layout == "broadcast":
            found = np.broadcast_to(found.any(lead, keepdims=True), found.shape)
        mine = found.any(spread, keepdims=True).reshape(x.bits.shape)
        bits = np.where(mine, rounding.encode(1, DTYPES[x.dtype]), x.bits)
        case = replace(case, operands={**case.operands, name: replace(x, bits=bits)})
    return case
