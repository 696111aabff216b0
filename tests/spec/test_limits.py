"""Past a limit comes a clear refusal, within a cap on memory and time. At the limit, the file loads."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from opconform.harness import limits

CAPPED = """
import sys
from pydantic import BaseModel
from opconform.harness.errors import UsageError
from opconform.harness.spec.catalog import load_spec
from opconform.harness.yaml_file import read_yaml

class Anything(BaseModel):
    pass

if sys.platform == "linux":
    import resource
    resource.setrlimit(resource.RLIMIT_AS, (2**29, 2**29))
for path in sys.argv[1:]:
    try:
        load_spec(path) if path.endswith(".yaml") else read_yaml(path, Anything)
        print("loaded")
    except UsageError as error:
        print(len(error.problems), *error.problems[-1:])
"""


def capped(*paths):
    """For each file, how many problems it has and the last of them."""
    command = [sys.executable, "-c", CAPPED, *paths]
    return subprocess.check_output(command, text=True, timeout=120).splitlines()


def row(items):
    return f"[{', '.join(map(str, items))}]"


def laughs(first, repeat):
    return "\n".join([f"a0: &a0 {first}", *(f"a{i + 1}: &a{i + 1} {repeat(f'*a{i}')}" for i in range(12))])


TOO_MUCH = {
    "size": ("# " + "x" * limits.SPEC_BYTES, "larger than 1 MiB"),
    "brackets": ("summary: " + "[" * 500_000, "nested more than 32"),
    "dashes": ("summary:\n" + "- " * 400_000, "nested more than 32"),
    "nesting by alias": (laughs("[]", lambda alias: f"[[[[{alias}]]]]"), "nested more than 32"),
    "aliases": (laughs("lol", lambda alias: row([alias] * 9)), "aliases expand past the limit"),
    "merges": (
        laughs("{k: v}", lambda alias: f"{{<<: {row([alias] * 9)}}}"),
        "aliases expand past the limit",
    ),
    "aliased text": (f"a: &a {'x' * 500_000}\nb: {row(['*a'] * 50_000)}", "aliases expand past the limit"),
    "formula": ("reference: x" + " + x" * 100_000, "longer than 20,000 characters"),
    "formula depth": ("reference: x" + " + x" * 200, "deeper than 100"),
    "formula past Python's depth": ("reference: x" + " + x" * 4_000, "formula"),
    "parentheses": ("reference: " + "(" * 9_000 + "x" + ")" * 9_000, "nested"),
    "signs": ("reference: " + "-" * 19_000 + "x", "formula"),
    "binding": ("bindings:\n  numpy: " + "-" * 19_000 + "x", "nested too deeply"),
    "name": (f"inputs: [{'x' * 500_000}]", "past the limit of 100 characters"),
    "digits": (f"params: {{p: {'9' * 500_000}}}", "not a real number"),
    "dimension": (f"family: rowwise\nsizes: {{n: {limits.TENSOR_SIZE + 1}}}", "equal to 67108864"),
    "rank": (f"cases: {{name: a, x: {'[' * 9}{']' * 9}}}", "more than 8 axes"),
    "declared rank": (f"family: shaped\ninputs: {{x: {{shape: {row('n' * 9)}}}}}", "more than 8 axes"),
    "combinations": ("params:" + "".join(f"\n  p{i}: [0, 1]" for i in range(200)), "1,000 combinations"),
    "cases": ("cases: " + row(f"{{name: c{i}, x: 1}}" for i in range(1001)), "more than 1,000 entries"),
    "unknown keys": ("".join(f"k{i}: 1\n" for i in range(30_000)), "only 100 problems are shown"),
    "duplicate keys": ("k: 1\n" * 30_000, "only 100 problems are shown"),
    "keys of a case": ("cases:\n  name: a" + "".join(f"\n  k{i}: 1" for i in range(30_000)), "only 100"),
}


def test_a_spec_past_a_limit_is_refused_under_a_cap(write):
    answers = capped(*(write(text, f"{name}.yaml") for name, (text, _) in TOO_MUCH.items()))
    for (name, (_, words)), answer in zip(TOO_MUCH.items(), answers, strict=True):
        assert words in answer.partition(".yaml:")[2], name
        assert int(answer.split()[0]) in (1, limits.PROBLEMS + 1), name


def test_a_huge_file_is_refused_without_being_read(tmp_path):
    with (path := tmp_path / "baseline").open("wb") as stream:
        stream.truncate(2**30)
    assert "larger than 16 MiB" in capped(path)[0]


@pytest.mark.slow
def test_a_file_of_too_many_values_is_refused_under_a_cap(tmp_path):
    (path := tmp_path / "baseline").write_text("a: [" + "1," * (limits.FILE_BYTES // 2 - 8) + "]")
    assert "more than 2,000,000 values" in capped(path)[0]


def test_a_spec_at_the_limits_loads(load):
    spec = load(f"""
        params: {{a: {row(range(100))}, b: {row(range(10))}}}
        cases: {row(f"{{name: c{i}, x: {'[' * 8}1{']' * 8}}}" for i in range(1000))}
        reference: x{" " * 19_000} + a + b
    """)
    assert (len(spec.params), len(spec.cases)) == (limits.COMBINATIONS, limits.ENTRIES)


def test_the_manual_gives_each_limit():
    page = (Path(__file__).parents[2] / "docs" / "limits.md").read_text(encoding="utf-8")
    documented = {
        name: int(figure.replace(",", "")) << (20 if unit else 0)
        for figure, unit, name in re.findall(r"\| ([\d,]+)( MiB)? \| `(\w+)` \|", page)
    }
    assert documented == {name: value for name, value in vars(limits).items() if name.isupper()}
