"""An exception as text, which is all that crosses from a worker: some cannot be pickled."""

from __future__ import annotations

import traceback


def full_text(error: BaseException) -> str:
    # Paddle may put a C++ traceback ahead of the message.
    text = str(error).rpartition("Error Message Summary:")[2].lstrip("-\n")
    if not text and (frames := traceback.extract_tb(error.__traceback__)):
        text = frames[-1].line or ""  # A bare `assert` has nothing else to say.
    return f"{type(error).__name__}: {text}"


def describe(error: BaseException) -> str:
    return one_line(full_text(error))


def one_line(text: str) -> str:
    line = " ".join(text.split()).encode(errors="backslashreplace").decode()
    return line if len(line) <= 500 else line[:497] + "..."
