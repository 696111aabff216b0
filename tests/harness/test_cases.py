import hashlib

import numpy as np
import pytest

from opconform.harness.cases.generate import generate
from opconform.harness.dtypes import DTYPES
from opconform.harness.options import Options
from opconform.harness.spec.describe import CASES_REVISION

SPECS = {
    "unary": "inputs: [x]\nreference: x",
    "binary": "inputs: [x, y]\nreference: x + y",
    "ternary": "inputs: [x, y, z]\nreference: x + y + z",
    "reduction": "inputs: [x]\nparams: {axis: [-1, 0, null]}\nreference: sum(x, axis, false)",
    "rowwise": "inputs: {x: , w: {shape: [n]}}\nreference: x * w",
    "contraction": "inputs: {x: {shape: [m, k]}, y: {shape: [k]}}\nreference: x @ y",
}


@pytest.fixture
def cases(written):
    def make(family, dtype, depth="standard"):
        spec = written(f"op: mine\nfamily: {family}\ndtypes: [all]\n{SPECS[family]}")
        return generate(spec, DTYPES[dtype], Options(depth))

    return make


def identity(case):
    return str(case), case.case_class, tuple(x.bits.tobytes() for x in case.tensors.values())


@pytest.mark.parametrize("dtype", ["int8", "float8_e4m3fn", "uint16", "float16", "bfloat16"])
def test_a_narrow_unary_op_gets_every_bit_pattern(cases, dtype):
    bits = cases("unary", dtype)[0].tensors["x"].bits
    assert len(np.unique(bits.view(f"u{bits.itemsize}"))) == 2 ** (8 * bits.itemsize)


@pytest.mark.parametrize(("dtype", "binades"), [("float32", 277), ("float64", 2098)])
def test_a_wide_unary_op_gets_every_binade_in_both_signs(cases, dtype, binades):
    x = cases("unary", dtype)[0].tensors["x"].bits
    x = x[np.isfinite(x)]
    assert [len(set(np.frexp(side)[1].tolist())) for side in (x[x > 0], x[x < 0])] == [binades, binades]


@pytest.mark.parametrize("family", SPECS)
def test_quick_cases_are_among_the_standard_ones(cases, family):
    standard = set(map(identity, cases(family, "float16")))
    assert [
        str(c) for c in cases(family, "float16", "quick") if not c.bulk and identity(c) not in standard
    ] == []


@pytest.mark.parametrize("op", ["clip", "binary_cross_entropy"])
def test_quick_values_are_among_the_standard_ones_with_ranges_and_omitted_operands(shipped, op):
    def elements(depth):
        found = set()
        for case in generate(shipped(op), DTYPES["float16"], Options(depth)):
            columns = np.broadcast_arrays(*(x.bits.view("u2") for x in case.tensors.values()))
            rows = np.stack(columns, -1).reshape(-1, len(columns)).tolist()
            found.update((case.case_class, *case.tensors, *row) for row in rows)
        return found

    assert elements("quick") <= elements("standard")


@pytest.mark.parametrize(("revision", "wanted"), [(1, "084db16782e65ee3"), (2, "f9c7279b4a843dac")])
def test_the_cases_are_the_same_on_every_machine(cases, revision, wanted):
    """If a released revision's cases changed on purpose, raise CASES_REVISION and record the new digests."""
    digest = hashlib.sha256()
    for family in SPECS:
        for dtype in ("bool", "uint8", "int64", "bfloat16", "float32", "float64", "complex64"):
            own = (case for case in cases(family, dtype) if case.since <= revision)
            for text, case_class, tensors in map(identity, own):
                digest.update(b"".join([text.encode(), case_class.encode(), *tensors]))
    assert (CASES_REVISION, digest.hexdigest()[:16]) == (1, wanted)


def test_inputs_crowd_where_the_formula_itself_overflows(written):
    spec = written("op: mine\nfamily: unary\ninputs: [x]\ndtypes: [float32]\nreference: x * 1e30")
    x = np.concatenate(
        [case.tensors["x"].bits for case in generate(spec, DTYPES["float32"], Options())], None
    )
    assert ((x > 3.4027e8) & (x < 3.40282e8)).any()
