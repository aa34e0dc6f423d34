from chalicelib.notifications.dues import remind_every_club
from tests.support.members import PARENT
from tests.support.person import SITE, accepted, field_errors, refusal
from tests.support.seasons import Season
from tests.support.till import Till

ADA, BEN = "Ada Tolbridge", "Ben Tolbridge"


def test_a_members_fee_and_a_members_only_event_are_for_those_whose_dues_are_paid(
    world, club, dues
):
    event = club.tournament(fee="25.00")
    event.add_fee("15.00", "Members", only_for={"members": True})
    dues.in_cash(ADA)
    dues.in_cash(BEN)
    dues.set_end(BEN, "2027-01-10")
    assert [event.enter(name)["total"] for name in (ADA, BEN)] == ["15.00", "25.00"]
    closed = club.tournament(who_can_register="members")
    assert refusal(closed.try_enter(ADA, email="stranger@example.com")) == (403, "members_only")
    assert list(field_errors(closed.try_order([{"name": ADA}, {"name": BEN}]))) == [
        "entries.1.name"
    ]
    assert closed.enter(ADA)["status"] == "registered"


def test_a_family_joins_within_its_entry_in_one_payment_and_stays_if_it_is_cancelled(
    world, guest, club, dues
):
    family = dues.add_plan("Family", "50.00", months=12, covers=4)
    till = Till(world, club.tournament(fee="25.00", who_can_register="members"))
    form = guest.open(f"{till.event.path}/register").press("Add another player")
    typed = {"email": PARENT, "entries.0.name": ADA, "entries.1.name": BEN}
    plans = {f"entries.{n}.membership_plan_id": family for n in (0, 1)}
    priced = form.press("Pay $50.00", typed | plans)
    assert "Club dues $50.00" in priced.text
    session = world.pay({"checkout_url": priced.press("Pay $100.00").reply.location})
    world.run_background()
    assert (session["amount_total"], len(club.owner.get(f"{club.path}/players")["items"])) == (
        10000,
        2,
    )
    receipt = guest.open(session["success_url"].removeprefix(SITE)).text
    assert "This payment $100.00 Club dues $50.00 (Family) Paid to enter $50.00" in receipt
    assert (till.report()["collected"], dues.year()["dues"][0]["card"]) == ("50.00", "50.00")

    club.owner.post(f"{till.event.path}/cancellation", {"name": "Spring Open"})
    world.run_background()
    assert till.refunded_by_stripe() == [5000]
    assert club.owner.get(f"{till.event.path}/cancellation")["refunded"] == 1
    assert dues.ends() == {ADA: "2028-01-10", BEN: "2028-01-10"}


def test_dues_leave_an_order_with_their_player_and_are_not_sold_to_one_who_waits(club, dues):
    event = club.tournament(fee="25.00", capacity=2)
    joining = {"membership_plan_id": dues.adult}
    order = accepted(event.try_order([{"name": ADA} | joining, {"name": BEN}]))
    waiting = event.try_order([{"name": "Cy Oak"} | joining], waitlist=True, email="o@example.com")
    assert refusal(waiting) == (409, "cannot_join_and_wait")
    event.withdraw(order["entries"][0])
    assert (order["total"], event.order(order)["total"]) == ("80.00", "25.00")


def test_a_members_only_season_ranks_someone_until_their_dues_run_out(world, club, dues):
    season = Season(club, members_only=True)
    season.night({"Ada Ash": 2, "Ben Birch": 1})
    dues.in_cash("Ben Birch", email="ben@example.com")
    dues.set_end("Ben Birch", "2027-01-11")
    world.run_background()
    assert season.ranks() == {"Ben Birch": 1, "Ada Ash": None}
    world.wait(days=1)
    remind_every_club(world.ctx)
    world.run_background()
    assert season.ranks() == {"Ada Ash": None, "Ben Birch": None}
