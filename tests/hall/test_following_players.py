import re

from tests.support.prizes import add_list
from tests.support.results import complete, play


def test_a_parent_finds_and_follows_children_in_two_sections_with_no_account(world, club, guest):
    event = club.tournament(
        sections=["Open", "Reserve"],
        show_teams=True,
        rounds=2,
        round_times=[None, "2027-03-13T17:00"],
    )
    reserve = event.sections["Reserve"]
    zoe = event.add("Zoë Alder", rating=1500, team="Elm School")
    event.add("Tess Rossi", rating=1499)
    event.add("Max Alder", section_id=reserve, team="elm school")
    play(event, 1, ("Zoë", "1-0", "Tess"))
    play(event, 2, ("Tess", None, "Zoë"))
    world.run_background()

    card = guest.open(f"{event.path}/standings").follow("Zoë Alder")
    assert re.search(
        r"Round 2, .*5:00 pm \w+ · Board 1 · Black against Tess Rossi \(1499\)", card.text
    )
    assert "Points 1 Place 1 of 2" in card.text
    assert "1 Tess Rossi 1499 1 Won with White" in card.text
    card.press("Follow Zoë Alder")
    guest.open(f"{event.path}/cards?q=alder+m").press("Follow Max Alder")
    both = guest.open(f"{event.path}/pairings").follow("Following")
    assert "Max Alder Reserve · elm school Remove Not paired yet" in both.text
    assert "Board 1" in world.guest().open(both.path).text  # the address alone is enough
    assert "Zoë" not in both.press("Remove Zoë Alder").text

    school = world.guest().open(f"{event.path}/cards?q=elm").press("Follow Elm School")
    assert [name.text for name in school.html.select("#results .who")] == ["Max Alder", "Zoë Alder"]

    [found] = guest.get(f"{event.path}/cards?q=zoe")["items"]
    assert found == guest.get(f"{event.path}/cards/{zoe['id']}")
    assert (found["points"], found["place"], found["current"]["colour"]) == ("1", 1, "black")
    assert guest.get(f"{event.path}/following?players={zoe['id']},gone")["items"] == [found]
    assert guest.call("GET", f"{event.path}/following?players=a/b").status_code == 422


def test_a_winners_name_opens_their_card(event, guest):
    add_list(event, "50")
    play(event, 1, ("Ada", "0-1", "Ben"))
    complete(event)
    assert "Place 1 of 2" in guest.open(f"{event.path}/winners").follow("Ben Birch").text


def test_on_the_day_the_page_opens_on_the_pairings_under_the_directors_notice(world, event, guest):
    play(event, 1, ("Ada", None, "Ben"))
    event.director.open(f"{event.path}/rounds").follow("Pin a notice").press(
        "Pin the notice", {"text": "Round 2 at <b>2:15"}
    )
    assert guest.open(event.path).path == event.path
    world.wait(days=61)
    page = guest.open(event.path)
    assert page.path == f"{event.path}/pairings"
    for each in (page, page.follow("Players"), guest.open(f"{event.path}/projector")):
        assert "Round 2 at <b>2:15 From the director" in each.text
    assert page.follow("Register").status == 200
    page.follow("Ada").press("Follow")
    assert guest.open(event.path).path.startswith(f"{event.path}/following")

    event.director.post(f"{event.path}/notice", {"text": None})
    assert guest.get(f"{event.path}/notice") == {"text": None, "pinned_at": None}
    assert "2:15" not in guest.open(event.path).text
