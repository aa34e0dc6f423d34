"""A rated weekend Swiss in three sections, from a new account to the rating report."""

import re
import zipfile
from collections import Counter
from copy import copy

from playwright.sync_api import expect

from infra.sandbox.rating_stand_ins.people import open_field
from tests.journeys.conftest import PHONE
from tests.support.audit import faults_of
from tests.support.browsing import fill_in, follow, press, submit
from tests.support.reports import read_dbf

SECTIONS = ["Open", "Under 1800", "Under 1400"]
# Seven for each section. They are entered by script.
FIELD = {f"{each.first} {each.last}": each for each in open_field()}
WREN, PRIYA, MILO, LATE = "Wren McTavery", "Priya Vellanki", "Milo Fenwright", "Odile Nakamori"
RE_ENTERS, FORFEITS, NEVER_COMES = "Gus Gum", "Ned Nut", "Val Vine"
BY_STRENGTH = [WREN, *FIELD, PRIYA, LATE, MILO]


class Weekend:
    """The director's script, and a record of the games that is kept apart from the site's."""

    def __init__(self, sandbox, token, url):
        self.site = copy(sandbox)
        self.site.token, self.url = token, url
        self.path = url.removeprefix(sandbox.url)
        self.sections = {each["name"]: each["id"] for each in self.api("GET", "")["sections"]}
        self.games = {}  # by round and name: the letter that US Chess uses, the opponent, the color

    def api(self, method, path, body=None):
        return self.site.api(method, self.path + path, body)

    def boards(self):
        return self.api("GET", "/boards")["items"]

    def board_of(self, name):
        [board] = (each for each in self.boards() if name in (each["white"], each["black"]))
        return board

    def note(self, board, winner, letters="WL"):
        white, black = board["white"], board["black"]
        for name, opponent, color in ((white, black, "W"), (black, white, "B")):
            self.games[board["round"], name] = letters[name != winner], opponent, color

    def finish_round(self):
        """Whoever comes first in BY_STRENGTH wins."""
        for board in (each for each in self.boards() if not each["result"]):
            winner = min(board["white"], board["black"], key=BY_STRENGTH.index)
            at = "/sections/{section_id}/rounds/{round}/boards/{number}".format(**board)
            self.api("PUT", at, {"result": "1-0" if winner == board["white"] else "0-1"})
            self.note(board, winner)


def test_a_rated_weekend_swiss(sandbox, desk, phone, open_browser, sign_in, tmp_path):
    token = found_a_club(sandbox, desk, sign_in)
    event = announce(sandbox, desk, token)
    take_entries(event, phone)

    td = open_browser(**PHONE)
    td.context.add_cookies(desk.context.cookies())
    check_in(event, td)
    round_1_has_a_bye_and_a_forfeit(event, td)
    round_2_has_a_late_entry(event, td)
    round_3_has_a_re_entry(event, td)
    rounds_4_and_5(event, td)
    correct_a_result_after_its_prize_is_paid(event, td)
    download_the_rating_report(event, desk, tmp_path)
    read_the_treasurers_report(desk)


def found_a_club(sandbox, desk, sign_in):
    desk.goto(sandbox.url)
    assert faults_of(desk) == []
    desk.goto(f"{sandbox.url}/new-club")  # a site with one club opens on that club
    assert faults_of(desk) == []
    sign_in(desk, "founder@example.com")
    expect(desk.get_by_label("Time zone")).to_have_value("America/Denver")
    submit(desk, "Create the club", {"Club name": "Foothills Chess"})
    follow(desk, "Settings")
    press(desk, "Connect Stripe")
    press(desk, "Finish setting up")
    expect(desk.get_by_role("status")).to_contain_text("Stripe is connected")
    settings = desk.url
    desk.goto(f"{sandbox.url}/account/tokens")
    submit(desk, "Create a token", {"What is it for?": "Entries and results"})
    token = desk.get_by_role("status").locator("code").inner_text()
    desk.goto(settings)
    return token


def announce(sandbox, desk, token):
    follow(desk, "Tournaments", "New tournament", "Weekend Swiss")
    place = {"City": "Salem", "State": "OR", "ZIP code": "97301"}
    officials = {"affiliate ID": "A1234567", "Chief TD": "12345678"}
    submit(desk, "Create the tournament", {"Tournament name": "Foothills Open"} | place | officials)
    expect(desk.get_by_role("status")).to_have_text("It is open for entries.")
    event = Weekend(sandbox, token, desk.url.removesuffix("/registrations"))

    follow(desk, "Setup", "More", "Promo codes")
    desk.get_by_label("Code", exact=True).fill("MASTER")
    submit(desk, "Add the code", {"Percent off": "25"})
    follow(desk, "More", "Questions")
    lunch = {"Question": "Lunch", "Kind of answer": "Pick list", "Choices": "Pizza\nSalad"}
    submit(desk, "Add the question", lunch)
    follow(desk, "Prizes", "Add a prize list")
    submit(desk, "Add the list", {"Place 1": "300"})
    expect(desk.get_by_role("status")).to_have_text("Added Open: Overall.")
    return event


def begin_entry(event, phone, section, answers):
    phone.goto(f"{event.url}/register")
    phone.get_by_role("link", name=re.compile(f"^{section}")).click()
    fill_in(phone, answers)


def pay(phone, amount):
    press(phone, f"Pay {amount}")
    press(phone, "Pay with a test card")
    expect(phone.get_by_role("heading", level=1)).to_have_text("You’re registered")


def take_entries(event, phone):
    for rank, (name, person) in enumerate(FIELD.items()):
        player = {"name": name, "uscf_id": person.uscf_id, "uscf_rating": person.uscf["R"]}
        where = {"section_id": event.sections[SECTIONS[rank // 7]]}
        event.api("POST", "/entries", player | where | {"checked_in": name != NEVER_COMES})
    priya = {"name": PRIYA, "uscf_id": "99200003", "uscf_rating": 1512}
    event.api("POST", "/entries", priya | {"section_id": event.sections["Under 1800"]})

    begin_entry(event, phone, "Open", {"US Chess ID": "99100001"})
    expect(phone.get_by_label("Player’s full name")).to_have_value(WREN)
    fill_in(phone, {"Email address": "wren@example.com", "Lunch": "Salad"})
    submit(phone, "Apply", {"Promo code": "master"})
    pay(phone, "$45.00")

    begin_entry(
        event, phone, "Under 1400", {"full name": MILO, "Email address": "milo@example.com"}
    )
    phone.get_by_text("Byes", exact=True).click()
    submit(phone, "Pay $60.00", {"Round 3": "Half-point bye"})
    expect(phone.get_by_text("Enter the US Chess ID, or check").first).to_be_visible()
    assert faults_of(phone) == []
    fill_in(phone, {"I am not a US Chess member yet": True})
    pay(phone, "$60.00")


def check_in(event, td):
    td.goto(f"{event.url}/registrations")
    expect(td.get_by_role("link", name="Ann Ash")).to_be_in_viewport()
    follow(td, "Finish check-in")
    for name in (WREN, PRIYA, MILO):
        press(td, f"Check in {name}")
        expect(td.get_by_label(f"Here: {name}", exact=True)).to_be_visible()
    follow(td, "Rounds")
    expect(
        td.get_by_text(f"Not checked in, and still to be paired: {NEVER_COMES}.")
    ).to_be_visible()
    follow(td, "Finish check-in")
    td.get_by_text("Close check-in").click()
    press(td, "Mark the rest as no-shows")
    expect(td.get_by_role("button", name="Reopen check-in")).to_be_visible()


def tap(td, role, name):
    """One tap, on something that needs no scrolling to reach."""
    target = td.get_by_role(role, name=name, exact=True)
    expect(target).to_be_in_viewport(ratio=1)
    with td.expect_navigation():
        target.tap()


def publish(td, number):
    tap(td, "button", "Publish 3 sections")
    expect(td.get_by_text(f"Round {number}: published")).to_have_count(3)


def pair_and_publish_in_three_taps(td, number):
    tap(td, "link", "Rounds")
    pair = td.get_by_role("button", name="Pair 3 sections").bounding_box()
    tap(td, "button", "Pair 3 sections")
    # A second tap on Pair must not land on Publish.
    assert td.get_by_role("button", name="Publish").bounding_box()["y"] > pair["y"] + 100
    publish(td, number)


def give_a_win_in_one_tap(event, td, board, winner):
    result = "1–0" if winner == board["white"] else "0–1"
    button = td.get_by_role("button", name=f"{result} on board {board['number']},")
    button.tap()
    expect(button).to_have_attribute("aria-pressed", "true")
    expect(td.locator("#desk .waiting")).to_have_count(0)
    event.note(board, winner)


def round_1_has_a_bye_and_a_forfeit(event, td):
    pair_and_publish_in_three_taps(td, 1)
    assert faults_of(td) == []
    follow(td, "Enter results")
    give_a_win_in_one_tap(event, td, event.board_of(WREN), WREN)
    assert event.board_of(WREN)["result"] in ("1-0", "0-1")

    board = event.board_of(FORFEITS)
    absent, present = ("White", "black") if board["white"] == FORFEITS else ("Black", "white")
    td.get_by_label(f"More for board {board['number']}", exact=True).click()
    press(td, f"{absent} forfeits on board {board['number']},")
    event.note(board, board[present], "XF")
    press(td, f"Withdraw {FORFEITS}")
    expect(td.get_by_text(f"{FORFEITS} forfeited round 1")).to_be_hidden()
    event.finish_round()


def round_2_has_a_late_entry(event, td):
    follow(td, "Check-in", "Add a walk-in")
    fill_in(td, {"US Chess ID": "99200016"})
    expect(td.get_by_label("Player’s full name")).to_have_value(LATE)
    td.get_by_label("Section", exact=True).select_option(label="Under 1400")
    submit(td, "Add the player", {"Round 1": "Half-point bye"})
    press(td, f"Take $60.00 cash from {LATE}")
    expect(td.get_by_text("Cash taken").locator("..")).to_contain_text("$60.00")

    follow(td, "Rounds")
    press(td, "Pair 3 sections")
    td.get_by_role("link", name="Change the draft").nth(1).click()
    td.get_by_label("Why: the bye").click()
    td.get_by_role("checkbox", name="Lou Larch").check()
    assert faults_of(td) == []
    press(td, "Give the bye")
    follow(td, "Rounds")
    publish(td, 2)
    event.finish_round()


def round_3_has_a_re_entry(event, td):
    follow(td, "Before")
    expect(td.get_by_role("row", name=FORFEITS)).to_contain_text("Withdraws after round 1")
    td.get_by_label("Search the players").press_sequentially("gus")
    expect(td.get_by_role("rowheader")).to_have_text([RE_ENTERS])
    follow(td, RE_ENTERS)
    td.get_by_text("Record a re-entry").click()
    submit(td, "Re-enter", {"For the rounds so far": "Half-point byes"})
    press(td, "Record the payment")
    expect(td.get_by_role("status")).to_have_text("The payment is recorded.")
    follow(td, "During", "Boards")
    tap(td, "button", "Pair round 3")
    publish(td, 3)
    event.finish_round()


def rounds_4_and_5(event, td):
    for number in (4, 5):
        pair_and_publish_in_three_taps(td, number)
        event.finish_round()


def correct_a_result_after_its_prize_is_paid(event, td):
    def complete():
        follow(td, "Complete the tournament")
        tap(td, "button", "Complete the tournament")

    follow(td, "Boards")
    complete()
    follow(td, "Pay the prizes")
    press(td, f"Paid: {WREN}")
    expect(td.get_by_role("listitem").filter(has_text=WREN)).to_contain_text("Paid $300.00")

    follow(td, "Results", "Correct a result")
    submit(td, "Reopen the tournament", {"Reason": "Board 1 was marked backward"})
    expect(td.get_by_text("Prizes of $300.00 have already been paid")).to_be_visible()
    board = event.board_of(WREN)
    give_a_win_in_one_tap(event, td, board, event.games[5, WREN][1])
    complete()
    expect(td.get_by_text(f"Overpaid: {WREN}.")).to_be_visible()
    follow(td, "Pay the prizes")

    wins = Counter(name for (_, name), game in event.games.items() if game[0] == "W")
    others = [name for name in list(FIELD)[:7] if wins[name] == wins[WREN] == 4]
    share = 300 / (1 + len(others))
    ledger = td.get_by_role("listitem")
    expect(ledger.filter(has_text=WREN)).to_contain_text(f"${300 - share:.2f} overpaid")
    assert faults_of(td) == []
    press(td, f"Returned: {WREN}")
    press(td, f"Paid: {others[0]}")
    expect(ledger.filter(has_text=others[0])).to_contain_text(f"Paid ${share:.2f}")
    lines = ledger.filter(has_text=WREN).locator(".badge")
    expect(lines).to_have_text(["Paid $300.00", f"Returned ${300 - share:.2f}"])


def download_the_rating_report(event, desk, folder):
    follow(desk, "Rating report", "There is no US Chess ID")
    submit(desk, "Save", {"US Chess ID": "99200004"})
    follow(desk, "Rating report")
    with desk.expect_download() as download:
        follow(desk, "Download the US Chess report")
    archive = zipfile.ZipFile(download.value.path())
    [header], sections, rows = read_dbf({n: archive.read(n) for n in archive.namelist()}, folder)
    assert (header["H_NAME"], header["H_AFF_ID"]) == ("Foothills Open", "A1234567")
    assert [(each["S_SEC_NAME"], each["S_TOT_RNDS"]) for each in sections] == [
        (name, "5") for name in SECTIONS
    ]

    def name_of(row):
        return " ".join(row["D_NAME"].split(", ")[::-1])

    assert sorted(map(name_of, rows)) == sorted(set(BY_STRENGTH) - {NEVER_COMES})
    numbers = {name_of(row): row["D_PAIR_NUM"] for row in rows}
    cells = {(n, name_of(row)): row[f"D_RND{n:02}"] for row in rows for n in range(1, 6)}
    played = {
        at: f"{letter}0" if letter in "XF" else f"{letter}{numbers[opponent]}{color}"
        for at, (letter, opponent, color) in event.games.items()
    }
    assert {at: cell for at, cell in cells.items() if cell not in ("B0", "H0", "U0")} == played
    assert {at for at, cell in cells.items() if cell == "H0"} == {(1, LATE), (3, MILO)}
    assert {at for at, cell in cells.items() if cell == "U0"} == {
        (n, FORFEITS) for n in (2, 3, 4, 5)
    }
    assert cells[2, "Lou Larch"] == "B0"


def read_the_treasurers_report(desk):
    follow(desk, "Money")
    report = {
        "Gross": "$210.00",  # three paid entries and a re-entry
        "Discounts": "$15.00",
        "Collected": "$105.00 by card, $90.00 in cash",
    }
    for item, figure in report.items():
        expect(desk.get_by_role("row", name=re.compile(f"^{item}")).first).to_contain_text(figure)
