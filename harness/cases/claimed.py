"""Remake cases in the shapes that a kernel claims, so that a narrow claim loses no hostile value."""

import ast
import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cache, lru_cache
from itertools import product

from opconform.harness.cases.case import Case, real_shape
from opconform.harness.cases.operands import laid_out
from opconform.harness.errors import FormulaError
from opconform.harness.oracle.evaluate import constant
from opconform.harness.oracle.reference import Shape

RANKS = range(1, 6)
_LARGEST = 2**22


@lru_cache(maxsize=2**16)
def holds(claim: str, shape: Shape) -> bool:
    try:
        return bool(constant(claim, {"shape": shape, "ndim": len(shape), "size": math.prod(shape)}))
    except FormulaError as error:
        # A claim about `shape[1]` is no claim to a vector.
        if isinstance(error.__cause__, IndexError):
            return False
        raise FormulaError(f"shapes: {error}") from error


def admits(claim: str | None, case: Case) -> bool:
    return claim is None or not case.tensors or holds(claim, real_shape(next(iter(case.tensors.values()))))


def near(claim: str, size: int) -> list[int]:
    """Sizes that the claim may admit in place of `size`: its own numbers, and their multiples."""
    rounded_up = [-(-size // number) * number for number in _numbers(claim)]
    beside = [number + step for number in _numbers(claim) for step in (-1, 0, 1)]
    return list(dict.fromkeys([size, *rounded_up, 1 << (size - 1).bit_length(), *beside, 1]))


def nearest[T](
    claim: str, choices: Iterable[T], shape_of: Callable[[T], Shape], cost: Callable[[T], float]
) -> T | None:
    shaped = ((choice, shape_of(choice)) for choice in sorted(choices, key=cost))
    return next((c for c, shape in shaped if math.prod(shape) <= _LARGEST and holds(claim, shape)), None)


def remoteness(size: int, wanted: int) -> float:
    """To grow is better than to shrink, which leaves values or a length out."""
    return math.log2(size / wanted) if size >= wanted else 4 * math.log2(wanted / size)


@lru_cache(maxsize=2**10)
def shape_for(claim: str, size: int) -> Shape | None:
    """A claimed shape of about `size` elements."""
    for rank in RANKS:
        tails = product(near(claim, 1) if rank > 2 else [1], near(claim, size) if rank > 1 else [1])
        shapes = [
            (first, *[middle] * (rank - 2), *[last] * (rank > 1))
            for middle, last in tails
            for first in near(claim, -(-size // (middle ** max(rank - 2, 0) * last)))
        ]
        if found := nearest(claim, shapes, tuple, lambda shape: remoteness(math.prod(shape), size)):
            return found
    return None


def remade(
    claim: str, cases: Iterable[Case], remake: Callable[[Case, str], Iterable[Case]]
) -> Iterator[Case]:
    """The cases, each as it is or as `remake` gives it, in its own layouts and form."""
    for case in cases:
        if admits(claim, case):
            yield case
        elif case.repeats == 1 and all(x.bits.size for x in case.tensors.values()):
            for new in remake(case, claim):
                left_out = {name: None for name, x in case.operands.items() if x is None}
                laid = {name: laid_out(new.tensors[name], x.layout) for name, x in case.tensors.items()}
                new = replace(new, operands={**new.operands, **laid, **left_out})
                if case.refusable:
                    rows = new.rows and replace(new.rows, classes=None)
                    new = replace(
                        new, case_class=case.case_class, form=case.form, layout=case.layout, rows=rows
                    )
                yield new


def written_shapes(claim: str) -> list[Shape]:
    """The tuples of sizes that the claim spells out."""
    tuples = [node.elts for node in ast.walk(ast.parse(claim.strip())) if isinstance(node, ast.Tuple)]
    written = [tuple(getattr(item, "value", 0) for item in items) for items in tuples]
    return [shape for shape in written if all(isinstance(n, int) and n > 0 for n in shape)]


@cache
def _numbers(claim: str) -> list[int]:
    constants = [node.value for node in ast.walk(ast.parse(claim.strip())) if isinstance(node, ast.Constant)]
    return sorted({number for number in constants if isinstance(number, int) and number > 1})
