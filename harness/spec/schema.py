"""The JSON Schema of a spec as it is written, for completion in editors."""

import re
from typing import Any

from opconform.adapters import registry
from opconform.harness.dtypes import ALIASES, DTYPES, GROUPS
from opconform.harness.spec.written import WrittenSpec


def spec_schema() -> dict[str, Any]:
    """It knows the adapters that are installed now. Formulas, and how fields agree, are `lint`'s to check."""
    frameworks = sorted(registry.registered())
    dtypes = [*GROUPS, *DTYPES]
    # JSON Schema's patterns have no flag for letter case.
    spellings = re.sub("[a-z]", lambda m: f"[{m[0]}{m[0].upper()}]", "|".join([*dtypes, *ALIASES]))
    dtype = rf"(\w+\.)*({spellings})"
    target = f"({'|'.join(map(re.escape, frameworks))})(:.+)?".replace(r"\-", "-")
    formats: dict[str, dict[str, Any]] = {
        "framework": {"enum": frameworks},
        "dtype": {"pattern": f"^{dtype}$", "examples": dtypes},
        "tolerance key": {
            "pattern": f"^(default|{dtype}(-{target})?|{target})$",
            "examples": ["default", *dtypes, *frameworks],
        },
    }

    def finished(node: Any) -> Any:
        if isinstance(node, list):
            return [finished(item) for item in node]
        if not isinstance(node, dict):
            return node
        schema = {key: finished(value) for key, value in node.items()}
        if isinstance(schema.get("format"), str):
            schema |= formats[schema.pop("format")]
        # A key that has a default may be left empty.
        for name, field in schema.get("properties", {}).items():
            if name not in schema.get("required", ()):
                described = {key: field.pop(key) for key in ("description", "default") if key in field}
                schema["properties"][name] = described | {"anyOf": [field, {"type": "null"}]}
        return schema

    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **finished(WrittenSpec.model_json_schema()),
    }
