import pytest

from infra.sandbox.emulator import emulator


@pytest.fixture(scope="module")
def aws_url(tmp_path_factory):
    """ministack, since moto's transactions are not safe between threads."""
    with emulator(tmp_path_factory.mktemp("aws"), PERSIST_STATE="0") as url:
        yield url
