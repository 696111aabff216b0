"""A spec as it is written. Each field is checked alone here; `resolve` checks them against each other.

The descriptions are what an editor shows, through the JSON Schema.
"""

from collections.abc import Callable
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, SkipValidation, WrapValidator, model_validator

from opconform.harness.errors import unknown
from opconform.harness.spec import model, values
from opconform.harness.spec.fields import (
    Also,
    Amount,
    Device,
    DTypes,
    Expression,
    Formula,
    Framework,
    Keyed,
    Many,
    Name,
    OneDType,
    OpName,
    Param,
    Reference,
    Size,
    ToleranceKey,
    Word,
    listed,
    standing_for,
)

FORMAT = 1


class Written(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _empty_is_default(cls, data: Any) -> Any:
        """A key is left empty when all that stood under it is commented out."""
        if not isinstance(data, dict) or None not in data.values():
            return data
        optional = {name for name, field in cls.model_fields.items() if not field.is_required()}
        return {key: value for key, value in data.items() if value is not None or key not in optional}


def _key(description: str, default: Any = ..., **constraints: Any) -> Any:
    if default == {}:
        return Field(default_factory=dict, description=description)
    return Field(default, description=description, **constraints)


class WrittenInput(Written):
    shape: Many[Formula] | None = _key("One formula per axis, over dimensions and params. [] is 0-d.", None)
    dtype: OneDType | None = _key("A fixed dtype, for an index or a mask. By default, the cell's.", None)
    range: tuple[Formula, Formula] | None = _key("The least and the greatest value to generate.", None)
    optional: bool = _key("May be left out.", False)
    scalar: bool = _key("Always a Python number, never a tensor.", False)
    sorted: bool = _key("Ascending along the last axis, with no NaN.", False)


def _inputs(value: Any) -> Any:
    inputs: dict[Any, Any] = {}
    for item in listed(value):
        if not isinstance(item, str | dict):
            raise ValueError("an input has no name; write [x, y], or {x: {shape: [n]}}")
        for name, entry in item.items() if isinstance(item, dict) else [(item, None)]:
            if name in inputs:
                raise ValueError(f'input "{name}" is listed twice; rename one')
            inputs[name] = {} if entry is None else entry
    return inputs


Inputs = Annotated[
    Keyed[Name, Annotated[WrittenInput, Also({"type": "null"})]],
    Also(lambda full: {"type": ["string", "array"], "items": {"anyOf": [{"type": "string"}, full]}}, _inputs),
]


class WrittenOutput(Written):
    dtype: Word = _key("A dtype, same, real, floating, complex, or a param that holds a dtype.", "same")
    selects: Word | None = _key("The output holds indices into this input.", None)
    distinct: bool = _key("No index may occur twice along the axis.", False)


Outputs = Many[Annotated[WrittenOutput, standing_for("dtype")]]


class Allowance(Written):
    """The distance allowed from the true value."""

    ulp: Amount = _key("In units in the last place of the result's dtype.", 0)
    atol: Amount = _key("Absolute.", 0)
    rtol: Amount = _key("Relative to the true value.", 0)
    why: str = _key("Why the derived bound does not serve.", "")


_MODES = {"derived": model.Tolerance(mode="derived"), "exact": model.Tolerance(mode="exact")}


def _tolerance(value: Any, validate: Callable[[Any], Allowance]) -> model.Tolerance:
    if not isinstance(value, str):
        allowance = validate(value)
        if allowance.model_fields_set <= {"why"}:
            raise ValueError("this tolerance has no amount; give ulp, atol or rtol, or write exact")
        return model.Tolerance(mode="listed", **vars(allowance))
    if value in _MODES:
        return _MODES[value]
    if values.real(value) is not None:
        raise ValueError(f'"{value}" has no unit; write {{ulp: {value}}}, {{atol: ...}} or {{rtol: ...}}')
    raise ValueError(unknown("tolerance", value[:100], _MODES))


def _tolerances(value: Any) -> Any:
    keyed = isinstance(value, dict) and value.keys().isdisjoint(Allowance.model_fields)
    return value if keyed else {"default": value}


_Tolerance = Annotated[Allowance, WrapValidator(_tolerance), Also({"enum": list(_MODES)})]
Tolerances = Annotated[
    Keyed[ToleranceKey, _Tolerance], Also(lambda full: full["additionalProperties"], _tolerances)
]
"""Its values come out as `model.Tolerance`."""


class WrittenBinding(Written):
    call: Expression = _key("One expression in the framework's own API.")
    scalars: Many[Word] = _key("The inputs that may be Python scalars.", ())
    scalar_call: Expression | None = _key("The expression to use then, where the API differs.", None)
    inplace: Expression | None = _key("The form that overwrites the first input.", None)
    out: Expression | None = _key("The form that writes into the tensor named out.", None)
    opset: int | None = _key("The ONNX opset.", None, ge=1)


class WrittenConvention(Written):
    """What some frameworks document differently. Each field that is set replaces the spec's own."""

    frameworks: Many[Framework] = _key("By default, every framework.", ())
    devices: Many[Device] = _key("Kinds of device, such as cuda or mps. By default, every device.", ())
    dtypes: Many[DTypes] = _key("By default, every dtype.", ())
    source: str = _key("Where the framework documents it.")
    reference: Formula | None = _key("Replaces the spec's reference.", None)
    result: Outputs = _key("Replaces the spec's result.", ())
    undefined: Formula | None = _key("Replaces the spec's undefined.", None)
    requires: Formula | None = _key("Adds to the spec's requires.", None)
    promotes: bool = _key("False if the framework's promotion rule does not cover this op.", True)


class WrittenCase(Written):
    """Inputs and params stand beside the name."""

    model_config = ConfigDict(extra="allow")

    name: Annotated[str, Also({"type": "number"})] = _key("What the case shows.")
    dtypes: Many[DTypes] = _key("By default, each of the spec's dtypes that can hold the values.", ())
    expect: Any = _key("The result, or a list with one result per output.", None)


class WrittenSpec(Written):
    """What one tensor op must compute, and how each framework calls it."""

    model_config = ConfigDict(title="opconform spec")

    format: int = _key("The version of this file format.", FORMAT, ge=1, le=FORMAT)
    op: OpName = _key("The Array API's name for the op, otherwise PyTorch's.")
    aliases: Many[OpName] = _key("Other names that select the op.", ())
    summary: str = _key("One sentence on what the op computes.", "")
    family: model.Family = _key("Chooses the generated cases.")
    inputs: Inputs = _key("The operands, in order: a list of names, or a mapping that says more of each.")
    params: Many[Keyed[Name, Many[Param]]] = _key("Values of each param, crossed; or a list of such.", ())
    sizes: Keyed[Name, Many[Size]] = _key("The only sizes that a dimension may take. Others are swept.", {})
    requires: Formula | None = _key("What must hold of params and dimensions in a generated case.", None)
    dtypes: Many[DTypes] = _key("Dtypes, or groups of them.")
    reference: Reference = _key("A formula for the true result, or {python: FILE_OR_MODULE:FUNCTION}.")
    result: Outputs = _key("The dtype of each output. By default, one output of the cell's dtype.", ())
    undefined: Formula | None = _key("Where this holds of the inputs, any result or exception passes.", None)
    tolerance: Tolerances = _key("derived, exact or {ulp, atol, rtol}: for all, or by dtype and target.", {})
    conventions: Many[WrittenConvention] = _key("What some frameworks document differently.", ())
    bindings: Keyed[Framework, Annotated[WrittenBinding, standing_for("call")]] = _key(
        "How each framework calls the op. A framework with no such op has no binding.", {}
    )
    # `resolve` validates each case by itself, so that a fault in one does not hide those of the others.
    cases: Many[SkipValidation[WrittenCase]] = _key("Cases to run as well as the generated ones.", ())
