"""A framework's published releases, installed with pip into cached environments."""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from packaging.version import InvalidVersion, Version

from opconform.harness.files import cache_folder, locked

_LISTING = "Available versions:"
_TAG = "import sys, sysconfig; print(sys.implementation.cache_tag, sysconfig.get_platform(), sep='-')"


class Unavailable(Exception):
    """A release that cannot be installed or run here."""


class Releases:
    """pip runs with the user's configuration, which decides where releases come from."""

    def __init__(self, distribution: str, companions: Sequence[str] = (), python: str | None = None) -> None:
        """`python` makes the environments, and so decides which releases have a wheel."""
        self.distribution = distribution
        self.companions = tuple(companions)
        self.python = python or sys.executable
        self.folder = cache_folder() / "releases" / _run(self.python, "-I", "-c", _TAG).split()[-1]

    def published(self, installed: Version) -> list[Version]:
        """The releases that have a wheel for this Python. It asks the pip beside an installed release."""
        output = _pip(self.install(installed), "index", "versions", "--only-binary=:all:", self.distribution)
        versions = set()
        for text in output.partition(_LISTING)[2].partition("\n")[0].split(","):
            try:
                versions.add(Version(Version(text).public))
            except InvalidVersion:
                continue
        if not versions:
            raise Unavailable(f"pip lists no release of {self.distribution}")
        return sorted(versions)

    def install(self, version: Version, *constraints: str) -> Path:
        """The Python of an environment that holds the release and meets `constraints`."""
        home = self.folder / f"{self.distribution}-{version}"
        python = home / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
        ready = home / "ready"
        wanted = (f"{self.distribution}=={version}", *self.companions, *constraints)
        with locked(home):
            cached = ready.exists() and python.exists()
            if cached and not constraints:
                return python
            try:
                if not cached:
                    _run(self.python, "-m", "venv", "--clear", str(home))
                # Without the mark, an environment that was interrupted is built again.
                ready.unlink(missing_ok=True)
                _pip(python, "install", "--only-binary=:all:", "--no-compile", *wanted)
            except Unavailable:
                shutil.rmtree(home, ignore_errors=True)
                raise
            ready.touch()
        return python


def _pip(python: Path, *arguments: str) -> str:
    return _run(str(python), "-I", "-m", "pip", "--disable-pip-version-check", "--no-input", *arguments)


def _run(*command: str) -> str:
    done = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    if done.returncode:
        lines = [line for line in (done.stdout + done.stderr).splitlines() if line.strip()]
        errors = [line for line in lines if line.startswith("ERROR")]
        raise Unavailable((errors or lines or [f"exit status {done.returncode}"])[-1])
    return done.stdout
