"""What the back ends that trace a torch binding have in common."""

from __future__ import annotations

import secrets
from abc import abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

import torch

from opconform.adapters.base import CallFailed
from opconform.adapters.contract import Call, Reason, Tensor
from opconform.adapters.messages import describe
from opconform.adapters.pytorch.torch_adapter import TorchAdapter

Runner = Callable[[list[Any]], tuple[Any, tuple[str, ...]]]
"""Takes the tensor operands. Returns the result, and notes."""


class TracingAdapter(TorchAdapter):
    """Keeps the traces of one binding and dtype at a time, so that no cell depends on those before it."""

    timeout = 300

    def __init__(self, device: str, options: Mapping[str, Any]) -> None:
        super().__init__(device, options)
        # Each layout, scalar value and pair of dtypes would be another trace.
        self.traits = replace(
            self.traits, layouts=("contiguous",), promotion={}, scalars="none", writes=False
        )
        self._traced: tuple[str | None, str] | None = None
        self._runners: dict[tuple[object, str], Runner] = {}
        self._not_the_toolchain: set[str] = set()
        """Failures after which the toolchain was seen to work. "" stands for all refusals."""

    @abstractmethod
    def trace(self, function: Callable[..., Any], call: Call) -> Runner:
        """`function` takes the tensor operands alone. The runner must serve every shape."""

    def trace_plainly(self, function: Callable[..., Any], call: Call) -> Runner:
        """Like `trace`, without what the target's options add."""
        return self.trace(function, call)

    def may_be_toolchain(self, error: Exception) -> bool:
        """False if the error surely came from code that was built already."""
        return True

    def forget(self) -> None:
        self._runners.clear()
        self._not_the_toolchain &= {""}

    def compute(
        self, function: Callable[..., Any], operands: list[Any], call: Call
    ) -> tuple[Any, tuple[str, ...]]:
        if self._traced != (call.expression, call.dtype):
            self.forget()
            self._traced = call.expression, call.dtype
        tensors = [x for x in operands if isinstance(x, torch.Tensor)]
        fixed = [x.dtype if isinstance(x, torch.Tensor) else x for x in operands]
        key = function, repr((fixed, call.params))
        if key not in self._runners:
            of_tensors = _of_tensors(function, operands, call.params)
            refusal = self._refusal_in_eager(of_tensors, tensors, call)
            self._runners[key] = self._runner(of_tensors, refusal, call)
        return self._runners[key](tensors)

    def _refusal_in_eager(
        self, function: Callable[..., Any], tensors: list[Any], call: Call
    ) -> Exception | None:
        """Raises a binding's typo, which a tracer would wrap in errors of its own."""
        try:
            function(*map(torch.ones_like, tensors))
        except (NameError, AttributeError, TypeError):
            raise
        except Exception as error:
            if self.classify(error, call) == "refused":
                return error
            if isinstance(error, NotImplementedError):
                raise
        return None

    def _runner(self, function: Callable[..., Any], refusal: Exception | None, call: Call) -> Runner:
        """A tracer may take a dtype that eager mode refuses. Until it has, its failure is a refusal too."""
        runner = self.trace(function, call)

        def run(tensors: list[Any], again: bool = False) -> tuple[Any, tuple[str, ...]]:
            nonlocal runner, refusal
            try:
                result = runner(tensors)
            except Exception as error:
                reason, message = self._meaning(error, call)
                if reason not in ("raised", "refused") or not self.healthy():
                    raise
                excuse = refusal if reason == "raised" else None
                if excuse or self.may_be_toolchain(error):
                    self._check_toolchain(message if reason == "raised" else "", call)
                if not excuse:
                    raise
                if not again:
                    # The toolchain may have failed just once, as when a compiler is killed.
                    runner = self.trace(function, call)
                    return run(tensors, again=True)
                raise CallFailed("refused", f"{describe(excuse)} in eager mode, and here {message}") from None
            refusal = None
            return result

        return run

    def _meaning(self, error: Exception, call: Call) -> tuple[Reason, str]:
        if isinstance(error, CallFailed):
            return error.reason, str(error)
        return self.classify(error, call), describe(error)

    def _check_toolchain(self, failure: str, call: Call) -> None:
        """A failure says something of an op only if a plain sum, which no cache holds, can still be built."""
        if failure in self._not_the_toolchain:
            return
        addend = float(secrets.randbelow(1 << 23) + 2)
        x = torch.ones(2, dtype=torch.float32).to(self._place)
        try:
            self.trace_plainly(_of_tensors(lambda x: x + addend, [x], {}), call)([x])
        except Exception as error:
            reason, message = self._meaning(error, call)
            if reason == "no_memory":
                raise
            raise CallFailed("error", f"the toolchain cannot build even a float32 sum: {message}") from None
        self._not_the_toolchain.add(failure)

    def tensor_names(self, call: Call) -> str:
        return ", ".join(name for name, x in call.operands.items() if isinstance(x, Tensor))


def _of_tensors(
    function: Callable[..., Any], operands: list[Any], params: dict[str, Any]
) -> Callable[..., Any]:
    is_tensor = [isinstance(x, torch.Tensor) for x in operands]
    fixed = [None if tensor else x for x, tensor in zip(operands, is_tensor)]

    def of_tensors(*tensors: Any) -> Any:
        rest = list(tensors)
        result = function(*[rest.pop(0) if tensor else x for x, tensor in zip(fixed, is_tensor)], **params)
        return tuple(result) if isinstance(result, (tuple, list)) else result

    # torch.compile keeps traces on the code object, behind guards that take some constants for others.
    of_tensors.__code__ = of_tensors.__code__.replace()
    return of_tensors
