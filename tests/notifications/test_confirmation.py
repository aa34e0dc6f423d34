from icalendar import Calendar

from tests.support.person import refusal

PARENT = "parent@example.com"


def test_it_says_who_where_and_when_and_has_a_calendar_file(world, club):
    event = club.tournament(place="Oak Hall, Elm Street", ends_on="2027-03-14")
    order = event.enter("Ada Tolbridge")
    [letter] = world.mail_to(PARENT)
    facts = ["Riverbend Chess Club", "Ada Tolbridge (Open)", "Oak Hall", "2027", order["number"]]
    for body in (letter["text"], letter["html"]):
        assert [fact for fact in [*facts, event.path, "Withdraw from"] if fact not in body] == []
    [entry] = Calendar.from_ical(letter["attachments"]["tournament.ics"]).events
    assert (str(entry.start), str(entry.end)) == ("2027-03-13", "2027-03-15")
    assert (entry["summary"], entry["location"]) == ("Spring Open", "Oak Hall, Elm Street")


def test_the_withdraw_link_does_nothing_until_it_is_confirmed(world, free_event, guest):
    free_event.enter("Ada Tolbridge")
    page = guest.open(world.link_in_last_mail_to(PARENT, "/withdraw"))
    assert free_event.taken() == 1
    page.press("Withdraw")
    assert (free_event.statuses(), free_event.taken()) == ([("Ada Tolbridge", "withdrawn")], 0)


def test_withdrawing_obeys_the_setting_as_it_is_now(world, free_event):
    earlier = free_event.enter()
    free_event.change(self_withdrawal=False)
    reply = free_event.try_as_player(earlier, "POST", "/withdraw")
    assert refusal(reply) == (409, "withdrawal_closed")
    free_event.enter(email="later@example.com")
    assert "Withdraw" not in world.mail_to("later@example.com")[0]["text"]
