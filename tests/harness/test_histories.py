"""Five upstream faults, each re-enacted in a small kernel that the generated cases must fail."""

import numpy as np
import pytest

import opconform


def padded_softmax(padding):
    """microsoft/onnxruntime#20059: one block size pads rows with -numeric_limits<half>::infinity()."""

    def kernel(x, axis):
        import torch

        length = x.shape[axis]
        if 1024 < length < 2048 and x.numel() >= 8192 * length and axis == -1:
            wide = torch.nn.functional.pad(x, (0, 2048 - length), value=padding)
            return torch.softmax(wide, -1)[..., :length]
        return torch.softmax(x, axis)

    return kernel


def test_softmax_padded_with_zero_fails(cell_of):
    cell = cell_of(padded_softmax(-0.0), "softmax", "float16", "torch")
    assert cell.status == "fail"
    assert "negative" in {region.case_class for finding in cell.findings for region in finding.regions}
    assert "fails only with many rows, of length 1025" in cell.findings[0].cause


def test_softmax_padded_with_minus_infinity_passes(cell_of):
    assert cell_of(padded_softmax(-np.inf), "softmax", "float16", "torch").status == "pass"


def clamp_with(uncast):
    """kulinseth/pytorch#457: float32 bounds reach a float16 graph as raw bits, when `uncast` says so."""
    seen = set()

    def kernel(x, min, max):
        import torch

        key = tuple(None if t is None else (t.dtype, t.shape) for t in (x, min, max))
        cached = key in seen
        seen.add(key)

        def bound(name, tensor):
            if tensor is None or (x.dtype, tensor.dtype) != (torch.float16, torch.float32):
                return tensor
            if not uncast(name, min is not None and max is not None, cached):
                return tensor
            halves = tensor.contiguous().reshape(-1).view(torch.float16)
            return halves[: tensor.numel()].reshape(tensor.shape).float()

        return torch.clamp(x, bound("min", min), bound("max", max))

    return kernel


@pytest.mark.parametrize(
    "uncast",
    [
        pytest.param(lambda name, both, cached: both, id="both bounds"),
        pytest.param(lambda name, both, cached: name == "min" and not both, id="min alone"),
        pytest.param(lambda name, both, cached: name == "max" and not both, id="max alone"),
        pytest.param(lambda name, both, cached: cached, id="second call"),
    ],
)
def test_clamp_with_uncast_bounds_fails(cell_of, uncast):
    cell = cell_of(clamp_with(uncast), "clip", "float16", "torch", operands=("mixed",))
    assert cell.status == "fail"
    assert {region.case_class for finding in cell.findings for region in finding.regions} == {"mixed float32"}


def test_clamp_with_cast_bounds_passes(cell_of):
    cell = cell_of(clamp_with(lambda *_: False), "clip", "float16", "torch", operands=("mixed",))
    assert cell.status == "pass"
    assert "mixed float32" in cell.classes


def mean_as_sum_over_count(cast_back):
    """pytorch/executorch#3794: the count is a float32 tensor, which promotes the result."""

    def kernel(x, axis, keepdims):
        total = np.sum(x, axis, np.float32, keepdims=keepdims)
        mean = np.asarray(total / np.float32(x.size / max(total.size, 1)))
        return mean.astype(x.dtype) if cast_back else mean

    return kernel


def test_mean_with_a_float32_count_has_the_wrong_dtype(cell_of):
    (finding,) = cell_of(mean_as_sum_over_count(False), "mean", "float16").findings
    assert (finding.kind, finding.message) == ("wrong_dtype", "got float32, want float16")


def test_mean_cast_back_passes(cell_of):
    assert cell_of(mean_as_sum_over_count(True), "mean", "float16").status == "pass"


@pytest.mark.parametrize("op", ["isposinf", "isneginf", "isreal", "atan2", "hypot"])
def test_a_kernel_without_bfloat16_fails_and_its_repair_passes(op):
    """PaddlePaddle/Paddle#63523 and pytorch/pytorch#57905."""
    import torch

    def with_dtypes(*dtypes):
        def kernel(*inputs):
            if inputs[0].dtype not in dtypes:
                raise NotImplementedError(f"{op} is not implemented for {inputs[0].dtype}")
            return getattr(torch, op)(*inputs)

        return kernel

    asked = {"framework": "torch", "dtypes": ["float16", "bfloat16"]}
    with pytest.raises(AssertionError, match=rf"{op}\[bfloat16-torch:cpu\]"):
        opconform.assert_conforms(with_dtypes(torch.float16), op, **asked)
    cells = opconform.assert_conforms(with_dtypes(torch.float16, torch.bfloat16), op, **asked)
    assert [cell.status for cell in cells] == ["pass", "pass"]
