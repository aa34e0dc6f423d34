from playwright.sync_api import expect

from tests.support.audit import faults_of
from tests.support.browsing import follow, press, submit


def test_a_coach_enters_a_school_on_a_phone_and_the_director_records_its_check(
    sandbox, phone, director
):
    sections = [{"name": "K-3"}, {"name": "4-8"}]
    event = sandbox.tournament(fee="20.00", sections=sections, team_orders=True)
    phone.goto(event["url"])
    follow(phone, "Enter a team")
    about = {"School or team": "Alder Street", "Your email address": "alder@example.com"}
    submit(phone, "Add them to the list", about | {"Your list": "Ada Ash 2\nBen Birch 5"})
    expect(phone.get_by_label("Name", exact=True).nth(1)).to_have_value("Ben Birch")
    assert not faults_of(phone)
    submit(phone, "Check the list", {"PO number": "PO-77"})
    press(phone, "Enter 2 players for $40.00")
    expect(phone.get_by_role("button", name="Pay $40.00 by card")).to_be_visible()
    assert not faults_of(phone)

    director.goto(f"{sandbox.url}/tournaments/{event['id']}/money")
    follow(director, "Alder Street")
    submit(director, "Record it", {"Check number": "1042"})
    expect(director.get_by_text("$40.00 is recorded")).to_be_visible()
    follow(phone, "Invoice")
    expect(phone.get_by_role("heading", name="Receipt for invoice")).to_be_visible()
    assert not faults_of(phone)
