"""What both ends of a worker's pipes agree on. Messages are pickles of built-in values."""

from __future__ import annotations

import mmap
import pickle
from collections.abc import Iterator
from typing import IO, Any

OPENING = b"opconform worker\n"
"""The worker's first words. Whatever comes before is a wrapper script's or a site hook's chatter."""

OVER_MEMORY = 87
"""The exit status of a worker that has outgrown its memory allowance."""

_ROOM = 3 << 20
_HEAD = 64
SHARED_BYTES = _HEAD + 2 * _ROOM


class Shared:
    """A file of `SHARED_BYTES` that both processes map."""

    def __init__(self, path: str) -> None:
        with open(path, "r+b") as file:
            whole = memoryview(mmap.mmap(file.fileno(), SHARED_BYTES))
        self.begun = whole[:16].cast("Q")
        """The number of calls that the worker has begun; and 1 while it is setting up for the last.

        It names the call that crashed or hangs, so outcomes can travel in bulk with no system call for each.
        """
        self.requests = Buffers(whole[_HEAD : _HEAD + _ROOM])
        self.replies = Buffers(whole[_HEAD + _ROOM :])

    def begin_request(self) -> None:
        """Both ends call this. The harness asks only once all of the last request's replies have come."""
        self.requests.used = self.replies.used = 0


class Buffers:
    """Carries a pickle's large buffers in one direction, several times as fast as the pipe."""

    def __init__(self, room: memoryview) -> None:
        self._room = room
        self.used = 0

    def _next(self, size: int) -> memoryview:
        start = self.used + _HEAD
        self.used = start + -(-size // _HEAD) * _HEAD
        return self._room[start : start + size]

    def put(self, buffer: pickle.PickleBuffer) -> bool:
        """True if it does not fit, and must go through the pipe."""
        data = buffer.raw()
        if self.used + _HEAD + len(data) > len(self._room):
            return True
        self._room[self.used : self.used + 8] = len(data).to_bytes(8, "little")
        self._next(len(data))[:] = data
        return False

    def __iter__(self) -> Iterator[bytes]:
        while True:
            yield bytes(self._next(int.from_bytes(self._room[self.used : self.used + 8], "little")))


def send(stream: IO[bytes], message: object, buffers: Buffers | None = None) -> None:
    pickle.dump(message, stream, protocol=5, buffer_callback=buffers.put if buffers else None)
    stream.flush()


def receive(stream: IO[bytes], buffers: Buffers) -> Any:
    return pickle.load(stream, buffers=buffers)
