"""A 200-player open, from a new account to the treasurer's report."""

import re
from dataclasses import replace
from itertools import islice, product

from playwright.sync_api import expect

from chalicelib.results.files.read_results import read_results
from tests.support.audit import faults_of
from tests.support.browsing import choose_file, fill_in, follow, press, submit
from tests.support.crosstables import as_trf, random_swiss
from tests.support.sandbox import eventually

GIVEN = [
    "Ana",
    "Bo",
    "Cy",
    "Di",
    "Ed",
    "Flo",
    "Gus",
    "Hal",
    "Ida",
    "Jo",
    "Kit",
    "Lou",
    "Max",
    "Noé",
]
FAMILY = [
    "Ash",
    "Birch",
    "Cedar",
    "Elm",
    "Fir",
    "Hazel",
    "Larch",
    "Maple",
    "Núñez",
    "Oak",
    "Pine",
    "Rowan",
    "Thorn",
    "Yew",
]
PUPILS = 194


def test_a_weekend_open(sandbox, desk, phone, sign_in):
    found_a_club(sandbox, desk, sign_in)
    short_link = set_up_the_open(desk)
    a_master_enters_with_a_code(phone, short_link)
    a_parent_enters_three_children(phone, short_link)
    a_section_fills_and_its_waitlist_moves(sandbox, desk, phone, short_link)
    import_a_schools_roster(desk)
    refresh_ratings(desk)
    check_in_and_take_cash(desk)
    pair_elsewhere_and_import_five_rounds(desk)
    settle_and_print_the_prizes(desk)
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


def set_up_the_open(desk):
    follow(desk, "Tournaments", "New tournament")
    fill_in(desk, {"Tournament name": "Foothills Open", "First day": "2099-06-06"})
    for name, seats in {"Reserve": "1", "Novice": "", "Scholastic": ""}.items():
        press(desk, "Add another section")
        fill_in(desk, {"Section name": name, "Entry limit": seats})
    press(desk, "Create the tournament")
    short_link = desk.get_by_role("link", name="/t/").inner_text()

    follow(desk, "add a fee")
    early = {"Description": "Early", "Amount": "40", "On offer until": "2099-05-31T23:59"}
    late = {"Description": "Late", "Amount": "55", "On offer from": "2099-06-01T00:00"}
    for fee in (early, late):
        submit(desk, "Add the fee", fee)
        expect(desk.get_by_role("link", name=fee["Description"])).to_be_visible()
    follow(desk, "Promo codes")
    desk.get_by_label("Code", exact=True).fill("MASTER")
    submit(desk, "Add the code", {"Percent off": "25"})
    follow(desk, "More")
    follow(desk, "Questions")
    lunch = {"Question": "Lunch", "Kind of answer": "Pick list", "Choices": "Pizza\nSalad"}
    submit(desk, "Add the question", lunch)
    follow(desk, "Details")
    rounds = {"Last day": "2099-06-07", "Rounds": "5", "Round 5 starts": "2099-06-07T15:00"}
    submit(desk, "Save", rounds)
    expect(desk.get_by_role("status")).to_be_visible()
    return short_link


def begin_entry(phone, short_link, section, name, email):
    phone.goto(short_link)
    phone.get_by_role("link", name=re.compile(f"^{section}")).click()
    fill_in(phone, {"Player’s full name": name, "Email address": email})


def pay(phone, amount):
    press(phone, f"Pay {amount}")
    press(phone, "Pay with a test card")
    expect(phone.get_by_role("heading", level=1)).to_have_text("You’re registered")


def a_master_enters_with_a_code(phone, short_link):
    begin_entry(phone, short_link, "Open", "Wren McTavery", "wren@example.com")
    fill_in(phone, {"US Chess ID": "99100001", "Lunch": "Salad"})
    expect(phone.get_by_text("2231")).to_be_visible()
    submit(phone, "Apply", {"Promo code": "master"})
    pay(phone, "$30.00")


def a_parent_enters_three_children(phone, short_link):
    begin_entry(phone, short_link, "Scholastic", "Ada Tolbridge", "three@example.com")
    for number, name in enumerate(["Ben Tolbridge", "Cleo Tolbridge"], 2):
        press(phone, "Add another player")
        expect(phone.get_by_role("heading", name=f"Player {number}")).to_be_visible()
        fill_in(phone, {"Player’s full name": name})
    assert faults_of(phone) == []
    pay(phone, "$120.00")


def a_section_fills_and_its_waitlist_moves(sandbox, desk, phone, short_link):
    begin_entry(phone, short_link, "Reserve", "Quinn Quick", "quinn@example.com")
    pay(phone, "$40.00")
    begin_entry(phone, short_link, "Reserve", "Wanda Waiting", "wanda@example.com")
    press(phone, "Continue")
    expect(phone.get_by_role("heading", level=1)).to_have_text("You’re on the waitlist")

    follow(desk, "Registrations", "Quinn Quick", "Refund")
    press(desk, "Refund")
    expect(desk.get_by_role("status")).to_contain_text("$40.00")
    desk.get_by_text("Withdraw this player").click()
    press(desk, "Withdraw Quinn Quick")

    [offer] = eventually(lambda: sandbox.mail_to("wanda@example.com")[1:])
    phone.goto(re.search(r"http\S+/orders/\S+", offer["text"])[0])
    pay(phone, "$40.00")


def import_a_schools_roster(desk):
    pupils = islice(product(FAMILY, GIVEN), PUPILS)
    rows = [f"{f}, {g} ;{n % 6 + 1}.0;{400 + 5 * n};Schol." for n, (f, g) in enumerate(pupils)]
    lines = ["Alder Street chess club;;;", "", "Student;Grd;Rating;Sec", *rows, ";;;"]
    follow(desk, "Registrations", "Import a roster")
    choose_file(desk, "Roster file", "alder.csv", "\r\n".join(lines).encode("cp1252"))
    press(desk, "Upload and review")
    submit(desk, "Check the rows again", {"Schol.": "Scholastic"})
    press(desk, f"Import {PUPILS} players")
    expect(desk.get_by_role("heading", name=f"Imported {PUPILS} players")).to_be_visible(
        timeout=120_000
    )
    assert faults_of(desk) == []


def refresh_ratings(desk):
    follow(desk, "Ratings")
    press(desk, "Refresh ratings")
    expect(desk.get_by_text("1 player checked")).to_be_visible()


def check_in_and_take_cash(desk):
    follow(desk, "Check-in")
    desk.get_by_label("Search the players").press_sequentially("wren")
    press(desk, "Check in Wren McTavery")
    expect(desk.get_by_label("Here: Wren McTavery", exact=True)).to_be_visible()
    follow(desk, "Add a walk-in")
    walk_in = {"Player’s full name": "Walt Walkin", "Entry fee": "Late, $55.00"}
    desk.get_by_label("Section", exact=True).select_option(label="Novice")
    submit(desk, "Add the player", walk_in)
    desk.get_by_label("Search the players").fill("walt")
    press(desk, "Take $55.00 cash from Walt Walkin")
    expect(desk.get_by_role("definition")).to_have_text(["2", "198", "$0.00", "$55.00"])


def five_rounds_of(exported):
    """What a pairing program makes of the file."""
    table = read_results(exported).table
    played = random_swiss(len(table.players), 5).players
    pairs = zip(table.players, played, strict=True)
    return as_trf(table.having(replace(line, games=its.games) for line, its in pairs))


def pair_elsewhere_and_import_five_rounds(desk):
    follow(desk, "Results", "Scholastic")
    desk.get_by_label("Pairing program").select_option("trf")
    with desk.expect_download() as download:
        press(desk, "Download")
    choose_file(
        desk, "Results file", "final.trf", five_rounds_of(download.value.path().read_bytes())
    )
    press(desk, "Upload and review")
    expect(desk.get_by_role("button", name="Import the results")).to_be_visible()
    assert faults_of(desk) == []
    press(desk, "Import the results")
    expect(desk.get_by_role("heading", name="Imported final.trf")).to_be_visible()


def settle_and_print_the_prizes(desk):
    follow(desk, "Prizes", "Rules")
    submit(desk, "Save", {"US Chess: tied players pool": True})
    follow(desk, "Categories")
    submit(desk, "Add the category", {"Category name": "Under 800", "Highest rating": "799"})
    follow(desk, "Prize lists")
    fill_in(desk, {"Section": "Scholastic"})
    submit(desk, "Add the list", {"Place 1": "300", "Place 2": "200", "Place 3": "100"})
    expect(desk.get_by_role("status")).to_contain_text("Added")
    fill_in(desk, {"Prizes for": "A category", "Section": "Scholastic"})
    desk.get_by_label("Category", exact=True).select_option("Under 800")
    submit(desk, "Add the list", {"Place 1": "75"})
    follow(desk, "Results")
    press(desk, "Complete the tournament")
    follow(desk, "Prizes", "Print")
    desk.emulate_media(media="print")
    expect(desk.get_by_text("Total awarded").locator("..")).to_contain_text("$675.00")
    desk.emulate_media(media="screen")
    desk.go_back()


def read_the_treasurers_report(desk):
    follow(desk, "Money")
    report = {
        "Gross": "$295.00",  # six early entries and a late one
        "Discounts": "$10.00",
        "Collected": "$230.00 by card, $55.00 in cash",
        "Refunds": "$40.00",
    }
    for item, figure in report.items():
        expect(desk.get_by_role("row", name=re.compile(f"^{item}")).first).to_contain_text(figure)
