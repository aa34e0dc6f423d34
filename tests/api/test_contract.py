import json
import subprocess
from copy import deepcopy

import pytest

from tests.api import contract

ORDERS = "/v1/tournaments/{tournament_id}/orders"


@pytest.fixture(scope="module")
def today():
    return contract.current()


def git(*arguments):
    done = subprocess.run(["git", *arguments], cwd=contract.FILE.parent, capture_output=True)
    return done.stdout.decode()


def test_the_committed_description_is_not_stale(today):
    is_fresh = json.loads(contract.FILE.read_text()) == today
    assert is_fresh, "Run `make openapi`, and commit docs/openapi.json."


def test_nothing_breaks_a_script_written_against_a_release(today):
    released = [json.loads(file.read_text()) for file in contract.RELEASES.glob("*.json")]
    assert released
    assert [each for old in released for each in contract.breaks(old, today)] == []


def test_nothing_breaks_a_script_written_against_its_last_two_committed_versions(today):
    """Two, because the latest may have come in with the change."""
    commits = git("log", "-2", "--format=%H", "--", contract.FILE.name).split()
    texts = [git("show", f"{commit}:./{contract.FILE.name}") for commit in commits]
    for text in texts or [contract.FILE.read_text()]:
        assert contract.breaks(json.loads(text), today) == []


@pytest.mark.parametrize(
    ("model", "change", "said"),
    [
        ("PlaceOrder", lambda it: it["properties"].pop("email"), "body.email is gone"),
        ("PlaceOrder", lambda it: it["required"].append("pin"), "body.pin is now required"),
        (
            "PlaceOrder",
            lambda it: it["properties"]["entries"].update(maxItems=2),
            "body.entries takes fewer values",
        ),
        ("OrderView", lambda it: it["properties"].pop("token"), "reply.token is gone"),
        (
            "OrderView",
            lambda it: it["properties"].update(id={"type": "integer"}),
            "reply.id may now be integer",
        ),
    ],
)
def test_a_breaking_change_is_named(today, model, change, said):
    changed = deepcopy(today)
    change(changed["components"]["schemas"][model])
    assert f"POST {ORDERS}: {said}" in contract.breaks(today, changed)


def test_a_new_route_or_optional_field_breaks_nothing(today):
    earlier = deepcopy(today)
    del earlier["paths"]["/v1/me"]
    del earlier["components"]["schemas"]["PlaceOrder"]["properties"]["expected_total"]
    assert contract.breaks(earlier, today) == []
    assert "GET /v1/me: is gone" in contract.breaks(today, earlier)
