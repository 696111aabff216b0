"""`assert_matches` on the real frameworks' tensors."""

import re
import tracemalloc

import numpy as np
import pytest

from opconform import LeftOutWarning, UsageError, assert_matches


def normal(*shape, seed=0, dtype=np.float32):
    return np.random.default_rng([seed, *shape]).standard_normal(shape).astype(dtype)


def attention(query, key, value, causal, scale):
    scores = query @ np.swapaxes(key, -1, -2) * np.float32(scale)
    if causal:
        scores = np.where(np.tri(*scores.shape[-2:], dtype=bool), scores, -np.inf)
    weight = np.exp(scores - scores.max(-1, keepdims=True))
    return weight / weight.sum(-1, keepdims=True) @ value


@pytest.mark.parametrize("dtype", ["bfloat16", "float16", "float32", "float64"])
def test_torch_tensors_pass_whatever_their_layout_or_graph(dtype):
    torch = pytest.importorskip("torch")
    x, y = (torch.from_numpy(normal(n, 200)).to(getattr(torch, dtype)) for n in (150, 160))
    x = torch.nn.Parameter(x)
    match = assert_matches(x @ y.T, "matmul", inputs=(x, y.T))
    assert match.judged == match.elements == 150 * 160
    with pytest.raises(AssertionError, match=rf"matmul\[{dtype}-torch:cpu\]  inaccurate"):
        assert_matches(x[:, 1:] @ y.T[1:], "matmul", inputs=(x, y.T))


@pytest.mark.parametrize("framework", ["paddle", "jax"])
@pytest.mark.parametrize("dtype", ["bfloat16", "float32"])
def test_paddle_and_jax_tensors(framework, dtype):
    module = pytest.importorskip({"jax": "jax.numpy"}.get(framework, framework))
    x = (module.asarray if framework == "jax" else module.to_tensor)(normal(30, 7)).astype(dtype)
    got = module.tanh(x.astype("float32")).astype(dtype)
    assert assert_matches(got, "tanh", inputs=x).judged == 210
    with pytest.raises(AssertionError, match=rf"sin\[{dtype}-{framework}:cpu\]  inaccurate"):
        assert_matches(got, "sin", inputs=x)


@pytest.mark.parametrize("index", [(0, 0, 0, 0), (0, 2, 299, 63), (1, 1, 150, 7)])
def test_one_wrong_element_of_a_large_result_is_named(index):
    inputs = [normal(2, 3, 300, 64, seed=i) for i in range(3)]
    params = {"causal": True, "scale": 0.11}
    got = attention(*inputs, **params)
    assert assert_matches(got, "attention", inputs=inputs, params=params).sharp > 0.9
    right = float(got[index])
    got[index] += 0.01
    with pytest.raises(AssertionError) as raised:
        assert_matches(got, "attention", inputs=inputs, params=params)
    said = re.search(
        r"output 0 at (.*)   got (\S+)   want (\S+).*\n  allowed (\S+) to (\S+)", str(raised.value)
    )
    assert said[1] == str(list(index))
    shown, want, low, high = map(float, said.groups()[1:])
    assert np.float32(shown) == got[index]
    assert want == pytest.approx(right, abs=1e-5)
    assert low < right < high < shown


@pytest.mark.parametrize(
    ("value", "kind"), [(np.nan, "nan_made"), (np.inf, "wrong_infinity"), (0, "inaccurate")]
)
def test_a_special_value_in_the_last_element_fails(value, kind):
    x = normal(700, 300)
    got = np.exp(x)
    got[-1, -1] = value
    with pytest.raises(AssertionError, match=rf"(?s){kind}: at least 1 of .* at \[699, 299\]"):
        assert_matches(got, "exp", inputs=x)


def test_the_second_output_is_judged_and_named():
    x = normal(400, 100)
    order = np.argsort(-x)[:, :7]
    values, params = np.take_along_axis(x, order, -1), {"k": 7, "axis": -1, "largest": True}
    assert assert_matches((values, order), "topk", inputs=x, params=params).judged == 2 * 400 * 7
    order[333, 6] = np.argmin(x[333])
    with pytest.raises(AssertionError, match=r"output 1 at \[333, 6\]"):
        assert_matches((values, order), "topk", inputs=x, params=params)


@pytest.mark.parametrize(
    ("op", "shapes", "kernel"),
    [
        ("linear", [(3, 40, 50), (40, 50), (40,)], lambda x, weight, bias: x @ weight.T + bias),
        ("linear", [(2, 3, 4, 50), (6, 50)], lambda x, weight: x @ weight.T),
        ("matmul", [(2, 1, 5, 40), (3, 40, 5)], np.matmul),
        ("matrix_transpose", [(4, 4, 4)], lambda x: np.swapaxes(x, -1, -2)),
        ("softmax", [(2, 3, 4, 5, 6)], lambda x: np.exp(x) / np.exp(x).sum(-1, keepdims=True)),
        ("attention", [(9, 16)] * 3, lambda *inputs: attention(*inputs, True, 0.25)),
        ("attention", [(2, 2, 3, 9, 16)] * 3, lambda *inputs: attention(*inputs, True, 0.25)),
        ("add", [(300, 1, 7), (20, 1)], np.add),
        ("dot", [(500,), (500,)], np.dot),
    ],
)
def test_leading_axes_may_be_added_or_left_out(op, shapes, kernel):
    inputs = [normal(*shape, seed=i) for i, shape in enumerate(shapes)]
    got = np.array(kernel(*inputs))
    assert assert_matches(got, op, inputs=inputs).judged == got.size
    got.flat[-1] += 0.5
    with pytest.raises(AssertionError, match=re.escape(f"at {[n - 1 for n in got.shape]}")):
        assert_matches(got, op, inputs=inputs)


@pytest.mark.parametrize("dtype", ["int32", "float64", "complex64"])
def test_other_kinds_of_dtype(dtype):
    x, y = ((9 * normal(*shape)).astype(dtype) for shape in ((140, 50), (50, 130)))
    x = x * (1 + 2j) if dtype == "complex64" else x
    got = x @ y
    assert assert_matches(got, "matmul", inputs={"y": y, "x": x}).judged == got.size
    got[77, 5] += 1
    with pytest.raises(AssertionError, match=r"at \[77, 5\]"):
        assert_matches(got, "matmul", inputs=(x, y))


def test_a_python_scalar_is_rounded_as_its_framework_does():
    x = normal(50, dtype=np.float16) * np.float16(1000)
    assert assert_matches(x / 3.3, "divide", inputs=(x, 3.3)).judged == 50
    # NumPy makes this one infinite, and a kernel that keeps it is right too.
    with np.errstate(over="ignore"), pytest.raises(AssertionError, match="was not checked"):
        assert_matches(x / 1e5, "divide", inputs=(x, 1e5))


def test_a_result_whose_shape_depends_on_values():
    x = np.floor(9 * normal(500))
    assert assert_matches(np.unique(x), "unique_values", inputs=x).judged == len(set(x))
    with pytest.raises(AssertionError, match="wrong_shape"):
        assert_matches(np.unique(x)[1:], "unique_values", inputs=x)


def test_the_dtype_and_shape_are_judged():
    x = normal(5, 6)
    with pytest.raises(AssertionError, match=r"(?s)wrong_dtype.*got float64, want float32"):
        assert_matches(np.exp(x.astype(float)), "exp", inputs=x)
    with pytest.raises(AssertionError, match=r"(?s)wrong_shape.*got shape \[4, 6\], want \[5, 6\]"):
        assert_matches(np.exp(x[:4]), "exp", inputs=x)


def test_a_sample_says_how_many_it_judged():
    x, y = normal(500, 64), normal(64, 400)
    match = assert_matches(x @ y, "matmul", inputs=(x, y), sample=5000)
    assert 5000 <= match.judged < 10_000 < match.elements == 200_000
    with pytest.raises(AssertionError, match="inaccurate"):
        assert_matches(x @ y + 1, "matmul", inputs=(x, y), sample=1)


def test_the_width_of_the_bound_is_returned():
    x, y = normal(40, 4096), normal(4096, 40)
    # Twice n u times the sum of the magnitudes, whose mean is 2 / pi.
    expected = 2 * 4096 * 2.0**-24 * 4096 * 2 / np.pi
    assert assert_matches(x @ y, "matmul", inputs=(x, y)).width == pytest.approx(expected, rel=0.02)
    assert assert_matches(x + x, "add", inputs=(x, x)).width_ulp == 0


@pytest.mark.parametrize(
    ("op", "x", "kernel", "why"),
    [
        ("sum", normal(4, 300_000), lambda x: x.sum(-1), "0% of its values have a sharp bound"),
        ("exp", np.full(9, np.nan, np.float32), np.exp, "no finite value"),
        ("exp", normal(0, 5), np.exp, "empty"),
    ],
)
def test_a_right_result_that_cannot_be_held_closely_does_not_pass(op, x, kernel, why):
    with pytest.raises(AssertionError, match=f"was not checked: .*{why}"):
        assert_matches(kernel(x), op, inputs=x)


def test_memory_does_not_grow_with_the_result():
    x, weight = normal(8192, 1024), normal(1024)
    got = x / np.sqrt(np.mean(x * x, -1, keepdims=True) + np.float32(1e-5)) * weight

    def peak(rows):
        tracemalloc.start()
        assert_matches(got[:rows], "rms_norm", inputs=(x[:rows], weight), params={"eps": 1e-5})
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    assert peak(1024) * 1.5 > peak(8192)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"op": "matmull"}, '"matmul"'),
        ({"got": [[1.0]]}, "should be a torch, Paddle, JAX or NumPy tensor"),
        ({"got": (normal(3, 3), normal(3, 3))}, "1 output"),
        ({"inputs": (normal(3, 3),)}, 'needs the input "y"'),
        ({"inputs": (normal(3, 3),) * 3}, "takes the inputs"),
        ({"inputs": (normal(3, 4), normal(5, 3))}, "does not hold for this call"),
        ({"inputs": (normal(3, 3) > 0,) * 2}, "does not cover bool"),
        ({"inputs": (np.array([["a"]]),) * 2}, "unknown dtype"),
        ({"op": "softmax", "inputs": normal(3, 3), "params": {"axes": 0}}, 'did you mean "axis"'),
        ({"op": "softmax", "inputs": normal(3, 3), "params": {"axis": "a"}}, "should be like -1; got 'a'"),
        ({"op": "softmax", "inputs": normal(3, 3), "params": {"axis": 0.5}}, "should be like -1"),
        ({"op": "softmax", "inputs": normal(3, 3), "params": {"axis": np.float16}}, "should be like -1"),
        ({"op": "astype", "inputs": normal(3, 3), "params": {"to": "flaot16"}}, 'did you mean "float16"'),
        ({"op": "astype", "inputs": normal(3, 3), "params": {"to": "floating"}}, "should be one dtype"),
        ({"sample": 0}, "1 or more"),
    ],
)
def test_a_mistake_in_the_arguments_is_a_usage_error(arguments, message):
    usual = {"got": normal(3, 3), "op": "matmul", "inputs": (normal(3, 3),) * 2}
    with pytest.raises(UsageError, match=message):
        assert_matches(**usual | arguments)


@pytest.mark.parametrize(
    ("op", "shapes", "message"),
    [
        ("batch_norm", [(2, 4, 4, 4), *[(4,)] * 4], r"\[batch, c, n\].*x.flatten\(2\)"),
        ("batch_norm", [(2, 3, 4, 4), *[(3,)] * 4], r"\[batch, c, n\].*x.flatten\(2\)"),
        ("batch_norm", [(4, 4), *[(4,)] * 4], r"\[batch, c, n\].*axis of length 1"),
        ("group_norm", [(2, 4, 4, 4), (4,), (4,)], r"\[batch, groups \* c, n\]"),
        ("instance_norm", [(2, 4, 4, 4), (4,), (4,)], r"\[batch, c, n\]"),
        ("prelu", [(2, 4, 4, 4), (4,)], r"\[batch, channels\].*movedim"),
        ("cross_entropy", [(2, 4, 4), (2, 4)], r"\[rows, classes\].*movedim"),
        ("nll_loss", [(2, 4, 4), (2, 4)], r"\[rows, classes\].*movedim"),
        ("global_avg_pool", [(2, 4, 4, 4, 4)], r"\[batch, c, h, w\]"),
    ],
)
def test_axes_that_can_be_read_in_two_ways_are_not_guessed(op, shapes, message):
    inputs = [normal(*shape) for shape in shapes]
    with pytest.raises(UsageError, match=f"(?s){message}"):
        assert_matches(inputs[0], op, inputs=inputs)


def test_a_norm_of_images_is_judged_once_they_are_flattened():
    torch = pytest.importorskip("torch")
    x, rest = torch.from_numpy(normal(2, 6, 6, 6)), torch.from_numpy(abs(normal(4, 6)))
    call = {"op": "batch_norm", "inputs": (x.flatten(2), *rest), "params": {"eps": 1e-5}}
    assert assert_matches(torch.nn.functional.batch_norm(x, *rest).flatten(2), **call).judged == x.numel()
    over_height = torch.nn.functional.batch_norm(x.transpose(1, 2), *rest).transpose(1, 2)
    with pytest.raises(AssertionError, match="inaccurate"):
        assert_matches(over_height.flatten(2), **call)


def test_a_dtype_may_be_given_as_a_framework_writes_it():
    x = normal(9)
    for to in (np.float16, np.dtype("float16"), "half"):
        assert assert_matches(np.float16(x), "astype", inputs=x, params={"to": to}).judged == 9
    torch = pytest.importorskip("torch")
    x = torch.from_numpy(x)
    assert assert_matches(x.bfloat16(), "astype", inputs=x, params={"to": torch.bfloat16}).judged == 9


def test_a_tensor_without_values_is_a_usage_error():
    x = pytest.importorskip("torch").ones(3)
    for got, given in ((x.to("meta"), x), (x, x.to("meta"))):
        with pytest.raises(UsageError, match="meta device"):
            assert_matches(got, "exp", inputs=given)


@pytest.mark.parametrize(("rows", "share"), [(np.s_[192:], r"[23]\d"), (np.s_[101], r"0\.39")])
@pytest.mark.parametrize("kind", ["boolean", "additive"])
def test_elements_that_have_no_bound_are_warned_of(kind, rows, share):
    inputs = [normal(1, 2, 256, 64, seed=i) for i in range(3)]
    got, keep = attention(*inputs, False, 0.125), np.ones((256, 256), bool)
    got[..., rows, :], keep[rows] = 1000, False
    mask = keep if kind == "boolean" else np.where(keep, 0, -np.inf).astype(np.float32)
    with pytest.warns(LeftOutWarning, match=f"about {share}% of its values are undefined or unbounded"):
        assert_matches(got, f"attention_{kind}_mask", inputs=(*inputs, mask), params={"scale": 0.125})


def test_a_long_sum_of_one_sign_warns_that_it_is_loosely_held():
    x = abs(normal(2**20))
    with pytest.warns(LeftOutWarning, match=r"median bound spans 1\d\.\d% of its value"):
        assert_matches(x.mean(), "mean", inputs=x)


@pytest.mark.filterwarnings("error")
def test_a_result_that_is_closely_held_does_not_warn():
    x, y = normal(40, 4096), normal(4096, 40)
    assert_matches(x @ y, "matmul", inputs=(x, y))
    assert_matches(abs(x).sum(-1), "sum", inputs=abs(x))
    assert_matches(np.maximum(x, 0), "relu", inputs=x)
    assert_matches(np.float16(x @ y) * np.float16(3), "multiply", inputs=(np.float16(x @ y), 3.0))
