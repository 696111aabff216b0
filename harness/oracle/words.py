"""The names that a formula may use. Kept apart from their meaning, so that loading a spec needs no NumPy."""

from collections.abc import Mapping
from functools import cache
from inspect import Parameter, Signature

from opconform.harness.dtypes import DTYPES, DType
from opconform.harness.errors import FormulaError, unknown

ATTRIBUTES = ("shape", "ndim", "size")

_FUNCTIONS = {
    "x": """abs acos acosh angle asin asinh atan atanh cbrt ceil conj cos cosh digamma erf erfc erfcinv erfcx
        erfinv exp exp2 expm1 floor gamma i0 i0e i1 i1e imag isfinite isinf isnan j0 j1 len lgamma log log10
        log1p log2 logb nonzero real round rsqrt sign signbit sin sinh sinpi sqrt square tan tanh trunc unique
        y0 y1""",
    "x y": "atan2 complex copysign either fmod gcd hypot ldexp maximum minimum pow",
    "x y axis? bias?": "dot",
    "x y bias?": "matmul",
    "x y dtype": "nextafter",
    "x dtype": "round_to",
    "condition x y": "where",
    "x axis? keepdims?": "all any argmax argmin max mean min prod running_mean sum",
    "x axis?": "argsort count cummax cummin cumprod cumsum flip positions sort squeeze",
    "x axis": "expand_dims",
    "n": "arange",
    "x shape": "broadcast_to reshape",
    "x source destination": "moveaxis",
    "xs axis?": "concat",
    "x indices axis?": "take take_along_axis",
    "x mask": "compress",
    "x widths value? mode?": "pad",
    "x size stride? dilation?": "windows",
    "x weight stride? padding? dilation? groups? bias?": "conv",
}

SIGNATURES: dict[str, Signature] = {
    name: Signature(
        [
            Parameter(
                argument.rstrip("?"),
                Parameter.POSITIONAL_OR_KEYWORD,
                default=None if argument.endswith("?") else Parameter.empty,
            )
            for argument in arguments.split()
        ]
    )
    for arguments, names in _FUNCTIONS.items()
    for name in names.split()
}

LITERALS: dict[str, object] = {"inf": float("inf"), "nan": float("nan"), "true": True, "false": False}
IRRATIONALS = ("pi",)


def named_dtype(name: object) -> DType:
    """The dtype that a function's `dtype` argument names."""
    if not isinstance(name, str):
        raise FormulaError('a dtype in a formula is a name in quotes, such as "float16", or a param')
    if name not in DTYPES:
        raise FormulaError(unknown("dtype", name, DTYPES))
    return DTYPES[name]


@cache
def dtype_facts(dtype: DType, prefix: str = "") -> Mapping[str, object]:
    """What a formula knows of the cell's dtype, or with the prefix `result_` of the result's."""
    facts: dict[str, object] = {
        "dtype": dtype.name,
        "kind": dtype.kind,
        "bits": dtype.bits,
        "highest": dtype.highest,
        "lowest": dtype.lowest,
        "epsilon": 0 if dtype.is_integral else dtype.epsilon,
        "smallest_normal": 1 if dtype.is_integral else dtype.smallest_normal,
    }
    return {prefix + name: fact for name, fact in facts.items()}
