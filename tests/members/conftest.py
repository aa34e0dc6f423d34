import pytest

from tests.support.members import Membership


@pytest.fixture
def dues(world, club):
    return Membership(world, club)
