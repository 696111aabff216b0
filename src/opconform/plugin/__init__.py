"""The pytest plugin's entry point. It loads in every project, so the rest waits until a spec turns up."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from opconform.plugin.recognition import Recogniser
    from opconform.plugin.recording import Recorder

_RECOGNISER: "pytest.StashKey[Recogniser]" = pytest.StashKey()
_RECORDER: "pytest.StashKey[Recorder]" = pytest.StashKey()


def pytest_addoption(parser: pytest.Parser) -> None:
    add = parser.getgroup("opconform", "checks of tensor ops, from YAML specs").addoption
    add("--opconform-target", action="append", metavar="TARGET", help="A target that must run. Repeatable.")
    add("--opconform-baseline", metavar="FILE", help="The faults and support that are accepted.")
    add("--opconform-depth", metavar="DEPTH", help="quick, standard (the default) or exhaustive.")
    add("--opconform-shard", metavar="I/N", help="Run the I-th of N equal shares of the cells.")
    add("--opconform-out", metavar="DIR", help="Where reports go. The default is opconform-report.")
    add("--opconform-jobs", metavar="N", type=int, help="Lanes to run at once, without xdist.")
    add("--opconform-strict", action="store_true", help="Also fail on notes, and on a stale baseline.")
    add("--opconform-require-support", action="store_true", help="Fail on an unsupported cell.")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if file_path.suffix.lower() not in (".yaml", ".yml"):
        return None
    config = parent.config
    if _RECOGNISER not in config.stash:
        from opconform.plugin.recognition import Recogniser

        config.stash[_RECOGNISER] = Recogniser(config.invocation_params.dir, config.rootpath)
    if not config.stash[_RECOGNISER].is_spec(file_path):
        return None
    from opconform.plugin.items import Checker, SpecFile

    if not config.pluginmanager.has_plugin(Checker.NAME):
        config.pluginmanager.register(Checker(config, config.stash[_RECOGNISER].passed_over), Checker.NAME)
        if not hasattr(config, "workerinput"):
            _recorder(config)
    return SpecFile.from_parent(parent, path=file_path)


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_node_collection_finished(node: Any, ids: Sequence[str]) -> None:
    """xdist's controller collects nothing, and first hears of specs here."""
    if _RECORDER not in node.config.stash and any(
        ".yaml::" in i.lower() or ".yml::" in i.lower() for i in ids
    ):
        from opconform.plugin.scheduling import holds_cells, keep_units_together

        if holds_cells(ids):
            _recorder(node.config)
            keep_units_together(node.config.pluginmanager.getplugin("dsession").sched)


def pytest_sessionfinish(session: pytest.Session) -> None:
    config = session.config
    asked = any(str(word).startswith("--opconform-") for word in config.invocation_params.args)
    idle = _RECORDER not in config.stash and not hasattr(config, "workerinput")
    if asked and idle and session.exitstatus == pytest.ExitCode.OK:
        session.exitstatus = 2
        if terminal := config.pluginmanager.getplugin("terminalreporter"):
            terminal.write_line("\nopconform: nothing was checked: no spec was collected", red=True)


def _recorder(config: pytest.Config) -> None:
    from opconform.plugin.recording import Recorder

    config.stash[_RECORDER] = Recorder(config)
    config.pluginmanager.register(config.stash[_RECORDER])
