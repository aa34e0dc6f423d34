"""The stated limits that no other file tests. Past each, the answer names it."""

import pytest

from chalicelib.core.decoding import decode
from chalicelib.core.errors import Invalid
from chalicelib.seasons import models
from chalicelib.seasons.board import build_leaderboard
from chalicelib.seasons.editing import link_events
from chalicelib.seasons.points.dropped_results import MOST_EVENTS
from chalicelib.tournaments import store
from chalicelib.tournaments.commands import NewTournament
from tests.support.person import field_errors, refusal
from tests.support.seasons import EVERYONE, Season


def test_a_tournament_has_fifty_rounds_and_no_more():
    event = {"name": "Ladder", "starts_on": "2027-03-13", "sections": [{"name": "Open"}]}
    assert decode(NewTournament, event | {"rounds": 50}).rounds == 50
    with pytest.raises(Invalid) as refused:
        decode(NewTournament, event | {"rounds": 51})
    assert "at most 50" in refused.value.message


def test_a_tournament_has_fifty_questions_and_no_more(world, free_event):
    def ask(name):
        return free_event.director.call("POST", f"{free_event.path}/custom-fields", {"name": name})

    ask("Question")
    tournament = store.get_tournament(world.ctx.table, free_event.id)
    [first] = tournament.custom_fields
    many = [first.but(id=f"q{number}", name=f"Question {number}") for number in range(49)]
    world.ctx.table.commit(store.save_tournament(tournament.revised(custom_fields=many)))
    assert ask("The fiftieth").status_code == 201
    assert "at most 50 questions" in ask("One more").json["detail"]


def test_a_season_has_fifty_rules_and_no_more(club):
    rules = [EVERYONE | {"name": f"Rule {number}"} for number in range(51)]
    refused = club.owner.call("POST", f"{club.path}/seasons", {"name": "Busy", "rules": rules})
    assert "50" in field_errors(refused)["rules"]
    season = Season(club, rules=rules[:50])
    assert "at most 50 rules" in club.owner.call("POST", f"{season.path}/rules", rules[50]).text


def test_a_season_says_when_it_has_too_many_events_or_players(club, guest, monkeypatch):
    assert (MOST_EVENTS, models.MOST_PLAYERS) == (200, 5000)  # too many to make here
    monkeypatch.setattr(link_events, "MOST_EVENTS", 1)
    monkeypatch.setattr(build_leaderboard, "MOST_PLAYERS", 2)
    season = Season(club)
    season.night({"Ada Ash": 3, "Bo Birch": 2, "Cy Cedar": 1})
    assert "at most 2 players, so the last 1" in guest.open(season.path).text
    another = {"tournament_id": club.tournament().id}
    refused = club.owner.call("POST", f"{season.path}/events", another)
    assert (refusal(refused), "at most 1 events" in refused.text) == ((409, "limit_reached"), True)
