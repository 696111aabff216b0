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
from opconform.harness.worker import TRAP, Worker
from opconform.harness.worker_process import Died, WorkerProcess

if TYPE_CHECKING:
    from opconform.adapters.contract import Call, Outcome
    from opconform.adapters.wire import Packed

START_TIMEOUT = 300.0
GIVE_UP_AFTER = {"timeout": 3, "crash": 20}
"""So many in a row, and the rest of a batch is not tried: each costs a restart, and the cell is red."""

_TICK = 0.1
_PATIENCE_AFTER_A_HANG = 0.1

Reply = Callable[[Any], None]


class SpawnedWorker(Worker):
    def __init__(self, target: Target, scout: SpawnedWorker | None = None) -> None:
        """With a `scout`, no process starts until that has found the device."""
        self.target = target
        self.has_kernel = target.impl is not None
        self._scout = scout
        self._timeout = target.options.get("timeout", START_TIMEOUT)
        self._memory = target.options.get("memory", _default_memory())
        self._process: WorkerProcess | None = None
        self._starting = True
        self._patience: dict[int, float] = {}
        """Of the running calls that have less than all of it, by the process's count of calls begun."""
        self._op: str | None = None
        self._suspect = False
        """The op has killed a process, and may have damaged the memory of the present one."""
        self._closed = False
        self._jobs: SimpleQueue[tuple[Callable[[Reply], None], Reply] | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._work, name=target.name, daemon=True)
        self._thread.start()
        self._spawned = threading.Event()
        self._first_start = None if scout else self._submit(lambda reply: reply(self._start()))
        if not scout:
            self._spawned.wait()

    @cached_property
    def greeting(self) -> Mapping[str, Any]:
        if self._scout:
            if self._scout.traits is None:
                return self._scout.greeting
            if reason := self._scout._ask("missing", self.target.device):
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
        from opconform.adapters.wire import pack_call

        calls = list(calls)
        packed = [pack_call(call) for call in calls]
        patience = {index: call.patience for index, call in enumerate(calls) if call.patience < 1}
        if self._scout and self.traits is None:
            return self._outcomes(self._submit(lambda reply: reply(_all(packed, self.greeting))), len(packed))
        return self._outcomes(self._submit(lambda reply: self._run(packed, patience, reply)), len(packed))

    def script(self, call: Call, sources: Mapping[str, str], *, inputs: bool = False) -> str:
        from opconform.adapters.wire import pack_call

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
        from opconform.adapters.wire import unpack_outcome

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

    def _run(self, calls: list[Packed], patience: dict[int, float], reply: Reply) -> None:
        done = 0
        fatal: dict[int, Packed] = {}
        idle_deaths, replay = 0, False
        while done < len(calls):
            if done in fatal:
                reply([fatal[done]])
                done += 1
                reason = fatal[done - 1][0]
                limit = GIVE_UP_AFTER[reason]
                if all(fatal.get(done - back, ("",))[0] == reason for back in range(1, limit + 1)):
                    message = f"not tried, after {limit} calls in a row ended so: {fatal[done - 1][1]}"
                    return reply([(reason, message)] * (len(calls) - done))
                continue
            if not self._process and "version" not in (greeting := self._start()):
                return reply(_all(calls[done:], greeting))
            process = self._process
            assert process
            # Outcomes that died with the process unsent are made again, up to the call that killed it.
            stop = min((index for index in fatal if index > done), default=len(calls))
            reached = 0 if replay and not fatal else done
            offset, replay = reached - process.begun, False
            self._patience = {index - offset + 1: share for index, share in patience.items()}
            process.send(("run", calls[reached:stop]))
            try:
                while reached < stop and self._process:
                    outcomes, spoiled = process.receive()
                    reply(outcomes[max(done - reached, 0) :])
                    reached += len(outcomes)
                    done = max(done, reached)
                    if spoiled:
                        self._stop()
            except Died as death:
                self._process = None
                culprit = offset + process.begun - 1
                if process.ran_other_ops and str(death) != TRAP:
                    # An earlier op may have written out of bounds. These calls get a process of their own.
                    self.died_once = replay = True
                elif culprit >= reached:
                    hung = ("timeout", f"no answer in {self._limit(process):g} s")
                    fatal[max(culprit, done)] = hung if process.hung else ("crash", str(death))
                    self._suspect |= str(death) != TRAP
                    if process.hung:
                        patience = dict.fromkeys(range(len(calls)), _PATIENCE_AFTER_A_HANG) | patience
                elif (idle_deaths := idle_deaths + 1) > 2:
                    return reply(_all(calls[done:], {"reason": f"the worker dies between calls: {death}"}))
        return None


def _all(calls: list[Packed], greeting: Mapping[str, Any]) -> list[Packed]:
    """The outcomes of calls on a target that cannot run."""
    return [("error", greeting["reason"])] * len(calls)


def _default_memory() -> float:
    """Half the machine's memory, in GiB, and at most 16."""
    if sys.platform == "win32":
        return math.inf
    return min(16, round(os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**31, 1))
