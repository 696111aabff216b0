"""The kinds of value in a written spec: how each is checked, and the shorter forms that it may take."""

import ast
import keyword
import math
import re
import warnings
from collections.abc import Callable
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, GetJsonSchemaHandler, PlainValidator

from opconform.harness import dtypes, limits
from opconform.harness.spec import values
from opconform.harness.spec.frameworks import device, framework, tolerance_keys

_RESERVED = ("dtype", "result_dtype", "out", "name", "dtypes", "expect")
"""A binding sees the first three; a listed case has the others beside its inputs and params."""

T = TypeVar("T")
K = TypeVar("K")
Schema = dict[str, Any]


class Also:
    """Gives a type a second form: that form's JSON Schema, and how to expand it to the first."""

    def __init__(
        self, schema: Schema | Callable[[Schema], Schema], expand: Callable[[Any], Any] | None = None
    ):
        self.schema = schema
        if expand:
            self.__get_pydantic_core_schema__ = BeforeValidator(expand).__get_pydantic_core_schema__

    def __get_pydantic_json_schema__(self, core: Any, handler: GetJsonSchemaHandler) -> Schema:
        full = handler(core)
        return {"anyOf": [self.schema(full) if callable(self.schema) else self.schema, full]}


def standing_for(key: str) -> Also:
    """A mapping may be written as the value of this one key."""
    return Also({"type": "string"}, lambda value: {key: value} if isinstance(value, str | list) else value)


def _format(name: str) -> Any:
    """Marks a string whose choices `spec_schema` fills in."""
    return Field(json_schema_extra={"format": name})


def _few[T](value: T) -> T:
    if isinstance(value, list | dict) and len(value) > limits.ENTRIES:
        raise ValueError(f"more than {limits.ENTRIES:,} entries, which is the limit; list fewer")
    return value


def listed(value: Any) -> list[Any]:
    return _few(value) if isinstance(value, list) else [value]


def _name(text: str) -> str:
    if not text.isidentifier():
        raise ValueError(f'"{text}" is not a name; use letters, digits and _, and list names as [x, y]')
    if keyword.iskeyword(text) or text in _RESERVED:
        raise ValueError(f'"{text}" is a reserved word; choose another name, such as "{text}_"')
    # Python reads an identifier in its NFKC form, so a formula would not find this spelling.
    if not text.isascii() and (read := ast.unparse(ast.parse(text))) != text:
        raise ValueError(f'formulas read "{text}" as "{read}"; write it that way')
    return text


def op_name(text: str) -> str:
    if len(text) > limits.NAME_LENGTH or not re.fullmatch(r"\w([\w.-]*\w)?", text):
        advice = f'use up to {limits.NAME_LENGTH} letters, digits and "_", with "." or "-" between them'
        raise ValueError(f'"{text}" cannot name an op; {advice}')
    return text


def _dtypes(text: str) -> str:
    if "," in text:
        raise ValueError(f'"{text}" is read as one dtype; write [{text}]')
    dtypes.expand(text)
    return text


def one_dtype(text: str) -> str:
    first, *others = dtypes.expand(text)
    if others:
        raise ValueError(f'"{text}" is a group; name one dtype, such as {first}')
    return first


def _tolerance_key(text: str) -> str:
    tolerance_keys(text)
    return text


def _code(text: str) -> str:
    if len(text) > limits.FORMULA_LENGTH:
        raise ValueError(f"longer than {limits.FORMULA_LENGTH:,} characters, which is the limit; shorten it")
    if not text.strip():
        raise ValueError("the text is empty; write an expression, or remove the key")
    return text.strip()


def _formula(text: str) -> str:
    if re.fullmatch(r"\w+ *=[^=][^\n;]*", text := _code(text)):
        cause = "each step of a formula needs its own line, and the last line is the result"
        raise ValueError(f'{cause}; write "|" after the key, and the lines below it')
    return text


def _expression(text: str) -> str:
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse(text := _code(text), mode="eval")
    except SyntaxError as error:
        raise ValueError(f'"{text}" does not parse: {error.msg}; write one Python expression') from None
    except (RecursionError, MemoryError):
        raise ValueError("the binding is nested too deeply; simplify it") from None
    return text


def _reference(value: Any) -> Any:
    if isinstance(value, str) and value.startswith("python:"):
        value = {"python": value.removeprefix("python:")}
    if not isinstance(value, dict):
        return value
    where, _, function = str(value.get("python")).strip().rpartition(":")
    if len(value) > 1 or not where or not all(part.isidentifier() for part in function.split(".")):
        raise ValueError("this is no reference; write a formula, or {python: FILE_OR_MODULE:FUNCTION}")
    return f"python: {where}:{function}"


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


Many = Annotated[tuple[T, ...], Also(lambda full: full["items"], listed)]
Keyed = Annotated[dict[K, T], BeforeValidator(_few)]

Word = Annotated[str, Field(max_length=limits.NAME_LENGTH)]
Name = Annotated[Word, AfterValidator(_name)]
OpName = Annotated[str, AfterValidator(op_name)]
Framework = Annotated[Word, AfterValidator(lambda name: framework(name)), _format("framework")]
Device = Annotated[Word, AfterValidator(device)]
ToleranceKey = Annotated[Word, AfterValidator(_tolerance_key), _format("tolerance key")]
DTypes = Annotated[Word, AfterValidator(_dtypes), _format("dtype")]
OneDType = Annotated[Word, AfterValidator(one_dtype), _format("dtype")]

Formula = Annotated[str, AfterValidator(_formula), Also({"type": ["number", "boolean"]})]
Expression = Annotated[str, AfterValidator(_expression)]
_PYTHON = {
    "type": "object",
    "properties": {"python": {"type": "string", "description": "FILE_OR_MODULE:FUNCTION"}},
    "required": ["python"],
    "additionalProperties": False,
}
Reference = Annotated[Formula, Also(_PYTHON, _reference)]

Amount = Annotated[float, PlainValidator(_amount, Annotated[float, Field(ge=0)] | str)]
Size = Annotated[int, Field(ge=0, le=limits.TENSOR_SIZE), BeforeValidator(_whole)]
Param = Annotated[Any, PlainValidator(values.param, bool | float | str | list[Any] | None)]
