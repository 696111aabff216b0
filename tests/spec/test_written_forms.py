"""A spec as people type it loads as the clean one does."""

import math
import struct

import ml_dtypes
import numpy as np
import pytest

from opconform.harness.dtypes import DTYPES, GROUPS
from opconform.harness.spec.catalog import load_spec
from opconform.harness.spec.model import Binding, Convention, Input, Output, Tolerance
from opconform.harness.spec.values import extremes

SOFTMAX = """\
op: softmax
summary: Exponentials scaled to sum to one along an axis, σ.
family: rowwise            # chooses the generated cases
inputs: [x]
params: {axis: [-1, 0]}
dtypes: [floating]
reference: exp(x - max(x, axis)) / sum(exp(x - max(x, axis)), axis)
tolerance:
  default: derived
bindings:
  torch: torch.softmax(x, dim=axis)
  onnxruntime: Softmax(x, axis=axis)
cases:
  - name: masked entry gets no weight
    x: [[0, -inf, 0]]
    expect: [[0.5, 0, 0.5]]
"""  # noqa: RUF001


def test_a_full_spec_loads_with_every_field_typed(load):
    spec = load(SOFTMAX)
    assert (spec.op, spec.family, spec.line) == ("softmax", "rowwise", 1)
    assert spec.inputs == {"x": Input()}
    assert spec.params == ({"axis": -1}, {"axis": 0})
    assert spec.dtypes == GROUPS["floating"]
    assert spec.bindings["torch"] == Binding(call="torch.softmax(x, dim=axis)")
    (case,) = spec.cases
    assert (case.inputs, case.expect) == ({"x": [[0, -math.inf, 0]]}, ([[0.5, 0, 0.5]],))
    assert case.dtypes == ("float8_e5m2", "float16", "bfloat16", "float32", "float64")


@pytest.mark.parametrize(
    "saved",
    [
        SOFTMAX.replace("\n", "\r\n").encode(),
        SOFTMAX.encode("utf-8-sig"),
        SOFTMAX.replace("\n", "\r\n").encode("utf-16"),
        ("\ufeff" + SOFTMAX).encode("utf-16-be"),
        SOFTMAX.rstrip().encode(),
        SOFTMAX.replace("\n", "  \n").encode(),
        (SOFTMAX + "---\n").encode(),
        (SOFTMAX + "aliases:\nconventions:\n# - source: none yet\nformat: 1\n").encode(),
        SOFTMAX.replace("[x]", "x").replace("[floating]", "Floating").replace("-inf", "-.INF").encode(),
    ],
    ids=["crlf", "bom", "utf16", "utf16be", "no newline", "spaces", "dashes", "empty keys", "single values"],
)
def test_the_way_a_file_is_saved_changes_nothing(tmp_path, saved):
    path = tmp_path / "mes spécs" / "软 max.yml"
    path.parent.mkdir()
    path.write_bytes(SOFTMAX.encode())
    clean = load_spec(path)
    path.write_bytes(saved)
    assert load_spec(path) == clean


@pytest.mark.parametrize(
    ("text", "value"),
    [
        *[("1e-3", 0.001), ("1E+3", 1000.0), ("-.5", -0.5), ("2.", 2.0), ("2.10", 2.1), ("1_000", 1000)],
        *[("inf", math.inf), ("-.inf", -math.inf), ("+Infinity", math.inf), ("nan", math.nan)],
        *[("-0", -0.0), ("-0.0", -0.0), ("0", 0), ("0x1p-3", 0.125), ("-0x1.8p1", -3.0), ("0x1e", 30)],
        *[("18446744073709551615", 2**64 - 1), ("5e-324", 5e-324), ("true", True), ("False", False)],
        *[("null", None), ("None", None), ("~", None), ("none", "none"), ("no", "no"), ("tanh", "tanh")],
        *[
            ('"1"', "1"),
            ("'null'", "null"),
            ('"None"', "None"),
            ("!!str 5", "5"),
            ("[0, [1.5]]", (0, (1.5,))),
        ],
    ],
)
def test_a_param_is_typed_by_its_text(load, text, value):
    (combination,) = load(f"params: {{p: [{text}]}}").params
    assert type(combination["p"]) is type(value)
    assert repr(combination["p"]) == repr(value)


def test_nan_has_no_sign_bit(load):
    assert struct.pack(">d", load("params: {p: .nan}").params[0]["p"])[0] == 0x7F


def test_params_are_crossed_and_their_entries_follow_one_another(load):
    spec = load("""
        params:
          - {axis: [[0, 1], null], keep: [false, true]}
          - {keep: false, axis: [-1, null]}
    """)
    assert [tuple(each.items()) for each in spec.params] == [
        (("axis", axis), ("keep", keep))
        for axis, keep in [((0, 1), False), ((0, 1), True), (None, False), (None, True), (-1, False)]
    ]


def test_equal_values_of_different_kinds_all_run(load):
    assert [repr(each["p"]) for each in load("params: {p: [0, -0, false]}").params] == ["0", "-0.0", "False"]


def test_a_param_that_the_result_names_holds_dtypes(load):
    spec = load("params: {to: [complex, half]}\nresult: to\ncases: {name: a, x: 1, to: BF16}")
    assert [each["to"] for each in spec.params] == ["float16", "complex64", "complex128"]
    assert spec.cases[0].params == {"to": "bfloat16"}


def test_dtypes_come_once_each_in_canonical_order(load):
    spec = load("dtypes: [torch.float32, FP16, half, bf16, np.int8]")
    assert spec.dtypes == ("int8", "float16", "bfloat16", "float32")


def test_inputs_as_a_mapping(load):
    spec = load("""
        family: rowwise
        inputs: {x: , weight: {shape: n}, index: {shape: [rows, 2], dtype: torch.int64, range: [0, n - 1]},
                 low: {optional: true, shape: []}}
        sizes: {n: 0x10}
    """)
    assert list(spec.inputs.items()) == [
        ("x", Input()),
        ("weight", Input(shape=("n",))),
        ("index", Input(shape=("rows", "2"), dtype="int64", range=("0", "n - 1"))),
        ("low", Input(shape=(), optional=True)),
    ]
    assert spec.sizes == {"n": (16,)}


def test_several_outputs_have_a_result_and_an_expectation_each(load):
    spec = load("""
        reference: x, x
        result: [same, {dtype: int64, selects: x, distinct: true}]
        cases: [{name: a, x: [2], expect: [[2], [0]]}]
    """)
    assert spec.result == (Output(), Output(dtype="int64", selects="x", distinct=True))
    assert spec.cases[0].expect == ([2], [0])


@pytest.mark.parametrize("order", [1, -1])
def test_the_most_specific_tolerance_applies_in_any_order(load, order):
    entries = [
        "default: exact",
        "real: {ulp: 1}",
        "floating: {ulp: 2}",
        "half: {ulp: 3}",
        "torch: {ulp: 4}",
        "torch:cuda: {ulp: 5}",
        "floating-torch:cuda: {ulp: 6}",
        "FP16-torch:cuda: {ulp: 7, why: measured}",
    ]
    spec = load("tolerance:\n  " + "\n  ".join(entries[::order]))
    cells = ["bool numpy:cpu", "int8 numpy:cpu", "float32 numpy:cpu", "float16 numpy:cpu"]
    cells += ["float16 torch:cpu", "int8 torch:cuda", "float32 torch:cuda", "float16 torch:cuda"]
    found = [spec.tolerance_for(d, t, t.split(":")[0]) for d, t in map(str.split, cells)]
    assert [each.ulp for each in found] == list(range(8))
    assert (found[0].mode, found[7]) == ("exact", Tolerance(mode="listed", ulp=7, why="measured"))


def test_one_tolerance_serves_every_dtype(load):
    assert load("tolerance: exact").tolerance == {"default": Tolerance(mode="exact")}
    assert load("tolerance: {rtol: 1e-3}").tolerance == {"default": Tolerance(mode="listed", rtol=0.001)}


@pytest.mark.parametrize("written", ["{python: 'C:/my ops/f.py:fn'}", "'python:C:/my ops/f.py:fn'"])
def test_a_python_reference(load, written):
    spec = load(f"reference: {written}\ntolerance: {{default: derived, floating: {{ulp: 2}}}}")
    assert spec.reference == "python: C:/my ops/f.py:fn"


def test_conventions_and_full_bindings(load):
    spec = load("""
        conventions: {frameworks: numpy, dtypes: float8, source: its manual, result: FP32}
        bindings:
          onnxruntime: {call: Exp(x), opset: 13, scalars: x}
    """)
    result = (Output(dtype="float32"),)
    expected = Convention(frameworks=("numpy",), dtypes=GROUPS["float8"], source="its manual", result=result)
    assert spec.conventions == (expected,)
    assert spec.bindings == {"onnxruntime": Binding(call="Exp(x)", opset=13, scalars=("x",))}


def test_anchors_and_merge_keys(load):
    spec = load("""
        tolerance:
          float16: &loose {ulp: 4, atol: 1}
          bfloat16: *loose
          float32: &tight {ulp: 1, <<: *loose}
          float64: {<<: [*tight, *loose], rtol: 2}
    """)
    found = [(each.ulp, each.atol, each.rtol) for each in spec.tolerance.values()]
    assert found == [(4, 1, 0), (4, 1, 0), (1, 1, 0), (1, 1, 2)]


def test_complex_values(load):
    spec = load("dtypes: all\ncases: {name: a, x: [1+2j, -1e-3j, (1 - 0j), -inf+nanj, 1e+2-0x1p-1j, 3]}")
    expected = [1 + 2j, complex(0, -0.001), complex(1, -0.0), complex(-math.inf, math.nan), 100 - 0.5j, 3]
    assert repr(spec.cases[0].inputs["x"]) == repr(expected)
    assert spec.cases[0].dtypes == ("complex64", "complex128")


def test_a_case_runs_in_the_dtypes_of_its_group_that_hold_it(load):
    spec = load(
        "dtypes: all\ncases: [{name: a, x: [0.1], dtypes: half}, {name: b, x: 40000, dtypes: signed}]"
    )
    assert [case.dtypes for case in spec.cases] == [("float16",), ("int32", "int64")]


def test_an_optional_input_may_be_left_out_of_a_case(load):
    spec = load("""
        family: binary
        inputs: [x, {y: {optional: true}}]
        cases: [{name: a, x: 1}, {name: b, x: 1, y: null}, {name: c, x: [], y: [[], []]}]
    """)
    assert [case.inputs for case in spec.cases] == [{"x": 1}, {"x": 1}, {"x": [], "y": [[], []]}]


@pytest.mark.parametrize("name", GROUPS["floating"][:-1])
def test_a_float_dtype_holds_what_rounds_to_a_finite_nonzero_value(name):
    dtype, numpy_dtype = DTYPES[name], np.dtype(getattr(ml_dtypes, name, name))
    top = ml_dtypes.finfo(numpy_dtype).max
    tie = float(top) + (float(top) - float(np.nextafter(top, numpy_dtype.type(0)))) / 2
    half = dtype.smallest_subnormal / 2
    for value in [edge * factor for edge in (tie, -tie, half) for factor in (0.999, 1, 1.001)]:
        with np.errstate(all="ignore"):
            rounded = float(np.array(value).astype(numpy_dtype))
        assert dtype.holds(value) == (math.isfinite(rounded) and rounded != 0), value


@pytest.mark.parametrize("odd", [0.5, -1, 256, 1e-50, 1e50, math.inf, math.nan, 2j, 2**63, complex(1, 1e50)])
def test_one_value_anywhere_decides_what_holds_a_tensor(odd):
    for dtype in DTYPES.values():
        assert all(dtype.holds(value) for value in extremes([[0, 1], [odd, True]])) == dtype.holds(odd)
