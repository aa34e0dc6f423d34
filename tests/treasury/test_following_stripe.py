from infra.sandbox.stripe_stand_in import reversals
from tests.support.person import refusal

ADA, BEN = "Ada Tolbridge", "Ben Tolbridge"


def lose_webhooks(world):
    for event in world.stripe.all("event"):
        world.stripe.save(event, delivered=True)


def test_a_refund_made_in_stripe_is_shared_out_and_undone_if_it_fails(world, till):
    entries = till.paid(ADA, BEN)
    made = reversals.refund(world.stripe, {"payment_intent": till.intent, "amount": 1001})
    for event in world.stripe.all("event")[-1:] * 2:
        assert world.stripe.send(event) == 200
    shown = sorted(till.entry(each, "amount_refunded", "status") for each in entries)
    assert shown == [("5.00", "registered"), ("5.01", "registered")]
    reversals.fail_refund(world.stripe, made["id"])
    world.stripe.deliver_events()
    assert till.report()["refunds"] == "0.00"
    assert till.subjects_to(till.director.email)[-1] == "Refund failed"


def test_a_dispute_is_flagged_bars_a_refund_and_counts_once_it_is_lost(world, till):
    [ada] = till.paid(ADA)
    dispute = reversals.dispute(world.stripe, till.intent)
    world.stripe.deliver_events()
    assert till.entry(ada, "disputed", "status") == (True, "registered")
    assert refusal(till.try_refund(ada)) == (409, "disputed")
    assert till.report()["net"] == "24.50"
    assert till.subjects_to(till.director.email)[-1] == "Payment disputed"
    reversals.close_dispute(world.stripe, dispute["id"], "lost")
    world.stripe.deliver_events()
    assert (till.report()["disputes_lost"], till.report()["net"]) == ("25.00", "-0.50")


def test_the_daily_function_finds_what_lost_webhooks_would_have_said(world, till):
    [ada] = till.paid(ADA)
    reversals.refund(world.stripe, {"payment_intent": till.intent})
    [ben] = till.paid(BEN)
    dispute = reversals.dispute(world.stripe, till.intent)
    lose_webhooks(world)
    world.run_schedule()
    assert till.entry(ada, "amount_refunded") + till.entry(ben, "disputed") == ("25.00", True)
    world.wait(days=50)  # no longer recent, but still open
    reversals.close_dispute(world.stripe, dispute["id"], "won")
    world.run_schedule()
    assert till.entry(ben, "disputed") == (False,)


def test_the_reread_follows_stripes_pages_past_the_clubs_other_sales(world, club, till):
    [ada] = till.paid(ADA)
    ours = reversals.refund(world.stripe, {"payment_intent": till.intent})
    for number in range(101):
        other = {"id": f"re_{number}", "payment_intent": f"pi_{number % 2}"}
        world.stripe.save(ours | other, currency="jpy" if number % 2 else "usd")
    world.run_schedule()
    assert till.entry(ada, "amount_refunded") == ("25.00",)
