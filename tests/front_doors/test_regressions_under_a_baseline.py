"""Accept a run, then break something that the baseline has not seen broken."""

import lzma
from pathlib import Path

import pytest

NUMPY = "--target=numpy"

GREATEST = """\
op: greatest
family: reduction
inputs: [x]
params: {axis: [0, 1, -1], keepdims: [false]}
dtypes: [float32]
reference: max(x, axis, keepdims)
undefined: count(x, axis) == 0
bindings:
  numpy: LIBRARY.greatest(x, axis)
"""


def remark(project, line):
    path = project.root / "baseline.yaml"
    path.write_text(path.read_text().replace("  kind:", f"  {line}\n        kind:"))


def test_a_cast_that_starts_to_abort(project, library):
    library("def cast(x, dtype): return x.astype(dtype)")
    project.yaml(
        "convert",
        "op: convert\nfamily: unary\ninputs: [x]\nparams: {to: [float16, float64]}\ndtypes: [float32]\n"
        "reference: x\nresult: to\ntolerance: exact\nbindings:\n  numpy: LIBRARY.cast(x, result_dtype)\n",
    )
    baseline = project.accept()
    library("def cast(x, dtype): return os.abort() if dtype == np.float16 else x.astype(dtype)")
    outcome = project.run(baseline)
    assert (outcome.status, outcome.says("new fault: crash")) == (1, True)


def test_a_fault_in_a_dtype_or_op_that_was_never_accepted(project, library):
    library("def twice(x): return x + x")
    project.spec(binding="LIBRARY.twice(x)", dtypes="float32, float64")
    baseline = project.accept("--dtype=float32")
    library("def twice(x): return x + x if x.itemsize == 4 else np.zeros_like(x)")
    assert project.run(baseline, "--dtype=float32").status == 0
    assert project.run(baseline).status == 1
    project.spec("double", binding="x", dtypes="float32")
    assert project.run(baseline, "--op=double").status == 1


def test_values_are_judged_under_a_known_wrong_dtype(project, library):
    project.spec(binding="LIBRARY.twice(x)", dtypes="float16")
    library("def twice(x): return (x + x).astype('f4')")
    baseline = project.accept()
    assert project.run(baseline).status == 0
    library("def twice(x): return np.zeros(x.shape, 'f4')")
    outcome = project.run(baseline)
    assert (outcome.status, outcome.says("new fault: inaccurate")) == (1, True)


def test_a_value_of_the_wrong_dtype_is_quoted_as_it_came(project):
    project.spec(binding="x + x + 0.5", dtypes="int8")
    assert project.run(NUMPY).status == 1
    (wrong,) = [each for each in project.results()["cells"][0]["findings"] if each["kind"] == "inaccurate"]
    assert wrong["worst"]["got"]["text"].endswith(".5")


@pytest.mark.parametrize("line", ["reason: known", "platform_dependent: true", "intermittent: true"])
def test_a_fault_on_a_few_inputs_excuses_no_fault_on_many(project, library, line):
    project.spec(binding="LIBRARY.twice(x)", dtypes="float16")
    few = "def twice(x): return np.where((x > 1) & (x < 500) & (x.view('u2') % {} == 0), x, x + x)"
    library(few.format(64))
    baseline = project.accept()
    remark(project, line)
    assert project.run(baseline).status == 0
    library(few.format(8))
    outcome = project.run(baseline)
    assert (outcome.status, outcome.says("values, where about")) == (1, True)


def test_slight_errors_on_many_inputs_and_gross_ones_on_few_excuse_no_gross_ones_on_many(project, library):
    project.spec(binding="LIBRARY.twice(x)", dtypes="float16")
    source = "def twice(x): return np.where({}, 0 * x, np.where((x > 1) & (x < 500), x * 2.01, x + x))"
    library(source.format("(x == 1.5) | (x == 300)"))
    baseline = project.accept()
    library(source.format("(x > 1) & (x < 500)"))
    assert project.run(baseline).status == 1


def test_a_tiny_error_that_is_many_ulp_excuses_no_large_one(project, library):
    project.spec(binding="LIBRARY.twice(x)", dtypes="float32")
    source = "def twice(x): return np.where(x == 0, np.float32({}), x + x)"
    library(source.format(1e-7))
    baseline = project.accept()
    library(source.format(2e-7))
    assert project.run(baseline).status == 0
    library(source.format(0.01))
    outcome = project.run(baseline)
    assert (outcome.status, outcome.says("off by 0.01")) == (1, True)


def test_a_fault_on_one_axis_excuses_none_on_another(project, library):
    project.yaml("greatest", GREATEST)
    source = "def greatest(x, axis): return (np.fmax if {} else np.maximum).reduce(x, axis)"
    library(source.format("axis == 0"))
    baseline = project.accept()
    library(source.format("True"))
    outcome = project.run(baseline)
    assert (outcome.status, outcome.says("new fault: nan_lost")) == (1, True)


def test_a_kernel_that_starts_to_flush_subnormals(project, library):
    project.spec(binding="LIBRARY.twice(x)", dtypes="float32")
    library("def twice(x): return x + x")
    baseline = project.accept()
    library("def twice(x): return np.where(np.abs(x) < 2.0**-126, 0 * x, x + x)")
    assert project.run().status == 0
    outcome = project.run(baseline)
    assert (outcome.status, outcome.says("subnormals flushed")) == (1, True)


@pytest.mark.parametrize(
    ("edit", "wrong"),
    [
        ("undefined: x < 0", "np.where(x < 0, x, x + x)"),
        ("tolerance: {rtol: 0.25}", "x * 2.2"),
        ("requires: x.size <= 8", "x + x if x.size <= 8 else x"),
        ("conventions: [{reference: 3 * x, source: none}]", "3 * x"),
    ],
)
def test_a_spec_that_asks_less_is_red_until_it_is_accepted(project, door, library, edit, wrong):
    library("def twice(x): return x + x")
    project.spec(binding="LIBRARY.twice(x)", dtypes="float32")
    baseline = project.accept()
    library(f"def twice(x): return {wrong}")
    project.spec(binding="LIBRARY.twice(x)", dtypes="float32", extra=f"{edit}\n")
    outcome = door(baseline)
    assert (outcome.status, outcome.says("the spec may ask less")) == (1, True)
    assert door(project.accept()).status == 0


@pytest.mark.parametrize("key", ["numpy", "float32-numpy", "numpy:cpu"])
def test_a_looser_tolerance_under_a_new_key(project, key):
    tolerance = "tolerance:\n  default: {rtol: 0.05}\n  float32: {ulp: 4}\n"
    project.spec(dtypes="float32", extra=tolerance)
    baseline = project.accept(NUMPY)
    project.spec(binding="x * 2.06", dtypes="float32", extra=f"{tolerance}  {key}: {{rtol: 0.05}}\n")
    outcome = project.run(NUMPY, baseline)
    assert (outcome.status, outcome.says("the spec may ask less")) == (1, True)


def test_an_edit_to_a_python_reference(project):
    reference = project.write("specs/mine.py", "def twice(x):\n    return 2 * x\n")
    spec = project.spec(dtypes="float32", extra="tolerance: {ulp: 1}\n")
    spec.write_text(spec.read_text().replace("2 * x", "{python: 'mine.py:twice'}"))
    baseline = project.accept(NUMPY)
    reference.write_text("# A comment.\n" + reference.read_text())
    assert project.run(NUMPY, baseline).status == 0
    reference.write_text(reference.read_text().replace("2 * x", "x + x"))
    assert project.run(NUMPY, baseline).status == 1


def test_a_merge_that_gates_notices_a_lost_spec(project):
    project.spec("twice_a", dtypes="int8")
    gone = project.spec("twice_b", dtypes="int8")
    baseline = project.accept(NUMPY)
    gone.unlink()
    for op, status in (("twice_a", 0), ("twice_*", 2)):
        assert project.run(NUMPY, f"--op={op}").status == 0
        assert project.opconform("report", "opconform-report", baseline, "--out=merged").status == status


def test_a_format_1_record_notices_narrower_claims(project):
    project.spec(dtypes="int8")
    support = "{twice: {support: {dtypes: int8, depth: quick, classes: [values, layout]}}}"
    project.write("baseline.yaml", f"format: 1\ntargets: {{'numpy:cpu': {support}}}\nend: true\n")
    flags = NUMPY, project.kernel("def kernel(x): return x + x"), "--baseline=baseline.yaml"
    assert (project.run(*flags).status, project.run(*flags, "--layout=contiguous").status) == (0, 1)


def test_a_spec_that_asks_more_stays_green(project):
    project.spec(dtypes="float32", extra="undefined: x < 0\ntolerance: {ulp: 3}\n")
    baseline = project.accept(NUMPY)
    project.spec(
        dtypes="float32, float64", extra="tolerance: {ulp: 1}\ncases:\n  - {name: pair, x: [1, 2]}\n"
    )
    assert project.run(NUMPY, baseline).status == 0


def test_a_kernel_that_raised_on_one_shape_and_now_always_does(project):
    project.spec(dtypes="float16")
    baseline = project.accept(NUMPY, project.kernel("def kernel(x): return x + x if x.ndim else 1 / 0"))
    assert project.run(NUMPY, baseline, "--impl=kernel.py:kernel").status == 0
    assert project.run(NUMPY, baseline, project.kernel("def kernel(x): return 1 / 0")).status == 1


def test_a_job_that_has_lost_its_kernel(project):
    project.spec(dtypes="int8")
    baseline = project.accept(NUMPY, project.kernel("def kernel(x): return x"))
    outcome = project.run(NUMPY, baseline)
    assert (outcome.status, outcome.says("give --impl"), outcome.says("fixed")) == (1, True, False)


@pytest.mark.parametrize("narrower", [["--layout=contiguous"], ["--shapes=ndim == 1"], ["--size=n=99"], []])
def test_accept_loses_no_coverage_unasked(project, narrower):
    project.spec(dtypes="int8")
    impl = project.kernel("def kernel(x): return x + x")
    baseline = project.accept(NUMPY, *[impl] * bool(narrower))
    before = (project.root / "baseline.yaml").read_text()
    assert project.run(NUMPY, impl, *narrower).status == 0
    outcome = project.opconform("accept", "opconform-report", baseline)
    assert (outcome.status, outcome.says("--narrow")) == (2, True)
    assert (project.root / "baseline.yaml").read_text() == before
    assert project.opconform("accept", "opconform-report", baseline, "--narrow").status == 0
    assert project.run(NUMPY, impl, *narrower, baseline).status == 0


def test_a_run_that_claims_less_than_was_accepted(project):
    project.spec(dtypes="int8")
    impl = project.kernel("def kernel(x): return x + x")
    outcome = project.run(NUMPY, impl, project.accept(NUMPY, impl), "--layout=contiguous")
    assert (outcome.status, outcome.says("no longer claims")) == (1, True)


@pytest.mark.parametrize("other", [["--size=n=98"], ["--size=n=99", "--size=rows=2"], []])
def test_a_run_at_other_sizes_is_not_the_accepted_one(project, other):
    project.spec(dtypes="int8")
    impl = project.kernel("def kernel(x): return x + x")
    baseline = project.accept(NUMPY, impl, "--size=n=99")
    assert project.run(NUMPY, impl, baseline, "--size=n=99").status == 0
    outcome = project.run(NUMPY, impl, baseline, *other)
    assert (outcome.status, outcome.says("no longer claims the sizes n=99")) == (1, True)


def test_a_fault_at_a_size_is_rerun_at_it_and_may_not_grow(project):
    project.spec(dtypes="int8")
    source = "def kernel(x):\n    y = x + x\n    y[{}:] += 1\n    return y"
    impl = project.kernel(source.format(999))
    assert project.run(NUMPY, impl, "--size=n=1000").says("--size n=1000")
    baseline = project.accept(NUMPY, impl, "--size=n=1000")
    assert project.run(NUMPY, impl, baseline, "--size=n=1000").status == 0
    assert project.run(NUMPY, project.kernel(source.format(900)), baseline, "--size=n=1000").status == 1


@pytest.mark.parametrize(
    "flags", [["--size=n"], ["--size=n=x"], ["--size=n=1", "--size=n=2"], ["--size=m=2"]]
)
def test_a_mistaken_size_is_bad_usage(project, flags):
    project.spec(dtypes="int8")
    assert project.run(NUMPY, project.kernel("def kernel(x): return x + x"), *flags).status == 2


def test_diff_after_a_spec_gains_a_case_and_its_kernel_breaks(project):
    project.spec("twice_a", dtypes="int8")
    project.spec("twice_b", dtypes="int8")
    assert project.run(NUMPY, "--out=old").status == 0
    project.spec("twice_b", "x", dtypes="int8", extra="cases:\n  - {name: pair, x: [1, 2]}\n")
    assert project.run(NUMPY, "--out=new").status == 1
    assert project.opconform("diff", "old", "new").status == 2


def test_an_upgrade_alone_keeps_a_format_1_baseline_green(project):
    """Release 0.1.0 saw the wrong dtype, and did not judge the values."""
    released = Path(__file__).parents[1] / "gate/samples/baseline-0.1.0.yaml.xz"
    (project.root / "baseline.yaml").write_bytes(lzma.decompress(released.read_bytes()))
    run = ("run", NUMPY, "--op=float_power", "--dtype=bfloat16", "--depth=quick", "--baseline=baseline.yaml")
    outcome = project.opconform(*run)
    assert (outcome.status, outcome.says("newly checked: inaccurate")) == (0, True)
    assert project.opconform(*run, "--strict").status == 1


def test_a_format_1_baseline_stands_for_all_of_that_releases_cases(project):
    support = "{exp: {support: {dtypes: float32, classes: values}}}"
    project.write("baseline.yaml", f"format: 1\ntargets: {{'numpy:cpu': {support}}}\nend: true\n")
    project.write("library/sitecustomize.py", "import numpy as np\nnp.exp = np.log = np.cos\n")
    project.settings("targets.numpy.env = {PYTHONPATH = 'library'}")
    for op, dtype in (("exp", "float32"), ("exp", "float64"), ("log", "float32")):
        run = ("run", f"--op={op}", f"--dtype={dtype}", "--depth=quick", "--baseline=baseline.yaml")
        assert project.opconform(*run).status == 1
        (cell,) = project.results()["cells"]
        newer = [change["detail"] for change in cell["changes"] if change["kind"] == "newly_checked"]
        # That release had no matrix in Fortran's order.
        assert all(" in layout cases" in detail for detail in newer)
