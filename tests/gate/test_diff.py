import pytest

from opconform.adapters.contract import DECOMPOSED
from opconform.harness.errors import UsageError
from opconform.harness.gate.diff import diff


def summary(found):
    return [(each.kind, each.new.op) for each in found.differences]


def test_each_change_is_sorted_into_its_kind_with_its_size(make):
    old = make.results(
        make.cell(op="same"),
        make.cell(op="gain", status="unsupported"),
        make.cell(make.finding(), op="fix"),
        make.cell(op="lose"),
        make.cell(op="emulate"),
        make.cell(make.finding(ulp=4.0, count=7), op="grow"),
    )
    new = make.results(
        make.cell(op="same"),
        make.cell(op="gain"),
        make.cell(op="fix"),
        make.cell(op="lose", status="unsupported"),
        make.cell(op="emulate", notes=(DECOMPOSED,)),
        make.cell(make.finding(), op="grow"),
    )
    found = diff(old, new)
    assert summary(found) == [
        ("regressed", "grow"),
        ("regressed", "emulate"),
        ("lost", "lose"),
        ("fixed", "fix"),
        ("gained", "gain"),
    ]
    assert "inaccurate: 7 wrong, up to 4 ULP -> 215 wrong, up to 2,043 ULP" in found.differences[0].details
    assert (found.unchanged, found.exit_status) == (1, 1)


def test_a_fix_in_part_or_whole_is_green(make):
    old = make.results(make.cell(make.finding()))
    for cell in (make.cell(), make.cell(make.finding(ulp=4.0))):
        found = diff(old, make.results(cell))
        assert (summary(found), found.exit_status) == ([("fixed", "exp")], 0)


def test_dropping_a_faulty_kernel_is_not_a_fix(make):
    found = diff(make.results(make.cell(make.finding())), make.results(make.cell(status="unsupported")))
    assert (summary(found), found.exit_status) == ([("lost", "exp")], 1)


def test_a_crash_in_place_of_a_wrong_value_is_not_a_fix(make):
    crashed = make.cell(make.finding("crash", (), None), status="crash")
    assert summary(diff(make.results(make.cell(make.finding())), make.results(crashed))) == [
        ("regressed", "exp")
    ]


def test_the_environments_are_compared(make):
    old = make.results(make.cell(), version="2.6.2", info={"environment": {"cpu": "avx2", "python": "3.11"}})
    new = make.results(make.cell(), info={"environment": {"cpu": "avx512", "python": "3.11"}})
    assert [(each.name, each.old, each.new) for each in diff(old, new).environment] == [
        ("version", "2.6.2", "3.3.1"),
        ("cpu", "avx2", "avx512"),
    ]


@pytest.mark.parametrize(
    ("run", "why"), [({"fingerprint": "b"}, "specs or cases"), ({"depth": "quick"}, "depths")]
)
def test_different_cases_are_not_compared_and_not_green(make, run, why):
    found = diff(make.results(make.cell()), make.results(make.cell(make.finding()), **run))
    assert why in found.not_compared[0]
    assert (found.differences, found.exit_status) == ((), 2)


@pytest.mark.parametrize("status", ["error", "not_run"])
def test_a_cell_with_no_answer_in_the_new_results_is_not_green(make, status):
    old = make.results(make.cell(), make.cell(target="torch:cpu"))
    assert diff(old, make.results(make.cell(), make.cell(target="torch:cpu", status=status))).exit_status == 2


def test_incomplete_results_are_not_green(make):
    assert diff(make.results(make.cell()), make.results(make.cell(), complete=False)).exit_status == 2


def test_a_cell_that_is_gone_is_named_and_not_green(make):
    found = diff(make.results(make.cell(), make.cell(op="log")), make.results(make.cell()))
    assert found.not_compared == ("1 cell not compared (only in the old results): log[float16-paddle:cpu]",)
    assert found.exit_status == 2


@pytest.mark.parametrize(("findings", "status"), [(0, 0), (1, 2)])
def test_a_new_cell_is_green_only_without_a_fault(make, findings, status):
    added = make.cell(*[make.finding()] * findings, op="log")
    assert diff(make.results(make.cell()), make.results(make.cell(), added)).exit_status == status


def test_one_changed_spec_among_many_is_not_green(make):
    old = make.results(make.cell(), make.cell(op="log"))
    new = make.results(make.cell(), make.cell(make.finding(), op="log"))
    new.ops["log"] = new.ops["log"].model_copy(update={"fingerprint": "b"})
    assert diff(old, new).exit_status == 2


def test_one_shard_is_not_compared_with_the_whole(make):
    found = diff(make.results(make.cell(), shard=(1, 2)), make.results(make.cell()))
    assert (found.exit_status, "merge the shards" in found.problems[0]) == (2, True)


def test_a_new_crash_does_not_hide_behind_a_known_one(make):
    def crashing(count):
        crash = make.finding("crash", (), None, ("trap",), count, at={"of": 3})
        return make.results(make.cell(crash, status="crash", classes=("trap",)))

    assert summary(diff(crashing(1), crashing(2))) == [("regressed", "exp")]


def test_targets_of_different_names(make):
    good, bad = make.cell(target="stable"), make.cell(make.finding(), target="nightly")
    assert summary(diff(make.results(good), make.results(bad))) == [("regressed", "exp")]
    both = make.results(good, bad)
    assert summary(diff(both, both, ("stable", "nightly"))) == [("regressed", "exp")]
    with pytest.raises(UsageError, match='did you mean "nightly"'):
        diff(both, both, ("stable", "nighty"))
