"""Values and operands as a finding shows them."""

import math

import numpy as np

from opconform.adapters.contract import Operand, Tensor
from opconform.harness.dtypes import DTYPES, DType
from opconform.harness.oracle import rounding
from opconform.harness.oracle.rounding import Array
from opconform.harness.results import Value


def shown(bits: Array, dtype: DType) -> Value:
    """One value of a carrier, with the fewest digits that tell it from its neighbours."""
    bits = np.array(bits).reshape(1)
    if dtype.kind == "complex":
        real, imaginary = (shown(part, dtype.real) for part in (bits.real, bits.imag))
        sign = "" if imaginary.text.startswith("-") else "+"
        return Value(text=f"{real.text}{sign}{imaginary.text}j", bits=f"{real.bits} {imaginary.bits}")
    number = rounding.decode(bits, dtype).item()
    text = repr(number).removesuffix(".0")
    if len(text) > 9 and not dtype.is_integral and math.isfinite(number):
        shorter = np.array([float(f"{number:.{digits}g}") for digits in range(4, 18)])
        digits = 4 + int((rounding.round_to(shorter, dtype) == number).argmax())
        text = f"{number:.{digits}g}" if 1e-3 <= abs(number) < 10.0**digits else f"{number:.{digits - 1}e}"
    return Value(text=text, bits=f"0x{bits.view(f'u{bits.itemsize}').item():0{2 * bits.itemsize}x}")


def excerpt(x: Operand) -> Value:
    """An operand in a line: its one value, or its first and last few."""
    if not isinstance(x, Tensor):
        return Value(text=repr(x))
    flat, dtype = x.bits.reshape(-1), DTYPES[x.dtype]
    if flat.size == 1:
        return shown(flat, dtype)
    words = [
        shown(bits, dtype).text for bits in (flat if flat.size <= 6 else flat[[0, 1, 2, flat.size // 2, -1]])
    ]
    if flat.size > 6:
        words[3:4] = ["...", words[3], "..."]
    return Value(text=f"[{', '.join(words)}]")
