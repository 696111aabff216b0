"""Rows that one element decides, with that element in every place in turn.

A maximum, or a test of any element, does not miss a part of its row unless the deciding element lies there.
"""

from collections.abc import Iterator

import numpy as np

from opconform.harness.cases import values
from opconform.harness.dtypes import DType
from opconform.harness.oracle.rounding import Array, encode

_ELEMENTS = 2**23
"""For each kind of needle, as many calls are made as hold this many elements."""
_FEWEST_CALLS, _MOST_CALLS = 8, 128


def needles(dtype: DType, rows: int, length: int) -> Iterator[Array]:
    """Arrays of [rows, length]. With too few rows for every place, the places are evenly spread."""
    affordable = min(max(_ELEMENTS // (rows * length), _FEWEST_CALLS), _MOST_CALLS)
    calls = min(-(-length // rows), affordable)
    count = calls * rows
    # In no order, so that neighbouring rows differ, and with no period that a tile could share.
    ranks = np.argsort(values.uniform(count, "needles"), kind="stable")
    if count < length:
        places = ((ranks + values.uniform(count, "within")) * (length / count)).astype(np.intp)
    else:
        places = ranks % length
    for background, needle in [(0, 96), (1, 0), (0, -96)][: 3 if dtype.lowest < 0 else 2]:
        for own in places.reshape(calls, rows):
            bits = np.full((rows, length), encode(background, dtype))
            bits[np.arange(rows), own] = encode(needle, dtype)
            yield bits
    if rows > 1:
        # Only these tell neighbours apart where the result is a truth value.
        yield np.repeat(encode(np.arange(rows) % 2, dtype)[:, None], length, 1)
