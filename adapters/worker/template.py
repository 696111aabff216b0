"""A process that has imported a framework and run none of it. Its copies are workers that start at once."""

from __future__ import annotations

import gc
import os
import socket
from importlib import import_module
from io import BufferedReader, BufferedWriter

from opconform.adapters.worker.serve import die_with_parent


def copies(control: socket.socket, module: str) -> tuple[BufferedReader, BufferedWriter]:
    """Returns only in a copy, with its requests and its replies.

    Each request on `control` carries three pipes. It is answered with a process id, then an exit status.
    """
    die_with_parent()
    gc.disable()
    import_module(module)
    gc.freeze()
    # A copy would lack the other threads, and could wait for them for ever.
    if len(os.listdir("/proc/self/task")) > 1:
        os._exit(0)
    control.send(b"0")
    pid = 0
    while pipes := socket.recv_fds(control, 1, 3)[1]:
        if pid:
            # Only now, since the id must not go to another process while the harness may still signal it.
            os.waitpid(pid, 0)
        if not (pid := os.fork()):
            control.close()
            for stream in (1, 2):
                os.dup2(pipes[2], stream)
            os.close(pipes[2])
            for pipe in pipes[:2]:
                os.set_inheritable(pipe, False)
            return os.fdopen(pipes[0], "rb"), os.fdopen(pipes[1], "wb")
        os.setpgid(pid, pid)
        for pipe in pipes:
            os.close(pipe)
        control.send(b"%d" % pid)
        end = os.waitid(os.P_PID, pid, os.WEXITED | os.WNOWAIT)
        assert end
        control.send(b"%d" % (end.si_status if end.si_code == os.CLD_EXITED else -end.si_status))
    os._exit(0)
