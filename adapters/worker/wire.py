"""Calls and outcomes as plain built-in values, which any two versions of Python and NumPy read alike."""

from __future__ import annotations

from pickle import PickleBuffer
from typing import Any

import numpy as np

from opconform.adapters.contract import Call, Failed, Operand, Outcome, Returned, Tensor, carrier

Packed = tuple[Any, ...]

_LARGE = 1 << 15
"""From this many bytes, a tensor may travel in shared memory."""


def pack_call(call: Call) -> Packed:
    operands = {name: _pack_operand(operand) for name, operand in call.operands.items()}
    return (
        call.expression,
        call.dtype,
        call.result_dtype,
        operands,
        call.params,
        call.outputs,
        call.writes,
        call.opset,
    )


def unpack_call(packed: Packed) -> Call:
    operands = {name: _unpack_tensor(x) if type(x) is tuple else x for name, x in packed[3].items()}
    return Call(packed[0], packed[1], packed[2], operands, *packed[4:])


def pack_outcome(outcome: Outcome) -> Packed:
    if isinstance(outcome, Failed):
        return outcome.reason, outcome.message
    return [_pack_tensor(output) for output in outcome.outputs], outcome.modified, outcome.notes


def unpack_outcome(packed: Packed) -> Outcome:
    if len(packed) == 2:
        return Failed(*packed)
    return Returned(tuple([_unpack_tensor(output) for output in packed[0]]), packed[1], packed[2])


def _pack_operand(operand: Operand) -> object:
    if isinstance(operand, Tensor):
        return _pack_tensor(operand)
    return operand.item() if isinstance(operand, np.generic) else operand


def _pack_tensor(tensor: Tensor) -> Packed:
    bits = tensor.bits
    if bits.dtype != carrier(tensor.dtype):
        raise TypeError(f"{tensor.dtype} is carried in {carrier(tensor.dtype)}, not in {bits.dtype}")
    data = PickleBuffer(bits.tobytes()) if bits.nbytes >= _LARGE else bits.tobytes()
    return tensor.dtype, bits.shape, data, tensor.repeats, tensor.layout


def _unpack_tensor(packed: Packed) -> Tensor:
    dtype, shape, data, repeats, layout = packed
    return Tensor(dtype, np.ndarray(shape, carrier(dtype), data), repeats, layout)
