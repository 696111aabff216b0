"""What the catalog held in each released revision, and so which of a cell's cases are newer.

`python -m opconform.harness.spec.history FOLDER` prints the record of a folder of specs.
`tightened.json` has, for each revision, the ops and dtypes in which its bounds show more of a known fault.
"""

import json
import sys
from functools import cache
from pathlib import Path
from typing import Any

from opconform.harness.results import BOUNDS, REVISION
from opconform.harness.spec.catalog import is_shipped, load_specs
from opconform.harness.spec.demands import forms_of, listed_digest
from opconform.harness.spec.model import Spec, params_label

_CLASSES_OF_FORM = {"scalar": ("scalar", "wide scalar"), "inplace": ("inplace",), "out": ("out",)}


def first_revisions(spec: Spec, dtype: str, binding_key: str | None) -> dict[str, int]:
    """As `Cell.since`, for what the catalog has gained. `binding_key` names the spec's binding, if any."""
    since: dict[str, int] = {}
    for revision in range(1, REVISION) if is_shipped(spec) else ():
        then = _stored(f"catalog-{revision}").get(spec.op)
        since |= dict.fromkeys(_gained(_record(spec), then, dtype, binding_key), revision + 1)
        if dtype in _stored("tightened").get(str(revision + 1), {}).get(spec.op, ()):
            since[BOUNDS] = revision + 1
    return since


def _gained(
    now: dict[str, Any], then: dict[str, Any] | None, dtype: str, binding_key: str | None
) -> list[str]:
    if not then or dtype not in then["dtypes"].split() or binding_key not in (None, *then["bindings"]):
        return [""]
    gained = [label for label in now["params"] if label not in then["params"]]
    gained += ["listed"] * bool(set(now["cases"]) - set(then["cases"]))
    for form in set(now["bindings"].get(binding_key, ())) - set(then["bindings"].get(binding_key, ())):
        gained += _CLASSES_OF_FORM[form.split()[0]]
    return gained


def _record(spec: Spec) -> dict[str, Any]:
    return {
        "dtypes": " ".join(spec.dtypes),
        "params": [params_label(params) for params in spec.params if params],
        "cases": [listed_digest(spec, index) for index in range(len(spec.cases))],
        "bindings": {key: forms_of(binding) for key, binding in spec.bindings.items()},
    }


@cache
def _stored(name: str) -> dict[str, Any]:
    stored: dict[str, Any] = json.loads(Path(__file__).with_name(f"{name}.json").read_bytes())
    return stored


if __name__ == "__main__":
    lines = [f"{json.dumps(spec.op)}: {json.dumps(_record(spec))}" for spec in load_specs(sys.argv[1:])]
    print("{", ",\n".join(lines), "}", sep="\n")
