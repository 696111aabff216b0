"""The HTML pages, in a browser. The `visit` fixture fails any test that logs an error or makes a request."""

from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from opconform.harness.gate.verdict import verdict
from opconform.reports.html import render_diff, render_report

SPIKE = "exp[float16-paddle:cpu]"
CRASH = "sum[int32-torch:cpu]"
PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True}


@pytest.fixture
def save(tmp_path):
    def save(subject):
        path = tmp_path / "page.html"
        text = render_report(subject, verdict(subject)) if hasattr(subject, "cells") else render_diff(subject)
        path.write_text(text, encoding="utf-8")
        return path

    return save


@pytest.fixture
def report(save, results):
    return save(results)


def matching(page):
    labels = page.locator("#grid .mark:not(.unmatched)").evaluate_all("all => all.map(e => e.ariaLabel)")
    return {label.partition(": ")[0] for label in labels}


def grid_cell(page, cell_id):
    return page.locator(f'#grid [aria-label^="{cell_id}"]')


def test_the_first_screen_gives_the_answer_even_without_scripts(visit, report):
    page = visit(report, java_script_enabled=False)
    assert page.inner_text("h1") == "1 cell got worse than the baseline"
    rows = [row.split() for row in page.locator(".tally tr").all_inner_texts()]
    assert ["torch:cpu", "1.2.3", "3", "1", "1", "0", "0", "0"] in rows
    assert ["torch:cuda", "no", "such", "device", "5"] in rows
    for cell_id in (CRASH, SPIKE):
        assert page.locator(f'[data-cell="{cell_id}"]').bounding_box()["y"] < 600


def test_a_count_leads_to_its_cells(visit, report):
    page = visit(report)
    page.locator(".tally tr", has_text="paddle:cpu").locator(".unsupported a").click()
    expect(page.locator("#matches")).to_have_text("2 cells")
    assert matching(page) == {"exp[bfloat16-paddle:cpu]", "sum[int32-paddle:cpu]"}


def test_filters_combine_and_live_in_the_url(visit, report):
    page = visit(report, "#view=matrix")
    assert len(matching(page)) == 10
    page.click("[data-status=fail]")
    assert matching(page) == {SPIKE, CRASH}
    for menu, value, left in [
        ("dtype", "int32", CRASH),
        ("target", "paddle:cpu", SPIKE),
        ("family", "unary", SPIKE),
    ]:
        page.click(f"[data-menu={menu}] summary")
        page.get_by_role("checkbox", name=value).check()
        page.reload()
        assert matching(page) == {left}
        page.go_back()
        expect(page.locator("#matches")).to_have_text("2 cells")
    page.click("#clear")
    page.click("[data-switch=new]")
    assert matching(page) == {CRASH, "sum[float16-torch:cpu]"}
    page.click("#clear")
    page.click("[data-switch=disagree]")
    assert matching(page) == {SPIKE, "exp[float16-torch:cpu]"}
    page.click("[data-status=not_run]")
    assert matching(page) == {"exp[float16-torch:cuda]"}


def test_search_understands_ops_dtypes_targets_ids_and_findings(visit, report):
    page = visit(report)
    for query, found in {
        "exp fp16": {SPIKE, "exp[float16-torch:cpu]"},
        "BF16 torch": {"exp[bfloat16-torch:cpu]"},
        "expm sum half paddle": {"expm1[float16-paddle:cpu]", "sum[float16-paddle:cpu]"},
        "int32 cuda": {"sum[int32-torch:cuda]"},
        SPIKE: {SPIKE},
        "exp[float16-pad": {SPIKE},
        "sigfpe": {CRASH},
        "nonesuch": set(),
    }.items():
        page.fill("#search", query)
        assert matching(page) == found, query
    expect(page.locator("#empty")).to_be_visible()


def test_no_status_is_told_by_colour_alone(visit, report):
    page = visit(report, "#view=matrix&target=torch:cpu&target=paddle:cpu&target=torch:cuda")
    pairs = page.locator("#grid .mark").evaluate_all(
        "all => all.map(e => [e.classList[1], e.firstChild.data])"
    )
    assert len({state for state, _ in pairs}) == len({glyph for _, glyph in pairs}) == 6


def test_a_deep_link_opens_a_cells_evidence(visit, report):
    panel = visit(report, f"#view=matrix&cell={SPIKE}").locator("#panel")
    for text in (
        "inaccurate: 215 of 65,536 values, x in [-60.06, -53.38]",
        "-53.3750xd2ac",
        "1.218e-040x07fb",
        "0 to 5.960e-08",
        "0 on torch:cpu",
        "Likely cause: fails only in the vector tail",
        "The exponent wraps.",
        "65,536 values in 12 cases",
        "2043 ULP at -53.4",
    ):
        expect(panel).to_contain_text(text)
    expect(panel.get_by_role("link", name="example.org")).to_have_attribute("href", "https://example.org/1")
    expect(panel.locator(".plot .beyond")).to_have_count(2)
    assert (
        panel.locator(".plot .beyond").first.bounding_box()["y"]
        < panel.locator(".plot .bound").bounding_box()["y"]
    )
    panel.get_by_role("link", name="torch:cpu").click()
    expect(panel.locator("h2")).to_have_text("exp[float16-torch:cpu]")
    assert panel.page.url.endswith("#view=matrix&cell=exp[float16-torch:cpu]")


def test_a_stale_link_says_so(visit, report):
    page = visit(report, "#view=gone&cell=gone[float16-torch:cpu]")
    expect(page.locator("#panel")).to_contain_text("no such cell")
    expect(page.locator("h1")).to_be_visible()


@pytest.mark.parametrize("has_clipboard_api", [True, False])
def test_the_reproducer_is_copied_exactly(visit, report, make, has_clipboard_api):
    page = visit(report, f"#cell={SPIKE}", permissions=["clipboard-read", "clipboard-write"])
    page.evaluate("() => (window.board = navigator.clipboard).writeText('')")
    if not has_clipboard_api:
        page.evaluate("() => void Object.defineProperty(navigator, 'clipboard', {value: undefined})")
    page.get_by_role("button", name="Copy reproducer").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert page.evaluate("() => board.readText()").replace("\r\n", "\n") == make.spike.script


def test_the_keyboard_alone_reaches_a_cell(visit, report):
    page = visit(report)
    page.keyboard.press("/")
    page.keyboard.type("exp")
    for key in ("Enter", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#panel h2")).to_have_text(SPIKE)
    page.keyboard.press("ArrowRight")
    expect(page.locator("#panel")).to_contain_text("no kernel for bfloat16")
    page.keyboard.press("Escape")
    expect(page.locator("#panel")).to_be_hidden()
    expect(page.locator("#grid")).to_be_focused()


def test_findings_accuracy_and_targets(visit, report):
    page = visit(report)
    page.get_by_role("link", name="Findings").click()
    expect(page.locator("#list .id")).to_contain_text(["sum int32", "exp float16", "sum float16"])
    page.get_by_role("link", name="Accuracy").click()
    expect(grid_cell(page, SPIKE)).to_have_text("✕2043")
    expect(grid_cell(page, "expm1[float16-torch:cpu]")).to_have_text("✓3")
    expect(grid_cell(page, CRASH)).to_have_text("✕crash")
    page.get_by_role("link", name="Targets", exact=True).click()
    card = page.locator(".target", has_text="torch:cpu")
    card.get_by_text("computed through float32 casts").click()
    expect(card).to_contain_text(["float16 accumulator24 bits"])
    expect(card.locator("details dl")).to_have_text("bfloat16exp")


def test_the_theme_follows_the_system_and_the_button(visit, report):
    page = visit(report, color_scheme="dark")

    def red():
        return page.evaluate("() => parseInt(getComputedStyle(document.body).backgroundColor.slice(4))")

    assert red() < 50
    page.click("#theme")
    assert red() > 200


def test_a_phone_never_scrolls_the_page_sideways(visit, report):
    page = visit(report, **PHONE)
    for view in ("overview", "list", "accuracy", "targets", "matrix"):
        page.tap(f"[data-tab={view}]")
        expect(page.locator(f"[data-tab={view}]")).to_have_attribute("aria-current", "page")
        assert page.locator("html, .page").evaluate_all("all => all.every(e => e.scrollWidth <= 360)"), view
    grid_cell(page, SPIKE).tap()
    expect(page.locator("#panel .plot")).to_be_visible()
    assert page.locator("#panel").evaluate("e => e.scrollWidth") == 360
    page.go_back()
    expect(grid_cell(page, SPIKE)).to_be_visible()


@pytest.mark.slow
def test_a_large_matrix_draws_only_what_is_near_the_screen(visit, save, large):
    far = "operator_number_198[complex128-bb:cpu]"
    page = visit(save(large), f"#view=matrix&cell={far}")
    expect(page.locator("#panel h2")).to_have_text(far)
    expect(grid_cell(page, far)).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("columnheader", name="complex128")).to_be_in_viewport()
    assert page.locator("[role=gridcell]").count() < 1500
    page.click("[data-tab=list]")
    page.click("#more")
    expect(page.locator("#list li")).to_have_count(200)


def test_the_diff_is_a_page_of_the_same_kind(visit, save, difference):
    page = visit(save(difference))
    expect(page.locator("h1")).to_have_text("1 regressed, 1 lost, 1 fixed")
    expect(page.locator(".environment")).to_contain_text("version1.2.32.0.0")
    expect(page.locator(".lines")).to_contain_text("tan[float16-paddle:cpu]")
    page.click("[data-tab=matrix]")
    page.click("[data-status=regressed]")
    assert matching(page) == {SPIKE}
    grid_cell(page, SPIKE).click()
    expect(page.locator("#panel .run")).to_have_text(["New run✕ fail", "Old run✓ pass"])
    expect(page.locator("#panel .plot")).to_be_visible()


@pytest.mark.parametrize("subject", ["hostile", "hostile_difference"])
def test_users_text_stays_text(visit, save, request, subject, hostile, hostile_text):
    page = visit(save(request.getfixturevalue(subject)))
    for view in page.locator("[data-tab]").evaluate_all("all => all.map(e => e.dataset.tab)"):
        page.evaluate(
            "hash => { location.hash = hash }", urlencode({"view": view, "cell": hostile.cells[0].id})
        )
        expect(page.locator(f"[data-tab={view}]")).to_have_attribute("aria-current", "page")
        expect(page.locator("#panel .copyable pre").first).to_be_attached()
        assert page.locator("img, a:not([href^='#'])").count() == 0
    assert page.locator("#panel .copyable pre").first.text_content() == hostile_text
    assert '<img src=x onerror="window.ran=1">' in page.locator(".answer").text_content()
    assert "javascript:window.ran" in page.locator("#panel").text_content()
    assert page.evaluate("() => window.ran") is None
