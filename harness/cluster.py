"""Sends jobs to a Dask scheduler. Each of its threads keeps workers of its own, as a lane does."""

import threading
import uuid
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice

from opconform import __version__
from opconform.harness.errors import UsageError
from opconform.harness.lanes import Job, Lost, T, attempt
from opconform.harness.workers import Workers

_SECONDS_TO_CONNECT = 30
_JOBS_IN_FLIGHT = 4096

_owned: dict[tuple[str, int], Workers] = {}
"""On a Dask worker: the workers of each run and thread."""


class Cluster:
    def __init__(self, address: str) -> None:
        try:
            from distributed import Client
            from distributed.comm import get_address_host_port
        except ImportError:
            raise UsageError('--scheduler needs Dask; install the "dask" extra of opconform') from None
        self._run = uuid.uuid4().hex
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

    def map(self, jobs: Sequence[Job[T]]) -> Iterator[tuple[int, T | Lost]]:
        from distributed import as_completed

        waiting = enumerate(jobs)
        indices = {}
        running = as_completed(loop=self._client.loop)

        def submit(count: int) -> None:
            for index, job in islice(waiting, count):
                try:
                    future = self._client.submit(_on_worker, self._run, __version__, job, pure=False)
                except Exception as error:
                    raise UsageError(f"lost the Dask scheduler: {error}") from None
                indices[future.key] = index
                running.add(future)

        submit(_JOBS_IN_FLIGHT)
        for future in running:
            try:
                result = future.result()
            except Exception as error:
                result = Lost(f"the cluster did not finish it: {type(error).__name__}: {error}")
            yield indices.pop(future.key), result
            submit(1)

    def close(self) -> None:
        # The scheduler may be gone, and the finished cells must still be written.
        with suppress(Exception):
            if self._client.status == "running":
                self._client.cancel([*self._client.futures], force=True)
                self._client.run(_release, self._run, on_error="ignore", callback_timeout=_SECONDS_TO_CONNECT)
        self._client.close()


def _on_worker(run: str, version: str, job: Job[T]) -> T | Lost:
    if version != __version__:
        return Lost(f"a Dask worker has opconform {__version__}, and the client has {version}")
    key = run, threading.get_ident()
    if key not in _owned:
        _owned[key] = Workers()
    return attempt(job, _owned[key])


def _release(run: str) -> None:
    for key in [key for key in _owned if key[0] == run]:
        _owned.pop(key).close()
