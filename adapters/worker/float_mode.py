"""Keeps a kernel that switches on flush-to-zero, or changes the rounding mode, from bending later calls."""

from __future__ import annotations

import ctypes
import sys

# PyDLL keeps the GIL, which these two functions are too short to be worth releasing.
_C = ctypes.PyDLL("ucrtbase" if sys.platform == "win32" else None)


class FloatMode:
    """This thread's floating-point environment as it is now."""

    def __init__(self) -> None:
        self._saved = ctypes.create_string_buffer(256)  # Larger than any platform's fenv_t.
        _C.fegetenv(self._saved)
        self._flushed = _flushes()

    def restore(self) -> bool:
        """Puts it back, and says whether that worked."""
        _C.fesetenv(self._saved)
        return _flushes() == self._flushed


def _flushes(smallest: float = 5e-324) -> bool:
    return smallest + smallest == 0
