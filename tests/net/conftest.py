import pytest

from tests.network import Network


@pytest.fixture
def net():
    with Network() as network:
        yield network
        assert not hasattr(network, "server") or network.server.error is None
