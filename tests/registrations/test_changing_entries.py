import pytest

from tests.support.person import field_errors, refusal
from tests.support.results import play

ADA = "Ada Tolbridge"


@pytest.fixture
def two_sections(club):
    event = club.tournament(sections=["Reserve", "Open"], fee="20.00")
    event.add_fee("35.00", section_id=event.sections["Open"])
    return event


def test_a_player_asks_for_byes_up_to_the_limit_and_a_director_for_any(club):
    event = club.tournament(rounds=5, bye_limit=1)
    two = [{"round": 1}, {"round": 5, "kind": "zero"}]
    assert field_errors(event.try_enter(byes=two)) == {"entries.0.byes": "Ask for at most 1 bye."}
    assert field_errors(event.try_enter(byes=[{"round": 6}])).keys() == {"entries.0.byes"}
    event.enter(byes=two[:1]), event.add(ADA, byes=two)
    assert [row["Byes"] for row in event.exported()] == ["Round 1 (½)", "Round 1 (½), Round 5 (0)"]


def test_a_player_changes_byes_and_answers_through_their_link_until_the_cut_off(world, club, guest):
    event = club.tournament(rounds=5, bye_limit=1, changes_until="2027-01-12T12:00")
    lunch = event.ask("Lunch")
    order = event.enter(ADA)
    mine = guest.open(world.link_in_last_mail_to("parent@example.com", "/my-entries/"))
    mine.follow("Change").press("Save", {"byes.r3": "half", f"answers.{lunch}": "Soup"})
    [entry] = event.entries()
    assert (entry["byes"], entry["answers"]) == ([{"round": 3, "kind": "half"}], {lunch: "Soup"})
    world.wait(days=1)
    assert refusal(event.try_as_player(order, "PATCH", "", {"byes": []})) == (409, "changes_closed")
    assert club.owner.patch(f"{event.path}/entries/{entry['id']}", {"byes": []})["byes"] == []


def test_a_dearer_section_asks_for_the_difference_first(world, two_sections):
    event, dearer = two_sections, two_sections.sections["Open"]
    world.pay(order := event.enter(ADA))
    asked = event.as_player(order, "PATCH", "", {"section_id": dearer})
    assert (asked["section_id"], asked["order"]["total"]) == (event.section_id, "15.00")
    world.pay(asked["order"])
    [entry] = event.entries()
    assert (entry["section_id"], entry["amount_paid"], event.taken()) == (dearer, "35.00", 1)


def test_a_cheaper_section_is_had_at_once_if_it_has_room(world, two_sections):
    event, cheaper = two_sections, {"section_id": two_sections.section_id}
    world.pay(order := event.enter(ADA, section_id=event.sections["Open"]))
    event.change_section("Reserve", capacity=1)
    rival = event.add("Ray Rival")
    assert refusal(event.try_as_player(order, "PATCH", "", cheaper)) == (409, "section_full")
    event.withdraw(rival)
    moved = event.as_player(order, "PATCH", "", cheaper)
    assert (moved["section_id"], moved["order"], moved["owed"]) == (event.section_id, None, "0.00")


def test_a_player_with_no_fee_pays_only_the_difference_on_each_move(world, club):
    event = club.tournament(sections=["Novice", "Reserve", "Open"], fee="20.00")
    event.add(ADA, email="ada@example.com")
    link = world.link_in_last_mail_to("ada@example.com", "/my-entries/")
    for section, fee in (("Reserve", "35.00"), ("Open", "50.00")):
        event.add_fee(fee, section_id=event.sections[section])
        world.pay(world.guest().patch(link, {"section_id": event.sections[section]})["order"])
    assert event.entries()[0]["amount_paid"] == "30.00"


def test_a_director_moves_a_player_and_their_seat(two_sections, guest):
    entry = two_sections.add(ADA)
    move = {"section_id": two_sections.sections["Open"]}
    two_sections.director.patch(f"{two_sections.path}/entries/{entry['id']}", move)
    assert [each["taken"] for each in guest.get(two_sections.path)["sections"]] == [0, 1]


def test_a_re_entry_withdraws_the_old_entry_and_takes_its_seat(paid_event):
    old = paid_event.add(ADA, email="ada@example.com")
    fee = {"payment_option_id": paid_event.option["id"]}
    new = paid_event.director.post(f"{paid_event.path}/entries/{old['id']}/re-entries", fee)
    assert (new["re_entry_of"], new["owed"], paid_event.taken()) == (old["id"], "25.00", 1)
    assert paid_event.statuses() == [(ADA, "withdrawn"), (ADA, "registered")]


def test_a_re_entry_is_offered_at_its_own_fee_and_recorded_once(paid_event):
    paid_event.add_fee("15.00", "Re-entry", only_for={"re_entries": True})
    first = f"{paid_event.path}/registrations/{paid_event.add(ADA)['id']}"
    page = paid_event.director.open(first)
    new = page.press("Re-enter")
    assert "Owes $15.00" in new.text
    assert f"{ADA} has already re-entered." in page.press("Re-enter").text
    assert paid_event.statuses() == [(ADA, "withdrawn"), (ADA, "registered")]
    page = paid_event.director.open(first)
    assert "Register them" not in page.text
    assert page.follow("Open the new entry").path == new.path


def test_a_bye_is_given_and_taken_back_on_the_entrys_page(club):
    event = club.tournament(rounds=3)
    entry = event.add(ADA, email="ada@example.com", rating=1500)
    page = event.director.open(f"{event.path}/registrations/{entry['id']}")
    page = page.press("Save the byes", {"byes.r2": "half"})
    [saved] = event.entries()
    assert saved["byes"] == [{"round": 2, "kind": "half"}]
    assert (saved["email"], saved["rating"]) == ("ada@example.com", 1500)
    event.director.patch(f"{event.path}/entries/{entry['id']}", {"team": "Alder"})
    page.press("Save the byes", {"byes.r2": ""})
    assert [(each["byes"], each["team"]) for each in event.entries()] == [([], "Alder")]


def test_a_director_adds_and_withdraws_a_player_on_the_pages(free_event):
    form = free_event.director.open(f"{free_event.path}/add-player")
    listed = form.press("Add the player", {"name": ADA})
    assert f"{ADA} is withdrawn." in listed.follow(ADA).press(f"Withdraw {ADA}").text
    assert (free_event.statuses(), free_event.taken()) == ([(ADA, "withdrawn")], 0)


def test_only_a_player_with_no_game_can_be_deleted(world, free_event):
    ada, _, cy = (free_event.add(name) for name in (ADA, "Ben Oak", "Cy Elm"))
    play(free_event, 1, (ADA, "1-0", "Ben Oak"), byes=[("Cy Elm", "half_bye")])
    world.run_background()

    def delete(entry):
        return free_event.director.call("DELETE", f"{free_event.path}/entries/{entry['id']}")

    assert (refusal(delete(ada)), delete(cy).status_code) == ((409, "has_played"), 204)
    assert ([name for name, _ in free_event.statuses()], free_event.taken()) == (
        [ADA, "Ben Oak"],
        2,
    )


def test_one_entrys_link_opens_no_other(free_event):
    mine, other = free_event.enter(), free_event.enter()
    mine["entries"][0]["id"] = other["entries"][0]["id"]
    assert free_event.try_as_player(mine, "POST", "/withdraw").status_code == 404


def test_what_is_still_owed_falls_with_the_price_and_so_does_its_discount(club):
    event = club.tournament(sections=["Open", "Reserve", "Free"])
    for name, amount in [("Open", "40.00"), ("Reserve", "20.00")]:
        event.add_fee(amount, section_id=event.sections[name], pay_at_venue=True)
    event.director.post(f"{event.path}/promo-codes", {"code": "HALF", "percent_off": 50})
    order = event.try_order([{"name": ADA}], promo_code="HALF").json

    def moved_to(name):
        mine = event.as_player(order, "PATCH", "", {"section_id": event.sections[name]})
        return mine["price"], mine["discount"], mine["owed"]

    assert moved_to("Reserve") == ("20.00", "10.00", "10.00")
    assert moved_to("Free") == ("0.00", "0.00", "0.00")
    assert moved_to("Reserve") == ("20.00", "0.00", "20.00")


def test_an_entry_can_be_corrected_after_its_section_is_removed(two_sections):
    event = two_sections
    entry = event.withdraw(event.add(ADA))
    event.director.delete(f"{event.path}/sections/{event.section_id}")
    assert event.director.patch(f"{event.path}/entries/{entry['id']}", {"notes": "Ill"})["notes"]
