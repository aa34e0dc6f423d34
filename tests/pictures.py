"""`make pictures`: follows docs/first-tournament.md in a new sandbox, and takes its pictures."""

import re
import tempfile
from base64 import b64encode
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.journeys.conftest import PHONE, launch
from tests.support.browsing import fill_in, follow, press, submit
from tests.support.sandbox import Sandbox, eventually

DOCS = Path(__file__).parents[1] / "docs"
LAPTOP = {"viewport": {"width": 1120, "height": 860}}
EMAIL = "wren@example.com"


def picture(page, name, **options):
    page.screenshot(path=DOCS / "images" / f"{name}.png", **options)


def side_by_side(browser, name, screens):
    page = browser.new_page(viewport={"width": 376 * len(screens) + 16, "height": 772})
    frame = "margin: 16px 0 0 16px; border-radius: 12px; float: left"
    images = (
        f'<img style="{frame}" src="data:image/png;base64,{b64encode(each).decode()}">'
        for each in screens
    )
    page.set_content(f'<body style="margin: 0; background: #d9d6cc">{"".join(images)}')
    picture(page, name)


def announce(td):
    follow(td, "Riverbend Chess Club", "New tournament", "Weekend Swiss")
    for button in ("Remove Under 1800", "Remove Under 1400", *["Remove the last round"] * 2):
        press(td, button)
    place = {"City": "Salem", "State": "OR", "ZIP code": "97301"}
    officials = {"affiliate ID": "A1234567", "Chief TD": "12345678"}
    fill_in(td, {"Tournament name": "My First Open"} | place | officials)
    picture(
        td, "starting-point", full_page=True, clip={"x": 0, "y": 0, "width": 1120, "height": 1240}
    )
    press(td, "Create the tournament")
    event = td.url.removesuffix("/registrations")
    follow(td, "Prizes", "Add a prize list")
    submit(td, "Add the list", {"Place 1": "200", "Place 2": "100"})
    return event


def enter(phone, event):
    phone.goto(event)
    yield phone.screenshot()
    follow(phone, "Register")
    fill_in(phone, {"US Chess ID": "99100001", "Email address": EMAIL})
    expect(phone.get_by_label("Player’s full name")).to_have_value("Wren McTavery")
    phone.evaluate("scrollTo(0, 0)")
    yield phone.screenshot()
    press(phone, "Pay $60.00")
    press(phone, "Pay with a test card")
    yield phone.screenshot()


def import_the_others(td):
    follow(td, "Registrations", "Import a roster")
    td.get_by_label("Roster file").set_input_files(DOCS / "first-roster.csv")
    press(td, "Upload and review")
    press(td, "Import 7 players")
    expect(td.get_by_role("heading", name="Imported 7 players")).to_be_visible()
    follow(td, "Registrations")
    picture(td, "registrations")


def check_in(td, event):
    td.goto(f"{event}/check-in")
    for here in range(1, 9):
        td.get_by_role("button", name="Check in ").first.click()
        expect(td.get_by_label(re.compile("^Here: "))).to_have_count(here)
        if here == 2:
            yield td.screenshot()


def pair(td):
    follow(td, "Rounds")
    press(td, "Pair")
    yield td.screenshot()
    press(td, "Publish")
    follow(td, "Enter results")


def score(td):
    for board, result in enumerate(["1–0", "0–1", "½–½", "1–0"], 1):
        button = td.get_by_role("button", name=f"{result} on board {board},")
        button.click()
        expect(button).to_have_attribute("aria-pressed", "true")
        expect(td.locator("#desk .waiting")).to_have_count(0)
        if board == 2:
            td.evaluate("scrollTo(0, 0)")
            yield td.screenshot()


def find_a_board(sandbox, phone):
    def boards():
        return [each for each in sandbox.mail_to(EMAIL) if "Round 3" in each["subject"]]

    phone.goto(re.search(r"http\S+", eventually(boards)[0]["text"])[0])
    yield phone.screenshot()


def finish(td, event):
    td.goto(f"{event}/results")
    press(td, "Complete the tournament")
    follow(td, "Prizes")
    td.get_by_text("Why").last.click()
    picture(td, "prizes")
    follow(td, "Payouts")
    press(td, "Paid: ")
    follow(td, "Rating report")
    picture(td, "rating-report")
    with td.expect_download():
        follow(td, "Download the US Chess report")


def main(sandbox, browser):
    laptop, player, tds_phone = (browser.new_page(**each) for each in (LAPTOP, PHONE, PHONE))
    laptop.goto(sandbox.printed_link("Sign in as director"))
    press(laptop, "Sign in")
    tds_phone.context.add_cookies(laptop.context.cookies())
    event = announce(laptop)
    players_screens = list(enter(player, event))
    import_the_others(laptop)
    tds_screens = list(check_in(tds_phone, event))
    for number in (1, 2, 3):
        tds_screens += pair(tds_phone)
        if number == 3:
            players_screens += find_a_board(sandbox, player)
        tds_screens += score(tds_phone)
    side_by_side(browser, "player", players_screens)
    side_by_side(browser, "round", tds_screens[:3])
    finish(laptop, event)


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        Sandbox.running(Path(folder)) as running,
        sync_playwright() as playwright,
    ):
        main(running, launch(playwright))
