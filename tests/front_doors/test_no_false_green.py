"""Every known way to exit 0 without having checked what was asked, through the command line and pytest."""

import pytest

NUMPY = "--target=numpy"


def accepted(project):
    assert project.run(NUMPY).status == 0
    assert project.opconform("accept", "opconform-report", "--baseline=baseline.yaml").status == 0
    return "--baseline=baseline.yaml"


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
    baseline = accepted(project)
    project.spec(dtypes="int8")
    outcome = door(NUMPY, baseline)
    assert outcome.status == 2
    assert "twice[int16-numpy:cpu]" in outcome.text


def test_an_op_that_the_baseline_has_and_whose_spec_is_gone(project):
    project.spec("twice_a", dtypes="int8")
    gone = project.spec("twice_b", dtypes="int8")
    baseline = accepted(project)
    in_pytest = ["--opconform-target=numpy", "--opconform-depth=quick", "--opconform-baseline=baseline.yaml"]
    assert project.pytest("specs/twice_a.yaml", *in_pytest).status == 0
    assert project.pytest("specs", "-k", "twice_a", *in_pytest).status == 0
    moved = project.write("other/twice_b.yaml", gone.read_text())
    gone.unlink()
    assert project.pytest("specs", "--rootdir=.", *in_pytest).status == 0
    moved.unlink()
    for outcome in (project.run(NUMPY, baseline, "--op", "twice_*"), project.pytest("specs", *in_pytest)):
        assert outcome.status == 2
        assert "twice_b[int8-numpy:cpu]" in outcome.text


def test_a_vacuous_bound(project, door):
    project.spec(dtypes="float32", extra="tolerance:\n  default: {atol: 1e300}\n")
    assert door(NUMPY).status == 2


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
