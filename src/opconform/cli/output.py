"""How commands meet the terminal: complaints, progress, interruptions and the verdict."""

import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import TYPE_CHECKING, NoReturn

import typer

from opconform.harness.errors import UsageError

if TYPE_CHECKING:
    from rich.console import Console

    from opconform.harness.results import Results
    from opconform.session import Session

_SECONDS_BETWEEN_LOG_LINES = 30


def console(*, stderr: bool = False) -> "Console":
    """Users' text is never read as markup."""
    from rich.console import Console

    return Console(stderr=stderr, markup=False, highlight=False, emoji=False)


def complain(*lines: str) -> None:
    from opconform.reports.text import printable

    for line in lines:
        print(printable(line), file=sys.stderr)


def conclude(results: "Results", session: "Session") -> int:
    """Writes and prints the results, and returns the exit status."""
    from opconform.reports.terminal import print_results

    # Files first: the terminal may be a pipe that has closed.
    report = session.write(results)
    print_results(results, console())
    print(f"Report: {report}", flush=True)
    verdict = session.verdict(results)
    complain(*verdict.reasons)
    return verdict.exit_status


def leave(status: int, *, exit_zero: bool) -> NoReturn:
    raise typer.Exit(0 if exit_zero and status == 1 else status)


@contextmanager
def progress(total: int, reused: Callable[[], int] = int) -> Iterator[Callable[[str], None]]:
    """Gives a function to call after each step. `reused()` counts the steps that took no time.

    A terminal gets a bar. A log gets a line now and then.
    """
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn

    screen = console(stderr=True)
    columns = BarColumn(), MofNCompleteColumn(), TextColumn("{task.description}", markup=False)
    started = logged = time.monotonic()
    done = 0

    def advance(what: str) -> None:
        nonlocal done, logged
        done += 1
        now = time.monotonic()
        left = timedelta(seconds=round((now - started) / max(1, done - reused()) * (total - done)))
        bar.update(task, completed=done, description=f"{left} left  {what}")
        if not screen.is_terminal and now - logged > _SECONDS_BETWEEN_LOG_LINES:
            logged = now
            complain(f"{done:,} of {total:,} done, {left} left")

    with Progress(*columns, console=screen, transient=True, disable=not screen.is_terminal) as bar:
        task = bar.add_task("starting", total=total)
        yield advance


@contextmanager
def stoppable() -> Iterator[None]:
    """SIGTERM acts as Ctrl-C does, and a second signal cannot cut the tidying up short."""

    def interrupt(*_: object) -> None:
        for number in numbers:
            signal.signal(number, lambda *_: None)
        raise KeyboardInterrupt

    numbers = (signal.SIGINT, signal.SIGTERM)
    before = {number: signal.signal(number, interrupt) for number in numbers}
    try:
        yield
    except KeyboardInterrupt:
        raise UsageError("Interrupted.") from None
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
