"""A worker in a process of its own, which is started again whenever a call takes it down.

One thread does all the talking to the process, a job at a time. So sending never blocks the caller, a
full pipe never blocks the process, and outcomes that nobody reads cannot be taken for a later call's.
"""

from __future__ import annotations

import math
import os
import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING, Any

from opconform.adapters import registry
from opconform.harness.errors import unknown
from opconform.harness.targets import Target
from opconform.harness.workers.backlog import Backlog
from opconform.harness.workers.base import TRAP, Worker
from opconform.harness.workers.process import Died, WorkerProcess

if TYPE_CHECKING:
    from opconform.adapters.contract import Call, Outcome

START_TIMEOUT = 300.0

_TICK = 0.1
_PATIENCE_AFTER_A_HANG = 0.1

Reply = Callable[[Any], None]


class SpawnedWorker(Worker):
    def __init__(self, target: Target, cpu_worker: SpawnedWorker | None = None) -> None:
        """`cpu_worker` has the same framework loaded. It is asked for the device before a process starts."""
        self.target = target
        self.has_kernel = target.impl is not None
        self._cpu_worker = cpu_worker
        self._timeout = target.options.get("timeout", START_TIMEOUT)
        self._memory = target.options.get("memory", _default_memory())
        self._process: WorkerProcess | None = None
        self._starting = True
        self._patience: dict[int, float] = {}
        """The share of the timeout that each running call gets, by its number in the process."""
        self._op: str | None = None
        self._suspect = False
        """The op has killed a process, and may have damaged the memory of the present one."""
        self._closed = False
        self._jobs: SimpleQueue[tuple[Callable[[Reply], None], Reply] | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._work, name=target.name, daemon=True)
        self._thread.start()
        self._spawned = threading.Event()
        self._first_start = None if cpu_worker else self._submit(lambda reply: reply(self._start()))
        if not cpu_worker:
            self._spawned.wait()

    @cached_property
    def greeting(self) -> Mapping[str, Any]:
        if self._cpu_worker:
            if self._cpu_worker.traits is None:
                return self._cpu_worker.greeting
            if reason := self._cpu_worker._ask("missing", self.target.device):
                return {"reason": reason}
        greeting: Mapping[str, Any] = self._wait(
            self._first_start or self._submit(lambda reply: reply(self._start()))
        )
        return greeting

    def begin(self, op: str) -> None:
        def job(reply: Reply) -> None:
            self.died_once = False
            if self._op not in (None, op) and self._process:
                self._process.ran_other_ops = True
                if self._suspect:
                    self._stop()
            self._op, self._suspect = op, self._suspect and self._op == op

        self._submit(job)

    def restart(self) -> None:
        self._submit(lambda _: self._stop())

    def run(self, calls: Iterable[Call]) -> Iterator[Outcome]:
        from opconform.adapters.worker.wire import pack_call, unpack_outcome

        calls = list(calls)
        packed = [pack_call(call) for call in calls]
        patience = {index: call.patience for index, call in enumerate(calls) if call.patience < 1}
        if self._cpu_worker and self.traits is None:
            return iter([unpack_outcome(("error", self.greeting["reason"]))] * len(calls))
        replies = self._submit(lambda reply: self._run(Backlog(packed, reply), patience))
        return self._outcomes(replies, len(packed))

    def script(self, call: Call, sources: Mapping[str, str], *, inputs: bool = False) -> str:
        from opconform.adapters.worker.wire import pack_call

        return str(self._ask("script", pack_call(call), dict(sources), inputs))

    def close(self) -> None:
        self._closed = True
        self._jobs.put(None)
        while self._thread.is_alive():
            if process := self._process:
                process.kill()
            self._thread.join(_TICK)

    def _submit(self, job: Callable[[Reply], None]) -> SimpleQueue[Any]:
        if self._closed:
            raise RuntimeError(f"the worker for {self.target.name} is closed")
        replies: SimpleQueue[Any] = SimpleQueue()
        self._jobs.put((job, replies.put))
        return replies

    def _outcomes(self, replies: SimpleQueue[Any], count: int) -> Iterator[Outcome]:
        from opconform.adapters.worker.wire import unpack_outcome

        while count:
            chunk = self._wait(replies)
            count -= len(chunk)
            yield from map(unpack_outcome, chunk)

    def _ask(self, *request: object) -> Any:
        def job(reply: Reply) -> None:
            if not self._process and "version" not in (greeting := self._start()):
                raise RuntimeError(greeting["reason"])
            assert self._process
            self._process.send(request)
            try:
                reply(self._process.receive())
            except Died:
                self._process = None
                raise

        succeeded, answer = self._wait(self._submit(job))
        if not succeeded:
            raise RuntimeError(answer)
        return answer

    def _wait(self, replies: SimpleQueue[Any]) -> Any:
        """Time is counted in ticks spent here, so neither a busy caller nor a sleeping laptop is a hang."""
        seen, ticks = None, 0
        while True:
            try:
                reply = replies.get(timeout=_TICK)
            except Empty:
                process, starting = self._process, self._starting
                state = process, starting, process and process.begun
                seen, ticks = state, ticks + 1 if state == seen else 0
                if process and ticks * _TICK >= (START_TIMEOUT if starting else self._limit(process)):
                    process.hung = True
                    process.kill()
                continue
            if isinstance(reply, Exception):
                raise reply
            return reply

    def _limit(self, process: WorkerProcess) -> float:
        return float(self._timeout * self._patience.get(process.begun, 1))

    # The rest runs in the worker's thread.

    def _work(self) -> None:
        while item := self._jobs.get():
            job, reply = item
            try:
                job(reply)
            except Exception as error:
                self._stop()
                reply(error)
            del item, job, reply  # A batch can be large.
        self._stop()

    def _stop(self) -> None:
        if self._process:
            self._process.close()
            self._process = None

    def _start(self) -> dict[str, Any]:
        self._starting = True
        try:
            if problem := self._problem():
                return {"reason": problem, "broken": True}
            self._process = process = WorkerProcess(self.target, self._memory)
        except OSError as error:
            return {
                "reason": f"cannot start {self.target.python or 'Python'}: {error.strerror}",
                "broken": True,
            }
        finally:
            self._spawned.set()
        try:
            greeting = process.greeting()
        except Died as death:
            how = f"no answer in {START_TIMEOUT:g} s" if process.hung else death
            greeting = {"reason": f"{self.target.adapter} fails to start: {how}", "broken": True}
        if "version" in greeting:
            self._timeout = self.target.options.get("timeout", greeting["timeout"])
        else:
            self._stop()
        self._starting = False
        return greeting

    def _problem(self) -> str | None:
        if self._closed:
            return "the worker is closed"
        if not registry.locate(self.target.adapter):
            return unknown("adapter", self.target.adapter, registry.registered())
        for name, value in (("timeout", self._timeout), ("memory", self._memory)):
            if isinstance(value, bool) or not isinstance(value, int | float) or not value > 0:
                return f'the option "{name}" must be a positive number, not {value!r}'
        return None

    def _run(self, backlog: Backlog, patience: dict[int, float]) -> None:
        idle_deaths = 0
        while stretch := backlog.next_stretch():
            if not self._process and "version" not in (greeting := self._start()):
                return backlog.abandon(("error", greeting["reason"]))
            process = self._process
            assert process
            # The process numbers its calls from its own start.
            offset = stretch.start - process.begun - 1
            self._patience = {index - offset: share for index, share in patience.items()}
            try:
                self._deliver(process, backlog, stretch)
            except Died as death:
                self._process = None
                if not self._blame(process, death, backlog, offset + process.begun):
                    if (idle_deaths := idle_deaths + 1) > 2:
                        return backlog.abandon(("error", f"the worker dies between calls: {death}"))
                elif process.hung and not process.ran_other_ops:
                    patience = dict.fromkeys(range(len(backlog.calls)), _PATIENCE_AFTER_A_HANG) | patience
        return None

    def _deliver(self, process: WorkerProcess, backlog: Backlog, stretch: range) -> None:
        process.send(("run", backlog.calls[stretch.start : stretch.stop]))
        while backlog.awaits(stretch[-1]):
            outcomes, spoiled = process.receive()
            backlog.receive(outcomes)
            if spoiled:
                return self._stop()
        return None

    def _blame(self, process: WorkerProcess, death: Died, backlog: Backlog, last_begun: int) -> bool:
        """Decide what a death means for the calls. False if it came between them."""
        if process.ran_other_ops and str(death) != TRAP:
            # An earlier op may have written out of bounds. These calls get a process of their own.
            self.died_once = True
            backlog.start_over()
        elif backlog.awaits(last_begun):
            hung = ("timeout", f"no answer in {self._limit(process):g} s")
            backlog.blame(last_begun, hung if process.hung else ("crash", str(death)))
            self._suspect |= str(death) != TRAP
        else:
            return False
        return True


def _default_memory() -> float:
    """Half the machine's memory, in GiB, and at most 16."""
    if sys.platform == "win32":
        return math.inf
    return min(16, round(os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**31, 1))
