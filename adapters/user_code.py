"""A function or class that the user names as FILE_OR_MODULE:NAME: a kernel, a reference or a graph pass."""

from __future__ import annotations

import importlib
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any


def kernel_source(impl: str, name: str = "kernel") -> str:
    """Statements that bind the function FILE_OR_MODULE:FUNCTION to a name."""
    where, _, function = impl.rpartition(":")
    if not where.endswith(".py"):
        line = f"from {where} import {function} as {name}"
        beside_us = any(Path(where.partition(".")[0] + ending).exists() for ending in ("", ".py"))
        return f'import sys\nsys.path.append(".")\n{line}' if beside_us else line
    return (
        f"import runpy, sys\nsys.path.append({str(Path(where).parent)!r})\n"
        f"{name} = runpy.run_path({where!r})[{function!r}]"
    )


def load_kernel(impl: str) -> Callable[..., Any]:
    where, _, name = impl.rpartition(":")
    if not where or not name.isidentifier():
        raise ValueError("write it as FILE.py:FUNCTION or MODULE:FUNCTION")
    if where.endswith(".py"):
        from importlib.machinery import SourceFileLoader
        from importlib.util import module_from_spec, spec_from_loader

        path = Path(where).resolve()
        sys.path.append(str(path.parent))
        # Under a name of its own, so that a file called `select.py` or `torch.py` replaces nothing.
        loader = SourceFileLoader("opconform_kernel", str(path))
        spec = spec_from_loader(loader.name, loader)
        assert spec
        module = sys.modules[loader.name] = module_from_spec(spec)
        loader.exec_module(module)
    else:
        if os.getcwd() not in sys.path:
            sys.path.append(os.getcwd())
        module = importlib.import_module(where)
    kernel: Callable[..., Any] | None = getattr(module, name, None)
    if not callable(kernel):
        raise ValueError(f'{where} has no function "{name}"')
    return kernel
