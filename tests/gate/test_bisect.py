import pytest
from packaging.version import Version

from opconform.harness.errors import UsageError
from opconform.harness.gate.bisect import bisect, search
from opconform.harness.gate.releases import Releases, Unavailable


@pytest.fixture
def find(make):
    """Searches releases 0, 1, 2... given one letter each."""
    cells = {
        "g": make.cell(),
        "b": make.cell(make.finding()),
        "n": make.cell(make.finding("nan_made")),
        "u": make.cell(status="unsupported"),
    }

    def run_search(history, said=None):
        def run(version):
            if history[version.major] == "x":
                raise Unavailable("no wheel")
            return cells[history[version.major]]

        return search(
            [Version(str(i)) for i in range(len(history))], run, ([] if said is None else said).append
        )

    return run_search


@pytest.mark.parametrize("first_bad", range(1, 9))
def test_the_first_bad_release_is_found_wherever_it_is(find, first_bad):
    found = find("g" * first_bad + "b" * (9 - first_bad))
    assert (found.last_good, found.first_bad, found.untested) == (str(first_bad - 1), str(first_bad), ())
    assert [change.kind for change in found.changes] == ["new_fault"]


def test_releases_that_give_no_answer_are_skipped_and_named(find):
    said = []
    found = find("gxgxubb", said)
    assert (found.last_good, found.first_bad, found.untested) == ("2", "5", ("3", "4"))
    assert "3: skipped: no wheel" in said


def test_another_fault_that_came_and_went_does_not_mislead(find):
    assert find("gnnnngb").first_bad == "6"


def test_lost_support_can_be_sought(find):
    assert find("gbguu").first_bad == "3"


@pytest.mark.parametrize(("history", "why"), [("ggg", "no worse"), ("bbb", "no worse"), ("xgb", "no wheel")])
def test_ends_that_are_not_good_and_bad_are_refused(find, history, why):
    with pytest.raises(UsageError, match=why):
        find(history)


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        (("onnxruntime", "2", "1"), "earlier"),
        (("onnxruntime", "old", "1"), "not a version"),
        (("mine", "1", "2"), "mine"),
    ],
)
def test_bad_arguments_are_refused_before_anything_is_installed(arguments, why):
    with pytest.raises(UsageError, match=why):
        bisect(*arguments, check=pytest.fail, say=pytest.fail)


@pytest.mark.parametrize(
    ("framework", "device", "wheel"),
    [
        ("onnxruntime", "cpu", "onnxruntime"),
        ("onnxruntime", "cuda:1", "onnxruntime-gpu"),
        ("paddle", "cpu", "paddlepaddle"),
        ("paddle", "cuda", "paddlepaddle-gpu"),
        ("torch", "cuda", "torch"),
    ],
)
def test_the_wheels_are_those_for_the_cells_device(monkeypatch, make, framework, device, wheel):
    monkeypatch.setattr(Releases, "published", lambda self, first: [])
    monkeypatch.setattr(Releases, "install", lambda self, version: f"{self.distribution}=={version}")
    cells = {f"{wheel}==1": make.cell(), f"{wheel}==2": make.cell(make.finding())}
    assert bisect(framework, "1", "2", cells.__getitem__, print, device).first_bad == "2"
