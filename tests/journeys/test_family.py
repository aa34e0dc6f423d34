import re

from playwright.sync_api import expect

from tests.support.browsing import follow, press
from tests.support.sandbox import eventually


def test_a_parent_goes_from_the_mail_to_pages_that_follow_the_round(sandbox, phone):
    event = sandbox.tournament(rounds=3, bye_limit=1, players_report=True)
    path = f"/tournaments/{event['id']}"
    first = f"{path}/sections/{event['sections'][0]['id']}/rounds/1"
    for name in ("Ada", "Ben"):
        sandbox.enter(event, f"{name} Kin", "kin@example.com")
    letter = eventually(lambda: sandbox.mail_to("kin@example.com"))[-1]
    phone.goto(re.search(r"\S+/families/\S+", letter["text"])[0])
    expect(phone.locator("#family")).to_contain_text("Ben Kin")
    follow(phone, "Ada Kin")

    sandbox.api("POST", f"{first}/pairings", {"first_colour": "white"})
    sandbox.api("POST", f"{first}/publish")
    expect(phone.locator("#playing")).to_contain_text("Round 1 · Board 1 · White against Ben Kin")
    press(phone, "I won")
    phone.goto(re.search(r"\S+/families/\S+", letter["text"])[0])
    sandbox.api("PUT", f"{first}/boards/1", {"result": "1-0"})
    expect(phone.locator("#family")).to_contain_text("1 pt · Place 1 of 2")
