"""A worker in a process of its own, which is started again whenever a call takes it down.

One thread does all the talking to the process, a job at a time. So sending never blocks the caller, a
full pipe never blocks the process, and outcomes that nobody reads cannot be taken for a later call's.
"""

from __future__ import annotations

import math
import os
import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING, Any, Literal

from opconform.adapters import registry
from opconform.harness.errors import unknown
from opconform.harness.targets import Target
from opconform.harness.workers.backlog import Backlog
from opconform.harness.workers.base import TRAP, Worker
from opconform.harness.workers.blame import Incident, Timed, trace
from opconform.harness.workers.process import Died, WorkerProcess, template_for
from opconform.harness.workers.template import Template

if TYPE_CHECKING:
    from opconform.adapters.contract import Call, Outcome
    from opconform.harness.results import Death

START_TIMEOUT = 300.0

_TICK = 0.1
_PATIENCE_AFTER_A_HANG = 0.1

Reply = Callable[[Any], None]


class SpawnedWorker(Worker):
    def __init__(self, target: Target, cpu_worker: SpawnedWorker | None = None) -> None:
        """`cpu_worker` has the same framework loaded. It is asked for the device before a process starts."""
        self.target = target
        self.kernel = target.impl
        self._cpu_worker = cpu_worker
        self._timeout = target.options.get("timeout", START_TIMEOUT)
        self._memory = target.options.get("memory", _default_memory())
        self._process: WorkerProcess | None = None
        self._starts = 0
        self._template: Template | None = None
        """Made for the first restart, which most runs never need."""
        self._starting = True
        self._patience: dict[int, float] = {}
        """How many times the timeout each running call gets, by its number in the process."""
        self._cell: tuple[str, str] | None = None
        self._suspect = False
        """The cell may have damaged the memory of the present process, which no other is to use."""
        self._singly = False
        """The cell is known to damage memory, so no other call's operands or outputs wait in the process."""
        self._incidents: list[Incident] = []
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
            if reason := self._cpu_worker._ask("absent", self.target.device):
                return {"reason": reason}
        greeting: Mapping[str, Any] = self._wait(
            self._first_start or self._submit(lambda reply: reply(self._start()))
        )
        return greeting

    def begin(self, cell: tuple[str, str], isolated: bool = False) -> None:
        def job(reply: Reply) -> None:
            if self._suspect or isolated:
                self._stop()
            self._cell, self._suspect, self._singly = cell, isolated, isolated

        self._submit(job)

    def deaths(self) -> list[Death]:
        def job(reply: Reply) -> None:
            incidents, self._incidents = self._incidents, []
            reply([trace(incident, self._survives) for incident in incidents[:1]])

        found: list[Death] = self._wait(self._submit(job))
        return found

    def loaded_files(self) -> dict[str, Any]:
        return dict(self._ask("files")) if self.traits else {}

    def restart(self) -> None:
        self._submit(lambda _: self._stop())

    def run(self, calls: Iterable[Call]) -> Iterator[Outcome]:
        from opconform.adapters.worker.wire import pack_call, unpack_outcome

        timed = [(pack_call(call), call.patience) for call in calls]
        if self._cpu_worker and self.traits is None:
            return iter([unpack_outcome(("error", self.greeting["reason"]))] * len(timed))
        replies = self._submit(lambda reply: self._run(Backlog(timed, reply)))
        return self._outcomes(replies, len(timed))

    def script(self, call: Call, sources: Mapping[str, str], *, inputs: bool = False) -> str:
        from opconform.adapters.worker.wire import pack_call

        return str(self._ask("script", pack_call(call), dict(sources), inputs))

    def close(self) -> None:
        self._closed = True
        self._jobs.put(None)
        while self._thread.is_alive():
            for process in (self._process, self._template):
                if process:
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
            for is_last in (False, True):
                if not self._process and "version" not in (greeting := self._start()):
                    raise RuntimeError(greeting["reason"])
                process = self._process
                assert process
                process.send(request)
                try:
                    return reply(process.receive())
                except Died as death:
                    self._process = None
                    self._note_incident(process, death)
                    if is_last:
                        raise
            return None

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
                process = self._process
                starting = self._starting or bool(process and process.is_setting_up)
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
        if self._template:
            self._template.close()

    def _stop(self) -> None:
        if self._process:
            self._process.close()
            self._process = None

    def _start(self) -> dict[str, Any]:
        self._starting = True
        try:
            if problem := self._problem():
                return {"reason": problem, "broken": True}
            self._starts += 1
            if self._starts == 2:
                self._template = template_for(self.target)
            copy = self._template.copy(START_TIMEOUT) if self._template else None
            self._process = process = WorkerProcess(self.target, self._memory, copy)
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

    def _run(self, backlog: Backlog) -> None:
        idle_deaths = 0
        while stretch := backlog.next_stretch()[: 1 if self._singly else None]:
            if not self._process and "version" not in (greeting := self._start()):
                return backlog.abandon(("error", greeting["reason"]))
            process, calls = self._process, backlog.calls[stretch.start : stretch.stop]
            assert process
            before = process.begun
            try:
                self._deliver(process, calls, backlog.receive)
            except Died as death:
                last_begun = stretch.start + process.begun - before - 1
                idle_deaths += not self._blame(process, death, backlog, last_begun)
                if idle_deaths > 2:
                    return backlog.abandon(("error", f"the worker dies between calls: {death}"))
        return None

    def _deliver(self, process: WorkerProcess, calls: Sequence[Timed], receive: Reply) -> None:
        """Until each call is answered, or the process has to go."""
        self._patience = {
            process.begun + number: time for number, (_, time) in enumerate(calls, 1) if time != 1
        }
        process.history.add(self._cell, calls)
        process.send(("run", [call for call, _ in calls]))
        left = len(calls)
        try:
            while left and self._process:
                outcomes, spoiled = process.receive()
                receive(outcomes)
                left -= len(outcomes)
                if spoiled:
                    self._stop()
        except Died:
            self._process = None
            raise

    def _blame(self, process: WorkerProcess, death: Died, backlog: Backlog, last_begun: int) -> bool:
        """Decide what a death means for the calls. False if it came between them."""
        kind, how = self._manner(process, death)
        if process.history.is_shared and how != TRAP:
            # An earlier cell may have written out of bounds. These calls get a process of their own.
            self._note_incident(process, death)
            backlog.start_over()
            return True
        if not backlog.awaits(last_begun):
            self._note_incident(process, death)
            return False
        backlog.blame(last_begun, (kind, how))
        if process.hung:
            backlog.hurry(_PATIENCE_AFTER_A_HANG)
        if self._cell is None:
            self._note_incident(process, death)
        elif how != TRAP:
            # This cell ends a process of its own, which explains the one that it shared.
            self._incidents = [
                each for each in self._incidents if each.stints and each.stints[-1].cell != self._cell
            ]
            self._suspect = True
        return True

    def _manner(self, process: WorkerProcess, death: Died) -> tuple[Literal["crash", "timeout"], str]:
        return (
            ("timeout", f"no answer in {self._limit(process):g} s") if process.hung else ("crash", str(death))
        )

    def _note_incident(self, process: WorkerProcess, death: Died) -> None:
        self._incidents.append(Incident(*self._manner(process, death), process.history.stints))

    def _survives(self, calls: Sequence[Timed]) -> int:
        """How many of the calls a fresh process begins and lives through."""
        self._stop()
        if "version" not in self._start():
            return len(calls)
        process = self._process
        assert process
        try:
            self._deliver(process, calls, lambda _: None)
        except Died:
            return max(process.begun - 1, 0)
        self._stop()
        return len(calls)


def _default_memory() -> float:
    """Half the machine's memory, in GiB, and at most 16."""
    if sys.platform == "win32":
        return math.inf
    return min(16, round(os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**31, 1))
