from tests.support.person import refusal


def finishing(event, *entries):
    scores = [{"player": each["id"], "points": str(9 - n)} for n, each in enumerate(entries)]
    event.director.post(f"{event.path}/sections/{event.section_id}/places", {"players": scores})


def test_a_bought_re_entry_replaces_the_first_entry_only_once_it_is_paid(world, club, guest):
    event = club.tournament(capacity=1)
    again = event.add_fee("40.00", "Re-entry", only_for={"re_entries": True})
    assert event.try_enter(payment_option_id=again["id"]).status_code == 422
    lunch = {"name": "Lunch", "amount": "0", "limit": 1}
    lunch_id = event.director.post(f"{event.path}/add-ons", lunch)["id"]
    order = event.enter("Ada Ash", add_ons={lunch_id: {"quantity": 1}})
    assert refusal(event.try_as_player(order, "POST", "/re-entry", {})) == (409, "no_re_entry")
    finishing(event, *order["entries"])
    world.run_background()

    page = guest.open(order["entries"][0]["url"])
    action = page.path.replace("?", "/re-entry?")
    sent = guest.request("POST", action, data=page.values("Re-enter Open for $40.00"))
    assert sent.status_code == 303
    bought = event.as_player(order, "POST", "/re-entry", {"expected_total": "40.00"})
    assert [status for _, status in event.statuses()] == ["registered", "pending_payment"]
    world.pay(bought)
    world.run_background()
    assert [(each["status"], each["amount_paid"]) for each in event.entries()] == [
        ("withdrawn", "0.00"),
        ("registered", "40.00"),
    ]
    assert (
        event.taken()
        == event.director.get(f"{event.path}/add-on-sales")["items"][0]["quantity"]
        == 1
    )
    assert refusal(event.try_as_player(order, "POST", "/re-entry", {}))[1] == "already_registered"
    assert refusal(event.try_enter("Ada Ash"))[1] == "already_registered"


def test_an_entry_fee_is_deducted_from_the_prize_and_never_more(club):
    event = club.tournament(fee="80.00")
    free = event.add_fee("0", "Invited", only_for={"directors": True}, prize_deduction="80")["id"]
    ada, cy = (event.add(name, payment_option_id=free) for name in ("Ada Ash", "Cy Elm"))
    ada = event.director.post(f"{event.path}/entries/{ada['id']}/re-entries", {})
    event.director.post(f"{event.path}/prize-lists", {"amounts": ["200", "100", "50"]})
    finishing(event, ada, event.add("Ben Birch", usual_fee=True), cy)
    ledger = event.director.get(f"{event.path}/payouts")["items"]
    assert [(each["due"], each["deducted"]) for each in ledger] == [
        ("120.00", "80.00"),
        ("100.00", None),
        ("0.00", "50.00"),
    ]
    assert "Less $80.00 for the entry fee" in event.director.open(f"{event.path}/payouts").text
