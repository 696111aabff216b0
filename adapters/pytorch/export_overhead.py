"""Spares `torch.export` the work that it repeats for every program, and that is most of a one-op export.

The programs come out the same, byte for byte. A torch that lacks one of these names, or has changed
its type, is only slower.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import lru_cache
from typing import Any
from unittest import mock

import torch
from torch.export import decomp_utils, exported_program


def _for_the_host(keys: list[Any]) -> list[Any]:
    """Each decomposition overrides every composite op on each of a dozen kinds of device, and undoes it."""
    return [key for key in keys if key.name.endswith(("CPU", "Meta"))]


def _remembered(collect: Callable[[], Any]) -> Callable[[], Any]:
    """The search for composite ops gives the same answer until another is registered."""
    by_count = lru_cache(1)(lambda _: collect())
    registered = torch._C._dispatch_get_registrations_for_dispatch_key
    return lambda: by_count(len(registered("CompositeImplicitAutograd")))


_REPLACED: list[tuple[Any, str, Callable[[Any], Any]]] = [
    (exported_program, "_AUTOGRAD_ALIAS_BACKEND_KEYS_TO_OVERRIDE", _for_the_host),
    (exported_program, "_BACKEND_KEYS_TO_OVERRIDE", _for_the_host),
    (exported_program, "_collect_all_valid_cia_ops", _remembered),
    (decomp_utils, "_collect_all_valid_cia_ops", _remembered),
]


@contextmanager
def less_overhead() -> Iterator[None]:
    with ExitStack() as restore:
        for module, name, lighter in _REPLACED:
            with suppress(AttributeError, TypeError):
                restore.enter_context(mock.patch.object(module, name, lighter(getattr(module, name))))
        yield
