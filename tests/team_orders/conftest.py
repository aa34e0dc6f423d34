import pytest

from tests.support.coaching import two_at_a_time


@pytest.fixture
def scholastic(club):
    return club.tournament(fee="20.00", capacity=12, team_orders=True, remit_to="PO Box 9")


@pytest.fixture
def small_steps(monkeypatch):
    two_at_a_time(monkeypatch)
