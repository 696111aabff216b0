"""Which of a deeper run's results a quick run has too, so that one baseline can hold both to their counts."""

import math
from collections.abc import Iterable

from opconform.harness.cases.case import Case


def quick_stride(pool: Case) -> int:
    """A quick run takes every so-manyth element of an elementwise op's pool of values."""
    return 16 if math.prod(pool.broadcast_shape) > 4096 else 1


class QuickCases:
    def __init__(self, cases: Iterable[Case]) -> None:
        self._by_text: dict[str, list[Case]] = {}
        for case in cases:
            self._by_text.setdefault(str(case), []).append(case)

    def stride(self, case: Case) -> int:
        """A quick run has every so-manyth element of this case's result. 0 if it lacks the case."""
        if case.bulk:
            return quick_stride(case)
        return int(any(_bytes(case) == _bytes(other) for other in self._by_text.get(str(case), ())))


def _bytes(case: Case) -> list[bytes]:
    return [x.bits.tobytes() for x in case.tensors.values()]
