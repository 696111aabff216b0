"""A spec as it is written. Each field is checked alone here; `resolve` checks them against each other.

The descriptions are what an editor shows, through the JSON Schema.
"""

import ast
import keyword
import math
import re
import warnings
from collections.abc import Callable
from typing import Annotated, Any, Literal, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetJsonSchemaHandler,
    PlainValidator,
    WrapValidator,
    model_validator,
)

from opconform.harness import dtypes, limits
from opconform.harness.errors import unknown
from opconform.harness.spec import model, values

FORMAT = 1
_RESERVED = ("dtype", "result_dtype", "out", "name", "dtypes", "expect")
"""A binding sees the first three; a listed case has the others beside its inputs and params."""

T = TypeVar("T")


class Also:
    """Marks a type that may be written in a shorter form too: how to expand it, and its JSON Schema."""

    def __init__(self, expand: Callable[[Any], Any] | None, short: Callable[[Any], Any]) -> None:
        if expand:
            self.__get_pydantic_core_schema__ = BeforeValidator(expand).__get_pydantic_core_schema__
        self.short = short

    def __get_pydantic_json_schema__(self, core: Any, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        full = handler(core)
        return {"anyOf": [self.short(full), full]}


def _listed(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


def _or(schema: dict[str, Any]) -> Also:
    """Another form that needs no expanding."""
    return Also(None, lambda _: schema)


def _standing_for(key: str) -> Also:
    return Also(lambda value: {key: value} if isinstance(value, str) else value, lambda _: {"type": "string"})


def _name(text: str) -> str:
    if not text.isidentifier():
        raise ValueError(f'"{text}" is not a name; use letters, digits and _, and put several names in []')
    if keyword.iskeyword(text) or text in _RESERVED:
        raise ValueError(f'"{text}" is a reserved word; choose another name, such as "{text}_"')
    return text


def op_name(text: str) -> str:
    if not re.fullmatch(r"\w[\w.-]{0,99}", text):
        raise ValueError(f'"{text}" cannot name an op; use up to 100 letters, digits, "_", "." and "-"')
    return text


def _dtype_or_group(text: str) -> str:
    if "," in text:
        raise ValueError(f'"{text}" is read as one dtype; write [{text}]')
    dtypes.expand(text[:100])
    return text


def one_dtype(text: str) -> str:
    first, *others = dtypes.expand(text[:100])
    if others:
        raise ValueError(f'"{text}" is a group; name one dtype, such as {first}')
    return first


def _formula(text: str) -> str:
    if len(text) > limits.FORMULA_LENGTH:
        raise ValueError(f"longer than {limits.FORMULA_LENGTH:,} characters, which is the limit; shorten it")
    if not text.strip():
        raise ValueError("the text is empty; write an expression, or remove the key")
    if text.count("(") != text.count(")"):
        advice = "close them; inside [] and {} a comma ends a value, so put it in quotes there"
        raise ValueError(f'the parentheses of "{text.strip()}" do not match; {advice}')
    return text.strip()


def _expression(text: str) -> str:
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse(text, mode="eval")
    except SyntaxError as error:
        raise ValueError(f'"{text}" does not parse: {error.msg}; write one Python expression') from None
    except (RecursionError, MemoryError):
        raise ValueError("the binding is nested too deeply; simplify it") from None
    return text


def _reference(value: Any) -> Any:
    if isinstance(value, dict) and list(value) == ["python"]:
        value = f"python: {value['python']}"
    named = isinstance(value, str) and re.match(r"python *:", value)
    if named and not re.fullmatch(r"python: *[^\n]*\S:[^\W\d][\w.]*\s*", value):
        raise ValueError("a Python reference lacks its file or function; write {python: file.py:function}")
    return value


def _amount(text: Any) -> float:
    value = values.real(text) if isinstance(text, str) else None
    if value is None or not math.isfinite(value):
        found = f'"{text}"' if isinstance(text, str) else "this"
        raise ValueError(f"{found} is not a finite number; write a tolerance such as 2 or 1e-3")
    if value < 0:
        raise ValueError(f"a tolerance cannot be negative; write {text.lstrip('-')}")
    return abs(float(value))


def _whole(text: Any) -> Any:
    value = values.real(text) if isinstance(text, str) else None
    return text if value is None else value


def _inputs(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: {} if entry is None else entry for name, entry in value.items()}
    inputs: dict[Any, Any] = {}
    for item in _listed(value):
        if not isinstance(item, str | dict):
            raise ValueError("an input has no name; write [x, y], or {x: {shape: [n]}}")
        for name, entry in _inputs({item: None} if isinstance(item, str) else item).items():
            if name in inputs:
                raise ValueError(f'input "{name}" is listed twice; rename one')
            inputs[name] = entry
    return inputs


_MODES = ("derived", "exact")


def _tolerance(value: Any, allowance: Callable[[Any], "Allowance"]) -> model.Tolerance:
    if not isinstance(value, str):
        return model.Tolerance(mode="listed", **dict(allowance(value)))
    if value in _MODES:
        return model.Tolerance.model_validate({"mode": value})
    if values.real(value) is not None:
        raise ValueError(f'"{value}" has no unit; write {{ulp: {value}}}, {{atol: ...}} or {{rtol: ...}}')
    raise ValueError(unknown("tolerance", value[:100], _MODES))


def _tolerances(value: Any) -> Any:
    alone = not isinstance(value, dict) or any(key in Allowance.model_fields for key in value)
    return {"default": value} if alone else value


Many = Annotated[tuple[T, ...], Also(_listed, lambda full: full["items"])]
Name = Annotated[str, AfterValidator(_name)]
OpName = Annotated[str, AfterValidator(op_name)]
DTypes = Annotated[str, AfterValidator(_dtype_or_group), Field(examples=[*dtypes.GROUPS, *dtypes.DTYPES])]
Formula = Annotated[str, AfterValidator(_formula), _or({"type": ["number", "boolean"]})]
Expression = Annotated[str, AfterValidator(_formula), AfterValidator(_expression)]
Amount = Annotated[float, PlainValidator(_amount, Annotated[float, Field(ge=0)] | str)]
Size = Annotated[int, Field(ge=0, le=limits.TENSOR_SIZE), BeforeValidator(_whole)]
Param = Annotated[Any, PlainValidator(values.param, bool | float | str | list[Any] | None)]
_PYTHON = {
    "type": "object",
    "properties": {"python": {"type": "string", "description": "FILE_OR_MODULE:FUNCTION"}},
    "required": ["python"],
    "additionalProperties": False,
}
Reference = Annotated[Formula, Also(_reference, lambda _: _PYTHON)]


class Written(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _empty_is_default(cls, data: Any) -> Any:
        """A key is left empty when all that stood under it is commented out."""
        if not isinstance(data, dict) or None not in data.values():
            return data
        fields = cls.model_fields
        return {k: v for k, v in data.items() if v is not None or k not in fields or fields[k].is_required()}


def _about(description: str, default: Any = ..., **constraints: Any) -> Any:
    return Field(default, description=description, **constraints)


class Input(Written):
    shape: Many[Formula] | None = _about(
        "One formula per axis, over dimension names and params. [] is a 0-d tensor.", None
    )
    dtype: Annotated[str, AfterValidator(one_dtype)] | None = _about(
        "A fixed dtype, for an index or a mask. By default, the cell's.", None
    )
    range: tuple[Formula, Formula] | None = _about("The least and the greatest value to generate.", None)
    optional: bool = _about("May be left out.", False)
    scalar: bool = _about("Always a Python number, never a tensor.", False)
    sorted: bool = _about("Ascending along the last axis, with no NaN.", False)


class Output(Written):
    dtype: str = _about("A dtype, same, real, floating, or a param that holds a dtype.", "same")
    selects: str | None = _about("The output holds indices into this input.", None)
    distinct: bool = _about("No index may occur twice along the axis.", False)


Outputs = Annotated[Many[Annotated[Output, _standing_for("dtype")]], Field(min_length=1)]


class Allowance(Written):
    """The distance allowed from the true value."""

    ulp: Amount = _about("In units in the last place of the result's dtype.", 0)
    atol: Amount = _about("Absolute.", 0)
    rtol: Amount = _about("Relative to the true value.", 0)
    why: str = _about("Why the derived bound does not serve.", "")

    @model_validator(mode="after")
    def _has_amount(self) -> "Allowance":
        if not self.model_fields_set - {"why"}:
            raise ValueError(
                "this tolerance has no amount; give ulp, atol or rtol, or write derived or exact"
            )
        return self


Tolerance = Annotated[Allowance, WrapValidator(_tolerance), _or({"enum": list(_MODES)})]


class Binding(Written):
    call: Expression = _about("One expression in the framework's own API.")
    scalars: Many[str] = _about("The inputs that may be Python scalars.", ())
    scalar_call: Expression | None = _about("The expression to use then, where the API differs.", None)
    inplace: Expression | None = _about("The form that overwrites the first input.", None)
    out: Expression | None = _about("The form that writes into the tensor named out.", None)
    opset: Annotated[int, Field(ge=1)] | None = _about("The ONNX opset.", None)


class Convention(Written):
    """What some frameworks document differently. Each field that is set replaces the spec's own."""

    frameworks: Many[str] = _about("Keys of bindings. By default, every framework.", ())
    dtypes: Many[DTypes] = _about("By default, every dtype.", ())
    source: str = _about("Where the framework documents it.")
    reference: Reference | None = _about("Replaces the spec's reference.", None)
    result: Outputs | None = _about("Replaces the spec's result.", None)
    undefined: Formula | None = _about("Replaces the spec's undefined.", None)
    requires: Formula | None = _about("Replaces the spec's requires.", None)


class Case(Written):
    """Inputs and params stand beside the name."""

    model_config = ConfigDict(extra="allow")

    name: str = _about("What the case shows.")
    dtypes: Many[DTypes] = _about("By default, each of the spec's dtypes that can hold the values.", ())
    expect: Any = _about("The result, or a list with one result per output.", None)


class WrittenSpec(Written):
    """What one tensor op must compute, and how each framework calls it."""

    model_config = ConfigDict(title="opconform spec")

    format: int = _about("The version of this file format.", FORMAT, ge=1, le=FORMAT)
    op: OpName = _about("The Array API's name for the op, otherwise PyTorch's.")
    aliases: Many[OpName] = _about("Other names that select the op.", ())
    summary: str = _about("One sentence on what the op computes.", "")
    family: model.Family = _about("Chooses the generated cases.")
    inputs: Annotated[
        dict[Name, Annotated[Input, _or({"type": "null"})]],
        Also(
            _inputs,
            lambda full: {"type": ["string", "array"], "items": {"anyOf": [{"type": "string"}, full]}},
        ),
    ] = _about("The operands, in order: a list of names, or a mapping that says more of each.")
    params: Many[dict[Name, Many[Param]]] = _about(
        "The values of each param, all crossed. A list of such mappings runs one after another.", ()
    )
    sizes: dict[Name, Annotated[Many[Size], Field(min_length=1)]] = _about(
        "The only sizes that a dimension may take. Other dimensions are swept.", {}
    )
    requires: Formula | None = _about(
        "Cases are generated only where this holds of params and dimensions.", None
    )
    dtypes: Annotated[Many[DTypes], Field(min_length=1)] = _about("Dtypes, or groups of them.")
    reference: Reference = _about("A formula for the true result, or {python: FILE_OR_MODULE:FUNCTION}.")
    result: Outputs | None = _about(
        "The dtype of each output. By default, one output of the cell's dtype.", None
    )
    undefined: Formula | None = _about(
        "Where this holds of the inputs, any result or exception passes.", None
    )
    tolerance: Annotated[
        dict[str, Tolerance],
        Also(_tolerances, lambda full: full["additionalProperties"]),
    ] = _about(
        "derived, exact or {ulp, atol, rtol, why}: alone, or keyed by default, dtype, target or both.", {}
    )
    conventions: Many[Convention] = _about("What some frameworks document differently.", ())
    bindings: dict[str, Annotated[Binding, _standing_for("call")]] = _about(
        "How each framework calls the op. A framework with no such op has no binding.", {}
    )
    cases: Many[Case] = _about("Cases to run as well as the generated ones.", ())
