"""torch.compile with its default back end, which writes and builds its kernels as it does for anyone."""

from __future__ import annotations

import re
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from operator import attrgetter
from subprocess import SubprocessError
from typing import Any
from unittest import mock

import torch
import torch._dynamo
import torch._dynamo.guards
import torch._inductor.config
import torch.fx.experimental._config
from torch._inductor.compile_fx import compile_fx
from torch._inductor.graph import GraphLowering

from opconform.adapters.base import CallFailed
from opconform.adapters.contract import DETAIL, EAGER_KERNELS, Call, Reason
from opconform.adapters.pytorch.traced import Runner, TracingAdapter

_SHAPING = {
    # Sizes that are equal by chance would be compiled as one, and again when they differ.
    "fx.experimental._config.use_duck_shape": False,
    "_dynamo.config.specialize_int": True,
    "_dynamo.config.specialize_float": True,
}
"""These change the generated code, so reproducers set them too."""
_RUNNING = {
    # Past its limit of recompilations torch.compile gives up. Older releases have the second pair of names.
    "_dynamo.config.recompile_limit": sys.maxsize,
    "_dynamo.config.accumulated_recompile_limit": sys.maxsize,
    "_dynamo.config.cache_size_limit": sys.maxsize,
    "_dynamo.config.accumulated_cache_size_limit": sys.maxsize,
    "_dynamo.config.suppress_errors": False,
    "_inductor.config.compile_threads": 1,
}
_UNSEEN = DETAIL + "this release does not show whether eager kernels ran"
_CALLS_EAGER = re.compile(
    r"^\s*(\w+ = )?(extern_kernels\."
    r"|torch\.ops\.(aten|mkl\w*|prims)\.(?!(view|reshape|alias|set_|as_strided)\.))",
    re.MULTILINE,
)


class InductorAdapter(TracingAdapter):
    def __init__(self, device: str, options: Mapping[str, Any]) -> None:
        super().__init__(device, options)
        self._notes: tuple[str, ...] = ()

    def missing(self, device: str) -> str | None:
        if reason := super().missing(device):
            return reason
        if torch._dynamo.config.disable or not torch._dynamo.is_dynamo_supported():
            return "torch.compile is disabled, or does not support this Python"
        if device == "cpu":
            from torch._inductor.cpp_builder import get_cpp_compiler
            from torch._inductor.exc import InvalidCxxCompiler

            try:
                get_cpp_compiler()
            except InvalidCxxCompiler:
                return "torch.compile needs a C++ compiler, and finds none"
        elif torch.device(device).type == "cuda":
            from torch.utils._triton import has_triton

            if not has_triton():
                return "torch.compile needs Triton on cuda, and finds none that works"
        return None

    def trace(self, function: Callable[..., Any], call: Call) -> Runner:
        compiled = torch.compile(function, backend=self._compile, fullgraph=True, dynamic=True)

        def run(tensors: list[Any]) -> tuple[Any, tuple[str, ...]]:
            # Stays so if no compiled graph runs.
            self._notes = (EAGER_KERNELS,)
            try:
                return compiled(*tensors), self._notes
            except torch._dynamo.exc.BackendCompilerFailed as error:
                # The rest is the command line, and paths of this machine.
                if first := re.search(r"(?s)C\+\+ compile error.*?error: ([^\n]*)", str(error)):
                    raise CallFailed("raised", f"the generated C++ does not compile: {first[1]}") from None
                raise

        return run

    def may_be_toolchain(self, error: Exception) -> bool:
        building = CallFailed, torch._dynamo.exc.TorchDynamoException, OSError, SubprocessError, ImportError
        return isinstance(error, building)

    def forget(self) -> None:
        super().forget()
        torch._dynamo.reset()

    def invocation(self, expression: str, call: Call) -> list[str]:
        names = self.tensor_names(call)
        return [
            f"result = torch.compile(lambda {names}: {expression}, fullgraph=True, dynamic=True)({names})"
        ]

    def settings(self, call: Call) -> list[str]:
        flags = [f"torch.{flag} = {value}" for flag, value in _known(_SHAPING).items()]
        # The generated loops are parallel or not by the number of threads, whatever the size.
        lines = ["import torch._dynamo", *super().settings(call), "torch.set_num_threads(1)", *flags]
        return list(dict.fromkeys(lines))

    @contextmanager
    def pinned(self) -> Iterator[None]:
        with ExitStack() as restore:
            restore.enter_context(super().pinned())
            # It flushes the CPU's caches after each trace, for the sake of a figure in a log.
            if hasattr(guards := torch._dynamo.guards, "profile_guard_manager"):
                restore.enter_context(
                    mock.patch.object(guards, "profile_guard_manager", lambda *_, **__: 0.0)
                )
            for flag, value in _known(_SHAPING | _RUNNING).items():
                path, _, name = flag.rpartition(".")
                restore.enter_context(attrgetter(path)(torch).patch({name: value}))
            yield

    def classify(self, error: BaseException, call: Call) -> Reason:
        untraceable = isinstance(error, torch._dynamo.exc.Unsupported) or "guard on data-dependent" in str(
            error
        )
        if untraceable and not self.is_full(error):
            return "refused"
        return super().classify(error, call)

    def _compile(self, graph: Any, inputs: list[Any]) -> Callable[..., Any]:
        """Inductor itself, with a look at whether the code that it wrote only hands over to eager kernels."""
        sources: list[str] = []
        notes: tuple[str, ...]
        if hasattr(GraphLowering, "save_output_code"):
            with mock.patch.object(GraphLowering, "save_output_code", sources.append):
                compiled = compile_fx(graph, inputs)
            notes = (EAGER_KERNELS,) if any(map(_CALLS_EAGER.search, sources)) else ()
        else:
            compiled, notes = compile_fx(graph, inputs), (_UNSEEN,)

        def run(*arguments: Any) -> Any:
            self._notes = notes
            return compiled(*arguments)

        return run


def _known(flags: Mapping[str, object]) -> dict[str, object]:
    """Those that this release has."""
    parts = {flag: flag.rpartition(".") for flag in flags}
    return {
        flag: flags[flag] for flag, (path, _, name) in parts.items() if hasattr(attrgetter(path)(torch), name)
    }
