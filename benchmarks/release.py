"""The catalog on four CPU targets, beside an earlier commit. Each runs on all cores, one after the other.

Usage: python benchmarks/release.py [COMMIT]    # by default, release 0.1.0
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from timing import CPU_TARGETS, ROOT, opconform, show

from opconform.harness.targets import parse_target


def settings() -> str:
    """An earlier commit has to be told of a framework's own environment."""
    tables = (
        f"[tool.opconform.targets.{name}]\n" + (f"python = {guest!r}\n" if guest else "")
        for name in CPU_TARGETS
        for guest in [parse_target(name).guest]
    )
    return "".join(tables)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        folder, old = Path(name, "run"), Path(name, "old")
        folder.mkdir()
        subprocess.run(["git", "clone", "-q", ROOT, old], check=True)
        subprocess.run(["git", "-C", old, "checkout", "-q", *(sys.argv[1:] or ["36efefb"])], check=True)
        ours = opconform("run", *(f"--target={each}" for each in CPU_TARGETS), folder=folder)
        (folder / "pyproject.toml").write_text(settings())
        os.environ["PYTHONPATH"] = str(old / "src")
        theirs = opconform("run", folder=folder)
    show("the whole catalog, seconds", earlier=theirs, now=ours, ratio=theirs / ours)
