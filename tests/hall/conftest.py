import pytest

from chalicelib.hall import read_hall


@pytest.fixture(autouse=True)
def as_in_a_large_event(monkeypatch):
    """Guests see only what the job has stored, however few the players."""
    monkeypatch.setattr(read_hall, "FEW_PEOPLE", 0)
