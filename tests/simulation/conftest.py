import pytest

from tests.simulation.stage import bundle, stage


@pytest.fixture(scope="module")
def script(request, tmp_path_factory):
    """The simulation that the test's module names as its `ENTRY`."""
    return bundle(tmp_path_factory.mktemp("bundle"), request.module.ENTRY)


@pytest.fixture(scope="module")
def play(tmp_path_factory):
    with stage(tmp_path_factory.mktemp("stage")) as playing:
        yield playing


@pytest.fixture
def with_bug(script, tmp_path):
    def plant(right, planted):
        source = script.read_text(encoding="utf-8")
        assert source.count(right) == 1
        (broken := tmp_path / "broken.mjs").write_text(source.replace(right, planted), "utf-8")
        return broken

    return plant
