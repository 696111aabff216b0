import inspect
import math

import numpy as np
import pytest

from opconform.harness.errors import FormulaError
from opconform.harness.oracle import mpfr
from opconform.harness.oracle.evaluate import evaluate
from opconform.harness.oracle.formula import parse
from opconform.harness.oracle.points import Exact, Floats
from opconform.harness.oracle.primitives import PRIMITIVES
from opconform.harness.oracle.vocabulary import Vocabulary
from opconform.harness.oracle.words import SIGNATURES

NAN, INF = math.nan, math.inf


@pytest.mark.parametrize("system", [Floats(), Exact()], ids=["float64", "exact"])
@pytest.mark.parametrize(
    ("formula", "x", "expected"),
    [
        ("y = x + 1\ny * y", [1, 2], [4, 9]),
        ("x // 2", [-7, 7], [-4, 3]),
        ("x % 3", [-7, 7], [2, 1]),
        ("fmod(x, 3)", [-7, 7], [-1, 1]),
        ("0 < x <= 2 and not x == 1", [0, 1, 2, NAN], [0, 0, 1, 0]),
        ("max(x)", [1, NAN, 3], [NAN]),
        ("cummin(x)", [2, 1, NAN, 0], [2, 1, NAN, NAN]),
        ("sort(x)", [NAN, INF, 1], [1, INF, NAN]),
        ("argsort(x)", [NAN, 2, 1, 2], [2, 1, 3, 0]),
        ("argmax(x, 0, false)", [1, 5, 5], 1),
        ("argmin(x, None, false)", [[1, NAN], [0, NAN]], 1),
        ("unique(x)", [2, 1, 2, NAN, NAN], [1, 2, NAN, NAN]),
        ("x - mean(x, -1)", [[1, 3], [0, 8]], [[-1, 1], [-4, 4]]),
        ("x @ x", [[1, 2], [3, 4]], [[7, 10], [15, 22]]),
        ("max(windows(pad(x, [1], -inf), 2, 2), -1, false)", [-3, -1, -2], [-3, -1]),
        ("conv(x, x[..., :2], padding=1)", [[[1, 2, 3]]], [[[2, 5, 8, 3]]]),
        ("matmul(x, x, x[0])", [[1, 2], [3, 4]], [[8, 12], [16, 24]]),
        ("conv(x, x[..., :2], bias=x[0, 0, 2:])", [[[1, 2, 3]]], [[[8, 11]]]),
        ("nextafter(x, 0, 'float16')", [1, INF], [1 - 2**-11, 65504]),
        ("copysign(1, x)", [NAN, -NAN, -0.0], [1, -1, -1]),
        ("lgamma(x)", [-INF, 1], [INF, 0]),
        ("abs(complex(x, 4) * complex(0, 1))", [3], [5]),
    ],
)
def test_the_vocabulary_means_the_same_in_each_system(system, formula, x, expected):
    with mpfr.context():
        (result,) = evaluate(parse(formula), Vocabulary(system), {"x": system.lift(np.array(x, float))})
    np.testing.assert_array_equal(result.astype(float), np.array(expected, float), strict=True)


@pytest.mark.parametrize("word", SIGNATURES)
def test_each_word_has_a_meaning_with_the_listed_arguments(word):
    if hasattr(Vocabulary, word):
        listed = list(SIGNATURES[word].parameters)
        assert list(inspect.signature(getattr(Vocabulary, word)).parameters)[1 : len(listed) + 1] == listed
    else:
        assert word in PRIMITIVES


@pytest.mark.parametrize(
    ("formula", "message"),
    [
        ("__import__('os')", 'unknown function "__import__"'),
        ("x.__class__", 'unknown attribute "__class__"'),
        ("np.exp(x)", 'write "exp(...)" alone'),
        ("lambda: 1", "Lambda syntax"),
        ("sofmax(x, y, z)", "unknown function"),
        ("exp(x, y)", "too many positional arguments"),
        ("round_to(x, 'flaot16')", 'unknown dtype "flaot16"; did you mean "float16"?'),
        ("nextafter(x, 0, dtype='bfloat')", 'did you mean "bfloat16"?'),
        ("round_to(x, 16)", "a name in quotes"),
        ("y = x", "last line must be its result"),
        ("-" * 3000 + "x", "nests deeper"),
    ],
)
def test_anything_outside_the_language_is_refused(formula, message):
    with pytest.raises(FormulaError) as raised:
        parse(formula)
    assert message in str(raised.value)


@pytest.mark.parametrize("formula", ["round_to(1.5, to)", "nextafter(1.5, 2, to)"])
def test_an_unknown_dtype_in_a_param_gets_a_suggestion(formula):
    with pytest.raises(FormulaError, match=r'^unknown dtype "flaot16"; did you mean "float16"'):
        evaluate(parse(formula), Vocabulary(Floats()), {"to": "flaot16"})
