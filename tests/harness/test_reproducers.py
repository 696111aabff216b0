"""A reproducer exits 1 while the fault is there, and 0 once it is fixed."""

import subprocess
import sys
from dataclasses import replace

import pytest

from opconform.harness.options import Options
from opconform.harness.run.check import check
from opconform.harness.targets import parse_target
from opconform.harness.workers.pool import Workers

HEADER = """
import os
import numpy as np

def running(x, axis, divisor=1):
    values = np.maximum.accumulate(x, axis)
    places = np.where(x == values, np.indices(x.shape)[axis], 0)
    return values, np.maximum.accumulate(places, axis) // divisor

"""
SOUND = {
    "sqrt": "def kernel(x):\n    return np.sqrt(x)",
    "cummax": "def kernel(x, axis):\n    return running(x, axis)",
    "max": "def kernel(x, axis, keepdims):\n    return np.max(x, axis, keepdims=keepdims)",
}


def exit_status(script, folder):
    (folder / "repro.py").write_text(script)
    done = subprocess.run([sys.executable, "-B", "repro.py"], cwd=folder, capture_output=True, text=True)
    return done.returncode, done.stdout


@pytest.mark.parametrize(
    ("op", "dtype", "body", "kind", "says"),
    [
        (
            "sqrt",
            "bfloat16",
            "np.where((x == 4) & (x.size >= 8), x, np.sqrt(x))",
            "inaccurate",
            "got 4.0 want 2.0",
        ),
        ("sqrt", "float8_e4m3fn", "np.where(x == 4, x, np.sqrt(x))", "inaccurate", "got 4.0 want 2.0"),
        ("sqrt", "complex64", "np.where(x == -4, x, np.sqrt(x))", "inaccurate", "got -"),
        ("sqrt", "float32", "np.sqrt(x) + 0", "zero_sign", "got 0.0 want -0.0"),
        ("sqrt", "float32", "np.sqrt(x).astype('f8')", "wrong_dtype", "got float64 want float32"),
        ("sqrt", "float32", "os.abort() if x.size == 9 else np.sqrt(x)", "crash", "exit status"),
        ("sqrt", "float32", "os.abort()", "crash", "exit status"),
        ("sqrt", "float32", "(np.sqrt(x), x.fill(7))[0]", "input_modified", "unchanged: False"),
        ("max", "float16", "np.fmax.reduce(x, axis, keepdims=keepdims)", "nan_lost", "want nan"),
        ("cummax", "int8", "running(x, axis, 2)", "inaccurate", "want one of"),
    ],
)
def test_the_script_follows_the_fault(shipped, tmp_path, op, dtype, body, kind, says):
    header, source = HEADER, tmp_path / "mine.py"
    source.write_text(f"{header}{SOUND[op].splitlines()[0]}\n    return {body}\n")
    with Workers() as workers:
        worker = workers.get(replace(parse_target("numpy"), impl=f"{source}:kernel"))
        (cell,) = check(
            shipped(op).model_copy(update={"conventions": ()}),
            dtype,
            [worker],
            Options("standard" if op == "sqrt" else "quick"),
        )
    script = next(finding.script for finding in cell.findings if finding.kind == kind)
    status, printed = exit_status(script, tmp_path)
    assert (status, says in printed) == (1, True), printed
    source.write_text(header + SOUND[op])
    assert exit_status(script, tmp_path)[0] == 0


def test_the_input_is_the_smallest_that_fails(cell_of):
    import numpy as np

    cell = cell_of(lambda x: np.where((x == 4) & (x.size >= 8), x, np.sqrt(x)), "sqrt", "float16")
    assert "at 8 elements" in cell.findings[0].cause
