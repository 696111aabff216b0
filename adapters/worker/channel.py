"""What both ends of a worker's pipes agree on. Messages are pickles of built-in values."""

from __future__ import annotations

import mmap
import pickle
from typing import IO

OPENING = b"opconform worker\n"
"""The worker's first words. Whatever comes before is a wrapper script's or a site hook's chatter."""

OVER_MEMORY = 87
"""The exit status of a worker that has outgrown its memory allowance."""


def send(stream: IO[bytes], message: object) -> None:
    pickle.dump(message, stream, protocol=5)
    stream.flush()


def shared_counter(path: str) -> memoryview:
    """The number of calls that the worker has begun, in a file that both processes map.

    It names the call that crashed or hangs, so outcomes can travel in bulk with no system call for each.
    A second number is 1 while the worker is setting up for that call.
    """
    with open(path, "r+b") as file:
        return memoryview(mmap.mmap(file.fileno(), 16)).cast("Q")
