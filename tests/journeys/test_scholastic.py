"""A scholastic of 300, from an empty club to the certificates."""

import re
from datetime import datetime, timedelta
from functools import partial
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.journeys.conftest import DESK, PHONE
from tests.support import scholastic as kids
from tests.support.audit import faults_of
from tests.support.browsing import choose_file, fill_in, follow, press, submit
from tests.support.sandbox import eventually
from tests.support.scholastic import ALDER, BIRCHWOOD, CHILDREN, DISTRICT, Child

HAS_A_COPY = "async () => Boolean(await caches.match(location.pathname))"
BUTTONS = {"1-0": "1–0", "0-1": "0–1"}
PARENT = "okafor@example.com"
SIBLINGS = CHILDREN[-7], CHILDREN[-3]  # on the district's roster, and entered by a parent too
FOLLOWED = CHILDREN[0]  # entered by a coach, so her parents get no mail


class Scholastic:
    """What the director's scripts can do."""

    def __init__(self, sandbox, path):
        self.sandbox, self.path, self.url = sandbox, path, sandbox.url + path
        self.sections = {each["name"]: each["id"] for each in self.api("GET")["sections"]}

    def api(self, method, below="", body=None):
        return self.sandbox.api(method, self.path + below, body)

    def round(self, section, number):
        return f"/sections/{self.sections[section]}/rounds/{number}"

    def boards(self, section, number):
        return self.api("GET", f"{self.round(section, number)}/pairings")["boards"]

    def seat_of(self, name, section, number):
        [board] = [each for each in self.boards(section, number) if name in kids.names_at(each)]
        white, black = kids.names_at(board)
        against = f"White against {black}" if name == white else f"Black against {white}"
        return f"Board {board['number']} · {against}"

    def finish(self, section, number, boards, result_of):
        """Scores those that nobody has."""
        games = [
            {side: each[side]["start"] for side in ("white", "black")}
            | {"result": each["result"] or result_of(each)}
            for each in boards
        ]
        self.api("POST", self.round(section, number), {"boards": games})

    def next_rounds(self):
        return [each["status"] for each in self.api("GET", "/next-rounds")["items"]]

    def entered(self):
        page = self.api("GET", "/entries")
        entries = page["items"]
        while page["next"]:
            page = self.api("GET", f"/entries?cursor={page['next']}")
            entries += page["items"]
        return sorted(
            Child(e["name"], e["grade"], e["team"]) for e in entries if e["status"] == "registered"
        )


def test_a_scholastic_of_300(sandbox, director, open_browser):
    desk, new_phone = director, partial(open_browser, **PHONE)
    event = found_a_club_and_announce(sandbox, desk)
    coach = new_phone()
    two_coaches_enter_by_invoice(event, coach)
    one_school_pays_by_check(event, desk, coach)
    a_parent_enters_two_children(event)
    the_district_sends_its_roster_twice(event, desk)

    the_day_comes(event)
    pair_and_print_round_1(event, desk)
    by_mail, by_search = new_phone(), new_phone()
    a_parent_reaches_a_board_from_the_mail(event, by_mail)
    a_parent_reaches_a_board_from_the_wall(event, by_search)
    three_scorers_share_round_1(event, desk, new_phone)
    champions = round_2_reaches_the_parents(event, by_mail, by_search)
    hand_out_the_trophies(event, desk, champions)

    event.api("PATCH", "", {"public_viewing": False})
    expect(by_search.get_by_label("Email address")).to_be_visible()


def sheets_of(page):
    return len(re.findall(rb"/Type /Page\b", page.pdf(format="Letter", prefer_css_page_size=True)))


def found_a_club_and_announce(sandbox, desk):
    desk.goto(f"{sandbox.url}/new-club")
    submit(desk, "Create the club", {"Club name": "Valley Schools"})
    follow(desk, "New tournament", "Scholastic")
    submit(desk, "Create the tournament", {"Send checks to": "Valley Schools\n12 Main St"})
    desk.wait_for_url(re.compile(r"/tournaments/"))
    return Scholastic(sandbox, re.search(r"/tournaments/\w+", desk.url)[0])


def two_coaches_enter_by_invoice(event, phone):
    for school, total in [(BIRCHWOOD, "$600.00"), (ALDER, "$800.00")]:
        team = kids.children_of(school)
        phone.goto(event.url)
        follow(phone, "Enter a team")
        email = f"{school.split()[0]}.school@example.com"
        fill_in(phone, {"School or team": school, "Your email address": email, "PO number": "77"})
        submit(phone, "Add them to the list", {"Your list": kids.as_pasted(team)})
        expect(phone.get_by_text(f"{len(team)} players.")).to_be_visible()
        expect(phone.get_by_text("Check the list").first).to_be_in_viewport()
        if school == BIRCHWOOD:
            assert not faults_of(phone)
        press(phone, "Check the list")
        press(phone, f"Enter {len(team)} players for {total}")
        expect(phone.locator(".figures")).to_contain_text(f"Balance{total}")
    follow(phone, "Invoice")
    expect(phone.get_by_role("row", name="Balance due")).to_contain_text("$800.00")
    expect(phone.get_by_text("12 Main St")).to_be_visible()
    assert sheets_of(phone) == 1


def one_school_pays_by_check(event, desk, coach):
    desk.goto(f"{event.url}/money")
    follow(desk, ALDER)
    submit(desk, "Record it", {"Check number": "1042"})
    expect(desk.get_by_text("$800.00 is recorded")).to_be_visible()
    coach.reload()
    expect(coach.get_by_role("heading", name="Receipt for invoice 2")).to_be_visible()
    follow(coach, "Your team’s page", "your school’s boards")
    expect(coach.locator("#results li")).to_have_count(len(kids.children_of(ALDER)))
    coach.close()


def a_parent_enters_two_children(event):
    entries = [
        {"name": name, "grade": grade, "team": school, "section_id": event.sections[section]}
        for (name, grade, school), section in zip(SIBLINGS, ["K-8", "K-3"], strict=True)
    ]
    event.api("POST", "/orders", {"email": PARENT, "entries": entries})


def upload(event, desk, children):
    desk.goto(f"{event.url}/import")
    choose_file(desk, "Roster file", "district.csv", kids.as_spreadsheet(children))
    press(desk, "Upload and review")


def the_district_sends_its_roster_twice(event, desk):
    first, *others, _latecomer = roster = kids.children_of(*DISTRICT)
    upload(event, desk, [first._replace(grade="4"), *others, Child("Lou Leaver", "2", "Dogwood")])
    press(desk, "Import 242 players")
    expect(desk.get_by_role("heading", name="Imported 242")).to_be_visible(timeout=240_000)

    upload(event, desk, roster)
    updates = desk.locator("#updates")
    expect(updates).to_contain_text(f"{first.name} · Section: K-5 → K-3 · Grade: 4 → K")
    follow(desk, "Show the 1 changed row")
    for change in ("Section", "Grade"):
        box = desk.get_by_role("checkbox", name=f"Accept {change} for {first.name}")
        box.click()
        expect(box).to_be_checked()
    updates.get_by_role("checkbox", name="Withdraw Lou Leaver").click()
    press(desk, "Import 1 player, update 1 entry, withdraw 1 player")
    expect(desk.get_by_role("status")).to_contain_text("242 players were entered already")
    assert event.entered() == sorted(CHILDREN)


def the_day_comes(event):
    """With two rounds to save time, and a second day in case midnight passes."""
    today = datetime.now(ZoneInfo(DESK["timezone_id"])).date()
    days = {"starts_on": str(today), "ends_on": str(today + timedelta(1))}
    event.api("PATCH", "", days | {"rounds": 2, "round_times": [], "players_report": True})


def pair_and_print_round_1(event, desk):
    follow(desk, "Rounds")
    press(desk, "Pair 4 sections")
    press(desk, "Publish 4 sections")
    follow(desk, "Print for the wall")
    expect(desk.get_by_alt_text("QR code")).to_have_count(4 * 2)  # by board, and by name
    expect(desk.locator(".slips > div")).to_have_count(150)


def a_parent_reaches_a_board_from_the_mail(event, phone):
    def of_the_round():
        return [each for each in event.sandbox.mail_to(PARENT) if "Round 1" in each["subject"]]

    [letter] = eventually(of_the_round, seconds=240)
    phone.goto(re.search(r"\S+/families/\S+", letter["text"])[0])  # the one tap
    for child, section in zip(SIBLINGS, ["K-8", "K-3"], strict=True):
        row = phone.locator("#family").get_by_role("link", name=child.name).first
        expect(row).to_contain_text(event.seat_of(child.name, section, 1))
        expect(row).to_be_in_viewport(ratio=1)
    follow(phone, SIBLINGS[0].name)
    expect(phone.locator("#playing")).to_contain_text(event.seat_of(SIBLINGS[0].name, "K-8", 1))
    press(phone, "I lost")
    expect(phone.get_by_text("You said you lost")).to_be_visible()
    phone.goto(re.search(r"\S+/families/\S+", letter["text"])[0])


def a_parent_reaches_a_board_from_the_wall(event, phone):
    phone.goto(f"{event.url}/pairings")  # where the QR code leads
    phone.get_by_label("Find a player").tap()  # the one tap
    phone.keyboard.type("ada abb")
    board = phone.locator("#found .now")
    expect(board).to_have_text([f"Round 1 · {event.seat_of(FOLLOWED.name, 'K-3', 1)}"])
    expect(board).to_be_in_viewport(ratio=1)
    expect(phone.locator("#found")).not_to_contain_text("Place")
    press(phone, f"Follow {FOLLOWED.name}")
    phone.wait_for_url(re.compile("/following"))

    phone.goto(event.url)  # and from then on, none
    expect(phone.locator("#results .now")).to_be_in_viewport(ratio=1)
    event.api("POST", "/notice", {"text": "Parents wait in the gym"})
    expect(phone.locator("#pinned")).to_contain_text("Parents wait in the gym")
    phone.wait_for_event("response", lambda reply: "/pulse" in reply.url and reply.status == 304)


def tap(page, board, result):
    page.locator(f"#desk [aria-label^='{BUTTONS[result]} on board {board['number']},']").click()


def expect_playing(page, count):
    expect(page.locator("#results h2")).to_have_text(f"{count} of 150 still playing")


def three_scorers_share_round_1(event, desk, new_phone):
    desk.goto(f"{event.url}/volunteers")
    press(desk, "Make the link")
    link = desk.locator("main code").inner_text()
    first, typed, late, disputed, flipped = boards = event.boards("K-3", 1)[:5]

    def volunteer(name):
        phone = new_phone()
        phone.goto(link)
        submit(phone, "Start", {"Your name": name})
        return phone

    pat = volunteer("Pat")
    expect_playing(pat, 150)
    expect(pat.locator(f"#desk > [data-number='{first['number']}']")).to_be_in_viewport(ratio=1)
    tap(pat, first, kids.by_school(first))  # the one tap
    expect_playing(pat, 149)
    pat.close()

    sam = volunteer("Sam")
    expect_playing(sam, 149)
    eventually(lambda: sam.evaluate(HAS_A_COPY))
    sam.context.set_offline(True)
    for board in (late, disputed, flipped):
        sam.locator("[type=search]").fill(str(board["number"]))
        expect(sam.locator("#desk > li:visible")).to_have_count(1)
        tap(sam, board, kids.by_school(board))
    expect(sam.get_by_text("3 taps are waiting")).to_be_visible()

    [mistake] = BUTTONS.keys() - {kids.by_school(disputed)}
    lee = volunteer("Lee")
    tap(lee, disputed, mistake)
    expect_playing(lee, 148)
    lee.close()
    flip = {"action": "flip", "players": [flipped["white"]["start"]]}
    event.api("POST", f"{event.round('K-3', 1)}/adjustments", flip)

    sam.reload()
    expect(sam.get_by_text("3 taps are waiting")).to_be_visible()
    expect(sam.get_by_text("Waiting: ")).to_have_count(3)
    sam.context.set_offline(False)
    expect(sam.get_by_text(f"The pairing of board {flipped['number']} has changed")).to_be_visible()
    sam.close()

    desk.goto(f"{event.url}/boards?section={event.sections['K-3']}")
    expect(desk.get_by_text(f"{BUTTONS[mistake]} from Lee (volunteer)")).to_be_visible()
    tap(desk, disputed, kids.by_school(disputed))
    expect(desk.get_by_text("from Lee")).to_have_count(0)
    desk.get_by_label("Go to a board").fill(str(typed["number"]))
    desk.keyboard.press("Enter")
    desk.keyboard.press(kids.by_school(typed)[0])
    expect_playing(desk, 146)
    stored = [each["result"] for each in event.boards("K-3", 1)[:5]]
    assert stored == [*map(kids.by_school, boards[:4]), None]
    desk.goto("about:blank")


def round_2_reaches_the_parents(event, by_mail, by_search):
    """Gives the five in each section who win both games."""
    won = set()
    for section in event.sections:
        boards = event.boards(section, 1)
        event.finish(section, 1, boards, kids.by_school)
        won |= {kids.winner_of(each, kids.by_school(each)) for each in boards}
    event.api("POST", "/next-rounds/pair", {})
    eventually(lambda: event.next_rounds() == ["draft"] * 4, seconds=240)
    event.api("POST", "/next-rounds/publish", {})
    expect(by_search.locator("#results")).to_contain_text(event.seat_of(FOLLOWED.name, "K-3", 2))
    expect(by_search.locator("#results")).to_contain_text("1 pt · Place")
    expect(by_mail.locator("#family")).to_contain_text(event.seat_of(SIBLINGS[1].name, "K-3", 2))
    by_mail.close()

    champions = {}
    for section, fifth in zip(event.sections, [*[BIRCHWOOD] * 3, DISTRICT[0]], strict=True):
        boards = event.boards(section, 2)
        winners = kids.second_winners(boards, won, [*[ALDER] * 4, fifth])
        event.finish(section, 2, boards, partial(kids.drawn_but_for, winners))
        champions[section] = winners
    return champions


def hand_out_the_trophies(event, desk, champions):
    desk.goto(f"{event.url}/results")
    press(desk, "Complete the tournament")
    follow(desk, "Prizes")
    lists = desk.locator(".prize-list")
    expect(lists).to_have_count(5)
    for section, winners in champions.items():
        awards = lists.filter(has_text=f"{section}: Overall")
        assert set(awards.get_by_role("rowheader").all_inner_texts()) == winners
    # The best four: all won twice; three did, and one drew; one did, and three drew.
    expect(lists.last.get_by_role("rowheader")).to_have_text([ALDER, BIRCHWOOD, DISTRICT[0]])
    expect(lists.last.locator("td.figure:not(.prize)")).to_have_text(["8", "7.5", "6.5"])
    follow(desk, "Certificates")
    assert sheets_of(desk) == 4 * 5 + 3
