import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.xdist_group("journeys")


def press(page, name):
    page.get_by_role("button", name=name).click()


def follow(page, name):
    page.get_by_role("link", name=name).click()


def test_a_newcomer_founds_a_club_and_opens_a_paid_tournament(sandbox, desk, sign_in):
    desk.goto(sandbox.url)
    follow(desk, "Set up your club")
    sign_in(desk, "founder@example.com")
    desk.get_by_label("Club name").fill("Foothills Chess")
    expect(desk.get_by_label("Time zone")).to_have_value("America/Denver")
    press(desk, "Create the club")
    follow(desk, "Settings")
    press(desk, "Connect Stripe")
    press(desk, "Finish setting up")
    expect(desk.get_by_role("status")).to_contain_text("Stripe is connected")

    follow(desk, "Tournaments")
    follow(desk, "New tournament")
    desk.get_by_label("Tournament name").fill("Foothills Open")
    desk.get_by_label("First day").fill("2099-06-06")
    press(desk, "Add another section")
    desk.get_by_label("Section name").last.fill("Reserve")
    desk.get_by_label("Seats").last.fill("12")
    press(desk, "Create the tournament")
    follow(desk, "add a fee")
    desk.get_by_label("Description").fill("Standard")
    desk.get_by_label("Amount").fill("20")
    press(desk, "Add the fee")
    follow(desk, "Details")
    desk.get_by_label("Rounds").fill("3")
    desk.get_by_label("Round 3 starts").fill("2099-06-06T15:00")
    press(desk, "Save")

    follow(desk, "Public page")
    expect(desk.get_by_text("Jun 6, 2099, 3:00 pm MDT")).to_be_visible()
    expect(desk.get_by_text("12 seats left")).to_be_visible()
    follow(desk, "Register")
    expect(desk.get_by_role("link", name="Reserve")).to_contain_text("$20.00")


def test_a_director_adds_finds_and_withdraws_a_player(sandbox, director):
    event = sandbox.tournament()
    sandbox.enter(event, "Olive Online", "olive@example.com")
    director.goto(f"{event['url']}/registrations")
    follow(director, "Add a player")
    director.get_by_label("Player’s full name").fill("Walt Walkin")
    press(director, "Add the player")
    director.get_by_label("Search the players").press_sequentially("walk")
    expect(director.get_by_role("rowheader")).to_have_text(["Walt Walkin"])
    follow(director, "Walt Walkin")
    director.get_by_text("Withdraw this player").click()
    press(director, "Withdraw Walt Walkin")
    expect(director.get_by_role("row", name="Walt Walkin")).to_contain_text("Withdrawn")


def test_no_page_that_links_lead_to_scrolls_sideways_on_a_phone(sandbox, phone, directors_cookies):
    phone.context.add_cookies(directors_cookies)
    to_visit, kinds, too_wide = [sandbox.url + "/"], set(), []
    while to_visit:
        phone.goto(to_visit.pop())
        if phone.evaluate("document.documentElement.scrollWidth") > 360:
            too_wide.append(phone.url)
        for url in phone.eval_on_selector_all("a[href]", "links => links.map(link => link.href)"):
            kind = re.sub(
                r"[0-9a-z]{22}|(?<=/tournaments/)\w+|(?<=[/=])(?=\w*\d)\w{8}\b|#.*", "", url
            )
            if kind not in kinds and url.startswith(sandbox.url) and "/v1/" not in url:
                kinds.add(kind)
                to_visit.append(url)
    assert (len(kinds) > 15, too_wide) == (True, [])
