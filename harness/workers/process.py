"""One worker's operating-system process: its start, its pipes and its end."""

import os
import pickle
import signal
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

from opconform.adapters import registry
from opconform.adapters.worker import channel
from opconform.harness.targets import Target
from opconform.harness.workers.blame import History
from opconform.harness.workers.template import Copy, Template

_LAUNCH = Path(channel.__file__).with_name("launch.py")
_PIPE_BYTES = 1 << 20


class Died(Exception):
    """The process has gone. The message says how."""


class WorkerProcess:
    def __init__(self, target: Target, memory: float, copy: Copy | None = None) -> None:
        """Returns as soon as the process exists. On Linux it ends when the calling thread does."""
        self.hung = False
        self.history = History()
        self._memory = memory
        self._last_words = b""
        self._process = copy or subprocess.Popen(
            _command(target),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env=_environment(target),
            # Ctrl-C is for the parent, which would otherwise record its dying workers as crashes.
            start_new_session=True,
        )
        assert self._process.stdin and self._process.stdout
        self._requests, self._replies = self._process.stdin, self._process.stdout
        if sys.platform == "linux":
            import fcntl

            for pipe in (self._requests, self._replies):
                with suppress(OSError):
                    fcntl.fcntl(pipe, fcntl.F_SETPIPE_SZ, _PIPE_BYTES)
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()

        handle, self._shared_path = tempfile.mkstemp(prefix="opconform-")
        with os.fdopen(handle, "wb") as file:
            file.write(bytes(channel.SHARED_BYTES))
        self._shared = channel.Shared(self._shared_path)
        self.send(
            {
                "adapter": target.adapter,
                "location": registry.locate(target.adapter),
                "device": target.device,
                "options": target.options,
                "impl": target.impl,
                "memory": memory,
                "shared": self._shared_path,
            }
        )

    @property
    def begun(self) -> int:
        """How many calls the process has begun."""
        return self._shared.begun[0]

    @property
    def is_setting_up(self) -> bool:
        return bool(self._shared.begun[1])

    def greeting(self) -> dict[str, Any]:
        while self._replies.readline() not in (channel.OPENING, b""):
            pass
        greeting: dict[str, Any] = self.receive()
        return greeting

    def send(self, message: object) -> None:
        """A process that has died is found out by the `receive` that follows."""
        self._shared.begin_request()
        with suppress(OSError):
            channel.send(self._requests, message, self._shared.requests)

    def receive(self) -> Any:
        try:
            message = channel.receive(self._replies, self._shared.replies)
        except (EOFError, OSError, pickle.UnpicklingError):
            raise Died(self._cause_of_death()) from None
        self._last_words = b""
        return message

    def kill(self) -> None:
        """Ends the process and whatever it has started. Any thread may call this."""
        if self._process.returncode is None:
            with suppress(OSError):
                if sys.platform == "win32":
                    self._process.kill()
                else:
                    os.killpg(self._process.pid, signal.SIGKILL)

    def close(self) -> None:
        self.kill()
        self._process.wait()
        for release in (self._requests.close, self._replies.close, lambda: os.unlink(self._shared_path)):
            with suppress(OSError):
                release()

    def _listen(self) -> None:
        assert self._process.stderr
        with self._process.stderr as stream:
            while chunk := os.read(stream.fileno(), 1 << 16):
                self._last_words = (self._last_words + chunk)[-2000:]

    def _cause_of_death(self) -> str:
        # Its pipes close a moment before it ends, and a Python traceback is printed in between.
        self._listener.join(2)
        self.close()
        status = self._process.wait()
        if status == channel.OVER_MEMORY:
            return f"used more than {self._memory:g} GiB of memory"
        if status < 0:
            with suppress(ValueError):
                # What it printed last is left out: a framework's crash trace differs from run to run.
                return f"killed by {signal.Signals(-status).name}"
        lines = self._last_words.decode(errors="replace").strip().splitlines()
        return f"exited with status {status}" + (f": {lines[-1].strip()[:300]}" if lines else "")


def template_for(target: Target) -> Template | None:
    """Not for a device, whose driver may not survive a copy, nor for a Python that may be a wrapper."""
    module = registry.BUILT_IN.get(target.adapter, "").partition(":")[0]
    if (
        sys.platform == "linux"
        and module
        and not target.python
        and target.device_kind in registry.ON_THE_HOST
    ):
        return Template([*_command(target), module], _environment(target))
    return None


def _command(target: Target) -> list[str]:
    guest = target.guest
    return [os.path.expanduser(guest or sys.executable), str(_LAUNCH), "guest" if guest else "own"]


def _environment(target: Target) -> dict[str, str]:
    dropped = registry.NOT_INHERITED + (("PYTHONPATH", "PYTHONHOME") if target.python else ())
    inherited = {name: value for name, value in os.environ.items() if name not in dropped}
    return registry.SHARING | inherited | registry.ONE_THREAD | target.env | registry.QUIET
