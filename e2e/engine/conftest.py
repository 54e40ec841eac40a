import pytest

from e2e.engine.host import Host


@pytest.fixture
def host(tmp_path):
    with Host(tmp_path / "site") as running:
        yield running
        running.shutdown()
