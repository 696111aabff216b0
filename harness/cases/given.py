"""A case from operands that were not generated, whose dimensions must be read off their shapes."""

import math
from collections.abc import Mapping
from itertools import chain
from typing import Any

import numpy as np

from opconform.adapters.contract import Operand, Tensor
from opconform.harness.cases.case import Case, OperandForm, real_shape
from opconform.harness.dtypes import DTYPES
from opconform.harness.oracle.evaluate import constant
from opconform.harness.oracle.formula import parse
from opconform.harness.spec.lint import dimensions
from opconform.harness.spec.model import Spec


def given_case(
    spec: Spec, case_class: str, inputs: Mapping[str, Operand], params: Mapping[str, Any], name: str = ""
) -> Case:
    """An input that is left out is None. A param that is left out takes the spec's first value."""
    operands = {**dict.fromkeys(spec.inputs), **inputs}
    params = {**spec.params[0], **params}
    shapes = {name: real_shape(x) for name, x in operands.items() if isinstance(x, Tensor)}
    sizes = (_row_sizes if spec.family in ("reduction", "rowwise") else _declared_sizes)(spec, shapes, params)
    form: OperandForm = "wide scalar" if _has_wide_scalar(spec, operands) else "plain"
    return Case(case_class, operands, params, form, sizes=sizes, name=name)


def _has_wide_scalar(spec: Spec, operands: Mapping[str, Operand]) -> bool:
    free = [x for name, x in operands.items() if not (spec.inputs[name].dtype or spec.inputs[name].scalar)]
    dtypes = [DTYPES[x.dtype] for x in free if isinstance(x, Tensor)]
    return any(not dtype.holds(x) for x in free if isinstance(x, int | float | complex) for dtype in dtypes)


def _row_sizes(spec: Spec, shapes: dict[str, tuple[int, ...]], params: dict[str, Any]) -> dict[str, int]:
    shape = next(iter(shapes.values()))
    axis = params.get("axis", -1 if spec.family == "rowwise" else None)
    along = range(len(shape)) if axis is None or not shape else np.atleast_1d(axis) % len(shape)
    sizes = {
        "rows": math.prod(size for i, size in enumerate(shape) if i not in along),
        "n": math.prod(shape[i] for i in along),
    }
    return sizes | _declared_sizes(spec, shapes, params)


def _declared_sizes(spec: Spec, shapes: dict[str, tuple[int, ...]], params: dict[str, Any]) -> dict[str, int]:
    """Solves each axis's formula, such as `2 * c`, once it has a single unknown dimension."""
    axes = [
        (formula, size)
        for name, shape in shapes.items()
        for formula, size in zip(spec.inputs[name].shape or (), shape, strict=False)
    ]
    names, sizes = set(dimensions(spec)), dict[str, int]()
    for formula, size in axes * len(names):
        unknown = list(parse(formula).names & names - sizes.keys())
        if len(unknown) == 1:
            # The axis's own size is the answer for a bare name.
            tried = chain([size], range(1, 8 * size + 64))
            fits = (n for n in tried if constant(formula, {**params, **sizes, unknown[0]: n}) == size)
            if (found := next(fits, None)) is not None:
                sizes[unknown[0]] = found
    return sizes
