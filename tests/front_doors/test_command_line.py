import json
import subprocess
import sys

import jsonschema
import pytest

import opconform

KERNELS = """\
import numpy as np

def sound(x):
    return x + x

def wrong(x):
    return x + x + (x == 3).astype(x.dtype)

def flat_only(x):
    assert x.ndim == 1 and x.flags.c_contiguous
    return x + x

def scaled(x, by):
    assert by == 2
    return x + x
"""


def imported_by(*arguments):
    command = [sys.executable, "-X", "importtime", *arguments]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    return {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}


@pytest.mark.parametrize("arguments", [["--help"], ["list", "--op", "exp"]])
def test_help_and_list_load_no_numerical_library(project, arguments):
    modules = imported_by("-m", "opconform", *arguments)
    assert "opconform.cli" in modules
    assert not modules & {"numpy", "scipy", "ml_dtypes", "gmpy2", "torch", "paddle", "onnxruntime"}


def test_importing_the_package_is_light_and_turns_telemetry_off(monkeypatch):
    monkeypatch.delenv("ORT_DISABLE_TELEMETRY")
    modules = imported_by("-c", "import opconform, os; assert os.environ['ORT_DISABLE_TELEMETRY'] == '1'")
    assert not modules & {"numpy", "pydantic", "yaml", "rich", "typer"}


def test_the_version_is_the_packages(project):
    assert project.opconform("--version").out == f"opconform {opconform.__version__}\n"


def test_a_new_op_is_one_yaml_file_outside_the_checkout(project):
    project.spec(dtypes="int8, float16")
    outcome = project.run("--target=numpy")
    assert outcome.status == 0, outcome.text
    assert project.statuses() == {"twice[int8-numpy:cpu]": "pass", "twice[float16-numpy:cpu]": "pass"}
    written = {path.name for path in (project.root / "opconform-report").iterdir()}
    assert written == {"results.json", "report.html", "summary.md", "junit.xml"}
    jsonschema.validate(project.results(), json.loads(project.opconform("schema", "results").out))


def test_a_starter_spec_lints_lists_and_runs_and_is_never_overwritten(project):
    assert project.opconform("new", "mine", "--out=specs").status == 0
    assert project.opconform("lint", "specs").out == "1 spec, 0 problems\n"
    assert project.opconform("list", "--specs=specs", "--op=mine").out.startswith("mine ")
    assert project.run("--target=numpy", "--dtype=float32").status == 0
    edited = project.write("specs/mine.yaml", "# my edits")
    assert project.opconform("new", "mine", "--out=specs").status == 2
    assert edited.read_text() == "# my edits"


def test_lint_names_file_line_and_repair(project):
    project.spec(dtypes="flaot16")
    outcome = project.opconform("lint", "specs")
    assert outcome.status == 2
    assert 'twice.yaml:5: unknown dtype "flaot16"; did you mean "float16"?' in outcome.err.replace(
        "dtypes: ", ""
    )


def test_power_finds_a_tolerance_that_would_excuse_faults(project):
    project.spec(dtypes="float32")
    assert project.opconform("lint", "specs", "--power").status == 0
    loose = project.spec(dtypes="float32", extra="tolerance:\n  default: {atol: 1e30}\n")
    loose.write_text(loose.read_text().replace("2 * x", "tanh(x)"))
    outcome = project.opconform("lint", "specs", "--power")
    assert outcome.status == 1
    assert "twice.yaml:2: " in outcome.out


def test_a_wrong_kernel_fails_and_its_reproducer_follows_the_fault(project):
    project.spec(dtypes="int8")
    kernels = project.write("kernels.py", KERNELS)
    assert project.run("--target=numpy", "--impl=kernels.py:sound", "--out=old").status == 0
    outcome = project.run("--target=numpy", "--impl=kernels.py:wrong", "--out=new", "--exit-zero")
    assert outcome.status == 0
    assert "FAIL twice[int8-numpy:cpu]" in outcome.out
    assert project.opconform("report", "new").status == 1
    assert project.opconform("diff", "old", "new", "--out=diff").status == 1
    assert project.opconform("diff", "new", "old").status == 0

    script = project.write("fault.py", project.opconform("repro", "new", "twice[int8-numpy]").out)
    assert subprocess.run([sys.executable, script]).returncode == 1
    kernels.write_text(KERNELS + "wrong = sound\n")
    assert subprocess.run([sys.executable, script]).returncode == 0
    assert "has no fault to reproduce" in project.opconform("repro", "old", "twice[int8-numpy:cpu]").err
    assert "did you mean" in project.opconform("repro", "new", "twise[int8-numpy:cpu]").err


def test_claims_narrow_the_cases_of_a_kernel(project):
    project.write("kernels.py", KERNELS)
    project.spec(dtypes="int8")
    flat = ["--target=numpy", "--impl=kernels.py:flat_only"]
    assert project.run(*flat).status == 1
    assert project.run(*flat, "--shapes=ndim == 1", "--layout=contiguous").status == 0
    spec = project.spec(dtypes="int8", extra="params: {by: [2, 3]}\n")
    spec.write_text(spec.read_text().replace("2 * x", "by * x"))
    assert project.run("--target=numpy", "--impl=kernels.py:scaled", "--param=by=2").status == 0


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--impl=k.py:f", "--impl needs --target"),
        ("--impl=k.py:f --target=numpy --op twice --op=exp", "one op, but 2 are selected"),
        ("--impl=k.py:f --target=numpy", "cannot load k.py:f"),
        ("--impl=k.py:f --target=numpy --layout=contigous", 'did you mean "contiguous"?'),
        ("--impl=k.py:f --target=numpy --shapes=ndims==1", 'did you mean "ndim"?'),
        ("--impl=k.py:f --target=numpy --param=axis=0", 'unknown param of twice "axis"'),
        ("--impl=k.py:f --target=numpy --param=axis", "should be NAME=VALUE"),
        ("--target=numpy --layout=strided", "need --impl"),
        ("--depth=quik", 'did you mean "quick"?'),
        ("--python=nowhere/python", "there is no Python at"),
        ("--target=numpy --out=specs/twice.yaml/out", "cannot write there"),
        ("--target=numpy --specs=nowhere", "nowhere"),
    ],
)
def test_bad_usage_gets_a_message_and_status_2(project, arguments, message):
    project.spec(dtypes="int8")
    outcome = project.run(*arguments.split(), "--exit-zero")
    assert outcome.status == 2
    assert message in outcome.err
    assert "Traceback" not in outcome.text


def test_named_targets_stand_side_by_side_and_flags_beat_settings(project):
    project.spec(binding="x + x + int(__import__('os').environ['BIAS'])", dtypes="int8")
    project.settings(
        "out = 'mine'\n"
        "targets.good = {adapter = 'numpy', env = {BIAS = '0'}}\n"
        f"targets.bad-one = {{adapter = 'numpy', env = {{BIAS = '1'}}, python = '{sys.executable}'}}"
    )
    assert project.run().status == 1
    assert project.statuses("mine") == {"twice[int8-good]": "pass", "twice[int8-bad-one]": "fail"}
    assert project.opconform("diff", "mine", "mine", "--targets", "good", "bad-one").status == 1
    assert project.run("--op", "twice[int8-good]", "--out=other").status == 0
    assert project.statuses("other") == {"twice[int8-good]": "pass"}


def test_targets_says_why_one_cannot_run(project):
    assert "ready" in project.opconform("targets", "--target=numpy").out
    outcome = project.opconform("targets", "--target=numpy:cuda")
    assert outcome.status == 2
    assert "ready" not in outcome.out


def test_a_kernel_that_drops_bfloat16_turns_the_gate_red(project):
    project.spec(dtypes="bfloat16, float32")
    kernel = (
        "def twice(x):\n    if x.dtype.name not in {}:\n        raise NotImplementedError\n    return x + x\n"
    )
    flags = ["--target=numpy", "--impl=kernel.py:twice"]
    project.write("kernel.py", kernel.format(["bfloat16", "float32"]))
    assert project.run(*flags).status == 0
    assert project.opconform("accept", "opconform-report", "--baseline=b.yaml").status == 0
    assert project.run(*flags, "--baseline=b.yaml").status == 0
    project.write("kernel.py", kernel.format(["float32"]))
    outcome = project.run(*flags, "--baseline=b.yaml")
    assert outcome.status == 1
    assert "got worse than the baseline: twice[bfloat16-numpy:cpu]" in outcome.err
