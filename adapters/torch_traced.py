"""What the back ends that trace a torch binding have in common."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

import torch

from opconform.adapters.contract import Call, Tensor
from opconform.adapters.torch_adapter import TorchAdapter

Runner = Callable[[list[Any]], tuple[Any, tuple[str, ...]]]
"""Takes the tensor operands. Returns the result, and notes."""


class TracingAdapter(TorchAdapter):
    """Keeps the traces of one binding and dtype at a time, so that no cell depends on those before it."""

    timeout = 300

    def __init__(self, device: str, options: Mapping[str, Any]) -> None:
        super().__init__(device, options)
        # Each layout, scalar value and pair of dtypes would be another trace, of a second or more.
        self.traits = replace(
            self.traits, layouts=("contiguous",), promotion={}, scalars="none", writes=False
        )
        self._traced: tuple[object, str] | None = None
        self._runners: dict[str, Runner] = {}

    @abstractmethod
    def trace(self, function: Callable[..., Any], call: Call) -> Runner:
        """`function` takes the tensor operands alone. The runner must serve every shape."""

    def forget(self) -> None:
        self._runners.clear()

    def compute(
        self, function: Callable[..., Any], operands: list[Any], call: Call
    ) -> tuple[Any, tuple[str, ...]]:
        if self._traced != (function, call.dtype):
            self.forget()
            self._traced = function, call.dtype
        tensors = [x for x in operands if isinstance(x, torch.Tensor)]
        key = repr(([x.dtype if isinstance(x, torch.Tensor) else x for x in operands], call.params))
        if key not in self._runners:
            of_tensors = _of_tensors(function, operands, call.params)
            self._try_eager(of_tensors, tensors, call)
            self._runners[key] = self.trace(of_tensors, call)
        return self._runners[key](tensors)

    def _try_eager(self, function: Callable[..., Any], tensors: list[Any], call: Call) -> None:
        """A tracer would wrap a refusal or a binding's typo in errors of its own, and take long over it."""
        try:
            function(*map(torch.ones_like, tensors))
        except (NameError, AttributeError, TypeError, NotImplementedError):
            raise
        except Exception as error:
            if self.classify(error, call) == "refused":
                raise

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

    return of_tensors
