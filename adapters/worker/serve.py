"""The worker's loop."""

from __future__ import annotations

import ctypes
import gc
import os
import pickle
import signal
import sys
import threading
import time
from collections.abc import Generator
from contextlib import suppress
from functools import partial
from typing import IO, TYPE_CHECKING, Any, NoReturn

from opconform.adapters.worker.allocator import keep_freed_memory
from opconform.adapters.worker.channel import OPENING, OVER_MEMORY, Shared, receive, send
from opconform.adapters.worker.loaded import loaded_files, watch_opened_files

if TYPE_CHECKING:
    from opconform.adapters.contract import Call
    from opconform.adapters.worker.execute import Executor

_SEND_EVERY = 0.02
_PR_SET_PDEATHSIG = 1


def serve(requests: IO[bytes], replies: IO[bytes]) -> NoReturn:
    watch = _Watch()
    try:
        replies.write(b"\n" + OPENING)
        replies.flush()
        _answer(requests, replies, watch)
    except (EOFError, BrokenPipeError):
        pass
    # A framework's exit handlers can be slow, or crash.
    os._exit(0)


def _answer(requests: IO[bytes], replies: IO[bytes], watch: _Watch) -> None:
    setup = pickle.load(requests)
    shared = Shared(setup["shared"])
    with suppress(OSError):
        os.unlink(setup["shared"])

    gc.disable()  # An import makes a great many objects and no garbage.
    from opconform.adapters.user_code import kernel_source
    from opconform.adapters.worker.opening import open_target
    from opconform.adapters.worker.script import write_script
    from opconform.adapters.worker.wire import unpack_call

    if impl := setup["impl"]:
        watch_opened_files()
    opened = open_target(setup["adapter"], setup["location"], setup["device"], setup["options"], impl)
    if impl:
        loaded_files()  # Before the kernel's files can be edited.
    # A framework's own crash handler can deadlock on a damaged heap, and turn a crash into a hang.
    for fatal in (signal.SIGSEGV, signal.SIGABRT, signal.SIGFPE, signal.SIGILL):
        signal.signal(fatal, signal.SIG_DFL)
    gc.freeze()
    gc.enable()
    keep_freed_memory()
    watch.allow(setup["memory"])
    send(replies, opened.greeting)

    if not (executor := opened.executor):
        return
    executor.setting_up = partial(shared.begun.__setitem__, 1)
    with executor.running():
        while True:
            shared.begin_request()
            verb, *arguments = receive(requests, shared.requests)
            if verb == "run":
                _run(executor, arguments[0], shared, replies, watch)
                continue
            try:
                if verb == "absent":
                    answer: object = executor.adapter.absent(*arguments)
                elif verb == "files":
                    answer = loaded_files()
                else:
                    call, sources, inputs = arguments
                    kernel = kernel_source(impl) if impl else ""
                    answer = write_script(executor, unpack_call(call), sources, kernel, inputs)
            except Exception as error:
                send(replies, (False, f"{type(error).__name__}: {error}"))
            else:
                send(replies, (True, answer))


def _run(executor: Executor, calls: list[Any], shared: Shared, replies: IO[bytes], watch: _Watch) -> None:
    from opconform.adapters.worker.wire import pack_outcome, unpack_call

    begun = shared.begun

    def later(count: int) -> Generator[Call]:
        """A call that is looked at ahead of its turn is the one to blame, and to time, meanwhile."""
        in_hand = begun[0]
        try:
            for packed in calls[count:]:
                begun[0] += 1
                yield unpack_call(packed)
        finally:
            begun[0] = in_hand

    outcomes = []
    due = time.monotonic() + _SEND_EVERY
    for count, packed in enumerate(calls, 1):
        begun[0] += 1
        outcomes.append(pack_outcome(executor.run(unpack_call(packed), later(count))))
        if executor.spoiled or watch.crowded:
            send(replies, (outcomes, True), shared.replies)
            os._exit(0)
        if time.monotonic() > due:
            send(replies, (outcomes, False), shared.replies)
            outcomes = []
            due = time.monotonic() + _SEND_EVERY
    if outcomes:
        send(replies, (outcomes, False), shared.replies)


class _Watch:
    """Ends this process when its parent is gone, or when a kernel eats the machine's memory."""

    def __init__(self) -> None:
        self._parent = os.getppid()
        self._floor, self._allowance = 0, float("inf")
        self.crowded = False
        """Caches and leaks have taken half the allowance. A fresh start keeps a later call from the blame."""
        die_with_parent()
        if sys.platform != "win32":
            import resource

            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            threading.Thread(target=self._watch, daemon=True).start()

    def allow(self, gibibytes: float) -> None:
        self._floor = _peak_memory()
        self._allowance = gibibytes * 2**30

    def _watch(self) -> None:
        while os.getppid() == self._parent:
            allowance = self._allowance  # Read first, since `allow` sets it last.
            grown = _peak_memory() - self._floor
            if grown > allowance:
                os._exit(OVER_MEMORY)
            self.crowded = grown > allowance / 2
            time.sleep(0.05)
        os._exit(1)


def die_with_parent() -> None:
    """Also works while a kernel hangs with the GIL held, when no thread of ours can run."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, int(signal.SIGKILL))


def _peak_memory() -> int:
    if sys.platform == "win32":
        return 0
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
