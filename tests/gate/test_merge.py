import pytest

from opconform.harness.gate.merge import merge
from opconform.harness.gate.verdict import verdict


def test_shards_and_machines_make_one_matrix(make):
    no_gpu = make.cell(target="torch:cuda", status="not_run")
    merged = merge(
        [
            make.results(make.cell(), no_gpu, shard=(1, 2), info={"environment": {"cpu": "avx2"}}),
            make.results(make.cell(op="log"), shard=(2, 2), info={"environment": {"cpu": "avx512"}}),
            make.results(make.cell(target="torch:cuda")),
        ]
    )
    assert {cell.id: cell.status for cell in merged.cells} == {
        "exp[float16-paddle:cpu]": "pass",
        "exp[float16-torch:cuda]": "pass",
        "log[float16-paddle:cpu]": "pass",
    }
    assert merged.targets["paddle:cpu"].environment == {"cpu": "avx2 | avx512"}
    assert (merged.shard, verdict(merged).exit_status) == (None, 0)


def test_a_missing_shard_is_named(make):
    first = make.results(make.cell(), shard=(1, 3))
    merged = merge([first, first, make.results(make.cell(op="log"), shard=(3, 3))])
    assert (merged.problems, merged.complete) == (("missing shard 2/3 of paddle:cpu",), False)


def test_one_machines_shard_does_not_complete_anothers(make):
    linux, mac = (
        make.results(make.cell(), shard=(1, 2)),
        make.results(make.cell(target="torch:mps"), shard=(2, 2)),
    )
    assert merge([linux, mac]).problems == (
        "missing shard 2/2 of paddle:cpu",
        "missing shard 1/2 of torch:mps",
    )


def test_a_disputed_cell_is_named_and_shows_the_worse_result(make):
    parts = [make.results(make.cell()), make.results(make.cell(make.finding()))]
    for merged in (merge(parts), merge(parts[::-1])):
        assert "disagree on exp[float16-paddle:cpu]" in merged.problems[0]
        assert (merged.cells[0].status, verdict(merged).exit_status) == ("fail", 2)


@pytest.mark.parametrize(
    ("run", "why"),
    [
        ({"version": "2.6.2"}, "paddle 2.6.2 on cpu and paddle 3.3.1"),
        ({"fingerprint": "b"}, "different specs or cases for exp"),
        ({"depth": "quick"}, "different depths"),
        ({"complete": False}, "incomplete"),
    ],
)
def test_parts_that_do_not_belong_together_never_pass(make, run, why):
    outcome = verdict(merge([make.results(make.cell()), make.results(make.cell(dtype="float32"), **run)]))
    assert outcome.exit_status == 2
    assert why in outcome.reasons[0]
