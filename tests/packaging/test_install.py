"""The package as users get it: a wheel or a git URL, used outside the checkout."""

import json
import os
import shutil
import subprocess
import sys
import tomllib
import venv
import zipfile
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]
SHIPPED = ("adapters", "harness", "reports", "specs")


def run(*command, cwd, status=0):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def tree(tmp_path_factory):
    """A copy of the files that git does not ignore, so that no earlier build can fill a gap."""
    copy = tmp_path_factory.mktemp("tree")
    for name in run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT).split(
        "\0"
    ):
        if name and os.path.lexists(ROOT / name):
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name, follow_symlinks=False)
    return copy


@pytest.fixture(scope="module")
def wheel(tree, tmp_path_factory):
    source = shutil.copytree(tree, tmp_path_factory.mktemp("build") / "source", symlinks=True)
    # By way of the source distribution, which must hold every file too.
    run(sys.executable, "-m", "build", "--no-isolation", cwd=source)
    return next(source.glob("dist/*.whl"))


def test_the_wheel_holds_every_file_of_the_tree(tree, wheel):
    def files(folder):
        walk = os.walk(folder)
        return {Path(top, name).relative_to(folder).as_posix() for top, _, names in walk for name in names}

    wanted = files(tree / "src/opconform") | {
        f"{top}/{name}" for top in SHIPPED for name in files(tree / top)
    }
    with zipfile.ZipFile(wheel) as archive:
        held = {name for name in archive.namelist() if ".dist-info/" not in name}
    assert held == {f"opconform/{name}" for name in wanted}


def test_every_requirement_has_a_tested_version():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    lines = (ROOT / "constraints.txt").read_text().splitlines()
    pins = dict(line.split("==") for line in lines if not line.startswith("#"))
    extras = [each for extra in project["optional-dependencies"].values() for each in extra]
    for needed in map(Requirement, project["dependencies"] + extras):
        if needed.name != "opconform":
            assert pins[canonicalize_name(needed.name)] in needed.specifier


@pytest.mark.skipif(not shutil.which("make"), reason="needs make")
@pytest.mark.parametrize(("system", "folder"), [("Windows_NT", "Scripts"), ("", "bin")])
def test_make_looks_for_programs_where_the_systems_venv_has_them(tmp_path, system, folder):
    shown = run("make", "--dry-run", "report", f"OS={system}", f"VENV={tmp_path}", "PINS=", cwd=ROOT)
    assert f"{tmp_path}/{folder}/python -m pip install" in shown
    assert f"{tmp_path}/{folder}/opconform run" in shown


@pytest.mark.slow
def test_with_no_extras_it_runs_on_numpy_and_names_each_missing_extra(tree, wheel, tmp_path):
    repository = shutil.copytree(tree, tmp_path / "repository", symlinks=True)
    git = [
        "git",
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.invalid",
        "-c",
        "commit.gpgsign=false",
    ]
    for step in ("init", "add --all", "commit --message=Test"):
        run(*git, *step.split(), cwd=repository)
    venv.create(tmp_path / "env", with_pip=True)
    scripts = tmp_path / "env" / ("Scripts" if sys.platform == "win32" else "bin")
    pip = [scripts / "python", "-m", "pip"]

    for source in (wheel, f"git+{repository.as_uri()}"):
        run(*pip, "install", "--no-compile", "-c", ROOT / "constraints.txt", source, cwd=tmp_path)
        shown = run(scripts / "opconform", "run", "--op=add", "--dtype=float16", cwd=tmp_path)
        cells = json.loads((tmp_path / "opconform-report/results.json").read_bytes())["cells"]
        assert {cell["target"]: cell["status"] for cell in cells if cell["status"] != "not_run"} == {
            "numpy:cpu": "pass"
        }
        assert all(f"opconform[{extra}]" in shown for extra in ("torch", "paddle", "onnxruntime"))
        run(scripts / "opconform", "run", "--op=add", "--target=torch", cwd=tmp_path, status=2)
        run(*pip, "uninstall", "--yes", "opconform", cwd=tmp_path)
