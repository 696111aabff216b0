"""What the back ends that trace a torch binding have in common."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

import torch

from opconform.adapters.base import CallFailed, NotReady
from opconform.adapters.contract import Call, Tensor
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

    @abstractmethod
    def trace(self, function: Callable[..., Any], call: Call) -> Runner:
        """`function` takes the tensor operands alone. The runner must serve every shape."""

    def keeps(self, call: Call) -> bool:
        """Whether the call would leave the present traces in place."""
        return self._traced == (call.expression, call.dtype)

    def forget(self) -> None:
        self._runners.clear()

    def compute(
        self, function: Callable[..., Any], operands: list[Any], call: Call
    ) -> tuple[Any, tuple[str, ...]]:
        if not self.keeps(call):
            self.forget()
            self._traced = call.expression, call.dtype
        tensors = [x for x in operands if isinstance(x, torch.Tensor)]
        fixed = [x.dtype if isinstance(x, torch.Tensor) else x for x in operands]
        key = function, repr((fixed, call.params))
        if key not in self._runners:
            of_tensors = _of_tensors(function, operands, call.params)
            refusal = self._refusal_in_eager(of_tensors, tensors, call)
            runner = self.trace(of_tensors, call)
            self._runners[key] = self._or_refused(runner, refusal, call) if refusal else runner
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

    def _or_refused(self, runner: Runner, refusal: Exception, call: Call) -> Runner:
        """A tracer may take a dtype that eager mode refuses. Until it has, its failure is a refusal too."""
        has_run = False

        def run(tensors: list[Any]) -> tuple[Any, tuple[str, ...]]:
            nonlocal has_run
            try:
                result = runner(tensors)
            except NotReady:
                raise
            except Exception as error:
                if isinstance(error, CallFailed):
                    reason, traced = error.reason, str(error)
                else:
                    reason, traced = self.classify(error, call), describe(error)
                if has_run or reason != "raised" or not self.healthy():
                    raise
                raise CallFailed("refused", f"{describe(refusal)} in eager mode, and here {traced}") from None
            has_run = True
            return result

        return run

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
