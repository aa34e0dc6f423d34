import pytest

from infra.runtime import THIS_PYTHON
from tests.support.installed import install, run


@pytest.fixture(scope="session")
def installed_command(tmp_path_factory):
    return install(tmp_path_factory.mktemp("installed"))


@pytest.fixture(scope="session")
def built(installed_command, tmp_path_factory):
    """For the Python that runs the tests, so that they can run the zip."""
    folder = tmp_path_factory.mktemp("built")
    run(installed_command, "package", ".", "--runtime", THIS_PYTHON, cwd=folder)
    return folder
