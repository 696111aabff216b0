import io
import re

from rich.console import Console

from opconform.reports.terminal import print_diff, print_results


def printed(show, value, width=80):
    console = Console(file=io.StringIO(), width=width, color_system=None)
    show(value, console)
    return console.file.getvalue()


def rows(text):
    return [re.split(r" {2,}", line.strip()) for line in text.splitlines()]


def test_a_small_run_has_a_row_per_dtype_with_each_status_in_words(results):
    table = rows(printed(print_results, results))
    assert ["torch:cpu", "paddle:cpu"] in table
    assert ["exp float16", "pass 1 ULP", "FAIL*"] in table
    assert ["exp bfloat16", "emulated", "unsupported"] in table
    assert ["sum int32", "CRASH", "unsupported"] in table


def test_counts_keep_what_did_not_run_apart(results):
    text = printed(print_results, results)
    assert ["pass", "emulated", "fail", "unsupported", "absent"] in rows(text)
    assert ["torch:cpu 1.2.3", "3", "1", "1", "0", "0"] in rows(text)
    assert "not run: torch:cuda: no such device" in text


def test_a_new_fault_leads_and_a_known_one_still_shows(results):
    text = printed(print_results, results)
    assert text.index("CRASH sum[int32-torch:cpu]") < text.index("FAIL exp[float16-paddle:cpu]")
    assert "known   The exponent wraps." in text
    assert "Against the baseline: 1 new fault, 1 fixed" in text
    assert "sum[float16-torch:cpu] fixed: NaN lost" in text


def test_faults_are_ranked_by_severity_and_like_ones_told_once(make):
    def failing(op, dtype, severity):
        return make.cell(
            op, dtype, "t", "fail", findings=(make.spike.model_copy(update={"severity": severity}),)
        )

    text = printed(
        print_results,
        make([failing("a", "float16", 5), failing("b", "float32", 8), failing("b", "float16", 9)]),
    )
    assert re.findall(r"^FAIL (\S+)", text, re.MULTILINE) == ["b[float16-t]", "a[float16-t]"]
    assert "also in float32" in text


def test_a_large_run_fits_80_columns_and_accounts_for_what_it_leaves_out(large):
    text = printed(print_results, large)
    lines = [line for line in text.splitlines() if not line.startswith("  rerun")]
    assert max(map(len, lines)) <= 80
    assert len(lines) < 170
    assert ["operator_number_003", "FAIL f16", "FAIL 17 of 17", "FAIL f16", "FAIL f16"] in rows(text)
    assert "Left out: 133 ops in which no cell fails." in text
    shown = text.count("\nFAIL ") + sum(
        len(re.findall(r"\w+", names)) for names in re.findall(r"also in(.*?)rerun", text, re.DOTALL)
    )
    assert f"... and {67 * 20 - shown:,} more cells: see report.html" in text


def test_targets_that_do_not_fit_go_on_below(make):
    names = [f"a-long-target-name-{number}" for number in range(8)]
    text = printed(print_results, make([make.cell("exp", "float16", name) for name in names]))
    assert max(map(len, text.splitlines())) <= 80
    assert text.count("pass 1 ULP") == 8


def test_an_interrupted_run_says_so(make):
    assert "incomplete" in printed(print_results, make([], complete=False))


def test_a_diff_tells_what_changed_and_what_it_could_not_compare(difference):
    text = printed(print_diff, difference)
    assert "paddle:cpu version: 1.2.3 -> 2.0.0" in text
    assert "exp[float16-paddle:cpu]  pass -> fail" in text
    assert "expm1[bfloat16-paddle:cpu]  pass -> unsupported" in text
    assert "tan[float16-paddle:cpu]" in text.partition("Not compared")[2]
    assert "1 regressed, 1 lost, 1 fixed" in text


def test_markup_and_escapes_stay_text(hostile, hostile_difference):
    for text in (printed(print_results, hostile, 2000), printed(print_diff, hostile_difference, 2000)):
        assert r"[bold red]a[/nope] \x1b[2J\x1b]0;t\x07\x9b\x00" in text
        assert text.replace("\n", "").isprintable()
