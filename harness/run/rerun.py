"""The flags without which a cell's printed command would check something else, and might pass."""

import os
from pathlib import Path

from opconform.harness.options import Options
from opconform.harness.spec.catalog import is_shipped
from opconform.harness.spec.model import Spec
from opconform.harness.targets import Target


def rerun_flags(spec: Spec, target: Target, options: Options) -> tuple[str, ...]:
    claims = options.claims
    has_own_name = target.name != f"{target.adapter}:{target.device}"
    flags = [
        ("--specs", None if is_shipped(spec) else _as_typed(spec.path)),
        ("--depth", None if options.depth == "standard" else options.depth),
        ("--python", None if has_own_name or not target.python else _as_typed(target.python)),
        ("--impl", target.impl),
        ("--shapes", claims.shapes),
        *(("--size", f"{name}={size}") for name, size in claims.sizes.items()),
        *(("--operands", form) for form in claims.operands),
        *(("--layout", layout) for layout in claims.layouts or ()),
        *(("--param", f"{name}={value!r}") for name, values in claims.params.items() for value in values),
    ]
    words = [word for flag, value in flags if value for word in (flag, value)]
    return (*words, *(["--strict"] if options.strict else []))


def _as_typed(path: str) -> str:
    """Relative where it lies under the working directory, so that it holds in another checkout."""
    full = Path(os.path.abspath(path))
    return (full.relative_to(Path.cwd()) if full.is_relative_to(Path.cwd()) else full).as_posix()
