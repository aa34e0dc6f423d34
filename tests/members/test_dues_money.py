from infra.sandbox.stripe_stand_in import reversals
from tests.support.members import PARENT
from tests.support.till import Till

ADA, BEN = "Ada Tolbridge", "Ben Tolbridge"


def test_dues_stand_until_all_are_refunded_and_come_back_if_the_refund_fails(world, dues):
    dues.by_card(ADA, BEN)
    form = dues.page_of(ADA).follow("Refund")
    for _ in range(2):
        rest = form.press("Refund to the card", {"amount": "10"})
    assert len(dues.ends()) == 2
    rest.press("Refund to the card", {"amount": "20"})
    letter = world.mail_to(PARENT)[-1]
    assert (letter["subject"], ADA in letter["text"]) == ("Refund: Riverbend Chess Club", True)
    assert [each["amount"] for each in world.stripe.all("refund")] == [1000, 2000]
    assert dues.ends() == {BEN: "2028-01-10"}

    reversals.fail_refund(world.stripe, world.stripe.all("refund")[-1]["id"])
    world.stripe.deliver_events()
    assert world.mail_to(dues.owner.email)[-1]["subject"].startswith("Refund failed")
    assert len(dues.ends()) == 2
    members = dues.owner.open(f"{dues.path}/members")
    assert "Refund failed" in members.text
    paid_back = members.follow("Paid back another way?").press("Record $20.00 as paid back")
    world.run_background()
    assert ("Refund failed" in paid_back.text, list(dues.ends())) == (False, [BEN])


def test_a_membership_stands_through_a_dispute_and_goes_when_it_is_lost(world, dues):
    dues.by_card(ADA)
    reversals.dispute(world.stripe, dues.intent)
    world.stripe.deliver_events()
    assert ADA in world.mail_to(dues.owner.email)[-1]["text"]
    assert ADA in dues.ends()
    assert ADA in dues.owner.open("/").follow("Answer 1 dispute in Stripe").text
    [task] = dues.owner.get(f"{dues.path}/dues-tasks")["items"]
    assert (task["code"], dues.owner.get(f"{dues.path}/tasks")["items"]) == ("disputed", [])
    reversals.close_dispute(world.stripe, world.stripe.all("dispute")[0]["id"], "lost")
    world.stripe.deliver_events()
    world.run_background()
    assert (dues.ends(), dues.year()["dues"][0]["disputes_lost"]) == ({}, "30.00")
    assert dues.owner.get(f"{dues.path}/dues-tasks")["items"] == []


def test_cash_is_recorded_once_however_often_it_is_pressed_and_can_be_struck_out(dues):
    form = dues.owner.open(f"{dues.path}/add-member")
    for _ in range(2):
        page = form.press("Record the dues", {"players.0.name": ADA})
    page.press("Record the dues", {"method": "check", "amount": "25"})
    assert "has just changed" in page.press("Record the dues").text
    assert (dues.ends(), dues.year()["dues"][0]["cash"]) == ({ADA: "2029-01-10"}, "55.00")
    dues.page_of(ADA).follow("Refund or correct").press("Strike out the payment")
    assert (dues.ends(), dues.year()["dues"][0]["cash"]) == ({ADA: "2028-01-10"}, "30.00")


def test_dues_that_a_test_card_paid_stop_counting_when_the_site_goes_live(world, dues):
    dues.by_card(ADA)
    world.run_background()
    with world.gone_live():
        world.run_schedule()
        assert (dues.ends(), dues.year()["totals"]) == ({}, [])


def test_the_years_report_counts_money_in_the_year_that_it_moved(world, club, dues):
    till = Till(world, club.tournament(fee="25.00"))
    [ada] = till.paid(ADA)
    till.in_cash(BEN)
    dues.by_card(ADA)
    world.run_background()
    world.wait(days=22)
    till.refund(ada, amount="5.00")
    year = dues.year()
    assert [each["collected"] for each in year["events"] + year["dues"]] == ["50.00", "30.00"]
    [total] = year["totals"]
    names = ("refunds", "platform_fees", "stripe_fees", "kept")
    assert [total[name] for name in names] == ["5.00", "1.00", "2.19", "71.81"]
    [before], [after] = (dues.year(f"?year={y}&first_month=2")["totals"] for y in (2026, 2027))
    assert (before["kept"], after["collected"], after["kept"]) == ("76.81", "0.00", "-5.00")
    page = club.owner.open(club.path).follow("Money")
    assert "Kept by the club $71.81" in page.text
    assert "Total,USD,55.00,25.00,5.00,0.00,1.00,2.19,0.00,71.81" in page.follow("CSV").reply.text


def test_the_desk_shows_expired_dues_and_takes_them_once_into_its_cash_box(world, club, dues):
    till = Till(world, club.tournament(fee="25.00"))
    dues.in_cash(ADA)
    dues.set_end(ADA, "2027-01-10")
    till.in_cash(ADA, email=PARENT)
    world.run_background()
    desk = club.owner.open(f"{till.event.path}/check-in")
    assert "Dues expired" in desk.text
    paid, again = (desk.press("Take $30.00 dues") for _ in range(2))
    assert ("Dues expired" in paid.text, "Cash taken $55.00" in paid.text) == (False, True)
    assert "Nothing was recorded" in again.text
    assert dues.ends() == {ADA: "2028-01-10"}
    assert (till.report()["collected"], dues.year()["dues"][0]["cash"]) == ("25.00", "60.00")
    assert "$30.00 of club dues" in club.owner.open(f"{till.event.path}/money").text
