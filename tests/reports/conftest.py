"""One small run that has a cell of every kind, a twin of it full of hostile text, and a browser."""

import math
import os
import shutil
import warnings

import pytest

from opconform.adapters.contract import THROUGH_FLOAT32
from opconform.harness.dtypes import DTYPES
from opconform.harness.gate.diff import Diff, Difference, EnvironmentDifference, diff
from opconform.harness.results import (
    Cell,
    Change,
    Finding,
    OpInfo,
    Profile,
    Region,
    Results,
    TargetInfo,
    Value,
    Witness,
)

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
# Without these Chromium itself calls home, whatever the page does.
QUIET = ("--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic")

HOSTILE = (
    '</script><img src=x onerror="window.ran=1"><!-- [bold red]a[/nope] \x1b[2J\x1b]0;t\x07\x9b\0'
    " ``` `b` | \\| **c** @all #1 ]]> &amp; {{ 7 * 7 }} é\u202e\ufffe"
)

SPIKE = Finding(
    kind="inaccurate",
    count=215,
    severity=70,
    regions=(Region(case_class="values", count=215, inputs={"x": ((-60.0625, -53.375),)}, max_ulp=2043),),
    worst=Witness(
        case="x: float16[65536]",
        index=(10580,),
        inputs={"x": Value(text="-53.375", bits="0xd2ac")},
        got=Value(text="1.218e-04", bits="0x07fb"),
        want=Value(text="0", bits="0x0000"),
        allowed="0 to 5.960e-08",
        ulp=2043,
        others={"torch:cpu": "0"},
    ),
    cause="fails only in the vector tail",
    script='import sys\n\nprint("<é>")\nsys.exit(1)\n',
)
PROFILE = Profile(
    axis="input",
    at=(-1000, -53.375, -1, 0, 1, 12),
    error=(0, 2043, 1, 0, 0, math.inf),
    bound=(1, 1, 2, 1, 1, 0),
)


def run_of(cells, **fields):
    ran = {cell.target for cell in cells if cell.status != "not_run"}
    targets = {
        cell.target: TargetInfo(
            framework=cell.target.partition(":")[0],
            version="1.2.3" if cell.target in ran else None,
            reason="" if cell.target in ran else "no such device",
            environment={"cpu features": "AVX2"},
            arithmetic={"float16 accumulator": "24 bits"},
        )
        for cell in cells
    }
    ops = {
        cell.op: OpInfo(
            family="reduction" if cell.op == "sum" else "unary", reference="f(x)", fingerprint="a"
        )
        for cell in cells
    }
    fields = {"targets": targets, "ops": ops, **fields}
    return Results(opconform="0.1.0", created="2025-01-01T00:00:00Z", depth="standard", cells=cells, **fields)


def cell_of(op, dtype, target, status="pass", **fields):
    if status in ("pass", "fail", "crash"):
        fields = {
            "cases": 12,
            "values": 65536,
            "max_ulp": 1,
            "classes": ("values",),
            "bound": "derived",
            **fields,
        }
    return Cell(op=op, dtype=dtype, target=target, status=status, **fields)


@pytest.fixture(scope="session")
def make():
    """`make(cells)` gives results; `make.cell(...)` a cell; `make.spike` Paddle's fault in exp."""
    run_of.cell, run_of.spike = cell_of, SPIKE
    return run_of


@pytest.fixture(scope="session")
def results():
    """Under a baseline: one known fault, one new crash, and one fault that has gone."""
    crash = Finding(kind="crash", count=1, severity=60, message="killed by SIGFPE")
    known = {"known": True, "known_reason": "The exponent wraps.", "known_link": "https://example.org/1"}
    spike = {"findings": (SPIKE.model_copy(update={"known": True}),), "max_ulp": 2043, "profile": PROFILE}
    new, fixed = Change(kind="new_fault", detail="crash"), Change(kind="fixed", detail="NaN lost")
    ran = [
        cell_of("exp", "float16", "torch:cpu"),
        cell_of("exp", "float16", "paddle:cpu", "fail", **spike, **known),
        cell_of("exp", "bfloat16", "torch:cpu", notes=(THROUGH_FLOAT32,)),
        cell_of("exp", "bfloat16", "paddle:cpu", "unsupported", reason="no kernel for bfloat16"),
        cell_of("expm1", "float16", "torch:cpu", max_ulp=3),
        cell_of("expm1", "float16", "paddle:cpu", "absent", reason="paddle has no expm1"),
        cell_of("sum", "int32", "torch:cpu", "crash", findings=(crash,), max_ulp=None, changes=(new,)),
        cell_of("sum", "int32", "paddle:cpu", "unsupported", reason="no kernel for int32"),
        cell_of("sum", "float16", "torch:cpu", changes=(fixed,)),
        cell_of("sum", "float16", "paddle:cpu"),
    ]
    idle = [cell_of(c.op, c.dtype, "torch:cuda", "not_run", reason="no such device") for c in ran[::2]]
    return run_of([*ran, *idle], baseline="baseline.yaml")


@pytest.fixture(scope="session")
def large():
    """200 ops in every dtype on four targets, with four more that did not run. Every third op has faults."""
    targets = [f"{name}:{device}" for device in ("cpu", "cuda") for name in ("a", "bb", "onnxruntime", "d")]

    def one(number, dtype, target):
        op = f"operator_number_{number:03}"
        if target.endswith("cuda"):
            return cell_of(op, dtype, target, "not_run")
        if number % 3 == 0 and (dtype == "float16" or target == "bb:cpu"):
            return cell_of(op, dtype, target, "fail", findings=(SPIKE,))
        return cell_of(op, dtype, target)

    return run_of(
        [one(number, dtype, target) for number in range(200) for dtype in DTYPES for target in targets]
    )


@pytest.fixture(scope="session")
def difference():
    """exp regressed, sum was fixed, expm1 lost its kernel, and the version moved."""
    old = [
        cell_of("exp", "float16", "paddle:cpu"),
        cell_of("sum", "float16", "paddle:cpu", "fail", findings=(SPIKE,)),
        cell_of("expm1", "bfloat16", "paddle:cpu"),
        cell_of("log", "float16", "paddle:cpu"),
    ]
    new = [
        cell_of("exp", "float16", "paddle:cpu", "fail", findings=(SPIKE,), profile=PROFILE),
        cell_of("sum", "float16", "paddle:cpu"),
        cell_of("expm1", "bfloat16", "paddle:cpu", "unsupported", reason="no kernel"),
        cell_of("log", "float16", "paddle:cpu"),
        cell_of("tan", "float16", "paddle:cpu"),
    ]
    newer = run_of(old).targets["paddle:cpu"].model_copy(update={"version": "2.0.0"})
    return diff(run_of(old), run_of(new, targets={"paddle:cpu": newer}))


@pytest.fixture(scope="session")
def hostile_text():
    return HOSTILE


@pytest.fixture(scope="session")
def hostile():
    """Every string that a spec, a baseline, a setting or a framework can supply is hostile."""
    text, value = HOSTILE, Value(text=HOSTILE, bits=HOSTILE)
    finding = Finding(
        kind="exception",
        count=1,
        severity=1,
        message=f"{text}\n{text}",
        regions=(Region(case_class=text, count=1, inputs={text: ((1, 2),)}),),
        worst=Witness(
            case=text, inputs={text: value}, got=value, want=value, allowed=text, others={text: text}
        ),
        cause=text,
        script=text,
    )
    words = {"reason": text, "bound": text, "classes": (text,), "refused": (text,), "notes": (text,)}
    baseline = {"known_reason": text, "known_link": "javascript:window.ran=1//https://example.org"}
    changes = (Change(kind="worse", detail=text),)
    cells = [
        cell_of(text, "float16", text, "fail", findings=(finding,), changes=changes, **words, **baseline),
        cell_of("exp", "float16", text, "error", reason=text),
        cell_of("exp", "float32", text, "fail", findings=(finding,)),
        cell_of("exp", "float16", f"idle{text}", "not_run", reason=text),
    ]
    info = TargetInfo(
        framework=text, device=text, version=text, environment={text: text}, arithmetic={text: text}
    )
    op = OpInfo(summary=text, family=text, reference=text, fingerprint="a")
    targets = {text: info, f"idle{text}": TargetInfo(framework=text, reason=text)}
    run = run_of(cells, targets=targets, ops={text: op, "exp": op}, baseline=text, problems=(text,))
    return run.model_copy(update={"created": text, "opconform": text, "unselected": {text: 1}})


@pytest.fixture(scope="session")
def hostile_difference(hostile):
    cell = hostile.cells[0]
    return Diff(
        differences=(Difference(kind="regressed", details=(HOSTILE,), old=cell, new=cell),),
        environment=(EnvironmentDifference(target=HOSTILE, name="version", old=HOSTILE, new=HOSTILE),),
        not_compared=(HOSTILE,),
        problems=(HOSTILE,),
    )


@pytest.fixture(scope="module")
def browser():
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if path is None:
        reason = f"the report's browser tests need one of {', '.join(BROWSERS)} on PATH"
        if os.environ.get("CI"):
            pytest.fail(reason)
        # pytest prints a warning by default, and a skip's reason only when asked.
        warnings.warn(f"skipped: {reason}", stacklevel=1)
        pytest.skip(reason)
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture
def visit(browser):
    """Opens a file. Whatever the test does, the page must log no error and request nothing else."""
    contexts, complaints = [], []

    def visit(path, fragment="", **options):
        contexts.append(browser.new_context(**options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: complaints.append(error))
        page.on("console", lambda message: complaints.append(message.text))
        page.on(
            "request", lambda request: request.url.startswith(path.as_uri()) or complaints.append(request.url)
        )
        page.goto(path.as_uri() + fragment)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert complaints == []
