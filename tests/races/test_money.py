import time

import pytest

from tests.races.test_seats import outcomes
from tests.support.racing import at_once
from tests.support.till import Till

pytestmark = pytest.mark.xdist_group("races")

FORM = {"entries.0.name": "Ada Tolbridge", "email": "parent@example.com"}


def test_pay_pressed_four_times_and_in_a_second_tab_with_stripe_slow_charges_once(
    world, paid_event
):
    first, second = (world.guest().open(f"/t/{paid_event.id}") for _ in range(2))
    with world.before_stripe_calls(lambda method, path: time.sleep(0.2)):
        pages = at_once(*[lambda: first.press("Pay", FORM)] * 4, lambda: second.press("Pay", FORM))
    # Every page that Stripe would still take a card on is paid.
    for url in filter(None, (page.reply.location for page in pages)):
        if world.session_of({"checkout_url": url})["status"] == "open":
            world.pay({"checkout_url": url})
    assert "already registered" in second.press("Pay", FORM | {"entries.0.notes": "Again"}).text
    assert [each["amount"] for each in world.stripe.all("payment_intent")] == [2500]
    assert paid_event.statuses() == [("Ada Tolbridge", "registered")]
    assert len(world.mail_to("parent@example.com")) == 1


def test_a_refund_sent_many_times_at_once_is_made_once(world, paid_event):
    till = Till(world, paid_event)
    [entry] = till.paid("Ada Tolbridge")
    replies = at_once(*[lambda: till.try_refund(entry, amount="5", refunds_seen=0)] * 6)
    world.run_background()
    assert (len({reply.json["id"] for reply in replies}), till.refunded_by_stripe()) == (1, [500])


def test_a_rush_takes_exactly_a_codes_limit(world, club):
    event = club.tournament(fee="25.00")
    Till(world, event).add_code(percent_off=100, limit=5)
    orders = [[{"name": f"Guest Number{number}"}] for number in range(20)]
    replies = at_once(
        *[lambda each=each: event.try_order(each, promo_code="club") for each in orders]
    )
    assert outcomes(replies) == {"registered": 5, "code_used_up": 15}
