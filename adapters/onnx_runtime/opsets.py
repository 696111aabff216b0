"""Says the same node in another opset, where it means the same there."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

import onnx

from opconform.adapters.base import NoSuchAPI
from opconform.adapters.onnx_runtime.nodes import TYPE_NAMES, HostTensor, Signature, schema

DEFAULT = 21
"""What a binding is written for, unless it states another."""
COMPARED = range(11, 29)
"""The opsets whose changes of meaning `_changed_at` knows. Beyond them, any new version of an op is one."""

_Inputs = list["HostTensor | None"]


def restate(signature: Signature, inputs: _Inputs, opset: int) -> tuple[Signature, _Inputs]:
    """Raises `NoSuchAPI` if `opset` lacks the node, or would take it to mean something else."""
    op, written = signature.op, signature.opset
    if opset == written:
        return signature, inputs
    old, new = schema(op, written), schema(op, opset)
    attributes = dict(signature.attributes)
    # Reductions took their axes as an attribute, before they took them as an input.
    if len(inputs) == 2 == new.max_input + 1 and "axes" in new.attributes and inputs[1]:
        if inputs[1].bits.size:
            attributes["axes"] = tuple(inputs[1].bits.reshape(-1).tolist())
        inputs = inputs[:1]
    forms = signature.inputs[: len(inputs)]
    restated = signature._replace(inputs=forms, attributes=tuple(attributes.items()), opset=opset)
    if reason := _obstacle(restated, written, old.since_version == new.since_version):
        raise NoSuchAPI(f"in opset {opset}, {op} {reason}")
    return restated, inputs


def is_standard(signature: Signature, results: Sequence[str] = ()) -> bool:
    """Whether ONNX admits the inputs' dtypes, and those of `results`, which the runtime may not check."""
    found = schema(signature.op, signature.opset)
    typed = [(form[0], formal) for form, formal in zip(signature.inputs, found.inputs) if form]
    return all(
        f"tensor({TYPE_NAMES.get(dtype, dtype).lower()})" in formal.types
        for dtype, formal in [*typed, *zip(results, found.outputs)]
    )


def kernel_version(signature: Signature) -> int:
    """Opsets that share this find the same kernel. An op made of others depends on their versions too."""
    found = schema(signature.op, signature.opset)
    made_of_others = found.has_function or found.has_context_dependent_function
    return int(signature.opset if made_of_others else found.since_version)


def _obstacle(signature: Signature, written: int, same_version: bool) -> str | None:
    low, high = sorted((written, signature.opset))
    compared = low in COMPARED and high in COMPARED
    if not (compared or (same_version and high <= onnx.defs.onnx_opset_version())):
        return f"may not mean what it does in opset {written}"
    if low < _changed_at(signature) <= high:
        return f"does not mean what it does in opset {written}"
    found, given = schema(signature.op, signature.opset), dict(signature.attributes)
    if unknown := [name for name in given if name not in found.attributes]:
        return f"has no attribute {unknown[0]}"
    needed = [index for index, formal in enumerate(found.inputs) if formal.option.name == "Single"]
    present = [index for index, form in enumerate(signature.inputs) if form]
    if len(signature.inputs) > found.max_input or not set(needed) <= set(present):
        return "takes other inputs"
    if signature.outputs > found.max_output:
        return "has fewer outputs"
    before, after = _defaults(signature.op, written), _defaults(signature.op, signature.opset)
    changed = [name for name in after if name not in given and before.get(name, after[name]) != after[name]]
    return f"has another default for {changed[0]}" if changed else None


@cache
def _defaults(op: str, opset: int) -> dict[str, bytes]:
    declared = schema(op, opset).attributes
    return {name: declared[name].default_value.SerializeToString() for name in declared}


def _changed_at(signature: Signature) -> int:
    """The opset in which this node's meaning changed, or was first defined, with no change of form; or 0."""
    op, given = signature.op, dict(signature.attributes)
    floating = any(form and "float" in form[0] for form in signature.inputs)
    changes = (
        # Before, all the axes from `axis` on were taken as one.
        (13, op in ("Softmax", "LogSoftmax", "Hardmax") and given.get("axis") != -1),
        (18, op in ("ScatterElements", "ScatterND") and given.get("reduction") in ("max", "min")),
        (19, op == "Pad" and given.get("mode") == "wrap"),
        # Before, scale and bias were for each group, not for each channel.
        (21, op == "GroupNormalization"),
        # Before, floats had only C's `fmod`.
        (28, op == "Mod" and floating and not given.get("fmod")),
        # Before, a shift by the whole width or more was left open.
        (28, op == "BitShift"),
    )
    return next((opset for opset, applies in changes if applies), 0)
