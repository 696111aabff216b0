import os
import textwrap
from dataclasses import replace

import numpy as np
import pytest

from opconform.adapters.contract import Call, Tensor
from opconform.harness.targets import parse_target
from opconform.harness.workers.pool import Workers


@pytest.fixture(scope="module")
def shared():
    """Gives the worker for a target's name. A module's tests share them: imports are slow."""
    with Workers() as workers:
        yield lambda name, /, **fields: workers.get(replace(parse_target(name), **fields))


@pytest.fixture
def workers():
    with Workers() as workers:
        yield workers


@pytest.fixture
def kernel(workers, tmp_path):
    """Gives a worker for the function `kernel` in some source."""

    def start(source, target="numpy", **fields):
        path = tmp_path / "my kernel.py"
        path.write_text("import os, sys, time\nimport numpy as np\n" + textwrap.dedent(source))
        return workers.get(replace(parse_target(target), impl=f"{path}:kernel", **fields))

    return start


@pytest.fixture(scope="session")
def call():
    """Makes a call. Lists and arrays become tensors of the call's dtype, which NumPy must have."""

    def make(
        expression, dtype="float32", params=None, result_dtype=None, outputs=1, writes=None, opset=None, **xs
    ):
        operands = {
            name: Tensor(dtype, np.array(x, dtype)) if isinstance(x, list | np.ndarray) else x
            for name, x in xs.items()
        }
        return Call(expression, dtype, result_dtype or dtype, operands, params or {}, outputs, writes, opset)

    return make


@pytest.fixture(scope="session")
def old_python():
    """Python 3.9 with NumPy 1.26, onnxruntime 1.17, Paddle 2.6, and no opconform."""
    return os.environ.get("OPCONFORM_TEST_OLD_PYTHON") or pytest.skip("see .ci/install-back-ends")
