"""The commented spec that a new op starts from."""

import json
import re

from opconform.harness.errors import UsageError
from opconform.harness.spec.fields import op_name

_BODY = """\
summary: The square of each element.

# Chooses the generated cases: unary, binary, ternary, reduction, rowwise, contraction or shaped.
family: unary

# A list of names, or a mapping that says more: {x: , weight: {shape: [n], optional: true}}
inputs: [x]

# Every combination runs. The reference and the bindings see each param by name.
# params: {alpha: [1, 0.5]}

# Dtypes, or groups of them: floating, integer, signed, unsigned, real, complex, numeric, all.
dtypes: [float16, bfloat16, float32, float64]

# The true result. The allowed error is derived from this formula too, so write its stable form.
reference: x * x

# derived, exact, or {ulp: 2, atol: 0, rtol: 0, why: ...}; for all, or by dtype and target.
tolerance:
  default: derived

# One expression in each framework's own API. Leave out a framework that has no such op.
bindings:
  numpy: np.square(x)
  torch: torch.square(x)
  paddle: paddle.square(x)

# Optional. These run as well as the generated cases.
cases:
  - name: the sign is dropped
    x: [-3, -0, 0.5, -inf]
    expect: [9, 0, 0.25, inf]
"""


def starter(name: str) -> str:
    """A spec that loads and runs as it stands. It squares its input until its author says otherwise."""
    try:
        op_name(name)
    except ValueError as error:
        raise UsageError(str(error)) from None
    typed_by_yaml = re.fullmatch(r"\d.*|null|true|false|yes|no|on|off", name, re.IGNORECASE)
    written = json.dumps(name, ensure_ascii=False) if typed_by_yaml else name
    return (
        f"# A starter: change the summary, the reference, the bindings and the case.\nop: {written}\n{_BODY}"
    )
