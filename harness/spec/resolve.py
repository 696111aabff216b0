"""A written spec to a loaded one: shorthands are expanded, and the fields are checked against each other."""

import itertools
import math
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, cast

from opconform.harness import limits
from opconform.harness.dtypes import DTYPES, expand
from opconform.harness.errors import unknown
from opconform.harness.spec import model, written
from opconform.harness.spec.fields import one_dtype
from opconform.harness.spec.frameworks import tolerance_keys
from opconform.harness.spec.listed_cases import listed_case
from opconform.harness.yaml_file import Problems


def resolve(spec: written.WrittenSpec, problems: Problems) -> model.Spec:
    """The result is whole only if no problem was added."""
    params = list(dict.fromkeys(name for grid in spec.params for name in grid))
    results = [spec.result, *(convention.result for convention in spec.conventions)]
    dtype_params = {output.dtype for result in results for output in result} & {*params}
    if not spec.dtypes:
        problems.add('"dtypes" is empty; list a dtype or a group, such as floating', "dtypes")
    for name in (name for name, sizes in spec.sizes.items() if not sizes):
        problems.add(f'dimension "{name}" has no sizes; list some, or remove it', "sizes", name)
    loaded = model.Spec(
        op=spec.op,
        aliases=tuple(dict.fromkeys(alias for alias in spec.aliases if alias != spec.op)),
        summary=" ".join(spec.summary.split()),
        family=spec.family,
        inputs={
            name: _input(name, x, params, problems.under("inputs", name)) for name, x in spec.inputs.items()
        },
        params=_combinations(spec.params, params, dtype_params, problems.under("params")),
        sizes={name: tuple(dict.fromkeys(sizes)) for name, sizes in spec.sizes.items()},
        requires=spec.requires,
        dtypes=_expanded(spec.dtypes or ["all"]),
        reference=spec.reference,
        result=_outputs(spec.result, params, problems.under("result")) or (model.Output(),),
        undefined=spec.undefined,
        tolerance=_tolerances(spec, problems.under("tolerance")),
        conventions=tuple(
            _convention(convention, params, problems.under("conventions", index))
            for index, convention in enumerate(spec.conventions)
        ),
        bindings={
            key: _binding(binding, spec, problems.under("bindings", key))
            for key, binding in spec.bindings.items()
        },
    )
    if loaded.python_reference and (derived := _derived_dtypes(loaded)):
        cause = f"no bound can be derived from a Python reference, and {', '.join(derived)} would need one"
        problems.add(f'{cause}; list one, such as "tolerance: {{ulp: 4}}"', "reference")
    cases: dict[str, model.ListedCase] = {}
    for index, data in enumerate(spec.cases):
        if case := listed_case(data, loaded, dtype_params, problems.under("cases", index)):
            if case.name in cases:
                problems.add(f'two cases are named "{case.name}"; rename one', "cases", index, "name")
            cases[case.name] = case
    return loaded.model_copy(update={"cases": tuple(cases.values())})


def _expanded(names: Iterable[str]) -> tuple[str, ...]:
    wanted = {dtype for name in names for dtype in expand(name)}
    return tuple(dtype for dtype in DTYPES if dtype in wanted)


def _input(name: str, entry: written.WrittenInput, params: list[str], problems: Problems) -> model.Input:
    if name in params:
        problems.add(f'"{name}" is both an input and a param; rename one')
    if len(entry.shape or ()) > limits.TENSOR_RANK:
        problems.add(f"more than {limits.TENSOR_RANK} axes, which is the limit; use fewer", "shape")
    return model.Input(**vars(entry))


def _combinations(
    grids: tuple[dict[str, tuple[Any, ...]], ...],
    names: list[str],
    dtype_params: set[str],
    problems: Problems,
) -> tuple[dict[str, Any], ...]:
    # Keyed by their text, since 0, -0.0 and false are equal and yet different values to run.
    found: dict[str, dict[str, Any]] = {}
    count = 0
    for index, grid in enumerate(grids or [{}]):
        choices: dict[str, tuple[Any, ...]] = dict.fromkeys(names, (None,))
        for name in names:
            with problems.at(index, name):
                choices[name] = _choices(name, grid.get(name), name in dtype_params)
        count += math.prod(map(len, choices.values()))
        if count > limits.COMBINATIONS:
            cause = f"more than {limits.COMBINATIONS:,} combinations of params, which is the limit"
            problems.add(f"{cause}; list fewer values")
            return (dict.fromkeys(names),)
        for chosen in itertools.product(*choices.values()):
            found.setdefault(repr(chosen), dict(zip(names, chosen, strict=True)))
    return tuple(found.values())


def _choices(name: str, listed: tuple[Any, ...] | None, holds_dtypes: bool) -> tuple[Any, ...]:
    if listed is None:
        raise ValueError(f'these params lack "{name}"; give every entry the same names')
    if not listed:
        raise ValueError(f'param "{name}" has no values; list some, or write [[]] for an empty tuple')
    if holds_dtypes:
        return _expanded(str(value)[: limits.NAME_LENGTH] for value in listed)
    if len(set(map(repr, listed))) < len(listed):
        raise ValueError(f'param "{name}" repeats a value; remove it, or write [[3, 3]] for one tuple value')
    return listed


def _outputs(
    result: tuple[written.WrittenOutput, ...], params: list[str], problems: Problems
) -> tuple[model.Output, ...]:
    outputs = []
    for index, output in enumerate(result):
        dtype = output.dtype
        # Whatever is not one dtype's name is a rule or a param, which `lint` checks.
        with suppress(ValueError):
            dtype = dtype if dtype in params else one_dtype(dtype)
        if output.distinct and not output.selects:
            problems.add('"distinct" is about indices; add "selects" with the input that they index', index)
        outputs.append(model.Output(dtype=dtype, selects=output.selects, distinct=output.distinct))
    return tuple(outputs)


def _tolerances(spec: written.WrittenSpec, problems: Problems) -> dict[str, model.Tolerance]:
    meanings: dict[tuple[str, ...], str] = {}
    for key in spec.tolerance:
        if (first := meanings.setdefault(tolerance_keys(key), key)) != key:
            problems.add(f'"{key}" means the same as "{first}"; keep one', key)
    # Groups nest or are disjoint, so the key that covers fewer dtypes is the more specific, and comes last.
    return {
        name: cast(model.Tolerance, spec.tolerance[meanings[names]])
        for names in sorted(meanings, key=len, reverse=True)
        for name in names
    }


def _derived_dtypes(spec: model.Spec) -> list[str]:
    """The inexact dtypes whose tolerance is `derived` on some target."""
    keys = spec.tolerance.keys() - {"default", *DTYPES}
    targets = {"", *(key.partition("-")[2] if key.partition("-")[0] in DTYPES else key for key in keys)}
    return [
        dtype
        for dtype in spec.dtypes
        if not DTYPES[dtype].is_integral
        and any(spec.tolerance_for(dtype, t, t.partition(":")[0]).mode == "derived" for t in targets)
    ]


def _convention(
    convention: written.WrittenConvention, params: list[str], problems: Problems
) -> model.Convention:
    result = _outputs(convention.result, params, problems.under("result")) or None
    if convention.promotes and not (
        result or convention.reference or convention.undefined or convention.requires
    ):
        problems.add("this convention changes nothing; add a key such as reference, result or undefined")
    changed = {"dtypes": _expanded(convention.dtypes), "result": result}
    return model.Convention.model_validate(vars(convention) | changed)


def _binding(binding: written.WrittenBinding, spec: written.WrittenSpec, problems: Problems) -> model.Binding:
    for index, name in enumerate(binding.scalars):
        if name not in spec.inputs:
            problems.add(unknown("input", name, spec.inputs), "scalars", index)
    if binding.scalar_call and not binding.scalars:
        problems.add(
            '"scalar_call" would never run; add "scalars", the inputs that may be scalars', "scalar_call"
        )
    return model.Binding(**vars(binding))
