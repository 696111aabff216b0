import pytest

from opconform.harness.options import Claims, Options
from opconform.harness.run.check import check
from opconform.harness.spec.catalog import load_catalog, load_spec
from opconform.harness.targets import parse_target
from opconform.harness.workers.pool import Workers, live_worker


@pytest.fixture(scope="session")
def shipped():
    specs = {spec.op: spec for spec in load_catalog()}
    return specs.__getitem__


@pytest.fixture
def written(tmp_path):
    """A spec from its YAML text."""

    def load(text):
        (tmp_path / "spec.yaml").write_text(text)
        return load_spec(tmp_path / "spec.yaml")

    return load


@pytest.fixture(scope="session")
def worker():
    with Workers() as workers:
        yield lambda target: workers.get(parse_target(target))


@pytest.fixture
def cell_of(shipped):
    """The cell of a kernel on the generated cases alone."""

    def run(kernel, spec, dtype, framework="numpy", depth="standard", strict=False, **claims):
        spec = shipped(spec).model_copy(update={"cases": ()}) if isinstance(spec, str) else spec
        live = live_worker(kernel, parse_target(framework))
        (cell,) = check(spec, dtype, [live], Options(depth, strict, Claims(**claims)))
        live.close()
        return cell

    return run
