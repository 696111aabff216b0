from concurrent.futures import ThreadPoolExecutor
from math import nan

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from opconform.adapters.contract import DECOMPOSED
from opconform.harness.errors import UsageError
from opconform.harness.gate.baseline import accept, accept_into, read_baseline

GREEN = (0, 0)


def test_the_file_groups_what_is_alike(gate, make):
    fault = make.finding(classes=("values", "layout"))
    integers = [f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64)]
    gate.accept(
        make.cell(dtype="float32"),
        make.cell(fault, dtype="bfloat16"),
        make.cell(fault),
        make.cell(op="missing", status="absent"),
        *(make.cell(dtype=name, status="unsupported") for name in integers),
    )
    assert gate.text.splitlines() == [
        "format: 2",
        "revision: 2",
        "targets:",
        "  paddle:cpu:",
        "    exp:",
        "      native: [float16, bfloat16, float32]",
        "      unsupported: integer",
        "      faults:",
        "      - dtypes: [float16, bfloat16]",
        "        kind: inaccurate",
        "        where: {classes: [layout, values], inputs: {x: -64 .. -32}, max_ulp: 4096, count: 256}",
        "end: true",
    ]


def test_dtypes_that_refuse_each_other_share_a_line(gate, make):
    dtypes = ("int8", "int16", "int32", "int64")
    mixing = [make.cell(dtype=d, refused=tuple(f"mixed {o}" for o in dtypes if o != d)) for d in dtypes]
    gate.accept(*mixing, make.cell(refused=("mixed int8",)))
    assert "- {dtypes: signed, refused: [mixed signed]}" in gate.text
    read = {
        key.dtype: set(dict(cell.support[0].refused)) for key, cell in read_baseline(gate.path).cells.items()
    }
    assert read == {cell.dtype: set(cell.refused) for cell in mixing} | {"float16": {"mixed int8"}}


def test_classes_that_share_a_line_keep_their_own_counts(gate, make):
    many, few = make.finding(), make.finding(x=((-60.0, -55.0),), classes=("layout",), count=3)
    gate.accept(make.cell(many, few))
    assert "classes: {layout: 4, values: 256}" in gate.text
    assert gate.judge(make.cell(many, make.finding(classes=("layout",), count=40))) == (1, 1, "worse")


def test_a_line_of_several_classes_and_params_is_neither_fixed_nor_without_limit(gate, make):
    def failing(case_class, params, count, of):
        return make.finding(x=(), classes=(case_class,), count=count, at={"params": params, "of": of})

    known = failing("values", "axis 0", 3, 3), failing("layout", "axis 1", 3, 300)
    gate.accept(make.cell(*known))
    assert gate.text.count("classes:") == 1
    assert gate.judge(make.cell(*known)) == GREEN
    assert gate.judge(make.cell(*known, failing("values", "axis 1", 200, 300))) == (1, 1, "worse")


def test_cells_that_the_run_did_not_cover_are_left_alone(gate, make):
    gate.accept(
        make.cell(make.finding()), make.cell(make.finding(), target="torch:cuda"), make.cell(op="log")
    )
    before = gate.text
    gate.accept(make.cell(op="log"), make.cell(target="torch:cuda", status="not_run"))
    assert gate.text == before


def test_a_fault_that_shrinks_is_held_to_its_new_size(gate, make):
    gate.accept(make.cell(make.finding()))
    gate.annotate("reason: table too short")
    gate.accept(make.cell(make.finding(ulp=3.0)))
    assert "reason: table too short" in gate.text
    assert gate.judge(make.cell(make.finding())) == (1, 1, "worse")


def test_a_shallower_run_drops_nothing(gate, make):
    gate.accept(make.cell(make.finding()))
    before = gate.text
    gate.accept(make.cell(classes=("values",)), depth="quick")
    assert gate.text == before


def test_the_reason_of_a_fixed_fault_is_kept_and_excuses_nothing(gate, make):
    gate.accept(make.cell(make.finding()))
    gate.annotate("reason: 'Tabelle zu kurz: #7, größer'", "link: https://example.org/?a=1#b")
    for _ in range(2):
        gate.accept(make.cell())
        [retired] = read_baseline(gate.path).retired
        assert (retired.reason, retired.link) == ("Tabelle zu kurz: #7, größer", "https://example.org/?a=1#b")
    assert gate.judge(make.cell()) == GREEN
    assert gate.judge(make.cell(make.finding())) == (1, 1, "new_fault")


def test_entries_split_by_range_keep_their_own_reasons(gate, make):
    cell = make.cell(make.finding(x=((-60.0, -50.0), (3.0, 4.0))))
    gate.accept(make.cell(make.finding()))
    gate.annotate("reason: low")
    second = "      - {dtypes: half, kind: inaccurate, reason: high, where: {inputs: {x: 2 .. 4}}}\n"
    gate.edit("end:", second + "end:")
    gate.accept(cell)
    assert gate.compare(cell).cells[0].known_reason == "high; low"
    assert gate.compare(make.cell(make.finding())).cells[0].known_reason == "low"


def test_an_entry_for_other_versions_is_left_alone(gate, make):
    gate.accept(make.cell(make.finding()), version="2.6.2")
    gate.annotate("versions: <3")
    before = gate.text
    gate.accept(make.cell())
    assert gate.text == before


@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")]
)
def test_comments_stay_with_their_op(gate, make, encoding, newline):
    cells = make.cell(make.finding()), make.cell(op="log")
    gate.accept(*cells)
    gate.annotate("reason: 'not # a comment'  # trailing é", "link: |- # on a block", "  # text")
    gate.edit("    log:", "    # about log\n    log:")
    gate.path.write_text(f"# heading\n{gate.text}", encoding=encoding, newline=newline)
    for _ in range(2):
        gate.accept(*cells, make.cell(op="abs"))
        assert gate.text.startswith("# heading\nformat: 2\n")
        assert "    # trailing é\n    # on a block\n    exp:\n" in gate.text
        assert "    # about log\n    log:" in gate.text
        assert gate.text.count("#") == 6


def test_a_union_marks_only_what_the_platforms_do_not_share(gate, make):
    shared, vector = make.finding(), make.finding("nan_made", ((1.0, 2.0),), None)
    gate.accept(make.cell(shared, vector))
    gate.accept(make.cell(shared), union=True)
    gate.accept(make.cell(shared))
    assert gate.judge(make.cell(shared, vector)) == gate.judge(make.cell(shared)) == GREEN
    assert gate.judge(make.cell(vector)) == (0, 1, "fixed")


@pytest.mark.parametrize(
    ("cell", "run", "cause"),
    [
        ({}, {"complete": False}, "incomplete"),
        ({"status": "error"}, {}, "errors"),
        ({"status": "not_run"}, {}, "nothing ran"),
        ({"status": "not_run"}, {"info": {"required": True}}, "required target"),
    ],
)
def test_results_that_prove_nothing_are_refused(make, cell, run, cause):
    with pytest.raises(UsageError, match=cause):
        accept(make.results(make.cell(**cell), **run))


def test_accepts_at_the_same_moment_all_take_effect(gate, make, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    ops = [f"op{index}" for index in range(8)]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda op: accept_into(gate.path, make.results(make.cell(op=op))), ops))
    assert [key.op for key in read_baseline(gate.path).cells] == ops


_CLASSES = ("values", "layout", "scalar")
_SPANS = st.lists(st.floats(allow_nan=False), min_size=2, max_size=2).map(lambda ends: tuple(sorted(ends)))


@st.composite
def _cells(draw, make):
    if draw(st.integers(0, 7)) == 0:
        return make.cell(status="unsupported")
    refused = draw(st.sampled_from([(), (), ("scalar",)]))
    classes = tuple(name for name in _CLASSES if name not in refused)
    places = st.tuples(st.sampled_from(["inaccurate", "nan_made", "exception"]), st.sampled_from(classes))
    spans = st.lists(_SPANS | st.sampled_from([(nan, nan), (1.0, 3.0), (-9.0, -5.0)]), max_size=3)
    findings = [
        make.finding(kind, tuple(draw(spans)), draw(st.none() | st.floats(0, 1e300)), (case_class,))
        for kind, case_class in draw(st.lists(places, max_size=4, unique=True))
    ]
    return make.cell(
        *findings, classes=classes, refused=refused, notes=draw(st.sampled_from([(), (DECOMPOSED,)]))
    )


@settings(
    max_examples=40, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
@given(data=st.data())
def test_whatever_came_before_accepted_results_are_green_and_stable(gate, make, data):
    gate.path.unlink(missing_ok=True)
    passing = make.cell(op="log")
    platforms = []
    for _ in range(3):
        cell, depth = data.draw(_cells(make)), data.draw(st.sampled_from(["quick", "standard"]))
        union = data.draw(st.booleans())
        gate.accept(cell, passing, depth=depth, union=union)
        assert gate.judge(cell, passing, depth=depth)[:2] == GREEN
        platforms = [*platforms, (cell, depth)] if union else [(cell, depth)]
        assert all(gate.judge(each, passing, depth=at)[0] == 0 for each, at in platforms)
        before = gate.text
        gate.accept(cell, passing, depth=depth, union=union)
        assert gate.text == before


def test_an_intermittent_fault_outlives_runs_that_miss_it_and_keeps_to_its_class(gate, make):
    gate.accept(make.cell(make.finding()))
    gate.annotate("intermittent: true")
    assert gate.judge(make.cell()) == GREEN
    gate.accept(make.cell())
    gate.accept(make.cell(), union=True)
    assert gate.judge(make.cell(make.finding())) == GREEN
    assert gate.judge(make.cell(make.finding(classes=("layout",)))) == (1, 1, "new_fault")
