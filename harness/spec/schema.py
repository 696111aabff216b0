"""The JSON Schema of a spec as it is written, for completion in editors."""

from typing import Any

from opconform.harness.spec.written import WrittenSpec


def spec_schema() -> dict[str, Any]:
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **WrittenSpec.model_json_schema()}
