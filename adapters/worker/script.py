"""The part of a reproducer that makes the call: source that needs only NumPy and the framework."""

from __future__ import annotations

from collections.abc import Mapping

from opconform.adapters.base import Adapter
from opconform.adapters.contract import Call, Tensor
from opconform.adapters.layouts import BUFFERS, full_shape, layout_of, tiling, view_source
from opconform.adapters.literals import literal
from opconform.adapters.worker.execute import Executor, names_in


def write_script(
    executor: Executor, call: Call, sources: Mapping[str, str], kernel: str, inputs: bool
) -> str:
    """`kernel` is the source that defines the user's function under the name `kernel`."""
    adapter = executor.adapter
    tensors = {name: x for name, x in call.operands.items() if isinstance(x, Tensor)}
    body = []
    for name, tensor in tensors.items():
        # A copy, so that a kernel which writes to its operand cannot change what the check compares with.
        source = sources[name]
        body.append(f"{name} = {source}.copy()" if source.isidentifier() else f"{name} = {source}")
        if tensor.repeats > 1:
            body.append(f"{name} = np.tile({name}, {tiling(tensor)})")
    if own := adapter.own_script(executor.callee(call), call, inputs):
        body.append(own)
    else:
        for name, tensor in tensors.items():
            body += _placing(adapter, name, tensor)
        body += _calling(adapter, call)
        body.append("")
        if inputs:
            body.append(f"inputs_after = {{{', '.join(f'{name!r}: read({name})[1]' for name in tensors)}}}")
        if call.writes or call.outputs == 1:
            body.append(f"outputs = [read({call.writes or 'result'})]")
        else:
            body.append("outputs = [read(tensor) for tensor in result]")
    parts = [
        f"import numpy as np\n{adapter.imports.strip()}",
        "\n".join(adapter.settings(call)),
        kernel if call.expression is None else "",
        adapter.reader,
        "\n".join(body),
    ]
    return "\n\n".join(part.strip() for part in parts if part.strip()) + "\n"


def _placing(adapter: Adapter, name: str, tensor: Tensor) -> list[str]:
    layout = layout_of(tensor)
    if layout == "contiguous":
        put = adapter.put(name, tensor.dtype)
        return [] if put == name else [f"{name} = {put}"]
    return [
        f"{name} = {adapter.put(BUFFERS[layout].format(x=name), tensor.dtype)}",
        f"{name} = {view_source(adapter.views[layout], name, full_shape(tensor))}  # {layout}",
    ]


def _calling(adapter: Adapter, call: Call) -> list[str]:
    arguments = ", ".join([*call.operands, *(f"{name}={name}" for name in call.params)])
    expression = " ".join((call.expression or f"kernel({arguments})").strip().splitlines())
    values = {
        "inf": "np.inf",
        "nan": "np.nan",
        "dtype": adapter.dtype(call.dtype),
        "result_dtype": adapter.dtype(call.result_dtype),
        **{name: literal(x) for name, x in call.operands.items() if not isinstance(x, Tensor)},
        **{name: literal(value) for name, value in call.params.items()},
    }
    used = names_in(expression)
    lines = [f"{name} = {value}" for name, value in values.items() if name in used]
    return lines + adapter.invocation(expression, call)
