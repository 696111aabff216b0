import subprocess
import sys
from xml.etree import ElementTree

import pytest

from opconform.plugin.recognition import Recogniser

QUICK = ["--opconform-target=numpy", "--opconform-depth=quick"]
SPEC = "op: a\nfamily: unary\ninputs: [x]\ndtypes: [int8]\nreference: x\n"
UNRELATED = {
    "openapi": "openapi: 3.0.0\npaths:\n  op: 1\n  family: 2\n  dtypes: 3\n",
    "action": "name: build\ninputs:\n  op: {}\nruns: {}\n",
    "operator list": "- op : abs\n  family: a\n  dtypes: b\n  reference: c\n",
    "template": "{{ if .Values.op }}\nkind: Pod\n{{ end }}\n",
}


def without_time(results):
    """And without the filters, which pytest does not have."""
    return {**results, "created": None, "asked": None}


@pytest.mark.parametrize(
    "content",
    [
        SPEC.encode(),
        SPEC.encode("utf-16"),
        SPEC.replace("\n", "\r\n").encode("utf-8-sig"),
        SPEC.replace("op:", "opp:").encode(),
        SPEC.replace("[x]", "[x").encode(),
        b"---\n  op: a\n  family: unary\n",
        b'# note\n{"op": "a", "family": "unary", "dtypes": "int8"}',
    ],
)
def test_a_spec_is_recognised_however_it_was_saved_or_broken(tmp_path, content):
    (path := tmp_path / "a.yml").write_bytes(content)
    assert Recogniser(tmp_path).is_spec(path)


@pytest.mark.parametrize("text", ["", "op: b\n", "family: [unary\n"])
def test_a_stump_counts_only_among_specs(tmp_path, text):
    (stump := tmp_path / "b.yaml").write_text(text)
    assert not Recogniser(tmp_path).is_spec(stump)
    (tmp_path / "a.yaml").write_text(SPEC)
    assert Recogniser(tmp_path).is_spec(stump)


def test_all_that_the_settings_list_is_a_spec(project):
    project.settings('specs = ["specs"]')
    assert Recogniser(project.root).is_spec(project.write("specs/a.yaml", "garbled"))


def test_the_plugin_is_idle_in_a_project_that_does_not_use_it(project):
    for name, text in UNRELATED.items():
        project.write(f"specs/{name}.yaml", text)
    project.write(
        "test_theirs.py",
        "import sys\ndef test_nothing_heavy_is_loaded():\n"
        "    assert 'opconform.plugin' in sys.modules\n"
        "    assert not {'numpy', 'pydantic', 'opconform.plugin.items'} & set(sys.modules)\n",
    )
    done = subprocess.run([sys.executable, "-m", "pytest", "-q"], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
    assert "1 passed" in done.stdout
    assert not (project.root / "opconform-report").exists()


def test_our_options_without_any_spec_fail(project):
    project.write("test_mine.py", "def test_true(): assert True")
    outcome = project.pytest(*QUICK)
    assert outcome.status == 2
    assert "nothing was checked" in outcome.out


def test_a_spec_that_was_not_asked_for_does_not_wake_the_plugin(project):
    project.write("test_mine.py", "def test_true(): assert True")
    project.write("a.yaml", SPEC)
    project.settings("baseline = 'nowhere.yaml'")
    assert project.pytest("test_mine.py").status == 0


def test_each_cell_is_an_item_and_other_yaml_is_only_named(project):
    project.spec()
    project.write("specs/api.yaml", UNRELATED["openapi"])
    listed = project.pytest("specs", "--collect-only", "-q", "--opconform-target=numpy").out.splitlines()
    assert listed[:3] == [f"specs/twice.yaml::twice[int{bits}-numpy:cpu]" for bits in (8, 16)] + [""]
    assert not (project.root / "opconform-report").exists()
    for selector in ([listed[0]], ["specs", "-k", "twice[int8-numpy:cpu]"]):
        outcome = project.pytest(*selector, *QUICK)
        assert outcome.status == 0
        assert project.statuses() == {"twice[int8-numpy:cpu]": "pass"}
    assert "api.yaml" in outcome.out


def test_a_failure_points_at_the_yaml_and_x_stops_there(project):
    project.spec(binding="x")
    outcome = project.pytest("specs", "-x", *QUICK)
    assert outcome.status == 1
    assert "FAIL twice[int8-numpy:cpu]" in outcome.out
    assert "twice.yaml:2: " in outcome.out
    assert ".py:" not in outcome.out
    assert list(project.statuses()) == ["twice[int8-numpy:cpu]"]
    assert project.results()["complete"] is False


def test_known_faults_xfail_and_refusals_skip_with_their_reasons(project):
    project.spec(
        binding="np.left_shift(x, np.ones_like(x) + (x.itemsize == 2))", dtypes="int8, int16, float32"
    )
    assert project.pytest("specs", *QUICK).status == 1
    assert project.opconform("accept", "opconform-report", "--baseline=b.yaml").status == 0
    baseline = project.root / "b.yaml"
    baseline.write_text(
        baseline.read_text().replace("kind: inaccurate", "kind: inaccurate\n        reason: one too far")
    )
    outcome = project.pytest("specs", *QUICK, "--opconform-baseline=b.yaml", "--junitxml=junit.xml")
    assert outcome.status == 0
    assert "1 passed, 1 skipped, 1 xfailed" in outcome.out
    xfail, skip = ElementTree.parse(project.root / "junit.xml").iter("skipped")
    assert "one too far" in xfail.get("message")
    assert skip.get("message").startswith("unsupported: ")
    assert project.pytest("specs", *QUICK, "--opconform-baseline=b.yaml", "--runxfail", "-kint16").status == 1


def test_two_specs_of_one_op_are_an_error(project):
    project.write("specs/copy.yaml", project.spec().read_text())
    outcome = project.pytest("specs", *QUICK)
    assert outcome.status == 2
    assert "is also the op of" in outcome.out


def test_a_shard_is_the_same_share_as_on_the_command_line(project):
    project.spec("one"), project.spec("two")
    project.run("--target=numpy", "--shard=2/3", "--out=run")
    assert project.pytest("specs", *QUICK, "--opconform-shard=2/3").status == 0
    assert without_time(project.results()) == without_time(project.results("run"))


@pytest.mark.slow
def test_lanes_and_xdist_give_the_results_of_the_command_line(project):
    for number in range(6):
        project.spec(f"op{number}", binding="x + x" if number else "x")
    project.settings(
        "depth = 'quick'\ntargets = {a.adapter = 'numpy', b.adapter = 'numpy', c.adapter = 'numpy'}"
    )
    assert project.run("--out=run").status == 1
    for option in ("--opconform-jobs=2", "-n2"):
        command = [sys.executable, "-m", "pytest", "specs", "-v", option, "--opconform-out=pytest"]
        done = subprocess.run(command, capture_output=True, text=True)
        assert done.returncode == 1, done.stdout
        assert without_time(project.results("pytest")) == without_time(project.results("run"))
    finished = [line.split() for line in done.stdout.splitlines() if "%] " in line]
    assert len(finished) == 36
    assert len({(words[0], words[-1].rpartition("-")[0]) for words in finished}) == 12
