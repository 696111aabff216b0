"""Run by test_devices.py. torch's first state cannot be had again, so each case is a fork of this process."""

import os
import traceback

import torch

from opconform.adapters.pytorch.precision import flags, full_precision

backends = torch.backends
CUBLAS = backends.cuda.matmul
SET_BY_USER = [
    "",
    "backends.fp32_precision = 'tf32'",
    "backends.fp32_precision = 'bf16'; backends.cudnn.conv.fp32_precision = 'tf32'",
    "backends.cudnn.fp32_precision = 'tf32'; backends.mkldnn.conv.fp32_precision = 'bf16'",
    "CUBLAS.fp32_precision = 'tf32'; backends.mkldnn.set_flags(_fp32_precision='bf16')",
    "CUBLAS.allow_tf32 = True; backends.cudnn.allow_tf32 = False",
    "torch.set_float32_matmul_precision('medium'); backends.cudnn.allow_tf32 = True",
    "CUBLAS.allow_fp16_accumulation = True; CUBLAS.allow_bf16_reduced_precision_reduction = False, False",
    "backends.fp32_precision = 'tf32'; backends.disable_global_flags()",
]
OWNERS = [backends, CUBLAS, backends.cudnn, backends.cudnn.conv, backends.cudnn.rnn]
OWNERS += [backends.mkldnn, backends.mkldnn.matmul, backends.mkldnn.conv, backends.mkldnn.rnn]
OLDER = [
    "CUBLAS.allow_tf32",
    "backends.cudnn.allow_tf32",
    "CUBLAS.allow_fp16_accumulation",
    "CUBLAS.allow_fp16_reduced_precision_reduction",
    "CUBLAS.allow_bf16_reduced_precision_reduction",
]


def read(expression):
    try:
        return eval(expression)
    except RuntimeError:
        return "raises"


def state():
    """Under each value of the root too, which shows what inherits from it."""
    more = ["torch.get_float32_matmul_precision()", "CUBLAS.allow_bf16_reduced_precision_reduction_split_k"]
    found = [[read(each) for each in OLDER + more]]
    for root in (backends.fp32_precision, "none", "ieee", "tf32"):
        with backends.flags(root):
            found.append([owner.fp32_precision for owner in OWNERS])
    return found


def check(statements, kind):
    exec(statements)
    before = state()
    with full_precision(kind):
        assert set(flags(kind).values()) <= {"ieee", "False"}
        if kind == "cuda":
            assert (CUBLAS.fp32_precision, backends.cudnn.conv.fp32_precision) == ("ieee", "ieee")
            assert [read(each) for each in OLDER] == [False] * len(OLDER)
        else:
            assert backends.mkldnn.matmul.fp32_precision == backends.mkldnn.conv.fp32_precision == "ieee"
    assert state() == before, (statements, kind, before, state())


passed = 0
for statements in SET_BY_USER:
    for kind in ("cpu", "cuda"):
        if not os.fork():
            try:
                check(statements, kind)
            except Exception:
                traceback.print_exc()
                os._exit(1)
            os._exit(0)
        passed += os.wait()[1] == 0
print(passed, "states")
