"""One YAML file to one spec, or to all of its problems at once."""

from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from opconform.harness.spec import lint
from opconform.harness.spec.model import ELEMENTWISE, Spec
from opconform.harness.spec.resolve import resolve
from opconform.harness.spec.written import FORMAT, WrittenSpec
from opconform.harness.yaml_file import Problems, TooManyProblems, YamlFile, problems_of, suggested

_NEEDS = {
    "inputs": {"family"},
    "sizes": {"family"},
    "requires": {"family"},
    "reference": {"result"},
    "conventions": {"family", "result"},
    "cases": {"result"},
}
"""A field's problems may be mere echoes of a fault in these others."""


def load(file: YamlFile) -> Spec:
    version = file.root.get("format")
    if isinstance(version, str) and version.isdecimal() and float(version) > FORMAT:
        cause = f"this spec has format {version}, and this opconform reads up to {FORMAT}"
        file.report([(("format",), f"{cause}; upgrade opconform")])
        raise file.error()
    written, faulty = _sound_part(file)
    problems = Problems()
    if written:
        with suppress(TooManyProblems):
            spec = resolve(written, problems)
            for place, message in lint.problems(spec):
                problems.add(message, *place)
    file.report(
        (place, message)
        for place, message in problems.found
        if faulty.isdisjoint({place[0], *_NEEDS.get(str(place[0]), ())})
    )
    if file.problems:
        raise file.error()
    return spec.model_copy(update={"path": file.path, "line": file.line(("op",))})


def _sound_part(file: YamlFile) -> tuple[WrittenSpec | None, set[Any]]:
    """The spec with stand-ins for its faulty fields, so that they hide no other fault; and those fields."""
    try:
        return WrittenSpec.model_validate(file.root), set()
    except ValidationError as error:
        problems = problems_of(error, WrittenSpec)
    file.report(problems)
    faulty = {place[0] for place, _ in problems}
    faulty |= {suggested(message) or place[0] for place, message in problems if len(place) == 1}
    if not faulty.isdisjoint({"inputs", "params"}):
        return None, faulty
    stand_ins = {
        "op": "op",
        "family": _likely_family(file.root.get("inputs")),
        "dtypes": "all",
        "reference": "0",
    }
    if "tolerance" in faulty:
        stand_ins["tolerance"] = "exact"
    try:
        sound = {key: value for key, value in file.root.items() if key not in faulty}
        return WrittenSpec.model_validate(stand_ins | sound), faulty
    except ValidationError:
        return None, faulty


def _likely_family(inputs: Any) -> str:
    count = len(inputs) if isinstance(inputs, list | dict) else 1
    return ELEMENTWISE[count - 1] if 1 <= count <= len(ELEMENTWISE) else "shaped"
