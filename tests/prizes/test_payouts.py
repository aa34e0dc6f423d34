import csv
import io

from chalicelib.gateways.items import to_wire
from tests.support.person import field_errors, refusal
from tests.support.prizes import add_list, awards, finish
from tests.support.results import place

CASH = {"paid_by": "cash"}


def ledger(event):
    lines = event.director.get(f"{event.path}/payouts")["items"]
    return {each["name"]: (each["status"], each["paid"], each["balance"]) for each in lines}


def test_the_ledger_says_who_was_paid_and_how_and_pays_nobody_twice(free_event):
    event = free_event
    ids = finish(event, {"Ada Ash": (3, {}), "Ben Birch": (2, {}), "Cy Cedar": (1, {})})
    add_list(event, "60", "25", "0")
    path = f"{event.path}/payouts/{ids['Ada Ash']}"
    assert "paid_by" in field_errors(event.director.call("POST", path, {}))
    page = event.director.open(f"{event.path}/payouts")
    page.press("Paid: Ada Ash", {"paid_by": "check", "note": "No. 1042"})
    assert "has already paid Ada Ash" in page.press("Paid: Ada Ash").text
    page = page.press("Unclaimed: Ben Birch").press("Handed over: Cy Cedar")
    assert "Awarded $85.00 Paid $60.00 Still to pay $25.00" in page.text
    assert ledger(event) == {
        "Ada Ash": ("paid", "60.00", "0.00"),
        "Ben Birch": ("unclaimed", "0.00", "25.00"),
        "Cy Cedar": ("paid", "0.00", "0.00"),
    }
    receipts = page.follow("Receipts to sign").html.select(".receipt")
    assert [" ".join(each.select("h2")[1].stripped_strings) for each in receipts] == [
        "$60.00",
        "$25.00",
    ]
    assert "Check, No. 1042" in receipts[0].get_text()

    page.press("Paid: Ben Birch").press("Undo for Ada Ash")
    assert [status for status, *_ in ledger(event).values()] == [None, "paid", "paid"]
    history = event.director.get(f"{event.path}/entries/{ids['Ada Ash']}/activity")["items"]
    assert history[-1]["what"] == "Prize of $60.00 no longer marked paid"


def test_a_payout_stands_when_a_result_is_corrected(free_event):
    event = free_event
    ids = finish(event, {"Ada Ash": (3, {}), "Ben Birch": (2, {})})
    add_list(event, "60")
    paying = {"paid_by": "cash"}
    assert (
        refusal(event.director.call("POST", f"{event.path}/payouts/{ids['Ben Birch']}", paying))[0]
        == 404
    )
    event.director.post(f"{event.path}/payouts/{ids['Ada Ash']}", paying)
    place(event, {"Ben Birch": 3, "Ada Ash": 2})
    assert ledger(event) == {
        "Ben Birch": (None, "0.00", "60.00"),
        "Ada Ash": ("paid", "60.00", "-60.00"),
    }
    assert "$60.00 overpaid" in event.director.open(f"{event.path}/payouts").text


def test_a_winner_has_one_total_for_the_year_across_tournaments(world, club):
    for amount, payout in [("60", "paid"), ("15.50", "paid"), ("5", "unclaimed")]:
        event = club.tournament()
        ids = finish(event, {"Ada Ash": (3, {"uscf_id": "98760011"})})
        add_list(event, amount)
        body = {"status": payout, "paid_by": "cash"}
        club.owner.post(f"{event.path}/payouts/{ids['Ada Ash']}", body)
    world.run_background()

    def totals(query):
        text = club.owner.call("GET", f"{club.path}/prize-totals.csv{query}").data.decode(
            "utf-8-sig"
        )
        return [(r["Winner"], r["Paid"], r["Unclaimed"]) for r in csv.DictReader(io.StringIO(text))]

    assert totals("") == [("Ada Ash", "75.50", "5.00")]
    assert totals("?year=2026") == []
    club.owner.delete(f"{event.path}/payouts/{ids['Ada Ash']}")
    assert totals("?year=2027") == [("Ada Ash", "75.50", "0.00")]
    list_id = club.owner.get(f"{event.path}/prize-lists")["items"][0]["id"]
    club.owner.post(f"{event.path}/payouts/{ids['Ada Ash']}", {"status": "unclaimed"})
    club.owner.patch(f"{event.path}/prize-lists/{list_id}", {"amounts": ["4"]})
    assert totals("") == [("Ada Ash", "75.50", "4.00")]


def receipts(event):
    found = event.director.open(f"{event.path}/prize-receipts").html.select(".receipt[id]")
    return [" ".join(each.stripped_strings) for each in found]


def test_a_correction_adds_a_top_up_and_a_return_and_changes_no_receipt(free_event):
    event = free_event
    ids = finish(event, {"Ada Ash": (3, {}), "Ben Birch": (2, {})})
    add_list(event, "100", "70")
    page = event.director.open(f"{event.path}/payouts").press("Paid: Ada Ash")
    page.press("Paid: Ben Birch", {"paid_by": "check", "note": "No. 7"})
    issued = receipts(event)
    place(event, {"Ben Birch": 3, "Ada Ash": 2})
    event.director.patch(event.path, {"name": "Renamed Open"})
    assert set(receipts(event)) == set(issued)
    assert "Ben Birch has been paid $70.00 and now wins $100.00." in awards(event)["warnings"]
    of_section = (f"sections/{event.section_id}/{page}" for page in ("places", "rounds/1/pairings"))
    for page in ("prizes", "categories", "results", "cancellation", *of_section):
        assert "$170.00 have already been paid" in event.director.open(f"{event.path}/{page}").text
    unseen = event.director.call("POST", f"{event.path}/payouts/{ids['Ben Birch']}", CASH)
    assert refusal(unseen) == (409, "already_paid")

    page = event.director.open(f"{event.path}/payouts")
    for _ in range(2):
        page.press("Paid $30.00 more: Ben Birch")
        page.press("Returned: Ada Ash", {"amount": "10"})
    assert ledger(event) == {
        "Ben Birch": ("paid", "100.00", "0.00"),
        "Ada Ash": ("returned", "90.00", "-20.00"),
    }
    [top_up, _] = [each for each in receipts(event) if each not in issued]
    assert "$30.00" in top_up
    assert "For 1st in Overall, $100.00 Paid earlier $70.00" in top_up


def test_undoing_keeps_the_line_and_can_be_taken_back_for_one_who_no_longer_wins(free_event):
    event = free_event
    ids = finish(event, {"Ada Ash": (3, {}), "Ben Birch": (2, {})})
    add_list(event, "60")
    event.director.post(f"{event.path}/payouts/{ids['Ada Ash']}", CASH | {"note": "In the hall"})
    place(event, {"Ben Birch": 3, "Ada Ash": 2})
    page = event.director.open(f"{event.path}/payouts")
    page.press("Undo for Ada Ash")
    page = page.press("Undo for Ada Ash")
    assert ledger(event)["Ada Ash"] == (None, "0.00", "0.00")
    assert "In the hall" in page.text
    page.press("Restore for Ada Ash")
    assert ledger(event)["Ada Ash"] == ("paid", "60.00", "-60.00")
    lines = event.director.get(f"{event.path}/payouts")["items"][1]["lines"]
    assert [each["undoes"] for each in lines] == [[], ["1"], ["2"]]


def test_a_team_that_is_renamed_after_it_was_paid_keeps_its_row_and_its_id(free_event):
    event = free_event
    ids = finish(event, {name: (2, {"team": "Alder"}) for name in ("Ada Ash", "Ben Birch")})
    add_list(event, "40", kind="team")
    [team] = event.director.get(f"{event.path}/payouts")["items"]
    event.director.post(f"{event.path}/payouts/{team['competitor_id']}", CASH)
    for entry_id in ids.values():
        event.director.patch(f"{event.path}/entries/{entry_id}", {"team": "Riverside Primary"})
    [row] = event.director.get(f"{event.path}/payouts")["items"]
    assert (row["name"], row["competitor_id"]) == ("Riverside Primary", team["competitor_id"])
    as_awarded = awards(event)["lists"][0]["awards"][0]["competitor_id"]
    again = event.director.call("POST", f"{event.path}/payouts/{as_awarded}", CASH)
    assert refusal(again) == (409, "already_paid")


def test_a_payout_of_the_first_release_is_the_first_line_of_its_winner(world, free_event):
    event = free_event
    ids = finish(event, {"Ada Ash": (3, {})})
    add_list(event, "100")
    old = {
        "pk": f"PAYOUTS-OF#{event.id}",
        "sk": ids["Ada Ash"],
        "format": 1,
        "tournament_id": event.id,
        "competitor_id": ids["Ada Ash"],
        "status": "paid",
        "amount": {"minor": 7000, "currency": "USD"},
        "year": 2027,
        "at": "2027-01-11T18:00:01Z",
        "by": "A director",
    }
    world.ctx.table.put_items([to_wire(old)])
    event.director.open(f"{event.path}/payouts").press("Paid $30.00 more: Ada Ash")
    assert ledger(event) == {"Ada Ash": ("paid", "100.00", "0.00")}
    assert "$70.00 Winner Ada Ash" in receipts(event)[0]


def test_a_trophy_or_a_medal_that_a_correction_takes_away_is_pointed_out(free_event):
    event = free_event
    ids = finish(event, {"Ada Ash": (3, {}), "Ben Birch": (2, {}), "Cy Cedar": (1, {})})
    prizes = add_list(event, "0", "0", medal_score="1")
    for winner in ids.values():
        event.director.post(f"{event.path}/payouts/{winner}", {})
    assert awards(event)["warnings"] == []
    fewer = {"amounts": ["0"], "medal_score": "2"}
    event.director.patch(f"{event.path}/prize-lists/{prizes['id']}", fewer)
    assert awards(event)["warnings"] == [
        "Ben Birch was handed a trophy, and no longer wins one.",
        "Cy Cedar was handed a medal, and no longer wins one.",
    ]
    assert "No longer wins the medal" in event.director.open(f"{event.path}/payouts").text
