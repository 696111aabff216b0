"""The class that a back end implements. docs/add-a-back-end.md walks through one."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, nullcontext
from typing import Any, ClassVar

from opconform.adapters.contract import Call, Layout, Reason, Tensor, Traits
from opconform.adapters.messages import full_text

Invocation = tuple[Callable[..., Any], list[Any], Call]
"""The arguments of `Adapter.invoke`."""

_FULL_DEVICE = re.compile(
    r"(?i)out.?of.?(device.?)?memory|cudaErrorMemoryAllocation|\b(CU|HIP|MIOPEN)\w+_ALLOC(ATION)?_FAILED"
)
"""How drivers and vendors' libraries say it, whichever framework passes their words on."""


class CallFailed(Exception):
    """Ends a call for a reason that the adapter is sure of."""

    def __init__(self, reason: Reason, message: str) -> None:
        super().__init__(message)
        self.reason = reason


class NotReady(Exception):
    """From `invoke`, before it computes anything: the call is to be made again after `prepare`."""


class NoSuchAPI(Exception):
    """The binding names something that the framework lacks: a typo, or an older release."""


class Adapter(ABC):
    """Moves bits in and out of one framework, on one device.

    Whatever a reproducer must repeat is given as source text, and the run evaluates that same text.
    """

    imports: ClassVar[str]
    """Statements that import the framework. Bindings see the names that they define, and `np`."""
    reader: ClassVar[str]
    """Source of `def read(tensor)`, a short `get` for reproducers: it returns (dtype name, carrier array)."""
    refusals: ClassVar[str]
    """A regular expression for the messages that mean "no kernel for this dtype or operand form"."""
    out_of_memory: ClassVar[str] = r"(?i)out of memory"
    """The framework's own words for a full device. Those of CUDA and its libraries are known already."""
    views: ClassVar[Mapping[Layout, str]] = {}
    """For each layout, the expression that takes the view from `{x}`, a dense tensor (see `layouts.py`)."""
    probes: ClassVar[Mapping[str, str]] = {}
    """Bindings for "copy" (x), "multiply" (x, y) and "sum" (of a vector x), to check and measure with."""
    complete_since: ClassVar[tuple[int, ...]] = ()
    """The release that the bindings were written for. From there on, a missing function is a typo."""
    option_names: ClassVar[tuple[str, ...]] = ()
    timeout: ClassVar[float] = 60
    """Seconds after which a call counts as hung, unless the target's options say otherwise."""
    runs_kernels: ClassVar[bool] = True
    """Whether a user's Python function can take a binding's place."""

    version: str
    traits: Traits

    def __init__(self, device: str, options: Mapping[str, Any]) -> None:
        """Must succeed whether or not the device is there."""
        self.device = device
        self.options = options

    def absent(self, device: str) -> str | None:
        """Why a device, this one or another, is surely not here. It opens no context on the device."""
        return None

    @abstractmethod
    def missing(self, device: str) -> str | None:
        """Why a device is not here, or None once it has worked. Raises if it is here, but full or broken."""

    @abstractmethod
    def dtype(self, name: str) -> str:
        """The expression for the framework's own dtype object."""

    @abstractmethod
    def put(self, array: str, dtype: str) -> str:
        """The expression that makes a tensor on the device, bit for bit, from a dense carrier array."""

    @abstractmethod
    def get(self, value: Any) -> Tensor:
        """Waits for the device and reads a tensor back. `CallFailed` if it is not one, or is elsewhere."""

    def vocabulary(self) -> Mapping[str, Any]:
        """Names for bindings beyond those that `imports` defines."""
        return {}

    def settings(self, call: Call) -> list[str]:
        """The statements with which a reproducer sets the flags that `pinned` sets, where they matter."""
        return []

    def pinned(self) -> AbstractContextManager[object]:
        """Turns off reduced precision and silent fallbacks, and puts the flags back afterwards."""
        return nullcontext()

    def environment(self) -> dict[str, str]:
        """Device name, driver and flags: whatever may explain a difference between two runs."""
        return {}

    def invoke(
        self, function: Callable[..., Any], operands: list[Any], call: Call
    ) -> tuple[Any, tuple[str, ...]]:
        """Makes the call. Returns its result, and notes on how it was computed."""
        return function(*operands, **call.params), ()

    def prepare(self, later: Iterator[Invocation]) -> None:  # noqa: B027
        """Answers `NotReady`. `later` are the calls that wait, for a back end that compiles many at once."""

    def invocation(self, expression: str, call: Call) -> list[str]:
        """The statements with which a reproducer does what `invoke` does, leaving `result`."""
        return [f"result = {expression}"]

    def own_script(self, function: Callable[..., Any], call: Call, inputs: bool) -> str | None:
        """For bindings that are not Python's: all of a reproducer after its operands' arrays are bound."""
        return None

    def classify(self, error: BaseException, call: Call) -> Reason:
        """What an exception from the framework means. An unknown message is a fault, never a skip."""
        if self.is_full(error):
            return "no_memory"
        return "refused" if re.search(self.refusals, full_text(error)) else "raised"

    def is_full(self, error: BaseException) -> bool:
        """Whether the device ran out of memory. Ask it first: such a message may read as a refusal too."""
        text = " ".join(full_text(each) for each in (error, error.__cause__) if each is not None)
        return self.device != "cpu" and bool(_FULL_DEVICE.search(text) or re.search(self.out_of_memory, text))

    def healthy(self) -> bool:
        """Asked after a call fails. False restarts the worker: a device-side assert poisons the context."""
        return True

    def listed(self, option: str) -> list[str]:
        """An option that takes a list, or a single value in its place."""
        value = self.options.get(option, [])
        return [value] if isinstance(value, str) else list(value)

    @property
    def release(self) -> tuple[int, ...]:
        """The major and minor version."""
        return tuple(int(part) for part in re.findall(r"\d+", self.version)[:2])


def not_a_tensor(value: object) -> CallFailed:
    return CallFailed("bad_result", f"returned {type(value).__name__}, not a tensor")


def wrong_device(found: object, wanted: object) -> CallFailed:
    return CallFailed("bad_result", f"returned a tensor on {found}, not on {wanted}")
