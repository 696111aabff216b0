"""Loads an adapter and the user's kernel, and says whether they can run."""

from __future__ import annotations

import importlib
import traceback
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from opconform.adapters.distributions import ON_CUDA, distributions_for
from opconform.adapters.messages import describe
from opconform.adapters.user_code import load_kernel
from opconform.adapters.worker.execute import Executor
from opconform.adapters.worker.machine import describe_machine

_OURS = "opconform.adapters."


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
            hint = f"; {_how_to_install(name, device)}" if module.startswith(_OURS) else ""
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


def _how_to_install(name: str, device: str) -> str:
    if name in ON_CUDA and distributions_for(name, device) == ON_CUDA[name]:
        return f"{device} takes {ON_CUDA[name][0]}: see docs/targets.md"
    return f'pip install "opconform[{name}]" brings it, or see docs/targets.md#installing'


def _not_installed(error: BaseException, adapter_module: str) -> str | None:
    """The package, if the adapter's own import failed. One that fails inside the framework is breakage."""
    if not isinstance(error, ModuleNotFoundError) or not error.name or "." in error.name:
        return None
    importer = [frame for frame, _ in traceback.walk_tb(error.__traceback__)][-1].f_globals.get(
        "__name__", ""
    )
    if importer == adapter_module or importer.startswith(_OURS):
        return error.name
    return None
