"""Judge every element of a given call, and say how closely they were held."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from typing import NoReturn

import numpy as np

from opconform.adapters.contract import Tensor
from opconform.harness.dtypes import DTYPES
from opconform.harness.errors import UsageError
from opconform.harness.findings.describe import describe
from opconform.harness.findings.numbers import shown
from opconform.harness.judge.element import worst
from opconform.harness.judge.outcomes import Evidence, Judged
from opconform.harness.judge.values import Judgement, outside
from opconform.harness.matching import screen
from opconform.harness.matching.call import CutCall, GivenCall
from opconform.harness.matching.pieces import Piece, Pieces
from opconform.harness.oracle import rounding
from opconform.harness.oracle.bounds import Bound, distance
from opconform.harness.oracle.rounding import Array
from opconform.harness.oracle.typical import typical_bounds

SHARP_SHARE = 0.5
"""A result with fewer sharp elements than this has not been checked."""
ATYPICAL_SHARE = 0.2
"""A result with more elements than this beyond the typical error was not summed in the working precision."""
SLICE_SHARE = 1 / 3
"""The same for one head, row or column. It is greater, since each of many has a chance to exceed it."""
LOOSE = 0.01
"""In float32 or float64, a median bound wider than this share of the value is worth a warning."""

_SURVEYED, _ROWS = 1024, 32
"""The elements, and the independent rows, from which those shares are measured. Fewer of very long sums."""
_FEW = 64
"""A dimension of at most this length is sampled at every index, and a longer one at both ends at least."""
_PROBED = 16
"""The fewest independent results from which to say anything of one index."""
_SUSPECTS = 2
"""How many indices along each dimension may get a sample of their own."""

_COARSE = DTYPES["float16"].precision

# The most elements in one step's tensor, for each number system.
SCREENED, BOUNDED, CONFIRMED, _UNCUT = 2**23, 2**21, 2**18, 2**24


@dataclass(frozen=True)
class Match:
    """How closely a result that passed was held. The last three come from a seeded sample of a large one."""

    elements: int
    """In all outputs."""
    judged: int
    """All of them, unless `sample` asked for fewer."""
    sharp: float
    """The share whose bound spans at most a binade."""
    width: float
    """The median distance between the ends of a bound."""
    width_ulp: float
    """The same, in representable values of the result's dtype."""


def match(call: GivenCall, sample: int | None) -> tuple[Match, list[str]]:
    """Also says what a pass does not show.

    Raises AssertionError if the result is wrong, or cannot be held closely enough to tell.
    """
    __tracebackhide__ = True
    pieces = call.pieces
    _check_form(call)
    small = max(sum(x.bits.size for x in call.outputs), pieces.largest(pieces.whole)) <= 16 * _SURVEYED
    judged = pieces.whole if sample is None else pieces.sample(sample)
    sampled = pieces.whole if small else _with_ends(pieces, surveyed(pieces, pieces.whole))
    survey = _survey(call, sampled)
    unbounded = 0
    if _cells(sampled) >= _cells(judged):
        judged = sampled
    else:
        for piece in pieces.split(judged, SCREENED if screen.can_screen(call.plan) else BOUNDED):
            for part in undecided(call, piece):
                unbounded += _unbounded(call, part, _judge(call, part))
    elements = sum(x.bits.size for x in call.outputs)
    found = survey.conclusion(elements, elements * _cells(judged) // _cells(pieces.whole))
    if survey.has_long_sum:
        _check_slices(call, survey, sampled)
    # The sample may miss a few such elements, and the screen passes those that hold the true value.
    values = _values(call.outputs) * _cells(judged) / _cells(pieces.whole)
    return found, _gaps(survey, max(unbounded / values, survey.unbounded / survey.values))


def _gaps(survey: "Survey", unbounded: float) -> list[str]:
    gaps = []
    if unbounded:
        gaps.append(
            f"about {100 * min(unbounded, 1):.2g}% of its values are undefined or unbounded for these "
            "inputs, so a wrong value may pass there"
        )
    spans = np.concatenate([np.zeros(0), *survey.spans])
    if spans.size and (span := np.median(spans)) > LOOSE:
        gaps.append(
            f"the median bound spans {span:.1%} of its value, so a smaller error may pass; "
            "try shorter sums, or inputs that cancel less"
        )
    return gaps


def _survey(call: GivenCall, sampled: Piece) -> "Survey":
    __tracebackhide__ = True
    survey = Survey(call)
    for piece in call.pieces.split(sampled, BOUNDED):
        survey.add(piece, _judge(call, piece))
    return survey


def _check_slices(call: GivenCall, survey: "Survey", sampled: Piece) -> None:
    """Hold single heads, rows and columns to the typical error, since the whole's share hides them."""
    __tracebackhide__ = True
    pieces, tallies = call.pieces, survey.tallies
    for probe in _probes(pieces, sampled):
        tallies = tallies + _survey(call, probe).tallies
    for d, every in enumerate(pieces.whole):
        if len(every) < 2:
            continue
        # Results that share one sum err together, as a row of softmax does. Only their bits can tell.
        share = SLICE_SHARE if _cells(_along(pieces.whole, d, every[:1])) >= _PROBED else 1
        for at in _suspects(tallies, d):
            own = pieces.sample(_SURVEYED // 4, 4 * _ROWS, _along(pieces.whole, d, np.array([at])))
            _survey(call, own).check_precision(share, f" at index {at} of axis {pieces.axis(d)}")


def _with_ends(pieces: Pieces, sampled: Piece) -> Piece:
    """The sample, with both ends of each long dimension."""
    return tuple(
        at if len(every) <= _FEW else np.union1d(at, every[[0, -1]])
        for at, every in zip(sampled, pieces.whole, strict=True)
    )


def _probes(pieces: Pieces, sampled: Piece) -> Iterator[Piece]:
    """Samples that reach every index of a short dimension."""
    for d, every in enumerate(pieces.whole):
        if len(sampled[d]) < len(every) <= _FEW:
            across = pieces.sample(1, _PROBED, _along(pieces.whole, d, every[:1]))
            yield _along(across, d, np.setdiff1d(every, sampled[d]))


def _along(piece: Piece, dimension: int, at: Array) -> Piece:
    return (*piece[:dimension], at, *piece[dimension + 1 :])


def _suspects(tallies: list[Array], dimension: int) -> list[int]:
    """The indices with the greatest share of doubtful values, where that is too great for a whole result."""
    if not tallies:
        return []
    table = np.hstack(tallies)
    indices, own = np.unique(table[dimension], return_inverse=True)
    shares = np.bincount(own, table[-1]) / np.bincount(own)
    ranked = np.argsort(-shares, kind="stable")[:_SUSPECTS]
    return [int(indices[i]) for i in ranked if shares[i] > ATYPICAL_SHARE]


def surveyed(pieces: Pieces, among: Piece) -> Piece:
    """The sample from which shares are measured."""
    sample = pieces.sample(_SURVEYED, _ROWS, among)
    return pieces.sample(_SURVEYED // 8, _ROWS, among) if pieces.largest(sample) > BOUNDED else sample


def _cells(piece: Piece) -> int:
    return int(np.prod([len(at) for at in piece]))


def _fail(call: CutCall, what: str, *lines: str) -> NoReturn:
    __tracebackhide__ = True
    title = f"{call.spec.op}[{call.dtype.name}-{call.target.name}]  {what}"
    raise AssertionError("\n  ".join([title, *lines, f"call    {call.case}"]))


def _check_form(call: GivenCall) -> None:
    """What a piece cannot show: the whole result's dtype and shape."""
    __tracebackhide__ = True
    pieces = call.pieces
    for output, (x, dtype) in enumerate(zip(call.outputs, call.plan.dtypes, strict=True)):
        if x.dtype != dtype.name:
            _fail(call, "wrong_dtype", f"output {output}   got {x.dtype}, want {dtype.name}")
        if pieces.shapes and x.bits.shape != pieces.shapes[output]:
            got, want = list(x.bits.shape), list(pieces.shapes[output])
            _fail(call, "wrong_shape", f"output {output}   got shape {got}, want {want}")
    if pieces.shapes and not any(x.bits.size for x in call.outputs):
        _fail(call, "was not checked: the result is empty")
    if reason := why_not_in_pieces(call):
        raise UsageError(reason)


def why_not_in_pieces(call: CutCall) -> str | None:
    least = call.pieces.largest(tuple(at[:1] for at in call.pieces.whole))
    if least <= _UNCUT:
        return None
    return (
        f"{call.spec.op} cannot be judged in pieces at this size: one element needs {least:,} values at "
        f"once, and the limit is {_UNCUT:,} (on {call.case})"
    )


def undecided(call: CutCall, piece: Piece, thorough: bool = False) -> list[Piece]:
    """The parts of a piece that need their whole bound."""
    if not screen.can_screen(call.plan) or not call.pieces.shapes:
        return [piece]
    parts: list[Piece] = []
    for output, mask in enumerate(screen.undecided(call.reference(piece), call.results(piece), thorough)):
        if mask.any():
            parts += call.pieces.split(call.pieces.around(piece, output, _where(mask)), BOUNDED)
    return parts


def _where(mask: Array) -> tuple[Array, ...]:
    return np.nonzero(mask) if mask.ndim else ()


def _judge(call: GivenCall, piece: Piece) -> Evidence:
    """A failing element is judged again alone, where MPFR can confirm it."""
    __tracebackhide__ = True
    evidence = call.judge(piece)
    if evidence.call_faults:
        finding = describe(evidence, call.spec)[0]
        _fail(call, finding.kind, finding.message)
    cleared = set()
    for judged in evidence.judged:
        failing = np.concatenate([np.zeros(0, int), *judged.judgement.faults.values()])
        shape = call.results(piece)[judged.output].bits.shape if failing.size else ()
        for at in failing[np.argsort(judged.judgement.errors[failing], kind="stable")[::-1]]:
            index = np.unravel_index(judged.answer.elements(np.array([at])), shape) if shape else ()
            least = call.pieces.around(piece, judged.output, index)
            if (key := tuple(int(at[0]) for at in least)) not in cleared:
                _confirm(call, least, len(np.unique(judged.answer.elements(failing))))
                cleared.add(key)
    return evidence


def _confirm(call: GivenCall, least: Piece, count: int) -> None:
    __tracebackhide__ = True
    evidence = call.judge(least, confirm=call.pieces.largest(least) <= CONFIRMED)
    for finding in describe(evidence, call.spec)[:1]:
        failing = [judged for judged in evidence.judged if finding.kind in judged.judgement.faults]
        output, witness = worst(failing, finding.kind).judged.output, finding.worst
        assert witness and witness.got and witness.want
        index = list(call.pieces.index(least, output, witness.index))
        _fail(
            call,
            f"{finding.kind}: at least {count:,} of {call.outputs[output].bits.size:,} values",
            f"worst   output {output} at {index}   got {witness.got.text}   want {witness.want.text}"
            + (f"   {witness.ulp:,.0f} ULP" if witness.ulp else ""),
            f"allowed {witness.allowed}",
        )


@dataclass
class Survey:
    """What the bounds of some pieces say of the whole."""

    call: CutCall
    values: int = 0
    sharp: int = 0
    has_sharp_number: bool = False
    widths: list[Array] = field(default_factory=list)
    """Each has a row of distances, and a row of ULP."""
    compared: int = 0
    atypical: int = 0
    witness: tuple[str, ...] = ()
    coarse: list[int] = field(default_factory=list)
    """The results that look rounded to 16 bits."""
    unbounded: int = 0
    spans: list[Array] = field(default_factory=list)
    """Of float32 and float64 values: the bound's width, or the typical error's if less, over the value."""
    has_long_sum: bool = False
    tallies: list[Array] = field(default_factory=list)
    """A column for each compared value: its index along each dimension, and whether it is doubtful."""

    @property
    def is_atypical(self) -> bool:
        return self.atypical > ATYPICAL_SHARE * self.compared

    def add(self, piece: Piece, evidence: Evidence) -> list[Judged]:
        """Returns the outputs as judged by the typical error, where the formula has one."""
        results, held = self.call.results(piece), []
        self.values += _values(results)
        self.unbounded += _unbounded(self.call, piece, evidence)
        for bound in (judged.bound for judged in evidence.judged):
            self.sharp += int(bound.sharp.sum())
            self.has_sharp_number |= bound.has_sharp_number
            self.widths.append(_widths(bound))
        if evidence.judged and screen.has_derived_values(self.call.plan):
            typical = typical_bounds(self.call.reference(piece)) or ()
            for judged, bound in zip(evidence.judged, typical, strict=False):
                held.append(self._compare(piece, judged, bound, results[judged.output].bits.shape))
        for judged, closer in zip_longest(evidence.judged, held):
            self.spans.append(_spans(judged.bound, closer.answer.bound if closer else judged.bound))
        return held

    def _compare(self, piece: Piece, judged: Judged, typical: Bound, shape: tuple[int, ...]) -> Judged:
        dtype = typical.dtype
        keys = rounding.keys_of_bits(judged.got, dtype)
        # An overflow or a flush that the bound allows is no rounding error.
        counts = judged.bound.sharp & ~typical.undefined
        if not dtype.is_integral:
            counts &= np.abs(keys) < rounding.top_key(dtype)
            counts &= np.abs(typical.want) >= 1 << (dtype.precision - 1)
        beyond = np.flatnonzero(outside(typical, keys) & counts)
        is_coarse = _is_coarse(keys, typical) & counts
        self.coarse.extend(keys[is_coarse].tolist())
        self.has_long_sum = True
        if shape and (places := np.flatnonzero(counts)).size:
            where = np.unravel_index(judged.answer.elements(places), shape)
            doubtful = is_coarse[places] | np.isin(places, beyond)
            self.tallies.append(np.stack([*self.call.pieces.cells(piece, judged.output, where), doubtful]))
        self.compared += int(counts.sum())
        self.atypical += len(beyond)
        if beyond.size and not self.witness:
            at = beyond[:1]
            local = np.unravel_index(judged.answer.elements(at)[0], shape)
            index = list(self.call.pieces.index(piece, judged.output, list(map(int, local))))
            got, want, low, high = (
                shown(rounding.bits_of_keys(x[at], dtype), dtype).text
                for x in (keys, typical.want, typical.low, typical.high)
            )
            self.witness = (
                f"such as output {judged.output} at {index}   got {got}   want {want}",
                f"allowed {low} to {high}, for most elements",
            )
        judgement = Judgement(
            judged.judgement.errors, {"inaccurate": beyond} if beyond.size else {}, frozenset()
        )
        return replace(judged, answer=replace(judged.answer, bound=typical), judgement=judgement)

    def check_precision(self, share: float, where: str = "") -> None:
        __tracebackhide__ = True
        call = self.call
        if where and self.compared < _PROBED:
            return
        if self.atypical > share * self.compared:
            _fail(
                call,
                f"inaccurate: {self.atypical:,} of {self.compared:,} sampled values{where} err more than a "
                f"sum in {call.plan.question.working.name} typically can",
                *self.witness,
                "cause   likely a narrower precision, such as TF32, for the inputs, the sums or the result",
            )
        # Equal results are one piece of evidence, but 16 bits have too few values for a large sample.
        half = self.compared / 2
        if len(self.coarse) > half and len(set(self.coarse)) > np.clip(half, 3, _SURVEYED // 4):
            _fail(
                call,
                f"inaccurate: {len(self.coarse):,} of {self.compared:,} sampled values{where} have at most "
                f"{_COARSE} significant bits, and the true ones have more",
                "cause   likely a result that was rounded to float16 or bfloat16 on the way",
            )

    def conclusion(self, elements: int, judged: int) -> Match:
        __tracebackhide__ = True
        call = self.call
        self.check_precision(ATYPICAL_SHARE)
        sharp = self.sharp / max(self.values, 1)
        if sharp < SHARP_SHARE or not self.has_sharp_number:
            why = f"only {sharp:.0%} of its values have a sharp bound, and {SHARP_SHARE:.0%} must"
            _fail(
                call,
                f"was not checked: {why if sharp < SHARP_SHARE else 'it has no finite value to hold'}",
                "try     shorter sums, or inputs that are finite and cancel less",
            )
        width, width_ulp = np.median(np.hstack(self.widths), axis=1)
        return Match(elements, judged, sharp, float(width), float(width_ulp))


def _is_coarse(keys: Array, typical: Bound) -> Array:
    """Where a result has as few bits as float16, though no cancellation took the others."""
    spare = typical.dtype.precision - _COARSE
    if spare < _COARSE:
        return np.zeros(keys.shape, bool)
    is_short = np.abs(keys) & ((1 << spare) - 1) == 0
    is_off = distance(keys, typical.want) > 1 << (spare - 7)
    return np.asarray(is_short & is_off & (distance(typical.high, typical.low) < 1 << (spare + 4)))


def _values(tensors: Sequence[Tensor]) -> int:
    """A complex element has two."""
    return sum(x.bits.size * (1 + x.dtype.startswith("complex")) for x in tensors)


def _unbounded(call: CutCall, piece: Piece, evidence: Evidence) -> int:
    """How many of a piece's values are so. One that is undefined throughout has no bounds at all."""
    if not evidence.judged:
        return _values(call.results(piece))
    return sum(int(_is_unbounded(judged.bound).sum()) for judged in evidence.judged)


def _is_unbounded(bound: Bound) -> Array:
    """Where the spec says nothing, or the bound is not sharp and admits an infinity or NaN."""
    found = np.broadcast_to(bound.undefined, bound.want.shape)
    if bound.dtype.is_integral or not bound.is_open:
        return found
    top = rounding.top_key(bound.dtype)
    is_open = (bound.high >= top) | (bound.low <= -top)
    if bound.allows_nan is not None:
        is_open |= bound.allows_nan
    return np.asarray(found | (is_open & ~bound.sharp))


@np.errstate(all="ignore")
def _spans(bound: Bound, typical: Bound) -> Array:
    dtype = bound.dtype
    if dtype.is_integral or dtype.bits < 32:
        return np.zeros(0)
    width = np.fmin(_widths(bound)[0], np.where(typical.undefined, np.inf, _widths(typical)[0]))
    size = np.abs(bound.want)
    normal = (size >= 1 << (dtype.precision - 1)) & (size < rounding.top_key(dtype)) & ~_is_unbounded(bound)
    return np.asarray(width[normal] / rounding.decode(rounding.bits_of_keys(size[normal], dtype), dtype))


@np.errstate(invalid="ignore")
def _widths(bound: Bound) -> Array:
    dtype, steps = bound.dtype, distance(bound.high, bound.low).astype(np.float64)
    if dtype.is_integral:
        return np.stack([steps, steps])
    top = rounding.top_key(dtype)
    low, high = (
        rounding.decode(rounding.bits_of_keys(end.clip(-top, top), dtype), dtype)
        for end in (bound.low, bound.high)
    )
    return np.stack([np.where(steps == 0, 0, high - low), steps])
