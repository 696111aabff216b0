"""The language of ONNX bindings: `Softmax(x, axis=axis)` describes one node and its inputs."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from functools import cache, partial
from typing import Any, NamedTuple

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper

from opconform.adapters.base import CallFailed, NoSuchAPI
from opconform.adapters.contract import DTYPE_NAMES, carrier
from opconform.adapters.literals import literal

_SPELLINGS = {"float32": "FLOAT", "float64": "DOUBLE"}
TYPE_NAMES = {name: _SPELLINGS.get(name, name.upper().replace("_", "")) for name in DTYPE_NAMES}
"""Each dtype's name in `TensorProto`."""
TYPES: dict[str, int] = {name: getattr(onnx.TensorProto, spelled) for name, spelled in TYPE_NAMES.items()}
DTYPES = {number: name for name, number in TYPES.items()}


class HostTensor:
    """A tensor on the host. onnxruntime copies it to the provider's device itself."""

    __slots__ = ("bits", "dtype", "ndim", "shape")

    def __init__(self, dtype: str, bits: NDArray[Any]) -> None:
        self.dtype, self.bits, self.shape, self.ndim = dtype, bits, bits.shape, bits.ndim


class Node:
    __slots__ = ("attributes", "inputs", "op", "pick")

    def __init__(self, op: str, /, *inputs: Any, **attributes: Any) -> None:
        self.op, self.inputs, self.attributes = op, inputs, attributes
        self.pick: int | None = None

    def __getitem__(self, index: int) -> Node:
        if not 0 <= index < 16:
            raise CallFailed("error", f"in the binding: {self.op} has no output {index}")
        picked = Node(self.op, *self.inputs, **self.attributes)
        picked.pick = index
        return picked


class Signature(NamedTuple):
    """All that a model depends on. Sizes are left out, so that one session serves them all."""

    op: str
    inputs: tuple[tuple[str, int] | None, ...]
    """The dtype and the rank of each."""
    attributes: tuple[tuple[str, Any], ...]
    outputs: int
    opset: int

    @property
    def output_names(self) -> list[str]:
        return [f"output{index}" for index in range(self.outputs)]


def const(value: Any, dtype: str | int) -> HostTensor:
    name = DTYPES.get(dtype) if isinstance(dtype, int) else dtype
    if name not in TYPES:
        raise CallFailed("error", f"in the binding: const() got the unknown dtype {dtype!r}")
    if carrier(name).name == name:
        return HostTensor(name, np.array(value).astype(name))
    try:
        import ml_dtypes
    except ImportError:
        raise CallFailed("refused", f"a {name} constant needs ml_dtypes") from None
    return HostTensor(name, np.array(value).astype(getattr(ml_dtypes, name)).view(carrier(name)))


def vocabulary() -> dict[str, Callable[..., Any]]:
    operators = {each.name for each in onnx.defs.get_all_schemas() if not each.domain}
    return {"const": const, **{op: partial(Node, op) for op in operators}}


def resolve(node: Node, dtype: str, outputs: int, opset: int) -> tuple[Signature, list[HostTensor | None]]:
    inputs = [x if x is None or type(x) is HostTensor else _constant(x, dtype) for x in node.inputs]
    while inputs and inputs[-1] is None:
        inputs.pop()
    attributes = [
        (name, tuple(value) if type(value) is list else value)
        for name, value in node.attributes.items()
        if value is not None
    ]
    count = max(outputs if node.pick is None else node.pick + 1, schema(node.op, opset).min_output)
    forms = tuple([(x.dtype, x.ndim) if x else None for x in inputs])
    return Signature(node.op, forms, tuple(attributes), count, opset), inputs


def typed_attributes(signature: Signature) -> dict[str, Any]:
    """The attributes in the types that the schema asks for: `alpha=1` is a float, `keepdims=True` an int."""
    declared = schema(signature.op, signature.opset).attributes
    typed = {}
    for name, value in signature.attributes:
        if name not in declared:
            raise NoSuchAPI(f"{signature.op} has no attribute {name} in opset {signature.opset}")
        kind = declared[name].type.name
        convert: Any = {"FLOAT": float, "INT": int}.get(kind.rstrip("S"), lambda same: same)
        typed[name] = [convert(item) for item in value] if isinstance(value, tuple) else convert(value)
    return typed


def model_source(signature: Signature, names: Sequence[str], stored: Collection[str] = ()) -> list[str]:
    """Statements that make `model`, which a run and a reproducer both execute.

    They read each input's carrier array by its name in `names`. The `stored` ones go into the model itself.
    """
    declared, constants = [], []
    for name, form in dict(zip(names, signature.inputs)).items():
        if form:
            kind = f"TensorProto.{TYPE_NAMES[form[0]]}"
            if name in stored:
                fields = f"data_type={kind}, dims={name}.shape, raw_data={name}.tobytes()"
                constants.append(f'TensorProto(name="{name}", {fields})')
            else:
                declared.append(f'helper.make_tensor_value_info("{name}", {kind}, [None] * {name}.ndim)')
    typed, found = typed_attributes(signature), schema(signature.op, signature.opset)
    attributes = "".join(f", {name}={literal(value)}" for name, value in typed.items() if value != [])
    empty = [(name, int(found.attributes[name].type)) for name, value in typed.items() if value == []]
    node = f'helper.make_node("{signature.op}", {list(names)}, {signature.output_names}{attributes})'
    versions = f'opset_imports=[helper.make_opsetid("", {signature.opset})]'
    versions += f", ir_version={ir_version(signature.opset)}"
    initializers = f", [{', '.join(constants)}]" if constants else ""
    return [
        f"node = {node}".replace("'", '"'),
        # An empty list does not show its own type.
        *(f'node.attribute.append(helper.make_attribute("{name}", [], attr_type={n}))' for name, n in empty),
        f"takes = [{', '.join(declared)}]",
        "gives = [helper.make_empty_tensor_value_info(name) for name in node.output]",
        f'graph = helper.make_graph([node], "op", takes, gives{initializers})',
        f"model = helper.make_model(graph, {versions}).SerializeToString()",
    ]


def build_model(signature: Signature, constants: list[HostTensor | None] | None = None) -> bytes:
    """With `constants`, the inputs are written into the model."""
    names = [f"in{index}" if form else "" for index, form in enumerate(signature.inputs)]
    scope: dict[str, Any] = {"np": np, "helper": helper, "TensorProto": onnx.TensorProto}
    scope |= {name: np.empty((0,) * form[1]) for name, form in zip(names, signature.inputs) if form}
    stored = {name: x.bits for name, x in zip(names, constants or ()) if x}
    scope |= stored
    exec("\n".join(model_source(signature, names, stored)), scope)
    return bytes(scope["model"])


def ir_version(opset: int) -> int:
    return int(helper.find_min_ir_version_for([helper.make_opsetid("", opset)]))


@cache
def schema(op: str, opset: int) -> Any:
    try:
        return onnx.defs.get_schema(op, opset)
    except onnx.defs.SchemaError:
        raise NoSuchAPI(f"there is no {op} in opset {opset}") from None


def _constant(value: Any, dtype: str) -> HostTensor:
    if isinstance(value, Node):
        raise CallFailed("error", "an ONNX binding is one node; onnxruntime would fuse or widen several")
    array = np.array(value)
    if array.dtype.kind in "iu" or not array.size:
        return HostTensor("int64", array.astype(np.int64))
    return HostTensor("bool", array) if array.dtype.kind == "b" else const(array, dtype)
