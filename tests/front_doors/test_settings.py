import sys

import pytest

from opconform import UsageError
from opconform.harness.run.selection import Selection
from opconform.harness.run.settings import Settings, read_settings


def test_a_project_without_settings_gets_the_defaults(project):
    project.write("pyproject.toml", "[tool.ruff]\n")
    assert read_settings() == Settings()


def test_paths_are_relative_to_the_file_from_any_folder_below(project):
    project.settings('specs = "mine"\nbaseline = "b.yaml"\nout = "o"')
    deep = project.write("a/b/pyproject.toml", "[project]\n").parent
    settings = read_settings(deep)
    assert settings.specs == (str(project.root / "mine"),)
    assert (settings.baseline, settings.out) == (project.root / "b.yaml", project.root / "o")


def test_a_file_saved_on_windows_reads_the_same(project):
    (project.root / "pyproject.toml").write_bytes(b'\xef\xbb\xbf[tool.opconform]\r\ndepth = "quick"\r\n')
    assert read_settings().depth == "quick"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[tool.opconform]\n\nbasline = "b"', ':3: unknown setting "basline"; did you mean "baseline"?'),
        ("[tool.opconform]\nrequire_support = true", 'did you mean "require-support"?'),
        ('[tool.opconform]\ndepth = "quik"', ':2: unknown depth "quik"; did you mean "quick"?'),
        ("[tool.opconform]\njobs = 0", ":2: tool.opconform.jobs should be greater than or equal to 1"),
        ("[tool.opconform]\nops = 3", "tool.opconform.ops should be a list"),
        (
            '[tool.opconform.targets.a]\nadaptor = "numpy"',
            ':2: unknown setting "adaptor"; did you mean "adap',
        ),
        ("[tool.opconfrom]\nstrict = true", ':1: unknown table "tool.opconfrom"; did you mean'),
        ("[opconform]\nstrict = true", "belong under [tool.opconform]"),
        ("[tool.opconform]\nstrict =", "cannot read the settings"),
    ],
)
def test_a_mistake_is_named_with_its_line(project, text, message):
    project.write("pyproject.toml", text)
    with pytest.raises(UsageError) as raised:
        read_settings()
    assert message in str(raised.value)


def test_every_mistake_is_named_at_once(project):
    project.settings('stict = true\ndepth = "deep"')
    with pytest.raises(UsageError) as raised:
        read_settings()
    assert len(raised.value.problems) == 2


def test_named_targets_are_required_and_keep_what_was_set(project):
    project.settings(
        "[tool.opconform.targets.numpy]\nenv = {LEVEL = 2}\n"
        f"[tool.opconform.targets.old]\nadapter = 'torch'\ndevice = 'cuda'\npython = '{sys.executable}'\n"
        "options = {timeout = 5}"
    )
    plain, old = Selection(read_settings()).targets
    assert (plain.name, plain.env, plain.required) == ("numpy:cpu", {"LEVEL": "2"}, True)
    assert (old.name, old.adapter, old.device, old.python) == ("old", "torch", "cuda", sys.executable)
    assert (old.options, old.required) == ({"timeout": 5}, True)
    assert Selection(read_settings(), targets=["numpy:cpu"]).targets == (plain,)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[tool.opconform.targets.old]", 'needs "adapter"'),
        ('targets = ["troch"]', 'did you mean "torch"?'),
        ("[tool.opconform.targets.numpy]\npython = 'env/python'", "there is no Python at"),
    ],
)
def test_a_target_that_names_nothing_is_an_error(project, text, message):
    project.settings(text)
    with pytest.raises(UsageError) as raised:
        Selection(read_settings())
    assert message in str(raised.value)
