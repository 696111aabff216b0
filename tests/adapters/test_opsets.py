"""Which opset an ONNX node runs at, on the real runtimes."""

import numpy as np
import pytest

from opconform.adapters.contract import DETAIL, OTHER_OPSET
from opconform.harness.options import Options
from opconform.harness.run.check import check
from opconform.harness.spec.catalog import load_catalog
from opconform.harness.targets import Target

OTHER = OTHER_OPSET.removeprefix(DETAIL)
CUBE = np.arange(8.0).reshape(2, 2, 2)


@pytest.fixture(scope="module")
def at(shared):
    return lambda opset: shared("onnxruntime", name=f"opset {opset}", options={"opset": opset})


@pytest.fixture(scope="module")
def cell():
    specs = {spec.op: spec for spec in load_catalog()}
    return lambda worker, op, dtype: check(specs[op], dtype, [worker], Options(depth="quick"))[0]


@pytest.mark.parametrize(
    ("op", "dtype", "details"),
    [
        ("relu", "float32", ("opset 21",)),
        ("remainder", "int32", ("opset 28",)),
        ("relu", "int64", ("opset 18", OTHER)),
        ("einsum", "bfloat16", ("opset 28", OTHER)),
        ("arange", "bfloat16", ("opset 27", OTHER)),
    ],
)
def test_a_cell_leaves_the_usual_opset_only_for_a_kernel(shared, cell, op, dtype, details):
    found = cell(shared("onnxruntime"), op, dtype)
    assert (found.status, found.details) == ("pass", details)


def test_a_dtype_that_no_opset_admits_stays_unsupported(shared, cell):
    # The runtime would compute this at opset 18, since it does not check the result's type.
    assert cell(shared("onnxruntime"), "hann_window", "float8_e5m2").status == "unsupported"


def test_the_reproducer_has_the_opset_that_ran(shared, call):
    script = shared("onnxruntime").script(call("Relu(x)", "int64", x=[-1, 2]), {"x": "np.array([-1, 2])"})
    names = {}
    exec(script, names)
    assert 'make_opsetid("", 18)' in script
    assert names["outputs"][0][1].tolist() == [0, 2]


def test_a_fixed_opset_is_never_left(at, cell):
    assert cell(at(17), "remainder", "int32").details == ("opset 17",)
    assert cell(at(21), "relu", "int64").status == "unsupported"
    assert cell(at(17), "gelu", "float32").status == "absent"
    assert at(17).info().environment["opset"] == "17"


@pytest.mark.parametrize("opset", [11, 13, 17, 18])
@pytest.mark.parametrize("op", ["Sum", "Max"])
@pytest.mark.parametrize(("axes", "axis"), [([1], 1), ([0, -1], (0, 2)), (None, None), ([], None)])
def test_axes_are_an_input_or_an_attribute_as_the_opset_has_it(at, call, opset, op, axes, axis):
    (outcome,) = at(opset).run([call(f"Reduce{op}(x, {axes}, keepdims=0)", x=CUBE)])
    assert outcome.outputs[0].bits.tolist() == getattr(CUBE, op.lower())(axis).tolist()


@pytest.mark.parametrize(
    ("opset", "expression", "written"),
    [
        (12, "Softmax(x, axis=1)", None),
        (12, "Softmax(x)", None),
        (13, "Softmax(x, axis=1)", 11),
        (17, "Mod(x, x)", 28),
        (18, "GroupNormalization(x, [1.0, 1.0], [0.0, 0.0], num_groups=2)", None),
        (18, "Pad(x, [0, 0, 1, 0, 0, 1], mode='wrap')", None),
        (13, "ScatterElements(x, [[[0]]], [[[1.0]]], reduction='add')", None),
        (11, "Resize(x, None, [1.0, 1.0, 2.0])", None),
    ],
)
def test_a_node_is_not_run_where_it_would_mean_something_else(at, shared, call, opset, expression, written):
    made = call(expression, opset=written, x=CUBE + 1)
    assert next(shared("onnxruntime").run([made])).outputs
    assert next(at(opset).run([made])).reason == "absent"


def test_softmax_of_the_last_axis_means_the_same_in_every_opset(at, call):
    (outcome,) = at(11).run([call("Softmax(x, axis=-1)", x=CUBE * 0)])
    assert np.array_equal(outcome.outputs[0].bits, np.full((2, 2, 2), 0.5))


@pytest.mark.parametrize("expression", ["Sofmax(x)", "Softmax(x, dim=0)"])
def test_a_typo_is_an_error_at_a_fixed_opset_too(at, call, expression):
    assert next(at(13).run([call(expression, x=[1])])).reason == "error"


@pytest.mark.parametrize("opset", [10, 999, "17", 17.0, True])
def test_an_opset_that_cannot_be_had_breaks_the_target(workers, opset):

    assert "opset" in workers.get(Target("mine", "onnxruntime", options={"opset": opset})).broken


@pytest.mark.slow
class TestOldRelease:
    @pytest.fixture
    def old(self, shared, old_python):
        return shared("onnxruntime", python=old_python)

    def test_it_runs_what_it_had_before_the_bindings_opset(self, old, call):
        (outcome,) = old.run([call("Mod(x, y)", "int32", opset=28, x=[-7], y=[3])])
        assert outcome.outputs[0].bits.tolist() == [2]
        assert outcome.notes == (f"{DETAIL}opset 20", OTHER_OPSET)

    @pytest.mark.parametrize(
        ("op", "dtype"),
        [
            ("remainder", "float32"),
            ("bitwise_left_shift", "uint8"),
            ("group_norm", "float32"),
            ("silu", "float32"),
        ],
    )
    def test_what_it_lacks_or_defines_otherwise_is_absent(self, old, cell, op, dtype):
        assert cell(old, op, dtype).status == "absent"

    def test_a_cell_that_partly_runs_at_the_usual_opset_is_not_called_new(self, old, cell):
        assert cell(old, "vector_norm", "float64").details == ("opset 18", "opset 20")
