from unittest import mock

import pytest

from chalicelib.hall import catch_up, lists, store
from chalicelib.hall.models import HallChanged, Piece
from chalicelib.hall.work_out import work_out
from chalicelib.standings import current
from tests.support.prizes import add_category
from tests.support.reads import on_entries, table_calls
from tests.support.results import complete, play, section_path
from tests.support.rounds import NAMES, Swiss
from tests.support.scorers import score

VIEWS = ["pairings", "pairings?by_name=true", "standings", "wall-chart"]


def stored_rows(world, event):
    items = world.ctx.table.items(f"HALL-OF#{event.id}")
    pieces = [Piece.opened(item) for item in items if "text" in item]
    return str([lists.HallList("", object).rows_in(piece) for piece in pieces])


def test_a_view_makes_two_calls_and_a_poll_one_and_none_reads_an_entry(world, event, guest):
    play(event, 1, ("Ada", "1-0", "Ben"))
    world.run_background()
    for view in [*VIEWS, f"cards/{event.ada['id']}"]:
        with table_calls(world.ctx) as calls:
            page = guest.open(f"{event.path}/{view}")
            again = {"If-None-Match": page.reply.headers["ETag"]}
            assert guest.request("GET", f"{event.path}/{view}", headers=again).status_code == 304
        assert ("Ada Alder" in page.text, len(calls), on_entries(calls)) == (True, 2 + 1, [])
    with table_calls(world.ctx) as calls:
        assert "3 Cy Cedar" in guest.open(event.path).text
    assert on_entries(calls) == []

    seen = {"If-None-Match": guest.call("GET", f"{event.path}/pulse").headers["ETag"]}
    with table_calls(world.ctx) as calls:
        assert guest.call("GET", f"{event.path}/pulse", headers=seen).status_code == 304
    assert [call.operation for call in calls] == ["GetItem"]

    before = guest.get(f"{event.path}/pulse")
    event.director.post(f"{event.path}/entries/{event.cy['id']}/check-in")
    world.run_background()
    after = guest.call("GET", f"{event.path}/pulse", headers=seen).json
    assert (after["edition"], after["changes"] > before["changes"]) == (before["edition"], True)


def test_the_desks_pulse_moves_though_nobody_has_opened_a_public_page(world, event, guest):
    seen = {"If-None-Match": guest.call("GET", f"{event.path}/pulse").headers["ETag"]}
    event.director.post(f"{event.path}/entries/{event.cy['id']}/check-in")
    world.run_background()
    assert guest.call("GET", f"{event.path}/pulse", headers=seen).json["changes"] > 0
    assert guest.call("GET", "/tournaments/unknown/pulse").status_code == 404


def test_before_the_first_round_a_minutes_entries_share_one_job(world, event, guest):
    guest.open(event.path)
    world.run_background()
    with mock.patch.object(catch_up, "work_out", wraps=catch_up.work_out) as work_out:
        for name in ("Di Dogwood", "Eli Elm"):
            event.add(name)
            world.run_background()
        world.wait(minutes=1)
        world.run_schedule()
    assert (work_out.call_count, "Eli Elm" in guest.open(event.path).text) == (1, True)


def test_a_draft_stays_out_and_a_correction_and_a_round_taken_back_reach_the_hall(
    world, free_event, guest
):
    swiss = Swiss(free_event, players=3)
    pairings = f"{free_event.path}/pairings"

    def seen():
        world.run_background()
        return guest.open(pairings).text, guest.get(f"{free_event.path}/pulse")["edition"]

    guest.open(pairings)
    swiss.pair(1)
    drafted, first = seen()
    swiss.finish(swiss.do("publish", 1), "1-0")
    assert "Nothing yet" in drafted
    assert "Ada Alder 1800 1–0 Ben Birch" in seen()[0]

    swiss.finish(swiss.show(1), "0-1")
    assert "1–0" in guest.open(pairings).text  # until the job has run
    assert "0–1" in free_event.director.open(pairings).text
    corrected, later = seen()
    assert ("0–1" in corrected, later > first) == (True, True)

    swiss.do("take-back", 1, discard_results=True)
    assert "Nothing yet" in seen()[0]
    assert guest.call("GET", f"{swiss.path}/rounds/1").status_code == 404
    assert "loss" not in stored_rows(world, free_event)


def test_hiding_teams_or_the_whole_event_holds_at_once_and_erasure_leaves_no_copy(
    world, club, event, guest
):
    event.change(show_teams=True)
    dee = event.add("Dee Dogwood", team="Elm School")
    play(event, 1, ("Dee", "1-0", "Ada"))
    complete(event)
    world.run_background()
    card = f"cards/{dee['id']}"
    views = [*VIEWS, "teams", "projector", card, "cards?q=elm", "following?team=Elm+School"]

    def showing(word):
        replies = {view: guest.request("GET", f"{event.path}/{view}") for view in views}
        replies |= {f"/v1/{view}": guest.call("GET", f"{event.path}/{view}") for view in views[6:]}
        return [view for view, reply in replies.items() if word in reply.text]

    assert showing("Dogwood") == [*views, *(f"/v1/{view}" for view in views[6:])]
    event.change(show_teams=False)
    assert showing("Elm School") == ["following?team=Elm+School"]  # as it was typed
    assert guest.get(f"{event.path}/following?team=Elm+School")["items"] == []
    event.change(public_viewing=False)
    assert showing("Dogwood") == []

    [player] = [p for p in club.owner.get(f"{club.path}/players")["items"] if "Dee" in p["name"]]
    club.owner.delete(f"{club.path}/players/{player['id']}")
    world.run_background()
    left = stored_rows(world, event)
    assert [word for word in ("Former player", "Dogwood", "Elm") if word in left] == [
        "Former player"
    ]


def test_only_a_guests_view_of_a_listed_event_may_be_shared(world, event, guest):
    def kept(person, path):
        return person.request("GET", path).headers["Cache-Control"]

    play(event, 1, ("Ada", "1-0", "Ben"))
    world.run_background()
    page, pulse = f"{event.path}/pairings", f"/v1{event.path}/pulse"
    assert kept(guest, page) == "public, max-age=0, s-maxage=2"
    assert kept(guest, pulse) == "public, max-age=0, s-maxage=1"
    assert kept(event.director, page) == "no-store"
    assert (
        event.director.call("GET", f"{event.path}/standings").headers["Cache-Control"] == "no-store"
    )
    assert kept(guest, f"/v1{section_path(event)}/rounds/2") == "no-store"
    assert kept(guest, f"{event.path}/following") == "no-store"
    event.change(private=True)
    world.run_background()
    assert kept(guest, page) == kept(guest, pulse) == "private, no-cache"


def test_a_category_that_is_not_public_is_stored_nowhere(world, event, guest):
    low = add_category(event, "U1450", criteria={"max_rating": 1449})
    young = add_category(event, "Young", directors_only=True, criteria={"max_rating": 1449})
    play(event, 1, ("Ada", "1-0", "Ben"))
    world.run_background()
    [section] = guest.get(f"{event.path}/standings?category={low['id']}")["sections"]
    assert [(each["name"], each["place"]) for each in section["players"]] == [("Ben Birch", 2)]
    assert guest.call("GET", f"{event.path}/standings?category={young['id']}").status_code == 404
    assert not [
        key for key in world.ctx.table.keys(f"HALL-OF#{event.id}") if young["id"] in key.sort
    ]
    assert "Ben" in event.director.open(f"{event.path}/standings").follow("Young").text
    assert "Young" not in guest.open(f"{event.path}/standings").text


def test_results_from_before_there_was_a_hall_show_at_once_and_are_then_stored(world, event, guest):
    play(event, 1, ("Ada", "1-0", "Ben"))
    world.run_background()
    table = world.ctx.table
    table.delete_many([*table.keys(f"HALL-OF#{event.id}"), *table.keys(f"PULSE-OF#{event.id}")])
    first = guest.get(f"{event.path}/standings")
    world.run_background()
    with table_calls(world.ctx) as calls:
        assert guest.get(f"{event.path}/standings") == first
    assert (first["sections"][0]["players"][0]["points"], on_entries(calls)) == ("1", [])


def test_a_change_during_a_turn_gets_another_and_a_dead_job_is_taken_over(world, event, guest):
    ctx, job = world.ctx, HallChanged(tournament_id=event.id)
    changes = [("Ada", "0-1", "Ben")]

    def overtaken(*arguments, **options):
        hall = work_out(*arguments, **options)
        if changes:
            play(event, 1, changes.pop())
            store.mark_changed(ctx.table, event.id, ctx.now(), if_followed=True)
            catch_up.catch_up(ctx, job)  # the second job finds the first at work
        return hall

    play(event, 1, ("Ada", "1-0", "Ben"))
    store.mark_changed(ctx.table, event.id, ctx.now(), if_followed=False)
    with (
        mock.patch.object(catch_up, "work_out", side_effect=MemoryError),
        pytest.raises(MemoryError),
    ):
        catch_up.catch_up(ctx, job)
    with mock.patch.object(catch_up, "work_out", overtaken):
        catch_up.catch_up(ctx, job)
    assert "0–1" in guest.open(f"{event.path}/pairings").text

    store.mark_changed(ctx.table, event.id, ctx.now(), if_followed=True)
    assert store.take_turn(ctx.table, event.id, ctx.now())
    play(event, 1, ("Ada", "1/2-1/2", "Ben"))
    world.run_background()
    world.wait(minutes=2)
    assert "0–1" in guest.open(f"{event.path}/pairings").text
    world.run_background()
    assert "½–½" in guest.open(f"{event.path}/pairings").text


def test_a_hall_on_one_wifi_leaves_the_entry_form_its_allowance(world, event, guest):
    with world.set_to(guests_per_network=1):
        polls = {guest.call("GET", f"{event.path}/pulse").status_code for _ in range(45)}
        follows = {guest.request("POST", f"{event.path}/following").status_code for _ in range(5)}
        assert (polls, follows) == ({200}, {303})
        assert guest.open(f"{event.path}/register").status == 200
        assert event.try_enter(by=guest).status_code == 201


def test_a_turn_ranks_only_the_sections_that_changed_and_stores_the_same(world, club, monkeypatch):
    monkeypatch.setattr(catch_up, "_WORTH_KEEPING", 0)
    monkeypatch.setattr(catch_up, "_last_sections", [])
    event = club.tournament(sections=["Open", "Reserve"], show_teams=True)
    for name, section in zip(NAMES, ["Open", "Open", "Reserve", "Reserve"], strict=False):
        last = event.add(name, section_id=event.sections[section], team="Elm School")
    upper, lower = Swiss(event), Swiss(event, section="Reserve")
    upper.play(1), lower.play(1)
    world.run_background()

    def ranked_again():
        with mock.patch.object(current, "tabulate", wraps=current.tabulate) as tabulate:
            world.run_background()
        for piece in work_out(world.ctx, event.id).all_pieces():
            assert piece in store.list_pieces(world.ctx.table, event.id, piece.name)
        return {call.args[0].name for call in tabulate.call_args_list}

    score(upper, 1, "0-1")
    assert ranked_again() == {"Open"}
    event.director.patch(f"{event.path}/entries/{last['id']}", {"name": "Diana Dogwood"})
    assert ranked_again() == {"Reserve"}
    event.change(show_teams=False)
    assert ranked_again() == {"Open", "Reserve"}
