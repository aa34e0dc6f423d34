from datetime import UTC, datetime

from hypothesis import given
from hypothesis import strategies as st

from chalicelib.core.money import Currency, Money
from chalicelib.gateways.stripe.types import RefundState, StripeRefund
from chalicelib.payments.models import Origin, Payment
from chalicelib.payments.refunds import as_stripe_has_it, with_refund
from chalicelib.payments.shares import apportion

NOW = datetime(2027, 1, 11, tzinfo=UTC)


def cents(minor):
    return Money(minor=minor, currency=Currency.USD)


PAID = Payment(
    id="cs_1",
    tournament_id="t",
    amount=cents(4000),
    shares={"ada": cents(2500), "ben": cents(1500)},
    platform_fee=cents(100),
    paid_at=NOW,
)
ADAS_UNSENT = with_refund(PAID, {"ada": cents(2500)}, Origin.DIRECTOR, NOW)


def stripes(minor, our_id=None):
    return StripeRefund("re_1", our_id, "pi_1", cents(minor), RefundState.SUCCEEDED, NOW)


@given(st.lists(st.integers(1, 99_999), min_size=1, max_size=10), st.data())
def test_parts_add_up_and_none_is_more_than_was_paid(paid, data):
    amount = data.draw(st.integers(0, sum(paid)))
    weights = {str(n): each for n, each in enumerate(paid)}
    parts = apportion(cents(amount), weights)
    assert sum(part.minor for part in parts.values()) == amount
    assert all(0 <= parts[key].minor <= weights[key] for key in weights)


def test_a_refund_whose_reply_was_lost_is_recognised_as_ours():
    found = as_stripe_has_it(ADAS_UNSENT, [stripes(2500, ADAS_UNSENT.refunds[0].id)])
    assert [(each.origin, each.state) for each in found.refunds] == [("director", "succeeded")]


def test_one_made_in_stripe_comes_out_of_what_is_left():
    assert as_stripe_has_it(ADAS_UNSENT, [stripes(1000)]).left == {"ben": cents(500)}


def test_one_made_in_stripe_displaces_ours_if_both_do_not_fit():
    found = as_stripe_has_it(ADAS_UNSENT, [stripes(2000)])
    assert [each.state for each in found.refunds] == ["failed", "succeeded"]
    assert found.left == {"ada": cents(1250), "ben": cents(750)}
