import os
from datetime import UTC, datetime

import pytest
import time_machine
from hypothesis import settings

from infra.sandbox import environment
from tests.support.checked_copies import check_copies
from tests.support.faults import validating_requests
from tests.support.moto_aws import moto_aws
from tests.support.world import World

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")
check_copies()
environment.enter(environment.without_aws(os.environ))

TODAY = datetime(2027, 1, 11, 18, 0, tzinfo=UTC)


@pytest.fixture(scope="session")
def running_world(tmp_path_factory):
    with moto_aws() as url, World.running(url, tmp_path_factory.mktemp("world")) as world:
        yield world


@pytest.fixture
def world(running_world):
    with (
        time_machine.travel(TODAY) as clock,
        running_world.afresh(clock),
        validating_requests(running_world.ctx),
    ):
        yield running_world


@pytest.fixture
def guest(world):
    return world.guest()


@pytest.fixture
def club(world):
    return world.club()


@pytest.fixture
def free_event(club):
    return club.tournament()


@pytest.fixture
def paid_event(club):
    """One seat at $25."""
    return club.tournament(capacity=1, fee="25.00")


@pytest.fixture
def event(free_event):
    """A free one with three players."""
    free_event.ada, free_event.ben, free_event.cy = (
        free_event.add(name, rating=rating)
        for name, rating in [("Ada Alder", 1500), ("Ben Birch", 1400), ("Cy Cedar", 1300)]
    )
    return free_event
