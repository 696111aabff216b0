"""A user's project outside the checkout, and the front doors as that user calls them."""

import json
import os
import shutil
import sys
import textwrap
from dataclasses import dataclass
from pathlib import Path
from unittest import mock

import pytest

from opconform import cli
from opconform.harness.targets import parse_target
from opconform.harness.workers import pool as workers

SPEC = """\
# A user's own op.
op: {op}
family: unary
inputs: [x]
dtypes: [{dtypes}]
reference: 2 * x
bindings:
  numpy: {binding}
"""
PRELUDE = "import os, time\nimport numpy as np\n"


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    @property
    def text(self):
        return self.out + self.err

    def says(self, words):
        """Wherever the terminal has broken the lines."""
        return words in " ".join(self.text.split())


class Project:
    def __init__(self, root, capsys):
        self.root = root
        self._capsys = capsys

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    def spec(self, op="twice", binding="x + x", dtypes="int8, int16", extra=""):
        return self.yaml(op, SPEC.format(op=op, binding=binding, dtypes=dtypes) + extra)

    def yaml(self, op, text):
        return self.write(f"specs/{op}.yaml", text.replace("LIBRARY", '__import__("library")'))

    def kernel(self, source):
        """The flag that selects the function `kernel` in some source."""
        self.write("kernel.py", PRELUDE + textwrap.dedent(source))
        shutil.rmtree(self.root / "__pycache__", ignore_errors=True)
        return "--impl=kernel.py:kernel"

    def accept(self, *arguments):
        """Run and accept. Returns the flag that selects the baseline."""
        assert self.run(*arguments).status < 2
        accepted = self.opconform("accept", "opconform-report", "--baseline=baseline.yaml")
        assert accepted.status == 0, accepted.text
        return "--baseline=baseline.yaml"

    def settings(self, text):
        self.write("pyproject.toml", f"[tool.opconform]\n{text}\n")

    def opconform(self, *arguments):
        with (
            mock.patch.object(sys, "argv", ["opconform", *map(str, arguments)]),
            mock.patch.dict(os.environ),
            pytest.raises(SystemExit) as stop,
        ):
            cli.main()
        return Outcome(stop.value.code or 0, *self._capsys.readouterr())

    def run(self, *arguments):
        """`opconform run` on this project's specs alone, quickly."""
        ops = (
            []
            if any(str(each).startswith("--op=") or each == "--op" for each in arguments)
            else [f"--op={path.stem}" for path in self.root.glob("specs/*.yaml")]
        )
        return self.opconform("run", "--specs=specs", "--depth=quick", *ops, *arguments)

    def pytest(self, *arguments):
        others = ["cacheprovider", "hypothesispytest", "anyio", "unraisableexception"]
        status = pytest.main([*(f"-pno:{name}" for name in others), "--import-mode=importlib", *arguments])
        return Outcome(int(status), *self._capsys.readouterr())

    def results(self, folder="opconform-report"):
        return json.loads(Path(self.root, folder, "results.json").read_bytes())

    def statuses(self, folder="opconform-report"):
        return {f"{c['op']}[{c['dtype']}-{c['target']}]": c["status"] for c in self.results(folder)["cells"]}


@pytest.fixture(scope="session")
def warm_numpy():
    """One real worker serves every run on plain NumPy: starting it is most of a small run's time."""
    worker = workers.SpawnedWorker(parse_target("numpy"))
    close, worker.close = worker.close, lambda: None
    yield worker
    close()


@pytest.fixture
def project(tmp_path, monkeypatch, capsys, warm_numpy):
    spawn = workers.SpawnedWorker
    monkeypatch.setattr(
        workers, "SpawnedWorker", lambda t, *more: warm_numpy if t == warm_numpy.target else spawn(t, *more)
    )
    root = tmp_path / "my prøject"
    root.mkdir()
    monkeypatch.chdir(root)
    return Project(root, capsys)


@pytest.fixture(params=["run", "pytest"])
def door(request, project):
    """Checks the project's specs through one front door. Takes flags as `opconform run` spells them."""

    def check(*flags):
        if request.param == "run":
            return project.run(*flags)
        options = [flag.replace("--", "--opconform-", 1) for flag in ("--depth=quick", *flags)]
        return project.pytest("specs", *options)

    return check


@pytest.fixture
def library(project):
    """Writes the source of a module that bindings reach as LIBRARY, on the target `numpy`."""
    project.settings("targets.numpy.env = {PYTHONPATH = 'library', PYTHONDONTWRITEBYTECODE = '1'}")
    return lambda source: project.write("library/library.py", PRELUDE + textwrap.dedent(source))
