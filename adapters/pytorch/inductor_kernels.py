"""Builds the C++ kernels that inductor writes, many to one run of the compiler.

Most of a run goes on inductor's header, whatever follows it. Source and flags stay inductor's own.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, suppress
from functools import partial
from typing import Any
from unittest import mock

import torch
from torch._inductor.async_compile import AsyncCompile
from torch._inductor.codecache import CppPythonBindingsCodeCache
from torch._inductor.exc import CppCompileError

from opconform.adapters.base import CallFailed

_build = CppPythonBindingsCodeCache.load_pybinding


class Kernels:
    def __init__(self) -> None:
        self.waiting: dict[str, Sequence[str]] = {}
        """The source of each kernel that is not built yet, and the types of its arguments."""
        self._built: dict[str, Callable[..., Any]] = {}

    def deferred(self) -> AbstractContextManager[object]:
        """Within this, a graph is compiled without its kernels, which wait for `build`."""
        return mock.patch.object(AsyncCompile, "cpp_pybinding", self._defer)

    def build(self) -> None:
        together = {source: types for source, types in self.waiting.items() if all(map(_is_a_word, types))}
        self.waiting = {}
        # One bad kernel spoils the lot. Each is then built when it is called, and answers for itself.
        with suppress(Exception):
            if len(together) > 1:
                self._built |= _build_together(together)

    def _defer(self, types: Sequence[str], source: str) -> Callable[..., Any]:
        if source not in self._built:
            self.waiting[source] = types

        def kernel(*arguments: Any) -> Any:
            if source not in self._built:
                self._built[source] = _build_alone(types, source)
            return self._built[source](*arguments)

        return kernel


def _is_a_word(c_type: str) -> bool:
    return c_type.endswith(("*", "int64_t"))


def _build_alone(types: Sequence[str], source: str) -> Callable[..., Any]:
    try:
        kernel: Callable[..., Any] = _build(types, source)
    except CppCompileError as error:
        # The rest is the command line, and paths of this machine.
        first = re.search(r"error: (.*)", str(error))
        return partial(_fail, f"the generated C++ does not compile: {first[1] if first else error}")
    return kernel


def _fail(message: str, *_: Any) -> None:
    raise CallFailed("raised", message)


def _build_together(kernels: dict[str, Sequence[str]]) -> dict[str, Callable[..., Any]]:
    """Inductor binds one function for each library, so that one picks among the kernels."""
    width = max(map(len, kernels.values()))
    lines, cases = [], []
    for number, (source, types) in enumerate(kernels.items()):
        lines.append(re.sub(r'(extern "C"[^(]*\bkernel)\(', rf"\1_{number}(", source, count=1))
        arguments = ", ".join(f"({c_type}) a{position}" for position, c_type in enumerate(types))
        cases.append(f"case {number}: return kernel_{number}({arguments});")
    words = "".join(f", int64_t a{position}" for position in range(width))
    lines += [f'extern "C" void kernel(int64_t number{words}) {{ switch (number) {{', *cases, "} }"]
    pick = _build(["int64_t"] * (1 + width), "\n".join(lines))

    def call(number: int, *arguments: Any) -> None:
        given = [x.data_ptr() if isinstance(x, torch.Tensor) else x for x in arguments]
        pick(number, *given, *[0] * (width - len(given)))

    return {source: partial(call, number) for number, source in enumerate(kernels)}
