"""What a kernel claims narrows its shapes, and hides none of its faults."""

import numpy as np
import pytest

TILES = "ndim == 2 and shape[-1] % 8 == 0"


def softmax(x, axis):
    weights = np.exp(x - x.max(axis, keepdims=True, initial=-np.inf))
    return weights / weights.sum(axis, keepdims=True)


def loses_nan(kernel):
    return lambda *xs, **params: kernel(*(np.where(np.isnan(x), 0, x) for x in xs), **params)


@pytest.mark.parametrize(
    ("op", "kernel", "shapes", "admits"),
    [
        ("exp", np.exp, "ndim == 2", lambda x: x.ndim == 2),
        ("exp", np.exp, "size % 32 == 0", lambda x: x.size % 32 == 0),
        (
            "exp",
            np.exp,
            "shape[-1] % 8 == 0 and size <= 512",
            lambda x: x.shape[-1] % 8 == 0 and x.size <= 512,
        ),
        ("maximum", np.maximum, "ndim == 4 and shape[1] == 3", lambda x: x.shape[1] == 3),
        ("softmax", softmax, TILES, lambda x: x.ndim == 2 and x.shape[1] % 8 == 0),
        ("softmax", softmax, "ndim == 3 and shape[-1] == 96", lambda x: x.shape[2] == 96),
        ("softmax", softmax, "ndim == 1", lambda x: x.ndim == 1),
        ("matmul", np.matmul, TILES, lambda x: x.shape[1] % 8 == 0),
    ],
)
def test_claimed_shapes_get_the_hostile_values(cell_of, op, kernel, shapes, admits):
    def guarded(x, *others, **params):
        assert admits(x)
        return kernel(x, *others, **params)

    sound, faulty = (
        cell_of(k, op, "float32", depth="quick", shapes=shapes) for k in (guarded, loses_nan(guarded))
    )
    assert (sound.status, sound.reason, sound.findings) == ("pass", "", ())
    assert "nan_lost" in [finding.kind for finding in faulty.findings]


def test_every_axis_runs_in_a_claimed_rank(cell_of):
    def kernel(x, axis):
        return np.zeros_like(x) if axis == -1 else softmax(x, axis)

    assert cell_of(kernel, "softmax", "float32", depth="quick", shapes="ndim == 3").status == "fail"


@pytest.mark.parametrize(
    "claims", [{"shapes": "ndim == 1", "params": {"axis": (-1, 1)}}, {"shapes": "size < 0"}]
)
def test_a_claim_that_leaves_nothing_to_run_is_an_error(cell_of, claims):
    cell = cell_of(softmax, "softmax", "float32", depth="quick", **claims)
    assert cell.status == "error"
    assert claims["shapes"] in cell.reason


@pytest.mark.parametrize(
    ("op", "refuses", "claims"),
    [
        ("softmax", lambda x, axis: axis == 0, {"params": {"axis": (-1, 0)}}),
        ("softmax", lambda x, axis: not x.flags.c_contiguous, {"layouts": ("strided",)}),
        ("maximum", lambda x, y: not isinstance(y, np.ndarray), {"operands": ("scalar",)}),
        ("maximum", lambda x, y: x.dtype != y.dtype, {"operands": ("mixed",)}),
    ],
)
def test_to_refuse_what_was_claimed_fails(cell_of, op, refuses, claims):
    def kernel(*inputs, **params):
        if refuses(*inputs, **params):
            raise NotImplementedError
        return (softmax if op == "softmax" else np.maximum)(*inputs, **params)

    assert cell_of(kernel, op, "float32", depth="quick").status == "pass"
    (finding,) = cell_of(kernel, op, "float32", depth="quick", **claims).findings
    assert "claims" in finding.message


def test_an_elementwise_kernel_gets_an_array_in_fortran_order(cell_of):
    def kernel(x):
        return np.square(x.ravel("K" if x.flags.forc else "C")).reshape(x.shape)

    regions = [
        region for finding in cell_of(kernel, "square", "int32").findings for region in finding.regions
    ]
    assert {(region.case_class, region.since) for region in regions} == {("layout", 2)}
