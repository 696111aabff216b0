"""The 17 dtypes as data. Ask a dtype what it can do rather than its name."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from opconform.harness.errors import unknown


@dataclass(frozen=True, eq=False)
class DType:
    """A number format. For a complex dtype the floating-point fields describe one part.

    There is one instance of each, in `DTYPES`.
    """

    name: str
    kind: Literal["bool", "signed", "unsigned", "floating", "complex"]
    bits: int
    precision: int = 0
    """Significand bits, the hidden one included."""
    has_infinity: bool = False

    @cached_property
    def is_integral(self) -> bool:
        return self.precision == 0

    @cached_property
    def real(self) -> "DType":
        """The dtype of one part of a complex number; any other dtype itself."""
        return DTYPES[f"float{self.bits // 2}"] if self.kind == "complex" else self

    @cached_property
    def working(self) -> "DType":
        """The real dtype in which a sound kernel does this dtype's floating-point arithmetic."""
        return DTYPES["float64" if self.real.bits == 64 else "float32"]

    @cached_property
    def min_exponent(self) -> int:
        return 2 - (1 << (self.real.bits - self.precision - 1))

    @cached_property
    def smallest_normal(self) -> float:
        return math.ldexp(1, self.min_exponent)

    @cached_property
    def smallest_subnormal(self) -> float:
        return math.ldexp(1, self.min_exponent - self.precision + 1)

    @cached_property
    def epsilon(self) -> float:
        return math.ldexp(1, 1 - self.precision)

    @cached_property
    def highest(self) -> float:
        """The largest finite value; an int for an integral dtype."""
        if self.is_integral:
            return 1 if self.kind == "bool" else (1 << (self.bits - (self.kind == "signed"))) - 1
        if self.has_infinity:
            return math.ldexp(2 - self.epsilon, 1 - self.min_exponent)
        # The top binade holds numbers too, all but its last pattern, which is NaN.
        return math.ldexp(2 - 2 * self.epsilon, 2 - self.min_exponent)

    @cached_property
    def lowest(self) -> float:
        if self.kind in ("bool", "unsigned"):
            return 0
        return -self.highest - 1 if self.is_integral else -self.highest

    def holds(self, value: complex) -> bool:
        """Whether a value survives rounding to this dtype: in float16, 0.1 does, but not 1e6 or 1e-10."""
        if isinstance(value, complex):
            return self.kind == "complex" and self.holds(value.real) and self.holds(value.imag)
        if self.is_integral:
            return self.lowest <= value <= self.highest and value == int(value)
        if not math.isfinite(value):
            return self.has_infinity or math.isnan(value)
        half_step = math.ldexp(self.epsilon, math.frexp(self.highest)[1] - 2)
        excess = abs(value) - self.highest
        # A tie goes to the even pattern, which is the highest value only in a dtype without infinity.
        overflows = excess >= half_step if self.has_infinity else excess > half_step
        return value == 0 or (2 * abs(value) > self.smallest_subnormal and not overflows)


DTYPES: dict[str, DType] = {
    dtype.name: dtype
    for dtype in (
        DType("bool", "bool", 8),
        *(DType(f"int{bits}", "signed", bits) for bits in (8, 16, 32, 64)),
        *(DType(f"uint{bits}", "unsigned", bits) for bits in (8, 16, 32, 64)),
        DType("float8_e4m3fn", "floating", 8, 4),
        DType("float8_e5m2", "floating", 8, 3, True),
        DType("float16", "floating", 16, 11, True),
        DType("bfloat16", "floating", 16, 8, True),
        DType("float32", "floating", 32, 24, True),
        DType("float64", "floating", 64, 53, True),
        DType("complex64", "complex", 64, 24, True),
        DType("complex128", "complex", 128, 53, True),
    )
}


def _of_kind(*kinds: str) -> tuple[str, ...]:
    return tuple(name for name, dtype in DTYPES.items() if dtype.kind in kinds)


GROUPS: dict[str, tuple[str, ...]] = {
    "signed": _of_kind("signed"),
    "unsigned": _of_kind("unsigned"),
    "integer": _of_kind("signed", "unsigned"),
    "float8": ("float8_e4m3fn", "float8_e5m2"),
    "floating": _of_kind("floating"),
    "complex": _of_kind("complex"),
    "real": _of_kind("signed", "unsigned", "floating"),
    "numeric": _of_kind("signed", "unsigned", "floating", "complex"),
    "all": tuple(DTYPES),
}

ALIASES = {
    "half": "float16",
    "fp16": "float16",
    "f16": "float16",
    "bf16": "bfloat16",
    "fp32": "float32",
    "f32": "float32",
    "single": "float32",
    "fp64": "float64",
    "f64": "float64",
    "double": "float64",
    "e4m3": "float8_e4m3fn",
    "e4m3fn": "float8_e4m3fn",
    "e5m2": "float8_e5m2",
    "fp8": "float8",
}


def expand(name: str) -> tuple[str, ...]:
    """The dtypes that a name, alias or group stands for, as people type it: `FP16`, `torch.half`."""
    bare = name.strip().lower().rpartition(".")[2]
    bare = ALIASES.get(bare, bare)
    if bare in DTYPES:
        return (bare,)
    if bare in GROUPS:
        return GROUPS[bare]
    # Frameworks disagree on how wide these are, and the nearest spelling would be an 8-bit dtype.
    if group := {"float": "floating", "int": "integer", "uint": "unsigned"}.get(bare):
        raise ValueError(f'dtype "{name}" has no width; write one such as "{bare}32", or the group "{group}"')
    raise ValueError(unknown("dtype", name, [*DTYPES, *GROUPS]))
