import textwrap

import pytest

from opconform.harness.errors import UsageError
from opconform.harness.spec.catalog import load_spec

_SMALLEST = {
    "op": "mine",
    "family": "unary",
    "inputs": "[x]",
    "dtypes": "[floating]",
    "reference": "exp(x)",
    "bindings": "{numpy: np.exp(x)}",
}


@pytest.fixture
def write(tmp_path):
    """Writes some YAML, from line 1, and below it those keys of the smallest spec that it lacks."""

    def write(text="", name="mine.yaml"):
        text = textwrap.dedent(text).strip("\n")
        given = {line.partition(":")[0] for line in text.splitlines()}
        rest = [f"{key}: {value}" for key, value in _SMALLEST.items() if key not in given]
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("\n".join([text, *rest, ""]), encoding="utf-8")
        return path

    return write


@pytest.fixture
def load(write):
    return lambda text="": load_spec(write(text))


@pytest.fixture
def problems(write):
    """The messages that some YAML earns, each as "LINE: cause; suggestion"."""

    def problems(text):
        path = write(text)
        with pytest.raises(UsageError) as caught:
            load_spec(path)
        assert all(problem.startswith(f"{path}:") for problem in caught.value.problems)
        return [problem.removeprefix(f"{path}:") for problem in caught.value.problems]

    return problems
