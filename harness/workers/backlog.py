"""Which of a list of calls still need an outcome, while processes die under them."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from opconform.adapters.worker.wire import Packed
    from opconform.harness.workers.blame import Timed

GIVE_UP_AFTER = {"timeout": 3, "crash": 20}
"""So many in a row, and the rest of a batch is not tried: each costs a restart, and the cell is red."""


class Backlog:
    """Hands on exactly one outcome for each call, in order."""

    def __init__(self, calls: list[Timed], reply: Callable[[list[Packed]], None]) -> None:
        self.calls = calls
        self._reply = reply
        self._done = 0
        """How many outcomes have been handed on."""
        self._reached = 0
        """The call whose outcome the process sends next."""
        self._fatal: dict[int, Packed] = {}
        self._from_start = False
        self._hurried = False

    def next_stretch(self) -> range:
        """The calls to send next. Empty when every call has its outcome."""
        while self._done in self._fatal:
            self._hand_on_fatal()
        # Outcomes that died with the process unsent are made again, up to the call that killed it.
        stop = min((index for index in self._fatal if index > self._done), default=len(self.calls))
        self._reached = 0 if self._from_start and not self._fatal else self._done
        self._from_start = False
        return range(self._reached, stop) if self._done < len(self.calls) else range(0)

    def awaits(self, index: int) -> bool:
        """Whether the process has yet to send this call's outcome."""
        return index >= self._reached

    def receive(self, outcomes: list[Packed]) -> None:
        self._reply(outcomes[max(self._done - self._reached, 0) :])
        self._reached += len(outcomes)
        self._done = max(self._done, self._reached)

    def blame(self, index: int, outcome: Packed) -> None:
        """The call is not made again, and gets this outcome."""
        self._fatal[max(index, self._done)] = outcome

    def hurry(self, share: float) -> None:
        """Cut the time of each call that has a whole timeout or more, once."""
        if not self._hurried:
            self.calls = [(call, time * share if time >= 1 else time) for call, time in self.calls]
        self._hurried = True

    def start_over(self) -> None:
        """Make the calls that have been answered too, since one may lead to a later one's death."""
        self._from_start = True

    def abandon(self, outcome: Packed) -> None:
        """Every call that is left gets this outcome."""
        self._reply([outcome] * (len(self.calls) - self._done))
        self._done = len(self.calls)
        self._fatal.clear()

    def _hand_on_fatal(self) -> None:
        reason, message = self._fatal[self._done]
        self._reply([(reason, message)])
        self._done += 1
        limit = GIVE_UP_AFTER[reason]
        if all(self._fatal.get(self._done - back, ("",))[0] == reason for back in range(1, limit + 1)):
            self.abandon((reason, f"not tried, after {limit} calls in a row ended so: {message}"))
