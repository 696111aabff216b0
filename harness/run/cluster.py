"""Sends jobs to a Dask scheduler. Each thread of its workers keeps workers of ours, as a lane does."""

import logging
import threading
import uuid
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any

from opconform import __version__
from opconform.harness.errors import UsageError
from opconform.harness.run.lanes import Job, Lost, attempt
from opconform.harness.workers.pool import Workers

_SECONDS_TO_CONNECT = 30
_QUEUED_PER_THREAD = 4
_LEAST_QUEUED = 256
"""Leaves work for machines that join later."""

# On a Dask worker.
_idle: dict[tuple[str, int], Workers] = {}
_ended: set[str] = set()
_lock = threading.Lock()


class Cluster:
    def __init__(self, address: str) -> None:
        try:
            from distributed import Client
            from distributed.comm import get_address_host_port
        except ImportError:
            raise UsageError('--scheduler needs Dask; pip install "opconform[dask]" brings it') from None
        # It logs a traceback for each lost connection, which we report in a line.
        for name in ("distributed", "distributed.client"):
            logging.getLogger(name).setLevel(logging.CRITICAL)
        self._run = uuid.uuid4().hex
        self._running: dict[Any, int] = {}
        try:
            # A client that is given a malformed address hangs as it is collected.
            get_address_host_port(address)
            self._client = Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
        except (OSError, ValueError, NotImplementedError) as error:
            raise UsageError(f"cannot reach a Dask scheduler at {address}: {error}") from None
        try:
            self._client.wait_for_workers(1, timeout=_SECONDS_TO_CONNECT)
        except TimeoutError:
            self._client.close()
            raise UsageError(f"the Dask scheduler at {address} has no workers") from None

    def map[T](self, jobs: Sequence[Job[T]]) -> Iterator[tuple[int, T | Lost]]:
        from distributed import as_completed

        waiting = enumerate(jobs)
        finishing = as_completed(loop=self._client.loop)

        def submit(count: int) -> None:
            for index, job in islice(waiting, count):
                future = self._client.submit(
                    _on_worker, self._run, __version__, job, pure=False, priority=-index
                )
                self._running[future] = index
                finishing.add(future)

        submit(max(_LEAST_QUEUED, _QUEUED_PER_THREAD * sum(self._client.nthreads().values())))
        for future in finishing:
            try:
                result = future.result()
            except Exception as error:
                result = Lost(f"the cluster did not finish it: {type(error).__name__}: {error}")
            if self._client.status != "running":
                raise UsageError("the connection to the Dask scheduler was lost")
            yield self._running.pop(future), result
            submit(1)

    def close(self) -> None:
        # The scheduler may be gone, and the finished cells must still be written.
        with suppress(Exception):
            if self._client.status == "running":
                self._client.cancel(list(self._running))
                self._client.run(_end, self._run, on_error="ignore", callback_timeout=_SECONDS_TO_CONNECT)
        with suppress(Exception):
            self._client.close(timeout=_SECONDS_TO_CONNECT)


def _on_worker[T](run: str, version: str, job: Job[T]) -> T | Lost:
    if version != __version__:
        return Lost(f"a Dask worker has opconform {__version__}, and the client has {version}")
    key = run, threading.get_ident()
    with _lock:
        workers = _idle.pop(key, None) or Workers()
    result = attempt(job, workers)
    with _lock:
        _idle[key] = workers
    if run in _ended:
        _end(run)
    return result


def _end(run: str) -> None:
    """Closes a run's idle workers. Dask cannot stop a job that has begun, so that closes its own."""
    with _lock:
        _ended.add(run)
        for key in [key for key in _idle if key[0] == run]:
            _idle.pop(key).close()
