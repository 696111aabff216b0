"""A call that was made, ready to be judged piece by piece."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from opconform.adapters.contract import Operand, Tensor, Traits
from opconform.harness.cases.case import Case
from opconform.harness.cases.given import given_case
from opconform.harness.dtypes import DTYPES, DType
from opconform.harness.errors import FormulaError, UsageError
from opconform.harness.judge.batch import batch_of
from opconform.harness.judge.outcomes import Evidence
from opconform.harness.judge.outputs import judge_outputs
from opconform.harness.judge.plan import Plan, Planner
from opconform.harness.matching.pieces import Piece, Pieces
from opconform.harness.options import Claims
from opconform.harness.oracle import axes
from opconform.harness.oracle.reference import Reference
from opconform.harness.oracle.words import dtype_facts
from opconform.harness.spec.model import ELEMENTWISE, Binding, Input, Spec
from opconform.harness.targets import Target


class CutCall:
    """A case, its outputs, and the pieces in which they can be judged."""

    def __init__(self, case: Case, planner: Planner, plan: Plan, outputs: Sequence[Tensor]) -> None:
        self.case, self.plan, self.outputs = case, plan, outputs
        self.dtype, self.target = planner.dtype, planner.target
        self.pieces = self._pieces(planner.spec)
        self.spec = _for_pieces(planner.spec, self.pieces.division)
        claims = Claims(operands=planner.claims.operands)
        self._planner = Planner(self.spec, self.dtype, self.target, planner.traits, planner.binding, claims)

    def cut(self, piece: Piece) -> tuple[Case, Plan]:
        """A piece as a case of its own."""
        case = replace(self.case, operands=self.pieces.inputs(piece, self.case.operands))
        if (rows := case.rows) and rows.classes is not None:
            classes = rows.classes
            dimensions = self.pieces.division.inputs[next(iter(case.tensors))].dimensions
            for axis, d in enumerate(d for axis, d in enumerate(dimensions) if axis not in rows.axes):
                classes = classes if d is None else classes.take(piece[d], axis)
            case = replace(case, rows=replace(rows, classes=classes))
        plan = self._planner.plan(case)
        assert plan is not None
        return case, plan

    def results(self, piece: Piece) -> list[Tensor]:
        return self.pieces.outputs(piece, self.outputs)

    def reference(self, piece: Piece) -> Reference:
        case, plan = self.cut(piece)
        batch = batch_of(self.spec, case)
        return Reference(plan.question, batch.operands, case.params, batch.flat_shape)

    def _pieces(self, spec: Spec) -> Pieces:
        """Axes before those that the spec declares are batch axes, if the result has them too."""
        shapes = {name: x.bits.shape for name, x in self.case.tensors.items()}
        batches = {
            name: shape[: max(len(shape) - len(spec.inputs[name].shape or shape), 0)]
            for name, shape in shapes.items()
        }
        # An axis that a param names counts among all of a tensor's.
        if any(batches.values()) and "axis" not in self.case.params:
            with suppress(ValueError):
                own = {name: shape[len(batches[name]) :] for name, shape in shapes.items()}
                pieces = Pieces(self._divide(spec, own), batches)
                if pieces.shapes == [x.bits.shape for x in self.outputs]:
                    return pieces
        return Pieces(self._divide(spec, shapes), {})

    def _divide(self, spec: Spec, shapes: Mapping[str, tuple[int, ...]]) -> axes.Division:
        question = self.plan.question
        if spec.family in ELEMENTWISE:
            return axes.divide([", ".join([" + ".join(shapes)] * len(self.plan.dtypes))], shapes, {})
        if not isinstance(question.reference, str):
            return axes.undivided((), shapes)
        constants = {
            **dtype_facts(question.dtype),
            **dtype_facts(question.results[0], "result_"),
            **self.case.params,
            **self.case.operands,
        }
        try:
            return axes.divide([question.reference, *filter(None, [question.undefined])], shapes, constants)
        except FormulaError as error:
            raise FormulaError(f"{error} (on {self.case})") from error


class GivenCall(CutCall):
    """Raises UsageError, or FormulaError, for a call that the spec does not cover."""

    def __init__(
        self,
        spec: Spec,
        target: Target,
        traits: Traits,
        inputs: Mapping[str, Operand],
        params: Mapping[str, Any],
        outputs: Sequence[Tensor],
    ) -> None:
        _check_ranks(spec, inputs)
        case = given_case(spec, "given", inputs, params)
        binding = Binding(call="", scalars=tuple(n for n in case.scalars if not spec.inputs[n].scalar))
        planner = Planner(spec, _dtype(spec, case, outputs), target, traits, binding, Claims())
        plan = planner.plan(case)
        if plan is None:
            raise UsageError(
                f"the spec of {spec.op} does not cover this call: {case}",
                f'see its "requires", and the dtypes that {target.adapter} promotes together',
            )
        if len(outputs) != len(plan.dtypes):
            raise UsageError(f"{spec.op} has {len(plan.dtypes)} output(s), not {len(outputs)}")
        super().__init__(case, planner, plan, outputs)

    def judge(self, piece: Piece, confirm: bool = False) -> Evidence:
        inputs, outputs = self.pieces.inputs(piece, self.case.operands), self.results(piece)
        return judge_outputs(self._planner, inputs, self.case.params, outputs, confirm)


def _check_ranks(spec: Spec, inputs: Mapping[str, Operand]) -> None:
    if not _counts_axes_from_the_front(spec):
        return
    for name, x in inputs.items():
        declared = spec.inputs[name].shape
        if isinstance(x, Tensor) and declared is not None and x.bits.ndim != len(declared):
            raise UsageError(
                f'{spec.op} declares "{name}" as [{", ".join(declared)}], and {list(x.bits.shape)} can be '
                "read as that in more than one way",
                "reshape the inputs and the result to the declared axes: "
                + _how_to_reshape(x.bits.ndim, len(declared)),
            )


def _how_to_reshape(rank: int, declared: int) -> str:
    if rank < declared:
        return "add an axis of length 1 for each that is missing"
    if declared < 2:
        return "flatten it"
    if declared == 2:
        return (
            "put the axis that the op works along last and merge the others, as in "
            "x.movedim(1, -1).flatten(0, -2) for channels or classes on axis 1"
        )
    return (
        f"flatten spatial axes that the op treats as one, as in x.flatten({declared - 1}), or merge batch "
        f"axes, as in x.flatten(0, {rank - declared})"
    )


def _counts_axes_from_the_front(spec: Spec) -> bool:
    """Whether an input is declared like [batch, channels, ...], so that more axes could come at either end.

    It has a batch axis of its own, or another input gives a value for each index of its second axis.
    Matrices are always the last two axes, and a second axis of fixed length holds heads or components.
    """
    if spec.family == "contraction" or "axis" in spec.params[0]:
        return False
    shapes = [x.shape for x in spec.inputs.values() if x.shape]
    return any(
        (shape[0] in ("batch", "rows") or shape[1:2] in shapes) and not shape[1].isdigit()
        for shape in shapes
        if len(shape) > 1
    )


def _dtype(spec: Spec, case: Case, outputs: Sequence[Tensor]) -> DType:
    """That of the first input which has the cell's dtype; of the result, for an op that has none."""
    own = [x for name, x in case.tensors.items() if not spec.inputs[name].dtype]
    name = (own or outputs)[0].dtype
    if name not in spec.dtypes:
        raise UsageError(f"the spec of {spec.op} does not cover {name}; it has {', '.join(spec.dtypes)}")
    return DTYPES[name]


def _for_pieces(spec: Spec, division: axes.Division) -> Spec:
    """The spec with the formulas that pieces run. What it requires holds for the whole, not for each."""
    changes: dict[str, Any] = {"requires": None}
    if division.positions:
        changes |= {"reference": division.formulas[0], "undefined": (*division.formulas, None)[1]}
    conventions = tuple(rule.model_copy(update=dict.fromkeys(changes)) for rule in spec.conventions)
    inputs = spec.inputs | dict.fromkeys(division.positions, Input(dtype="int64"))
    return spec.model_copy(update=changes | {"conventions": conventions, "inputs": inputs})
