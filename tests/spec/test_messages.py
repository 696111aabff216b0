"""Anything wrong gets its file, its line, its cause and a suggestion."""

import re

import pytest

from opconform.harness.errors import UsageError
from opconform.harness.spec.catalog import load_spec

QUOTE = "in quotes"

FAULTS = [
    # The text from line 1, the line of its one problem, and what the message must say.
    ("sumary: a", 1, 'unknown key "sumary"; did you mean "summary"?'),
    ("Summary: a", 1, 'did you mean "summary"?'),
    ("parms: {p: 1}\nreference: x + p", 1, 'did you mean "params"?'),
    ("path: elsewhere", 1, 'unknown key "path"'),
    ("summary: a\nsummary: b", 2, 'duplicate key "summary", first on line 1'),
    ("params:\n  p: 1\n  'p': 2", 3, 'duplicate key "p"'),
    ("format: 2\nnovelty: yes", 1, "has format 2, and this opconform reads up to 1; upgrade"),
    ("format: one", 1, "write a whole number"),
    ("op: my op", 1, "cannot name an op"),
    ("op:", 1, '"op" has no value'),
    ("family: unari", 1, 'did you mean "unary"?'),
    ("dtypes:\n  - int8\n  - flaot16", 3, 'unknown dtype "flaot16"; did you mean "float16"?'),
    ("dtypes: int8, int16", 1, "write [int8, int16]"),
    ("dtypes: [float]", 1, '"float32", or the group "floating"'),
    ("op:\u00a0a", 1, "no-break space"),
    ("```yaml", 1, "fence"),
    ("op: a.", 1, "cannot name an op"),
    ("dtypes: []", 1, "is empty"),
    ("inputs: x, y", 1, "list names as [x, y]"),
    ("inputs: [x, x]", 1, "listed twice"),
    ("inputs: [x, y]", 1, "family unary"),
    ("inputs: [lambda]", 1, "reserved word"),
    ("inputs: [\u00b5]", 1, 'as "\u03bc"'),
    ("inputs:\n  x:\n    optonal: true", 3, 'did you mean "optional"?'),
    ("inputs: {x: {optional:true}}", 1, "space after the colon"),
    ("inputs: {x: {optional: maybe}}", 1, "write true or false"),
    ("inputs: {x: {dtype: integer}}", 1, "is a group"),
    ("inputs: {x: {range: [0]}}", 1, "too few"),
    ("inputs: {x: {range: [0, 1, 2]}}", 1, "at most 2"),
    ("inputs: [x]\nparams: {x: 1}", 1, "both an input and a param"),
    ("params:\n  - {a: 1, b: 1}\n  - {a: 2}", 3, 'lack "b"'),
    ("params: {a: []}", 1, "has no values"),
    ("params: {size: [3, 3]}", 1, "[[3, 3]]"),
    ("params: {a: [1 2]}", 1, "put commas"),
    ("params: {a: [1,000]}", 1, "leading zero"),
    ("params: {a: 017}", 1, "leading zero"),
    ("params: {a: \u22121}", 1, "not a real number"),
    ("params: {a: 1e400}", 1, "too large"),
    ("params: {a: 1e-400}", 1, "too small"),
    ("params: {a: {b: 1}}", 1, "cannot be a mapping"),
    ("params: {to: [flaot32]}\nresult: to", 1, 'did you mean "float32"?'),
    ("family: rowwise\nsizes: {n: -1}", 2, "greater than or equal to 0"),
    ("family: rowwise\nsizes: {n: 1.5}", 2, "whole number"),
    ("family: rowwise\nsizes: {n: []}", 2, "has no sizes"),
    ("\nreference: exp(y)", 1, 'unknown name "y"'),
    ("summary: a\nreference: expp(x)", 2, 'did you mean "exp"?'),
    ("reference: >\n  y = x * x\n  y + 1", 1, 'write "|"'),
    ("reference: x[1: 2]", 1, QUOTE),
    ("reference: - x", 1, QUOTE),
    ("reference: [x, x]", 1, QUOTE),
    ("reference: [x][0]", 1, QUOTE),
    ("reference: |x|", 1, QUOTE),
    ("reference: !x", 1, QUOTE),
    ("reference: *x", 1, QUOTE),
    ("reference: 'a' + x", 1, QUOTE),
    ("reference: python: f.py:fn", 1, QUOTE),
    ("reference: {python: f.py}\ntolerance: exact", 1, "FILE_OR_MODULE:FUNCTION"),
    ("reference: {python: 'f.py:fn'}\ndtypes: [int8, half]", 1, "and float16 would need one"),
    ("reference: {python: 'f.py:fn'}\ntolerance: {default: exact, half-torch: derived}", 1, "float16 would"),
    ("result: boool", 1, 'did you mean "bool"?'),
    ("result: {selects: z}", 1, 'unknown input "z"'),
    ("result: {distinct: true}", 1, 'add "selects"'),
    ("tolerance:\n  atol: 0\n  ulp: -1", 3, "cannot be negative"),
    ("tolerance: {atol: inf}", 1, "not a finite number"),
    ("tolerance: {atol: nan}", 1, "not a finite number"),
    ("tolerance: 1e-3", 1, "has no unit"),
    ("tolerance: exat", 1, 'did you mean "exact"?'),
    ("tolerance: {half: {why: slack}}", 1, "has no amount"),
    ("tolerance: {half: {ulps: 1}}", 1, 'did you mean "ulp"?'),
    ("tolerance: {flaot16: exact}", 1, 'did you mean "float16"?'),
    ("tolerance: {defualt: exact}", 1, 'did you mean "default"?'),
    ("tolerance: {troch: exact}", 1, 'did you mean "torch"?'),
    ("tolerance:\n  torch:cdua: exact", 2, 'did you mean "cuda"?'),
    ("tolerance:\n  flaot16-torch:cpu: exact", 2, 'did you mean "float16"?'),
    ("tolerance:\n  float16-troch:cpu: exact", 2, 'did you mean "torch"?'),
    ("tolerance: {torch-float16: exact}", 1, '"float16-torch:cpu"'),
    ("tolerance:\n  half: exact\n  float16: derived", 3, 'means the same as "half"'),
    ("bindings:\n  padle: f(x)", 2, 'did you mean "paddle"?'),
    ("bindings:\n  ort: Exp(x)", 2, 'did you mean "onnxruntime"?'),
    ("bindings:\n  torch:cuda: f(x)", 2, 'write "torch"'),
    ("tolerance: {default:exact: exact}", 1, "space after the colon"),
    ("summary: !%ed%a0%80 a", 1, QUOTE),
    ("bindings:\n  torch:", 2, '"torch" has no value'),
    ("bindings:\n  torch: torch.exp(x", 2, "does not parse"),
    ("bindings:\n  torch: y = torch.exp(x)", 2, "one Python expression"),
    ("bindings:\n  torch: (lambda t: t)(x)", 2, QUOTE),
    ("bindings:\n  torch: [x]", 2, QUOTE),
    ("bindings: {torch: torch.sum(x, dim=0)}", 1, QUOTE),
    ("bindings: {torch: x[0]}", 1, QUOTE),
    ("bindings: {torch: {call: f(x), scalars: y}}", 1, 'unknown input "y"'),
    ("bindings: {torch: {call: f(x), scalar_call: g(x)}}", 1, "would never run"),
    ("conventions:\n  - frameworks: troch\n    source: a\n    result: bool", 2, 'did you mean "torch"?'),
    ("conventions:\n  - result: bool", 2, '"source" is missing'),
    ("conventions:\n  - source: a", 2, "changes nothing"),
    ("conventions:\n  - source: a\n    reference: z", 3, 'unknown name "z"'),
    ("cases:\n  - name: a\n    x: [[1], [1, 2]]", 3, "ragged"),
    ("cases:\n  - name: a\n    x: [1, [2]]", 3, "ragged"),
    ("cases:\n  - name: a\n    x: [1 2]", 3, "put commas"),
    ("cases:\n  - name: a\n    x: [1, null]", 3, "null is not a number"),
    ("cases:\n  - name: a\n    x: 1\n    expct: 1", 4, 'did you mean "expect"?'),
    ("cases:\n  - name: a", 2, 'lacks input "x"'),
    ("cases:\n  - x: 1", 2, '"name" is missing'),
    ("cases:\n  - [1, 2]", 2, "write a mapping"),
    ("cases:\n  - {name: a, x: 1}\n  - {name: a, x: 2}", 3, "two cases"),
    ("cases: {name: a, x: 70000, dtypes: [float32, half]}", 1, "float16 cannot hold 70000"),
    ("cases: {name: a, x: 1e-10, dtypes: half}", 1, "float16 cannot hold 1e-10"),
    ("cases: {name: a, x: inf, dtypes: e4m3}", 1, "float8_e4m3fn cannot hold inf"),
    ("cases: {name: a, x: 1j}", 1, "no other dtype"),
    ("cases: {name: a, x: [1, 0.5]}\ndtypes: integer", 1, "cannot hold 0.5"),
    ("cases: {name: a, x: 1, dtypes: int8}", 1, 'lack "int8"'),
    ("cases: {name: a, x: 300}\ninputs: {x: {dtype: uint8}}", 1, "uint8 cannot hold 300"),
    ("cases: {name: a, x: [1]}\nfamily: shaped\ninputs: {x: {shape: [m, n]}}", 1, "give it 2"),
    ("cases: {name: a, x: 1, expect: [1]}\nreference: x, x\nresult: [same, same]", 1, "2 outputs"),
    ("params:\n\tp: 1", 2, "indent with spaces"),
    ("params:\n    p: 1\n  q: 2", 3, "check the indentation"),
    ("summary: a\naliases: [b, c", 2, "close the bracket"),
    ('summary: "a', 1, "close the quote"),
    ("summary: a\n---\nsummary: b", 3, "a file of its own"),
    ("aliases: &a [*a]", 1, "never end"),
    ("tolerance: {<<: exact}", 1, "merges mappings only"),
    ("summary: !!python/object/apply:os.getcwd []", 1, "as a tag"),
]


@pytest.mark.parametrize(("text", "line", "words"), FAULTS, ids=[fault[0] for fault in FAULTS])
def test_one_fault_gets_one_message(problems, text, line, words):
    (message,) = problems(text)
    assert message.startswith(f"{line}: ")
    assert words in message


def test_all_problems_come_at_once_in_the_order_of_their_lines(problems):
    found = problems("""
        colour: red
        family: unari
        dtypes: [flaot16]
        reference: exp(y)
        summary: a
        summary: b
        tolerance: {half: {ulp: -1}, troch: exact}
        bindings: {padle: f(x), torch: "f(x"}
        cases:
          - x: [1]
          - {name: b, x: [[1], [1, 2]]}
    """)
    assert [int(message.split(":")[0]) for message in found] == [1, 2, 3, 4, 6, 7, 7, 8, 8, 10, 11]


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", ":1: the file is empty"),
        (b"# to do\n", ":1: the file is empty"),
        (b"\n- op: a\n", ":2: the file holds a list"),
        ("op: a\nsummary: café".encode("cp1252") + b"\n", ":2: not readable as text"),
        (b"\x80\x04\x95 a pickle", "save the file as UTF-8"),
        (b"op: a\n", ':1: "reference" is missing'),
        (b"op: a\nreferense: x\n", ':2: unknown key "referense"'),
    ],
)
def test_a_file_that_is_no_spec(tmp_path, data, words):
    (path := tmp_path / "a.yaml").write_bytes(data)
    with pytest.raises(UsageError, match=re.escape(words)):
        load_spec(path)


def test_a_message_is_one_short_line_whatever_it_quotes(problems):
    (message,) = problems(f'cases: {{name: a, x: "\\e[31m\\n{"z" * 5000}"}}')
    assert message.isprintable()
    assert len(message) < 600
