import pytest

from tests.support.reads import on_entries, table_calls
from tests.support.results import play
from tests.support.rounds import Swiss


@pytest.fixture
def two_sections(world, club):
    times = ["2027-03-13T10:00", "2027-03-13T17:00"]
    event = club.tournament(sections=["Open", "Reserve"], rounds=2, round_times=times)
    event.add("Zoë Alder", rating=1500, team="Elm School")
    for name in ("Tess Rossi<b>", "Cy Cedar"):
        event.add(name)
    for name in ("Max Birch", "Una Yew"):
        event.add(name, section_id=event.sections["Reserve"])
    play(event, 1, ("Zoë", None, "Tess"), byes=[("Cy", "half_bye")])
    play(event, 1, ("Una", None, "Max"), section="Reserve")
    world.run_background()
    return event


def test_one_print_job_has_every_sections_lists_and_slips(two_sections, guest):
    event = two_sections
    printed = event.director.open(f"{event.path}/rounds").follow("Print for the wall").text
    for title in ("Open: round 1 by board", "Open: round 1 by name", "Reserve: round 1 by name"):
        assert title in printed
    assert printed.count("10:00 am") == 4
    assert "Alder, Zoë 1 White Tess Rossi<b> Cedar, Cy Bye Half-point bye" in printed
    assert "Reserve Round 1 Board 1 White Una Yew Won Black Max Birch Won" in printed
    assert "Elm School" not in printed
    assert "Alder" not in guest.request("GET", f"{event.path}/print").text

    chosen = f"part=chart&part=names&section={event.sections['Open']}&schools=true"
    printed = event.director.open(f"{event.path}/print?{chosen}").text
    assert "Alder, Zoë Elm School 1 White" in printed
    assert "Open: wall chart" in printed
    assert [word for word in ("Una Yew", "White signs") if word in printed] == []


def test_a_draft_is_not_printed_and_a_double_round_has_two_slips_a_board(free_event):
    section = f"{free_event.path}/sections/{free_event.section_id}"
    free_event.director.patch(section, {"double_rounds": True})
    swiss = Swiss(free_event, players=2)
    swiss.pair(1)
    printed = free_event.director.open(f"{free_event.path}/print?part=slips").text
    assert ("no published pairings for round 1" in printed, "Alder" in printed) == (True, False)
    swiss.do("publish", 1)
    printed = free_event.director.open(f"{free_event.path}/print?part=slips").text
    assert (printed.count("White signs"), "Round 2 Board 1" in printed) == (2, True)


def test_a_finished_round_says_why_it_has_no_slips(free_event):
    Swiss(free_event, players=2).play(1)
    assert "There are no result slips" in free_event.director.open(f"{free_event.path}/print").text


def test_the_projector_merges_the_chosen_sections_from_a_to_z(world, two_sections, guest):
    event, projector = two_sections, f"{two_sections.path}/projector"
    with table_calls(world.ctx) as calls:
        shown = guest.open(projector).text
    assert (len(calls), on_entries(calls)) == (3, [])
    # Both sections have a board 1, so each line names its own.
    assert (
        "Round 1 boards Alder, Zoë 1 White Open · vs Tess Rossi<b> "
        "Birch, Max 1 Black Reserve · vs Una Yew Cedar, Cy Bye"
    ) in shown
    assert ("10:00 am" in shown, "5:00 pm" in shown, "Elm" in shown) == (True, True, False)
    one = guest.open(f"{projector}?section={event.sections['Reserve']}").text
    assert "boards Birch, Max 1 Black vs Una Yew Yew, Una 1 White vs Max Birch" in one

    code = f"{event.path}/pairings/qr.svg"
    assert "<svg" in guest.request("GET", code).text
    event.change(public_viewing=False)
    assert "<svg" not in guest.request("GET", code).text
    assert "qr.svg" not in event.director.open(projector).reply.text


def test_between_rounds_a_team_tournament_projects_its_teams(world, club, guest):
    event = club.tournament()
    event.director.patch(f"{event.path}/scoring", {"team_event": True})
    event.add("Ada Alder", team="Elm")
    event.add("Ben Birch", team="Oak")
    play(event, 1, ("Ada", "0-1", "Ben"))
    world.run_background()
    shown = guest.open(f"{event.path}/projector").text
    assert "Open: standings 1 Oak 1 in games 2 2 Elm 0 in games 0" in shown
