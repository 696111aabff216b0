"""All the cases of one op in one dtype. Those of a quick run are among those of a standard one."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice, product
from typing import Any

from opconform.harness import limits
from opconform.harness.cases import claimed, operands, sized, traps
from opconform.harness.cases.case import Case
from opconform.harness.cases.elementwise import ElementwiseCases
from opconform.harness.cases.enlarged import enlarged
from opconform.harness.cases.listed import listed_cases
from opconform.harness.cases.rows import RowCases
from opconform.harness.cases.shaped import ShapedCases
from opconform.harness.dtypes import DType
from opconform.harness.errors import FormulaError, unknown
from opconform.harness.options import QUICK_PARTNERS, Claims, Options
from opconform.harness.spec.model import ELEMENTWISE, Spec


def combinations(spec: Spec, options: Options) -> list[dict[str, Any]]:
    """The spec's params, with the values that a kernel claims in place of the spec's."""
    named = options.claims.params
    for name in named.keys() - spec.params[0].keys():
        raise FormulaError(unknown("param", name, spec.params[0]))
    choices = [dict(zip(named, chosen, strict=True)) for chosen in product(*named.values())]
    merged = [{**params, **choice} for params in spec.params for choice in choices]
    return list({repr(params): params for params in merged}.values())


def _generator(
    spec: Spec, dtype: DType, params: dict[str, Any], quick: bool
) -> ElementwiseCases | RowCases | ShapedCases:
    if spec.family in ELEMENTWISE:
        return ElementwiseCases(spec, dtype, params, quick)
    return (RowCases if spec.family in ("reduction", "rowwise") else ShapedCases)(spec, dtype, params, quick)


def probes(spec: Spec, dtype: DType, params: dict[str, Any], shapes: str | None = None) -> list[Case]:
    """Harmless, non-empty cases. The first that a target can take tells whether it has the dtype."""
    generator = _generator(spec, dtype, params, True)
    cases = generator.probes()
    return list(cases if shapes is None else claimed.remade(shapes, cases, generator.remake))


def generate(
    spec: Spec,
    dtype: DType,
    options: Options,
    scalar_sets: Sequence[frozenset[str]] = (),
    partners: Sequence[DType] = (),
) -> list[Case]:
    """`scalar_sets` name inputs to pass as Python numbers, and `partners` are dtypes to mix with."""
    if options.depth == "quick":
        partners = [partner for partner in partners if partner.name in QUICK_PARTNERS]
    made = _generated(spec, dtype, options, scalar_sets, partners)
    cases = [*islice(made, limits.CASES + 1), *(case for _, case in listed_cases(spec, dtype))]
    if len(cases) > limits.CASES:
        raise FormulaError(f"the spec makes more than {limits.CASES:,} cases in one cell; list fewer params")
    return [_by_destination(spec, case) for case in cases]


def is_large(spec: Spec, dtype: DType, options: Options) -> bool:
    """Whether the user named sizes, or claims only shapes that are too large for the usual cases."""
    claims = options.claims
    if claims.sizes or claims.shapes is None:
        return bool(claims.sizes)
    if any(probes(spec, dtype, params, claims.shapes) for params in combinations(spec, options)):
        return False
    return not any(
        case.size and claimed.admits(claims.shapes, case) for case in generate(spec, dtype, options)
    )


def large_probes(spec: Spec, dtype: DType, params: dict[str, Any], claims: Claims) -> list[Case]:
    made = sized.cores(_generator(spec, dtype, params, False), claims, False)
    return [enlarged(core, shapes, 0) for core, shapes in islice(made, 1)]


def large_cases(
    spec: Spec,
    dtype: DType,
    options: Options,
    scalar_sets: Sequence[frozenset[str]],
    partners: Sequence[DType],
) -> Iterator[Case]:
    """In place of the usual ones, and the same at every depth."""
    for position, params in enumerate(combinations(spec, options)):
        generator = _generator(spec, dtype, params, False)
        made = sized.cores(generator, options.claims, position == 0, scalar_sets, partners)
        for seed, (core, shapes) in enumerate(made):
            if not core.writes:
                yield _by_destination(spec, enlarged(core, shapes, seed))


def _generated(
    spec: Spec,
    dtype: DType,
    options: Options,
    scalar_sets: Sequence[frozenset[str]],
    partners: Sequence[DType],
) -> Iterator[Case]:
    axes: list[object] = []
    for position, params in enumerate(combinations(spec, options)):
        generator = _generator(spec, dtype, params, options.depth == "quick")
        cases: Iterable[Case]
        if isinstance(generator, ElementwiseCases):
            cases = generator.cases(scalar_sets, partners, position == 0)
            if dtype.is_integral:
                cases = chain(
                    (traps.defused(spec, dtype, case) for case in cases),
                    (case for case in generator.traps() if traps.may_trap(spec, dtype, case).any()),
                )
        elif isinstance(generator, RowCases):
            cases = generator.cases(position == 0, generator.axis not in axes)
            axes.append(generator.axis)
        else:
            cases = generator.cases(position == 0)
        shapes = options.claims.shapes
        yield from cases if shapes is None else claimed.remade(shapes, cases, generator.remake)
        # Frameworks do not promote the operands of such ops, so only a kernel that claims to gets them mixed.
        if position == 0 and "mixed" in options.claims.operands and spec.family not in ELEMENTWISE:
            for case, partner in product(probes(spec, dtype, params, shapes), partners):
                yield from operands.mixed(case, spec, dtype, partner)


def _by_destination(spec: Spec, case: Case) -> Case:
    """Where a param names the result's dtype, each dtype is a kernel, and so a class of case, of its own."""
    param = spec.result[0].dtype
    return replace(case, case_class=f"{param} {case.params[param]}") if param in case.params else case
