import pytest

from opconform.harness.planting.power import plant, unnoticed

TOTAL = """
op: total
family: reduction
inputs: [x]
params: {axis: -1}
dtypes: [float16]
reference: sum(x, axis, false)
"""


@pytest.mark.parametrize(
    ("op", "dtype", "fault"),
    [
        ("max", "float16", "an identity or padding of 0"),
        ("sum", "bfloat16", "a narrow accumulator"),
        ("softmax", "float16", "narrow intermediates"),
        ("multiply", "bfloat16", "a truncating cast"),
        ("relu", "float32", "a lost NaN"),
        ("max", "int32", "a dropped tail"),
        ("add", "int64", "integers through floats"),
        ("matmul", "float32", "TF32"),
        ("softmax", "float16", "ignored strides"),
    ],
)
def test_each_planted_fault_is_caught(shipped, op, dtype, fault):
    outcomes = {
        p.fault: p.outcome for p in plant(shipped(op).model_copy(update={"dtypes": (dtype,)}), "quick")
    }
    assert outcomes[fault] == "caught"
    assert set(outcomes.values()) <= {"caught", "harmless"}


def test_a_loose_tolerance_lets_faults_through(written):
    assert unnoticed(written(TOTAL), "quick") == []
    (line,) = unnoticed(
        written(TOTAL + "tolerance: {rtol: 0.5, atol: 1000}\nundefined: max(abs(x), -1) > 200"), "quick"
    )[:1]
    assert line.startswith("total[float16]: a narrow accumulator would go unnoticed")


def test_a_tolerance_that_no_sound_kernel_meets_is_reported(written):
    (line,) = unnoticed(written(TOTAL.replace("float16", "float32") + "tolerance: exact"), "quick")
    assert "the sound formula fails" in line
