"""Loads an adapter and the user's kernel, and says whether they can run."""

from __future__ import annotations

import importlib
import os
import sys
import traceback
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from opconform.adapters.execute import Executor
from opconform.adapters.machine import describe_machine
from opconform.adapters.messages import describe


@dataclass
class Opened:
    """`greeting` is plain data: a `version` with `traits`, or else a `reason`, and whether it is `broken`."""

    greeting: dict[str, Any]
    executor: Executor | None = None


def open_target(
    name: str, location: str, device: str, options: Mapping[str, Any], kernel: Callable[..., Any] | str | None
) -> Opened:
    module, _, attribute = location.partition(":")
    adapter_class = None
    doing = f"{name} is installed but fails to load"
    try:
        adapter_class = getattr(importlib.import_module(module), attribute)
        doing = f"cannot set up {name}"
        adapter = adapter_class(device, options)
        known = ["timeout", "memory", *adapter.option_names]
        if unknown := sorted(set(options) - set(known)):
            return broken(f'{name} has no option "{unknown[0]}"; choose from {", ".join(known)}')
        if kernel is not None and not adapter.runs_kernels:
            return broken(f"{name} runs graphs, not Python kernels; give your op a spec with a binding")
        if isinstance(kernel, str):
            # Before the device is looked for, since the kernel's module may be what registers it.
            doing = f"cannot load {kernel}"
            kernel = load_kernel(kernel)
        doing = f"{name} fails to start on {device}"
        if reason := adapter.missing(device):
            return Opened({"reason": reason})
        executor = Executor(adapter, kernel)
        with executor.running():
            environment = describe_machine() | adapter.environment()
    except (Exception, SystemExit) as error:
        if adapter_class is None and (package := _not_installed(error, module)):
            ours = module.startswith(f"{__package__}.")
            hint = f'; pip install "opconform[{name}]" brings it' if ours else ""
            return Opened({"reason": f"{package} is not installed{hint}"})
        return broken(f"{doing}: {describe(error)}")
    greeting = {
        "version": str(adapter.version),
        "traits": vars(adapter.traits),
        "environment": {key: str(value) for key, value in environment.items()},
        "timeout": adapter.timeout,
        "probes": dict(adapter.probes),
    }
    return Opened(greeting, executor)


def broken(reason: str) -> Opened:
    return Opened({"reason": reason, "broken": True})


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


def _not_installed(error: BaseException, adapter_module: str) -> str | None:
    """The package, if the adapter's own import failed. One that fails inside the framework is breakage."""
    if not isinstance(error, ModuleNotFoundError) or not error.name or "." in error.name:
        return None
    importer = [frame for frame, _ in traceback.walk_tb(error.__traceback__)][-1].f_globals.get(
        "__name__", ""
    )
    if importer == adapter_module or importer.startswith(f"{__package__}."):
        return error.name
    return None
