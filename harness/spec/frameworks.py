"""The keys of `bindings` and `tolerance`. A mistyped one would otherwise be ignored in silence."""

import re
from collections.abc import Collection
from functools import cache

from opconform.adapters import registry
from opconform.harness.dtypes import DTYPES, GROUPS, expand
from opconform.harness.errors import unknown
from opconform.harness.yaml_file import unknown_key

_installed = cache(registry.registered)


def framework(name: str, others: Collection[str] = ()) -> str:
    """Raises ValueError unless an adapter has this name. `others` are the other keys that might be meant."""
    if name in registry.BUILT_IN or name in _installed():
        return name
    bare, _, device = name.partition(":")
    if device in registry.DEFAULT_DEVICES.get(bare, ()):
        raise ValueError(f'"{name}" is a target, and this holds for all of its devices; write "{bare}"')
    if meant := registry.ALIASES.get(name.lower()):
        raise ValueError(f'unknown framework "{name}"; did you mean "{meant}"?')
    raise ValueError(
        unknown_key("dtype or framework" if others else "framework", name, [*_installed(), *others])
    )


def device(text: str) -> str:
    """A kind of device. Only a framework knows all of its own, so only near misses are refused."""
    name = text.lower()
    if not name.isidentifier():
        raise ValueError(
            f'"{text}" is no kind of device; write one such as "cuda", with no framework or index'
        )
    usual = {each for devices in registry.DEFAULT_DEVICES.values() for each in devices}
    if name == "gpu" or (name not in usual and any(sorted(name) == sorted(each) for each in usual)):
        raise ValueError(unknown("device", text, usual - {"cpu"} if name == "gpu" else usual))
    return name


def _target(text: str, others: Collection[str] = ()) -> str:
    name, colon, device = text.partition(":")
    if name in others:
        raise ValueError(f'"{text}" is no key; put a space after the colon, or write "float16-torch:cpu"')
    devices = registry.DEFAULT_DEVICES.get(framework(name, others))
    if colon and devices and re.sub(r":\d+$", "", device) not in devices:
        raise ValueError(unknown(f"{name} device", device, devices))
    return text


def tolerance_keys(key: str) -> tuple[str, ...]:
    """The keys of `Spec.tolerance` that a written key stands for."""
    if key == "default":
        return (key,)
    dtype, dash, target = key.partition("-")
    try:
        names = expand(dtype)
    except ValueError:
        if not dash or ":" in dtype or key.partition(":")[0] in _installed():
            return (_target(key, ["default", *DTYPES, *GROUPS]),)
        if dtype in _installed():
            raise ValueError(
                f'"{key}" is no dtype or target; write one such as "float16-{dtype}:cpu"'
            ) from None
        raise
    return tuple(f"{name}-{_target(target)}" if dash else name for name in names)
