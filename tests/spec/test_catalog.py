import subprocess
import sys

import pytest

from opconform.harness.errors import UsageError
from opconform.harness.spec.catalog import SHIPPED, load_catalog, load_spec, load_specs


def ops(specs):
    return [spec.op for spec in specs]


def test_folders_are_searched_in_depth_past_hidden_files_and_backups(write, tmp_path):
    write("op: b", "b.yml")
    write("op: a", "deep/er/a.YAML")
    for litter in (
        ".#b.yml",
        "#b.yml#",
        "b.yml~",
        "b.yml.bak",
        "._b.yml",
        "~$b.yml",
        ".git/c.yaml",
        "notes.md",
    ):
        write("op: b", litter)
    assert ops(load_specs([tmp_path])) == ["a", "b"]


def test_a_file_reached_twice_is_one_spec(write, tmp_path):
    path = write("", "specs/mine.yaml")
    (tmp_path / "link").symlink_to(path.parent, target_is_directory=True)
    (path.parent / "loop").symlink_to(tmp_path, target_is_directory=True)
    assert ops(load_specs([tmp_path, path, tmp_path / "link" / "mine.yaml"])) == ["mine"]


@pytest.mark.parametrize("second", ["op: a", "op: A", "op: b\naliases: c", "aliases:\n  - d\n  - a"])
@pytest.mark.parametrize("selected", [(), ["other"]])
def test_two_specs_of_one_name_are_an_error_that_names_both(write, tmp_path, second, selected):
    first, other = write("op: a\naliases: [c]", "1.yaml"), write(second, "2.yaml")
    write("op: other", "3.yaml")
    with pytest.raises(UsageError) as caught:
        load_specs([tmp_path], ops=selected)
    (message,) = caught.value.problems
    assert message.startswith(f"{other}:{second.count(chr(10)) + 1}: ")
    assert f"already names the spec at {first}:" in message


def test_the_problems_of_every_path_come_at_once(write, tmp_path):
    (tmp_path / "empty").mkdir()
    paths = [
        tmp_path / "empty",
        tmp_path / "missing",
        write("op: a\ncolour: red", "a.yaml"),
        write("[", "b.yaml"),
    ]
    with pytest.raises(UsageError) as caught:
        load_specs(paths)
    words = ["holds no spec", "check the path", "unknown key", "not valid YAML"]
    for path, word, message in zip(paths, words, caught.value.problems, strict=True):
        assert message.startswith(f"{path}:")
        assert word in message


def test_only_the_selected_specs_are_validated(write, tmp_path):
    write("op: clip\naliases: clamp", "1.yaml")
    write("op: log1p", "2.yaml")
    write("op: log2", "3.yaml")
    write("op: broken\ncolour: red", "4.yaml")
    assert ops(load_specs([tmp_path], ops=["Clamp", "log*"])) == ["clip", "log1p", "log2"]
    with pytest.raises(UsageError, match='unknown op "clap"; did you mean "clamp"'):
        load_specs([tmp_path], ops=["log2", "clap"])


def test_a_spec_whose_name_cannot_be_read_is_never_passed_over(write, tmp_path):
    write("op: a", "1.yaml")
    write("op: [b]", "2.yaml")
    with pytest.raises(UsageError, match=r"2\.yaml:1"):
        load_specs([tmp_path], ops=["a"])


def test_extra_paths_add_to_the_shipped_catalog(write):
    found = ops(load_catalog([write(), SHIPPED]))
    assert {"mine", "softmax"} <= set(found)
    assert len(found) == len(list(SHIPPED.rglob("*.yaml"))) + 1


def test_an_installed_adapter_may_have_bindings_and_tolerances(write, tmp_path):
    info = tmp_path / "site" / "my_chip-1.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text("Name: my-chip\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[opconform.adapters]\nmy-chip = not_importable:Adapter\n")
    path = write("bindings: {my-chip: f(x)}\ntolerance: {'my-chip:npu': exact, half-my-chip: exact}")
    script = (
        "import sys; sys.path.append(sys.argv[1]); from opconform.harness.spec.catalog import load_spec;"
        "spec = load_spec(sys.argv[2]); print(*spec.bindings, *spec.tolerance)"
    )
    printed = subprocess.check_output([sys.executable, "-c", script, info.parent, path], text=True)
    assert printed.split() == ["my-chip", "my-chip:npu", "float16-my-chip"]


def test_loading_imports_no_numerical_library():
    script = (
        "import sys; from opconform.harness.spec.catalog import load_catalog;"
        "load_catalog(); print(*sys.modules)"
    )
    modules = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert "yaml" in modules
    assert not modules & {"numpy", "scipy", "ml_dtypes", "gmpy2", "torch", "paddle", "onnx", "onnxruntime"}


def test_loading_runs_no_binding_and_no_python_reference(write, tmp_path):
    trace = tmp_path / "ran"
    touch = f"open({str(trace)!r}, 'w')"
    (tmp_path / "truth.py").write_text(touch)
    spec = load_spec(
        write(f"reference: {{python: 'truth.py:f'}}\ntolerance: exact\nbindings:\n  numpy: {touch}")
    )
    assert spec.bindings["numpy"].call == touch
    assert not trace.exists()
