"""JUnit XML: a suite per target and a test case per cell, red exactly where the gate is."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from opconform.harness.gate.verdict import verdict, why_red
from opconform.harness.results import FAULTY, SKIPPED, Cell, Results
from opconform.reports.text import cell_gist, change_text, describe_cell, one_line, printable


def render_junit(results: Results, *, strict: bool = False, require_support: bool = False) -> str:
    root = Element("testsuites", name="opconform")
    suites: dict[str, Element] = {}
    for name, info in results.targets.items():
        suites[name] = SubElement(root, "testsuite", name=one_line(name))
        properties = SubElement(suites[name], "properties")
        for key, value in {"version": info.version or "", **info.environment}.items():
            SubElement(properties, "property", name=one_line(key), value=printable(value))
    for cell in results.cells:
        red = why_red(cell, strict=strict, require_support=require_support)
        suites[cell.target].append(_test_case(cell, red))

    # A CI system sees only this file, so a run that checked too little needs a red case of its own.
    gate = verdict(results, strict=strict, require_support=require_support)
    if gate.exit_status == 2:
        suite = SubElement(root, "testsuite", name="opconform")
        case = SubElement(suite, "testcase", classname="opconform", name="the run checked all that was asked")
        SubElement(case, "error", message=one_line(gate.reasons[0])).text = printable("\n".join(gate.reasons))

    for element in (root, *root):
        for name, tag in {
            "tests": "testcase",
            "failures": "failure",
            "errors": "error",
            "skipped": "skipped",
        }.items():
            element.set(name, str(len(list(element.iter(tag)))))
    indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{tostring(root, encoding="unicode")}\n'


def _test_case(cell: Cell, red: str | None) -> Element:
    case = Element("testcase", classname=one_line(f"opconform.{cell.op}"), name=one_line(cell.id))
    if red:
        # A cell that passes or is refused is red for what changed, which its gist does not say.
        message = cell_gist(cell) if cell.findings or not cell.changes else change_text(cell.changes[0])
        tag = "error" if cell.status in ("error", "not_run") else "failure"
        outcome = SubElement(case, tag, type=cell.status, message=one_line(message or red, 400))
        outcome.text = describe_cell(cell)
    elif cell.status in FAULTY:
        message = f"{'known' if cell.known else 'newly checked'} fault: {cell_gist(cell)}"
        SubElement(case, "skipped", message=message).text = describe_cell(cell)
    elif cell.status in SKIPPED:
        SubElement(case, "skipped", message=f"{cell.status}: {cell_gist(cell)}".removesuffix(": "))
    elif cell.notes or cell.changes:
        SubElement(case, "system-out").text = describe_cell(cell)
    return case
