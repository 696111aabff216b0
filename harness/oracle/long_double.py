"""Correctly rounded float64 functions from long double, wherever its extra bits decide them."""

import numpy as np

from opconform.harness.oracle.primitives import PRIMITIVES, Primitive
from opconform.harness.oracle.rounding import Array

_NAMES = """exp exp2 expm1 log log2 log10 log1p sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh
    atanh sqrt cbrt hypot pow"""
_WIDE = np.finfo(np.longdouble)
SCREENED = {PRIMITIVES[name] for name in _NAMES.split()} if _WIDE.nmant >= 63 else set()
"""None where long double is no wider than float64."""

_DOUBT = np.longdouble(2.0**-59)
"""The relative error that the library may make: at least 16 ULP of its 64 bits."""


@np.errstate(all="ignore")
def rounded(primitive: Primitive, *operands: Array) -> tuple[Array, Array]:
    """The function's values in float64, and where they are sure."""
    wide = np.asarray(primitive.float64(*(x.astype(np.longdouble) for x in operands)))
    result, other = (np.array(wide * (1 + side * _DOUBT), np.float64) for side in (1, -1))
    # The float64 function is other code, so that a gross fault in either leaves the answer to MPFR.
    agrees = np.abs(primitive.float64(*operands) - result) < np.abs(result) * 2.0**-49
    return result, np.asarray(agrees & (result == other) & (np.abs(result) > 2.0**-1020))
