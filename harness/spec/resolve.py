"""A written spec to a loaded one: shorthands are expanded, and the fields are checked against each other."""

import itertools
import math
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, cast

from opconform.harness import limits
from opconform.harness.dtypes import DTYPES, GROUPS, expand
from opconform.harness.errors import unknown
from opconform.harness.spec import model, values, written
from opconform.harness.spec.frameworks import check_framework, check_target
from opconform.harness.yaml_file import Place, Problem, unknown_key

_RESULT_WORDS = ("same", "real", "floating")


def resolve(spec: written.WrittenSpec, path: str, line: int) -> tuple[model.Spec, list[Problem]]:
    """The spec is whole only if there are no problems."""
    resolver = _Resolver(spec)
    return resolver.resolve(path, line), resolver.problems


def _expanded(names: Iterable[str]) -> tuple[str, ...]:
    wanted = {dtype for name in names for dtype in expand(name)}
    return tuple(dtype for dtype in DTYPES if dtype in wanted)


class _Resolver:
    def __init__(self, spec: written.WrittenSpec) -> None:
        self.spec = spec
        self.problems: list[Problem] = []
        self.dtypes = _expanded(spec.dtypes)
        self.params = list(dict.fromkeys(name for grid in spec.params for name in grid))
        results = [spec.result, *(convention.result for convention in spec.conventions)]
        self.dtype_params = {out.dtype for result in results for out in result or ()} & {*self.params}

    def complain(self, message: str, *place: str | int) -> None:
        self.problems.append((place, message))

    @contextmanager
    def at(self, *place: str | int) -> Iterator[None]:
        try:
            yield
        except ValueError as error:
            self.complain(str(error), *place)

    def resolve(self, path: str, line: int) -> model.Spec:
        spec = self.spec
        loaded = model.Spec(
            op=spec.op,
            aliases=tuple(dict.fromkeys(alias for alias in spec.aliases if alias != spec.op)),
            summary=" ".join(spec.summary.split()),
            family=spec.family,
            inputs=self.inputs(),
            params=self.combinations() or ({},),
            sizes=spec.sizes,
            requires=spec.requires,
            dtypes=self.dtypes,
            reference=spec.reference,
            result=self.outputs(spec.result) or (model.Output(),),
            undefined=spec.undefined,
            tolerance=self.tolerances(),
            conventions=tuple(itertools.starmap(self.convention, enumerate(spec.conventions))),
            bindings={key: self.binding(key, binding) for key, binding in spec.bindings.items()},
            cases=self.cases(),
            path=path,
            line=line,
        )
        self.check_python_reference(loaded)
        return loaded

    def inputs(self) -> dict[str, model.Input]:
        for name, entry in self.spec.inputs.items():
            if name in self.params:
                self.complain(f'"{name}" is both an input and a param; rename one', "inputs", name)
            if len(entry.shape or ()) > limits.TENSOR_RANK:
                problem = f"more than {limits.TENSOR_RANK} axes, which is the limit; use fewer"
                self.complain(problem, "inputs", name, "shape")
        return {name: model.Input(**vars(entry)) for name, entry in self.spec.inputs.items()}

    def check_input(self, name: str, *place: str | int) -> None:
        if name not in self.spec.inputs:
            self.complain(unknown("input", name[:100], self.spec.inputs), *place)

    def combinations(self) -> tuple[dict[str, Any], ...]:
        # Keyed by their text, since 0, -0.0 and false are equal and yet different values to run.
        found: dict[str, dict[str, Any]] = {}
        count = 0
        for index, grid in enumerate(self.spec.params):
            if missing := [name for name in self.params if name not in grid]:
                problem = f'these params lack "{missing[0]}"; give every entry the same names'
                self.complain(problem, "params", index)
            choices = [self.choices(name, grid.get(name, (None,)), index) for name in self.params]
            count += math.prod(map(len, choices))
            if count > limits.COMBINATIONS:
                problem = f"more than {limits.COMBINATIONS:,} combinations of params, which is the limit"
                self.complain(f"{problem}; list fewer values", "params")
                return (dict(zip(self.params, next(itertools.product(*choices)), strict=True)),)
            for chosen in itertools.product(*choices):
                found.setdefault(repr(chosen), dict(zip(self.params, chosen, strict=True)))
        return tuple(found.values())

    def choices(self, name: str, listed: tuple[Any, ...], index: int) -> tuple[Any, ...]:
        with self.at("params", index, name):
            if not listed:
                raise ValueError(f'param "{name}" has no values; list some, or write [[]] for an empty tuple')
            if name in self.dtype_params:
                return _expanded(str(value)[:100] for value in listed)
        return listed or (None,)

    def outputs(
        self, result: tuple[written.Output, ...] | None, *place: str | int
    ) -> tuple[model.Output, ...]:
        outputs = []
        for index, output in enumerate(result or ()):
            here, dtype = (*place, "result", index), output.dtype
            if dtype not in (*_RESULT_WORDS, *self.params):
                try:
                    dtype = written.one_dtype(dtype)
                except ValueError:
                    known = [*_RESULT_WORDS, *self.params, *DTYPES]
                    self.complain(unknown("result dtype", dtype[:100], known), *here, "dtype")
                    dtype = "same"
            if output.selects is not None:
                self.check_input(output.selects, *here, "selects")
            elif output.distinct:
                self.complain('"distinct" is about indices; add "selects" with the input they index', *here)
            outputs.append(model.Output(dtype=dtype, selects=output.selects, distinct=output.distinct))
        return tuple(outputs)

    def tolerances(self) -> dict[str, model.Tolerance]:
        # Groups nest or are disjoint, so the key that names fewer dtypes is the more specific.
        chosen: dict[str, tuple[int, str]] = {}
        for key in self.spec.tolerance:
            with self.at("tolerance", key):
                covered = _tolerance_keys(key[:100])
                for name in covered:
                    if name in chosen and chosen[name][0] == len(covered):
                        raise ValueError(f'"{key}" means the same as "{chosen[name][1]}"; keep one')
                    chosen[name] = min(chosen.get(name, (len(covered), key)), (len(covered), key))
        return {name: cast(model.Tolerance, self.spec.tolerance[key]) for name, (_, key) in chosen.items()}

    def check_python_reference(self, spec: model.Spec) -> None:
        references = [(spec.reference, spec.dtypes)]
        references += [(c.reference or "", c.dtypes or spec.dtypes) for c in spec.conventions]
        named = {name for text, names in references if text.startswith("python:") for name in names}
        inexact = [name for name in spec.dtypes if name in named and not DTYPES[name].is_integral]
        if not inexact or any(place[0] == "tolerance" for place, _ in self.problems):
            return
        targets = {""} | {key.partition("-")[2] or key for key in spec.tolerance if key not in DTYPES}
        derived = [
            name
            for name in inexact
            if any(spec.tolerance_for(name, t, t.partition(":")[0]).mode == "derived" for t in targets)
        ]
        if derived:
            problem = (
                f"no bound can be derived from a Python reference, and {', '.join(derived)} would need one"
            )
            place = "tolerance" if spec.tolerance else "reference"
            self.complain(f'{problem}; list a tolerance, such as "tolerance: {{ulp: 4}}"', place)

    def convention(self, index: int, convention: written.Convention) -> model.Convention:
        place = ("conventions", index)
        for position, framework in enumerate(convention.frameworks):
            with self.at(*place, "frameworks", position):
                check_framework(framework)
        dtypes, result = _expanded(convention.dtypes), self.outputs(convention.result, *place) or None
        if not (result or convention.reference or convention.undefined or convention.requires):
            self.complain(
                "this convention changes nothing; add reference, result, undefined or requires", *place
            )
        return model.Convention(**vars(convention) | {"dtypes": dtypes, "result": result})

    def binding(self, key: str, binding: written.Binding) -> model.Binding:
        with self.at("bindings", key):
            check_framework(key)
        for position, name in enumerate(binding.scalars):
            self.check_input(name, "bindings", key, "scalars", position)
        if binding.scalar_call and not binding.scalars:
            problem = (
                '"scalar_call" would never run; add "scalars" with the inputs that may be Python scalars'
            )
            self.complain(problem, "bindings", key, "scalar_call")
        return model.Binding(**vars(binding))

    def cases(self) -> tuple[model.ListedCase, ...]:
        if len(self.spec.cases) > limits.LISTED_CASES:
            self.complain(f"more than {limits.LISTED_CASES:,} cases, which is the limit; list fewer", "cases")
            return ()
        cases: dict[str, model.ListedCase] = {}
        for index, case in enumerate(self.spec.cases):
            if case.name in cases:
                self.complain(f'two cases are named "{case.name}"; rename one', "cases", index, "name")
            cases[case.name] = self.case(case, ("cases", index))
        return tuple(cases.values())

    def case(self, case: written.Case, place: Place) -> model.ListedCase:
        given = case.model_extra or {}
        inputs: dict[str, Any] = {}
        params: dict[str, Any] = {}
        for key, value in given.items():
            with self.at(*place, key):
                if key in self.dtype_params:
                    params[str(key)] = written.one_dtype(str(value))
                elif key in self.params:
                    params[str(key)] = values.param(value)
                elif key not in self.spec.inputs:
                    known = [*self.spec.inputs, *self.params, *written.Case.model_fields]
                    raise ValueError(unknown_key("key", key, known))
        for name, entry in self.spec.inputs.items():
            with self.at(*place, name):
                if given.get(name) not in (None, "None"):
                    inputs[name] = _operand(name, entry, given[name])
                elif not entry.optional:
                    raise ValueError(f'this case lacks input "{name}"; add it beside "name"')
        expect = None
        with self.at(*place, "expect"):
            expect = None if case.expect is None else _expected(case.expect, len(self.spec.result or [1]))
        dtypes = self.case_dtypes(case, inputs, place)
        return model.ListedCase(name=case.name, inputs=inputs, params=params, dtypes=dtypes, expect=expect)

    def case_dtypes(self, case: written.Case, inputs: dict[str, Any], place: Place) -> tuple[str, ...]:
        """A dtype that the case names must hold its values; of a group, or of the spec's, some must."""
        entries = self.spec.inputs
        held = {k: v for k, v in inputs.items() if not entries[k].dtype and not entries[k].scalar}
        numbers = {name: set(values.elements(tensor)) for name, tensor in held.items()}
        found: set[str] = set()
        for asked in dict.fromkeys(map(expand, case.dtypes)) or [self.dtypes]:
            misfits = {dtype: _misfit(dtype, numbers) for dtype in asked if dtype in self.dtypes}
            found.update(dtype for dtype, misfit in misfits.items() if not misfit)
            if not misfits:
                problem = (
                    f"{', '.join(asked)} is not among the spec's dtypes; add it there, or remove it here"
                )
                self.complain(problem, *place, "dtypes")
            elif None not in misfits.values():
                dtype, misfit = misfits.popitem()
                name, problem = misfit or ("", "")
                others = ", nor can the other dtypes hold this case" if misfits else ""
                self.complain(f"{problem}{others}; change the value or the dtypes", *place, name)
        return _expanded(found)


def _misfit(dtype: str, numbers: dict[str, set[values.Number]]) -> tuple[str, str] | None:
    """An input with a value that the dtype cannot hold, and that in words."""
    for name, inside in numbers.items():
        for value in inside:
            if not values.holds(DTYPES[dtype], value):
                return name, f'{dtype} cannot hold {value}, which is in "{name}"'
    return None


def _operand(name: str, entry: written.Input, text: Any) -> Any:
    tensor = values.tensor(text)
    rank = len(values.shape(tensor))
    if entry.scalar and rank:
        raise ValueError(f'"{name}" is a Python scalar; write one number')
    if entry.shape is not None and rank != len(entry.shape):
        raise ValueError(f'"{name}" has {rank} axes here; its shape needs {len(entry.shape)}')
    if entry.dtype and (misfit := _misfit(entry.dtype, {name: set(values.elements(tensor))})):
        raise ValueError(f"{misfit[1]}; change the value")
    return tensor


def _expected(text: Any, outputs: int) -> tuple[Any, ...]:
    if outputs == 1:
        return (values.tensor(text),)
    if not isinstance(text, list) or len(text) != outputs:
        raise ValueError(f'the op has {outputs} outputs; write "expect" as a list with one entry for each')
    return tuple(map(values.tensor, text))


def _tolerance_keys(key: str) -> tuple[str, ...]:
    """The keys of `Spec.tolerance` that a written key stands for."""
    if key == "default":
        return (key,)
    dtype, dash, target = key.partition("-")
    try:
        names = expand(dtype)
    except ValueError:
        try:
            check_target(key, others=["default", *DTYPES, *GROUPS])
        except ValueError:
            if dash and ":" not in dtype:
                expand(dtype)
            raise
        return (key,)
    if dash:
        check_target(target)
    return tuple(name + dash + target for name in names)
