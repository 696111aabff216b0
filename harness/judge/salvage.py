"""Make an output of the wrong dtype or shape fit to be judged, so that a known slip hides no wrong value."""

import numpy as np

from opconform.adapters.contract import Tensor
from opconform.harness.dtypes import DTYPES, DType
from opconform.harness.oracle import rounding
from opconform.harness.oracle.bounds import Bound
from opconform.harness.oracle.rounding import Array


def converted(got: Tensor, dtype: DType) -> tuple[Array, Array]:
    """The values in `dtype`, and where it has nothing like them: 0.5 as an integer, 1j as a real."""
    if got.dtype == dtype.name:
        return got.bits, np.zeros(got.bits.shape, bool)
    numbers = rounding.decode(got.bits, DTYPES[got.dtype])
    misfit = np.zeros(numbers.shape, bool)
    if dtype.kind != "complex" and numbers.dtype.kind == "c":
        # A fused x * conj(x) leaves its rounding error there, which is no more than the wrong dtype.
        noise = np.abs(numbers.real) * 2.0 ** (3 - (DTYPES[got.dtype].precision or 0))
        misfit, numbers = np.abs(numbers.imag) > noise, numbers.real
    if dtype.is_integral and numbers.dtype.kind == "f":
        misfit = misfit | ~((numbers == np.floor(numbers)) & (np.abs(numbers) < 2.0**64))
        numbers = np.where(misfit, 0, numbers)
        numbers = np.where(numbers >= 2.0**63, numbers - 2.0**64, np.maximum(numbers, -(2.0**63))).astype(
            np.int64
        )
    if dtype.kind == "bool":
        misfit = misfit | ((numbers != 0) & (numbers != 1))
    return np.asarray(rounding.encode(numbers, dtype), order="C"), np.asarray(misfit)


def surely_wrong(bound: Bound) -> Array:
    """For each place, the bits of a value that its bound rules out, if it rules out much at all."""
    dtype, want = bound.dtype, bound.want
    if dtype.is_integral:
        return rounding.bits_of_keys(np.where(want == 0, 1, 0), dtype)
    return rounding.bits_of_keys(np.where(want > 0, -1, 1) * (rounding.top_key(dtype) - 1), dtype)
