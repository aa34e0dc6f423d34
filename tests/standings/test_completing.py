from fractions import Fraction

from chalicelib.jobs.handlers import HANDLERS
from chalicelib.players.jobs import PlayerErased
from chalicelib.players.models import Appearance, PlayerDetails
from chalicelib.players.names import parse_name
from chalicelib.registrations.store import get_entry, list_entries, save_entry
from chalicelib.results import store
from chalicelib.results.models import TournamentCompleted, TournamentReopened
from chalicelib.standings.erase import erase_from_results
from chalicelib.standings.store import find_final
from tests.support.person import refusal
from tests.support.results import complete, place, play, reopen, scores, section_path, standings


def test_standings_follow_results_and_only_a_real_game_counts_as_having_played(world, event):
    play(event, 1, ("Ben", "1-0", "Ada"), byes=[("Cy", "half_bye")])
    world.run_background()
    ben, cy, ada = standings(event).players
    assert (ben.name, ben.place, ben.points, ben.performance) == ("Ben Birch", 1, 1, 2300)
    assert (cy.points, cy.performance, ada.place) == (Fraction(1, 2), None, 3)
    entries = list(list_entries(world.ctx.table, event.id))
    assert [entry.has_played for entry in entries] == [True, True, False]
    assert (ada.entry_id, ada.player_id) == (entries[0].id, entries[0].player_id)


def test_completing_freezes_standings_until_a_recorded_reopening(world, event, monkeypatch):
    heard = []
    for job in (TournamentCompleted, TournamentReopened):
        monkeypatch.setitem(HANDLERS, job, [lambda ctx, job: heard.append(job.kind)])
    place(event, {"Cy": 2, "Ada": 2, "Ben": 0.5})
    live = standings(event)
    complete(event)
    world.run_background()
    event.withdraw(event.entries()[0])
    frozen = standings(event)
    assert (frozen.is_completed, frozen.players[1].withdrawn) == (True, False)
    assert [p.but(player_id=None) for p in frozen.players] == live.players
    assert all(player.player_id for player in frozen.players)
    locked = event.director.call("DELETE", f"{section_path(event)}/results")
    assert refusal(locked) == (409, "completed")

    reopen(event, "Ben won his last game")
    world.run_background()
    place(event, {"Ben": 2.5, "Ada": 2})
    assert scores(event) == [("Ben Birch", "2.5"), ("Ada Alder", "2")]
    assert standings(event).players[1].withdrawn
    assert heard == ["tournament_completed", "tournament_reopened"]
    history = event.director.get(f"{event.path}/results/activity")["items"]
    assert [each["what"] for each in history[1:3]] == [
        "Completed",
        "Reopened: Ben won his last game",
    ]


def test_a_completed_tournament_takes_no_entries_but_its_copy_does(event, guest):
    place(event, {"Ada": 1})
    complete(event)
    order = {
        "email": "di@example.com",
        "entries": [{"name": "Di Dogwood", "section_id": event.section_id}],
    }
    assert refusal(guest.call("POST", f"{event.path}/orders", order)) == (
        409,
        "registration_closed",
    )
    copy = event.director.post(f"{event.path}/copies", {"starts_on": "2027-06-05"})
    assert copy["registration_open"]
    reopen(event)
    assert guest.post(f"{event.path}/orders", order)["status"] == "registered"


def test_a_tournament_cannot_be_completed_with_no_results_or_with_a_game_going_on(event):
    assert refusal(event.director.call("POST", f"{event.path}/complete")) == (409, "no_results")
    play(event, 1, ("Ben", None, "Ada"))
    assert refusal(event.director.call("POST", f"{event.path}/complete")) == (409, "games_pending")


def test_erasing_a_player_leaves_their_score_and_no_copy_of_their_details(world, event):
    dee = event.add("Dee Dogwood", birth_date="2015-03-14", uscf_id="98760011")
    place(event, {"Dee": 2, "Ada": 1})
    complete(event)
    table, placeholder = world.ctx.table, PlayerDetails(name=parse_name("Erased"))
    table.commit(save_entry(get_entry(table, event.id, dee["id"]).revised(player=placeholder)))
    appearance = Appearance(tournament_id=event.id, entry_id=dee["id"])
    erased = PlayerErased(club_id=event.club.id, player_id="", appearances=[appearance])
    erase_from_results(world.ctx, erased)
    kept = str([store.get_book(table, event.id), find_final(table, event.id)])
    assert "Alder" in kept
    assert [detail for detail in ("Dogwood", "2015-03", "98760011") if detail in kept] == []
    assert scores(event) == [("Erased", "2"), ("Ada Alder", "1")]
