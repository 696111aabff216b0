"""Write a script that shows a fault: it exits 1 while the fault is there, and 0 once it is fixed."""

import base64
import textwrap
import zlib

import numpy as np

from opconform.adapters.contract import Tensor
from opconform.harness.cases.case import Case
from opconform.harness.cases.enlarged import copies
from opconform.harness.cell_run import CellRun
from opconform.harness.dtypes import DTYPES, DType
from opconform.harness.findings.numbers import excerpt
from opconform.harness.judge.element import Element
from opconform.harness.judge.outcomes import CallFault
from opconform.harness.judge.values import outside
from opconform.harness.oracle import rounding
from opconform.harness.oracle.rounding import Array
from opconform.harness.results import Kind

_LONGEST = 2**22
"""A large case whose inputs take more characters than this gets no script."""


def call_script(run: CellRun, fault: CallFault) -> str | None:
    if fault.kind == "wrong_dtype":
        check = _verdict(f"outputs[{fault.output}][0]", repr(fault.plan.dtypes[fault.output].name))
    elif fault.kind == "wrong_shape":
        check = _verdict(f"outputs[{fault.output}][1].shape", repr(fault.shape))
    elif fault.kind == "input_modified":
        same = [
            f"inputs_after[{name!r}].tobytes() == {_real_source(fault.case, name)}.tobytes()"
            for name in fault.case.tensors
        ]
        verdict = 'print("inputs unchanged:", unchanged)\nraise SystemExit(0 if unchanged else 1)'
        check = f"unchanged = {' and '.join(same)}\n{verdict}"
    else:
        check = 'print("the call returned")'
    script = _script(run, fault.case, check, fault.kind == "input_modified")
    if script is None or fault.kind not in ("crash", "timeout"):
        return script
    return _WATCHED.format(body=textwrap.indent(script, "    ").rstrip())


_WATCHED = """\
import multiprocessing


def call():
{body}


def attempt():
    try:
        for _ in range(10):  # Damage to memory may take a few calls to show.
            call()
    except Exception as error:
        print("the call raised", repr(error))


if __name__ == "__main__":
    child = multiprocessing.get_context("spawn").Process(target=attempt, daemon=True)
    child.start()
    child.join(120)
    print("hung" if child.is_alive() else f"exit status {{child.exitcode}}")
    child.kill()
    raise SystemExit(0 if child.exitcode == 0 else 1)
"""


def value_script(run: CellRun, fault: Element, kind: Kind) -> str | None:
    judged, bound = fault.judged, fault.judged.bound.part(slice(fault.at, fault.at + 1))
    dtype = bound.dtype
    result = f"outputs[{judged.output}][1][{', '.join(map(str, fault.index)) or '()'}]"
    if judged.plan.outputs[judged.output].selects:
        return _script(run, fault.called, _index_check(fault, result))
    result += (".real", ".imag")[fault.part] if judged.answer.parts == 2 else ""
    low, high, want = (
        rounding.decode(bits, dtype).item()
        for bits in (
            rounding.bits_of_keys(bound.low, dtype),
            rounding.bits_of_keys(bound.high, dtype),
            bound.want_bits(),
        )
    )
    if kind == "zero_sign":
        test = f"got == 0 and np.signbit(got) == {bool(np.signbit(want))}"
    elif low != low:
        test = "got != got"
    else:
        test = f"got == {_number(low)}" if low == high else f"{_number(low)} <= got <= {_number(high)}"
        test += " or got != got" if bound.allows_nan is not None and bound.allows_nan[0] else ""
    lines = [
        *_decoded(result, dtype),
        f'print("got", got, "want {want!r}")',
        f"raise SystemExit(0 if {test} else 1)",
    ]
    return _script(run, fault.called, "\n".join(lines))


def _index_check(fault: Element, result: str) -> str:
    """Any index is right that selects the wanted value, and does not occur twice where none may."""
    judged, declared = fault.judged, fault.judged.plan.outputs[fault.judged.output]
    source, axis = fault.case.tensors[str(declared.selects)].bits, fault.case.params.get("axis", -1)
    along = [":"] * len(fault.index)
    if axis is not None and source.ndim:
        axis, kept = axis % source.ndim, len(fault.index) == source.ndim
        source = np.moveaxis(source, axis, -1)[fault.local_index[:axis] + fault.local_index[axis + kept :]]
        along = [":" if kept and i == axis else str(at) for i, at in enumerate(fault.index)]
    keys = rounding.keys_of_bits(source.reshape(-1), judged.bound.dtype)
    right = np.flatnonzero(~outside(judged.bound.part(slice(fault.at, fault.at + 1)), keys))
    once = (
        f" and (outputs[{judged.output}][1][{', '.join(along)}] == got).sum() == 1"
        if declared.distinct
        else ""
    )
    return "\n".join(
        [
            f"got, right = int({result}), {_source(right, DTYPES['int64'])}",
            'print("got index", got, "want one of", right)',
            f"raise SystemExit(0 if got in right{once} else 1)",
        ]
    )


def _decoded(result: str, dtype: DType) -> list[str]:
    """Lines that leave a result in `got` as a Python number, with NumPy alone."""
    if dtype.name == "bfloat16":
        return [f"got = np.uint32(int({result}) << 16).view(np.float32).item()"]
    if dtype.name == "float8_e5m2":
        return [f"got = np.uint16(int({result}) << 8).view(np.float16).item()"]
    if dtype.name == "float8_e4m3fn":
        half = "np.uint16((bits & 0x80) << 8 | (bits & 0x7F) << 7).view(np.float16).item()"
        return [f"bits = int({result})", f"got = np.nan if bits & 0x7F == 0x7F else 256 * {half}"]
    return [f"got = {result}.item()"]


def _number(number: float) -> str:
    return repr(number).replace("inf", "np.inf").replace("nan", "np.nan")


def _verdict(got: str, want: str) -> str:
    return f'got = {got}\nprint("got", got, "want", {want})\nraise SystemExit(0 if got == {want} else 1)'


def _script(run: CellRun, case: Case, check: str, inputs: bool = False) -> str | None:
    order = run.order_alone(case)
    if order is None:
        return None
    call = order.calls[0]
    tensors = {name: x for name, x in call.operands.items() if isinstance(x, Tensor)}
    sources = {name: _operand_source(case, name, x) for name, x in tensors.items()}
    if case.cores and sum(map(len, sources.values())) > _LONGEST:
        return None
    body = run.worker.script(call, sources, inputs=inputs)
    if not body:
        return None
    packed = "import base64\nimport zlib\n" if "zlib.decompress" in body + check else ""
    hidden = [
        f"# {name} = {excerpt(x).text}\n"
        for name, x in case.tensors.items()
        if x.bits.size and name not in case.cores and not _is_literal(x.bits, DTYPES[x.dtype])
    ]
    return f"{''.join(hidden)}{packed}{body.rstrip()}\n\n{check}\n"


def _real_source(case: Case, name: str) -> str:
    x = case.tensors[name]
    return f"np.concatenate([{_operand_source(case, name, x)}] * {x.repeats}, axis=None)"


def _operand_source(case: Case, name: str, x: Tensor) -> str:
    core = case.cores.get(name, x.bits)
    growth = copies(core.shape, x.bits.shape, case.seed).items()
    takes = (f".take({_source(sources, DTYPES['int32'])}, {axis})" for axis, sources in growth)
    return _source(core, DTYPES[x.dtype]) + "".join(takes)


def _is_literal(bits: Array, dtype: DType) -> bool:
    """Whether Python numbers give these very bits. A NaN's sign and payload need the bits spelled out."""
    few = bits.size <= 24 or _is_uniform(bits)
    return few and bits.dtype.name == dtype.name and dtype.kind != "complex" and not (bits != bits).any()


def _is_uniform(bits: Array) -> bool:
    return bits.size > 1 and bits.tobytes() == bits.flat[0].tobytes() * bits.size


def _source(bits: Array, dtype: DType) -> str:
    """An expression for the carrier array, bit for bit."""
    name, shape = bits.dtype.name, bits.shape
    if not bits.size:
        return f'np.zeros({shape}, "{name}")'
    if _is_literal(bits, dtype):
        if _is_uniform(bits):
            return f'np.full({shape}, {_number(bits.flat[0].item())}, "{name}")'
        return f'np.array({_number(bits.tolist())}, "{name}")'
    words = np.ascontiguousarray(bits).reshape(-1).view(f"u{dtype.real.bits // 8}")
    view = "" if words.dtype == bits.dtype else f'.view("{name}")'
    if _is_uniform(words):
        flat = f'np.full({words.size}, {int(words[0]):#x}, "{words.dtype}")'
    elif words.size <= 24:
        flat = f'np.array([{", ".join(f"{word:#x}" for word in words.tolist())}], "{words.dtype}")'
    else:
        text = base64.b64encode(zlib.compress(words.tobytes())).decode()
        flat = f'np.frombuffer(zlib.decompress(base64.b64decode("{text}")), "{words.dtype}").copy()'
    return flat + view + ("" if bits.ndim == 1 else f".reshape({shape})")
