import sys
from math import inf, nan

import pytest

from opconform.adapters.contract import DECOMPOSED, THROUGH_FLOAT32
from opconform.harness.gate.verdict import verdict
from opconform.harness.results import FLUSHED, REVISION, Tally

GREEN = (0, 0)


def test_a_known_fault_is_green_and_still_a_fault(gate, make):
    cell = make.cell(make.finding())
    gate.accept(cell)
    gate.annotate("reason: table too short", "link: https://example.org/1")
    [compared] = gate.compare(cell).cells
    assert (compared.status, compared.known, compared.findings[0].known) == ("fail", True, True)
    assert (compared.known_reason, compared.known_link) == ("table too short", "https://example.org/1")
    assert gate.judge(cell) == GREEN


def test_what_moves_with_the_cpu_is_no_change(gate, make):
    gate.accept(make.cell(make.finding()))
    assert gate.judge(make.cell(make.finding(x=((-63.0, -33.0),), ulp=2050.0, count=300))) == GREEN


@pytest.mark.parametrize(
    ("second", "change"),
    [
        ({"kind": "nan_made", "ulp": None}, "new_fault"),
        ({"classes": ("layout",)}, "new_fault"),
        ({"x": ((3.0, 4.0),)}, "new_fault"),
        ({"x": ((nan, nan),)}, "new_fault"),
        ({"x": ((-60.0, -53.0), (53.0, 60.0))}, "worse"),
        ({"x": ((-60.0, -20.0),)}, "worse"),
        ({"ulp": 5000.0}, "worse"),
        ({"ulp": inf}, "worse"),
    ],
)
def test_more_goes_wrong_inside_a_cell_that_already_fails(gate, make, second, change):
    gate.accept(make.cell(make.finding()))
    assert gate.judge(make.cell(make.finding(), make.finding(**second))) == (1, 1, change)


@pytest.mark.parametrize(
    ("known", "seen"),
    [
        (((-1e30, -1e29), (1e29, 1e30)), ((-1e30, 1e30),)),
        (((1e308, sys.float_info.max),), ((1e308, inf),)),
        (((inf, inf),), ((3e38, inf),)),
        (((5e-324, 1e-320),), ((0.0, 1e-320),)),
    ],
)
def test_rounding_does_not_swallow_gaps_zero_or_infinity(gate, make, known, seen):
    gate.accept(make.cell(make.finding(x=known)))
    assert gate.judge(make.cell(make.finding(x=known))) == GREEN
    assert gate.judge(make.cell(make.finding(x=seen))) == (1, 1, "worse")


def test_grouping_does_not_lend_one_dtype_or_class_anothers_range(gate, make):
    low, high = ((1.0, 2.0),), ((100.0, 128.0),)
    half = make.cell(make.finding(x=low), make.finding(x=high, classes=("layout",)))
    gate.accept(half, make.cell(make.finding(x=high), dtype="float32"))
    assert gate.judge(make.cell(make.finding(x=high)))[0] == 1


@pytest.mark.parametrize("status", ["unsupported", "absent"])
def test_a_dtype_that_is_dropped_is_red(gate, make, status):
    gate.accept(make.cell(dtype="bfloat16"))
    assert gate.judge(make.cell(dtype="bfloat16", status=status)) == (1, 1, "lost_support")


def test_a_dtype_that_is_gained_is_green_unless_it_is_wrong(gate, make):
    gate.accept(make.cell(status="unsupported"))
    assert gate.judge(make.cell()) == (0, 0, "gained")
    assert gate.judge(make.cell(make.finding())) == (1, 1, "gained", "new_fault")


def test_a_native_kernel_that_is_now_emulated_is_red(gate, make):
    gate.accept(make.cell())
    assert gate.judge(make.cell(notes=(THROUGH_FLOAT32,))) == (1, 1, "now_emulated")
    gate.accept(make.cell(notes=(THROUGH_FLOAT32,)))
    assert gate.judge(make.cell(notes=(DECOMPOSED,))) == GREEN
    assert gate.judge(make.cell()) == (0, 0, "gained")


def test_a_refusal_is_red_unless_it_is_on_record_or_of_a_newer_class(gate, make):
    gate.accept(make.cell(classes=("values", "scalar"), refused=("mixed",)))
    more = {"classes": ("values", "scalar"), "refused": ("mixed", "inplace")}
    assert gate.judge(make.cell(**more, since={"inplace": REVISION + 1})) == GREEN
    assert gate.judge(make.cell(**more)) == (1, 1, "lost_support")
    assert gate.judge(make.cell(classes=("values",), refused=("mixed", "scalar"))) == (1, 1, "lost_support")


def test_more_refusals_within_a_class_are_red(gate, make):
    def refusing(count):
        return make.cell(refused=("values",), coverage={"": {"values": Tally(9, 9 - count, count)}})

    gate.accept(refusing(2))
    assert gate.judge(refusing(2)) == gate.judge(refusing(1)) == GREEN
    assert gate.judge(refusing(3)) == (1, 1, "lost_support")


def test_a_form_that_was_refused_in_part_is_red_once_it_is_refused_altogether(gate, make):
    gate.accept(make.cell(classes=("values", "scalar"), refused=("scalar",)))
    assert gate.judge(make.cell(classes=("values",), refused=("scalar",))) == (1, 1, "lost_support")


def test_a_shallower_strict_run_may_list_fewer_refusals(gate, make):
    gate.accept(make.cell(make.finding("note", classes=(), message="refused: mixed int8, scalar")))
    fewer = make.cell(make.finding("note", classes=(), message="refused: scalar"))
    assert gate.judge(fewer, depth="quick") == GREEN


def test_a_fault_that_is_gone_is_red_only_under_strict(gate, make):
    gate.accept(make.cell(make.finding()))
    assert gate.judge(make.cell()) == (0, 1, "fixed")


def test_a_fault_is_not_fixed_where_nothing_answered(gate, make):
    gate.accept(make.cell(make.finding()))
    assert gate.judge(make.cell(classes=("layout",))) == GREEN
    assert gate.judge(make.cell(make.finding("crash", (), None), status="crash")) == (1, 1, "new_fault")


def test_only_what_a_newer_opconform_adds_is_newly_checked(gate, make):
    gate.accept(make.cell())
    newer, in_new_class = REVISION + 1, make.finding(classes=("trap",))
    for findings, fields, added in (
        ([make.finding()], {"op": "expm1"}, ""),
        ([make.finding()], {"dtype": "float32"}, ""),
        ([in_new_class], {"classes": ("values", "trap")}, "trap"),
        ([make.finding(at={"params": "axis=2"})], {}, "axis=2"),
    ):
        assert gate.judge(make.cell(*findings, **fields, since={added: newer})) == (0, 1, "newly_checked")
        assert gate.judge(make.cell(*findings, **fields)) == (1, 1, "new_fault")
    assert gate.judge(make.cell(make.finding(at={"since": newer}))) == (0, 1, "newly_checked")
    assert gate.judge(make.cell(make.finding(classes=("trap", "values")), since={"trap": newer}))[0] == 1


def test_tighter_bounds_excuse_a_known_fault_on_more_inputs_and_nothing_else(gate, make):
    gate.accept(make.cell(make.finding()))
    wider, since = {"x": ((-600.0, -1.0),), "count": 900}, {"bounds": REVISION + 1}
    assert gate.judge(make.cell(make.finding(**wider), since=since)) == (0, 1, "newly_checked")
    assert gate.judge(make.cell(make.finding(**wider, ulp=9000.0), since=since)) == (1, 1, "worse")
    assert gate.judge(make.cell(make.finding(classes=("layout", "values")), since=since)) == (
        1,
        1,
        "new_fault",
    )


def test_a_known_fault_keeps_to_its_params(gate, make):
    on = [make.finding("nan_lost", ulp=None, at={"params": f"axis={axis}"}) for axis in (0, 1)]
    gate.accept(make.cell(on[0]))
    assert gate.judge(make.cell(on[0])) == GREEN
    assert gate.judge(make.cell(*on)) == (1, 1, "new_fault")


@pytest.mark.parametrize("remark", ["reason: known", "platform_dependent: true", "intermittent: true"])
def test_a_known_fault_keeps_to_about_its_count(gate, make, remark):
    gate.accept(make.cell(make.finding()))
    gate.annotate(remark)
    assert gate.judge(make.cell(make.finding(count=430))) == (1, 1, "worse")


@pytest.mark.parametrize("remark", ["platform_dependent: true", "intermittent: true"])
def test_an_entry_that_comes_and_goes_and_names_no_place_excuses_little(gate, make, remark):
    gate.accept(make.cell(make.finding()))
    gate.annotate(remark)
    gate.edit(gate.text[gate.text.index("        where:") : gate.text.index("end:")], "")
    assert gate.judge(make.cell(make.finding(count=9))) == GREEN
    everywhere = make.cell(make.finding(count=9, classes=("values", "layout")))
    assert gate.judge(everywhere) == (1, 1, "worse")
    gate.accept(everywhere)
    assert gate.judge(everywhere) == GREEN


def test_a_new_flush_is_red(gate, make):
    gate.accept(make.cell())
    assert gate.judge(make.cell(notes=(FLUSHED,))) == (1, 1, "worse")
    gate.accept(make.cell(notes=(FLUSHED,)))
    assert gate.judge(make.cell(notes=(FLUSHED,))) == gate.judge(make.cell()) == GREEN


def test_a_version_that_no_support_entry_names_still_owes_the_dtype(gate, make):
    gate.accept(make.cell())
    gate.edit("native: float16", "support: [{dtypes: half, versions: '<3'}]")
    assert gate.judge(make.cell(status="unsupported")) == (1, 1, "lost_support")


def test_an_unknown_target_excuses_nothing(gate, make):
    gate.accept(make.cell(make.finding()))
    results = gate.compare(make.cell(make.finding(), target="paddle-nightly"))
    assert verdict(results).exit_status == 1
    assert "has no target paddle-nightly" in results.cells[0].changes[0].detail
    assert results.unselected == {"paddle:cpu": 1}


def test_a_shallower_run_fixes_nothing_and_still_finds_regressions(gate, make):
    gate.accept(make.cell(make.finding()))
    assert gate.judge(make.cell(), depth="quick") == GREEN
    assert gate.judge(make.cell(make.finding(x=((1.0, 2.0),))), depth="quick") == (1, 1, "new_fault")


def test_a_deeper_run_excuses_nothing(gate, make):
    gate.accept(make.cell(), depth="quick")
    results = gate.compare(make.cell(make.finding(classes=("long",)), classes=("values", "long")))
    assert verdict(results).exit_status == 1
    assert "accepted at quick depth" in results.cells[0].changes[0].detail


@pytest.mark.parametrize(
    ("version", "status"),
    [("3.3.1", 0), ("3.0.0rc1", 0), ("3.1+cpu", 0), ("2.6.2", 1), ("4.0", 1), ("trunk", 1)],
)
def test_a_fault_is_known_only_in_its_versions(gate, make, version, status):
    gate.accept(make.cell(make.finding()))
    gate.annotate('versions: ">=3.0,<4"')
    assert gate.judge(make.cell(make.finding()), version=version)[0] == status


def test_support_can_differ_by_version(gate, make):
    gate.accept(make.cell())
    gate.edit("float16", 'float16, support: [{dtypes: half, status: unsupported, versions: "<3"}]')
    other = make.cell(dtype="float32")
    assert gate.judge(make.cell(status="unsupported"), other, version="2.6.2") == GREEN
    assert gate.judge(make.cell(status="unsupported"), other) == (1, 1, "lost_support")


def test_a_platform_dependent_fault_covers_no_other_class_range_or_kind(gate, make):
    gate.accept(make.cell(make.finding()))
    gate.annotate("platform_dependent: true")
    assert gate.judge(make.cell()) == GREEN
    assert gate.judge(make.cell(make.finding(classes=("layout",)))) == (1, 1, "new_fault")
    assert gate.judge(make.cell(make.finding(x=((1.0, 2.0),)))) == (1, 1, "new_fault")
    assert gate.judge(make.cell(make.finding("nan_made"))) == (1, 1, "new_fault")


def test_a_note_accepted_under_strict_is_not_fixed_by_leaving_strict_off(gate, make):
    gate.accept(make.cell(make.finding("note", classes=(), message=DECOMPOSED)))
    assert gate.judge(make.cell(notes=(DECOMPOSED,))) == GREEN
    other = make.finding("note", classes=(), message="zero sign differs")
    assert gate.judge(make.cell(other, notes=(DECOMPOSED,))) == (1, 1, "new_fault")


def test_a_selected_cell_that_the_run_lacks_is_never_green(gate, make):
    gate.accept(make.cell(), make.cell(op="log"))
    assert gate.judge(make.cell(), selected=lambda op, dtype, target: op == "exp") == GREEN
    outcome = verdict(gate.compare(make.cell(), selected=lambda *cell: True))
    assert outcome.exit_status == 2
    assert "log[float16-paddle:cpu]" in outcome.reasons[0]


def test_a_framework_that_vanished_is_never_green(gate, make):
    gate.accept(make.cell(), make.cell(target="torch:cpu"))
    assert gate.judge(make.cell(), make.cell(target="torch:cpu", status="not_run"))[0] == 2


def test_a_device_that_this_machine_lacks_is_counted_unless_it_was_named(gate, make):
    gate.accept(make.cell(), make.cell(target="torch:cuda"))
    cells = make.cell(), make.cell(target="torch:cuda", status="not_run")
    assert gate.judge(*cells, selected=lambda *cell: True) == GREEN
    assert gate.compare(*cells).unselected == {"torch:cuda": 1}
    assert gate.judge(*cells, info={"required": True})[0] == 2
