from datetime import timedelta

import pytest

from chalicelib.hall.models import SectionOutline
from chalicelib.hall.rows import CardGame, PlayerCard
from chalicelib.notifications.rounds import seats, tell_players
from chalicelib.outbox.models import Lane
from chalicelib.outbox.store import due_message_ids
from chalicelib.results.crosstable import Colour, Result
from chalicelib.results.models import TellPlayers
from chalicelib.rounds import all_sections
from tests.support.faults import failing
from tests.support.person import SITE
from tests.support.prizes import add_list, finish
from tests.support.results import complete, place, play, reopen
from tests.support.rounds import NAMES, Swiss
from tests.support.scorers import score

FIRST = CardGame(1, Result.WIN, 4, Colour.WHITE, "ben", "Ben Birch")
SECOND = CardGame(2, Result.PENDING, 7, Colour.BLACK, "cy", "Cy Cedar")
BYE = CardGame(2, Result.PAIRING_BYE)


@pytest.mark.parametrize(
    ("told", "games", "going_on", "news"),
    [
        ([], [FIRST, SECOND], 3, [(2, False)]),
        ([FIRST, SECOND], [FIRST, SECOND], 3, []),
        ([SECOND], [SECOND._replace(opponent="Cyrus Cedar", opponent_rating=900)], 3, []),
        ([SECOND], [SECOND._replace(board=8)], 3, [(2, True)]),
        ([SECOND], [SECOND._replace(board=8, result=Result.WIN)], 3, []),
        ([FIRST], [FIRST._replace(board=9), CardGame(3, Result.HALF_BYE)], 3, []),
        ([SECOND], [BYE], 3, [(2, True)]),
        ([SECOND], [], 3, [(2, True)]),
        ([], [BYE], 0, []),
    ],
)
def test_only_a_seat_that_is_still_to_be_taken_is_news(told, games, going_on, news):
    card = PlayerCard("ada", "open", "Ada Alder", None, None, None, games, round=2)
    section = SectionOutline(id="open", rounds=2, round=2, games_going_on=going_on)
    found = seats.news_for(card, section, {game.round: seats.mark_of(game) for game in told})
    assert [(each.round, each.is_correction) for each in found] == news


@pytest.fixture
def new_mail(world):
    """What has been sent since it was last called, by the start of its address."""

    def since():
        world.run_background()
        found = [(each["to"].partition("@")[0], each) for each in world.mailbox.messages]
        world.mailbox.messages.clear()
        assert len(found) == len(dict(found)), "an address got two letters"
        return dict(found)

    return since


def each_with_an_address(event, players):
    for rank, name in enumerate(NAMES[:players]):
        event.add(name, rating=1800 - 100 * rank, email=f"{name.split()[0].lower()}@example.com")
    return Swiss(event)


def test_siblings_in_two_sections_get_one_letter_that_opens_their_page(
    world, club, guest, new_mail, monkeypatch
):
    event = club.tournament(sections=["Open", "Reserve"], round_times=["2027-03-13T17:00"])
    for at, name in enumerate(NAMES[:4]):
        where = event.sections["Open" if at < 2 else "Reserve"]
        email = "parent@example.com" if at % 2 else None
        event.add(name, section_id=where, rating=1500 - at, email=email)
    Swiss(event).pair(1), Swiss(event, section="Reserve").pair(1)
    world.run_background(), world.mailbox.messages.clear()
    publish = all_sections.publish
    monkeypatch.setattr(all_sections, "publish", lambda *a: (publish(*a), world.run_background()))
    event.director.post(f"{event.path}/next-rounds/publish", {})
    link = world.link_in_last_mail_to("parent@example.com", "/families/")
    [letter] = new_mail().values()
    assert letter["subject"] == "Round 1: Ben Birch on board 1, Di Dogwood on board 2 · Spring Open"
    line = "Round 1, Sat, Mar 13, 2027, 5:00 pm CST · Board 1 · Black against Ada Alder (1500)"
    assert f"Ben Birch: {line}" in letter["text"]
    page = guest.open(link)
    assert (line in page.text, "Di Dogwood" in page.text) == (True, True)


def test_a_correction_goes_only_to_those_whose_seat_has_changed(world, free_event, new_mail):
    swiss = each_with_an_address(free_event, 5)
    swiss.pair(1), new_mail()
    swiss.do("publish", 1)
    assert "Eli Elm: Round 1 · Odd player out" in new_mail()["eli"]["text"]
    swiss.do("adjustments", 1, action="flip", players=[1])
    corrected = new_mail()
    assert corrected.keys() == {"ada", "cy"}
    assert corrected["ada"]["subject"].startswith("Correction. Round 1: Ada Alder on board 1")
    assert "Black against Cy Cedar" in corrected["ada"]["text"]
    score(swiss, 2, "1-0")
    tell_players.tell_players(world.ctx, TellPlayers(tournament_id=free_event.id))
    assert new_mail() == {}
    swiss.do("take-back", 1, discard_results=True)
    subjects = [each["subject"] for each in new_mail().values()]
    assert subjects == ["Correction. Round 1 was taken back · Spring Open"] * 5


def test_a_quads_letter_has_all_its_rounds(free_event, new_mail):
    free_event.change_section(format="quads")
    each_with_an_address(free_event, 4), new_mail()
    free_event.director.post(f"{free_event.path}/next-rounds/pair", {})
    assert [each["text"].count(" · Board ") for each in new_mail().values()] == [3] * 4


def test_a_job_that_read_before_a_round_was_taken_back_corrects_itself(
    world, free_event, monkeypatch
):
    swiss = each_with_an_address(free_event, 2)
    swiss.pair(1), world.run_background()
    swiss.do("publish", 1)
    send = tell_players._send

    def take_back_first(*sending):
        monkeypatch.undo()
        swiss.do("take-back", 1), world.run_background()
        return send(*sending)

    monkeypatch.setattr(tell_players, "_send", take_back_first)
    tell_players.tell_players(world.ctx, TellPlayers(tournament_id=free_event.id))
    subjects = [each["subject"][:20] for each in world.mail_to("ada@example.com")[-2:]]
    assert subjects == ["Round 1: Ada Alder o", "Correction. Round 1 "]


def test_one_click_stops_the_clubs_round_mail_and_a_long_list_takes_several_jobs(
    world, free_event, guest, new_mail, monkeypatch
):
    monkeypatch.setattr(tell_players, "LETTERS_PER_JOB", 1)
    swiss = each_with_an_address(free_event, 2)
    swiss.pair(1), new_mail()
    swiss.do("publish", 1)
    sent = new_mail()
    ada, ben = (sent[who]["headers"]["List-Unsubscribe"][1:-1] for who in ("ada", "ben"))
    assert ada in sent["ada"]["text"]
    ada = ada.removeprefix(SITE)
    guest.open(ben.removeprefix(SITE))  # as a scanner does
    assert guest.request("POST", ada, data={"List-Unsubscribe": "One-Click"}).status_code == 200
    assert guest.get(ada)["wanted"] is False
    swiss.do("adjustments", 1, action="flip", players=[1])
    assert new_mail().keys() == {"ben"}
    guest.open(ada).press("Send them again")
    swiss.do("take-back", 1)
    assert new_mail().keys() == {"ada", "ben"}


def test_completion_tells_the_place_and_prize_and_then_only_what_changes(
    world, free_event, new_mail
):
    event = free_event
    scores = {"Ada Alder": 3, "Ben Birch": 2, "Cy Cedar": 1}
    ids = finish(event, {n: (p, {"email": f"{n[0]}@example.com"}) for n, p in scores.items()})
    add_list(event, "100.00"), new_mail()
    complete(event)
    sent = new_mail()
    assert "Ada Alder: Place 1 of 3 in Open, with 3 points\nPrize: $100" in sent["a"]["text"]
    assert ("Prize" in sent["b"]["text"], len(sent)) == (False, 3)
    reopen(event), complete(event)
    assert new_mail() == {}
    reopen(event), place(event, {"Ben Birch": 3, "Ada Alder": 2, "Cy Cedar": 1}), complete(event)
    sent = new_mail()
    assert {who: "Prize: $100" in each["text"] for who, each in sent.items()} == {
        "a": False,
        "b": True,
    }
    assert sent["a"]["subject"] == "Correction. Final results · Spring Open"

    barred = {"competitor_id": ids["Ben Birch"], "reason": "House player"}
    event.director.post(f"{event.path}/prize-exclusions", barred)
    assert new_mail() == {}
    world.wait(minutes=16), world.run_schedule()
    assert {who: "Prize: $100" in each["text"] for who, each in new_mail().items()} == {
        "a": True,
        "b": False,
    }


@pytest.mark.parametrize("setting", [{"starts_on": "2026-03-14"}, {"email_rounds": False}])
def test_an_old_tournament_or_one_that_is_set_not_to_writes_to_nobody(club, new_mail, setting):
    event = club.tournament(**setting)
    swiss = each_with_an_address(event, 2)
    swiss.pair(1), new_mail()
    swiss.do("publish", 1)
    assert new_mail() == {}
    play(event, 1, ("Ada Alder", "1-0", "Ben Birch")), complete(event)
    assert new_mail() == {}


def test_a_teams_prize_is_told_to_those_whose_scores_count(free_event, new_mail):
    teams = {"Ada Alder": "Lincoln", "Ben Birch": "Lincoln", "Cy Cedar": "Adams"}
    finish(
        free_event, {n: (2, {"team": t, "email": f"{n[0]}@example.com"}) for n, t in teams.items()}
    )
    add_list(free_event, "60.00", kind="team"), new_mail()
    complete(free_event)
    told = {w for w, each in new_mail().items() if "for the team, Lincoln: $60" in each["text"]}
    assert told == {"a", "b"}


def test_a_letter_that_is_still_being_tried_gives_way_to_its_correction(
    world, free_event, new_mail
):
    for rank, name in enumerate(NAMES[:4]):
        free_event.add(
            name, rating=1800 - 100 * rank, email="mom@example.com" if rank < 2 else None
        )
    swiss = Swiss(free_event)
    world.run_background(), world.mailbox.messages.clear()
    with failing(world.ctx, "sesv2", "SendEmail", "TooManyRequestsException"):
        swiss.publish(1)
        assert new_mail() == {}
    soon = world.ctx.now() + timedelta(hours=1)
    assert len(list(due_message_ids(world.ctx.table, soon, Lane.ROUNDS))) == 1
    swiss.do("adjustments", 1, action="flip", players=[1])
    text = new_mail()["mom"]["text"]
    assert "Board 1 · Black against Cy Cedar" in text
    assert "Board 2 · Black against Di Dogwood" in text  # which only the first letter had
    world.wait(minutes=5)
    world.run_schedule()
    assert new_mail() == {}
