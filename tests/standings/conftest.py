import pytest


@pytest.fixture
def event(free_event):
    free_event.ada, free_event.ben, free_event.cy = (
        free_event.add(name, rating=rating)
        for name, rating in [("Ada Alder", 1500), ("Ben Birch", 1400), ("Cy Cedar", 1300)]
    )
    return free_event
