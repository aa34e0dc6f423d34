"""A checkout is always for the figure on the button that was pressed."""

from tests.support.till import Till

ADA = {"entries.0.name": "Ada Tolbridge", "email": "Parent@example.com"}


def checkout_after(world, page):
    return world.session_of({"checkout_url": page.reply.location})["amount_total"]


def test_clearing_a_code_shows_the_new_total_before_anything_is_charged(world, paid_event, guest):
    Till(world, paid_event).add_code(amount_off="5")
    form = guest.open(f"{paid_event.path}/register").press("Apply", ADA | {"promo_code": "club"})
    again = form.press("Pay $20.00", {"promo_code": ""})
    assert "The code is removed" in again.text
    assert checkout_after(world, again.press("Pay $25.00")) == 2500


def test_a_used_up_code_is_applied_only_for_whoever_holds_its_use(world, club, guest):
    event = club.tournament(fee="25.00")
    Till(world, event).add_code(amount_off="5", limit=1)
    event.try_order([{"name": "Ada Tolbridge"}], promo_code="club")
    form, typed = guest.open(f"{event.path}/register"), ADA | {"promo_code": "club"}
    refused = form.press("Apply", typed | {"email": "rival@example.com"})
    assert ("used up" in refused.error_at("promo_code"), "$20.00" in refused.text) == (True, False)
    assert checkout_after(world, form.press("Apply", typed).press("Pay $20.00")) == 2000


def test_a_family_sees_who_waits_before_paying_for_the_rest(world, club, guest):
    event = club.tournament(fee="25.00", capacity=1)
    form = guest.open(f"{event.path}/register").press("Add another player", ADA)
    assert "To pay now" not in form.text
    order = form.press("Continue", {"entries.1.name": "Ben Tolbridge", "waitlist": "true"})
    assert "There is no seat for Ben Tolbridge" in order.text
    assert checkout_after(world, order.press("Pay $25.00")) == 2500
