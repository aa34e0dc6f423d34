from chalicelib.team_orders.remind import remind_coaches
from tests.support.coaching import COACH, Coached, try_list
from tests.support.person import Person, accepted, refusal
from tests.support.till import Till


def test_one_check_is_recorded_once_in_part_and_then_in_full(world, scholastic, small_steps):
    team, till = Coached(scholastic, 3, po_number="PO-77"), Till(world, scholastic)
    assert team.now("total", "balance", "invoice_number") == ("60.00", "60.00", 1)
    paper = team.page("/invoice").text
    assert all(each in paper for each in ("Invoice 1", "PO-77", "PO Box 9", "Mar 13, 2027"))
    assert accepted(team.try_check("50.00", check_number="1042"))["balance"] == "10.00"
    assert sorted(each["amount_paid"] for each in scholastic.entries()) == [
        "16.66",
        "16.67",
        "16.67",
    ]
    assert refusal(team.try_check("10.00", check_number="#1042")) == (409, "already_recorded")
    assert team.try_check("10.01").status_code == 422

    school = scholastic.director.open(f"{scholastic.path}/money").follow("Alder Street")
    assert "$10.00 is recorded" in school.press("Record it", {"check_number": "1043"}).text
    assert school.press("Record it").status == 409
    assert "Receipt for invoice 1" in team.page("/invoice").text
    assert (till.report()["cash"], till.subjects_to(COACH)[-1]) == ("60.00", "Receipt")
    assert len(scholastic.director.get(f"{scholastic.path}/payments")["items"]) == 2


def test_a_check_written_before_a_withdrawal_leaves_one_refund_to_make(scholastic):
    team = Coached(scholastic, 3)
    assert team.do(f"/entries/{team.ids[0]}/withdraw")["total"] == "40.00"
    accepted(team.try_check("60.00", allow_more=True))
    assert [(each["status"], each["amount_paid"]) for each in team.now()["entries"]] == [
        ("withdrawn", "20.00"),
        *[("registered", "20.00")] * 2,
    ]


def test_a_swap_keeps_the_seat_and_its_money_and_leaves_no_trace(world, scholastic):
    team = Coached(scholastic, 2)
    accepted(team.try_check("40.00"))
    world.run_background()
    scholastic.director.patch(
        f"{scholastic.path}/payment-options/{scholastic.option['id']}", {"amount": "35.00"}
    )
    swap = f"/entries/{team.ids[0]}/swap"
    assert refusal(team.call("POST", swap, {"name": "Ben Ash"})) == (409, "already_registered")
    assert team.do(swap, {"name": "Zed Yew"})["balance"] == "0.00"
    world.run_background()
    kept = [item for item in world.stored() if item["pk"]["S"].startswith(("ORDER#", "ENTRIES"))]
    assert "Ada" not in str(kept)
    players = scholastic.director.get(f"{scholastic.club.path}/players")["items"]
    assert "Zed Yew" in [each["name"] for each in players]

    scholastic.change(changes_until="2020-01-01T00:00")
    assert refusal(team.call("POST", swap, {"name": "Yan Yew"})) == (409, "changes_closed")
    assert Person().call("GET", f"{team.path}?token=wrong").status_code == 404


def test_a_swap_places_the_newcomer_by_grade_unless_the_seat_was_chosen(club):
    event = club.tournament(sections=["K-3", "K-8"], team_orders=True)
    older = event.sections["K-8"]
    plays_up = {"name": "Ben Ash", "grade": "2", "section_id": older}
    team = Coached(event, [{"name": "Ada Ash", "grade": "5"}, plays_up])
    for entry_id, name in zip(team.ids, ["Yan Yew", "Zed Yew"], strict=True):
        team.page(f"/entries/{entry_id}").press("Swap them", {"name": name, "grade": "1"})
    placed = {each["name"]: each["section_id"] for each in event.entries()}
    assert placed == {"Yan Yew": event.sections["K-3"], "Zed Yew": older}


def test_a_card_pays_the_figure_on_the_button_and_is_refunded_on_cancelling(
    world, scholastic, small_steps
):
    team, till = Coached(scholastic, 5), Till(world, scholastic)
    page, stale = team.page(), team.do("/checkout", {"expected_total": "100.00"})
    team.do(f"/entries/{team.ids[4]}/withdraw")
    assert world.session_of(stale)["status"] == "expired"
    page = page.press("Pay $100.00")
    assert "changed from $100.00 to $80.00" in page.text
    session = world.pay({"checkout_url": page.press("Pay $80.00").reply.location})
    assert session["amount_total"] == 8000
    assert till.subjects_to(COACH)[-1] == "Receipt"
    assert [each["amount_paid"] for each in scholastic.entries()].count("20.00") == 4

    scholastic.director.post(f"{scholastic.path}/cancellation", {"name": "Spring Open"})
    world.run_background()
    world.run_schedule()
    assert {"Refund", "Canceled"} <= {*till.subjects_to(COACH)}
    assert till.refunded_by_stripe() == [8000]
    assert team.now("status", "paid", "balance") == ("cancelled", "0.00", "0.00")


def test_a_list_by_card_is_held_until_it_is_paid(world, scholastic, small_steps):
    key = {"Idempotency-Key": "once"}
    team = Coached(scholastic, 3, pay_by="card", headers=key)
    again = accepted(try_list(scholastic, 3, pay_by="card", headers=key))
    assert (again["checkout_url"], again["status"]) == (
        team.placed["checkout_url"],
        "pending_payment",
    )
    scholastic.director.patch(
        f"{scholastic.path}/payment-options/{scholastic.option['id']}", {"amount": "25.00"}
    )
    world.run_background()
    assert world.session_of(team.placed)["status"] == "expired"
    world.pay(team.do("/checkout", {"expected_total": "75.00"}), webhook=False)
    assert team.now("status", "paid", "balance") == ("registered", "75.00", "0.00")


def test_an_unpaid_invoice_gets_a_reminder_before_it_is_due_and_one_after(world, scholastic):
    scholastic.change(invoice_days=10)
    Coached(scholastic, 1)
    reminders = []
    for days in (5, 3, 1, 9):
        world.wait(days=days)
        remind_coaches(world.ctx)
        reminders.append(Till(world, scholastic).subjects_to(COACH).count("Reminder"))
    assert reminders == [0, 1, 1, 2]


def test_the_coach_is_forgotten_with_the_last_of_their_players(world, scholastic):
    team = Coached(scholastic, 1, coach="Cora Coach")
    world.run_background()
    players = f"{scholastic.club.path}/players"
    scholastic.director.delete(f"{players}/{scholastic.director.get(players)['items'][0]['id']}")
    world.run_background()
    assert team.now("email", "coach", "team") == ("", None, "Alder Street")
