"""Runs the examples of README.md and docs/*.md. Each page runs from top to bottom, in an empty folder.

- A block whose first line is a comment with a file's name (`# kernel.py`) is saved as that file.
- In a `console` block, each `$ ` line is run. It must exit 0, or as its comment says (`# exits 1`).
  Each line below it must occur in its output; `...` stands for anything.
- Any other `python` block that starts with an import is run.
- A whole spec in a `yaml` block is loaded, and so are the settings in a `toml` block.
- `sh` blocks are not run, but each flag that they give to opconform must exist.
"""

import os
import re
import shlex
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest
import typer

from opconform.cli import app
from opconform.harness.run.settings import read_settings
from opconform.harness.spec.catalog import load_spec
from opconform.harness.targets import parse_target

ROOT = Path(__file__).parents[2]
each_page = pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda page: page.name
)


def blocks(page):
    fence = re.compile(r"^( *)```(\w*)[^\n]*\n(.*?)^\1```$", re.MULTILINE | re.DOTALL)
    for _, language, body in fence.findall(page.read_text(encoding="utf-8")):
        yield language, textwrap.dedent(body).replace("\\\n", " " if language != "python" else "\\\n")


@each_page
def test_links_flags_specs_and_settings_are_valid(page, tmp_path):
    prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"))
    links = re.findall(r"\]\((?!\w+:|#)([^)#\s]+)", prose)
    assert [link for link in links if not (page.parent / link).exists()] == []

    commands = typer.main.get_command(app).commands
    for language, body in blocks(page):
        if language in ("sh", "bash", "console"):
            for name, rest in re.findall(r"(?m)^(?:\$ )?(?:\S*/)?opconform ([a-z]+)(.*)", body):
                known = {"--help"}.union(*(p.opts + p.secondary_opts for p in commands[name].params))
                words = shlex.split(rest, comments=True)
                assert {word.partition("=")[0] for word in words if word.startswith("--")} <= known
        elif language == "toml" and "[tool.opconform" in body:
            (tmp_path / "pyproject.toml").write_text(body, encoding="utf-8")
            assert read_settings(tmp_path).model_fields_set
        elif language == "yaml" and all(re.search(f"(?m)^{key}:", body) for key in ("op", "reference")):
            (tmp_path / "spec.yaml").write_text(body, encoding="utf-8")
            assert load_spec(tmp_path / "spec.yaml").op


@pytest.mark.slow
@each_page
def test_examples_run_as_shown(page, tmp_path):
    path = os.pathsep.join([os.path.dirname(sys.executable), os.environ["PATH"]])

    def run(command, shown=()):
        bare, _, status = command.partition("# exits ")
        done = subprocess.run(
            bare,
            shell=True,
            cwd=tmp_path,
            env={**os.environ, "PATH": path, "PYTHONUTF8": "1"},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        assert done.returncode == int(status or 0), f"$ {command}\n{done.stdout}"
        for piece in (piece for line in shown for piece in line.split("...")):
            assert " ".join(piece.split()) in " ".join(done.stdout.split()), f"$ {command}\n{done.stdout}"

    for language, body in blocks(page):
        if named := re.match(r"# ([\w./-]+\.\w+)\n", body):
            (tmp_path / named[1]).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / named[1]).write_text(body, encoding="utf-8")
        elif language == "python" and body.startswith(("import ", "from ")):
            (tmp_path / "example.py").write_text(body, encoding="utf-8")
            guest = parse_target("paddle").guest if body.startswith("import paddle") else None
            run(f'"{guest or "python"}" example.py')
        elif language == "console":
            for step in re.split(r"(?m)^\$ ", body)[1:]:
                command, *shown = step.splitlines()
                run(command, shown)
