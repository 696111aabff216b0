"""Errors that are the user's to fix. They print as a message, never as a traceback."""

from collections.abc import Iterable
from difflib import get_close_matches


class UsageError(Exception):
    """Bad input: a flag, a setting, a spec, a baseline or a results file. One line per problem."""

    def __init__(self, *problems: str) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(self.problems)


class LeftOutWarning(UserWarning):
    """A kernel passed, but refused some of what it was offered."""


class FormulaError(ValueError):
    """A formula that cannot be parsed, or cannot be evaluated on a case."""


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """The message for a name that is not among `known`, with the likeliest repair."""
    choices = sorted(known)
    if close := get_close_matches(name, choices, n=1):
        return f'unknown {what} "{name}"; did you mean "{close[0]}"?'
    if 0 < len(choices) <= 24:
        return f'unknown {what} "{name}"; choose from {", ".join(choices)}'
    return f'unknown {what} "{name}"'
