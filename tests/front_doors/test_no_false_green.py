"""Every known way to exit 0 without having checked what was asked, through the command line and pytest."""

import os
import shutil
import subprocess
import sys

import pytest

NUMPY = "--target=numpy"


def test_a_sound_op_is_green_and_a_wrong_one_is_not(project, door):
    project.spec()
    assert door(NUMPY).status == 0
    project.spec(binding="x")
    assert door(NUMPY).status == 1


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ('basline = "b.yaml"', 'did you mean "baseline"?'),
        ('baseline = "nowhere.yaml"', "nowhere.yaml"),
        ('dtypes = ["int8", "flaot16"]', 'did you mean "float16"?'),
        ('targets = ["numpy", "troch"]', 'did you mean "torch"?'),
    ],
)
def test_a_mistyped_setting(project, door, setting, message):
    project.spec()
    project.settings(setting)
    outcome = door() if "targets" in setting else door(NUMPY)
    assert outcome.status == 2
    assert message in outcome.text


def test_a_filter_that_matches_nothing(project):
    project.spec()
    assert project.run(NUMPY, "--op", "twise", "--exit-zero").status == 2
    assert project.pytest("specs", "-k", "twise").status != 0
    project.settings('ops = ["twice", "twise"]')
    outcome = project.pytest("specs")
    assert outcome.status == 2
    assert 'unknown op "twise"' in outcome.text


def test_a_shard_with_nothing_in_it(project, door):
    project.spec()
    outcome = door(NUMPY, "--shard=3/3")
    assert outcome.status == 2
    assert "too many" in outcome.text


def test_everything_unsupported(project, door):
    project.spec(binding="np.left_shift(x, np.ones_like(x))", dtypes="float32")
    outcome = door(NUMPY)
    assert project.statuses() == {"twice[float32-numpy:cpu]": "unsupported"}
    assert outcome.status == 2
    assert "nothing was checked" in outcome.text


def test_something_unsupported_where_support_is_required(project, door):
    project.spec(binding="np.left_shift(x, np.ones_like(x))", dtypes="int8, float32")
    assert door(NUMPY).status == 0
    assert door(NUMPY, "--require-support").status == 1


def test_a_required_target_that_is_missing(project, door):
    project.spec(dtypes="int8")
    outcome = door(NUMPY, "--target=numpy:cuda")
    assert project.statuses() == {"twice[int8-numpy:cpu]": "pass", "twice[int8-numpy:cuda]": "not_run"}
    assert outcome.status == 2
    assert "the required target numpy:cuda did not run" in outcome.text


def test_a_framework_that_fails_to_import(project, door):
    project.spec(dtypes="int8")
    project.write("broken/torch.py", "raise ImportError('libtorch is damaged')")
    project.settings("targets.numpy = {}\ntargets.torch = {env = {PYTHONPATH = 'broken'}}")
    outcome = door()
    assert project.statuses()["twice[int8-torch:cpu]"] == "error"
    assert outcome.status == 2
    assert "libtorch is damaged" in outcome.text


def test_a_dtype_that_the_baseline_has_and_the_spec_has_lost(project, door):
    project.spec()
    baseline = project.accept(NUMPY)
    project.spec(dtypes="int8")
    outcome = door(NUMPY, baseline)
    assert outcome.status == 2
    assert "twice[int16-numpy:cpu]" in outcome.text


def test_an_op_that_the_baseline_has_and_whose_spec_is_gone(project):
    project.spec("twice_a", dtypes="int8")
    gone = project.spec("twice_b", dtypes="int8")
    baseline = project.accept(NUMPY)
    in_pytest = ["--opconform-target=numpy", "--opconform-depth=quick", "--opconform-baseline=baseline.yaml"]
    assert project.pytest("specs/twice_a.yaml", *in_pytest).status == 0
    assert project.pytest("specs", "-k", "twice_a", *in_pytest).status == 0
    moved = project.write("other/twice_b.yaml", gone.read_text())
    gone.unlink()
    assert project.pytest("specs", "--rootdir=.", *in_pytest).status == 0
    project.write("build/lib/twice_b.yaml", moved.read_text())
    moved.unlink()
    for outcome in (
        project.run(NUMPY, baseline, "--op", "twice_*"),
        project.pytest("specs", *in_pytest),
        project.pytest("specs", "--ignore=other", *in_pytest),
        project.pytest("specs", "--deselect=other/test_it.py::test_it", *in_pytest),
    ):
        assert outcome.status == 2
        assert "twice_b[int8-numpy:cpu]" in outcome.text


def test_all_specs_are_gone_and_other_tests_pass(project):
    project.spec(dtypes="int8")
    project.accept(NUMPY)
    project.settings("baseline = 'baseline.yaml'\ntargets = ['numpy']")
    project.write("test_other.py", "def test_other():\n    assert 1 + 1 == 2\n")
    assert project.pytest().status == 0
    shutil.rmtree(project.root / "specs")
    assert project.pytest().status == 2
    assert project.pytest("test_other.py").status == 0


@pytest.mark.parametrize("tolerance", ["atol: 1e300", "atol: 1e3", "rtol: 1e3", "ulp: 1e9"])
def test_a_vacuous_bound(project, door, tolerance):
    project.spec(dtypes="float32", extra=f"tolerance:\n  default: {{{tolerance}}}\n")
    outcome = door(NUMPY)
    assert (outcome.status, outcome.says("nothing was checked")) == (2, True)


def test_an_expectation_beside_a_python_reference_is_used(project):
    project.write("specs/mine.py", "def twice(x):\n    return 2 * x\n")
    listed = "tolerance: {ulp: 0}\ncases:\n  - {name: pair, x: [1, 2], expect: [2, %d]}\n"
    for last, status in ((4, 0), (5, 2)):
        spec = project.spec(dtypes="float32", extra=listed % last)
        spec.write_text(spec.read_text().replace("2 * x", "{python: 'mine.py:twice'}"))
        assert project.run(NUMPY).status == status


def test_a_listed_case_may_meet_a_requirement_on_its_sizes(project):
    project.yaml(
        "total",
        "op: total\nfamily: reduction\ninputs: [x]\nparams: {axis: [-1], keepdims: [false]}\n"
        "dtypes: [float32]\n"
        "reference: sum(x, axis, keepdims)\nrequires: n > 0\nbindings: {numpy: 'np.sum(x, axis)'}\n"
        "cases:\n  - {name: pair, x: [1, 2], expect: 3}\n",
    )
    assert project.run(NUMPY).status == 0
    assert "listed" in project.results()["cells"][0]["classes"]


def test_a_reason_that_the_terminal_cannot_encode(project):
    project.spec(binding="x", dtypes="int8")
    baseline = project.accept(NUMPY)
    path = project.root / "baseline.yaml"
    path.write_text(path.read_text().replace("  kind:", "  reason: 精度\n        kind:"), encoding="utf-8")
    project.spec(binding="x * 3 + 1", dtypes="int8")
    command = [sys.executable, "-m", "opconform", "run", "--specs=specs", "--op=twice", NUMPY, baseline]
    done = subprocess.run(command, env={**os.environ, "PYTHONIOENCODING": "ascii"}, capture_output=True)
    assert (done.returncode, b"Traceback" in done.stderr, rb"\u7cbe" in done.stdout) == (1, False, True)


def test_a_small_atol_is_not_vacuous(project):
    project.spec(dtypes="float32", extra="tolerance: {atol: 1e-2, rtol: 1e-3}\n")
    assert project.run(NUMPY).status == 0


def test_a_run_that_cannot_start_leaves_no_earlier_verdict(project):
    spec = project.spec()
    assert project.run(NUMPY).status == 0
    spec.write_text(spec.read_text().replace("family", "famly"))
    assert project.run(NUMPY).status == 2
    assert [path.name for path in (project.root / "opconform-report").iterdir()] == ["results.json"]


def test_a_broken_spec_beside_a_sound_one(project, door):
    project.spec()
    project.write("specs/other.yaml", "op: other\n")
    outcome = door(NUMPY)
    assert outcome.status == 2
    assert "other.yaml:1" in outcome.text


def test_results_that_are_cut_short_or_lack_a_shard(project):
    project.spec()
    assert project.run(NUMPY, "--shard=1/2", "--out=one").status == 0
    assert project.run(NUMPY, "--shard=2/2", "--out=two").status == 0
    assert project.opconform("report", "one", "two").status == 0
    assert project.opconform("report", "one", "--exit-zero").status == 2

    whole = (project.root / "two/results.json").read_text()
    project.write("two/results.json", whole[: len(whole) // 2])
    for command in ("report one two", "diff one two", "accept two --baseline=b.yaml", "repro two a[int8-b]"):
        outcome = project.opconform(*command.split())
        assert outcome.status == 2
        assert "cut short" in outcome.err
    assert not (project.root / "b.yaml").exists()


def test_shards_of_different_selections_do_not_complete_each_other(project):
    project.spec()
    assert (
        project.run(NUMPY, "--op=add", "--dtype=int8", "--dtype=int16", "--shard=1/2", "--out=one").status
        == 0
    )
    assert project.run(NUMPY, "--shard=2/2", "--out=two").status == 0
    outcome = project.opconform("report", "one", "two")
    assert outcome.status == 2
    assert "different selections" in outcome.text
