"""Finds the first release of a framework in which a cell got worse."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from packaging.version import InvalidVersion, Version

from opconform.adapters.distributions import DISTRIBUTIONS, FOR_OLD_RELEASES, distributions_for
from opconform.harness.errors import UsageError, unknown
from opconform.harness.gate.diff import changes_between
from opconform.harness.gate.releases import Releases, Unavailable
from opconform.harness.gate.verdict import REGRESSIONS
from opconform.harness.results import SKIPPED, Cell, Change

_NO_ANSWER = ("error", "not_run")


@dataclass(frozen=True)
class Bisection:
    last_good: str
    first_bad: str
    cell: Cell
    """The cell in `first_bad`."""
    changes: tuple[Change, ...]
    """How it is worse there than in the good release."""
    untested: tuple[str, ...] = ()
    """Releases between the two that did not install or run. Any of them may be the first bad one."""


def bisect(
    framework: str,
    good: str,
    bad: str,
    check: Callable[[Path], Cell],
    say: Callable[[str], None],
    device: str = "cpu",
    python: str | None = None,
) -> Bisection:
    """`framework` is an adapter's name. `check(python)` runs the cell under that interpreter.

    `say` gets one line for each step. Raises UsageError if the ends are not good and bad.
    """
    if framework not in DISTRIBUTIONS:
        raise UsageError(f"cannot install releases: {unknown('framework', framework, DISTRIBUTIONS)}")
    first, last = _version(good), _version(bad)
    if first >= last:
        raise UsageError(f"--good {good} must be an earlier release than --bad {bad}")
    distribution, *companions = distributions_for(framework, device)
    try:
        releases = Releases(distribution, companions, python)
    except (Unavailable, OSError) as error:
        raise UsageError(f"cannot start {python}: {error}") from None

    def run(version: Version) -> Cell:
        say(f"trying {distribution} {version}")
        cell = check(releases.install(version))
        if cell.status in _NO_ANSWER and not any(c.startswith(distribution) for c in FOR_OLD_RELEASES):
            try:
                cell = check(releases.install(version, *FOR_OLD_RELEASES))
            except Unavailable:
                raise Unavailable(cell.reason) from None
        if cell.status in _NO_ANSWER:
            raise Unavailable(cell.reason)
        return cell

    try:
        between = [version for version in releases.published(first) if first < version < last]
    except Unavailable as error:
        raise UsageError(f"cannot start from {distribution} {first}: {error}") from None
    return search([first, *between, last], run, say)


def _version(text: str) -> Version:
    try:
        return Version(text)
    except InvalidVersion:
        raise UsageError(f'"{text}" is not a version; write one such as 1.17.3') from None


def search(
    versions: Sequence[Version], run: Callable[[Version], Cell], say: Callable[[str], None]
) -> Bisection:
    """Halve ascending releases, of which the first is good and the last is bad."""
    cells = {}
    for end in (versions[0], versions[-1]):
        try:
            cells[end] = run(end)
        except Unavailable as error:
            raise UsageError(f"release {end} does not install or run: {error}; choose another") from None
    good = cells[versions[0]]
    sought = _symptoms(good, cells[versions[-1]])
    if not sought:
        raise UsageError(
            f"{good.id} is no worse in {versions[-1]} ({cells[versions[-1]].status}) "
            f"than in {versions[0]} ({good.status}), so there is nothing to find"
        )

    left, skipped = list(versions), []
    while len(left) > 2:
        middle = len(left) // 2
        version = left[middle]
        try:
            cells[version] = cell = run(version)
            if cell.status in SKIPPED and "lost_support" not in sought:
                raise Unavailable(f"the cell is {cell.status} there")
        except Unavailable as error:
            say(f"{version}: skipped: {error}")
            skipped.append(left.pop(middle))
            continue
        # A fault of another kind, which came and went in between, is not the one that is sought.
        is_bad = bool(_symptoms(good, cell) & sought)
        say(f"{version}: {'bad' if is_bad else 'good'}")
        left = left[: middle + 1] if is_bad else left[middle:]

    last_good, first_bad = left
    changes = changes_between(good, cells[first_bad]).changes
    return Bisection(
        last_good=str(last_good),
        first_bad=str(first_bad),
        cell=cells[first_bad],
        changes=tuple(change for change in changes if change.kind in REGRESSIONS),
        untested=tuple(str(version) for version in sorted(skipped) if last_good < version < first_bad),
    )


def _symptoms(good: Cell, cell: Cell) -> set[str]:
    """The kinds of finding that are new or worse, and the kinds of support that are lost."""
    compared = changes_between(good, cell)
    lost = {change.kind for change in compared.changes} & {"lost_support", "now_emulated"}
    return {*lost, *(finding.kind for finding in compared.findings if not finding.known)}
