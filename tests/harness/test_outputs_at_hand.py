"""Outputs are judged, and their faults described, with no worker."""

import numpy as np
import pytest

from opconform.adapters.contract import Tensor, Traits
from opconform.harness.dtypes import DTYPES
from opconform.harness.errors import FormulaError
from opconform.harness.findings.describe import describe
from opconform.harness.judge.outputs import judge_outputs
from opconform.harness.judge.plan import Planner
from opconform.harness.options import Claims
from opconform.harness.targets import Target


def findings(spec, inputs, params, *outputs):
    def tensor(values):
        return Tensor("float32", np.float32(values))

    planner = Planner(spec, DTYPES["float32"], Target("mine", "mine"), Traits("mine"), None, Claims())
    given = {name: tensor(values) for name, values in inputs.items()}
    return describe(judge_outputs(planner, given, params, list(map(tensor, outputs))), spec)


@pytest.mark.parametrize(
    ("op", "inputs", "params", "right"),
    [
        ("add", {"x": [[1], [2]], "y": [10, 20]}, {}, [[11, 21], [12, 22]]),
        ("softmax", {"x": [[0, 7], [0, 7]]}, {"axis": 0}, [[0.5, 0.5], [0.5, 0.5]]),
        ("max", {"x": [[[1, 5], [3, 2]], [[0, 0], [0, 9]]]}, {"axis": 1}, [[3, 5], [0, 9]]),
        ("matmul", {"x": [[1, 2], [3, 4]], "y": [[1, 0], [1, 1]]}, {}, [[3, 2], [7, 4]]),
    ],
)
def test_a_right_output_has_no_finding_and_a_wrong_element_is_named(shipped, op, inputs, params, right):
    assert findings(shipped(op), inputs, params, right) == []
    (finding,) = findings(shipped(op), inputs, params, np.add(right, [[0, 0], [100, 0]]))
    assert (finding.kind, finding.count, finding.worst.index) == ("inaccurate", 1, (1, 0))
    assert float(finding.worst.want.text) == right[1][0]


def test_a_call_that_the_spec_does_not_cover_is_refused(written):
    spec = written(
        "op: halves\nfamily: shaped\ninputs: {x: {shape: [2 * c]}}\ndtypes: float32\n"
        "requires: c > 1\nreference: x"
    )
    assert findings(spec, {"x": [1, 2, 3, 4]}, {}, [1, 2, 3, 4]) == []
    with pytest.raises(FormulaError, match="does not cover"):
        findings(spec, {"x": [1, 2]}, {}, [1, 2])
    with pytest.raises(FormulaError, match="1 output"):
        findings(spec, {"x": [1, 2, 3, 4]}, {})
