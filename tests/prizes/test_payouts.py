import csv
import io

from tests.support.person import field_errors, refusal
from tests.support.prizes import add_list, finish
from tests.support.results import place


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
