import math
import shlex

import pytest

from opconform.harness.results import Finding, Region
from opconform.reports.matrix import short_dtype
from opconform.reports.text import describe_cell, headline, printable, rerun_command


def test_a_failure_can_be_pasted_into_an_issue(make):
    cell = make.cell("exp", "float16", "paddle:cpu", "fail", findings=(make.spike,))
    assert describe_cell(cell).splitlines() == [
        "FAIL exp[float16-paddle:cpu]  inaccurate: 215 of 65,536 values, x in [-60.06, -53.38]",
        "  worst   x = -53.375 (0xd2ac)   got 1.218e-04   want 0   2043 ULP",
        "  case    x: float16[65536]",
        "  cause   fails only in the vector tail",
        "  rerun   opconform run --op exp --dtype float16 --target paddle:cpu",
    ]


@pytest.mark.parametrize(
    ("ranges", "words"),
    [
        ([(math.inf, math.inf)], "x = inf"),
        ([(math.nan, math.nan)], "x = NaN"),
        ([(1, 3), (2, 4), (math.nan, math.nan)], "x in [1, 4] or NaN"),
        ([(88.72, 89.42), (-89.42, -88.72)], "x in [-89.42, -88.72] or [88.72, 89.42]"),
        ([(1, 1), (3, 3), (5, 5), (7, 7)], "x in [1, 7]"),
        ([(-(2**31), -(2**31))], "x = -2147483648"),
    ],
)
def test_failing_inputs_are_joined_across_classes(make, ranges, words):
    regions = [Region(case_class=str(span), count=1, inputs={"x": (span,)}) for span in ranges]
    finding = Finding(kind="nan_made", count=2, severity=1, regions=regions)
    assert headline(finding, make.cell("f", "float32", "t")) == f"NaN made: 2 of 65,536 values, {words}"


def test_a_count_is_never_out_of_fewer(make):
    finding = Finding(kind="nan_lost", count=9, severity=1)
    assert headline(finding, make.cell("f", "float32", "t", values=4)) == "NaN lost: 9 values"


def test_the_rerun_command_survives_a_shell_and_keeps_its_flags(make):
    cell = make.cell("exp", "float16", "my $box", rerun_flags=("--impl", "my kernels.py:exp"))
    assert shlex.split(rerun_command(cell))[-4:] == ["--target", "my $box", "--impl", "my kernels.py:exp"]


def test_a_message_of_many_lines_cannot_pose_as_another_cell(make):
    cell = make.cell("exp", "float16", "t", "error", reason="no\r\nPASS exp[float32-t]")
    assert all(line.startswith("  ") for line in describe_cell(cell).splitlines()[1:])


def test_control_characters_are_spelled_out():
    assert printable("é\t\x1b[0m\0\ud800\u202e\n") == "é\t\\x1b[0m\\x00\\ud800\\u202e\n"


def test_short_dtype_names():
    names = ["bool", "int8", "uint64", "float8_e4m3fn", "float8_e5m2", "bfloat16", "float32", "complex128"]
    assert list(map(short_dtype, names)) == ["bool", "i8", "u64", "e4m3", "e5m2", "bf16", "f32", "c128"]
