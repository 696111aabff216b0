"""A single failing element: where it lies, and the least case that holds it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from opconform.harness.cases.case import Case
from opconform.harness.judge.outcomes import Judged
from opconform.harness.oracle.rounding import Array
from opconform.harness.results import Kind
from opconform.harness.spec.model import Spec


@dataclass(frozen=True)
class Element:
    judged: Judged
    at: int
    """Into the flat bound."""

    @property
    def part(self) -> int:
        """1 for an imaginary part, and otherwise 0."""
        return self.at % self.judged.answer.parts

    @property
    def whole(self) -> slice:
        """The places of all of the element's parts."""
        return slice(self.at - self.part, self.at - self.part + self.judged.answer.parts)

    @cached_property
    def position(self) -> int:
        return int(self.judged.batch.positions(self.judged.answer.elements(np.array(self.at))))

    @property
    def case(self) -> Case:
        return self.judged.batch.cases[self.position]

    @property
    def called(self) -> Case:
        """The case that the target was called with, of which `case` may be a piece."""
        return self.judged.origin.case if self.judged.origin else self.case

    @property
    def ulp(self) -> int:
        return int(self.judged.judgement.errors[self.at])

    @property
    def offset(self) -> int:
        """Into the case's own flat result, before repeats."""
        return self.at - int(self.judged.batch.span(self.position, self.judged.answer).start)

    @property
    def local_index(self) -> tuple[int, ...]:
        shape = self.judged.batch.shape(self.position, self.judged.answer)
        return tuple(map(int, np.unravel_index(self.judged.answer.elements(np.array(self.offset)), shape)))

    @property
    def index(self) -> tuple[int, ...]:
        """In the tensor that the framework returned."""
        tiles, index = self.judged.tiles.get(self.position), self.local_index
        if self.judged.origin:
            return self.judged.origin.index(self.judged.output, index)
        if tiles is None:
            return index
        rows = self.judged.batch.shape(self.position, self.judged.answer)[0]
        return (index[0] + rows * int(tiles[self.offset]), *index[1:])

    def isolated(self, spec: Spec) -> tuple[Case, int]:
        """The element, or its row, as a case of its own, and this place in that case's flat bound."""
        answer = self.judged.answer
        case, element = self.judged.batch.isolated(self.position, self.local_index, answer, spec)
        return case, answer.places(slice(element, element + 1)).start + self.part


def worst(judged: Iterable[Judged], kind: Kind) -> Element:
    """The largest error; among equals, the one in the smallest case, and with the most ordinary inputs."""
    faults = []
    for one in judged:
        at = one.judgement.faults[kind]
        errors = one.judgement.errors[at]
        at = at[errors == errors.max()]
        faults.append(Element(one, int(at[_distance_from_one(one, at).argmin()])))
    return max(faults, key=lambda fault: (fault.ulp, -fault.case.size))


def _distance_from_one(judged: Judged, at: Array) -> Array:
    """How far each place's inputs lie from everyday numbers, in binades."""
    total = np.zeros(at.shape)
    for numbers in judged.inputs(at).values():
        with np.errstate(all="ignore"):
            size = np.abs(numbers.astype(complex))
            total += np.nan_to_num(np.abs(np.log2(size)), nan=3000, posinf=2000)
    return total
