"""A reproducer for onnxruntime: the node spelled out with `onnx.helper`, since a binding is not Python's."""

from __future__ import annotations

from collections.abc import Mapping

import onnxruntime as ort

from opconform.adapters.onnx_nodes import TYPE_NAMES, Signature, Value, ir_version, typed_attributes
from opconform.adapters.onnx_sessions import NOT_IN_NUMPY, Provider
from opconform.adapters.script import literal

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
    inputs: list[Value | None],
    picked: slice,
    named: Mapping[int, str],
    provider: Provider,
) -> list[str]:
    """Statements that run one node and add its outputs to `result`. `named` has the operands, by `id`."""
    lines, names, declared, stored, feed = [], [], [], [], []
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
            stored.append(
                f'TensorProto(name="{name}", data_type={kind}, dims={name}.shape, raw_data={name}.tobytes())'
            )
            continue
        declared.append(f'helper.make_tensor_value_info("{name}", {kind}, [None] * {name}.ndim)')
    results = [f"output{index}" for index in range(signature.outputs)]
    attributes = "".join(f", {name}={literal(value)}" for name, value in typed_attributes(signature).items())
    versions = f'opset_imports=[helper.make_opsetid("", {signature.opset})]'
    versions += f", ir_version={ir_version(signature.opset)}"
    constants = f", [{', '.join(stored)}]" if stored else ""
    return [
        *lines,
        f'node = helper.make_node("{signature.op}", {names}, {results}{attributes})'.replace("'", '"'),
        f"takes = [{', '.join(declared)}]",
        "gives = [helper.make_empty_tensor_value_info(name) for name in node.output]",
        f'graph = helper.make_graph([node], "op", takes, gives{constants})',
        f"model = helper.make_model(graph, {versions}).SerializeToString()",
        "options = ort.SessionOptions()",
        provider.source,
        f"feed = {{{', '.join(feed)}}}",
        f"result += session.run_with_ort_values({results[picked]}, feed)".replace("'", '"'),
    ]
