"""The cases that are written in a spec, checked against its inputs, params and dtypes."""

from collections.abc import Collection
from typing import Any

from pydantic import ValidationError

from opconform.harness.dtypes import DTYPES, expand
from opconform.harness.spec import values
from opconform.harness.spec.fields import one_dtype
from opconform.harness.spec.model import Input, ListedCase, Spec
from opconform.harness.spec.written import WrittenCase
from opconform.harness.yaml_file import Problems, problems_of, unknown_key


def listed_case(
    data: Any, spec: Spec, dtype_params: Collection[str], problems: Problems
) -> ListedCase | None:
    try:
        case = WrittenCase.model_validate(data)
    except ValidationError as error:
        for place, message in problems_of(error, WrittenCase, "case"):
            problems.add(message, *place)
        return None
    given = case.model_extra or {}
    params: dict[str, Any] = {}
    for key, value in given.items():
        with problems.at(key):
            if key in spec.params[0]:
                params[key] = one_dtype(str(value)[:100]) if key in dtype_params else values.param(value)
            elif key not in spec.inputs:
                raise ValueError(
                    unknown_key("key", key, [*spec.inputs, *spec.params[0], *WrittenCase.model_fields])
                )
    inputs: dict[str, Any] = {}
    for name, entry in spec.inputs.items():
        with problems.at(name):
            if given.get(name) not in (None, "None"):
                inputs[name] = _operand(name, entry, given[name])
            elif not entry.optional:
                raise ValueError(f'this case lacks input "{name}"; add it beside "name"')
    expect = None
    with problems.at("expect"):
        expect = None if case.expect is None else _expected(case.expect, len(spec.result))
    rounded = {k: v for k, v in inputs.items() if not spec.inputs[k].dtype and not spec.inputs[k].scalar}
    dtypes = _dtypes(case, spec, rounded, problems)
    return ListedCase(name=case.name, inputs=inputs, params=params, dtypes=dtypes, expect=expect)


def _operand(name: str, entry: Input, text: Any) -> Any:
    tensor = values.tensor(text)
    rank = len(values.shape(tensor))
    if entry.scalar and rank:
        raise ValueError(f'"{name}" is a Python scalar; write one number')
    if entry.shape is not None and rank != len(entry.shape):
        raise ValueError(f'"{name}" has {rank} axes here; give it {len(entry.shape)}, as its shape says')
    if entry.dtype and (misfit := _misfit(entry.dtype, {name: values.extremes(tensor)})):
        raise ValueError(f'{entry.dtype} cannot hold {misfit[1]}, in "{name}"; change the value')
    return tensor


def _expected(text: Any, outputs: int) -> tuple[Any, ...]:
    if outputs == 1:
        return (values.tensor(text),)
    if not isinstance(text, list) or len(text) != outputs:
        raise ValueError(f'the op has {outputs} outputs; write "expect" as a list with one entry for each')
    return tuple(map(values.tensor, text))


def _dtypes(case: WrittenCase, spec: Spec, tensors: dict[str, Any], problems: Problems) -> tuple[str, ...]:
    """A dtype that the case names must hold its values. Of a group, or of the spec's dtypes, some must."""
    extremes = {name: values.extremes(tensor) for name, tensor in tensors.items()}
    found: set[str] = set()
    for written, asked in {name: expand(name) for name in case.dtypes}.items() or [("", spec.dtypes)]:
        misfits = {dtype: _misfit(dtype, extremes) for dtype in asked if dtype in spec.dtypes}
        found.update(dtype for dtype, misfit in misfits.items() if not misfit)
        if not misfits:
            problems.add(f'the spec\'s dtypes lack "{written}"; add it there, or remove it here', "dtypes")
        elif (misfit := misfits[last := list(misfits)[-1]]) and all(misfits.values()):
            cause = f'{last} cannot hold {misfit[1]}, in "{misfit[0]}"'
            others = ", and no other dtype of this case holds all its values" if len(misfits) > 1 else ""
            problems.add(f"{cause}{others}; change the value or the dtypes", misfit[0])
    return tuple(dtype for dtype in spec.dtypes if dtype in found)


def _misfit(dtype: str, extremes: dict[str, list[values.Number]]) -> tuple[str, values.Number] | None:
    """An input, and a value in it that the dtype cannot hold."""
    pairs = ((name, value) for name, inside in extremes.items() for value in inside)
    return next((pair for pair in pairs if not DTYPES[dtype].holds(pair[1])), None)
