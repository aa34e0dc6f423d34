"""What becomes of a report when something changes after the last round."""

import pytest

from infra.operate.backup import back_up, restore
from infra.operate.belonging import Label
from tests.support.club import Event
from tests.support.reports import downloaded, rated, standing, wall_chart
from tests.support.results import complete, play, reopen

EVENT_ID = {"event_id": "202703130042"}
FIRST_ROUND = [("Ada", "1-0", "Ben"), ("Cy", "1-0", "Di")]


@pytest.fixture
def event(club):
    event = rated(club, rounds=1)
    for number, name in enumerate(["Ada Alder", "Ben Birch", "Cy Cedar", "Di Fir"]):
        event.add(name, uscf_id=f"3000000{number}", rating=1500 - number)
    play(event, 1, *FIRST_ROUND)
    return event


def record(event, **more):
    event.director.post(f"{event.path}/rating-report/event-id", EVENT_ID | more)
    return standing(event)["sent"]


def next_step(event):
    return event.director.get(f"{event.path}/next-step")["action"]


def test_a_correction_between_the_download_and_the_events_id_is_noticed(event, tmp_path):
    downloaded(event, tmp_path)
    play(event, 1, ("Ada", "0-1", "Ben"), FIRST_ROUND[1])
    assert "downloaded are out of date" in event.director.open(f"{event.path}/rating-report").text
    assert [record(event)["out_of_date"] for _tap in range(2)] == [True, True]
    assert record(event, correction_sent=True)["out_of_date"] is False


def test_downloading_it_again_takes_in_the_correction(event, tmp_path):
    downloaded(event, tmp_path)
    play(event, 1, ("Ada", "0-1", "Ben"), FIRST_ROUND[1])
    downloaded(event, tmp_path)
    assert standing(event)["download_out_of_date"] is False
    assert record(event)["out_of_date"] is False


def test_unpaid_prizes_hide_neither_the_report_nor_its_correction_after_the_day(world, event):
    event.director.post(f"{event.path}/prize-lists", {"amounts": ["50"]})
    complete(event)
    assert next_step(event) == "Pay the prizes"
    world.wait(days=70)
    assert next_step(event) == "Send the rating report"
    record(event)
    assert next_step(event) == "Pay the prizes"
    reopen(event)
    play(event, 1, ("Ada", "0-1", "Ben"), FIRST_ROUND[1])
    complete(event)
    assert next_step(event) == "Send the correction"


def test_erasing_a_player_is_no_correction_and_blocks_nobody_else(world, club, event, tmp_path):
    complete(event)
    record(event)
    world.run_background()
    players = club.owner.get(f"{club.path}/players")["items"]
    ben = next(each["id"] for each in players if each["name"] == "Ben Birch")
    club.owner.open(f"{club.path}/players/{ben}").press("Erase Ben Birch")
    world.run_background()
    report = standing(event)
    assert (report["blockers"], report["sent"]["out_of_date"]) == ([], False)
    assert "erased_player" in [each["code"] for each in report["warnings"]]
    assert wall_chart(downloaded(event, tmp_path)[2]) == [
        *("Alder, Ada X0", "Cedar, Cy W3W", "Fir, Di L2B"),
    ]


def test_a_copy_and_a_later_date_have_the_rating_setup_and_no_event_id(world, club, event):
    record(event)
    copy = club.owner.post(f"{event.path}/copies", {"starts_on": "2027-06-05"})
    club.owner.post(f"{event.path}/series", {"frequency": "monthly"})
    world.wait(days=58)
    world.run_schedule()
    listed = club.owner.get(f"{club.path}/tournaments")["items"]
    [later] = [each for each in listed if each["starts_on"] == "2027-04-10"]
    for made in (copy, club.owner.get(f"/tournaments/{later['id']}")):
        report = standing(Event(club, made))
        assert (made["time_control"], report["sent"]) == ("G/45 d5", None)
        assert [each["code"] for each in report["blockers"]] == ["no_games"]


def test_a_backup_keeps_the_event_id_and_the_extra_games(world, club, event, tmp_path):
    white, black, *_ = (each["id"] for each in event.entries())
    game = {"white_entry_id": white, "black_entry_id": black, "result": "0-1"}
    club.owner.post(f"{event.path}/extra-games", game)
    record(event)
    before = standing(event)
    back_up(world.ctx, club.id, tmp_path / "club.backup")
    world.ctx.table.delete_many([Label.of(item).key for item in world.stored()])
    restore(world.ctx, tmp_path / "club.backup", replace=False)
    event.director = world.person(club.owner.email)
    assert (standing(event), len(before["sections"])) == (before, 2)
