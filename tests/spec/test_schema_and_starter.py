import json

import pytest
import yaml
from jsonschema import Draft202012Validator

from opconform.harness.errors import UsageError
from opconform.harness.options import Options
from opconform.harness.run.check import check
from opconform.harness.spec.catalog import SHIPPED, load_spec
from opconform.harness.spec.schema import spec_schema
from opconform.harness.spec.starter import starter
from opconform.harness.targets import parse_target
from opconform.harness.workers.pool import Workers


@pytest.fixture(scope="module")
def errors():
    """What an editor would underline."""
    schema = json.loads(json.dumps(spec_schema(), allow_nan=False))
    Draft202012Validator.check_schema(schema)
    validator = Draft202012Validator(schema)
    return lambda path: [
        error.message for error in validator.iter_errors(yaml.load(path.read_bytes(), yaml.CSafeLoader))
    ]


def test_every_shipped_spec_fits_the_schema(errors):
    paths = list(SHIPPED.rglob("*.yaml"))
    assert paths
    assert {path.name: found for path in paths if (found := errors(path))} == {}


@pytest.mark.parametrize(
    "text",
    [
        "inputs: x\ndtypes: FP16\naliases: other\ncases:\nformat: 1",
        "dtypes: [torch.float16, half]\nresult: bool\ntolerance: {ulp: 2, rtol: 1e-3}",
        "tolerance: {default: exact, half: {atol: 0.5}, torch: derived, 'floating-torch:cuda': exact}",
        "family: rowwise\ninputs: {x: , w: {shape: [n, 2], range: [0, n], optional: true}}\nsizes: {n: 4}",
        "params: [{axis: [[0, 1], null], eps: 1e-3}]\ncases: {name: a, x: [1, -inf], eps: 1}",
        "reference: {python: 'f.py:fn'}\ntolerance: exact\nbindings: {torch: {call: f(x), scalars: x}}",
        "conventions: {source: a, frameworks: torch, result: [{dtype: int64, selects: x}]}",
    ],
)
def test_the_schema_takes_the_short_forms_that_the_loader_takes(errors, write, text):
    load_spec(path := write(text))
    assert errors(path) == []


@pytest.mark.parametrize(
    "text",
    [
        "sumary: a",
        "family: unari",
        "dtypes: [flaot16]",
        "inputs: {x: {optonal: true}}",
        "tolerance: exat",
        "tolerance: {ulp: -1}",
        "tolerance: {flaot16: exact}",
        "tolerance: {half: {ulps: 1}}",
        "bindings: {troch: f(x)}",
        "bindings: {torch: {cal: f(x)}}",
        "conventions: [{source: a, frameworks: troch}]",
        "cases: [{x: 1}]",
    ],
)
def test_the_schema_refuses_typos(errors, write, text):
    assert errors(write(text))


def test_every_key_has_a_description():
    schema = spec_schema()
    for part in [schema, *schema["$defs"].values()]:
        assert all(field.get("description") for field in part["properties"].values())


@pytest.mark.parametrize("name", ["my_op", "null", "2024", "größe", "fused.add-v2"])
def test_a_starter_loads_under_its_name(errors, tmp_path, name):
    (path := tmp_path / "new.yaml").write_text(starter(name), encoding="utf-8")
    assert load_spec(path).op == name
    assert errors(path) == []


@pytest.mark.parametrize("name", ["", "my op", "../up", "a: b", "a\n", "a" * 101])
def test_a_starter_refuses_what_cannot_name_an_op(name):
    with pytest.raises(UsageError, match="cannot name an op"):
        starter(name)


def test_a_starter_passes_as_it_stands(tmp_path):
    (path := tmp_path / "new.yaml").write_text(starter("new"), encoding="utf-8")
    target = parse_target("numpy")
    with Workers() as workers:
        workers.start([target])
        (cell,) = check(load_spec(path), "float32", [workers.get(target)], Options(depth="quick"))
    assert (cell.status, cell.values > 0) == ("pass", True), cell.reason
