"""Restart a worker without importing its framework again, by copying a process that has done only that."""

import os
import socket
import subprocess
from collections.abc import Mapping, Sequence
from contextlib import suppress


class Template:
    """For Linux. It ends when the thread that made it does."""

    def __init__(self, command: Sequence[str], environment: Mapping[str, str]) -> None:
        self._control, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with theirs:
            self._process = subprocess.Popen(
                command,
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                env=environment,
                start_new_session=True,
            )
        self._ready = False

    def copy(self, patience: float) -> "Copy | None":
        """None if this framework cannot be copied. The last copy must have been waited for."""
        with suppress(OSError, ValueError):
            if not self._ready:
                self._control.settimeout(patience)
                int(self._control.recv(32))
                self._control.settimeout(None)
                self._ready = True
            return Copy(self._control)
        self.close()
        return None

    def kill(self) -> None:
        """Any thread may call this."""
        self._process.kill()

    def close(self) -> None:
        self.kill()
        self._process.wait()
        self._control.close()


class Copy:
    """As much of `subprocess.Popen` as a worker's process needs."""

    def __init__(self, control: socket.socket) -> None:
        self._control = control
        self.returncode: int | None = None
        requests, replies, words = os.pipe(), os.pipe(), os.pipe()
        self.stdin = os.fdopen(requests[1], "wb")
        self.stdout, self.stderr = os.fdopen(replies[0], "rb"), os.fdopen(words[0], "rb")
        theirs = [requests[0], replies[1], words[1]]
        try:
            socket.send_fds(control, [b"0"], theirs)
        finally:
            for pipe in theirs:
                os.close(pipe)
        self.pid = int(control.recv(32))

    def wait(self) -> int:
        if self.returncode is None:
            # With its template gone, the copy has been killed.
            self.returncode = -9
            with suppress(OSError, ValueError):
                self.returncode = int(self._control.recv(32))
        return self.returncode
