import pytest

from infra.sandbox.emulator import emulator
from tests.support.person import Person
from tests.support.racing import trying_again
from tests.support.world import World


@pytest.fixture(scope="package")
def running_world(tmp_path_factory):
    """On ministack, since moto's transactions are not safe between threads."""
    folder = tmp_path_factory.mktemp("races")
    with emulator(folder, PERSIST_STATE="0") as url, World.running(url, folder) as world:
        yield world


@pytest.fixture(autouse=True)
def patient_guests(monkeypatch):
    monkeypatch.setattr(Person, "request", trying_again(Person.request))
