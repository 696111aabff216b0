"""Where jobs run: in this process, or in spawned lanes that each own their workers."""

import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from opconform.adapters.registry import ONE_THREAD
from opconform.harness.errors import UsageError

if TYPE_CHECKING:
    from opconform.harness.targets import Target
    from opconform.harness.workers.base import Worker

_SECONDS_TO_STOP = 10
_LANE_PROGRAM = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve; serve()"


class Pool(Protocol):
    """The workers that a job may use."""

    def start(self, targets: Sequence["Target"], /) -> None: ...
    def get(self, target: "Target", /) -> "Worker": ...
    def close(self) -> None: ...


type Job[T] = Callable[[Pool], T]
"""Picklable, as is its result."""


@dataclass(frozen=True)
class Lost:
    """Stands for the result of a job that did not finish."""

    reason: str


class JobRunner(Protocol):
    def map[T](self, jobs: Sequence[Job[T]]) -> Iterator[tuple[int, T | Lost]]:
        """Each job's index and result, once, as it finishes."""

    def close(self) -> None:
        """Drop unfinished jobs, and leave no process behind."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def local_job_runner(lanes: int) -> JobRunner:
    return Lanes(lanes) if lanes > 1 else InProcess()


def attempt[T](job: Job[T], workers: Pool) -> T | Lost:
    try:
        return job(workers)
    except UsageError as error:
        return Lost(str(error))
    except Exception as error:
        return Lost(f"opconform itself failed: {type(error).__name__}: {error}")


class InProcess:
    """Runs each job when its result is asked for."""

    def __init__(self, workers: Pool | None = None) -> None:
        from opconform.harness.workers.pool import Workers

        self.workers: Pool = workers or Workers()

    def map[T](self, jobs: Sequence[Job[T]]) -> Iterator[tuple[int, T | Lost]]:
        return ((index, attempt(job, self.workers)) for index, job in enumerate(jobs))

    def close(self) -> None:
        self.workers.close()


class Lanes:
    """A thread of this process feeds each lane, so lanes stay busy while the caller handles a result.

    A lane that dies costs only the job it had. The standard process pool would give up all the rest,
    and would import the user's main script again in each lane.
    """

    def __init__(self, count: int) -> None:
        self._threads = ThreadPoolExecutor(count)
        self._lanes: dict[int, _Lane] = {}
        self._lock = threading.Lock()
        self._closed = False

    def map[T](self, jobs: Sequence[Job[T]]) -> Iterator[tuple[int, T | Lost]]:
        futures = {self._threads.submit(self._send, job): index for index, job in enumerate(jobs)}
        return ((futures.pop(future), future.result()) for future in as_completed(futures))

    def close(self) -> None:
        with self._lock:
            self._closed = True
            lanes = list(self._lanes.values())
        self._threads.shutdown(wait=False, cancel_futures=True)
        for lane in lanes:
            lane.process.terminate()
        for lane in lanes:
            lane.reap()
        self._threads.shutdown()

    def _send[T](self, job: Job[T]) -> T | Lost:
        thread = threading.get_ident()
        try:
            with self._lock:
                if self._closed:
                    return Lost("the run was stopped")
                if thread not in self._lanes:
                    self._lanes[thread] = _Lane()
            return self._lanes[thread].do(job)
        except (EOFError, OSError, ValueError, pickle.UnpicklingError) as error:
            with self._lock:
                lane = None if self._closed else self._lanes.pop(thread, None)
            why = f"exit status {lane.reap()}" if lane else error
            return Lost(f"the process that judged it died ({why})")


class _Lane:
    def __init__(self) -> None:
        # In a session of its own, a lane does not get the terminal's Ctrl-C, on which only the parent acts.
        self.process = subprocess.Popen(
            [sys.executable, "-c", _LANE_PROGRAM, *map(str, sys.path)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, **ONE_THREAD},
            start_new_session=True,
        )

    def do[T](self, job: Job[T]) -> T | Lost:
        assert self.process.stdin and self.process.stdout
        pickle.dump(job, self.process.stdin)
        self.process.stdin.flush()
        result: T | Lost = pickle.load(self.process.stdout)
        return result

    def reap(self) -> int:
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(_SECONDS_TO_STOP)
        self.process.kill()
        with suppress(OSError), self.process:
            pass
        return self.process.wait()


def serve() -> None:
    """A lane's main loop. It ends when the parent closes the pipe, or dies."""

    def stop(*_: object) -> None:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        sys.exit(1)

    signal.signal(signal.SIGTERM, stop)
    # The pipes move out of the way of a spec's Python, which may print.
    jobs, results = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    here = InProcess()
    try:
        with suppress(EOFError, OSError), jobs, results:
            while True:
                pickle.dump(attempt(pickle.load(jobs), here.workers), results)
                results.flush()
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        here.close()
