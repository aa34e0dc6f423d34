from playwright.sync_api import expect

from tests.support.browsing import press, submit


def test_ticks_outlast_a_search_and_their_fee_is_set(sandbox, director):
    event = sandbox.tournament()
    path, section_id = f"/tournaments/{event['id']}", event["sections"][0]["id"]
    sandbox.api("POST", f"{path}/payment-options", {"description": "School", "amount": "12"})
    for name in ("Ada Alder", "Ben Birch", "Cy Cedar"):
        sandbox.api("POST", f"{path}/entries", {"name": name, "section_id": section_id})

    director.goto(f"{sandbox.url}{path}/registrations")
    director.get_by_label("Select all 3").check()
    director.get_by_label("Select Ben Birch").uncheck()
    expect(director.get_by_label("Select all 3")).not_to_be_checked()
    director.get_by_label("Search the players").fill("Cy")
    expect(director.get_by_text("2 selected, 1 not shown")).to_be_visible()
    press(director, "Set fee")
    submit(director, "Review", {"Entry fee": "School, $12.00"})
    press(director, "Set the fee for 2 players")
    expect(director.get_by_text("Set fee: done for 2 players")).to_be_visible()
    assert sandbox.api("GET", f"{path}/check-in")["owed"] == "24.00"
