"""No false alarm: kernels that differ, and are all sound, pass."""

import numpy as np
import pytest

from opconform.harness.options import Options
from opconform.harness.run.check import check

DTYPES = ["float16", "float32"]


def on_rows(reduce):
    """A kernel from a function of a float32 matrix whose columns are the rows to reduce."""

    def kernel(x, axis, keepdims=False, **params):
        axes = tuple(range(x.ndim)) if axis is None else tuple(np.atleast_1d(axis) % x.ndim)
        moved = np.moveaxis(x, axes, range(len(axes))).astype(np.float32)
        kept = moved.shape[len(axes) :]
        columns = moved.reshape(int(np.prod(moved.shape[: len(axes)])), int(np.prod(kept)))
        result = np.asarray(reduce(columns, **params)).reshape(kept).astype(x.dtype)
        return np.expand_dims(result, axes) if keepdims else result

    return kernel


def sequential(x):
    return np.cumsum(np.concatenate([np.zeros((1, x.shape[1]), x.dtype), x]), axis=0)[-1]


def backwards(x):
    return sequential(x[::-1])


def pairwise(x):
    while len(x) > 1:
        half = len(x) // 2
        x = np.concatenate([x[:half] + x[half : 2 * half], x[2 * half :]])
    return sequential(x)


def blocked(x, lanes=16):
    return sequential(np.stack([sequential(x[lane::lanes]) for lane in range(lanes)]))


@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize("total", [sequential, backwards, pairwise, blocked])
def test_every_order_of_summation_passes(cell_of, total, dtype):
    cell = cell_of(on_rows(total), "sum", dtype, shapes="size < 1000000")
    assert (cell.status, cell.findings) == ("pass", ())


def welford(x, correction):
    mean, squares = np.zeros((2, x.shape[1]), np.float32)
    for count, value in enumerate(x, 1):
        step = value - mean
        mean = mean + step / np.float32(count)
        squares = squares + step * (value - mean)
    return squares / np.float32(len(x) - correction)


def two_pass(x, correction):
    return pairwise((x - pairwise(x) / np.float32(len(x))) ** 2) / np.float32(len(x) - correction)


def one_pass(x, correction):
    count = np.float32(len(x))
    return (pairwise(x * x) - pairwise(x) ** 2 / count) / (count - correction)


@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize("variance", [welford, two_pass])
def test_stable_variances_pass(cell_of, variance, dtype):
    cell = cell_of(on_rows(variance), "var", dtype, shapes="size < 50000")
    assert (cell.status, cell.findings) == ("pass", ())


def test_the_textbook_variance_fails_on_a_large_offset(cell_of):
    cell = cell_of(on_rows(one_pass), "var", "float32", depth="quick")
    assert "offset" in {region.case_class for finding in cell.findings for region in finding.regions}


def online_softmax(x, axis, block=32):
    wide = np.moveaxis(x, axis, 0).astype(np.float32)
    greatest, total = np.full(wide.shape[1:], -np.inf, np.float32), np.zeros(wide.shape[1:], np.float32)
    for start in range(0, len(wide), block):
        piece = wide[start : start + block]
        higher = np.maximum(greatest, piece.max(axis=0))
        shift = np.where(higher == -np.inf, np.float32(0), higher)
        total = total * np.exp(greatest - shift) + np.exp(piece - shift).sum(axis=0)
        greatest = higher
    return np.moveaxis(np.exp(wide - greatest) * (1 / total), 0, axis).astype(x.dtype)


@pytest.mark.parametrize("dtype", DTYPES)
def test_online_softmax_passes(cell_of, dtype):
    cell = cell_of(online_softmax, "softmax", dtype, shapes="size < 1000000")
    assert (cell.status, cell.findings) == ("pass", ())


def test_a_kernel_that_is_more_precise_than_asked_passes(cell_of):
    def kernel(x, y):
        return (x.astype(np.float64) @ y.astype(np.float64)).astype(x.dtype)

    assert cell_of(kernel, "matmul", "float32", depth="quick").status == "pass"


def test_rounding_twice_may_reach_the_tie_that_overflows(cell_of):
    def kernel(x, y, z, value):
        wide = [operand.astype(np.float32) for operand in (x, y, z)]
        return np.asarray(wide[0] + value * wide[1] * wide[2]).astype(x.dtype)

    assert cell_of(kernel, "addcmul", "float8_e5m2").findings == ()


@pytest.mark.parametrize(
    ("op", "dtype", "target"),
    [
        ("logical_and", "float16", "numpy"),  # Keeps a scalar that the dtype cannot hold.
        ("full_like", "uint64", "numpy"),
        ("full_like", "complex64", "numpy"),
        ("copysign", "float64", "numpy"),
        ("addcmul", "complex64", "torch"),  # Promotes a real infinity to a complex one.
        ("conv1d", "float32", "torch"),  # Skips the padding beside a NaN weight.
        ("lcm", "int32", "numpy"),
    ],
)
def test_a_frameworks_sound_kernel_passes(shipped, worker, op, dtype, target):
    (cell,) = check(shipped(op), dtype, [worker(target)], Options())
    assert (cell.status, cell.reason, cell.findings) == ("pass", "", ())


@pytest.mark.parametrize(("op", "join"), [("addcmul", np.multiply), ("addcdiv", np.divide)])
def test_a_scale_may_come_before_or_after_the_product(cell_of, op, join):
    def first(x, y, z, value):
        return np.asarray(x + join(value * y, z))

    def last(x, y, z, value):
        return np.asarray(x + value * join(y, z))

    assert [cell_of(kernel, op, "float32").status for kernel in (first, last)] == ["pass", "pass"]
