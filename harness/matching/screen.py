"""Pass the elements that surely lie within their bound, without deriving it."""

import numpy as np

from opconform.adapters.contract import Tensor
from opconform.harness.judge.plan import Plan
from opconform.harness.oracle import rounding
from opconform.harness.oracle.inner import Inner, Stretch
from opconform.harness.oracle.reference import Reference
from opconform.harness.oracle.rounding import Array


def can_screen(plan: Plan) -> bool:
    question = plan.question
    return (
        has_derived_values(plan)
        and question.working.bits == 32
        and all(dtype.kind == "floating" for dtype in (question.dtype, *plan.dtypes))
    )


def has_derived_values(plan: Plan) -> bool:
    """Whether the outputs are the formula's own floating-point values, held to the derived bound."""
    return (
        isinstance(plan.question.reference, str)
        and plan.question.tolerance.mode == "derived"
        and not any(output.selects for output in plan.outputs)
        and not all(dtype.is_integral for dtype in plan.dtypes)
    )


@np.errstate(all="ignore")
def undecided(reference: Reference, outputs: list[Tensor], thorough: bool = False) -> list[Array]:
    """For each output, where it may fail."""
    stretches: list[Stretch] = reference.in_floats(Inner(reference.question.working, thorough))
    found = []
    for stretch, got, dtype in zip(stretches, outputs, reference.question.results, strict=True):
        bits, true = got.bits.reshape(-1), stretch.true.reshape(-1)
        # Most results in 16 bits are the correctly rounded one, and need no more.
        rest = np.flatnonzero(~rounding.is_nearest(bits, true, dtype))
        mask = np.zeros(bits.shape, bool)
        if rest.size:
            at = rest if 4 * rest.size < bits.size else slice(None)
            keys, ends = rounding.keys_of_bits(bits[at], dtype), [end.reshape(-1)[at] for end in stretch.ends]
            one, other = (rounding.nearest_keys(end, dtype) for end in ends)
            inside = (keys >= np.minimum(one, other)) & (keys <= np.maximum(one, other))
            inside &= (np.abs(keys) < rounding.top_key(dtype)) & np.isfinite(ends[0] - ends[1])
            # Only the bound knows whether a zero's sign is fixed.
            inside &= (keys != 0) | (np.signbit(true[at]) == (bits[at].view(keys.dtype) < 0))
            if not (finite := np.isfinite(true[at])).all():
                # Every bound holds the true value, be that NaN or an infinity.
                numbers = rounding.decode(bits[at], dtype)
                inside |= ~finite & ((numbers == true[at]) | (np.isnan(numbers) & np.isnan(true[at])))
            mask[at] = ~inside
        found.append(mask.reshape(got.bits.shape))
    return found
