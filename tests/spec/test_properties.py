"""Seeded properties: whatever the loader or the formula parser is given, it answers or explains."""

import json
import re

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from opconform.harness.errors import FormulaError, UsageError
from opconform.harness.oracle.formula import parse
from opconform.harness.spec import values
from opconform.harness.spec.catalog import load_spec
from opconform.harness.yaml_tree import parse as parse_yaml

seeded = settings(
    derandomize=True, database=None, deadline=None, max_examples=150, suppress_health_check=list(HealthCheck)
)

FULL = """\
format: 1
op: full
aliases: [whole]
summary: Uses every key.
family: shaped
inputs:
  x: {shape: [m, n], sorted: true}
  index: {shape: [m], dtype: int64, range: [0, n - 1], optional: true}
params: [{axis: [[0, 1], null], to: half}, {axis: -1, to: [float8]}]
sizes: {m: [1, 2]}
requires: n > 0
dtypes: &dtypes [floating, int8]
reference: |
  y = exp(x)
  y, max(y, axis)
result: [to, {dtype: int64, selects: x, distinct: true}]
undefined: x < 0
tolerance: {default: derived, half-torch: {ulp: 1, atol: 1e-3, why: measured}}
conventions: [{frameworks: [paddle], dtypes: *dtypes, source: docs, reference: "x, x"}]
bindings:
  numpy: np.exp(x)
  torch: {call: f(x), scalars: [x], scalar_call: g(x), inplace: h(x), out: k(x), opset: 3}
cases:
  - {name: a, dtypes: [half], x: [[1, -inf]], index: [0], axis: 0, to: half, expect: [[[1, 0]], [0]]}
"""

words = st.sampled_from(
    [
        *dict.fromkeys(re.findall(r"\w+", FULL)),
        "",
        "<<",
        "python",
        "python:",
        "-0",
        "1e999",
        "1+2j",
        "0x",
        "²",
    ]
)
scalars = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=6) | words
trees = st.recursive(
    scalars, lambda tree: st.lists(tree, max_size=3) | st.dictionaries(words, tree, max_size=3), max_leaves=6
)


@pytest.fixture
def loads_or_explains(tmp_path):
    path = tmp_path / "a.yaml"

    def attempt(data):
        path.write_bytes(data)
        try:
            return load_spec(path)
        except UsageError as error:
            assert error.problems
            for problem in error.problems:
                assert re.match(rf"{re.escape(str(path))}:([1-9]\d*: | only)", problem)
                assert problem.isprintable()

    return attempt


def test_the_spec_that_gets_damaged_is_sound(loads_or_explains):
    assert loads_or_explains(FULL.encode()).op == "full"


@seeded
@given(st.lists(st.tuples(st.integers(0, len(FULL)), st.integers(0, 9), st.data()), min_size=1, max_size=3))
def test_damaged_bytes_load_or_are_explained(loads_or_explains, edits):
    damaged = FULL.encode()
    marks = st.text("[]{}:,-&*!|>'\"#%@?<\\\n\t 0.", max_size=3)
    for start, length, data in edits:
        patch = data.draw(st.binary(max_size=2) | (marks | words).map(str.encode))
        damaged = damaged[:start] + patch + damaged[start + length :]
    loads_or_explains(damaged)


def slots(node):
    for key in node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ():
        yield node, key
        yield from slots(node[key])


@seeded
@given(st.data())
def test_any_value_in_any_place_loads_or_is_explained(loads_or_explains, data):
    spec = yaml.load(FULL, yaml.CSafeLoader)
    for _ in range(data.draw(st.integers(1, 2))):
        places = list(slots(spec))
        parent, key = places[data.draw(st.integers(0, len(places) - 1))]
        match data.draw(st.sampled_from(["replace", "replace", "remove", "rename"])):
            case "remove":
                del parent[key]
            case "rename" if isinstance(parent, dict):
                parent[data.draw(words)] = parent.pop(key)
            case _:
                parent[key] = data.draw(trees)
    loads_or_explains(yaml.dump(spec, Dumper=yaml.CSafeDumper, sort_keys=False).encode())


texts = st.text(max_size=8) | words


@seeded
@given(
    st.recursive(texts, lambda tree: st.lists(tree) | st.dictionaries(texts, tree), max_leaves=10),
    st.sampled_from([True, False]),
)
def test_a_tree_of_text_comes_back_as_pyyaml_wrote_it(tree, flow):
    document = {"first": tree, "again": tree}
    data = yaml.safe_dump(document, default_flow_style=flow, default_style="'", allow_unicode=False)
    assert parse_yaml(data.encode()) == (document, [])


@seeded
@given(st.floats())
def test_a_float_survives_each_usual_way_of_printing_it(value):
    for text in (repr(value), value.hex(), f"{value:.17E}", json.dumps(value), yaml.dump(value).split()[0]):
        assert repr(values.number(text)) == repr(value)


@seeded
@given(st.complex_numbers() | st.integers(-(2**64), 2**64))
def test_a_complex_or_an_integer_survives_printing(value):
    assert repr(values.number(repr(value))) == repr(value)


variables = st.sampled_from("xyz")
expressions = st.recursive(
    variables | st.sampled_from(["1", "2.5", "1e-3", "0x10"]),
    lambda inner: (
        st.builds("({} {} {})".format, inner, st.sampled_from(["+", "-", "*", "/", "**", "<", "and"]), inner)
        | st.builds("{}({})".format, st.sampled_from(["-", "sqrt", "abs", "log1p"]), inner)
        | st.builds("where({}, {}, {})".format, inner, inner, inner)
    ),
    max_leaves=8,
)


@seeded
@given(expressions, st.lists(expressions, min_size=1, max_size=3))
def test_a_formula_reads_the_names_that_it_does_not_define(step, results):
    def names(text):
        return set(re.findall(r"\b[xyz]\b", text))

    formula = parse(f"z = {step}\n{', '.join(results)}")
    assert formula.names == names(step) | (names(" ".join(results)) - {"z"})
    assert formula.outputs == len(results)


TOKENS = r"""
x y exp max where 1 1e999 1j 'a' b'a' f'{x}' ... None if else not and in is for lambda import
( ) [ ] { } , : = := . + - * ** / @ ~ < == ; # \ .shape .__class__ axis= *x **x exp( max(x,
"""
tokens = st.sampled_from([*TOKENS.split(), "\n", "\n ", "\0", "\ud800", "9" * 5000])


@seeded
@given(st.lists(tokens, max_size=8).map(" ".join) | st.text(max_size=10))
def test_any_text_is_a_formula_or_is_explained(text):
    try:
        assert parse(text).outputs >= 1
    except FormulaError as error:
        assert str(error).strip(" :") not in ("", "cannot read the formula")
