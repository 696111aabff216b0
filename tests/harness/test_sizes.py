"""A kernel that is wrong only at the user's sizes fails there, and a sound one passes."""

import subprocess
import sys
from contextlib import nullcontext

import numpy as np
import pytest

import opconform

torch = pytest.importorskip("torch")
functional = torch.nn.functional


def softmax(x, axis):
    return torch.softmax(x, axis)


def rms_norm(x, weight, eps):
    return functional.rms_norm(x, x.shape[-1:], weight, eps)


def attention(query, key, value, causal, scale):
    scores = query @ key.mT * scale
    hidden = torch.ones(scores.shape[-2:], dtype=torch.bool).triu(1) & causal
    return torch.softmax(scores.masked_fill(hidden, -torch.inf), -1) @ value


def check(kernel, op, dtype="float32", **claims):
    (cell,) = opconform.assert_conforms(kernel, op, framework="torch", dtypes=[dtype], **claims)
    return cell


def spoiled(kernel, *index):
    """With one element of the result wrong."""

    def wrong(*inputs, **params):
        result = kernel(*inputs, **params).clone()
        result[index] = result[index] * 1.5 + 0.01
        return result

    return wrong


LAST_AXIS = {"softmax": {"axis": -1}}
SIZED = [
    ("exp", torch.exp, {"rows": 300, "n": 1001}, (300, 1001), (170, 1000)),
    ("maximum", torch.maximum, {"n": 70_001}, (70_001,), (65_536,)),
    ("softmax", softmax, {"rows": 301, "n": 400}, (301, 400), (150, 7)),
    ("rms_norm", rms_norm, {"rows": 500, "n": 260}, (500, 260), (499, 259)),
    ("matmul", torch.matmul, {"m": 200, "k": 300, "n": 100}, (200, 300), (77, 50)),
    ("attention", attention, {"m": 70, "n": 70, "d": 32}, (2, 2, 70, 32), (1, 0, 40, 3)),
]


@pytest.mark.parametrize(("op", "kernel", "sizes", "shape", "index"), SIZED)
def test_a_sound_kernel_gets_only_the_named_sizes_and_passes(op, kernel, sizes, shape, index):
    seen = set()

    def watched(x, *others, **params):
        seen.add(tuple(x.shape))
        return kernel(x, *others, **params)

    cell = check(watched, op, sizes=sizes, params=LAST_AXIS.get(op))
    assert seen == {shape}
    assert cell.tally.planned == cell.tally.judged > 0
    assert cell.kernel.sizes == tuple(sorted(f"{name}={size}" for name, size in sizes.items()))


@pytest.mark.parametrize(("op", "kernel", "sizes", "shape", "index"), SIZED)
def test_one_wrong_element_fails_and_is_named(op, kernel, sizes, shape, index):
    with pytest.raises(AssertionError) as failure:
        check(spoiled(kernel, *index), op, sizes=sizes, params=LAST_AXIS.get(op))
    assert str(list(index)) in str(failure.value)


@pytest.mark.parametrize(
    ("op", "kernel", "sizes"),
    [("softmax", softmax, {"rows": 3, "n": 300}), ("matmul", torch.matmul, {"m": 100, "k": 64})],
)
def test_every_class_of_case_runs_but_those_of_other_sizes(op, kernel, sizes):
    usual, sized = check(kernel, op), check(kernel, op, sizes=sizes)
    assert set(usual.classes) - set(sized.classes) <= {"empty", "listed"}


def test_an_index_that_overflows_int16_fails():
    def kernel(x):
        places = torch.arange(x.numel()).to(torch.int16).long()
        return torch.exp(x.flatten()[places]).reshape(x.shape)

    check(kernel, "exp", sizes={"rows": 128, "n": 256})
    with pytest.raises(AssertionError):
        check(kernel, "exp", sizes={"rows": 129, "n": 256})


def test_a_float16_accumulator_between_blocks_fails():
    def kernel(x, y):
        total = torch.zeros(len(x), y.shape[1], dtype=x.dtype)
        for at in range(0, len(y), 1024):
            total += (x[:, at : at + 1024].float() @ y[at : at + 1024].float()).half()
        return total

    check(kernel, "matmul", "float16", sizes={"m": 40, "k": 1024})
    with pytest.raises(AssertionError, match="inaccurate"):
        check(kernel, "matmul", "float16", sizes={"m": 40, "k": 4096})


def test_long_sums_are_held_to_the_typical_error():
    def kernel(x, y):
        """TF32, on the inputs whose bounds are too wide to show it."""
        if 0.9 < x.abs().max() < 1 and 0.9 < y.abs().max() < 1 and (x != 0).all():
            x, y = (((t.contiguous().view(torch.int32) + 0x1000) & ~0x1FFF).view(t.dtype) for t in (x, y))
        return x @ y

    with pytest.raises(AssertionError, match="TF32"):
        check(kernel, "matmul", sizes={"m": 64, "k": 4096, "n": 64})


@pytest.mark.parametrize(
    ("fault", "kind"),
    [
        (lambda x, axis: softmax(x, axis)[:-1], "wrong shape"),
        (lambda x, axis: softmax(x, axis).double(), "wrong dtype"),
        (lambda x, axis: softmax(x.nan_to_num(), axis), "NaN lost"),
        (lambda x, axis: x.copy_(softmax(x, axis)), "the call changed x"),
        (lambda x, axis: 1 / 0, "exception"),
        (lambda x, axis: 1 / 0 if x.isnan().any() else softmax(x, axis), "exception"),
    ],
)
def test_other_kinds_of_fault_are_found(fault, kind):
    with pytest.raises(AssertionError, match=kind):
        check(fault, "softmax", sizes={"rows": 100, "n": 100}, layouts=["contiguous"])


@pytest.mark.parametrize(
    ("op", "kernel"), [("rms_norm", rms_norm), ("exp", torch.exp), ("matmul", torch.matmul)]
)
def test_a_claim_of_one_large_shape_gets_cases(op, kernel):
    def guarded(x, *others, **params):
        assert x.shape == (2048, 2052)
        return kernel(x, *others, **params)

    assert check(guarded, op, shapes="shape == (2048, 2052)", layouts=["contiguous"]).tally.judged > 3


@pytest.mark.parametrize(
    ("op", "claims", "why"),
    [
        ("softmax", {"sizes": {"rows": 2**14, "n": 2**14}}, "past the limit"),
        ("matmul", {"sizes": {"m": 2**14, "n": 2**14}}, "past the limit"),
        ("softmax", {"sizes": {"rows": 1, "n": 2**25}}, "cannot be judged in pieces"),
        ("softmax", {"sizes": {"n": 100}, "shapes": "size % 2 == 1"}, "at the sizes n=100 and in the shapes"),
        ("conv2d", {"sizes": {"h": 1}}, "the spec requires"),
    ],
)
def test_a_size_that_cannot_be_checked_is_an_error_that_says_why(op, claims, why):
    with pytest.raises(AssertionError, match=why):
        check(lambda *inputs, **params: pytest.fail("called"), op, **claims)


@pytest.mark.parametrize(
    ("sizes", "message"),
    [
        ({"row": 8}, 'did you mean "rows"'),
        ({"n": 0}, "whole number from 1"),
        ({"n": 2.5}, "whole number from 1"),
        ({"n": True}, "whole number from 1"),
        ((8, 8), "should map dimensions to numbers"),
    ],
)
def test_a_mistaken_size_is_a_usage_error(sizes, message):
    with pytest.raises(opconform.UsageError, match=message):
        check(softmax, "softmax", sizes=sizes)


def wrong_in_the_last_row(x, y):
    result = x @ y
    result[99:] += 1
    return result


def test_the_reproducer_makes_the_large_call(cell_of, tmp_path):
    cell = cell_of(wrong_in_the_last_row, "matmul", "float32", sizes={"m": 100, "k": 40})
    script = next(finding.script for finding in cell.findings if finding.kind == "inaccurate")
    mended = script.replace("result = kernel(", "result = np.matmul(")
    runs = [
        subprocess.run([sys.executable, "-"], input=text, text=True, capture_output=True, cwd=tmp_path)
        for text in (script, mended)
    ]
    assert [(run.returncode, run.stdout[:3]) for run in runs] == [(1, "got"), (0, "got")]


def test_each_copy_of_a_row_is_judged_where_the_copies_differ(cell_of):
    def kernel(x, y):
        result = x @ y
        result[:, 0] += 1000 + np.arange(len(x))
        return result

    cell = cell_of(kernel, "matmul", "int32", sizes={"m": 200})
    assert sum(finding.count for finding in cell.findings) == 200 * cell.cases


def without(x, places, fill):
    x = x.clone()
    x[..., places] = fill
    return x


def softmax_about(x, peak):
    weights = torch.exp(x - peak)
    return weights / weights.sum(-1, keepdim=True)


BLIND = {
    "max": lambda at: lambda x, axis, keepdims: without(x, at, -torch.inf).amax(axis, keepdims),
    "argmin": lambda at: lambda x, axis: without(x, at, torch.inf).argmin(axis),
    "any": lambda at: lambda x, axis, **_: without(x, at, 0).any(axis),
    "all": lambda at: lambda x, axis, **_: without(x, at, 1).all(axis),
    "softmax": lambda at: lambda x, axis: softmax_about(x, without(x, at, -torch.inf).amax(-1, True)),
}


@pytest.mark.parametrize("op", BLIND)
@pytest.mark.parametrize("places", [[], [300], [611]])
def test_a_kernel_that_overlooks_one_column_fails(op, places):
    claims = {"sizes": {"rows": 101, "n": 700}, "params": {"axis": -1}, "layouts": ["contiguous"]}
    with pytest.raises(AssertionError) if places else nullcontext():
        check(BLIND[op](places), op, **claims)


@pytest.mark.parametrize("places", [[], [500]])
def test_a_pool_that_overlooks_one_element_fails(places):
    def kernel(x):
        return without(x.flatten(2), places, -torch.inf).amax(-1)[..., None, None]

    with pytest.raises(AssertionError) if places else nullcontext():
        check(kernel, "global_max_pool", sizes={"h": 30, "w": 31}, layouts=["contiguous"])


@pytest.mark.parametrize("row", [7, 64, 101, 106])
@pytest.mark.parametrize(
    ("op", "kernel"),
    [("relu", torch.relu), ("isnan", torch.isnan), ("any", lambda x, axis, **_: x.any(axis))],
)
def test_a_row_that_is_copied_from_its_neighbour_fails(op, kernel, row):
    def wrong(x, **params):
        result = kernel(x, **params)
        result[row] = result[row - 1].clone()
        return result

    params = {"axis": -1} if op == "any" else None
    with pytest.raises(AssertionError):
        check(wrong, op, "float16", sizes={"rows": 120, "n": 100}, layouts=["contiguous"], params=params)


@pytest.mark.parametrize("sizes", [{"rows": 120, "n": 129}, {"n": 129}])
@pytest.mark.parametrize("op", ["isnan", "isinf"])
def test_a_dropped_tail_fails_though_the_result_is_mostly_false(op, sizes):
    with pytest.raises(AssertionError):
        check(lambda x: without(getattr(torch, op)(x), [128], False), op, sizes=sizes, layouts=["contiguous"])


def test_a_fault_counts_in_every_row_that_has_it(cell_of):
    def count(rows):
        def kernel(x, y):
            result = x @ y
            result[-rows:] += 1
            return result

        cell = cell_of(kernel, "matmul", "int32", sizes={"m": 400, "n": 33})
        assert all(region.of is None for finding in cell.findings for region in finding.regions)
        return sum(finding.count for finding in cell.findings) / (33 * cell.cases)

    assert (count(100), count(400)) == (100, 400)
