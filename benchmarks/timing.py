"""How the benchmarks time things and print ratios."""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

ROOT = Path(__file__).parents[1]
CPU_TARGETS = ["numpy", "torch", "paddle", "onnxruntime"]


def seconds(work: Callable[[], object], repeats: int = 1) -> float:
    """The best of several runs, by the clock."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def python(*arguments: object, folder: object = None, repeats: int = 1) -> float:
    """Seconds for a Python command. Status 1 is a verdict, but any higher one spoils the figure."""

    def run() -> None:
        command = [sys.executable, *map(str, arguments)]
        done = subprocess.run(command, cwd=folder and str(folder), capture_output=True, text=True)
        if done.returncode not in (0, 1) or "Traceback" in done.stderr:
            raise SystemExit(f"{' '.join(command)}\n{done.stdout[-2000:]}{done.stderr[-2000:]}")

    return seconds(run, repeats)


def opconform(*arguments: object, folder: object, repeats: int = 1) -> float:
    return python("-m", "opconform", *arguments, folder=folder, repeats=repeats)


def each(flag: str, values: list[str]) -> list[str]:
    return [f"--{flag}={value}" for value in values]


def show(what: str, **figures: float) -> None:
    print(
        f"{what}: " + ", ".join(f"{name.replace('_', ' ')} {round(x, 2):g}" for name, x in figures.items()),
        flush=True,
    )
