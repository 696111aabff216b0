import numpy as np
import pytest

from opconform.harness.options import Claims, Options
from opconform.harness.run.check import check
from opconform.harness.run.combine import combine
from opconform.harness.run.sweep import parts
from opconform.harness.targets import parse_target
from opconform.harness.workers.pool import live_worker


def swept(spec, dtype, kernel, *which, **claims):
    worker = live_worker(kernel, parse_target("numpy"))
    options = Options("exhaustive", claims=Claims(**claims))
    return [check(spec, dtype, [worker], options, part)[0] for part in which]


def wrong_at(pattern, function):
    return lambda x: np.where(x.view(np.uint32) == pattern, np.float32(5), function(x))


def test_only_ops_with_32_bits_of_floating_input_are_swept(shipped):
    asked = [
        ("exp", "float32"),
        ("add", "bfloat16"),
        ("exp", "float16"),
        ("add", "float32"),
        ("sum", "float32"),
    ]
    assert [parts(shipped(op), dtype) for op, dtype in asked] == [128, 128, 0, 0, 0]


@pytest.mark.parametrize(
    "pattern",
    [
        pytest.param(0x0A123457, id="where the result is constant"),
        pytest.param(0x3F812345, id="where it is not"),
        pytest.param(0x7F800001, id="next to infinity"),
    ],
)
def test_one_wrong_input_in_four_billion_is_found(shipped, pattern):
    usual, part = swept(shipped("exp"), "float32", wrong_at(pattern, np.exp), None, pattern >> 25)
    assert usual.status == "pass"
    whole = combine([usual, part])
    (finding,) = whole.findings
    assert (whole.status, whole.values, finding.count) == ("fail", 2**25, 1)
    assert finding.worst.inputs["x"].bits == f"{pattern:#010x}"


def test_a_sweep_runs_in_the_shapes_that_a_kernel_claims(shipped):
    def kernel(x):
        assert x.ndim == 2
        return wrong_at(0x3F812345, np.exp)(x)

    (part,) = swept(shipped("exp"), "float32", kernel, 0x3F812345 >> 25, shapes="ndim == 2")
    assert (part.values, [(each.kind, each.count) for each in part.findings]) == (2**25, [("inaccurate", 1)])


def test_parts_add_up(shipped):
    def kernel(x):
        return wrong_at(0x0A123457, wrong_at(0x0C123457, np.exp))(x)

    whole = combine(swept(shipped("exp"), "float32", kernel, None, 5, 6))
    assert (whole.values, whole.findings[0].count, whole.findings[0].regions[0].count) == (2**26, 2, 2)


def test_one_wrong_pair_is_found(shipped):
    def kernel(x, y):
        planted = (x.view(np.uint16) == 0x1234) & (y.view(np.uint16) == 0x4321)
        return np.where(planted, x, (x.astype(np.float32) + y.astype(np.float32)).astype(x.dtype))

    (part,) = swept(shipped("add"), "bfloat16", kernel, 0x43211234 >> 25)
    assert [value.bits for value in part.findings[0].worst.inputs.values()] == ["0x1234", "0x4321"]
