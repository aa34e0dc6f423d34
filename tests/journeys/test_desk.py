from playwright.sync_api import expect

from tests.support.browsing import press


def test_the_desk_outlasts_a_double_tap_a_refusal_a_cut_network_and_signing_out(
    sandbox, phone, directors_cookies
):
    event = sandbox.tournament()
    path = f"/tournaments/{event['id']}"
    ada, _, _ = (
        sandbox.enter(event, f"{name} Desk", f"{name}@example.com")["entries"][0]
        for name in ("Ada", "Ben", "Cy")
    )
    phone.context.add_cookies(directors_cookies)
    phone.goto(f"{event['url']}/check-in")
    trouble = phone.locator("#desk-status")

    sandbox.api("POST", f"{path}/entries/{ada['id']}/withdraw")
    press(phone, "Check in Ada Desk")
    expect(trouble).to_contain_text("did not go through. Ada Desk is not registered")
    press(phone, "Dismiss")

    phone.context.set_offline(True)
    press(phone, "Check in Cy Desk")
    expect(trouble).to_contain_text("1 tap is waiting")
    expect(trouble).to_contain_text("There is no connection")
    phone.context.set_offline(False)
    phone.get_by_label("Here: Cy Desk", exact=True).click()
    expect(trouble).to_be_empty()
    assert sandbox.api("GET", f"{path}/check-in")["here"] == 1

    sandbox.api("POST", f"{path}/check-in", {"closed": True})
    phone.get_by_label("Search the players").fill("desk")
    expect(phone.get_by_role("button", name="Reopen check-in")).to_be_visible()

    phone.context.clear_cookies()
    press(phone, "Check in Ben Desk")
    expect(trouble).to_contain_text("1 tap is waiting")
    expect(trouble.get_by_role("link", name="Sign in again")).to_be_visible()

    phone.context.add_cookies(directors_cookies)
    phone.reload()
    expect(phone.get_by_label("Here: Ben Desk", exact=True)).to_be_visible()
