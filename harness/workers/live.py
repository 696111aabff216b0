"""A worker in the caller's own process, for a live callable."""

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from opconform.adapters import registry
from opconform.adapters.contract import Call, Failed, Outcome
from opconform.adapters.user_code import kernel_source
from opconform.adapters.worker.opening import broken, open_target
from opconform.adapters.worker.script import write_script
from opconform.adapters.worker.wire import pack_outcome, unpack_outcome
from opconform.harness.errors import unknown
from opconform.harness.targets import Target
from opconform.harness.workers.base import Worker


class LiveWorker(Worker):
    def __init__(self, kernel: Callable[..., Any], target: Target) -> None:
        self.target = target
        self.kernel: str | None = (
            f"{getattr(kernel, '__module__', '')}:{getattr(kernel, '__name__', 'kernel')}"
        )
        self._kernel = kernel
        if location := registry.locate(target.adapter):
            self._opened = open_target(target.adapter, location, target.device, target.options, kernel)
        else:
            self._opened = broken(unknown("adapter", target.adapter, registry.registered()))

    @property
    def greeting(self) -> Mapping[str, Any]:
        return self._opened.greeting

    def run(self, calls: Iterable[Call]) -> Iterator[Outcome]:
        executor = self._opened.executor
        if executor is None:
            return iter([Failed("error", self.greeting["reason"]) for _ in calls])
        # All at once, so that the caller never runs under our flags. Packing copies each output, which
        # may lie in a buffer that the kernel uses again.
        with executor.running():
            packed = [pack_outcome(executor.run(call)) for call in calls]
        return map(unpack_outcome, packed)

    def script(self, call: Call, sources: Mapping[str, str], *, inputs: bool = False) -> str:
        if self._opened.executor is None:
            raise RuntimeError(self.greeting["reason"])
        return write_script(self._opened.executor, call, sources, self._kernel_source(), inputs)

    def close(self) -> None:
        pass

    def _kernel_source(self) -> str:
        name = getattr(self._kernel, "__name__", "")
        module = sys.modules.get(getattr(self._kernel, "__module__", None) or "")
        if module is None or getattr(module, name, None) is not self._kernel:
            return "kernel = ...  # Your function goes here: it cannot be imported by name."
        top = sys.modules.get(module.__name__.partition(".")[0])
        in_package = module.__package__ and getattr(top, "__file__", None)
        file = getattr(module, "__file__", None) or ""
        return kernel_source(f"{file if file.endswith('.py') and not in_package else module.__name__}:{name}")
