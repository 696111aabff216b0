"""Joins the results of shards and of machines."""

from collections.abc import Sequence

from opconform.harness.results import Results


def merge(parts: Sequence[Results]) -> Results:
    """One set of results. Missing shards and conflicts are named in `problems`, and make it incomplete."""
    raise NotImplementedError
