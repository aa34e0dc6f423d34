from datetime import UTC, datetime, timedelta

import pytest

from chalicelib.registrations.bye_offers import byes_on_offer
from chalicelib.rounds import my_rounds
from chalicelib.tournaments.bye_rules import ByeRule
from chalicelib.tournaments.models import Tournament
from tests.support.person import field_errors, refusal
from tests.support.rounds import Swiss, byes, sitting_out

NINE = datetime(2027, 3, 13, 9, tzinfo=UTC)


@pytest.mark.parametrize(
    ("minutes_past_nine", "paired", "open_rounds"),
    [
        (-31, 0, [1, 2, 3, 4]),
        (-30, 0, [2, 3, 4]),
        (-31, 1, [2, 3, 4]),
        (89, 1, [2, 3, 4]),
        (90, 1, [3]),  # round 4's must be asked for before round 2
        (0, 2, [3]),
        (329, 2, [3]),  # it has no time, so it is open until the next round's deadline
        (330, 2, []),
    ],
)
def test_a_bye_closes_at_its_deadline_or_when_that_round_is_paired(
    minutes_past_nine, paired, open_rounds
):
    tournament = Tournament.model_construct(
        round_times=[NINE, NINE + timedelta(hours=2), None, NINE + timedelta(hours=6)],
        bye_minutes=30,
        bye_rules=[ByeRule(round=4, ask_before_round=2)],
    )
    now = NINE + timedelta(minutes=minutes_past_nine)
    assert list(byes_on_offer(tournament, now, paired)) == open_rounds


def test_a_director_sets_each_rounds_rule_and_it_binds_players_only(club):
    event = club.tournament(rounds=3, bye_limit=1)
    typed = {"bye_rules.2.half_point": "false", "bye_rules.2.ask_before_round": "2"}
    club.owner.open(f"{event.path}/entry-rules").press("Save", typed)
    rule = {"round": 3, "half_point": False, "ask_before_round": 2}
    assert club.owner.get(event.path)["bye_rules"] == [rule]
    assert field_errors(event.try_enter(byes=[{"round": 3}])) == {
        "entries.0.byes": "Round 3 has no half-point bye. Ask for a zero-point one."
    }
    assert event.add("Ada Alder", byes=[{"round": 3}])["byes"] == [{"round": 3, "kind": "half"}]
    too_late = {"bye_rules": [{"round": 1, "ask_before_round": 2}]}
    assert field_errors(club.owner.call("PATCH", event.path, too_late)).keys() == {"bye_rules"}


@pytest.fixture
def playing(world, club):
    """Round 1 of 4 is published, and Zoe has her link."""
    event = club.tournament(rounds=4, bye_limit=2, bye_rules=[{"round": 4, "ask_before_round": 2}])
    swiss = Swiss(event, 3)
    swiss.order = event.enter("Zoe Zelkova")
    swiss.first = swiss.publish(1)
    swiss.as_zoe = lambda *call: event.try_as_player(swiss.order, *call)
    swiss.link = world.link_in_last_mail_to("parent@example.com", "/my-entries/")
    return swiss


def test_a_player_asks_for_a_bye_between_rounds_after_other_changes_have_closed(playing, guest):
    assert field_errors(playing.as_zoe("PATCH", "", {"byes": [{"round": 1}]})) == {
        "byes": "Round 1 is already paired. Ask a director."
    }
    playing.event.change(changes_until="2027-01-01T09:00")
    form = guest.open(playing.link).follow("Ask for a bye")
    assert "Round 2 (½)" in form.press("Save", {"byes.r2": "half"}).text
    playing.finish(playing.first)
    assert byes(playing.publish(2))["Zoe"] == "half_bye"
    assert [each["round"] for each in playing.as_zoe("GET", "/byes").json["on_offer"]] == [3]
    refused = playing.as_zoe("PUT", "/byes", {"byes": [{"round": 2}, {"round": 4}]})
    assert "The deadline for byes in round 4 has passed" in field_errors(refused)["byes"]
    assert (
        "Round 2 is already" in field_errors(playing.as_zoe("PUT", "/byes", {"byes": []}))["byes"]
    )


def test_a_player_withdraws_after_this_round_and_can_undo_only_their_own_word(
    world, playing, guest
):
    asking = guest.open(playing.link).follow("Withdraw after this round")
    page = asking.press("Withdraw after round 1")
    assert "Withdraws after round: 1" in world.mail_to("parent@example.com")[-1]["text"]
    playing.finish(playing.first)
    assert sitting_out(playing.pair(2)) == {"Zoe": "withdrawn"}
    assert "undone" in page.press("Play on").text
    playing.pair(2, again=True), playing.do("publish", 2)
    assert "Round 2 is already paired" in asking.press("Withdraw after round 1").text

    entry = f"{playing.event.path}/entries/{playing.order['entries'][0]['id']}"
    playing.director.patch(f"{entry}/pairing", {"last_round": 2})
    replies = [playing.as_zoe("PUT", "/last-round", {"last_round": n}) for n in (None, 3)]
    assert [*map(refusal, replies)] == [(409, "withdrawal_stands"), (409, "withdrawal_closed")]


def test_a_bye_that_is_asked_for_as_its_round_is_published_is_refused(playing, monkeypatch):
    playing.finish(playing.first), playing.pair(2)

    def publish_first(ctx, entry):
        monkeypatch.undo()
        playing.do("publish", 2)
        return []

    monkeypatch.setattr(my_rounds, "confirming", publish_first)
    refused = playing.as_zoe("PUT", "/byes", {"byes": [{"round": 2}]})
    assert field_errors(refused) == {"byes": "Round 2 is already paired. Ask a director."}
