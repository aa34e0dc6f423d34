from playwright.sync_api import expect

from tests.support.browsing import follow, press
from tests.support.rounds import NAMES


def test_a_director_pairs_changes_and_publishes_a_round_on_a_phone(
    sandbox, phone, directors_cookies
):
    tournament = sandbox.tournament()
    path, section_id = f"/tournaments/{tournament['id']}", tournament["sections"][0]["id"]
    for rank, name in enumerate(NAMES):
        player = {"name": name, "rating": 1800 - 100 * rank, "section_id": section_id}
        sandbox.api("POST", f"{path}/entries", player)
    phone.context.add_cookies(directors_cookies)

    phone.goto(f"{sandbox.url}{path}/rounds")
    press(phone, "Pair Open")
    follow(phone, "Change the draft")
    phone.get_by_label("Why: board 1").click()
    phone.get_by_role("checkbox", name="Flo Fir").check()
    assert phone.evaluate("document.documentElement.scrollWidth") <= 360
    press(phone, "Give the bye")
    press(phone, "Publish round 1")
    expect(phone.get_by_text("Round 1 is published.")).to_be_visible()
    [bye] = sandbox.api("GET", f"{path}/sections/{section_id}/rounds/1")["byes"]
    assert bye["player"]["name"] == "Flo Fir"
