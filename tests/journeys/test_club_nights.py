"""Eight weeks of club nights, from an empty club. The first desk and the whole second evening are
on a phone, and the rest by the API. The clock is shared, so nights are played early."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import requests
from icalendar import Calendar
from playwright.sync_api import expect

from chalicelib.core.clock import say_date
from tests.journeys.conftest import PHONE
from tests.support.audit import faults_of
from tests.support.browsing import choose_file, fill_in, follow, press, submit
from tests.support.sandbox import eventually

# The strongest first: nobody here ever loses to someone further down.
ADA, BEN, DI, ZOE = PLAYERS = ["Ada Ash", "Ben Birch", "Di Dogwood", "Zoë Yew"]
MOVED, CANCELED = 3, 4  # weeks
PLAYED = [1, 2, 3, 5, 6, 7, 8]


@dataclass
class ClubNights:
    url: str
    first_day: date
    season: str = ""  # its path
    nights: dict[int, str] = field(default_factory=dict)  # their paths, by week
    games: list[list[str]] = field(default_factory=list)  # the winner and the loser

    @property
    def path(self):
        return self.url[self.url.index("/clubs/") :]

    def day_of(self, week):
        return self.first_day + timedelta(weeks=week - 1)

    def result_of(self, white, black):
        self.games.append(sorted([white, black], key=PLAYERS.index))
        return "1-0" if white == self.games[-1][0] else "0-1"


class Thumb:
    """Counts the taps of an evening."""

    def __init__(self, page):
        self.page, self.taps = page, 0

    def tap(self, role, name):
        self.page.get_by_role(role, name=name).first.tap()
        self.page.wait_for_load_state()
        self.taps += 1

    def check_in(self, name):
        self.page.keyboard.press("Shift")  # or a machine's next tap is taken for a double one
        self.tap("button", f"Check in {name}")
        expect(self.page.get_by_label(f"Here: {name}", exact=True)).to_be_visible()


def found_the_club(sandbox, director):
    director.goto(f"{sandbox.url}/new-club")
    submit(director, "Create the club", {"Club name": "Larch Hill Chess"})
    club = ClubNights(director.url, datetime.now(ZoneInfo("America/Denver")).date())
    follow(director, "Settings")
    press(director, "Connect Stripe")
    press(director, "Finish setting up")
    follow(director, "Ratings")
    submit(director, "Save", {"Keep a club rating": True, "Provisional games": "2"})
    return club


def collect_dues(sandbox, director, guest, club):
    follow(director, "Members", "Add a plan")
    submit(director, "Add the plan", {"Name": "Adult", "Price": "30"})
    follow(director, "Members", "Add a member")
    submit(director, "Record the dues", {"full name": ADA, "Email address": "ada@example.com"})
    follow(director, "Members", "Import a list")
    rows = ["Name;Email;Paid through", f"{BEN};ben@example.com;30.06.2020"]
    rows.append(f"{ZOE};zoe@example.com;30.06.2098")
    choose_file(director, "Choose a file", "members.csv", "\n".join(rows).encode("cp1252"))
    press(director, "Import 2 members")
    eventually(lambda: len(sandbox.api("GET", f"{club.path}/memberships")["items"]) == 3)

    guest.goto(club.url)
    follow(guest, "Join or renew")
    submit(guest, "Continue", {"full name": ZOE, "Email address": "zoe@example.com"})
    press(guest, "Pay with a test card")
    expect(guest.get_by_text("Member through Tue, Jun 30, 2099")).to_be_visible()


def announce_eight_nights(sandbox, director, club):
    follow(director, "Tournaments", "New tournament", "Club night")
    answers = {"Tournament name": "Club Night", "First day": str(club.first_day)}
    submit(director, "Create the tournament", answers | {"A tournament each": True})
    first = director.url.removeprefix(sandbox.url).removesuffix("/registrations")
    for week in (7, 8):
        sandbox.api("POST", f"{first}/series/open", {"on": str(club.day_of(week))})
    later = sandbox.api("GET", f"{first}/series")["coming"]
    paths = [first, *(f"/tournaments/{each['tournament_id']}" for each in later)]
    club.nights = dict(zip(range(1, 9), paths, strict=True))


def start_the_season(sandbox, director, club):
    director.goto(f"{club.url}/new-season")
    answers = {
        "Season’s name": "Winter Ladder",
        "The scores, added up": True,
        "A fixed number": "6",
    }
    submit(director, "Next: bonus points", answers)
    director.get_by_text("Add a manual field").click()
    fill_in(director, {"Field’s name": "Puzzle quiz"})
    expect(director.get_by_label("Code")).to_have_attribute("placeholder", "puzzle-quiz")
    press(director, "Add the field")

    follow(director, "Add a rule")
    fill_in(director, {"Rule’s name": "A win"})
    director.get_by_role("radio", name="Filters").check()
    director.get_by_label("Filter 1").select_option("points")
    director.get_by_label("Comparison").select_option("≥")
    fill_in(director, {"Number, or LAST": "1"})
    expect(director.get_by_text("Each player who scores at least 1 gets 1 point.")).to_be_visible()
    press(director, "Save the rule")
    follow(director, "Next: tournaments")
    press(director, "Link the series")
    expect(director.get_by_text("Not completed")).to_have_count(8)
    press(director, "Finish")
    expect(director.get_by_text("The season is ready.")).to_be_visible()
    club.season = director.url.removeprefix(sandbox.url)


def play_the_round(thumb, club):
    page = thumb.page
    thumb.tap("button", "Pair the 4 who are here")
    thumb.tap("button", "Publish")
    thumb.tap("link", "Enter results")
    for number in (1, 2):
        board = page.locator(f"#desk > li[data-number='{number}']")
        board.wait_for()
        result = club.result_of(*board.locator(".white, .black").all_inner_texts())
        page.keyboard.press("Shift")
        board.locator(f"button[value='{result}']").tap()
        thumb.taps += 1
    thumb.tap("link", "Complete the tournament")
    thumb.tap("button", "Complete the tournament")
    expect(page.get_by_role("heading", name="Completed on")).to_be_visible()


def play_by_the_api(sandbox, club, night):
    for step in ("pair", "publish"):
        sandbox.api("POST", f"{night}/next-rounds/{step}", {})
    for board in sandbox.api("GET", f"{night}/boards")["items"]:
        at = f"{night}/sections/{board['section_id']}/rounds/1/boards/{board['number']}"
        sandbox.api("PUT", at, {"result": club.result_of(board["white"], board["black"])})
    sandbox.api("POST", f"{night}/complete")


def run_the_first_night(sandbox, phone, club):
    """Two members are on the list, one has lapsed, and one player is new."""
    thumb = Thumb(phone)
    phone.goto(club.url)
    follow(phone, "Club Night")
    for name in (ADA, ZOE):
        thumb.check_in(name)
    fill_in(phone, {"Search the players": "ben"})
    thumb.check_in(BEN)
    press(phone, f"Take $30.00 dues from {BEN}")
    expect(phone.locator(".figures")).to_contain_text("$30.00")
    follow(phone, "Add a walk-in")
    submit(phone, "Add the player", {"full name": DI, "Email address": "di@example.com"})
    expect(phone.get_by_label(f"Here: {DI}", exact=True)).to_be_visible()
    play_by_the_api(sandbox, club, club.nights[1])


def run_the_second_night(sandbox, phone, club):
    eventually(lambda: len(sandbox.api("GET", f"{club.nights[2]}/regulars")["items"]) == 4)
    thumb = Thumb(phone)
    phone.goto(f"{sandbox.url}{club.nights[2]}/check-in")
    expect(phone.get_by_role("button", name=f"Check in {ZOE}")).to_be_in_viewport(ratio=1)
    thumb.check_in(DI)
    [entry] = sandbox.api("GET", f"{club.nights[2]}/entries")["items"]
    assert (thumb.taps, entry["name"], bool(entry["checked_in_at"])) == (1, DI, True)
    for name in (ADA, BEN, ZOE):
        thumb.check_in(name)
    assert faults_of(phone) == []
    play_the_round(thumb, club)
    assert thumb.taps == 4 + 2 + 5  # one a player, one a board, and five more


def move_one_night_and_cancel_another(sandbox, phone, club):
    def email_to(address, subject):
        requests.post(f"{sandbox.sandbox_url}/clock", json={"advance_seconds": 0})  # sends the news
        return next((m["text"] for m in sandbox.mail_to(address) if subject in m["subject"]), "")

    new_day, off = club.day_of(MOVED) + timedelta(days=2), say_date(club.day_of(CANCELED))
    phone.goto(club.url)
    follow(phone, say_date(club.day_of(MOVED)), "Move or cancel")
    assert faults_of(phone) == []
    submit(phone, "Move it", {"New date": str(new_day)})
    follow(phone, f"Move or cancel {off}")
    submit(phone, f"Cancel {off}", {"Reason": "The library is closed."})
    expect(phone.get_by_role("listitem").filter(has_text=off)).to_contain_text("Canceled")

    canceled = eventually(lambda: email_to("ben@example.com", off))
    assert f"next date is {say_date(club.day_of(5))}" in canceled
    moved = eventually(lambda: email_to("di@example.com", say_date(new_day)))
    assert f"in place of {say_date(club.day_of(MOVED))}" in moved
    feed = Calendar.from_ical(requests.get(f"{sandbox.url}/v1{club.path}/calendar.ics").content)
    days = [new_day if week == MOVED else club.day_of(week) for week in club.nights]
    assert [each.start for each in feed.events] == days
    assert [e.start for e in feed.events if e["status"] == "CANCELLED"] == [club.day_of(CANCELED)]
    linked = sandbox.api("GET", f"{club.season}/events")["items"]
    assert [each["held_on"] for each in linked] == list(map(str, days))


def run_the_later_nights(sandbox, club):
    regulars = [each["id"] for each in sandbox.api("GET", f"{club.path}/players")["items"]]
    for night in map(club.nights.get, PLAYED[2:]):
        sandbox.api("POST", f"{night}/regulars", {"player_ids": regulars, "checked_in": True})
        play_by_the_api(sandbox, club, night)
    eventually(lambda: len(sandbox.api("GET", f"{club.season}/leaderboard")["events"]) == 7)
    assert len({*map(tuple, club.games[:6])}) == 6  # in three weeks, everyone met everyone


def give_a_bonus(sandbox, director, club):
    director.goto(f"{sandbox.url}{club.nights[1]}/seasons")
    follow(director, "Bonuses")
    zoe = director.get_by_role("row", name=ZOE)
    expect(director.get_by_role("button", name="Save")).to_be_disabled()
    zoe.get_by_role("textbox", name="Puzzle quiz").fill("1")
    zoe.get_by_role("button", name="Raise Puzzle quiz").click()
    expect(zoe.get_by_role("cell").last).to_have_text("1.5")
    director.get_by_label("Only changed").check()
    expect(director.get_by_role("rowheader")).to_have_count(1)
    for kind in ("manual", "automatic"):  # What is hidden is still saved, and still counts.
        expect(zoe.locator(f".{kind}:visible")).not_to_have_count(0)
        director.get_by_label(f"Show {kind} fields").uncheck()
        expect(zoe.locator(f".{kind}:visible")).to_have_count(0)
    press(director, "Save")
    follow(director, "Leaderboard")
    director.get_by_role("button", name="Puzzle quiz").focus()
    expect(director.get_by_role("tooltip")).to_contain_text("Puzzle quiz")
    director.keyboard.press("Escape")
    expect(director.get_by_role("tooltip")).to_have_count(0)


def read_the_season(sandbox, guest, club):
    """The best six nights count, and a win is worth its point and the rule's."""
    wins = Counter(winner for winner, _ in club.games)
    assert (wins[ADA], wins[ZOE]) == (7, 0)
    guest.goto(f"{sandbox.url}{club.season}")
    expect(guest.get_by_text("After 7 events")).to_be_visible()
    expect(guest.locator(".card", has_text="How it is scored")).to_contain_text("best 6")
    guest.get_by_role("link", name="Download as CSV").wait_for()  # it follows the last row
    rows = guest.locator("#results .leaderboard").first.locator("> tbody > tr:not(.opened)").all()
    points = {r.locator(".who a").inner_text(): r.locator(".points").inner_text() for r in rows}
    assert points == {ADA: "12", BEN: str(2 * wins[BEN]), DI: str(2 * wins[DI]), ZOE: "1.5"}
    guest.get_by_role("link", name=ADA).tap()
    expect(guest.locator(".opened tbody tr", has_text="Excluded")).to_have_count(1)
    guest.get_by_label("Show the bonus columns").check()
    guest.get_by_role("button", name="A win").first.tap()
    expect(guest.get_by_role("tooltip")).to_contain_text("scores at least 1")
    assert guest.evaluate("document.documentElement.scrollWidth") <= 360


def elo_after(games):
    ratings = dict.fromkeys(PLAYERS, 1200)
    for number, (winner, loser) in enumerate(games):
        k = 64 if number < 4 else 32  # everyone's first two games are provisional
        change = round(k / (1 + 10 ** ((ratings[winner] - ratings[loser]) / 400)))
        ratings[winner] += change
        ratings[loser] -= change
    return ratings


def read_the_ratings(sandbox, phone, club):
    def listed():
        found = sandbox.api("GET", f"{club.path}/ratings")["items"]
        return {each["name"]: each["rating"] for each in found}

    ratings = elo_after(club.games)
    eventually(lambda: listed() == ratings)
    phone.goto(f"{club.url}/casual-games")
    phone.get_by_label("White", exact=True).select_option(label="Ash, Ada")
    phone.get_by_label("Black", exact=True).select_option(label="Yew, Zoë")
    submit(phone, "Record the game", {"Black won": True})
    assert listed() == elo_after([*club.games, [ZOE, ADA]])
    phone.locator("summary", has_text="Void").first.click()
    assert faults_of(phone) == []
    press(phone, "Void this game")
    follow(phone, "List", ADA)
    expect(phone.locator(".figures dd").first).to_have_text(str(ratings[ADA]))
    expect(phone.get_by_role("img", name="The rating after each change")).to_be_visible()


def read_the_treasurers_report(director, club):
    director.goto(f"{club.url}/treasurers-report")
    expect(director.get_by_role("row", name="Dues").first).to_contain_text("$90.00")
    expect(director.get_by_text("$30.00 by card, $60.00 in cash and checks")).to_be_visible()


def test_a_newcomer_runs_eight_weeks_of_club_nights(
    sandbox, director, phone, open_browser, directors_cookies
):
    guest = open_browser(**PHONE)
    phone.context.add_cookies(directors_cookies)
    club = found_the_club(sandbox, director)
    collect_dues(sandbox, director, guest, club)
    announce_eight_nights(sandbox, director, club)
    start_the_season(sandbox, director, club)
    run_the_first_night(sandbox, phone, club)
    run_the_second_night(sandbox, phone, club)
    move_one_night_and_cancel_another(sandbox, phone, club)
    run_the_later_nights(sandbox, club)
    give_a_bonus(sandbox, director, club)
    read_the_season(sandbox, guest, club)
    read_the_ratings(sandbox, phone, club)
    read_the_treasurers_report(director, club)
