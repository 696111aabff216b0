"""Whatever a kernel does, it costs only its own calls."""

import os
import signal
import subprocess
import sys
import time
from dataclasses import replace

import numpy as np
import psutil
import pytest

from opconform.adapters.contract import Failed
from opconform.harness.targets import parse_target

MISBEHAVES_ON_3 = """
import ctypes
def kernel(x):
    if x[0] == 3:
        {}
    return -x
"""


def summary(outcomes):
    return [x.reason if isinstance(x, Failed) else x.outputs[0].bits[0] for x in outcomes]


def gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def eventually(condition):
    for _ in range(600):
        if condition():
            return True
        time.sleep(0.05)
    return False


@pytest.mark.parametrize(
    ("statement", "options", "reason", "message"),
    [
        ("ctypes.string_at(0)", {}, "crash", "SIGSEGV"),
        ("os.abort()", {}, "crash", "SIGABRT"),
        ("os._exit(0)", {}, "crash", "exited with status 0"),
        ("sys.exit(4)", {}, "raised", "SystemExit: 4"),
        ("raise KeyboardInterrupt", {}, "crash", ""),
        ("time.sleep(1000)", {"timeout": 1}, "timeout", "no answer in 1 s"),
        (
            "[np.ones(1 << 20) + (time.sleep(0.005) or 0) for _ in range(300)]",
            {"memory": 0.1},
            "crash",
            "0.1 GiB",
        ),
        ("np.ones(1 << 60, 'u1')", {}, "raised", "MemoryError"),
        ("return 'three'", {}, "bad_result", "returned str, not a tensor"),
        ("return None", {}, "bad_result", "NoneType"),
        ("raise NotImplementedError('no threes')", {}, "refused", "no threes"),
        ("no_such_name", {}, "raised", "NameError"),
        ("raise ValueError('\\udc80' * 9999)", {}, "raised", "\\udc80"),
        ("input()", {}, "raised", "EOFError"),
    ],
)
def test_a_bad_call_costs_only_itself(kernel, call, statement, options, reason, message):
    worker = kernel(MISBEHAVES_ON_3.format(statement), options=options)
    outcomes = list(worker.run([call(None, x=[n]) for n in (1, 2, 3, 4)]))
    assert summary(outcomes) == [-1, -2, reason, -4]
    assert message in outcomes[2].message
    assert len(outcomes[2].message.encode()) <= 500


def test_crashes_at_both_ends_and_side_by_side_are_each_named(kernel, call):
    worker = kernel(MISBEHAVES_ON_3.format("os.abort()"))
    outcomes = worker.run([call(None, x=[n]) for n in (3, 1, 3, 3, 2, 3)])
    assert summary(outcomes) == ["crash", -1, "crash", "crash", -2, "crash"]
    assert summary(worker.run([call(None, x=[5])])) == [-5]


def test_a_crash_that_happens_once_is_still_reported(kernel, call, tmp_path):
    once = f"os.path.exists({str(tmp_path / 'seen')!r}) or os.mkdir({str(tmp_path / 'seen')!r}) or os.abort()"
    worker = kernel(MISBEHAVES_ON_3.format(once))
    assert summary(worker.run([call(None, x=[n]) for n in (1, 3, 3)])) == [-1, "crash", -3]


def test_a_kernel_that_always_hangs_is_given_up_on(kernel, call):
    worker = kernel("def kernel(x): time.sleep(1000)", options={"timeout": 0.2})
    outcomes = list(worker.run([call(None, x=[1])] * 500))
    assert summary(outcomes) == ["timeout"] * 500
    assert outcomes[-1].message.startswith("not tried")


def test_a_worker_killed_between_calls_blames_no_call(kernel, call):
    worker = kernel("def kernel(x): return np.array([os.getpid()])")
    (first,) = summary(worker.run([call(None, x=[1])]))
    os.kill(first, signal.SIGTERM)
    assert eventually(lambda: gone(int(first)))
    (second,) = summary(worker.run([call(None, x=[1])]))
    assert second not in (first, "crash", "error")


def test_memory_that_builds_up_over_many_calls_blames_none(kernel, call):
    source = """
        cache = []
        def kernel(x):
            cache.append(np.ones(1 << 20))
            return time.sleep(0.03) or -x
    """
    assert summary(kernel(source, options={"memory": 0.2}).run([call(None, x=[1])] * 40)) == [-1] * 40


def test_noise_on_both_streams_is_harmless(kernel, call):
    worker = kernel("""
        print("loading")
        def kernel(x):
            os.write(1, b"\\x80" * 300_000)
            print("x" * 300_000, file=sys.stderr)
            return -x
    """)
    assert summary(worker.run([call(None, x=[n]) for n in (1, 2, 3)])) == [-1, -2, -3]


def test_flush_to_zero_does_not_outlive_the_call_that_set_it(shared, call):
    tiny = np.full(32, 1e-40, np.float32)
    flushed, after = shared("torch").run(
        [call("torch.set_flush_denormal(True) and x + x", x=tiny), call("x + x", x=tiny)]
    )
    assert not flushed.outputs[0].bits.any()
    assert after.outputs[0].bits.tobytes() == (tiny + tiny).tobytes()


def test_large_batches_sent_to_all_before_any_is_read(workers, call):
    both = [workers.get(replace(parse_target("numpy"), name=name)) for name in "ab"]
    calls = [call("x + 1", x=np.full(1 << 19, n)) for n in range(8)]
    started = [worker.run(calls) for worker in both]
    assert [summary(outcomes) for outcomes in reversed(started)] == [list(range(1, 9))] * 2


def test_time_spent_unread_is_not_a_hang(kernel, call):
    worker = kernel("def kernel(x): return -x", options={"timeout": 1})
    outcomes = worker.run([call(None, x=np.full(1 << 19, n)) for n in (1, 2, 3)])
    next(outcomes)
    time.sleep(1.3)
    assert summary(outcomes) == [-2, -3]


def test_the_timeout_is_for_one_call_and_not_for_the_batch(kernel, call):
    worker = kernel("def kernel(x): return time.sleep(0.1) or -x", options={"timeout": 1})
    assert summary(worker.run([call(None, x=[1])] * 14)) == [-1] * 14


def test_abandoned_outcomes_are_not_taken_for_later_ones(kernel, call):
    worker = kernel(MISBEHAVES_ON_3.format("os.abort()"))
    next(worker.run([call(None, x=[n]) for n in (1, 2, 3, 4)]))
    worker.run([call(None, x=[5])])
    assert summary(worker.run([call(None, x=[6])])) == [-6]


def test_closing_ends_a_busy_worker_and_its_children(kernel, call):
    worker = kernel("""
        import subprocess
        child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(1000)"])
        def kernel(x):
            time.sleep(float(x[0]))
            return np.array([os.getpid(), child.pid])
    """)
    pids = next(worker.run([call(None, x=[0])])).outputs[0].bits.tolist()
    worker.run([call(None, x=[1000])])
    worker.close()
    assert eventually(lambda: all(map(gone, pids)))


PARENT = """
import signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
import numpy as np
from opconform.adapters.contract import Call, Tensor
from opconform.harness.targets import Target
from opconform.harness.workers.pool import Workers
with Workers() as workers:
    worker = workers.get(Target("t", "numpy", impl=sys.argv[1]))
    list(worker.run([Call(None, "int8", "int8", {"x": Tensor("int8", np.ones(1, "i1"))}, {})]))
"""


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGTERM, signal.SIGINT])
def test_no_worker_outlives_its_parent(tmp_path, ending):
    pid_file = tmp_path / "pid"
    (tmp_path / "spin.py").write_text(
        "import os, pathlib\ndef kernel(x):\n"
        f"    pathlib.Path({str(pid_file)!r}).write_text(str(os.getpid()))\n"
        "    while True: pass"
    )
    command = [sys.executable, "-c", PARENT, f"{tmp_path / 'spin.py'}:kernel"]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as parent:
        assert eventually(lambda: pid_file.exists() and pid_file.read_text())
        parent.send_signal(ending)
    assert eventually(lambda: gone(int(pid_file.read_text())))


LEAVES_A_MINE = """
mines = []
def kernel(x):
    if x[0] == 2:
        mines.append(1)
    if x[0] == 3 and mines:
        os.abort()
    return -x
"""


def test_damage_that_one_op_leaves_behind_is_not_blamed_on_the_next(kernel, call):
    worker = kernel(LEAVES_A_MINE)
    worker.begin(("first", "float32"))
    assert summary(worker.run([call(None, x=[2])])) == [-2]
    worker.begin(("second", "float32"))
    assert summary(worker.run([call(None, x=[n]) for n in (1, 3, 4)])) == [-1, -3, -4]
    assert [death.blamed for death in worker.deaths()] == [("first", "float32")]


def test_damage_that_an_op_does_to_itself_is_its_crash(kernel, call):
    worker = kernel(LEAVES_A_MINE.replace("return -x", "return time.sleep(0.03) or -x"))
    worker.begin(("first", "float32"))
    assert summary(worker.run([call(None, x=[1])])) == [-1]
    worker.begin(("second", "float32"))
    assert summary(worker.run([call(None, x=[n]) for n in (2, 1, 3, 2)])) == [-2, -1, "crash", -2]
    worker.begin(("third", "float32"))
    assert summary(worker.run([call(None, x=[3])])) == [-3]
    assert not worker.deaths()


def test_a_call_with_more_work_gets_more_time(kernel, call):
    worker = kernel("def kernel(x): return time.sleep(1) or -x", options={"timeout": 0.3})
    slow = call(None, x=[1])
    assert summary(worker.run([replace(slow, patience=100), slow])) == [-1, "timeout"]
