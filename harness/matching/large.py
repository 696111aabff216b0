"""Judge the outcome of a large generated case in pieces, and keep only what findings need."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from opconform.adapters.contract import Failed, Operand, Outcome, Returned
from opconform.harness.cases.case import Case
from opconform.harness.cases.enlarged import blank, check_size
from opconform.harness.errors import FormulaError
from opconform.harness.judge.batch import batch_of
from opconform.harness.judge.element import worst
from opconform.harness.judge.ledger import Ledger
from opconform.harness.judge.outcomes import CallFault, Evidence, Judged, Origin, examine
from opconform.harness.judge.plan import Plan, Planner
from opconform.harness.matching import match, screen
from opconform.harness.matching.call import CutCall
from opconform.harness.matching.distinct import copies, distinct
from opconform.harness.matching.pieces import Piece
from opconform.harness.results import Kind

_IN_MPFR = 2**14
"""The most elements in one step's tensor, where a whole piece is judged again in MPFR."""
_KEPT = 2**22
"""A cell keeps the bounds of about this many passing results, from which to say how sharp they were."""
_ATYPICAL = "most sums err more than the working precision explains: likely a narrower one, such as TF32"


def check_judgeable(planner: Planner, case: Case, plan: Plan) -> None:
    """Raises FormulaError if the case is too large to judge. This reads none of its values."""
    call = CutCall(case, planner, plan, ())
    for shape in call.pieces.shapes or ():
        check_size(shape)
    if reason := match.why_not_in_pieces(call):
        raise FormulaError(reason)


class LargeJudge:
    """For the cases of one cell. With `every_fault`, a case is judged on past its first failing piece."""

    def __init__(self, planner: Planner, every_fault: bool) -> None:
        self._planner, self._every_fault = planner, every_fault
        self._confirmed: set[Kind] = set()
        self._room = _KEPT

    def examine(self, case: Case, operands: dict[str, Operand], plan: Plan, outcome: Outcome) -> Evidence:
        """`operands` are those that the call got."""
        outputs = outcome.outputs if isinstance(outcome, Returned) else ()
        call = CutCall(replace(case, operands=operands, cores={}), self._planner, plan, outputs)
        if isinstance(outcome, Failed):
            return _of_failure(call, case, outcome)
        evidence = Evidence(ran=[case], notes=set(outcome.notes))
        if outcome.modified:
            message = f"the call changed {', '.join(outcome.modified)}"
            evidence.call_faults.append(CallFault("input_modified", case, plan, message))
        for output, (x, shape) in enumerate(zip(outputs, call.pieces.shapes or (), strict=False)):
            if x.bits.shape != shape:
                message = f"got shape {list(x.bits.shape)}, want {list(shape)}"
                evidence.call_faults.append(CallFault("wrong_shape", case, plan, message, output, shape))
                evidence.lost = [case]
                return evidence
        counts = copies(call.pieces.division, call.case.tensors, outputs)
        for piece, found, cause in self._pieces(call, distinct(counts)):
            where = partial(call.pieces.index, piece), partial(call.pieces.weights, piece, counts)
            for judged in found.judged:
                if judged.judgement.faults or self._room > 0:
                    evidence.judged.append(_kept(judged, Origin(case, *where, cause)))
                    self._room -= 0 if judged.judgement.faults else judged.got.size
            evidence.call_faults += [
                replace(fault, case=case, plan=plan)
                for fault in found.call_faults
                if fault.kind not in evidence.call_kinds
            ]
            evidence.notes |= found.notes
            if found.lost:
                evidence.lost = [case]
            if found.value_kinds and not self._every_fault:
                break
        return evidence

    def _pieces(self, call: CutCall, whole: Piece) -> Iterator[tuple[Piece, Evidence, str | None]]:
        """A sample, which shows how sharp the bounds are, and every piece that has a fault."""
        pieces = call.pieces
        is_small = pieces.largest(whole) <= match.BOUNDED // 4
        sampled = whole if is_small else match.surveyed(pieces, whole)
        is_all = math.prod(map(len, sampled)) == math.prod(map(len, whole))
        sample = [
            each for piece in pieces.split(sampled, match.BOUNDED) for each in self._judged(call, piece)
        ]
        faulty = any(found.value_kinds for _, found in sample)
        if not faulty and _is_ordinary(call.case) and (atypical := _atypical(call, sample)):
            yield from ((piece, found, _ATYPICAL) for piece, found in atypical)
            sample = []
        if is_all or not (faulty and self._every_fault):
            yield from ((piece, found, None) for piece, found in sample)
        if is_all:
            return
        can_screen = screen.can_screen(call.plan) and not any(found.call_faults for _, found in sample)
        for piece in pieces.split(whole, match.SCREENED if can_screen else match.BOUNDED):
            for part in match.undecided(call, piece, thorough=True) if can_screen else [piece]:
                for own, found in self._judged(call, part):
                    yield own, found if found.value_kinds else replace(found, judged=[]), None

    def _judged(self, call: CutCall, piece: Piece) -> list[tuple[Piece, Evidence]]:
        """Where MPFR clears the worst element of a kind that is new to the cell, it judges the piece."""
        found = _examined(call, piece)
        for kind in set(found.value_kinds) - self._confirmed - {"zero_sign"}:
            element = worst(found.failing(kind), kind)
            index = [np.array([at]) for at in element.local_index]
            least = call.pieces.around(piece, element.judged.output, index)
            is_doubted = not element.judged.answer.precise and call.pieces.largest(least) <= match.CONFIRMED
            if is_doubted and not _confirms(call, least):
                return [(part, _examined(call, part, True)) for part in call.pieces.split(piece, _IN_MPFR)]
            self._confirmed.add(kind)
        return [(piece, found)]


def _examined(call: CutCall, piece: Piece, precise: bool = False) -> Evidence:
    case, plan = call.cut(piece)
    batch = batch_of(call.spec, case).like([case], precise)
    return examine(batch, plan, {0: Returned(tuple(call.results(piece)))})


def _confirms(call: CutCall, least: Piece) -> bool:
    case, plan = call.cut(least)
    ledger = Ledger(call.spec)
    ledger.record(batch_of(call.spec, case), plan, {0: Returned(tuple(call.results(least)))})
    ledger.confirm()
    return bool(ledger.evidence().value_kinds)


def _is_ordinary(case: Case) -> bool:
    classes = case.rows.classes if case.rows else None
    return case.case_class == "ordinary" and (classes is None or bool((classes == "ordinary").all()))


def _atypical(call: CutCall, sample: list[tuple[Piece, Evidence]]) -> list[tuple[Piece, Evidence]]:
    """The sample held to the typical error, if too much of it lies beyond that."""
    survey, held = match.Survey(call), []
    for piece, found in sample:
        if not found.call_faults:
            held.append((piece, replace(found, judged=survey.add(piece, found))))
    return held if survey.is_atypical else []


def _of_failure(call: CutCall, case: Case, failed: Failed) -> Evidence:
    """An exception is excused only if the op is undefined on every piece."""
    pieces, found = call.pieces, Evidence()
    whole = distinct(copies(pieces.division, call.case.tensors, ()))
    for piece in pieces.split(whole if call.plan.question.undefined else pieces.sample(1), match.BOUNDED):
        own, plan = call.cut(piece)
        found = examine(batch_of(call.spec, own), plan, {0: failed})
        if found.lost or found.refused:
            break
    return Evidence(
        call_faults=[replace(fault, case=case, plan=call.plan) for fault in found.call_faults],
        ran=[case] * len(found.ran),
        refused=[case] * len(found.refused),
        lost=[case] * len(found.lost),
        no_memory=[(case, message) for _, message in found.no_memory],
    )


def _kept(judged: Judged, origin: Origin) -> Judged:
    """With no view of the call's tensors, and with no values of its inputs unless it has a fault."""
    (case,) = judged.batch.cases
    own = {
        name: replace(x, bits=x.bits.copy()) if judged.judgement.faults else blank(x, x.bits.shape)
        for name, x in case.tensors.items()
        if name in origin.case.operands
    }
    case = replace(case, operands={**origin.case.operands, **own})
    return replace(judged, batch=judged.batch.like([case]), origin=origin)
