"""The records of results.json."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

FORMAT = 1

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

FAULTY: tuple[Status, ...] = ("fail", "crash", "timeout")
SKIPPED: tuple[Status, ...] = ("unsupported", "absent", "not_run")

FLUSHED = "subnormals flushed"
ZERO_SIGN = "zero sign differs"
OVERFLOWS = "an intermediate overflows"
DIED_ONCE = "a worker that earlier ops had used died here, and a fresh one did not"
REFUSED = "refused: "
"""Starts the note for an operand form or dtype pair that the target refuses."""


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
    """Where a finding occurs within one class of case. Holds no size or position."""

    case_class: str
    count: int
    inputs: dict[str, tuple[tuple[float, float], ...]] = {}
    """For each input, a few ascending ranges that cover its failing values. NaN is (NaN, NaN)."""
    max_ulp: float | None = None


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


class Profile(Record):
    """The worst error, and the bound beside it, in ULP, along the first input or the row length."""

    axis: Literal["input", "length"]
    at: tuple[float, ...]
    error: tuple[float, ...]
    """Infinity where the result is a wrong NaN or infinity."""
    bound: tuple[float, ...]


class Change(Record):
    """How a cell differs from the baseline."""

    kind: Literal["new_fault", "worse", "lost_support", "now_emulated", "fixed", "gained", "newly_checked"]
    detail: str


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
    known: bool = False
    """The cell has findings, and the baseline covers them all."""
    known_reason: str = ""
    known_link: str = ""
    changes: tuple[Change, ...] = ()
    rerun_flags: tuple[str, ...] = ()
    """What `opconform run` needs, besides the op, dtype and target, to check a red cell again."""

    @property
    def id(self) -> str:
        return f"{self.op}[{self.dtype}-{self.target}]"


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


class OpInfo(Record):
    aliases: tuple[str, ...] = ()
    summary: str = ""
    family: str
    reference: str
    fingerprint: str
    """Changes when the spec's meaning or the generated cases do."""


class Results(Record):
    format: int = FORMAT
    opconform: str
    created: str
    depth: Depth
    complete: bool = True
    """False after an interruption or with a shard missing. Such results never pass a gate."""
    shard: tuple[int, int] | None = None
    divided: str | None = None
    """A digest of the ops and dtypes that the shards were dealt from."""
    baseline: str | None = None
    unselected: dict[str, int] = {}
    """For each target that the baseline has and the run did not select, its number of cells."""
    problems: tuple[str, ...] = ()
    """What is wrong with the run as a whole, such as a missing shard."""
    targets: dict[str, TargetInfo]
    ops: dict[str, OpInfo]
    cells: tuple[Cell, ...]
