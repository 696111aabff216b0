"""The contract test for adapters: `python -m opconform.harness.adapter_check TARGET...`.

Each check takes a worker and raises `AssertionError`, so a test suite can also run them one by one.
"""

import sys
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from opconform.adapters.contract import DTYPE_NAMES, Call, Failed, Outcome, Returned, Tensor, carrier
from opconform.harness.errors import UsageError
from opconform.harness.targets import parse_target
from opconform.harness.workers.base import Worker
from opconform.harness.workers.pool import Workers


def every_dtype_comes_back_bit_for_bit_or_is_refused(worker: Worker) -> None:
    for dtype in DTYPE_NAMES:
        bits = _patterns(dtype)
        arrays = [bits, bits[:1].reshape(()), bits[:0], bits[:24].reshape(2, 3, 4)]
        outcomes = list(worker.run([_probe(worker, "copy", Tensor(dtype, array)) for array in arrays]))
        for array, outcome in zip(arrays, outcomes, strict=True):
            if dtype == "float32" or not _refused(outcome):
                _expect(outcome, dtype, array, f"copy of {dtype}{list(array.shape)}")


def every_layout_holds_the_same_values(worker: Worker) -> None:
    assert worker.traits
    for dtype in ("float32", "bfloat16", "int8"):
        for layout in worker.traits.layouts:
            array = np.arange(24).astype(carrier(dtype)).reshape(2, 3, 4)
            if layout == "broadcast":
                array[1] = array[0]
            (outcome,) = worker.run([_probe(worker, "copy", Tensor(dtype, array, 3, layout))])
            if dtype == "float32" or not _refused(outcome):
                _expect(outcome, dtype, np.tile(array, (3, 1, 1)), f"copy of {layout} {dtype}")


def a_missing_kernel_is_a_refusal(worker: Worker) -> None:
    for dtype in DTYPE_NAMES:
        zeros = Tensor(dtype, np.zeros(4, carrier(dtype)))
        (outcome,) = worker.run([_probe(worker, "multiply", zeros, zeros)])
        if dtype == "float32" or not _refused(outcome):
            _expect(outcome, dtype, zeros.bits, f"0 * 0 in {dtype}")


def another_error_is_not_a_refusal(worker: Worker) -> None:
    x, y = (Tensor("float32", np.ones(size, np.float32)) for size in (2, 3))
    (outcome,) = worker.run([_probe(worker, "multiply", x, y)])
    _require(isinstance(outcome, Failed) and outcome.reason == "raised", "shapes [2] * [3]", outcome)


def a_faulty_binding_is_not_blamed_on_the_framework(worker: Worker) -> None:
    call = _probe(worker, "copy", Tensor("float32", np.ones(2, np.float32)))
    for expression in ("no_such_name(x)", "x +"):
        (outcome,) = worker.run([replace(call, expression=expression)])
        _require(isinstance(outcome, Failed) and outcome.reason == "error", expression, outcome)


def a_reproducer_repeats_the_call(worker: Worker) -> None:
    """Runs the reproducers in this process, and so needs the framework in this Python."""
    assert worker.traits
    for dtype, layout in (("float32", worker.traits.layouts[-1]), ("bfloat16", "contiguous")):
        bits = np.tile(_patterns(dtype)[100:106], (2, 1))
        call = _probe(worker, "copy", Tensor(dtype, bits, 2, layout))
        if _refused(next(worker.run([call]))):
            continue
        names: dict[str, Any] = {"given": bits}
        exec(worker.script(call, {"x": "given"}, inputs=True), names)
        found = Returned(tuple(Tensor(*output) for output in names["outputs"]))
        _expect(found, dtype, np.tile(bits, (2, 1)), f"reproducer for {dtype}")
        after = Returned((Tensor(dtype, names["inputs_after"]["x"]),))
        _expect(after, dtype, np.tile(bits, (2, 1)), f"reproducer's input for {dtype}")


CHECKS: tuple[Callable[[Worker], None], ...] = (
    every_dtype_comes_back_bit_for_bit_or_is_refused,
    every_layout_holds_the_same_values,
    a_missing_kernel_is_a_refusal,
    another_error_is_not_a_refusal,
    a_faulty_binding_is_not_blamed_on_the_framework,
    a_reproducer_repeats_the_call,
)


def main(names: list[str]) -> int:
    if not names:
        raise UsageError("usage: python -m opconform.harness.adapter_check TARGET...")
    failures = 0
    with Workers() as workers:
        for worker in [workers.get(parse_target(name)) for name in names]:
            if worker.traits is None:
                raise UsageError(f"{worker.target.name} cannot run: {worker.info().reason}")
            for check in CHECKS:
                title = f"{worker.target.name}: {check.__name__.replace('_', ' ')}"
                try:
                    check(worker)
                except AssertionError as failure:
                    failures += 1
                    print(f"FAIL {title}\n     {failure}")
                else:
                    print(f"ok   {title}")
    return 1 if failures else 0


def _patterns(dtype: str) -> NDArray[Any]:
    """Every pattern of an 8- or 16-bit dtype. For a wider one, every top half with a few low halves:
    both zeros, subnormals, infinities, and quiet and signalling NaNs with payloads."""
    if dtype == "bool":
        return np.resize([True, False, False], 256)
    size = carrier(dtype).itemsize // (2 if dtype.startswith("complex") else 1)
    words = np.arange(1 << min(16, 8 * size)).astype(f"u{size}")
    if size > 2:
        top = words << words.dtype.type(8 * size - 16)
        words = np.concatenate([top, top | words.dtype.type(1)])
    return words.view(carrier(dtype))


def _probe(worker: Worker, name: str, *tensors: Tensor) -> Call:
    expression = worker.greeting["probes"].get(name)
    _require(expression is not None, "the adapter's probes", f'no "{name}"')
    return Call(expression, tensors[0].dtype, tensors[0].dtype, dict(zip("xy", tensors, strict=False)), {})


def _refused(outcome: Outcome) -> bool:
    return isinstance(outcome, Failed) and outcome.reason == "refused"


def _expect(outcome: Outcome, dtype: str, bits: NDArray[Any], what: str) -> None:
    if isinstance(outcome, Failed):
        raise AssertionError(f"{what}: {outcome.reason}: {outcome.message}")
    (output,) = outcome.outputs
    found = np.concatenate([output.bits] * output.repeats) if output.repeats > 1 else output.bits
    _require(not outcome.modified, what, "the operand changed")
    _require((output.dtype, found.shape) == (dtype, bits.shape), what, f"{output.dtype}{list(found.shape)}")
    _require(found.dtype == bits.dtype and found.tobytes() == bits.tobytes(), what, "other bits")


def _require(holds: bool, what: str, found: object) -> None:
    if not holds:
        raise AssertionError(f"{what}: got {found}")


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except UsageError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
