"""Checks what a user says of their kernel, since a mistyped claim would leave cases out in silence."""

from collections.abc import Iterable, Mapping
from numbers import Integral
from typing import Any, get_args

from opconform.adapters.contract import Layout
from opconform.harness import limits
from opconform.harness.errors import FormulaError, UsageError, unknown
from opconform.harness.options import ClaimedForm, Claims
from opconform.harness.results import Depth
from opconform.harness.spec.model import Spec

_SHAPE_NAMES = ("shape", "ndim", "size")


def claims_for(
    spec: Spec,
    *,
    operands: str | Iterable[str] = (),
    shapes: str | None = None,
    layouts: str | Iterable[str] | None = None,
    params: Mapping[str, Any] | None = None,
    dtypes: bool = False,
    sizes: Mapping[str, int] | None = None,
    depth: Depth = "standard",
) -> Claims:
    """In `params`, a list holds the values to run. Anything else, a tuple too, is one value."""
    forms = one_or_many(operands)
    laid_out = None if layouts is None else one_or_many(layouts)
    values = {
        name: tuple(map(_frozen, given if isinstance(given, list) else [given]))
        for name, given in (params or {}).items()
    }
    problems = [
        *_not_among("operand form", forms, get_args(ClaimedForm)),
        *_not_among("layout", laid_out or (), get_args(Layout)),
        *_not_among(f"param of {spec.op}", values, {name for each in spec.params for name in each}),
        *(f'the param "{name}" has no value to run' for name, each in values.items() if not each),
        *(["no layout is left to run"] if laid_out == () else []),
        *([] if shapes is None else _shape_problems(shapes)),
        *([] if sizes is None else _size_problems(spec, sizes, depth)),
    ]
    if problems:
        raise UsageError(*problems)
    named = {name: int(size) for name, size in sorted((sizes or {}).items())}
    return Claims(operands=forms, shapes=shapes, layouts=laid_out, params=values, dtypes=dtypes, sizes=named)


def one_or_many(given: Any) -> tuple[Any, ...]:
    """A single value where a list is usual means a list of one."""
    return tuple(given) if isinstance(given, Iterable) and not isinstance(given, str) else (given,)


def _frozen(value: Any) -> Any:
    return tuple(value) if isinstance(value, list) else value


def _not_among(what: str, names: Iterable[str], known: Iterable[str]) -> list[str]:
    return [unknown(what, str(name), known) for name in names if name not in known]


def _size_problems(spec: Spec, sizes: object, depth: Depth) -> list[str]:
    from opconform.harness.cases.sized import size_names

    names = size_names(spec)
    if not names:
        return [f"{spec.op} has no dimension to give a size to"]
    if not isinstance(sizes, Mapping) or not sizes:
        return [f'sizes should map dimensions to numbers, such as {{"{names[-1]}": 2048}}; got {sizes!r}']
    problems = _not_among(f"dimension of {spec.op}", sizes, names)
    problems += [
        f'the size of "{name}" should be a whole number from 1 to {limits.TENSOR_SIZE:,}; got {size!r}'
        for name, size in sizes.items()
        if isinstance(size, bool)
        or not isinstance(size, Integral)
        or not 1 <= int(size) <= limits.TENSOR_SIZE
    ]
    return problems + ["an exhaustive sweep has sizes of its own; use the standard depth"] * (
        depth == "exhaustive"
    )


def _shape_problems(shapes: str) -> list[str]:
    from opconform.harness.oracle.formula import parse

    if not isinstance(shapes, str):
        return ['shapes should be a formula, such as "ndim == 2 and shape[-1] % 8 == 0"']
    try:
        names = parse(shapes).names
    except FormulaError as error:
        return [f"shapes: {error}"]
    return [f"shapes: {problem}" for problem in _not_among("name", sorted(names), _SHAPE_NAMES)]
