"""A reproducer for onnxruntime: the node spelled out with `onnx.helper`, since a binding is not Python's."""

from __future__ import annotations

from collections.abc import Mapping

import onnxruntime as ort

from opconform.adapters.literals import literal
from opconform.adapters.onnx_runtime.nodes import TYPE_NAMES, HostTensor, Signature, model_source
from opconform.adapters.onnx_runtime.sessions import NOT_IN_NUMPY, Provider

READER = """
def read(value):
    name = value.data_type()[len("tensor("):-1]
    name = {"float": "float32", "double": "float64"}.get(name, name).replace("float8", "float8_")
    if not name.startswith(("bfloat", "float8")):
        return name, value.numpy()
    import ctypes  # NumPy lacks this dtype, so its bits are read as unsigned integers.
    bits = np.empty(value.shape(), "uint16" if name == "bfloat16" else "uint8")
    ctypes.memmove(bits.ctypes.data, value.data_ptr(), bits.nbytes)
    return name, bits
"""


def node_script(
    signature: Signature,
    inputs: list[HostTensor | None],
    picked: slice,
    named: Mapping[int, str],
    provider: Provider,
) -> list[str]:
    """Statements that run one node and add its outputs to `result`. `named` has the operands, by `id`."""
    lines, names, stored, feed = [], [], [], []
    for index, x in enumerate(inputs):
        name = "" if x is None else named.get(id(x), f"input{index}")
        seen = name in names
        names.append(name)
        if x is None or seen:
            continue
        if id(x) not in named:
            lines.append(f'{name} = np.array({literal(x.bits.tolist())}, "{x.bits.dtype}")')
        kind = f"TensorProto.{TYPE_NAMES[x.dtype]}"
        if x.dtype not in NOT_IN_NUMPY:
            feed.append(f'"{name}": ort.OrtValue.ortvalue_from_numpy({name})')
        elif hasattr(ort.OrtValue, "ortvalue_from_numpy_with_onnx_type"):
            feed.append(f'"{name}": ort.OrtValue.ortvalue_from_numpy_with_onnx_type({name}, {kind})')
        else:
            stored.append(name)
    return [
        *lines,
        *model_source(signature, names, stored),
        "options = ort.SessionOptions()",
        provider.source,
        f"feed = {{{', '.join(feed)}}}",
        f"result += session.run_with_ort_values({signature.output_names[picked]}, feed)".replace("'", '"'),
    ]
