"""The oracle against data that others wrote, read from the installed packages."""

import csv
import warnings
from pathlib import Path

import numpy as np
import pytest

from opconform.harness.dtypes import DTYPES
from opconform.harness.judge.values import outside
from opconform.harness.oracle import oracle, rounding
from opconform.harness.oracle.bounds import distance
from opconform.harness.oracle.reference import Question
from opconform.harness.spec.catalog import load_catalog
from opconform.harness.spec.model import Tolerance

SPECS = {spec.op: spec for spec in load_catalog()}
VALIDATION_SETS = sorted(Path(np.__file__).parent.glob("*core/tests/data/umath-validation-set-*.csv"))


def answer(op, dtype, operands, params, result=None):
    spec, dtype = SPECS[op], DTYPES[dtype]
    question = Question(
        spec.reference, spec.undefined, dtype, (DTYPES[result or dtype.name],), dtype.working, Tolerance()
    )
    return oracle.answers(
        question, dict.fromkeys(spec.inputs) | operands, {**spec.params[0], **params}, dtype.bits == 64
    )[0]


def test_numpy_ships_its_validation_sets():
    assert len(VALIDATION_SETS) >= 20


@pytest.mark.parametrize("dtype", ["float32", "float64"])
@pytest.mark.parametrize("path", VALIDATION_SETS, ids=lambda path: path.stem.rpartition("-")[2])
def test_numpys_validation_sets(path, dtype):
    rows = [row for row in csv.reader(path.read_text().splitlines()) if row and row[0] == f"np.{dtype}"]
    word = f"u{np.dtype(dtype).itemsize}"
    x, expected = (np.array([int(row[column], 16) for row in rows], word).view(dtype) for column in (1, 2))
    op = path.stem.rpartition("-")[2].replace("arc", "a")
    bound = answer(op, dtype, {"x": rounding.decode(x, DTYPES[dtype])}, {}).bound
    keys = rounding.keys_of_bits(expected, DTYPES[dtype])
    assert not outside(bound, keys).any()
    # The sets state how far their own values may be from the truth.
    assert (distance(keys, bound.want) <= [int(row[3]) for row in rows]).all()


def single_nodes():
    """ONNX's node tests, each with the shipped op whose binding is that node alone, with no attribute."""
    import onnx
    from onnx.backend.test.case.node import collect_testcases

    plain = {}
    for spec in SPECS.values():
        node, _, arguments = getattr(spec.bindings.get("onnxruntime"), "call", "").partition("(")
        if arguments == f"{', '.join(spec.inputs)})" and len(spec.result) == 1:
            plain.setdefault(node, spec)
    with warnings.catch_warnings(action="ignore"):
        cases = collect_testcases(None)
    for case in cases:
        nodes, (inputs, outputs) = case.model.graph.node, case.data_sets[0]
        if (
            len(nodes) != 1
            or len(outputs) != 1
            or not all(isinstance(x, np.ndarray | np.generic) for x in (*inputs, *outputs))
        ):
            continue
        node, inputs, expected = nodes[0], list(map(np.asarray, inputs)), np.asarray(outputs[0])
        attributes = {a.name: onnx.helper.get_attribute_value(a) for a in node.attribute}
        if node.op_type in WITH_PARAMS and (found := WITH_PARAMS[node.op_type](attributes, inputs)):
            op, params, count = found
            if "keepdims" not in SPECS[op].params[0] and params.get("keepdims"):
                continue
            yield case.name, SPECS[op], inputs[:count], params, expected
        elif (spec := plain.get(node.op_type)) and not attributes and len(inputs) == len(spec.inputs):
            ranks = [(len(x.shape or ()), y.ndim) for x, y in zip(spec.inputs.values(), inputs, strict=True)]
            # The node may take more ranks than the spec describes.
            if spec.family != "shaped" or all(declared == given for declared, given in ranks):
                yield case.name, spec, inputs, {}, expected


def reduction(op):
    def read(attributes, inputs):
        axes = tuple(inputs[1].tolist()) if len(inputs) > 1 else ()
        if not attributes.get("noop_with_empty_axes") and inputs[0].size:
            return op, {"axis": axes or None, "keepdims": bool(attributes.get("keepdims", 1))}, 1
        return None

    return read


WITH_PARAMS = {
    **{f"Reduce{op.title()}": reduction(op) for op in ("sum", "mean", "max", "min", "prod")},
    "Softmax": lambda attributes, inputs: ("softmax", {"axis": attributes.get("axis", -1)}, 1),
    "LogSoftmax": lambda attributes, inputs: ("log_softmax", {"axis": attributes.get("axis", -1)}, 1),
}


@pytest.mark.slow
def test_onnxs_node_cases():
    from opconform.adapters.contract import Tensor, Traits
    from opconform.harness.cases.case import Case
    from opconform.harness.judge.batch import SingleCase
    from opconform.harness.judge.plan import Planner
    from opconform.harness.options import Claims
    from opconform.harness.targets import parse_target

    compared, ops, wrong = 0, set(), []
    for name, spec, inputs, params, expected in single_nodes():
        free = {
            x.dtype.name
            for x, declared in zip(inputs, spec.inputs.values(), strict=False)
            if not declared.dtype
        }
        if (
            len(free) != 1
            or not free <= set(spec.dtypes) & {*DTYPES} - {"bfloat16"}
            or any("float8" in d for d in free)
        ):
            continue
        dtype = DTYPES[free.pop()]
        planner = Planner(
            spec,
            dtype,
            parse_target("onnxruntime"),
            Traits("onnxruntime"),
            spec.bindings["onnxruntime"],
            Claims(),
        )
        case = Case(
            "listed",
            {n: Tensor(x.dtype.name, x) for n, x in zip(spec.inputs, inputs, strict=True)},
            spec.params[0] | params,
        )
        plan = planner._plan(case)
        ours = SingleCase([case]).answers(plan.question)
        if ours is None:
            continue
        bound = ours[0].bound
        got = rounding.decode(bound.want_bits(), bound.dtype).reshape(ours[0].shape)
        defined = ~np.broadcast_to(bound.undefined, bound.want.shape).reshape(got.shape)
        # ONNX's own tolerance, since its expected values come from NumPy in the tested dtype.
        if got.shape != expected.shape or not np.allclose(
            got[defined], expected[defined], 1e-3, 1e-6, equal_nan=True
        ):
            wrong.append(name)
        compared += 1
        ops.add(spec.op)
    print(f"{compared} cases of {len(ops)} ops")
    assert wrong == []
    assert compared >= 250
