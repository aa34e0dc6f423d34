from dataclasses import replace

import pytest

from chalicelib.core.errors import TooMany
from chalicelib.verification.commands import PlayerSearch
from chalicelib.verification.search import find_players
from infra.sandbox.rating_stand_ins.gate import Health
from tests.support.club import NOBODY
from tests.support.person import field_errors, refusal
from tests.support.ratings import WREN, WRENS_FIDE_ID


def test_anyone_finds_a_record_by_id_address_or_name_but_never_its_gender(guest):
    for path, found in {
        f"uscf?q={WREN}": WREN,
        "uscf?q=mctavery, wren": WREN,
        f"fide?q=https://ratings.fide.com/profile/{WRENS_FIDE_ID}": WRENS_FIDE_ID,
        "fide?q=Wren McTavery": WRENS_FIDE_ID,
    }.items():
        reply = guest.call("GET", f"/ratings/{path}")
        assert [(each["id"], each["title"]) for each in reply.json["items"]] == [(found, "WIM")]
        assert "gender" not in reply.text
    assert "WA · regular 2231" in guest.open("/find-id/uscf?q=wren").text


def test_nobody_no_answer_and_a_mistake_are_told_apart(world, guest):
    assert guest.get(f"/ratings/uscf?q={NOBODY}")["items"] == []
    assert field_errors(guest.call("GET", "/ratings/uscf?q=123")) == {
        "q": "A US Chess ID has 8 digits."
    }
    assert refusal(guest.call("GET", "/ratings/lichess?q=wren")) == (404, "not_found")
    world.ratings.make_all(Health.DOWN)
    assert refusal(guest.call("GET", f"/ratings/uscf?q={WREN}")) == (503, "ratings_unavailable")
    assert "cannot check with US Chess" in guest.open("/find-id/uscf?q=wren").text


def test_one_network_gets_only_so_many_look_ups(world):
    one_guest = world.ctx.settings.but(guests_per_network=1)
    ctx = replace(world.ctx, settings=one_guest).called_from("192.0.2.7")
    for _ in range(2):
        assert find_players(ctx, "uscf", PlayerSearch(q=WREN))
    with pytest.raises(TooMany):
        find_players(ctx, "uscf", PlayerSearch(q=WREN))
