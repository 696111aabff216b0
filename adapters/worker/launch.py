"""A worker process starts here, as a script, in any Python 3.9 or later. Nothing imports this file.

It takes the standard streams for the wire, so that whatever a framework prints goes to stderr.
"""

from __future__ import annotations

import os
import sys


def main() -> None:
    here = os.path.dirname(os.path.realpath(__file__))
    sys.path[:] = [entry for entry in sys.path if os.path.realpath(entry) != here]

    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)

    if sys.argv[1] == "guest":
        # Another Python gets the adapters folder and nothing else of ours, whatever it has installed.
        for name, path in (("opconform", []), ("opconform.adapters", [os.path.dirname(here)])):
            sys.modules[name] = type(sys)(name)
            sys.modules[name].__path__ = path

    if len(sys.argv) > 2:
        import socket

        from opconform.adapters.worker.template import copies

        with requests, replies:
            control = socket.socket(fileno=os.dup(requests.fileno()))
        requests, replies = copies(control, sys.argv[2])

    from opconform.adapters.worker.serve import serve

    serve(requests, replies)


if __name__ == "__main__":
    main()
