"""The front door for a result that the user already has. It imports nothing heavy until it is called."""

import os
import warnings
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any

from opconform.harness.errors import FormulaError, LeftOutWarning, UsageError, unknown

if TYPE_CHECKING:
    from opconform.adapters.contract import Operand, Tensor
    from opconform.harness.matching.match import Match
    from opconform.harness.spec.model import Spec

_Path = str | os.PathLike[str]


def assert_matches(
    got: Any,
    op: str,
    *,
    inputs: Any = (),
    params: Mapping[str, Any] | None = None,
    sample: int | None = None,
    specs: _Path | Iterable[_Path] = (),
) -> "Match":
    """Hold `got`, the result of `op` on `inputs`, to the bound that the op's formula gives.

    `got`: a torch, Paddle, JAX or NumPy tensor on any device, or a tuple of them.
    `inputs`: in the order of the spec's inputs, or a mapping from their names. Optional ones may be left out.
    `params`: any values. One that is left out takes the spec's first value.
    `sample`: judge a seeded choice of at least this many elements, and not all.
    `specs`: files or folders to add to the catalog.

    Returns how many elements were judged, and how wide their bounds were. Raises AssertionError if the result
    is wrong, or if too little of it has a sharp bound. Raises UsageError for a mistake in the arguments.
    Warns with LeftOutWarning if some elements have no bound, or most have a wide one.
    """
    __tracebackhide__ = True
    from opconform.adapters import given
    from opconform.harness.matching.call import GivenCall
    from opconform.harness.matching.match import match
    from opconform.harness.run.claims import one_or_many
    from opconform.harness.run.settings import read_settings
    from opconform.harness.targets import Target

    if sample is not None and (isinstance(sample, bool) or not isinstance(sample, int) or sample < 1):
        raise UsageError(f"sample should be a number of elements, 1 or more; got {sample!r}")
    settings = read_settings().overridden(specs=one_or_many(specs))
    spec = _find(op, settings.specs) if settings.specs else _find_shipped(op)
    results = list(got) if isinstance(got, tuple | list) and got else [got]
    outputs = [_tensor("the result", x) for x in results]
    framework, device = str(given.framework_of(results[0])), given.device_of(results[0])
    target, traits = Target(f"{framework}:{device}", framework, device), given.host_adapter(framework).traits
    try:
        call = GivenCall(spec, target, traits, _operands(spec, inputs), _params(spec, params or {}), outputs)
        found, gaps = match(call, sample)
    except FormulaError as error:
        raise UsageError(f"the formula of {spec.op} does not hold for this call: {error}") from None
    for gap in gaps:
        warnings.warn(f"the result of {spec.op} passes, but {gap}", LeftOutWarning, stacklevel=2)
    return found


def _find(op: str, specs: Sequence[str] = ()) -> "Spec":
    from opconform.harness.run.selection import find_spec
    from opconform.harness.spec.catalog import load_catalog

    return find_spec(op, load_catalog(specs, ops=[op]))


_find_shipped = cache(_find)
"""Reading the catalog takes longer than judging a small result, and only a user's specs can change."""


def _tensor(what: str, value: object) -> "Tensor":
    from opconform.adapters import given
    from opconform.adapters.base import CallFailed
    from opconform.harness.dtypes import DTYPES

    if given.framework_of(value) is None:
        raise UsageError(f"{what} should be a torch, Paddle, JAX or NumPy tensor; got {type(value).__name__}")
    if given.device_of(value) == "meta":
        raise UsageError(f"cannot read {what}: it is on the meta device, which holds no values")
    try:
        tensor = given.read(value)
    except CallFailed as error:
        raise UsageError(f"cannot read {what}: {str(error).removeprefix('returned ')}") from None
    if tensor.dtype not in DTYPES:
        raise UsageError(f"{what} has an {unknown('dtype', tensor.dtype, DTYPES)}")
    return tensor


def _operands(spec: "Spec", inputs: Any) -> "dict[str, Operand]":
    if not isinstance(inputs, Mapping):
        listed = inputs if isinstance(inputs, Sequence) else [inputs]
        if len(listed) > len(spec.inputs):
            raise UsageError(f"{spec.op} takes the inputs ({', '.join(spec.inputs)}); got {len(listed)}")
        inputs = dict(zip(spec.inputs, listed, strict=False))
    problems = [
        unknown(f"input of {spec.op}", name, spec.inputs) for name in inputs if name not in spec.inputs
    ]
    problems += [
        f'{spec.op} needs the input "{name}"; it takes ({", ".join(spec.inputs)})'
        for name, declared in spec.inputs.items()
        if inputs.get(name) is None and not declared.optional
    ]
    if problems:
        raise UsageError(*problems)
    operands: dict[str, Operand] = {}
    for name, x in inputs.items():
        x = _constant(x) if spec.inputs[name].scalar else x
        is_constant = x is None or type(x) in (bool, int, float, complex)
        operands[name] = x if is_constant else _tensor(f'the input "{name}"', x)
    return operands


def _params(spec: "Spec", params: Mapping[str, Any]) -> dict[str, Any]:
    known = spec.params[0]
    if problems := [unknown(f"param of {spec.op}", name, known) for name in params if name not in known]:
        raise UsageError(*problems)
    dtypes = {output.dtype for output in spec.result}
    return {name: _dtype(name, x) if name in dtypes else _param(spec, name, x) for name, x in params.items()}


def _dtype(param: str, value: object) -> str:
    from opconform.harness.dtypes import expand

    try:
        names = expand(str(getattr(value, "name", None) or getattr(value, "__name__", None) or value))
    except ValueError as error:
        raise UsageError(f'the param "{param}": {error}') from None
    if len(names) != 1:
        raise UsageError(f'the param "{param}" should be one dtype; got the group {value!r}')
    return names[0]


def _param(spec: "Spec", name: str, given: Any) -> Any:
    """Text where the spec lists text, and numbers elsewhere."""
    value, listed = _constant(given), [each[name] for each in spec.params if name in each]
    numbers = (int,) if name == "axis" else (int, float, complex)
    kinds = tuple(kind for x in listed for kind in ((str,) if isinstance(x, str) else numbers))
    if value is not None and not _is_made_of(value, kinds):
        raise UsageError(f'the param "{name}" of {spec.op} should be like {listed[0]!r}; got {given!r}')
    return value


def _is_made_of(value: object, kinds: tuple[type, ...]) -> bool:
    return all(_is_made_of(x, kinds) for x in value) if isinstance(value, tuple) else isinstance(value, kinds)


def _constant(value: Any) -> Any:
    """As a formula takes it: a tuple for a list, and a Python number for a framework's."""
    value = value.tolist() if hasattr(value, "tolist") and not isinstance(value, type) else value
    return tuple(map(_constant, value)) if isinstance(value, list | tuple) else value
