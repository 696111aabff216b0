"""Faults of meaning in a spec whose fields are each well formed."""

from collections.abc import Iterator
from difflib import get_close_matches

from opconform.harness.dtypes import DTYPES
from opconform.harness.errors import FormulaError, unknown
from opconform.harness.oracle.formula import parse
from opconform.harness.oracle.words import IRRATIONALS, LITERALS, dtype_facts
from opconform.harness.spec.model import ELEMENTWISE, Convention, Output, Spec

Field = tuple[str | int, ...]
Problem = tuple[Field, str]

ROW_DIMENSIONS = ("rows", "n")
"""What a reduction or a row-wise op calls the number of rows, and their length."""

_FACTS = {*LITERALS, *IRRATIONALS, *dtype_facts(DTYPES["bool"])}
_RESULT_FACTS = set(dtype_facts(DTYPES["bool"], "result_"))


def dimensions(spec: Spec) -> list[str]:
    """The names of the sizes that the generated cases vary, in order of first use."""
    if spec.family in ("reduction", "rowwise"):
        return list(ROW_DIMENSIONS)
    used = [
        name for x in spec.inputs.values() for size in x.shape or () for name in sorted(parse(size).names)
    ]
    return [name for name in dict.fromkeys(used) if name not in spec.params[0] and name not in _FACTS]


def problems(spec: Spec) -> list[Problem]:
    """Each fault, with the path of the field that holds it."""
    found = list(_family(spec))
    for name, x in spec.inputs.items():
        for size in x.shape or ():
            found += _formula(("inputs", name, "shape"), size, None)
    if found:
        return found
    sizes = {*_FACTS, *spec.params[0], *dimensions(spec)}
    for name, x in spec.inputs.items():
        for size in x.shape or ():
            found += _formula(("inputs", name, "shape"), size, sizes)
        for end in x.range or ():
            found += _formula(("inputs", name, "range"), end, sizes)
    found += [
        (("sizes", name), unknown("dimension", name, dimensions(spec)))
        for name in spec.sizes
        if name not in dimensions(spec)
    ]
    found += _meaning((), spec, spec, sizes)
    for position, convention in enumerate(spec.conventions):
        found += _meaning(("conventions", position), convention, spec, sizes)
    return found


def _family(spec: Spec) -> Iterator[Problem]:
    inputs = list(spec.inputs.values())
    if spec.family in ELEMENTWISE:
        count = ELEMENTWISE.index(spec.family) + 1
        if len(inputs) != count:
            yield ("inputs",), f"family {spec.family} takes {count} input(s), not {len(inputs)}"
        if any(x.shape is not None or x.sorted for x in inputs):
            yield ("inputs",), f"inputs of family {spec.family} have no shape or order; use family shaped"
    elif spec.family in ("reduction", "rowwise"):
        if not inputs or inputs[0].shape is not None or inputs[0].scalar:
            yield ("inputs",), f"family {spec.family} shapes its first input itself; name one with no shape"
    else:
        for name, x in spec.inputs.items():
            if x.shape is None and not x.scalar:
                yield ("inputs", name), f'input "{name}" needs a shape, such as {{shape: [m, k]}}'


def _meaning(at: Field, part: Spec | Convention, spec: Spec, sizes: set[str]) -> Iterator[Problem]:
    values = {*_FACTS, *_RESULT_FACTS, *spec.params[0], *spec.inputs}
    result = part.result or spec.result
    if part.reference and not (part is spec and spec.python_reference):
        yield from _formula((*at, "reference"), part.reference, values, len(result))
    if part.undefined:
        yield from _formula((*at, "undefined"), part.undefined, values)
    if part.requires:
        yield from _formula((*at, "requires"), part.requires, {*sizes, *spec.inputs})
    for output in part.result or ():
        yield from _output((*at, "result"), output, spec)


def _output(at: Field, output: Output, spec: Spec) -> Iterator[Problem]:
    rules = {"same", "real", "floating", "complex", *DTYPES, *spec.params[0]}
    if output.dtype not in rules:
        yield at, unknown("result dtype", output.dtype, rules)
    if output.selects and output.selects not in spec.inputs:
        yield at, unknown("input", output.selects, spec.inputs)


def _likely(name: str, known: set[str]) -> set[str]:
    """The spec's own names, unless `name` looks like a built-in one: there are too many of those to list."""
    return known if get_close_matches(name, known) else known - _FACTS - _RESULT_FACTS


def _formula(at: Field, text: str, known: set[str] | None, outputs: int = 1) -> Iterator[Problem]:
    try:
        formula = parse(text)
    except FormulaError as error:
        yield at, str(error)
        return
    for name in sorted(formula.names - known) if known is not None else ():
        yield at, unknown("name", name, _likely(name, known or set()))
    if formula.outputs != outputs:
        yield at, f"the formula gives {formula.outputs} result(s) where {outputs} are expected"
