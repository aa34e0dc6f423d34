import pytest

from tests.support.person import accepted, refusal


def wait_in_line(event, name):
    email = f"{name.split()[0].lower()}@example.com"
    return accepted(event.try_order([{"name": name}], email=email, waitlist=True))


def offer_to(world, guest, email):
    return guest.open(world.link_in_last_mail_to(email, "/orders/"))


def offered(event):
    return [entry["name"] for entry in event.entries() if entry["has_offer"]]


@pytest.fixture
def full_event(club):
    event = club.tournament(capacity=1)
    event.seated = event.add("Sam Seated")
    return event


def test_joining_is_asked_for_and_gives_a_place_in_line(world, full_event):
    assert refusal(full_event.try_enter()) == (409, "section_full")
    wait_in_line(full_event, "Ada First")
    second = wait_in_line(full_event, "Ben Second")
    assert (second["status"], full_event.as_player(second)["place_in_line"]) == ("waitlisted", 2)
    assert world.mail_to("ben@example.com")[0]["subject"] == "On the waitlist: Spring Open"


def test_a_freed_seat_is_kept_for_the_first_in_line_and_no_newcomer(world, full_event, guest):
    wait_in_line(full_event, "Ada First"), wait_in_line(full_event, "Ben Second")
    full_event.withdraw(full_event.seated)
    assert refusal(full_event.try_enter()) == (409, "section_full")  # before the offer is made
    offer_to(world, guest, "ada@example.com").press("Accept")
    assert full_event.statuses()[1:] == [("Ada First", "registered"), ("Ben Second", "waitlisted")]
    assert world.mail_to("ada@example.com")[-1]["subject"] == "Registered: Spring Open"


def test_an_offer_that_is_declined_or_lapses_goes_to_the_next(world, full_event, guest):
    for name in ("Ada First", "Ben Second", "Cy Third"):
        wait_in_line(full_event, name)
    full_event.withdraw(full_event.seated)
    offer_to(world, guest, "ada@example.com").press("Give up the seat")
    world.run_background()
    world.wait(hours=23, minutes=59)
    world.run_schedule()
    assert offered(full_event) == ["Ben Second"]
    world.wait(minutes=2)
    world.run_schedule()
    assert (offered(full_event), full_event.taken()) == (["Cy Third"], 1)


def test_an_offer_never_lasts_past_the_deadline(world, full_event):
    full_event.change(registration_deadline="2027-01-11T15:00")
    order = wait_in_line(full_event, "Ada First")
    full_event.withdraw(full_event.seated)
    world.run_background()
    assert full_event.as_player(order)["order"]["held_until"] == "2027-01-11T21:00:00Z"


def test_nothing_is_charged_until_an_offer_is_taken(world, paid_event, guest):
    seated = paid_event.add("Sam Seated")
    assert wait_in_line(paid_event, "Ada First")["checkout_url"] is None
    paid_event.withdraw(seated)
    world.pay(
        {"checkout_url": offer_to(world, guest, "ada@example.com").press("Pay").reply.location}
    )
    entry = paid_event.entries()[1]
    assert (entry["status"], entry["amount_paid"], paid_event.taken()) == ("registered", "25.00", 1)


def test_someone_who_leaves_and_returns_goes_to_the_back(full_event):
    first = wait_in_line(full_event, "Ada First")
    wait_in_line(full_event, "Ben Second")
    full_event.as_player(first, "POST", "/withdraw")
    assert full_event.as_player(wait_in_line(full_event, "Ada First"))["place_in_line"] == 2


def test_raising_the_capacity_makes_an_offer_for_each_new_seat(world, full_event):
    for name in ("Ada First", "Ben Second", "Cy Third"):
        wait_in_line(full_event, name)
    full_event.change_section(capacity=3)
    world.run_background()
    assert offered(full_event) == ["Ada First", "Ben Second"]


def test_a_family_takes_the_seats_that_are_left_and_the_rest_wait(club):
    event = club.tournament(capacity=1, fee="25.00")
    family = [{"name": "Ada Tolbridge"}, {"name": "Ben Tolbridge"}]
    order = accepted(event.try_order(family, waitlist=True))
    assert order["total"] == "25.00"
    assert [status for _, status in event.statuses()] == ["pending_payment", "waitlisted"]


def test_the_form_of_a_full_section_joins_its_waitlist_if_it_has_one(full_event, guest):
    typed = {"entries.0.name": "Ada First", "email": "ada@example.com"}
    assert "on the waitlist" in guest.open(f"/t/{full_event.id}").press("Continue", typed).text
    full_event.change_section(waitlist=False)
    reply = full_event.try_order([{"name": "Ben Second"}], waitlist=True)
    assert refusal(reply) == (409, "section_full")


def test_a_closed_section_promises_no_offer_and_says_who_its_seats_are_for(full_event, guest):
    [waiting] = wait_in_line(full_event, "Ada First")["entries"]
    full_event.change_section(closed=True, capacity=2)
    assert "only a director can give you a seat" in guest.open(waiting["url"]).text
    assert "kept for those on the waitlist" in full_event.try_add("Will Walkin").json["detail"]


def test_the_form_offers_the_waitlist_to_a_family_that_does_not_all_fit(club, guest):
    event = club.tournament(capacity=1)
    form = guest.open(f"{event.path}/register").press("Add another", {"entries.0.name": "Ada One"})
    form.press(
        "Register", {"entries.1.name": "Ben One", "email": "p@example.com", "waitlist": "true"}
    )
    assert event.statuses() == [("Ada One", "registered"), ("Ben One", "waitlisted")]


def enter_a_family(event, *names):
    return accepted(event.try_order([{"name": name} for name in names], waitlist=True))


def test_a_family_with_one_waiting_carries_on_and_keeps_its_place_in_line(world, club):
    event = club.tournament(capacity=1, fee="25.00")
    enter_a_family(event, "Ada One", "Ben One")
    world.wait(minutes=1)
    behind = wait_in_line(event, "Cy Behind")
    world.wait(minutes=1)
    again = enter_a_family(event, "Ada One", "Ben One")
    assert (again["total"], event.as_player(behind)["place_in_line"]) == ("25.00", 2)
    assert sorted(event.statuses()) == [
        ("Ada One", "pending_payment"),
        ("Ben One", "waitlisted"),
        ("Cy Behind", "waitlisted"),
    ]


def test_a_family_that_cancels_is_not_offered_the_seat_that_it_gave_up(world, club, guest):
    event = club.tournament(capacity=1, fee="25.00")
    page = guest.open(enter_a_family(event, "Ada One", "Ben One")["url"])
    wait_in_line(event, "Cy Behind")
    assert "Ben One will leave the waitlist too" in page.text
    page.press("Give up the seat")
    world.run_background()
    assert offered(event) == ["Cy Behind"]


def test_the_player_and_a_subscribed_director_hear_that_an_offer_lapsed(world, full_event):
    director = full_event.director
    director.open(f"{full_event.path}/registrations").press("Email me")
    wait_in_line(full_event, "Ada First")
    full_event.withdraw(full_event.seated)
    world.run_background()
    world.wait(hours=25)
    world.run_schedule()
    assert world.mail_to("ada@example.com")[-1]["subject"] == "The offer has lapsed: Spring Open"
    news = [each["subject"].partition(":")[0] for each in world.mail_to(director.email)]
    assert news[-2:] == ["Joined the waitlist", "Offer lapsed"]
