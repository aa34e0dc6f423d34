"""What is corrected after round 1 reaches the standings, and completing says what it leaves."""

from xml.etree import ElementTree

from chalicelib.results.crosstable import Participant
from chalicelib.results.files.rosters import write_swiss_manager
from tests.support.results import (
    commit,
    complete,
    play,
    scores,
    section_path,
    standings,
    upload,
)


def test_a_school_and_a_rating_that_are_cleared_leave_the_standings(free_event):
    ada = free_event.add("Ada Alder", rating=1500, team="Alder Street")
    free_event.add("Ben Birch")
    play(free_event, 1, ("Ada", "1-0", "Ben"))
    free_event.director.patch(f"{free_event.path}/entries/{ada['id']}", {"team": "", "rating": ""})
    [section] = standings(free_event).sections
    assert (section.teams, section.players[0].team, section.players[0].rating) == ([], None, None)


def test_a_child_who_re_entered_counts_once_for_the_school(free_event):
    ada = free_event.add("Ada Alder", team="Alder Street")
    free_event.add("Ben Birch")
    play(free_event, 1, ("Ada", "1/2-1/2", "Ben"))
    again = free_event.director.post(f"{free_event.path}/entries/{ada['id']}/re-entries")
    play(free_event, 2, (again["id"], "1-0", "Ben"))
    assert [team.points for team in standings(free_event).sections[0].teams] == [1]


def quads(event):
    return [sorted(p.name[-1] for p in each.players) for each in standings(event).sections]


def test_quads_outlast_a_late_replacement_and_their_own_file(free_event):
    for rank, letter in enumerate("ABCDEFGH"):
        free_event.add(f"Sam Player{letter}", rating=1800 - 100 * rank)
    free_event.director.post(f"{section_path(free_event)}/tables", {"kind": "quads"})
    free_event.add("Sam PlayerZ")
    boards = [("1", "1-0", "PlayerZ"), ("2", "1-0", "3"), ("5", "1-0", "8"), ("6", "1-0", "7")]
    play(free_event, 1, *boards)
    assert quads(free_event) == [[*"ABCDZ"], [*"EFGH"]]
    trf = free_event.director.call("GET", f"{section_path(free_event)}/export?format=trf").data
    commit(free_event, upload(free_event, trf))
    assert quads(free_event) == [[*"ABCDZ"], [*"EFGH"]]


def test_completing_early_says_so_and_a_bye_in_an_unplayed_round_decides_nothing(event):
    event.director.patch(event.path, {"rounds": 5})
    play(event, 1, ("Ada", "1/2-1/2", "Ben"))
    play(event, 5, byes=[("Ben", "half_bye")])
    assert event.director.get(f"{event.path}/unfinished")["items"] == [
        "Open has no results for 1 registered player.",
        "Open has played 1 of 5 rounds.",
        "In Open, byes for rounds that were never played will not count.",
    ]
    assert "1 of 5 rounds" in event.director.open(f"{event.path}/results").text
    complete(event)
    assert scores(event) == [("Ada Alder", "0.5"), ("Ben Birch", "0.5")]


def test_a_character_that_xml_forbids_is_left_out_of_the_export():
    written = write_swiss_manager([Participant(1, "Al\uffffder, Ada")])
    assert ElementTree.fromstring(written)[0].get("Lastname") == "Alder"
