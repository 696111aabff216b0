from xml.etree.ElementTree import fromstring

from opconform.reports.junit import render_junit


def parsed(results, **flags):
    return fromstring(render_junit(results, **flags).encode())


def outcomes(root):
    return {case.get("name"): [child.tag for child in case] for case in root.iter("testcase")}


def test_each_cell_is_red_exactly_where_the_gate_is(results):
    root = parsed(results)
    found = outcomes(root)
    assert found["exp[float16-torch:cpu]"] == []
    assert found["sum[int32-torch:cpu]"] == ["failure"]
    assert found["exp[bfloat16-paddle:cpu]"] == found["exp[float16-torch:cuda]"] == ["skipped"]
    assert [root.get(name) for name in ("tests", "failures", "errors", "skipped")] == ["15", "1", "0", "9"]


def test_a_known_fault_is_skipped_with_its_evidence(results):
    skipped = parsed(results).find(".//testcase[@name='exp[float16-paddle:cpu]']/skipped")
    assert skipped.get("message").startswith("known fault: inaccurate")
    assert "The exponent wraps." in skipped.text


def test_the_gates_flags_count(results):
    assert outcomes(parsed(results, require_support=True))["exp[bfloat16-paddle:cpu]"] == ["failure"]
    failure = parsed(results, strict=True).find(".//testcase[@name='sum[float16-torch:cpu]']/failure")
    assert failure.get("message") == "fixed: NaN lost"


def test_a_run_that_checked_too_little_is_not_green(make):
    assert parsed(make([make.cell("exp", "float16", "t")], complete=False)).get("errors") == "1"
    assert parsed(make([make.cell("exp", "float16", "t", "unsupported")])).get("errors") == "1"


def test_hostile_text_leaves_well_formed_xml(hostile):
    root = parsed(hostile)
    assert '</script><img src=x onerror="window.ran=1">' in root.find(".//failure").text
    assert r"\x1b[2J" in root.find(".//error").get("message")
    assert root.find(".//img") is None
