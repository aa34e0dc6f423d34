"""A player's own corrections, and the letters that follow them."""

from tests.support.club import NOBODY
from tests.support.person import field_errors, refusal


def last_letter(world):
    return world.mail_to("parent@example.com")[-1]


def test_a_player_corrects_their_name_and_adds_an_id_that_is_checked(free_event, guest):
    order = free_event.enter("Wren McTavry")
    form = guest.open(order["entries"][0]["url"]).follow("Change this entry")
    assert "no member" in form.press("Save", {"uscf_id": NOBODY}).error_at("uscf_id")
    form.press("Save", {"name": "Wren McTavery", "uscf_id": "99100001"})
    [entry] = free_event.entries()
    assert (entry["name"], entry["uscf_rating"]) == ("Wren McTavery", 2231)
    refused = free_event.try_as_player(order, "PATCH", "", {"name": "Finch McTavery"})
    assert "is Wren McTavery’s" in field_errors(refused)["uscf_id"]


def test_a_correction_passes_neither_a_sections_limit_nor_another_entry(free_event):
    free_event.change_section(max_rating=1599)
    free_event.enter("Ben Tolbridge")
    order = free_event.enter("Wren McTavery")
    too_strong = free_event.try_as_player(order, "PATCH", "", {"uscf_id": "99100001"})
    assert "1599 or below" in field_errors(too_strong)["rating"]
    twice = free_event.try_as_player(order, "PATCH", "", {"name": "Ben Tolbridge"})
    assert refusal(twice) == (409, "already_registered")


def test_a_child_who_was_entered_under_a_parents_name_becomes_a_player_of_their_own(world, club):
    club.tournament().enter("Pat Tolbridge")
    event = club.tournament()
    order = event.enter("Pat Tolbridge")
    world.run_background()
    event.as_player(order, "PATCH", "", {"name": "Ada Tolbridge"})
    world.run_background()
    players = club.owner.get(f"{club.path}/players")["items"]
    assert sorted(each["name"] for each in players) == ["Ada Tolbridge", "Pat Tolbridge"]


def test_the_move_list_has_only_open_sections_and_a_bye_comes_along(club, guest):
    event = club.tournament(
        sections=["Open", "Reserve", "Packed", "Masters"], rounds=3, bye_limit=1
    )
    event.change_section("Packed", capacity=1)
    event.add("Sam Seated", section_id=event.sections["Packed"])
    event.change_section("Masters", min_rating=2200, admits_unrated=False)
    form = guest.open(event.enter("Ada Tolbridge")["entries"][0]["url"]).follow("Change this entry")
    assert [name for name in ("Reserve", "Packed", "Masters") if name in form.text] == ["Reserve"]
    form.press("Reserve", {"byes.r2": "half"}).press("Move")
    ada = event.entries()[-1]
    assert ada["section_id"] == event.sections["Reserve"]
    assert ada["byes"] == [{"round": 2, "kind": "half"}]


def test_a_letter_follows_a_changed_bye_and_a_withdrawal(world, club):
    event = club.tournament(rounds=3, bye_limit=1, self_withdrawal=True)
    order = event.enter("Ada Tolbridge")
    world.run_background()
    event.as_player(order, "PATCH", "", {"byes": [{"round": 2}]})
    assert "Byes: Round 2 (½)" in last_letter(world)["text"]
    event.as_player(order, "POST", "/withdraw")
    assert "You have withdrawn Ada Tolbridge" in last_letter(world)["text"]
    other = event.add("Ben Tolbridge", email="parent@example.com", send_confirmation=False)
    event.withdraw(other)
    assert "Chess Club has withdrawn Ben Tolbridge" in last_letter(world)["text"]
