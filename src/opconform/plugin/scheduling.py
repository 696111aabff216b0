"""Keeps the cells of one op and dtype on one xdist worker, which computes them together."""

import re
from collections.abc import Sequence
from typing import Any

_UNIT = re.compile(r".*\.(?i:ya?ml)::[^\[\]]+\[(?:bool|u?int\d+|b?float\w+|complex\d+)-")


def holds_cells(ids: Sequence[str]) -> bool:
    return any(map(_UNIT.match, ids))


def keep_units_together(scheduler: Any) -> None:
    """Stretches each batch of xdist's default scheduler to the end of its last unit.

    The public way, `--dist loadgroup`, renames the items and takes time that grows with their square.
    Other schedulers are left alone: they give the same results, and may compute a unit twice.
    """
    if type(scheduler).__name__ != "LoadScheduling" or not hasattr(scheduler, "_send_tests"):
        return
    send = scheduler._send_tests

    def unit_at(place: int) -> str | None:
        match = _UNIT.match(scheduler.collection[scheduler.pending[place]])
        return match[0] if match else None

    def send_whole_units(node: Any, count: int) -> None:
        while 0 < count < len(scheduler.pending) and unit_at(count) and unit_at(count) == unit_at(count - 1):
            count += 1
        send(node, count)

    scheduler._send_tests = send_whole_units
