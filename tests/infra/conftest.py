import pytest

from infra.runtime import choose_runtime
from tests.support.installed import install, run


@pytest.fixture(scope="session")
def installed_command(tmp_path_factory):
    return install(tmp_path_factory.mktemp("installed"))


@pytest.fixture(scope="session")
def built(installed_command, tmp_path_factory):
    folder = tmp_path_factory.mktemp("built")
    run(installed_command, "package", ".", cwd=folder)
    return folder


@pytest.fixture(scope="session")
def lambda_python():
    return choose_runtime().python or pytest.skip("running the zip needs Python 3.12 to 3.14")
