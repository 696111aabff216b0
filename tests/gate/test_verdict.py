import pytest

from opconform.harness.gate.verdict import is_red, verdict


@pytest.mark.parametrize(
    ("status", "expected"),
    [
        ("pass", 0),
        ("unsupported", 0),
        ("absent", 0),
        ("not_run", 0),
        ("fail", 1),
        ("crash", 1),
        ("timeout", 1),
        ("error", 2),
    ],
)
def test_exit_status_beside_a_passing_cell(make, status, expected):
    cell = make.cell(target="torch:cpu", status=status)
    outcome = verdict(make.results(make.cell(), cell))
    assert outcome.exit_status == expected
    assert is_red(cell) == bool(expected) == any(cell.id in reason for reason in outcome.reasons)


@pytest.mark.parametrize("statuses", [(), ("unsupported",), ("absent",), ("not_run",)])
@pytest.mark.parametrize("shard", [None, (1, 2)])
def test_checking_nothing_is_not_a_pass(make, statuses, shard):
    outcome = verdict(make.results(*(make.cell(status=status) for status in statuses), shard=shard))
    assert outcome.exit_status == 2
    assert "nothing was checked" in outcome.reasons[0]


@pytest.mark.parametrize("run", [{"complete": False}, {"problems": ("missing shard 2/2",)}])
def test_a_run_with_a_gap_is_not_a_pass(make, run):
    assert verdict(make.results(make.cell(), **run)).exit_status == 2


def test_a_required_target_must_run(make):
    cells = make.cell(), make.cell(target="torch:cuda", status="not_run", reason="no CUDA device")
    outcome = verdict(make.results(*cells, info={"required": True}))
    assert outcome.exit_status == 2
    assert outcome.reasons == ("the required target torch:cuda did not run: no CUDA device",)


def test_required_support_fails_on_a_refusal(make):
    assert verdict(make.results(make.cell(status="unsupported")), require_support=True).exit_status == 1
