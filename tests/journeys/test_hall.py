from playwright.sync_api import expect

from tests.support.browsing import follow, press


def test_a_parents_page_follows_the_round_by_itself_and_polls_for_nothing_between(sandbox, phone):
    event = sandbox.tournament()
    path = f"/tournaments/{event['id']}"
    first = f"{path}/sections/{event['sections'][0]['id']}/rounds/1"
    for name in ("Ada", "Ben"):
        sandbox.enter(event, f"{name} Hall", f"{name}@example.com")
    phone.goto(f"{event['url']}/pairings")
    phone.get_by_label("Find a player").fill("ada")
    press(phone, "Find")
    press(phone, "Follow Ada Hall")
    followed = phone.locator("#results")
    expect(followed).to_contain_text("Not paired yet")

    sandbox.api("POST", f"{first}/pairings", {"first_colour": "white"})
    sandbox.api("POST", f"{first}/publish")
    sandbox.api("POST", f"{path}/notice", {"text": "Phones off, please"})
    expect(followed).to_contain_text("Round 1 · Board 1 · White against Ben Hall")
    expect(phone.locator("#pinned")).to_contain_text("Phones off, please")
    phone.wait_for_event("response", lambda reply: "/pulse" in reply.url and reply.status == 304)

    follow(phone, "Ada Hall")
    expect(phone.get_by_role("heading", name="Ada Hall")).to_be_visible()
    sandbox.api("PATCH", path, {"public_viewing": False})
    expect(phone.get_by_label("Email address")).to_be_visible()
