"""Each front door beside its floor, and each command on some ops and on ten times as many.

Usage: python benchmarks/commands.py
"""

import tempfile
from pathlib import Path

from timing import CPU_TARGETS, ROOT, each, opconform, python, show

from opconform.harness.files import read_results
from opconform.harness.spec.catalog import load_catalog

SPECS = load_catalog()

ASSERT_CONFORMS = """
import opconform, torch
kernel = lambda x, axis: torch.softmax(x, axis)
opconform.assert_conforms(kernel, "softmax", framework="torch", dtypes=["float16"])
"""


def start_up(folder: Path) -> None:
    peer = python("-c", "import torch", repeats=5)
    ours = opconform("run", "--op=exp", "--target=torch", folder=folder, repeats=5)
    show("edit loop, seconds", import_torch=peer, run_exp=ours, ratio=ours / peer)
    show("seconds", assert_conforms_softmax=python("-c", ASSERT_CONFORMS, folder=folder, repeats=2))
    show(
        "seconds",
        **{name.strip("-"): opconform(name, folder=folder, repeats=5) for name in ("--help", "list", "lint")},
    )
    (folder / "test_other.py").write_text("def test_other():\n    pass\n")
    without, beside = (
        python("-m", "pytest", *flags, folder=folder, repeats=5) for flags in (["-pno:opconform"], [])
    )
    show(
        "pytest in another project, seconds",
        without_the_plugin=without,
        with_it=beside,
        ratio=beside / without,
    )


def commands(folder: Path, count: int) -> None:
    specs = SPECS[3 :: len(SPECS) // count][:count]
    flags = ["--depth=quick", *each("target", CPU_TARGETS)]
    times = {
        "run": opconform("run", *each("op", [spec.op for spec in specs]), *flags, "--out=a", folder=folder)
    }
    as_pytest = [flag.replace("--", "--opconform-") for flag in flags]
    paths = [ROOT / "specs" / Path(*Path(spec.path).parts[-2:]) for spec in specs]
    times["pytest"] = python(
        "-m", "pytest", "-q", "--tb=no", *paths, *as_pytest, "--opconform-out=b", folder=folder
    )
    cells = read_results(folder / "a").cells
    failing = next(cell.id for cell in cells if cell.findings)
    times["accept"] = opconform("accept", "a", f"--baseline={count}.yaml", folder=folder)
    times["diff"] = opconform("diff", "a", "b", folder=folder)
    times["report"] = opconform("report", "a", "--out=c", folder=folder)
    times["repro"] = opconform("repro", "a", failing, folder=folder)
    show(
        f"{count} ops, {len(cells):,} cells, seconds", **times, pytest_over_run=times["pytest"] / times["run"]
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        start_up(Path(name))
        for count in (9, 90):
            commands(Path(name), count)
