"""Each kind of finding and note, from a kernel made to earn it."""

import ml_dtypes
import numpy as np
import pytest

from opconform.harness.cases.values import scattered
from opconform.harness.dtypes import DTYPES
from opconform.harness.findings.regions import ranges

NEGATE = "op: negate\nfamily: unary\ninputs: [x]\ndtypes: [all]\nreference: -x\n"


def kinds(cell):
    return [finding.kind for finding in cell.findings]


def overwrite(x):
    result = np.asarray(-x)
    if x.flags.writeable:
        x[...] = 0
    return result


def picky(x):
    if x.size == 9:
        raise NotImplementedError("not nine")
    return -x


@pytest.mark.parametrize(
    ("kernel", "kind"),
    [
        (lambda x: (-x).astype(np.float64), "wrong_dtype"),
        (lambda x: (-x).reshape(-1), "wrong_shape"),
        (lambda x: np.where(x == 1, np.nan, -x), "nan_made"),
        (lambda x: np.where(np.isnan(x), 0, -x), "nan_lost"),
        (lambda x: np.clip(-x, -65504, 65504), "wrong_infinity"),
        (lambda x: np.where(x == 3, np.nextafter(-x, 0), -x), "inaccurate"),
        (lambda x: 0 - x, "zero_sign"),
        (lambda x: np.where(np.abs(x) < 2**-14, -x * 0, -x), "subnormals_flushed"),
        (overwrite, "input_modified"),
        (picky, "exception"),
    ],
)
def test_each_kind_of_fault_is_named(cell_of, written, kernel, kind):
    cell = cell_of(kernel, written(NEGATE), "float16")
    assert (cell.status, kinds(cell)) == ("fail", [kind])


def test_a_finding_holds_its_count_range_and_worst_input(cell_of, written):
    def kernel(x):
        return np.where((x >= 2048) & (x <= 2054), np.float16(-2040), -x)

    cell = cell_of(kernel, written(NEGATE), "float16")
    (finding,) = cell.findings
    assert (cell.values, finding.count) == (65536, 4)
    assert finding.regions[0].inputs == {"x": ((2048, 2054),)}
    worst = finding.worst
    assert (worst.inputs["x"].bits, worst.got.text, worst.want.text, worst.ulp) == (
        "0x6803",
        "-2040",
        "-2054",
        11,
    )


def test_flushed_float32_subnormals_are_a_note_until_strict(cell_of):
    def kernel(x):
        return np.log(np.where(np.abs(x) < 2.0**-126, x * 0, x).astype(np.float64)).astype(np.float32)

    cell = cell_of(kernel, "log", "float32")
    assert (cell.status, cell.notes) == ("pass", ("subnormals flushed",))
    assert kinds(cell_of(kernel, "log", "float32", strict=True)) == ["note"]


@pytest.mark.parametrize(
    ("dtype", "below", "found"),
    [
        ("float32", 2.0**-126, []),
        ("float32", 2.0**-2, ["wrong_shape"]),
        ("float16", 2.0**-14, ["wrong_shape"]),
    ],
)
def test_a_shape_may_follow_from_flushing_only_where_flushing_is_allowed(cell_of, dtype, below, found):
    cell = cell_of(lambda x: np.argwhere(~(np.abs(x) < below)), "nonzero", dtype)
    assert kinds(cell) == found
    assert found or cell.notes == ("subnormals flushed",)


def test_a_kernel_that_gives_only_empty_results_is_unsupported(cell_of):
    def kernel(start, stop, step):
        if start != stop:
            raise NotImplementedError("no such loop")
        return np.zeros(0, np.float32)

    cell = cell_of(kernel, "arange", "float32")
    assert (cell.status, cell.reason) == ("unsupported", "NotImplementedError: no such loop")


def test_a_truncating_multiply_fails_though_it_is_one_ulp_out(cell_of):
    def kernel(x, y):
        product = np.asarray(x.astype(np.float32) * y.astype(np.float32))
        return (product.view(np.uint32) >> 16).astype(np.uint16).view(ml_dtypes.bfloat16)

    finding = next(f for f in cell_of(kernel, "multiply", "bfloat16").findings if f.kind == "inaccurate")
    assert (finding.worst.ulp, finding.cause) == (1, "consistent with a cast that truncates")


def test_causes_are_named_where_the_evidence_picks_one(cell_of, written):
    def tail(x):
        result = np.array(-x).reshape(-1)
        result[len(result) // 8 * 8 :] *= 2
        return result.reshape(x.shape)

    def strides(x):
        return -x if x.flags.c_contiguous or 0 in x.strides or x.strides[-1] == 2 * x.itemsize else x.copy()

    def narrow(x, axis, keepdims):
        return np.asarray(np.cumsum(x, -1)[..., -1] if x.size else x.sum(-1))

    def from_zero(x, axis, keepdims):
        return np.max(x, axis, keepdims=keepdims, initial=0)

    def cause(cell):
        return next(finding.cause for finding in cell.findings if finding.kind == "inaccurate")

    rows = {"params": {"axis": (-1,), "keepdims": (False,)}, "shapes": "size < 1000000"}
    assert cause(cell_of(tail, written(NEGATE), "int32")) == "fails in the vector tail, and not in the body"
    assert cause(cell_of(strides, written(NEGATE), "int32")) == "fails only in the transposed layout"
    assert "accumulator of 11 bits" in cause(cell_of(narrow, "sum", "float16", **rows))
    assert (
        cause(cell_of(from_zero, "max", "float16", **rows)) == "consistent with an identity or padding of 0"
    )
    assert cause(cell_of(lambda x: -x * 2, written(NEGATE), "float16")) is None


def test_a_fault_in_one_copy_of_a_tiled_case_is_found(cell_of):
    def kernel(x, axis, keepdims):
        result = np.max(x, axis, keepdims=keepdims)
        if result.size > 8000:
            result[7001] = 7
        return result

    worst = cell_of(kernel, "max", "int32").findings[0].worst
    assert (worst.index, worst.got.text) == ((7001,), "7")


SORTING = """
op: order
family: rowwise
inputs: [x]
dtypes: [float32]
reference: sort(x)
result: {dtype: int64, selects: x, distinct: true}
requires: rows < 100 and n < 300
"""


def test_any_order_of_ties_passes_but_a_repeated_index_fails(cell_of, written):
    def ties_reversed(x):
        return x.shape[-1] - 1 - np.argsort(x[..., ::-1], kind="stable")

    def first_of_each_tie(x):
        return (np.sort(x)[..., :, None] == x[..., None, :]).argmax(-1) if x.size else np.argsort(x)

    assert cell_of(ties_reversed, written(SORTING), "float32").status == "pass"
    assert cell_of(first_of_each_tie, written(SORTING), "float32").status == "fail"
    assert cell_of(lambda x: np.argsort(x) + 1, written(SORTING), "float32").status == "fail"


def test_only_undefined_inputs_may_raise(cell_of):
    def raising(divisor):
        def kernel(x, y):
            if np.any(y == divisor):
                raise ZeroDivisionError
            return x // y

        return kernel

    assert cell_of(raising(0), "floor_divide", "int32").status == "pass"
    assert kinds(cell_of(raising(2), "floor_divide", "int32")) == ["exception"]


@pytest.mark.parametrize(
    ("extra", "reason"),
    [
        ("tolerance: {ulp: 1e9}", "nothing was checked"),
        ("undefined: x == x or isnan(x)", "nothing was checked"),
        (
            "cases: [{name: typo, x: [1], expect: [1]}]",
            'case "typo" expects [1], but the reference gives [-1.]',
        ),
    ],
)
def test_a_spec_that_checks_nothing_or_contradicts_itself_is_an_error(cell_of, written, extra, reason):
    cell = cell_of(np.negative, written(NEGATE + extra), "float32")
    assert cell.status == "error"
    assert reason in cell.reason


@pytest.mark.parametrize(("ulp", "status"), [(2, "fail"), (3, "pass")])
def test_a_listed_tolerance_counts_from_the_true_value(cell_of, written, ulp, status):
    def kernel(x):
        return np.where(x == 3, np.float16(-3 - 3 * 2**-9), -x)

    assert cell_of(kernel, written(f"{NEGATE}tolerance: {{ulp: {ulp}}}"), "float16").status == status


def test_a_python_reference_stands_in_for_a_formula(cell_of, written, tmp_path):
    (tmp_path / "mine.py").write_text("def thrice(x):\n    return 3 * x\n")
    spec = written(NEGATE.replace("-x", "{python: mine.py:thrice}") + "tolerance: {ulp: 1}")
    assert cell_of(lambda x: x * 3, spec, "float16").status == "pass"
    assert cell_of(lambda x: x * 3.01, spec, "float16").status == "fail"


def test_mpfr_overrules_a_float64_library(cell_of, written):
    """float64 loses the 1 below 2^-53, and so does not know that the exact answer is x."""
    spec = written(NEGATE.replace("-x", "(x + 2**60) - 2**60") + "tolerance: exact")
    assert cell_of(lambda x: x + 0, spec, "float16", depth="quick").status == "pass"


def test_the_ranges_of_fewer_inputs_lie_within_those_of_more():
    numbers = scattered(DTYPES["float32"], 60, "ranges").astype(float)
    for step in range(2, 9):
        for low, high in ranges(numbers[::step]):
            assert any(least <= low and high <= greatest for least, greatest in ranges(numbers))


def test_an_integer_that_rounds_on_its_way_to_float64_raises_no_alarm(cell_of):
    assert cell_of(np.cos, "cos", "int64").status == "pass"


@pytest.mark.parametrize("depth", ["quick", "standard"])
def test_a_wrong_zero_beside_a_scalar_is_a_finding_at_every_depth(cell_of, depth):
    def kernel(x, y):
        return np.asarray(x * y + (0 if isinstance(y, int | float) else -0.0))

    assert kinds(cell_of(kernel, "multiply", "float32", depth=depth, operands=("scalar",))) == ["zero_sign"]
