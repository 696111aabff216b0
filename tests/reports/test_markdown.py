import pytest
from markdown_it import MarkdownIt

from opconform.harness.gate.verdict import verdict
from opconform.harness.results import Change
from opconform.reports.markdown import render_diff_summary, render_summary

GITHUB_COMMENT_LIMIT = 65_536


def summary(results, **flags):
    return render_summary(results, verdict(results, **flags))


def test_the_summary_has_the_answer_the_counts_and_the_evidence(results):
    text = summary(results)
    assert text.startswith("## opconform: 1 cell got worse than the baseline\n")
    assert "| `torch:cpu` `1.2.3` | 3 | 1 | 1 | 0 | 0 | 0 |" in text
    assert "- `sum[int32-torch:cpu]` `new fault: crash`" in text
    assert "x = -53.375 (0xd2ac)   got 1.218e-04" in text
    assert "| `exp float16` | pass 1 ULP | `FAIL*` |" in text


@pytest.mark.parametrize(
    ("status", "cell", "run", "flags", "title"),
    [
        ("pass", {}, {}, {}, "2 of 2 checked cells pass"),
        ("fail", {}, {}, {}, "1 of 2 checked cells fails"),
        ("fail", {"known": True}, {"baseline": "b.yaml"}, {}, "Nothing is worse than the baseline"),
        ("unsupported", {}, {}, {"require_support": True}, "The gate fails"),
        ("error", {}, {}, {}, "Not all that was asked for was checked"),
        ("pass", {}, {"complete": False}, {}, "Not all that was asked for was checked"),
    ],
)
def test_the_title_is_green_only_when_the_gate_is(make, status, cell, run, flags, title):
    cells = [make.cell("exp", "float32", "t"), make.cell("exp", "float16", "t", status, **cell)]
    assert summary(make(cells, **run), **flags).startswith(f"## opconform: {title}\n")


def test_the_largest_summary_fits_a_github_comment(make):
    long = "語" * 5000
    finding = make.spike.model_copy(update={"message": long})
    fields = {"findings": (finding,), "changes": (Change(kind="worse", detail=long),), "reason": long}
    cells = [
        make.cell(f"{op}{long[:100]}", "float16", f"{target}{long[:20]}", status, **fields)
        for op, status in enumerate(["fail", "error"] * 40)
        for target in range(6)
    ]
    text = summary(make(cells, problems=(long,) * 100))
    assert len(text.encode()) < GITHUB_COMMENT_LIMIT
    assert "more changes: see `report.html`" in text
    assert text.rstrip().endswith("</details>")


def test_the_diff_summary(difference):
    text = render_diff_summary(difference)
    assert text.startswith("## opconform: 1 regressed, 1 lost, 1 fixed\n")
    assert "- **regressed** `exp[float16-paddle:cpu]` pass -> fail" in text
    assert "`paddle:cpu version: 1.2.3 -> 2.0.0`" in text


def test_users_text_is_only_ever_code(hostile, hostile_difference):
    for text in (summary(hostile), render_diff_summary(hostile_difference)):
        blocks = MarkdownIt("commonmark").enable("table").parse(text)
        tokens = [token for block in blocks for token in block.children or [block]]
        code = "".join(token.content for token in tokens if token.type in ("code_inline", "fence"))
        prose = "".join(token.content for token in tokens if token.type not in ("code_inline", "fence"))
        assert "``` `b` | \\| **c** @all #1" in code
        assert not [part for part in ("<img", "script", "@", "`", "|", "bold") if part in prose]
        assert text.replace("\n", "").isprintable()
