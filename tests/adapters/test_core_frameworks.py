"""The four core adapters, on the real frameworks."""

import ml_dtypes
import numpy as np
import pytest

from opconform.adapters.contract import DECOMPOSED, DETAIL, DTYPE_NAMES, THROUGH_FLOAT32, Tensor, carrier
from opconform.harness.adapter_check import CHECKS
from opconform.harness.dtypes import DTYPES
from opconform.harness.targets import default_targets, parse_target
from opconform.harness.workers.pool import Workers, live_worker

CORE = ["numpy", "torch", "paddle", "onnxruntime"]


def one(worker, call):
    (outcome,) = worker.run([call])
    return outcome


def values(outcome):
    return [output.bits.tolist() for output in outcome.outputs]


def ones(dtype):
    return Tensor(dtype, np.ones(2, getattr(ml_dtypes, dtype, dtype)).view(carrier(dtype)))


def replay(worker, call):
    names = {f"given_{name}": x.bits for name, x in call.operands.items() if isinstance(x, Tensor)}
    script = worker.script(call, {name: f"given_{name}" for name in call.operands})
    assert "opconform" not in script
    pytest.importorskip(worker.target.adapter)
    exec(script, names)
    return [(dtype, bits.tolist()) for dtype, bits in names["outputs"]]


def test_adapters_and_harness_name_the_same_dtypes():
    assert tuple(DTYPES) == DTYPE_NAMES


@pytest.mark.parametrize("check", CHECKS)
@pytest.mark.parametrize("framework", CORE)
def test_contract(shared, framework, check):
    if "reproducer" in check.__name__:
        pytest.importorskip(framework)  # The script runs in this process.
    check(shared(framework))


@pytest.mark.parametrize("framework", CORE)
def test_every_dtype_that_the_framework_has_gets_in_and_out(shared, call, framework):
    expression = "Identity(x)" if framework == "onnxruntime" else "x"
    outcomes = shared(framework).run([call(expression, dtype, x=ones(dtype)) for dtype in DTYPE_NAMES])
    refused = [
        dtype for dtype, outcome in zip(DTYPE_NAMES, outcomes, strict=True) if hasattr(outcome, "reason")
    ]
    assert refused == (["complex64", "complex128"] if framework == "onnxruntime" else [])


@pytest.mark.parametrize(
    ("framework", "strides"),
    [
        ("numpy", "np.array(x.strides) // 4"),
        ("torch", "torch.tensor(x.stride())"),
        ("paddle", "paddle.to_tensor(x.strides)"),
    ],
)
def test_layouts_reach_the_call_as_views(shared, call, framework, strides):
    wanted = {
        "contiguous": [3, 1],
        "transposed": [1, 2],
        "strided": [6, 2],
        "offset": [3, 1],
        "broadcast": [0, 1],
    }
    for layout, expected in wanted.items():
        x = Tensor("float32", np.ones((2, 3), np.float32), layout=layout)
        assert values(one(shared(framework), call(strides, x=x))) == [expected]
        assert replay(shared(framework), call(strides, x=x))[0][1] == expected


@pytest.mark.parametrize("framework", ["numpy", "torch", "paddle"])
def test_declared_promotion_is_what_the_framework_does(shared, call, framework):
    worker = shared(framework)
    promotion = worker.traits.promotion
    calls = [call(worker.greeting["probes"]["multiply"], a, x=ones(a), y=ones(b)) for a, b in promotion]
    found = {
        pair: outcome.outputs[0].dtype for pair, outcome in zip(promotion, worker.run(calls), strict=True)
    }
    assert found == promotion
    assert promotion["float16", "float32"] == "float32"


@pytest.mark.parametrize(("framework", "sin"), [("numpy", "np.sin(x)"), ("torch", "torch.sin(x)")])
def test_declared_float_of_each_integer_is_what_the_framework_does(shared, call, framework, sin):
    declared = shared(framework).traits.integer_to_float
    found = {
        dtype: one(shared(framework), call(sin, dtype, x=ones(dtype))).outputs[0].dtype for dtype in declared
    }
    assert found == declared


def test_arithmetic_is_measured(shared):
    # ml_dtypes sums bfloat16 in bfloat16; torch sums it in float32.
    assert shared("numpy").info().arithmetic["bfloat16 accumulator"] == "8 bits"
    assert shared("torch").info().arithmetic["bfloat16 accumulator"] == "24 bits"
    assert shared("numpy").info().arithmetic["float32 subnormals"] == "kept"


def test_an_output_is_folded_only_if_it_repeats(shared, call):
    for length in (2, 40_000):
        x = Tensor("float32", np.ones((1, length), np.float32), repeats=3)
        same, last_differs, total = shared("numpy").run(
            [
                call(text, x=x)
                for text in ("x + x", "x * (np.arange(x.size).reshape(x.shape) < x.size - 1)", "x.sum()")
            ]
        )
        assert (same.outputs[0].repeats, same.outputs[0].bits.shape) == (3, (1, length))
        assert (last_differs.outputs[0].repeats, last_differs.outputs[0].bits.shape) == (1, (3, length))
        assert values(total) == [3 * length]


def test_zeros_of_different_sign_do_not_fold(shared, call):
    x = Tensor("float32", np.zeros(1, np.float32), repeats=2)
    assert one(shared("numpy"), call("x * np.float32([1, -1])", x=x)).outputs[0].repeats == 1


@pytest.mark.parametrize(
    ("framework", "in_place"),
    [("numpy", "np.add(x, y, out=x)"), ("torch", "x.add_(y)"), ("paddle", "x.add_(y)")],
)
def test_a_written_operand_is_the_output_and_any_other_is_reported(shared, call, framework, in_place):
    meant = call(in_place, writes="x", x=[1, 2], y=[10, 20])
    outcome = one(shared(framework), meant)
    assert (values(outcome), outcome.modified) == ([[11, 22]], ())
    assert replay(shared(framework), meant) == [("float32", [11, 22])]
    assert one(shared(framework), call(in_place, x=[1, 2], y=[10, 20])).modified == ("x",)


def test_bindings_see_params_scalars_dtypes_and_constants(shared, call):
    made = call(
        "torch.clamp(x, min, max).sum(dim=axis).to(result_dtype).clamp(max=inf)",
        params={"axis": (0,)},
        result_dtype="float64",
        x=[[1, 5], [7, -3]],
        min=-np.inf,
        max=4.0,
    )
    outcome = one(shared("torch"), made)
    assert (outcome.outputs[0].dtype, values(outcome)) == ("float64", [[5, 1]])
    assert replay(shared("torch"), made) == [("float64", [5, 1])]


def test_lazy_conjugates_and_named_tuples_are_read(shared, call):
    assert values(one(shared("torch"), call("torch.conj(x)", "complex64", x=[1 + 2j]))) == [[1 - 2j]]
    assert values(one(shared("torch"), call("torch.sort(x)", outputs=2, x=[3, 1]))) == [[1, 3], [1, 0]]


@pytest.mark.parametrize(
    ("framework", "expression", "dtype", "reason"),
    [
        ("numpy", "np.negative(x)", "bool", "refused"),
        ("numpy", "np.add(x, 1, axis=0)", "float32", "error"),
        ("numpy", "x.tolist()", "float32", "bad_result"),
        ("numpy", "x.astype(object)", "float32", "bad_result"),
        ("numpy", "(x, x)", "float32", "bad_result"),
        ("torch", "torch.softmax(x, 0)", "int32", "refused"),
        ("torch", "torch.sofmax(x, 0)", "float32", "error"),
        ("torch", "x.sofmax(0)", "float32", "error"),
        ("torch", "torch.softmax(x, 5)", "float32", "raised"),
        ("torch", "x // 0", "int32", "raised"),
        ("torch", "x.to('meta')", "float32", "bad_result"),
        ("paddle", "paddle.add(x, x)", "float16", "refused"),
        ("paddle", "paddle.nn.functional.sofmax(x)", "float32", "error"),
        ("paddle", "paddle.floor_divide(x, x - x)", "int32", "raised"),
        ("onnxruntime", "Exp(x)", "int32", "refused"),
        ("onnxruntime", "Sofmax(x)", "float32", "error"),
        ("onnxruntime", "Softmax(x, dim=0)", "float32", "error"),
        ("onnxruntime", "Neg(Neg(x))", "float32", "error"),
        ("onnxruntime", "x", "float32", "error"),
        ("onnxruntime", "Softmax(x, axis=5)", "float32", "raised"),
    ],
)
def test_each_failure_gets_its_reason(shared, call, framework, expression, dtype, reason):
    assert one(shared(framework), call(expression, dtype, x=[1, 1])).reason == reason


def test_torch_refuses_a_scalar_where_it_takes_only_tensors(shared, call):
    assert one(shared("torch"), call("torch.maximum(x, y)", x=[1], y=2.0)).reason == "refused"


@pytest.mark.parametrize(
    ("expression", "fields", "expected"),
    [
        ("Clip(x, min, max)", {"min": None, "max": Tensor("float32", np.array(2, "f4"))}, [[[1, 2], [2, 2]]]),
        ("Clip(x, 2.5, const(3, dtype))", {}, [[[2.5, 3], [3, 2.5]]]),
        ("ReduceMax(x, None if axis is None else [axis], keepdims=False)", {"params": {"axis": 0}}, [[3, 4]]),
        ("ReduceMax(x, None if axis is None else [axis], keepdims=False)", {"params": {"axis": None}}, [4]),
        ("ReduceMax(x, axes=[1], keepdims=0)", {"opset": 13}, [[4, 3]]),
        ("TopK(x, [1], axis=x.ndim - 1)", {"outputs": 2}, [[[4], [3]], [[1], [0]]]),
        ("TopK(x, [x.shape[0]], axis=0)[1]", {}, [[[1, 0], [0, 1]]]),
        ("Cast(x, to=result_dtype)", {"result_dtype": "bfloat16"}, [[[0x3F80, 0x4080], [0x4040, 0x4000]]]),
        ("LeakyRelu(x, alpha=1)", {}, [[[1, 4], [3, 2]]]),
        ("Add(x, x)", {}, [[[2, 8], [6, 4]]]),
    ],
)
def test_onnx_bindings(shared, call, expression, fields, expected):
    made = call(expression, x=[[1, 4], [3, 2]], **fields)
    assert values(one(shared("onnxruntime"), made)) == expected
    assert [bits for _, bits in replay(shared("onnxruntime"), made)] == expected


@pytest.mark.parametrize(
    ("expression", "dtype", "notes"),
    [
        ("Exp(x)", "float32", ()),
        ("Erf(x)", "float16", (THROUGH_FLOAT32,)),
        ("Mish(x)", "float32", (DECOMPOSED,)),
    ],
)
def test_onnxruntime_says_how_it_computed(shared, call, expression, dtype, notes):
    assert one(shared("onnxruntime"), call(expression, dtype, x=[1])).notes == (*notes, f"{DETAIL}opset 21")


@pytest.mark.parametrize(
    "name", ["torch:nosuch", "torch:meta", "paddle:nosuch", "onnxruntime:nosuch", "numpy:cuda"]
)
def test_a_device_that_is_not_there_is_never_the_cpu(name):
    pytest.importorskip(name.partition(":")[0])
    worker = live_worker(None, parse_target(name))
    assert (worker.info().version, worker.traits, worker.broken) == (None, None, None)
    assert name.partition(":")[2] in worker.info().reason


def test_an_optional_device_is_looked_for_without_another_process(monkeypatch):
    import subprocess

    started = []
    popen = subprocess.Popen
    monkeypatch.setattr(subprocess, "Popen", lambda *a, **k: started.append(a) or popen(*a, **k))
    targets = [target for target in default_targets() if target.adapter == "onnxruntime"]
    with Workers() as workers:
        workers.start(reversed(targets))
        running = [target for target in targets if workers.get(target).info().version]
    assert len(started) == len(running) >= 1


def test_a_live_kernel_runs_here_and_leaves_the_process_as_it_was(call):
    import torch

    seen = []

    def kernel(x, *, scale):
        seen.append(x)
        torch.set_flush_denormal(scale == 2)
        if scale == 3:
            raise NotImplementedError("only two")
        return x * scale

    worker = live_worker(kernel, parse_target("torch"))
    refused, doubled = worker.run([call(None, params={"scale": scale}, x=[1, 2]) for scale in (3, 2)])
    assert (values(doubled), refused.reason, len(seen)) == ([[2, 4]], "refused", 2)
    tiny = np.array([1], "u4").view("f4")
    assert (tiny + tiny).view("u4")[0] == 2


def test_a_live_kernel_that_reuses_its_buffer_keeps_each_answer(call):
    buffer = np.zeros(1, np.float32)
    worker = live_worker(lambda x: np.negative(x, out=buffer), parse_target("numpy"))
    assert [values(outcome) for outcome in worker.run([call(None, x=[1]), call(None, x=[2])])] == [
        [[-1]],
        [[-2]],
    ]


def test_onnxruntime_takes_no_python_kernel():
    assert "not Python kernels" in live_worker(abs, parse_target("onnxruntime")).broken
