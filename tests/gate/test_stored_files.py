import json
import lzma
import math
import os
from pathlib import Path

import jsonschema
import pytest
import yaml

from opconform.harness import results as records
from opconform.harness.errors import UsageError
from opconform.harness.files import read_results, results_schema, write_atomically, write_results
from opconform.harness.gate import entries
from opconform.harness.gate.baseline import read_baseline, write_baseline
from opconform.harness.gate.compare import apply_baseline
from opconform.harness.gate.verdict import verdict

SAMPLES = Path(__file__).parent / "samples"
BASELINE = (SAMPLES / "baseline-1.yaml").read_text(encoding="utf-8")
LATEST = (SAMPLES / f"baseline-{entries.FORMAT}.yaml").read_text(encoding="utf-8")
RESULTS = (SAMPLES / "results-1.json").read_text(encoding="utf-8")


@pytest.fixture
def saved(tmp_path):
    def save(text, **how):
        path = tmp_path / "größe 1.txt"
        path.write_text(text, **{"encoding": "utf-8", **how})
        return path

    return save


@pytest.mark.parametrize("number", range(1, entries.FORMAT + 1))
def test_every_baseline_format_still_loads(number):
    baseline = read_baseline(SAMPLES / f"baseline-{number}.yaml")
    # A dtype added to a group must not become a cell that old files claim to have checked.
    assert len(baseline.cells) == 23
    assert (
        verdict(apply_baseline(read_results(SAMPLES / "results-1.json"), baseline), strict=True).exit_status
        == 0
    )


@pytest.mark.parametrize("number", range(1, records.FORMAT + 1))
def test_every_results_format_still_loads(number):
    half, single, *_ = read_results(SAMPLES / f"results-{number}.json").cells
    assert (half.id, half.max_ulp, half.profile.error[1]) == ("exp[float16-paddle:cpu]", 2043, math.inf)
    assert math.isnan(single.findings[0].regions[0].inputs["x"][1][0])


def test_a_baseline_is_written_as_it_was_read(saved):
    path = saved(LATEST)
    write_baseline(read_baseline(path), path)
    assert path.read_text(encoding="utf-8") == LATEST


def test_the_released_catalogs_baseline_opens_whole_and_survives_a_rewrite(saved):
    text = lzma.decompress((SAMPLES / "baseline-0.1.0.yaml.xz").read_bytes()).decode()
    path = saved(text)
    before = read_baseline(path)
    write_baseline(before, path)
    after, rewritten = read_baseline(path), path.read_text(encoding="utf-8")

    def facts(baseline):
        return {key: (set(cell.support), set(cell.faults)) for key, cell in baseline.cells.items()}

    assert facts(after) == facts(before)
    assert [line.strip() for line in text.splitlines() if line.lstrip().startswith("#")] == [
        line.strip() for line in rewritten.splitlines() if line.lstrip().startswith("#")
    ]
    written = {
        (target, op, entry["kind"], entry.get("reason", ""), entry.get("link", ""))
        for target, ops in yaml.load(text, yaml.CSafeLoader)["targets"].items()
        for op, entries in ops.items()
        for entry in entries.get("faults", ())
    }
    assert len(written) > 300
    assert written == {
        (key.target, key.op, fault.kind, fault.remarks.reason, fault.remarks.link)
        for key, cell in after.cells.items()
        for fault in cell.faults
    }


def test_conflict_markers_are_named(saved):
    text = LATEST.replace("    sum:\n", "<<<<<<< HEAD\n    total:\n=======\n    sum:\n>>>>>>> theirs\n")
    with pytest.raises(UsageError, match="merge conflict"):
        read_baseline(saved(text))


def test_results_are_strict_json_that_fits_the_schema(tmp_path):
    write_results(read_results(SAMPLES / "results-2.json"), tmp_path / "results.json")
    data = json.loads((tmp_path / "results.json").read_bytes(), parse_constant=pytest.fail)
    jsonschema.validate(data, results_schema())
    assert read_results(tmp_path).cells[0].values == 65536


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("dtypes: [float16]", "dtypes: FP16"),
        ("[float16, float32]", "[half, torch.float32]"),
        ("dtypes: [bfloat16]", "dtypes: bf16"),
        ("[-64 .. -32]", "-2^6..-0x1p5"),
        ("max_ulp: 4096", "max_ulp: 4.096e3"),
        ("[-inf, 2^-149 .. 0.5, nan]", "[.nan, -.inf, 0x1p-149 .. .5]"),
        ("platform_dependent: true\n", "platform_dependent: yes\n"),
        ("- {classes: [values], inputs", "  {classes: values, inputs"),
    ],
)
def test_a_baseline_as_people_type_it(saved, clean, typed):
    assert clean in BASELINE
    assert read_baseline(saved(BASELINE.replace(clean, typed))) == read_baseline(saved(BASELINE))


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("±(32 .. 64)", "[-64..-32, 32..64]"),
        ("±(32 .. 64)", "+-32 .. 64"),
        ("4096/256/48", "4096 / 256 / 48"),
    ],
)
def test_the_latest_format_as_people_type_it(saved, clean, typed):
    assert clean in LATEST
    assert read_baseline(saved(LATEST.replace(clean, typed))) == read_baseline(saved(LATEST))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_as_windows_saves_them(saved, encoding):
    assert read_baseline(saved(BASELINE, encoding=encoding, newline="\r\n")) == read_baseline(saved(BASELINE))
    assert read_results(saved(RESULTS, encoding=encoding, newline="\r\n")).cells[0].values == 65536


def test_every_mistake_in_a_baseline_gets_its_line_at_once(saved):
    text = BASELINE.replace("[float16]", "[flaot16]").replace("'>=3'", "3.0").replace("reason: L", "reasn: L")
    text = text.replace("-64 .. -32", "-32 .. -64").replace("4096", "-1").replace("nan_lost", "nan_lots")
    with pytest.raises(UsageError) as error:
        read_baseline(saved(text))
    expected = [
        ':11: unknown dtype "flaot16"; did you mean "float16"?',
        ':13: "3.0" is not a version range',
        ':14: unknown key "reasn"; did you mean "reason"?',
        ':17: the range "-32 .. -64" is empty',
        ':17: "max_ulp" is -1',
        ':19: unknown kind "nan_lots"; did you mean "nan_lost"?',
    ]
    assert len(error.value.problems) == len(expected)
    assert all(part in problem for part, problem in zip(expected, error.value.problems, strict=True))


@pytest.mark.parametrize(
    ("read", "text"), [(read_baseline, LATEST), (read_results, RESULTS)], ids=["yaml", "json"]
)
def test_a_file_cut_short_never_loads(saved, read, text):
    for length in range(0, len(text) - 2, len(text) // 150):
        with pytest.raises(UsageError):
            read(saved(text[:length]))
    with pytest.raises(UsageError, match="cut short"):
        read(saved(text[: text.rindex("\n", 0, -1)]))


def test_a_newer_format_asks_for_an_upgrade(saved):
    for read, text in ((read_baseline, "format: 99\nlater: 1"), (read_results, '{"format": 99, "later": 1}')):
        with pytest.raises(UsageError, match=r"format 99 is newer.*upgrade opconform$"):
            read(saved(text))


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("[]", "not a results file"),
        ("[" * 100_000, "not a results file"),
        (RESULTS.replace('"status": "pass"', '"status": "fine"'), "cells.2.status"),
        (RESULTS.replace('"dtype": "int8"', '"dtype": "float16"'), "listed twice"),
        (RESULTS.replace('"dtype": "int8"', '"dtype": "int3"'), "dtype"),
        (RESULTS.replace('"paddle:cpu": {', '"other": {'), "target"),
    ],
    ids=range(6),
)
def test_bad_results_get_a_message(saved, text, why):
    with pytest.raises(UsageError, match=why):
        read_results(saved(text))


def test_a_full_disk_leaves_the_old_file_and_nothing_else(saved, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    path = saved("old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(UsageError, match="No space left"):
        write_atomically(path, "new")
    assert (path.read_text(), list(path.parent.iterdir())) == ("old", [path])


@pytest.mark.skipif(os.name == "nt", reason="links and modes are POSIX")
def test_a_link_stays_a_link_and_the_mode_is_kept(saved, tmp_path):
    path = saved("old")
    path.chmod(0o640)
    (tmp_path / "link").symlink_to(path)
    write_atomically(tmp_path / "link", "new")
    assert (path.read_text(), path.stat().st_mode & 0o777) == ("new", 0o640)
