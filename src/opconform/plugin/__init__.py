"""The pytest plugin's entry point. It loads in every project, so the rest waits until a spec turns up."""

from collections.abc import Generator, Iterator, Sequence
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
    is_spec = config.stash[_RECOGNISER].is_spec(file_path)
    return SpecFile.from_parent(parent, path=file_path) if is_spec else None


class SpecFile(pytest.File):
    """pytest makes one for each spec that it walks past, and collects only those that it was asked for."""

    def collect(self) -> Iterator[pytest.Item]:
        from opconform.plugin.items import Checker

        config, plugins = self.config, self.config.pluginmanager
        if not plugins.has_plugin(Checker.NAME):
            plugins.register(Checker(config, config.stash[_RECOGNISER].passed_over), Checker.NAME)
            if not hasattr(config, "workerinput"):
                _start_recording(config)
        return Checker.of(config).items(self)


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_node_collection_finished(node: Any, ids: Sequence[str]) -> None:
    """xdist's controller collects nothing, and first hears of specs here."""
    if _RECORDER not in node.config.stash and any(
        ".yaml::" in i.lower() or ".yml::" in i.lower() for i in ids
    ):
        from opconform.plugin.scheduling import holds_cells, keep_units_together

        if holds_cells(ids):
            _start_recording(node.config)
            keep_units_together(node.config.pluginmanager.getplugin("dsession").sched)


@pytest.hookimpl(optionalhook=True, wrapper=True)
def pytest_xdist_auto_num_workers(config: pytest.Config) -> Generator[None, int, int]:
    """`-n auto` follows the cores, and each of its processes would open contexts on a device."""
    count = yield
    if count > 2 and (_has_our_options(config) or _has_settings(config) or "opconform.specs" in config.args):
        from opconform.plugin.scope import most_processes

        return most_processes(config, count)
    return count


def pytest_sessionfinish(session: pytest.Session) -> None:
    """However many other tests pass, a session that should have run cells and ran none is red."""
    config = session.config
    recorder = config.stash.get(_RECORDER, None)
    if (
        session.exitstatus != pytest.ExitCode.OK
        or hasattr(config, "workerinput")
        or config.option.collectonly
    ):
        return
    if recorder and recorder.has_begun:
        return
    problem = "nothing was checked: no cell of a spec was selected" if _has_our_options(config) else None
    if not problem and (config.option.opconform_baseline or _has_settings(config)):
        from opconform.plugin.scope import lost_specs

        problem = lost_specs(config)
    if problem:
        session.exitstatus = 2
        if terminal := config.pluginmanager.getplugin("terminalreporter"):
            terminal.write_line(f"\nopconform: {problem}", red=True)


def _has_our_options(config: pytest.Config) -> bool:
    """Typed on the command line. One in `addopts` stands for the sessions that have specs."""
    return any(str(word).startswith("--opconform-") for word in config.invocation_params.args)


def _has_settings(config: pytest.Config) -> bool:
    from opconform.plugin.recognition import has_settings

    return has_settings(config.invocation_params.dir, config.rootpath)


def _start_recording(config: pytest.Config) -> None:
    from opconform.plugin.recording import Recorder

    config.stash[_RECORDER] = Recorder(config)
    config.pluginmanager.register(config.stash[_RECORDER])
