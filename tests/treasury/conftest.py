import pytest

from tests.support.till import Till


@pytest.fixture
def till(world, club):
    """A tournament at $25."""
    return Till(world, club.tournament(fee="25.00", sections=["Open", "Reserve"]))
