"""The records of results.json."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from pydantic import BaseModel, ConfigDict

FORMAT = 2
REVISION = 2
"""Of what opconform can find: its cases, its checks and its shipped specs. Release 0.1.0 is revision 1.

A baseline records it, and so tells a fault that an upgrade reveals from a regression.
"""

Depth = Literal["quick", "standard", "exhaustive"]
Status = Literal["pass", "fail", "crash", "timeout", "unsupported", "absent", "not_run", "error"]
Kind = Literal[
    "crash",
    "timeout",
    "exception",
    "wrong_dtype",
    "wrong_shape",
    "input_modified",
    "nan_made",
    "nan_lost",
    "wrong_infinity",
    "inaccurate",
    "subnormals_flushed",
    "zero_sign",
    "note",
]
"""What is wrong. `note` is a note that `--strict` made a finding; its message is the note."""

CALL_KINDS: tuple[Kind, ...] = (
    "crash",
    "timeout",
    "exception",
    "wrong_dtype",
    "wrong_shape",
    "input_modified",
)
"""These concern a whole call, and are counted in cases. The others but `note` are counted in values."""

FAULTY: tuple[Status, ...] = ("fail", "crash", "timeout")
SKIPPED: tuple[Status, ...] = ("unsupported", "absent", "not_run")

FLUSHED = "subnormals flushed"
ZERO_SIGN = "zero sign differs"
OVERFLOWS = "an intermediate overflows"
REFUSED = "refused: "
"""Starts the note for an operand form or dtype pair that the target refuses."""
NO_CASE = "no case has "
"""Starts the note for a claim of the user's kernel that none of the cell's cases tries."""


class Record(BaseModel):
    """Frozen, and strict JSON: NaN and the infinities are written as strings."""

    model_config = ConfigDict(frozen=True, extra="forbid", ser_json_inf_nan="strings")


class Value(Record):
    text: str
    bits: str | None = None
    """Such as "0xd2ac". None for a Python scalar."""


class Witness(Record):
    """The worst element of a finding, or the first failing case where no element is to blame."""

    case: str
    """What the case is, in words: "rows of 1025, float16[8203, 1025], axis=-1"."""
    index: tuple[int, ...] = ()
    inputs: dict[str, Value] = {}
    """An elementwise op's operands at that element; for other ops, an excerpt of the row."""
    got: Value | None = None
    want: Value | None = None
    allowed: str | None = None
    """The bound at that element, in words."""
    ulp: float | None = None
    others: dict[str, str] = {}
    """What the run's other targets gave for that element."""


class Region(Record):
    """Where a finding occurs within one class of case and one combination of params."""

    case_class: str
    params: str = ""
    count: int
    of: int | None = None
    """How many values, or cases, the class has with these params."""
    shallower: dict[Depth, int] = {}
    """How many of `count` a shallower run meets."""
    inputs: dict[str, tuple[tuple[float, float], ...]] = {}
    """For each input, a few ascending ranges that cover its failing values. NaN is (NaN, NaN)."""
    shapes: dict[str, tuple[tuple[float, float], ...]] = {}
    """For a fault of whole calls, the same for the first tensor's size and rank: "x.size", "x.ndim"."""
    max_ulp: float | None = None
    max_abs: float | None = None
    """Of gross errors, the largest as a number. ULP cannot tell 1e-9 for 0 from 42 for 0."""
    gross: bool = False
    """Errors from about 3% of the value up, which have a region apart from slighter ones."""
    since: int = 1
    """The first revision whose checks look at these results."""


class Finding(Record):
    """All of a cell's faults of one kind."""

    kind: Kind
    count: int
    """Failing values; failing cases for a kind that concerns the whole call."""
    severity: float
    """From 0 to 100; ranks findings, worst first."""
    message: str = ""
    regions: tuple[Region, ...] = ()
    worst: Witness | None = None
    cause: str | None = None
    """A likely cause, only where the evidence picks one out."""
    script: str | None = None
    """A reproducer that exits 1 while the fault is there and 0 once it is fixed."""
    known: bool = False
    known_reason: str = ""
    known_link: str = ""


class Profile(Record):
    """The worst error, and the bound beside it, in ULP, along the first input or the row length."""

    axis: Literal["input", "length"]
    at: tuple[float, ...]
    error: tuple[float, ...]
    """Infinity where the result is a wrong NaN or infinity."""
    bound: tuple[float, ...]


class Change(Record):
    """How a cell differs from the baseline."""

    kind: Literal[
        "new_fault",
        "worse",
        "lost_support",
        "now_emulated",
        "less_checked",
        "fixed",
        "gained",
        "newly_checked",
    ]
    detail: str


class Tally(NamedTuple):
    """Numbers of cases. A lost one gave no result that could be judged, or was never tried."""

    planned: int = 0
    judged: int = 0
    refused: int = 0
    lost: int = 0

    @staticmethod
    def total(tallies: Iterable["Tally"]) -> "Tally":
        return Tally(*map(sum, zip(*tallies, strict=True)))


class Kernel(Record):
    """A user's kernel, and what it claims to take."""

    impl: str
    operands: tuple[str, ...] = ()
    shapes: str | None = None
    layouts: tuple[str, ...] | None = None
    params: tuple[str, ...] | None = None
    """Each combination that runs, where the claims replace the spec's."""
    sizes: tuple[str, ...] = ()
    """Such as "m=2048", in order of name. Every case had these."""


class Death(Record):
    """A worker's crash or hang that the cell's own calls did not repeat when they were made again."""

    kind: Literal["crash", "timeout"]
    message: str
    """How it died, and the calls that led to it."""
    blamed: tuple[str, str] | None = None
    """The op and dtype of the cell, on the same target, whose calls do repeat it."""


class Cell(Record):
    op: str
    dtype: str
    target: str
    status: Status
    reason: str = ""
    """Why the cell is unsupported, absent, not run or an error."""
    cases: int = 0
    values: int = 0
    """Distinct results held to a sharp bound."""
    sharp_share: float | None = None
    """Of the results that should be finite and not zero, the share that has a sharp bound."""
    coverage: dict[str, dict[str, Tally]] = {}
    """By combination of params, and then by class of case."""
    since: dict[str, int] = {}
    """The first revision that had a class of case or a combination of params, or under "" the whole cell.
    Left out where that is 1."""
    max_ulp: float | None = None
    """The worst distance from the correctly rounded result, in representable values."""
    bound: str = ""
    """The tolerance, in words."""
    classes: tuple[str, ...] = ()
    """The classes of case that ran."""
    refused: tuple[str, ...] = ()
    """The classes of case that the target refused: operand forms and dtype pairs."""
    findings: tuple[Finding, ...] = ()
    """Worst first."""
    notes: tuple[str, ...] = ()
    details: tuple[str, ...] = ()
    """How the calls were made, such as "opset 21"."""
    profile: Profile | None = None
    kernel: Kernel | None = None
    claimed: bool = False
    """The user named this dtype for their kernel, so a refusal is a failure."""
    deaths: tuple[Death, ...] = ()
    known: bool = False
    """The baseline covers all of the cell's findings, or its refusal of a claimed dtype."""
    known_reason: str = ""
    known_link: str = ""
    changes: tuple[Change, ...] = ()
    rerun_flags: tuple[str, ...] = ()
    """What `opconform run` needs, besides the op, dtype and target, to check a red cell again."""

    @property
    def id(self) -> str:
        return f"{self.op}[{self.dtype}-{self.target}]"

    @property
    def tally(self) -> Tally:
        return Tally.total(tally for classes in self.coverage.values() for tally in classes.values())


class TargetInfo(Record):
    framework: str
    device: str = "cpu"
    version: str | None = None
    """None if the target could not run."""
    reason: str = ""
    """Why it could not run."""
    required: bool = False
    environment: dict[str, str] = {}
    """Python and library versions, CPU features, device name, driver, flags."""
    arithmetic: dict[str, str] = {}
    """Measured, in words: {"float32 subnormals": "kept", "float16 accumulator": "24 bits"}."""


class Demands(Record):
    """What a spec asks, in a form that shows whether an edit asks less."""

    digest: str
    """Of all the rest."""
    shipped_in: int | None = None
    """The revision whose catalog the spec is part of. None for a user's own."""
    asks: tuple[str, ...] = ()
    """To take one away is to ask less."""
    excuses: tuple[str, ...] = ()
    """To add one is to ask less."""
    tolerance: dict[str, str] = {}
    """By the spec's keys: "derived", "exact", or "ulp 2 atol 0 rtol 0"."""


class OpInfo(Record):
    aliases: tuple[str, ...] = ()
    summary: str = ""
    family: str
    reference: str
    fingerprint: str
    """Changes when the spec's meaning or the generated cases do."""
    params: tuple[str, ...] = ()
    """Each combination."""
    demands: Demands | None = None


class Results(Record):
    format: int = FORMAT
    opconform: str
    revision: int = 1
    created: str
    depth: Depth
    complete: bool = True
    """False after an interruption or with a shard missing. Such results never pass a gate."""
    shard: tuple[int, int] | None = None
    divided: str | None = None
    """A digest of the ops and dtypes that the shards were dealt from."""
    asked: dict[str, tuple[str, ...]] = {}
    """The dtypes asked for, by `target op` where op may be a glob. A baseline's cells among them are owed."""
    baseline: str | None = None
    unselected: dict[str, int] = {}
    """For each target that the baseline has and the run did not select, its number of cells."""
    problems: tuple[str, ...] = ()
    """What is wrong with the run as a whole, such as a missing shard."""
    targets: dict[str, TargetInfo]
    ops: dict[str, OpInfo]
    cells: tuple[Cell, ...]
