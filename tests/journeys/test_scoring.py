from playwright.sync_api import expect

from tests.journeys.conftest import PHONE
from tests.support.browsing import follow, press, submit
from tests.support.rounds import NAMES
from tests.support.sandbox import eventually

HAS_A_COPY = "async () => Boolean(await caches.match(location.pathname))"


def test_a_director_a_scorer_who_loses_the_network_and_a_parent_share_a_round(
    sandbox, director, phone, open_browser
):
    event = sandbox.tournament()
    path, section_id = f"/tournaments/{event['id']}", event["sections"][0]["id"]
    for rank, name in enumerate(NAMES[:6]):
        player = {"name": name, "rating": 1800 - 100 * rank, "section_id": section_id}
        sandbox.api("POST", f"{path}/entries", player)
    round_1 = f"{path}/sections/{section_id}/rounds/1"
    sandbox.api("POST", f"{round_1}/pairings", {"first_colour": "white"})
    sandbox.api("POST", f"{round_1}/publish")

    director.goto(f"{event['url']}/volunteers")
    press(director, "Make the link")
    phone.goto(director.locator("main code").inner_text())
    submit(phone, "Start", {"Your name": "Pat"})
    expect(phone.get_by_text("3 of 3 still playing")).to_be_visible()
    follow(director, "Boards")

    parent = open_browser(**PHONE)
    parent.goto(f"{event['url']}/pairings")
    follow(parent, "Ada Alder")
    expect(parent.locator(".now")).to_contain_text("Di Dogwood")

    eventually(lambda: phone.evaluate(HAS_A_COPY))
    phone.context.set_offline(True)
    for board in "123":
        phone.get_by_label("Go to a board").fill(board)
        expect(phone.locator("#desk > li:visible")).to_have_count(1)
        press(phone, f"1–0 on board {board}")
    expect(phone.get_by_text("3 taps are waiting")).to_be_visible()

    director.get_by_label("Go to a board").fill("2")
    director.keyboard.press("Enter")
    director.keyboard.press("0")
    expect(director.get_by_text("2 of 3 still playing")).to_be_visible()
    sandbox.api("POST", f"{round_1}/adjustments", {"action": "flip", "players": [3]})

    phone.reload()
    expect(phone.get_by_text("3 taps are waiting")).to_be_visible()
    expect(phone.get_by_text("Waiting: 1–0")).to_have_count(3)
    phone.context.set_offline(False)
    expect(phone.get_by_text("The pairing of board 3 has changed")).to_be_visible()
    assert [each["result"] for each in sandbox.api("GET", round_1)["boards"]] == [
        "1-0",
        "0-1",
        None,
    ]

    press(phone, "½–½ on board 3")
    expect(phone.get_by_text("Every result is in")).to_be_visible()
    director.reload()
    expect(director.get_by_text("1–0 from Pat (volunteer)")).to_be_visible()
    press(director, "1–0 on board 2")
    press(director, "Pair round 2")
    press(director, "Publish Open")
    expect(parent.locator(".now")).to_contain_text("Round 2")
    expect(parent.locator(".figures").first).to_contain_text("Points1")
