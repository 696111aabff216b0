"""Judge what a target returned for one batch."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from opconform.adapters.contract import Failed, Outcome, Returned, Tensor
from opconform.adapters.layouts import is_tiled
from opconform.harness.cases.case import Case
from opconform.harness.dtypes import DType
from opconform.harness.errors import FormulaError
from opconform.harness.judge.batch import Batch
from opconform.harness.judge.plan import Plan
from opconform.harness.judge.salvage import converted, surely_wrong
from opconform.harness.judge.values import Judgement, judge, outside
from opconform.harness.oracle import rounding
from opconform.harness.oracle.bounds import Bound, distance
from opconform.harness.oracle.oracle import Answer
from opconform.harness.oracle.rounding import Array
from opconform.harness.results import FLUSHED, Kind

_KINDS: dict[str, Kind] = {"crash": "crash", "timeout": "timeout", "bad_result": "wrong_dtype"}
SALVAGED_SINCE = 2
"""The first revision that looks further at a result whose dtype or shape is wrong."""


@dataclass(frozen=True)
class CallFault:
    """A fault of a whole call."""

    kind: Kind
    case: Case
    plan: Plan
    message: str
    output: int = 0
    shape: tuple[int, ...] = ()
    """The right shape, where that is what was wrong."""
    since: int = 1
    """The first revision that reported it."""


@dataclass(frozen=True)
class Origin:
    """The large case that a batch was cut from."""

    case: Case
    index: Callable[[int, Sequence[int]], tuple[int, ...]]
    """From an output and an index into the piece, to the index into the whole."""
    copies: Callable[[int, Sequence[Array]], Array]
    """From an output and indices into the piece, to how many equal elements of the whole each stands for."""
    cause: str | None = None
    """What the way in which the piece was judged says of its faults."""


@dataclass(frozen=True)
class Judged:
    """One output of every case in a batch."""

    batch: Batch
    plan: Plan
    output: int
    answer: Answer
    got: Array
    """Flat bits; the wanted ones for cases that did not return."""
    returned: list[int]
    """The positions of the cases that did."""
    tiles: dict[int, Array]
    """For a repeated case whose copies differ: which copy each element of `got` is from."""
    judgement: Judgement
    salvaged: Mapping[int, Tensor] = field(default_factory=dict)
    """By position, the outputs as they came, of the cases whose dtype or shape had to be made to fit."""
    origin: Origin | None = None

    @property
    def bound(self) -> Bound:
        return self.answer.bound

    # Each `at` below holds places in the flat bound, as `judgement.faults` does.

    def positions(self, at: Array) -> Array:
        return self.batch.positions(self.answer.elements(at))

    def cases(self, at: Array) -> list[Case]:
        """The cases that those places lie in, once each."""
        return [self.batch.cases[i] for i in np.unique(self.positions(at))]

    def classes(self, at: Array) -> Array:
        return self.batch.classes_of(self.answer.elements(at), self.answer)

    def inputs(self, at: Array) -> dict[str, Array]:
        return self.batch.inputs_at(self.answer.elements(at))

    def count(self, at: Array) -> int:
        """Distinct results: of an elementwise op, the same inputs count once wherever they stand.

        In a large case every place counts, since there a fault is often one of place.
        """
        elements = np.unique(self.answer.elements(at)) if self.answer.parts > 1 else at
        if self.origin and (shape := self.batch.shape(0, self.answer)):
            return int(self.origin.copies(self.output, np.unravel_index(elements, shape)).sum())
        return self.batch.count_distinct(elements)


@dataclass
class Evidence:
    """What the judge made of some calls."""

    judged: list[Judged] = field(default_factory=list)
    call_faults: list[CallFault] = field(default_factory=list)
    ran: list[Case] = field(default_factory=list)
    """Called, and not refused."""
    refused: list[Case] = field(default_factory=list)
    lost: list[Case] = field(default_factory=list)
    """Not refused, and yet without values to judge, whether or not they ran."""
    no_memory: list[tuple[Case, str]] = field(default_factory=list)
    """Those of `lost` that did not fit the device, with the message."""
    notes: set[str] = field(default_factory=set)

    def add(self, other: "Evidence") -> None:
        self.judged += other.judged
        self.call_faults += other.call_faults
        self.ran += other.ran
        self.refused += other.refused
        self.lost += other.lost
        self.no_memory += other.no_memory
        self.notes |= other.notes

    @property
    def call_kinds(self) -> list[Kind]:
        return list(dict.fromkeys(fault.kind for fault in self.call_faults))

    @property
    def value_kinds(self) -> list[Kind]:
        return list(dict.fromkeys(kind for judged in self.judged for kind in judged.judgement.faults))

    def calls_with(self, kind: Kind) -> list[CallFault]:
        return [fault for fault in self.call_faults if fault.kind == kind]

    def failing(self, kind: Kind) -> list[Judged]:
        """The outputs that have values with this kind of fault."""
        return [judged for judged in self.judged if kind in judged.judgement.faults]


class HarnessError(Exception):
    """A fault in a binding or an adapter."""


def examine(batch: Batch, plan: Plan, outcomes: Mapping[int, Outcome]) -> Evidence:
    """`outcomes` are keyed by the cases' positions."""
    evidence = Evidence()
    answers = batch.answers(plan.question)
    returned: dict[int, Returned] = {}
    salvaged: dict[int, Returned] = {}
    for position, outcome in outcomes.items():
        case = batch.cases[position]
        if isinstance(outcome, Failed):
            _record_failure(evidence, case, plan, outcome, _is_undefined(batch, position, answers))
            continue
        evidence.ran.append(case)
        evidence.notes.update(outcome.notes)
        if outcome.modified:
            message = f"the call changed {', '.join(outcome.modified)}"
            evidence.call_faults.append(CallFault("input_modified", case, plan, message))
        faults = _misshapen(batch, position, plan, answers, outcome) if answers else []
        if not faults:
            returned[position] = outcome
        elif faults[0].kind == "wrong_shape" and _shaped_by_flushing(batch, plan, outcome):
            evidence.notes.add(FLUSHED)
        elif answers and not _is_undefined(batch, position, answers):
            evidence.call_faults += faults
            if fitted := _fitted(batch, position, plan, answers, outcome):
                returned[position] = fitted
                salvaged[position] = outcome
            else:
                evidence.lost.append(case)
    for output, answer in enumerate(answers or () if returned else ()):
        judged = _judge_output(batch, plan, output, answer, returned)
        if salvaged:
            judged = replace(judged, salvaged={at: each.outputs[output] for at, each in salvaged.items()})
        evidence.judged.append(judged)
        evidence.notes |= judged.judgement.notes
    return evidence


def _is_undefined(batch: Batch, position: int, answers: list[Answer] | None) -> bool:
    if answers is None:
        return True
    undefined = answers[0].bound.undefined
    mine = undefined[batch.span(position, answers[0])] if undefined.ndim else undefined
    return bool(mine.size and mine.all())


def _record_failure(evidence: Evidence, case: Case, plan: Plan, failed: Failed, undefined: bool) -> None:
    if failed.reason == "error":
        raise HarnessError(f"{failed.message} (on {case})")
    # A framework has many ways to say that it does not promote an operand. A kernel has only one.
    unpromoted = failed.reason == "raised" and case.is_foreign and not plan.for_kernel
    if failed.reason == "no_memory":
        evidence.lost.append(case)
        evidence.no_memory.append((case, failed.message))
    elif undefined and failed.reason in ("raised", "refused"):
        evidence.ran.append(case)
    elif failed.declined or unpromoted or (case.refusable and failed.reason in ("refused", "absent")):
        evidence.refused.append(case)
    else:
        evidence.ran.append(case)
        evidence.lost.append(case)
        evidence.call_faults.append(
            CallFault(_KINDS.get(failed.reason, "exception"), case, plan, failed.message)
        )


def _misshapen(
    batch: Batch, position: int, plan: Plan, answers: list[Answer], outcome: Returned
) -> list[CallFault]:
    """The first wrong dtype and the first wrong shape among the outputs."""
    case = batch.cases[position]
    faults: dict[Kind, CallFault] = {}
    for output, (tensor, dtype, answer) in enumerate(zip(outcome.outputs, plan.dtypes, answers, strict=True)):
        wrong: list[tuple[Kind, str]] = []
        if tensor.dtype != dtype.name:
            wrong.append(("wrong_dtype", f"got {tensor.dtype}, want {dtype.name}"))
        want, got = batch.shape(position, answer), tensor.bits.shape
        if case.repeats > 1:
            if want[:1] != next(x.bits.shape[:1] for x in case.tensors.values() if x.repeats > 1):
                raise FormulaError(
                    f"the result must keep the first axis of {case}; see the families in the docs"
                )
            want, got = _repeated(want, case.repeats), _repeated(got, tensor.repeats)
        if got != want:
            wrong.append(("wrong_shape", f"got shape {list(got)}, want {list(want)}"))
        for kind, message in wrong:
            since = SALVAGED_SINCE if faults else 1
            faults.setdefault(kind, CallFault(kind, case, plan, message, output, want, since))
    return list(faults.values())


def _fitted(
    batch: Batch, position: int, plan: Plan, answers: list[Answer], outcome: Returned
) -> Returned | None:
    """The outputs in the right dtypes. None unless each has as many elements as it should."""
    case, outputs = batch.cases[position], []
    for output, (tensor, dtype, answer) in enumerate(zip(outcome.outputs, plan.dtypes, answers, strict=True)):
        size = math.prod(batch.shape(position, answer))
        if tensor.bits.size * tensor.repeats != size * case.repeats or tensor.repeats not in (
            1,
            case.repeats,
        ):
            return None
        bits, misfit = converted(tensor, dtype)
        if misfit.any():
            # An index of -1 selects nothing, and so fails as well.
            wrong = surely_wrong(answer.bound.part(batch.span(position, answer)))
            stand_in = -1 if plan.outputs[output].selects else np.resize(wrong, bits.shape)
            bits = np.where(misfit, stand_in, bits).astype(bits.dtype)
        outputs.append(Tensor(dtype.name, bits, tensor.repeats))
    return replace(outcome, outputs=tuple(outputs))


def _shaped_by_flushing(batch: Batch, plan: Plan, outcome: Returned) -> bool:
    """Where values decide the shape, as in nonzero, a flush that is allowed can change it."""
    if batch.flat_shape is not None or not _may_flush(plan, plan.question.dtype):
        return False
    answers = batch.answers(plan.question, True)
    if answers is None or _misshapen(batch, 0, plan, answers, outcome):
        return False
    return not any(
        _judge_output(batch, plan, output, answer, {0: outcome}).judgement.faults
        for output, answer in enumerate(answers)
    )


def _may_flush(plan: Plan, *dtypes: DType) -> bool:
    return all(d.is_integral or d.min_exponent <= -126 or d.name in plan.flushes for d in dtypes)


def _repeated(shape: tuple[int, ...], repeats: int) -> tuple[int, ...]:
    return (shape[0] * repeats, *shape[1:]) if shape else shape


def _judge_output(
    batch: Batch,
    plan: Plan,
    output: int,
    answer: Answer,
    returned: Mapping[int, Returned],
) -> Judged:
    bound = answer.bound
    complete = len(returned) == len(batch.cases)
    got = np.empty(bound.want.shape, bound.want_bits(slice(0)).dtype) if complete else bound.want_bits()
    tiles = {}
    for position, outcome in returned.items():
        case, tensor, span = batch.cases[position], outcome.outputs[output], batch.span(position, answer)
        bits = tensor.bits
        if plan.outputs[output].selects:
            bits = _selected(case, plan, output, tensor, answer)
        bits = bits.reshape(-1).view(got.dtype)
        if bits.size > span.stop - span.start:
            bits, tiles[position] = _worst_copies(bits.reshape(case.repeats, -1), bound.part(span))
        got[span] = bits

    def if_flushed(at: Array) -> Bound | None:
        answers = (
            batch.answers(plan.question, True)
            if at.size and batch.has_subnormal(answer.elements(at))
            else None
        )
        return answers[output].bound if answers and answers[output].shape == answer.shape else None

    may_flush = _may_flush(plan, plan.question.dtype, bound.dtype)
    # Targets mostly give the same bits, and so do a case's layouts.
    before, judgement = answer.judged.get(may_flush, (None, None))
    if judgement is None or not is_tiled(got, before, 1):
        judgement = judge(bound, got, may_flush, if_flushed)
        answer.judged[may_flush] = got, judgement
    return Judged(batch, plan, output, answer, got, list(returned), tiles, judgement)


def _worst_copies(copies: Array, bound: Bound) -> tuple[Array, Array]:
    """For each element, the bits of its worst copy, and which copy that is."""
    distinct = list({copy.tobytes(): i for i, copy in reversed(list(enumerate(copies)))}.values())
    keys = rounding.keys_of_bits(copies[distinct], bound.dtype)
    badness = outside(bound, keys) * 2.0**65 + distance(keys, np.broadcast_to(bound.want, keys.shape))
    worst = np.array(distinct)[badness.argmax(axis=0)]
    return np.take_along_axis(copies, worst[None], 0)[0], worst


def _selected(case: Case, plan: Plan, output: int, indices: Tensor, answer: Answer) -> Array:
    """The values that an output of indices points at, for each copy of a repeated case."""
    declared = plan.outputs[output]
    source, axis = case.tensors[str(declared.selects)].bits, case.params.get("axis", -1)
    if axis is None or not source.ndim:
        source, axis = source.reshape(-1), 0
    shape = list(source.shape)
    shape[axis] = answer.bound.want.size // max(source.size // max(shape[axis], 1), 1)
    if not answer.bound.want.size:
        return source.reshape(-1)[:0]
    where, axis = indices.bits.astype(np.int64).reshape(-1, *shape), axis % source.ndim + 1
    valid = (where >= 0) & (where < source.shape[axis - 1])
    if declared.distinct:
        order = np.argsort(where, axis, kind="stable")
        first = np.diff(np.take_along_axis(where, order, axis), axis=axis, prepend=-1) != 0
        valid &= np.take_along_axis(first, np.argsort(order, axis), axis)
    values = np.take_along_axis(source[None], where * valid, axis)
    if valid.all():
        return values
    # A bad index stands for a value that is sure to fail.
    return np.where(valid, values, surely_wrong(answer.bound).reshape(shape))
