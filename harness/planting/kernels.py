"""A spec's own formula as a kernel in working precision: sound, or with one of the usual faults planted."""

from dataclasses import replace
from typing import Any

import numpy as np

from opconform.adapters.contract import Outcome, Returned, Tensor, carrier
from opconform.harness.dtypes import DTYPES, DType
from opconform.harness.judge.batch import Batch
from opconform.harness.oracle import rounding
from opconform.harness.oracle.elementwise import Value
from opconform.harness.oracle.points import Exact, Floats, Rounded
from opconform.harness.oracle.primitives import Primitive
from opconform.harness.oracle.reference import Question, Reference
from opconform.harness.oracle.rounding import Array
from opconform.harness.oracle.system import Axis, Fold
from opconform.harness.oracle.vocabulary import Sizes, Vocabulary

_VECTOR = 8
_PRECISE_SIZE = 40_000


class _Working(Floats):
    """Every step is rounded to the working precision, and with `narrow` on to that dtype."""

    contracts = False

    def __init__(self, working: DType, narrow: DType | None = None) -> None:
        self.storage, self.narrow = np.dtype(working.name), narrow

    def apply(self, primitive: Primitive, *operands: Array) -> Array:
        result = self._source(operands).apply(primitive, *(x.astype(np.float64) for x in operands))
        return self.lift(rounding.round_to(result, self.narrow) if self.narrow else result)

    def apply_complex(self, primitive: Primitive, *parts: Array) -> tuple[Array, Array]:
        real, imaginary = self._source(parts).apply_complex(primitive, *(x.astype(np.float64) for x in parts))
        return self.lift(real), self.lift(imaginary)

    def _source(self, operands: tuple[Array, ...]) -> Floats:
        """A float64 library is not itself a sound float64 kernel for every function."""
        precise = (self.narrow.bits if self.narrow else 8 * self.storage.itemsize) == 64
        return Rounded() if precise and operands[0].size <= _PRECISE_SIZE else Floats()


class Sound(Vocabulary):
    """A subclass plants one fault, by changing a word of the vocabulary, the inputs or the outputs."""

    fault = "no fault"

    def __init__(self, question: Question, integral: bool) -> None:
        self.question = question
        self.narrower = DTYPES["float32"] if question.dtype.real.bits == 64 else question.dtype.real
        # An integer operand need not be rounded to the working precision before it is used.
        floats = (
            _Working(DTYPES["float64"], question.working)
            if question.dtype.is_integral
            else _Working(question.working)
        )
        super().__init__(Exact() if integral else floats)

    @staticmethod
    def suits(dtype: DType) -> bool:
        return True

    def read(self, x: Tensor) -> Array:
        return x.bits

    def cast(self, values: Array, dtype: DType) -> Array:
        return rounding.encode(values, dtype)


def run(kernel: type[Sound], batch: Batch, question: Question) -> dict[int, Outcome]:
    """What the kernel returns for each case of a batch that is not wholly undefined."""
    first = batch.cases[0]
    answers = batch.answers(question) or []
    vocabulary = kernel(question, Reference(question, batch.operands, first.params).is_integral)
    misread = [
        replace(
            case,
            operands={
                **case.operands,
                **{n: replace(x, bits=vocabulary.read(x)) for n, x in case.tensors.items()},
            },
        )
        for case in batch.cases
    ]
    values = Reference(question, batch.like(misread).operands, first.params, batch.flat_shape).values(
        vocabulary
    )
    outputs: list[list[Tensor]] = [[] for _ in batch.cases]
    for value, dtype, answer in zip(values, question.results, answers, strict=True):
        value = (
            np.where(answer.bound.undefined.reshape(value.shape), 0, value)
            if answer.bound.undefined.ndim
            else value
        )
        with np.errstate(all="ignore"):
            bits = vocabulary.cast(value, dtype.real)
        for position, case in enumerate(batch.cases):
            own = bits.reshape(-1)[batch.span(position, answer)].view(carrier(dtype.name))
            own = own.reshape(batch.shape(position, answer))
            outputs[position].append(Tensor(dtype.name, own, case.repeats))
    return {position: Returned(tuple(tensors)) for position, tensors in enumerate(outputs)}


class _OfFloats(Sound):
    @staticmethod
    def suits(dtype: DType) -> bool:
        return dtype.kind == "floating"


class _OfAllButFloat32(Sound):
    @staticmethod
    def suits(dtype: DType) -> bool:
        return dtype.kind == "floating" and dtype.bits in (16, 64)


class ZeroIdentity(_OfFloats):
    fault = "an identity or padding of 0"

    def _extreme(self, ufunc: np.ufunc, x: Value, fold: Fold, **initial: float) -> Value:
        return self.system.select(ufunc, super()._extreme(ufunc, x, fold, **initial), self.tensor(0))

    def pad(self, x: Value, widths: tuple[Sizes, ...], value: Value = 0, mode: Any = "constant") -> Value:
        return super().pad(x, widths, 0, mode)


class NarrowAccumulator(_OfAllButFloat32):
    fault = "a narrow accumulator"

    def total(self, x: Value, fold: Fold, running: bool = False) -> Value:
        import ml_dtypes

        narrow = np.dtype(getattr(ml_dtypes, self.narrower.name, self.narrower.name))
        axes = np.arange(x.ndim) if fold.axis is None else np.atleast_1d(fold.axis)
        if not x.size:
            return super().total(x, fold)
        if fold.cumulative:
            return self.system.lift(fold(np.add, x.astype(narrow)))
        moved = np.moveaxis(x, axes.tolist(), range(len(axes)))
        sums = np.add.accumulate(moved.reshape(-1, *moved.shape[len(axes) :]).astype(narrow))[-1]
        return self.system.lift(np.expand_dims(sums, tuple(axes)))


class NarrowIntermediate(_OfAllButFloat32):
    fault = "narrow intermediates"

    def __init__(self, question: Question, integral: bool) -> None:
        super().__init__(question, integral)
        self.system = _Working(question.working, self.narrower)


class TruncatingCast(Sound):
    fault = "a truncating cast"

    @staticmethod
    def suits(dtype: DType) -> bool:
        return dtype.kind == "floating" and dtype.bits == 16

    def cast(self, values: Array, dtype: DType) -> Array:
        bits = super().cast(values, dtype)
        if dtype.is_integral:
            return bits
        too_far = np.abs(rounding.decode(bits, dtype)) > np.abs(values)
        return np.asarray(bits.view(f"u{bits.itemsize}") - too_far).view(bits.dtype)


class LostNan(_OfFloats):
    fault = "a lost NaN"

    def read(self, x: Tensor) -> Array:
        dtype = DTYPES[x.dtype]
        return (
            np.where(rounding.is_nan(x.bits, dtype), np.zeros_like(x.bits), x.bits)
            if dtype.kind == "floating"
            else x.bits
        )


class DroppedTail(Sound):
    fault = "a dropped tail"

    def read(self, x: Tensor) -> Array:
        """The elements after the last whole vector are never loaded."""
        length = x.bits.shape[-1] if x.bits.ndim else 0
        bits = x.bits.copy()
        if length > _VECTOR and x.dtype == self.question.dtype.name:
            bits[..., length - length % _VECTOR :] = bits[..., :1]
        return bits


class IntegersThroughFloats(Sound):
    fault = "integers through floats"

    @staticmethod
    def suits(dtype: DType) -> bool:
        return dtype.is_integral and dtype.bits >= 32

    def read(self, x: Tensor) -> Array:
        if x.dtype != self.question.dtype.name:
            return x.bits
        floats = x.bits.astype(f"f{x.bits.itemsize}")
        with np.errstate(invalid="ignore"):
            return np.where(floats < self.question.dtype.highest, floats.astype(x.dtype), x.bits)


class Tf32(Sound):
    fault = "TF32"

    @staticmethod
    def suits(dtype: DType) -> bool:
        return dtype.name == "float32"

    def dot(self, x: Value, y: Value, axis: Axis = -1, bias: Value = None) -> Value:
        def shortened(a: Array) -> Array:
            return (np.array(a).view(np.uint32) & np.uint32(0xFFFFE000)).view(np.float32)

        return super().dot(shortened(x), shortened(y), axis, bias)


class IgnoredStrides(Sound):
    fault = "ignored strides"

    def read(self, x: Tensor) -> Array:
        if x.dtype != self.question.dtype.name:
            return x.bits
        if x.layout == "transposed":
            return np.swapaxes(x.bits, -1, -2).reshape(x.bits.shape)
        if x.layout == "strided":
            return np.repeat(x.bits, 2)[: x.bits.size].reshape(x.bits.shape)
        return x.bits


FAULTS: tuple[type[Sound], ...] = (
    ZeroIdentity,
    NarrowAccumulator,
    NarrowIntermediate,
    TruncatingCast,
    LostNan,
    DroppedTail,
    IntegersThroughFloats,
    Tf32,
    IgnoredStrides,
)
