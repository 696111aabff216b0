"""Workers run calls on targets. They can be started before NumPy or pydantic is imported."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, Self

from opconform.harness.targets import Target
from opconform.harness.workers.base import Worker
from opconform.harness.workers.spawned import SpawnedWorker


class Workers:
    """One worker for each target, all closed together."""

    def __init__(self) -> None:
        self._workers: dict[Target, SpawnedWorker] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def start(self, targets: Iterable[Target]) -> None:
        """Starts the processes, and does not wait for them."""
        for target in sorted(targets, key=lambda target: target.device != "cpu"):
            self.get(target)

    def get(self, target: Target) -> Worker:
        if target not in self._workers:
            self._workers[target] = SpawnedWorker(target, self._cpu_worker(target))
        return self._workers[target]

    def close(self) -> None:
        while self._workers:
            self._workers.popitem()[1].close()

    def _cpu_worker(self, target: Target) -> SpawnedWorker | None:
        """The worker that has this framework loaded already, and so can say whether a device is there."""
        if target.required:
            return None
        for other, worker in self._workers.items():
            if other == replace(target, name=other.name, device="cpu", required=other.required):
                return worker
        return None


def live_worker(fn: Callable[..., Any], target: Target) -> Worker:
    """A worker in this process, for a kernel that cannot be imported by name. A crash is not contained."""
    from opconform.harness.workers.live import LiveWorker

    return LiveWorker(fn, target)
