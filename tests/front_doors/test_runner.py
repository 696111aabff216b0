"""Lanes, interruptions, resumed sweeps and Dask, with real processes."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import ExitStack, closing, contextmanager, suppress

import psutil
import pytest

from opconform.harness.options import Options
from opconform.harness.results import TargetInfo
from opconform.harness.run.lanes import InProcess, cores
from opconform.harness.run.runner import Run, learn
from opconform.harness.run.selection import Selection
from opconform.harness.run.settings import Settings, read_settings
from opconform.harness.spec.catalog import load_specs

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")

# While the file "hold" exists, int16 waits, and says in which process.
HELD = """\
import os, pathlib, time

def twice(x):
    hold = pathlib.Path(__file__).with_name("hold")
    if x.itemsize == 2 and hold.exists():
        hold.with_name(f"held-{os.getpid()}").touch()
        while hold.exists():
            time.sleep(0.02)
    return x + x
"""


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@contextmanager
def python(*arguments):
    process = psutil.Popen(
        [sys.executable, "-m", *arguments], stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )
    try:
        yield process
    finally:
        with suppress(psutil.NoSuchProcess):
            process.kill()
        process.stdout.close()
        process.wait()


@pytest.fixture
def held(project):
    """A spec whose int16 cell waits. Gives a function that waits for that, and returns the worker."""
    path = project.write("held.py", HELD)
    project.spec(
        binding=f"__import__('runpy').run_path({str(path)!r})['twice'](x)", dtypes="int8, int16, int32"
    )
    project.settings("specs = 'specs'\nops = 'twice'\ntargets = 'numpy'\ndepth = 'quick'")
    project.write("hold", "")
    # A shell's background job ignores SIGINT, and its children would inherit that.
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield lambda: psutil.Process(int(wait_for(lambda: list(project.root.glob("held-*")))[0].name[5:]))
    (project.root / "hold").unlink(missing_ok=True)
    signal.signal(signal.SIGINT, inherited)


def test_lanes_give_the_same_results_in_the_same_order(project):
    project.spec("sound"), project.spec("wrong", binding="x")
    for jobs in (1, 2):
        assert project.run("--target=numpy", f"-j{jobs}", f"--out={jobs}").status == 1
    assert project.results("1")["cells"] == project.results("2")["cells"]
    assert project.results("1")["targets"] == project.results("2")["targets"]


def test_a_small_run_stays_in_one_process_and_a_large_one_does_not_exceed_the_cores(project):
    project.spec()
    units = Selection(Settings()).units(load_specs(["specs"]))
    assert Run(units, Options()).lanes(None) == 1
    assert Run(units, Options()).lanes(64) == len(units)
    assert 1 <= Run(units * 5000, Options()).lanes(None) <= cores()


@posix_only
@pytest.mark.slow
def test_a_lane_that_dies_costs_only_its_own_unit(project, held):
    with python("opconform", "run", "-j2", "--exit-zero") as run:
        worker = held()
        worker.parent().kill()
        run.communicate(timeout=120)
    assert run.returncode == 2
    assert list(project.statuses().values()) == ["pass", "error", "pass"]
    wait_for(lambda: is_gone(worker))


@posix_only
@pytest.mark.parametrize(
    ("command", "stop"),
    [
        ("opconform run -j1 --exit-zero", signal.SIGINT),
        pytest.param("opconform run -j2", signal.SIGTERM, marks=pytest.mark.slow),
        pytest.param("pytest specs", signal.SIGTERM, marks=pytest.mark.slow),
        pytest.param("pytest specs --opconform-jobs=2", signal.SIGINT, marks=pytest.mark.slow),
    ],
)
def test_an_interruption_leaves_no_process_and_results_that_pass_no_gate(project, held, command, stop):
    with python(*command.split()) as run:
        held()
        children = run.children(recursive=True)
        run.send_signal(stop)
        output, _ = run.communicate(timeout=120)
    assert run.returncode == 2
    assert b"Traceback" not in output
    assert all(map(is_gone, children))
    assert "twice[int16-numpy:cpu]" not in project.statuses()
    assert project.results()["complete"] is False
    if "2" not in command:
        assert project.statuses() == {"twice[int8-numpy:cpu]": "pass"}
        assert project.opconform("report", "opconform-report").status == 2
        assert project.opconform("accept", "opconform-report", "--baseline=b.yaml").status == 2


@pytest.mark.slow
def test_a_sweep_resumes_unless_what_it_depends_on_has_changed(project):
    project.settings("targets = 'numpy'")
    helper = project.write("helper.py", "def add(x, y):\n    return x + y\n")
    kernel = project.write("kernel.py", "from helper import add\ndef twice(x):\n    return add(x, x)\n")
    spec = project.spec(dtypes="float32")

    def resumed():
        settings = read_settings()
        units = Selection(settings, impl="kernel.py:twice").units(load_specs(["specs"]))
        work = Run(units, Options("exhaustive"), project.root / "out")
        with closing(InProcess()) as here:
            for _ in zip(range(3), work.execute(here), strict=False):
                pass
        work.forget_parts()
        assert not work.results().complete
        return work.resumed

    assert resumed() == 0
    assert resumed() == 2
    kernel.write_text(kernel.read_text() + "# edited\n")
    assert resumed() == 0
    helper.write_text(helper.read_text() + "# edited\n")
    assert resumed() == 0
    spec.write_text(spec.read_text().replace("2 * x", "x + x"))
    assert resumed() == 0
    project.settings("targets.numpy.env = {LEVEL = '1'}")
    assert resumed() == 0


@posix_only
@pytest.mark.slow
def test_dask_gives_the_same_results_when_a_worker_is_killed_midway(project, held, monkeypatch):
    monkeypatch.setenv("DASK_DISTRIBUTED__SCHEDULER__HTTP__ROUTES", "[]")
    address_file = project.root / "scheduler.json"
    loopback = ["--host=127.0.0.1", "--no-dashboard", "--dashboard-address=127.0.0.1:0"]
    with ExitStack() as stack:
        stack.enter_context(
            python("dask", "scheduler", *loopback, "--port=0", f"--scheduler-file={address_file}")
        )
        wait_for(lambda: address_file.exists() and address_file.read_text().rstrip().endswith("}"))
        address = json.loads(address_file.read_text())["address"]
        one_thread = ["dask", "worker", address, *loopback, "--no-nanny", "--nthreads=1"]
        workers = [stack.enter_context(python(*one_thread)) for _ in range(2)]
        run = stack.enter_context(python("opconform", "run", f"--scheduler={address}", "--out=dask"))
        victim = held().parent()
        assert victim.pid in [worker.pid for worker in workers]
        victim.kill()
        os.unlink("hold")
        output, _ = run.communicate(timeout=180)
        assert run.returncode == 0, output
        assert not [child for worker in workers if worker.pid != victim.pid for child in worker.children()]
    assert project.opconform("run", "--out=local").status == 0
    assert {**project.results("dask"), "created": ""} == {**project.results("local"), "created": ""}


def test_few_lanes_share_a_device_whatever_the_cores(project, monkeypatch):
    monkeypatch.setattr("opconform.harness.run.runner.cores", lambda: 4)
    project.spec(dtypes="float32")

    def lanes(target, jobs=None):
        units = Selection(Settings(), targets=[target]).units(load_specs(["specs"]))
        return Run(units, Options("exhaustive")).lanes(jobs)

    assert (lanes("numpy"), lanes("torch:cuda"), lanes("torch:cuda", 3)) == (4, 2, 3)


def test_a_target_that_runs_in_one_process_and_not_in_another_is_a_problem():
    here, gone = (TargetInfo(framework="torch", device="cuda", version=each) for each in ("2.13", None))
    for first, second in ((here, gone), (gone, here)):
        (problem,) = learn({"torch:cuda": first}, {"torch:cuda": second})
        assert problem == "torch:cuda was not the same throughout the run: 2.13 and missing"
