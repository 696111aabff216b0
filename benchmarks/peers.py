"""opconform beside PyTorch's OpInfo, `assert_close` and `ulpwise survey`.

Usage: pip install expecttest ulpwise; python benchmarks/peers.py
"""

import csv
import tempfile
import warnings
from pathlib import Path

import numpy as np
import torch
from timing import each, opconform, python, seconds, show

from opconform.harness.cases.generate import generate
from opconform.harness.dtypes import DTYPES
from opconform.harness.files import read_results
from opconform.harness.judge.batch import batch_of
from opconform.harness.judge.plan import Planner
from opconform.harness.judge.values import judge
from opconform.harness.options import Claims, Options
from opconform.harness.run.check import check
from opconform.harness.spec.catalog import load_catalog
from opconform.harness.targets import parse_target
from opconform.harness.workers.pool import Workers

UNARY = """abs acos acosh asin asinh atan atanh ceil cos cosh erf erfc exp exp2 expm1 floor log log10 log1p
    log2 reciprocal rsqrt sigmoid sign sin sinh sqrt tan tanh trunc""".split()  # noqa: SIM905
FLOATS = ["float16", "bfloat16", "float32"]
SPECS = {spec.op: spec for spec in load_catalog()}


def opinfo() -> None:
    from torch.testing._internal.common_methods_invocations import op_db

    infos = {info.name: info for info in op_db if not info.variant_test_name}

    def theirs() -> None:
        for op in UNARY:
            for name in FLOATS:
                dtype = getattr(torch, name)
                for sample in infos[op].reference_inputs("cpu", dtype):
                    x = sample.input
                    want = infos[op].ref((x.float() if dtype == torch.bfloat16 else x).numpy())
                    try:  # noqa: SIM105
                        torch.testing.assert_close(
                            infos[op](x), torch.as_tensor(want).to(dtype), equal_nan=True
                        )
                    except AssertionError:
                        pass

    with Workers() as workers:
        worker = workers.get(parse_target("torch"))
        worker.info()
        ours = seconds(lambda: [check(SPECS[op], d, [worker], Options()) for op in UNARY for d in FLOATS], 3)
    peer, cells = seconds(theirs, 3), len(UNARY) * len(FLOATS)
    show("unary cells a second, one lane", OpInfo=cells / peer, opconform=cells / ours, ratio=peer / ours)


def judging() -> None:
    with Workers() as workers:
        worker = workers.get(parse_target("torch"))
        assert worker.traits is not None
        for name in FLOATS:
            spec, dtype = SPECS["log"], DTYPES[name]
            case = generate(spec, dtype, Options())[0]
            plan = Planner(spec, dtype, worker.target, worker.traits, None, Claims()).plan(case)
            assert plan is not None
            bound = (batch_of(spec, case).answers(plan.question) or [])[0].bound
            bits = case.tensors["x"].bits
            got = torch.log(
                torch.from_numpy(bits.view(f"i{bits.itemsize}").copy()).view(getattr(torch, name))
            )
            got_bits = got.view(torch.uint8).numpy().view(bits.dtype)
            want = got.clone()
            ours = seconds(lambda: judge(bound, got_bits, True, lambda _: None), 200)  # noqa: B023
            peer = seconds(lambda: torch.testing.assert_close(got, want, equal_nan=True), 200)  # noqa: B023
            each_ns = 1e9 / bits.size
            show(
                f"ns to judge a {name} value",
                assert_close=peer * each_ns,
                opconform=ours * each_ns,
                ratio=peer / ours,
            )


def ulpwise() -> None:
    from ulpwise.survey import REGISTRY

    common = [entry.name for entry in REGISTRY if entry.name in SPECS]
    with tempfile.TemporaryDirectory() as folder:
        survey = [
            "survey",
            "--backends=torch,numpy",
            "--dtypes=f16,bf16,f32,f64",
            f"--functions={','.join(common)}",
        ]
        peer = python("-m", "ulpwise", *survey, "--out=theirs", folder=folder)
        flags = [
            *each("op", common),
            *each("dtype", [*FLOATS, "float64"]),
            *each("target", ["torch", "numpy"]),
        ]
        ours = opconform("run", *flags, "--out=ours", folder=folder)
        points = sum(cell.values for cell in read_results(Path(folder, "ours")).cells)
        rows = list(csv.DictReader(Path(folder, "theirs", "results.csv").read_text().splitlines()))
    their_points = sum(int(row["n"]) for row in rows)
    show(
        f"{len(common)} functions, seconds",
        ulpwise=peer,
        opconform=ours,
        ratio=peer / ours,
        times_the_points=points / their_points,
    )


if __name__ == "__main__":
    torch.set_num_threads(1)
    with warnings.catch_warnings(action="ignore"), np.errstate(all="ignore"):
        opinfo()
        judging()
        ulpwise()
