"""What a spec asks, and whether an edit makes it ask less."""

import ast
import hashlib
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import Any

from opconform.harness.dtypes import DTYPES
from opconform.harness.results import REVISION, Demands
from opconform.harness.spec.catalog import is_shipped
from opconform.harness.spec.model import Binding, Spec, Tolerance, params_label


def demands_of(spec: Spec) -> Demands:
    parts = {
        "reference": (spec.python_reference, _python_source(spec))
        if spec.python_reference
        else _formula(spec.reference),
        "inputs": (spec.family, _plain(spec, "inputs"), spec.sizes),
        "result": _plain(spec, "result"),
    }
    asks = [f"{name} #{digest(part)}" for name, part in parts.items()]
    labels = [params_label(params) for params in spec.params if params]
    # The first combination gets the most cases.
    asks += [*(f"params {label}" for label in labels), *(f"first params {label}" for label in labels[:1])]
    asks += [f"case {listed_digest(spec, index)}" for index in range(len(spec.cases))]
    asks += [f"{key} {form}" for key, binding in spec.bindings.items() for form in forms_of(binding)]
    excuses = [
        f"{name}: {_formula(text)}" for name in ("undefined", "requires") if (text := getattr(spec, name))
    ]
    excuses += [
        f"convention #{digest(rule.model_dump(exclude={'source'}, exclude_defaults=True))}"
        for rule in spec.conventions
    ]
    tolerance = {key: _in_words(each) for key, each in sorted(spec.tolerance.items())}
    return Demands(
        digest=digest((sorted(asks), excuses, tolerance)),
        shipped_in=REVISION if is_shipped(spec) else None,
        asks=tuple(asks),
        excuses=tuple(excuses),
        tolerance=tolerance,
    )


def asks_less(old: Demands, new: Demands) -> list[str]:
    """Each way in which `new` may ask less. An upgrade's changes to a shipped spec do not count."""
    if old.digest == new.digest or (old.shipped_in and new.shipped_in and old.shipped_in != new.shipped_in):
        return []
    if not old.asks:
        return ["it was edited"]
    return [
        *(f'it lost or changed "{each.partition(" #")[0]}"' for each in old.asks if each not in new.asks),
        *(f'it gained "{each.partition(" #")[0]}"' for each in new.excuses if each not in old.excuses),
        *dict.fromkeys(_looser(old.tolerance, new.tolerance)),
    ]


def forms_of(binding: Binding) -> list[str]:
    return [
        *(f"scalar {name}" for name in binding.scalars),
        *(f for f in ("inplace", "out") if getattr(binding, f)),
    ]


def listed_digest(spec: Spec, index: int) -> str:
    case = spec.cases[index]
    return f"#{digest((case.inputs, case.params, case.dtypes))}"


def digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:8]


def _plain(spec: Spec, field: str) -> Any:
    """Without defaults, so that a key which a later release adds changes no digest."""
    return spec.model_dump(include={field}, exclude_defaults=True)


def _python_source(spec: Spec) -> str:
    """The file of a Python reference, without comments and spacing. Empty for an installed module."""
    place = str(spec.python_reference).rpartition(":")[0]
    own = Path(spec.path).parent / place if place.endswith(".py") else Path(place.replace(".", "/") + ".py")
    try:
        return ast.unparse(ast.parse(own.read_bytes()))
    except (OSError, SyntaxError, ValueError):
        return ""


def _formula(text: str) -> str:
    """Without its comments and spacing."""
    return ast.unparse(ast.parse(text.strip()))


def _in_words(tolerance: Tolerance) -> str:
    if tolerance.mode != "listed":
        return tolerance.mode
    return " ".join(
        f"{name} {getattr(tolerance, name)!r}".removesuffix(".0") for name in ("ulp", "atol", "rtol")
    )


def _looser(old: dict[str, str], new: dict[str, str]) -> Iterator[str]:
    for dtype in DTYPES:
        before, after = _by_target(old, dtype), _by_target(new, dtype)
        for name in sorted({*before, *after}):
            # A target that only one side names may have come under any of the other's.
            sides = ([each[name]] if name in each else each.values() for each in (before, after))
            yield from (
                f"its tolerance went from {was} to {now}"
                for was, now in product(*sides)
                if _is_looser(was, now)
            )


def _by_target(tolerance: dict[str, str], dtype: str) -> dict[str, str]:
    """What holds for a dtype on each target that a key names, and under "" on the rest."""
    general = tolerance.get(dtype) or tolerance.get("default", "derived")
    targets = {
        key: each for key, each in tolerance.items() if key.partition("-")[0] not in (*DTYPES, "default")
    }
    own = {key.partition("-")[2]: each for key, each in tolerance.items() if key.startswith(f"{dtype}-")}
    return {"": general, **targets, **own}


def _is_looser(was: str, now: str) -> bool:
    amounts = list(zip(was.split()[1::2], now.split()[1::2], strict=False))
    return now not in (was, "exact") and not (amounts and all(float(b) <= float(a) for a, b in amounts))
