"""A spec, after loading: every shorthand is expanded and every field is typed."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

Family = Literal["unary", "binary", "ternary", "reduction", "rowwise", "contraction", "shaped"]
ELEMENTWISE: tuple[Family, ...] = ("unary", "binary", "ternary")


def params_label(params: dict[str, Any]) -> str:
    """A combination of params as results and baselines name it: "axis -1 keepdims False"."""
    return " ".join(f"{name} {value}" for name, value in params.items())


class Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Input(Part):
    shape: tuple[str, ...] | None = None
    """One formula per axis, over dimension names and params."""
    dtype: str | None = None
    """A fixed dtype, for an index or a mask. By default, the cell's."""
    range: tuple[str, str] | None = None
    """Formulas for the least and the greatest value to generate."""
    optional: bool = False
    scalar: bool = False
    """Always a Python number, never a tensor."""
    sorted: bool = False
    """Ascending along the last axis, with no NaN."""


class Output(Part):
    dtype: str = "same"
    """A dtype; `same`; `real` (a complex dtype's part); `floating` (integers go to the framework's
    float); or the name of a param that holds a dtype."""
    selects: str | None = None
    """The output holds indices into this input; its reference gives the values that they must select."""
    distinct: bool = False
    """No index may occur twice along the axis."""


class Tolerance(Part):
    mode: Literal["derived", "exact", "listed"] = "derived"
    ulp: float = 0
    atol: float = 0
    rtol: float = 0
    why: str = ""


class Binding(Part):
    call: str
    scalars: tuple[str, ...] = ()
    """The inputs that may be Python scalars."""
    scalar_call: str | None = None
    """The expression to use then, where the API differs."""
    inplace: str | None = None
    """Overwrites the first input."""
    out: str | None = None
    """Writes into the tensor named `out`."""
    opset: int | None = None


class Convention(Part):
    """What some frameworks document differently. Each field that is set replaces the spec's own."""

    frameworks: tuple[str, ...] = ()
    """Adapters' names, or the binding keys that they share. Empty means every framework."""
    devices: tuple[str, ...] = ()
    """Kinds of device, such as "mps". Empty means every device."""
    dtypes: tuple[str, ...] = ()
    """Empty means every dtype."""
    source: str
    reference: str | None = None
    result: tuple[Output, ...] | None = None
    undefined: str | None = None
    requires: str | None = None
    promotes: bool = True


class ListedCase(Part):
    name: str
    inputs: dict[str, Any]
    """Nested lists of int, float, complex or bool."""
    params: dict[str, Any] = {}
    dtypes: tuple[str, ...] = ()
    """Empty means each of the spec's dtypes that can hold the values."""
    expect: tuple[Any, ...] | None = None
    """One nested list per output."""


class Spec(Part):
    op: str
    aliases: tuple[str, ...] = ()
    summary: str = ""
    family: Family
    inputs: dict[str, Input]
    params: tuple[dict[str, Any], ...] = ({},)
    """Every combination to run. Values are int, float, bool, str, None or tuples of those."""
    sizes: dict[str, tuple[int, ...]] = {}
    """The only sizes that a dimension may take. A dimension that is not listed is swept."""
    requires: str | None = None
    """A predicate on params and dimensions. Cases where it is false are not generated."""
    dtypes: tuple[str, ...]
    reference: str
    """A formula, or `python: FILE_OR_MODULE:FUNCTION` (see `python_reference`)."""
    result: tuple[Output, ...] = (Output(),)
    undefined: str | None = None
    tolerance: dict[str, Tolerance] = {}
    """Keyed by "default", a dtype, a target or framework, or "DTYPE-TARGET"."""
    conventions: tuple[Convention, ...] = ()
    bindings: dict[str, Binding] = {}
    cases: tuple[ListedCase, ...] = ()
    path: str = ""
    line: int = 1

    @property
    def python_reference(self) -> str | None:
        """The `FILE_OR_MODULE:FUNCTION` that stands in for a formula, if any."""
        prefix, colon, function = self.reference.partition(":")
        return function.strip() if colon and prefix == "python" else None

    def tolerance_for(self, dtype: str, *names: str) -> Tolerance:
        """The most specific tolerance that applies. `names` are the target's, most specific first."""
        keys = (*(f"{dtype}-{name}" for name in names), *names, dtype, "default")
        return next((self.tolerance[key] for key in keys if key in self.tolerance), Tolerance())
