"""What a new process imports to show a tournament's public page."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

MOST_MODELS = 190

NOT_NEEDED = """
    charset_normalizer clevercsv gacrux icalendar markdown_it networkx nicknames openpyxl
    rapidfuzz requests segno stripe
    chalicelib.api chalicelib.jobs chalicelib.notifications chalicelib.pairing
    chalicelib.clubs.commands chalicelib.players.commands chalicelib.registrations.commands
    chalicelib.tournaments.commands chalicelib.tournaments.views chalicelib.ratings.models
    chalicelib.results.files chalicelib.seasons.models chalicelib.pages.standings.standings
"""

_IMPORT_THE_PAGE = """
import json, sys
import chalicelib.pages.fallbacks, chalicelib.pages.tournament.public
import chalicelib.hall.work_out  # for a view that comes before the hall's job
from chalicelib.core.models import Value

def under(model):
    return {model}.union(*map(under, model.__subclasses__()))

print(json.dumps({"modules": list(sys.modules), "models": len(under(Value))}))
"""


@pytest.fixture(scope="module")
def loaded():
    command = [sys.executable, "-c", _IMPORT_THE_PAGE]
    return json.loads(subprocess.check_output(command, cwd=Path(__file__).parents[2]))


def test_the_public_page_imports_nothing_that_only_other_requests_need(loaded):
    assert set(NOT_NEEDED.split()) & set(loaded["modules"]) == set()


def test_the_public_page_defines_few_models(loaded):
    """Each costs about a millisecond. `python -X importtime` shows which import brought them."""
    assert loaded["models"] <= MOST_MODELS
