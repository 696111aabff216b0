"""`read_yaml` serves any model, and the model types the scalars."""

from typing import Literal

import pytest
from pydantic import BaseModel, ConfigDict

from opconform.harness.errors import UsageError
from opconform.harness.yaml_file import read_yaml


class Entry(BaseModel):
    model_config = ConfigDict(extra="forbid")
    version: str | None = None
    ceiling: float = 0
    kind: Literal["wrong", "slow"] = "wrong"


class Document(BaseModel):
    entries: dict[str, tuple[Entry, ...] | None]


def test_yaml_types_nothing_itself(tmp_path):
    path = tmp_path / "a.yaml"
    path.write_text(
        "entries:\n  no: [{version: 2.10, ceiling: 1e-3}, {version: 2024-13-45}, {version: ~}]\n  1:"
    )
    entries = Entry(version="2.10", ceiling=0.001), Entry(version="2024-13-45"), Entry()
    assert read_yaml(path, Document).entries == {"no": entries, "1": None}


def test_every_problem_has_its_line(tmp_path):
    path = tmp_path / "a.yaml"
    path.write_text("entries:\n  a:\n    - verison: 1\n    - ceiling: high\n      kind: wrnog\n  a: []\n")
    with pytest.raises(UsageError) as caught:
        read_yaml(path, Document)
    assert caught.value.problems == (
        f'{path}:3: unknown key "verison"; did you mean "version"?',
        f'{path}:4: "ceiling" is "high"; write a number',
        f'{path}:5: unknown kind "wrnog"; did you mean "wrong"?',
        f'{path}:6: duplicate key "a", first on line 2; remove or rename one',
    )


def test_a_duplicate_key_alone_refuses_the_file(tmp_path):
    (path := tmp_path / "a.yaml").write_text("entries: {}\nentries: {}\n")
    with pytest.raises(UsageError, match="duplicate key"):
        read_yaml(path, Document)
