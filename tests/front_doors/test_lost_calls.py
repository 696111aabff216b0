"""A worker that dies or hangs, and a device that is full, are never green."""

import os
import subprocess
import sys

import pytest

ON_THE_71ST_CALL = """
calls = []
def twice(x):
    calls.append(1)
    if len(calls) == 71:
        {}
    return x + x
"""


@pytest.mark.parametrize(("ending", "status"), [("os.abort()", "crash"), ("time.sleep(1000)", "timeout")])
def test_a_library_that_dies_after_many_calls(project, library, ending, status):
    library(ON_THE_71ST_CALL.format(ending))
    path = project.root / "pyproject.toml"
    path.write_text(path.read_text() + "targets.numpy.options = {timeout = 1}\n")
    project.spec(binding="LIBRARY.twice(x)", dtypes="integer")
    outcome = project.run()
    assert (outcome.status, outcome.says("a worker died")) == (1, True)
    assert status in project.statuses().values()


def test_damage_is_charged_to_the_op_that_did_it(project, library):
    library("""
        mines = []
        def lay(x): return mines.append(1) or x + x
        def tread(x): return os.abort() if mines else x + x
    """)
    project.spec("a_lay", "LIBRARY.lay(x)", "int8")
    project.spec("b_tread", "LIBRARY.tread(x)", "int8")
    assert project.run().status == 1
    assert project.statuses() == {"a_lay[int8-numpy:cpu]": "crash", "b_tread[int8-numpy:cpu]": "pass"}


def test_a_death_that_nothing_repeats(project, library):
    library("""
        def twice(x):
            if x.itemsize == 2 and not os.path.exists("died"):
                os.mkdir("died")
                os.abort()
            return x + x
    """)
    project.spec(binding="LIBRARY.twice(x)")
    outcome = project.run()
    assert (outcome.status, outcome.says("after these calls"), outcome.says("for twice[int8]")) == (
        2,
        True,
        True,
    )


SMALL_DEVICE = """
import os
from opconform.adapters.numpy_adapter import NumpyAdapter

class SmallDevice(NumpyAdapter):
    def missing(self, device):
        return None

    def get(self, value):
        if {}:
            raise RuntimeError("CUDA error: {}")
        return super().get(value)
"""


@pytest.fixture
def device(project):
    """Declares the target `small`: NumPy on a device that is full whenever a condition holds."""

    def declare(condition, message="CUBLAS_STATUS_ALLOC_FAILED"):
        project.write("small_device.py", SMALL_DEVICE.format(condition, message))
        project.write("small-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: small\nVersion: 1\n")
        entry = "[opconform.adapters]\nsmall = small_device:SmallDevice\n"
        project.write("small-1.dist-info/entry_points.txt", entry)
        environment = {**os.environ, "PYTHONPATH": str(project.root)}
        command = [
            sys.executable,
            "-m",
            "opconform",
            "run",
            "--specs=specs",
            "--op=twice",
            "--target=small:gpu",
        ]
        return subprocess.run(command, env=environment, capture_output=True).returncode

    return declare


def test_a_device_that_is_full_for_a_moment_loses_nothing(project, device):
    project.spec(binding="x", dtypes="float16")
    assert device("value.itemsize == 2 and not os.path.exists('was full') and not os.mkdir('was full')") == 1
    assert (project.root / "was full").exists()
    assert project.statuses() == {"twice[float16-small:gpu]": "fail"}


def test_a_first_transfer_that_fails_for_another_reason_is_no_refusal(project, device):
    project.spec(dtypes="float16, float32")
    assert device("value.itemsize == 2", "the device is busy or unavailable") == 2
    assert project.statuses()["twice[float16-small:gpu]"] == "error"


def test_cases_that_never_fit_make_an_error(project, device):
    project.spec(dtypes="float16")
    assert device("value.size > 5000") == 2
    assert "did not fit in memory" in project.results()["cells"][0]["reason"]
