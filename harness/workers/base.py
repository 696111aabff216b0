"""What every worker offers, wherever its calls run."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

from opconform.harness.targets import Target

if TYPE_CHECKING:
    from opconform.adapters.contract import Call, Outcome, Traits
    from opconform.harness.results import Death, TargetInfo

TRAP = "killed by SIGFPE"
"""The one death that says nothing about the state of the process's memory."""


class Worker(ABC):
    """`info`, `broken` and `traits` wait until the framework has loaded."""

    target: Target
    kernel: str | None
    """The name of the user's kernel, if one takes the binding's place."""

    def begin(self, cell: tuple[str, str], isolated: bool = False) -> None:  # noqa: B027
        """The calls that follow are for this op and dtype. If `isolated`, no others share their process."""

    def deaths(self) -> list[Death]:
        """Ends a cell. The crashes and hangs that no outcome shows, each traced to a cell if it can be."""
        return []

    def loaded_files(self) -> dict[str, Any]:
        """See `adapters.worker.loaded`."""
        return {}

    def restart(self) -> None:  # noqa: B027
        """The next call gets a fresh process, where calls run in one."""

    @abstractmethod
    def run(self, calls: Iterable[Call]) -> Iterator[Outcome]:
        """Starts on the calls at once, and yields one outcome for each, in order, whatever happens."""

    @abstractmethod
    def script(self, call: Call, sources: Mapping[str, str], *, inputs: bool = False) -> str:
        """Source that makes the call and leaves `outputs`, a list of (dtype name, carrier array).

        `sources` holds an expression for each tensor operand's unrepeated carrier array. With `inputs`,
        the script also leaves `inputs_after`, each tensor operand's carrier array by name.
        """

    @abstractmethod
    def close(self) -> None: ...

    @property
    @abstractmethod
    def greeting(self) -> Mapping[str, Any]:
        """See `adapters.worker.opening.Opened`."""

    @property
    def broken(self) -> str | None:
        """Why a target that is installed does not work."""
        return self.greeting["reason"] if self.greeting.get("broken") else None

    @cached_property
    def traits(self) -> Traits | None:
        """None if the target cannot run."""
        from opconform.adapters.contract import Traits

        return Traits(**self.greeting["traits"]) if "traits" in self.greeting else None

    def info(self) -> TargetInfo:
        return self._info

    @cached_property
    def _info(self) -> TargetInfo:
        from opconform.harness.results import TargetInfo
        from opconform.harness.workers.measure import measure

        return TargetInfo(
            framework=self.target.adapter,
            device=self.target.device,
            required=self.target.required,
            version=self.greeting.get("version"),
            reason=self.greeting.get("reason", ""),
            environment=self.greeting.get("environment", {}),
            # The framework's arithmetic says nothing about a user's kernel.
            arithmetic={} if self.kernel else measure(self.run, self.greeting.get("probes", {})),
        )
