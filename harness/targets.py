"""A target is a framework on a device. Importing this loads no numerical library."""

import os
import shutil
import sys
from dataclasses import dataclass, field
from typing import Any

from opconform.adapters import registry
from opconform.harness.errors import UsageError, unknown


@dataclass(frozen=True)
class Target:
    name: str
    adapter: str
    device: str = "cpu"
    python: str | None = None
    """The interpreter that the user named for the framework."""
    env: dict[str, str] = field(default_factory=dict, hash=False)
    options: dict[str, Any] = field(default_factory=dict, hash=False)
    """`timeout` (seconds for one call), `memory` (GiB that calls may add), and the adapter's own."""
    impl: str | None = None
    """The user's kernel, as FILE_OR_MODULE:FUNCTION."""
    required: bool = False

    @property
    def guest(self) -> str | None:
        """The other Python that runs it: the one named, or that of the framework's own environment."""
        home = os.path.join(sys.prefix, "frameworks", self.adapter, "Scripts" if os.name == "nt" else "bin")
        return self.python or shutil.which(os.path.join(home, "python"))

    @property
    def device_kind(self) -> str:
        """The device without its index: "cuda" for "cuda:1"."""
        return self.device.partition(":")[0]

    def names(self, binding_key: str) -> list[str]:
        """All that a spec may call this target, most specific first."""
        places = (f":{self.device}", f":{self.device_kind}", "")
        return [self.name, *(name + place for name in (self.adapter, binding_key) for place in places)]


def parse_target(text: str) -> Target:
    """The required target that `FRAMEWORK[:DEVICE]` names. Only the framework knows its devices."""
    framework, _, device = (part.strip() for part in text.partition(":"))
    adapter = framework if registry.locate(framework) else framework.lower()
    adapter = registry.ALIASES.get(adapter, adapter)
    if not registry.locate(adapter):
        raise UsageError(unknown("framework", framework, registry.registered()))
    device = device.lower() or "cpu"
    return Target(f"{adapter}:{device}", adapter, device, required=True)


def default_targets() -> list[Target]:
    """Each core framework on each device that it may have. None of them is required."""
    return [
        Target(f"{adapter}:{device}", adapter, device)
        for adapter, devices in registry.DEFAULT_DEVICES.items()
        for device in devices
    ]
