"""A newcomer runs a season. The first night goes through the pages, and the rest by the API."""

from datetime import datetime
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.support.browsing import fill_in, follow, press
from tests.support.sandbox import eventually

RATINGS = {"Ada Ash": 1900, "Ben Birch": 1400, "Cy Cedar": 1200}
# After the first. On the last, Ben is entered under a longer name.
LATER_NIGHTS = [
    {"Ada Ash": 3, "Cy Cedar": 1.5, "Ben Birch": 0},
    {"Ada Ash": 2, "Ben Birch": 1, "Cy Cedar": 0},
    {"Cy Cedar": 2, "Ben Birch": 1},
    {"Ada Ash": 2, "Cy Cedar": 1},
    {"Ada Ash": 2, "Benjamin Birch": 1, "Cy Cedar": 0},
]


def table_of(page):
    page.get_by_role("link", name="Download as CSV").wait_for()  # it follows the last row
    rows = page.locator("#results .leaderboard").first.locator("> tbody > tr:not(.opened)").all()
    return {r.locator(".who a").inner_text(): r.locator(".points").inner_text() for r in rows}


def start_a_weekly_series(page):
    today = datetime.now(ZoneInfo("America/Denver")).date()
    follow(page, "New tournament")
    fill_in(page, {"Tournament name": "Club Night", "First day": str(today)})
    press(page, "Create the tournament")
    follow(page, "Setup")
    fill_in(page, {"Rounds": "3"})
    press(page, "Save")
    follow(page, "Rules")
    page.get_by_label("Players pick single rounds").check()
    press(page, "Save")
    follow(page, "More")
    follow(page, "Copy or repeat")
    press(page, "Start the series")
    expect(page.get_by_role("status")).to_be_visible()
    return page.url.removesuffix("/repeat")


def set_up_the_season(page):
    follow(page, "Seasons")
    follow(page, "New season")
    fill_in(page, {"Season’s name": "Winter Ladder", "Points for each place": "10, 6, 3"})
    fill_in(page, {"A percentage": "80"})
    press(page, "Next: bonus points")
    for name, code in {"Puzzle quiz": "puzzle-quiz", "Helping out": "helping-out"}.items():
        page.get_by_text("Add a manual field").click()
        fill_in(page, {"Field’s name": name})
        expect(page.get_by_label("Code")).to_have_attribute("placeholder", code)
        press(page, "Add the field")

    follow(page, "Add a rule")
    fill_in(page, {"Rule’s name": "Perfect score"})
    page.get_by_role("radio", name="Filters").check()
    page.get_by_label("Filter 1").select_option("points")
    page.get_by_label("Comparison").select_option("≥")
    fill_in(page, {"Number, or LAST": "3"})
    expect(page.get_by_text("Each player who scores at least 3 gets 1 point.")).to_be_visible()
    press(page, "Save the rule")
    follow(page, "Add a rule")
    page.get_by_role("radio", name="Top N").check()
    fill_in(page, {"Rule’s name": "Winner", "Number of players": "1"})
    page.get_by_label("It stacks with other rules").uncheck()
    press(page, "Save the rule")
    follow(page, "Add a rule")
    fill_in(page, {"Rule’s name": "Turning up", "Bonus": "0.5"})
    press(page, "Save the rule")

    follow(page, "Next: tournaments")
    press(page, "Link the series")
    expect(page.get_by_text("Not completed")).to_have_count(6)
    press(page, "Finish")
    expect(page.get_by_text("The season is ready.")).to_be_visible()
    return page.url


def enter(sandbox, night_id, names):
    path = f"/tournaments/{night_id}"
    section_id = sandbox.api("GET", path)["sections"][0]["id"]
    for name in names:
        entry = {"name": name, "rating": RATINGS.get(name), "email": f"{name[:2]}@example.com"}
        entry |= {"section_id": section_id, "rounds": [1, 2, 3], "send_confirmation": False}
        sandbox.api("POST", f"{path}/entries", entry)
    return f"{path}/sections/{section_id}"


def run_the_first_night(sandbox, director, phone, url):
    enter(sandbox, url.rpartition("/")[2], RATINGS)
    phone.goto(f"{url}/register")
    fill_in(phone, {"Player’s full name": "Di Dogwood", "Email address": "di@example.com"})
    for label in ("Round 1", "Round 2"):
        phone.get_by_label(label).check()
    press(phone, "Register")
    expect(phone.get_by_text("Open, rounds 1, 2")).to_be_visible()

    director.goto(f"{url}/results")
    director.get_by_role("link", name="No results yet").click()
    follow(director, "Final places only")
    scores = {"Ben Birch": "3", "Ada Ash": "2", "Di Dogwood": "1", "Cy Cedar": "0"}
    fill_in(director, {f"Points of {name}": score for name, score in scores.items()})
    press(director, "Save the places")
    follow(director, "Results")
    press(director, "Complete the tournament")
    expect(director.get_by_role("heading", name="Completed on")).to_be_visible()


def run_the_later_nights(sandbox, season):
    nights = sandbox.api("GET", f"{season}/events")["items"][1:]
    for night, scores in zip(nights, LATER_NIGHTS, strict=True):
        section = enter(sandbox, night["tournament_id"], scores)
        places = [{"player": name, "points": score} for name, score in scores.items()]
        sandbox.api("POST", f"{section}/places", {"players": places})
        sandbox.api("POST", f"/tournaments/{night['tournament_id']}/complete")
    eventually(lambda: len(sandbox.api("GET", f"{season}/leaderboard")["events"]) == 6)


def give_a_bonus_and_correct_it(page, night_url):
    page.goto(night_url)
    follow(page, "Bonuses")
    cy = page.get_by_role("row", name="Cy Cedar")
    expect(page.get_by_role("button", name="Save")).to_be_disabled()
    cy.get_by_role("textbox", name="Puzzle quiz").fill("15")
    page.get_by_label("Only changed").check()
    expect(page.get_by_role("rowheader")).to_have_count(1)
    for kind in ("manual", "automatic"):  # What is hidden is still saved, and still counts.
        expect(cy.locator(f".{kind}:visible")).not_to_have_count(0)
        page.get_by_label(f"Show {kind} fields").uncheck()
        expect(cy.locator(f".{kind}:visible")).to_have_count(0)
    press(page, "Save")
    expect(page.get_by_text("The bonuses are saved.")).to_be_visible()
    follow(page, "Leaderboard")
    assert table_of(page)["Cy Cedar"] == "46"

    follow(page, "Tournaments")
    page.get_by_role("link", name="Bonuses for Club Night").first.click()
    cy.get_by_role("textbox", name="Puzzle quiz").fill("1")
    cy.get_by_role("button", name="Raise Puzzle quiz").click()
    expect(cy.get_by_role("cell").last).to_have_text("2")
    press(page, "Save")
    expect(page.get_by_text("The bonuses are saved.")).to_be_visible()


def give_an_outside_bonus(page):
    follow(page, "Outside bonuses")
    fill_in(page, {"Field’s name": "Online arena"})
    press(page, "Add the field")
    page.get_by_label("Player").select_option("Cedar, Cy")
    fill_in(page, {"Points": "2", "Comment": "Won in January"})
    press(page, "Give the bonus")


def offer_hort_prizes(page):
    follow(page, "Categories")
    fill_in(page, {"Category name": "Under 1500", "Highest rating": "1499"})
    press(page, "Add the category")
    follow(page, "Prizes")
    follow(page, "Add a prize list")
    fill_in(page, {"List’s name": "Under 1500", "Place 1": "60", "Place 2": "20"})
    page.get_by_label("Prizes for").select_option("Under 1500")
    page.get_by_label("Hort").check()
    press(page, "Add the list")
    expect(page.get_by_role("status")).to_have_text("Added Under 1500.")


def test_a_newcomer_runs_a_season_of_six_nights(sandbox, director, phone):
    director.goto(f"{sandbox.url}/new-club")
    fill_in(director, {"Club name": "Larch Hill Chess"})
    press(director, "Create the club")
    club = director.url
    first_night = start_a_weekly_series(director)
    url = set_up_the_season(director)
    season = url.removeprefix(sandbox.url)
    run_the_first_night(sandbox, director, phone, first_night)
    run_the_later_nights(sandbox, season)

    director.goto(club)
    follow(director, "Players")
    press(director, "Merge into Ben Birch")
    eventually(lambda: len(sandbox.api("GET", f"{season}/leaderboard")["items"]) == 4)
    give_a_bonus_and_correct_it(director, first_night)
    give_an_outside_bonus(director)
    offer_hort_prizes(director)
    follow(director, "Leaderboard")
    director.get_by_role("button", name="B1").focus()
    expect(director.get_by_role("tooltip")).to_contain_text("Puzzle quiz")
    director.keyboard.press("Escape")
    expect(director.get_by_role("tooltip")).to_have_count(0)

    phone.goto(first_night)
    follow(phone, "Winter Ladder")
    expect(phone.get_by_text("After 6 events")).to_contain_text("best 5")
    points = {"Ada Ash": "51", "Ben Birch": "34.5", "Cy Cedar": "34.5", "Di Dogwood": "3.5"}
    assert table_of(phone) == points
    phone.get_by_role("link", name="Cy Cedar").tap()
    expect(phone.locator(".opened tbody tr").first).to_contain_text("Excluded")
    expect(phone.locator(".opened")).to_contain_text("Won in January")
    phone.get_by_label("Show the bonus columns").check()
    phone.get_by_role("button", name="R1").first.tap()
    expect(phone.get_by_role("tooltip")).to_contain_text("scores at least 3")
    assert phone.evaluate("document.documentElement.scrollWidth") <= 360
    follow(phone, "Prizes")
    expect(phone.get_by_role("rowheader")).to_have_text(["Ben Birch", "Cy Cedar"])
    # The season has no tie-break, so they share the place and its money.
    expect(phone.locator(".prize")).to_have_text(["$40.00", "$40.00"])
