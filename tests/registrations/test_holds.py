import json

import pytest

from tests.support.faults import intercepting
from tests.support.person import accepted, refusal

ADA = "Ada Tolbridge"
RIVAL = {"name": "Rex Rival", "email": "rex@example.com"}


def test_a_seat_is_held_for_thirty_minutes_and_then_freed(world, paid_event):
    order = paid_event.enter(ADA)
    world.wait(minutes=29)
    world.run_schedule()
    assert refusal(paid_event.try_enter(**RIVAL)) == (409, "section_full")
    world.wait(minutes=1)
    world.run_schedule()
    assert (paid_event.entries(), paid_event.taken()) == ([], 0)
    assert world.session_of(order)["status"] == "expired"
    assert paid_event.order(order)["status"] == "expired"


def test_a_rival_gets_a_lapsed_seat_without_waiting_for_the_schedule(world, paid_event):
    paid_event.enter(ADA)
    world.wait(minutes=30)
    paid_event.enter(**RIVAL)
    assert paid_event.statuses() == [("Rex Rival", "pending_payment")]


def test_paid_in_the_last_second_beats_a_rival_though_the_webhook_is_late(world, paid_event):
    order = paid_event.enter(ADA)
    world.wait(minutes=29, seconds=59)
    world.pay(order, webhook=False)
    world.wait(minutes=1, seconds=1)
    assert refusal(paid_event.try_enter(**RIVAL)) == (409, "section_full")
    world.wait(minutes=4)
    world.stripe.deliver_events()
    assert paid_event.statuses() == [(ADA, "registered")]


def test_while_stripe_is_down_a_lapsed_hold_stays_and_a_rival_is_told_busy(world, paid_event):
    paid_event.enter(ADA)
    world.wait(minutes=31)
    with world.stripe_down():
        world.run_schedule()
        assert refusal(paid_event.try_enter(**RIVAL)) == (503, "busy")
    assert paid_event.statuses() == [(ADA, "pending_payment")]


def test_a_revoked_clubs_hold_is_freed_only_after_its_session_has_ended(world, club, paid_event):
    paid_event.enter(ADA)
    world.stripe.revoke(club.stripe_account)
    world.wait(minutes=31)
    world.run_schedule()
    assert paid_event.taken() == 1
    world.wait(minutes=5)
    world.run_schedule()
    assert paid_event.taken() == 0
    assert "Check a payment" in world.mail_to(club.owner.email)[0]["subject"]


def test_after_a_stripe_error_the_player_keeps_the_seat_and_tries_again(world, paid_event):
    request = {"entries": [{"name": ADA}], "headers": {"Idempotency-Key": "k"}}
    with world.stripe_down():
        assert refusal(paid_event.try_order(**request)) == (503, "busy")
    assert refusal(paid_event.try_enter(**RIVAL)) == (409, "section_full")
    world.pay(accepted(paid_event.try_order(**request)))
    assert paid_event.statuses() == [(ADA, "registered")]


def test_a_session_made_for_a_hold_that_has_just_ended_is_never_revealed(world, paid_event):
    def withdraw_meanwhile(method, path):
        paid_event.withdraw(paid_event.entries()[0])

    with world.before_stripe_calls(withdraw_meanwhile):
        order = paid_event.enter(ADA)
    assert (order["status"], order["checkout_url"]) == ("cancelled", None)


def test_the_same_player_takes_over_their_hold_on_the_last_seat(world, paid_event):
    first, second = paid_event.enter(ADA), paid_event.enter("ada tolbridge")
    assert world.session_of(first)["status"] == "expired"
    assert paid_event.order(first)["status"] == "replaced"
    world.pay(second)
    assert (paid_event.statuses(), paid_event.taken()) == ([("ada tolbridge", "registered")], 1)


def test_a_takeover_may_be_free(world, paid_event):
    free = paid_event.add_fee("0", "Pay at the door")
    first = paid_event.enter(ADA, payment_option_id=paid_event.option["id"])
    assert paid_event.enter(ADA, payment_option_id=free["id"])["status"] == "registered"
    assert (world.session_of(first)["status"], paid_event.taken()) == ("expired", 1)


def test_a_hold_that_turns_out_to_be_paid_is_not_taken_over(world, paid_event):
    world.pay(paid_event.enter(ADA), webhook=False)
    assert refusal(paid_event.try_enter(ADA)) == (409, "already_registered")
    assert len(world.stripe.all("checkout.session")) == 1
    assert paid_event.statuses() == [(ADA, "registered")]


def test_knowing_a_federation_id_takes_over_nothing(world, paid_event):
    order = paid_event.enter(ADA, uscf_id="98760011")
    stranger = paid_event.try_enter(ADA, uscf_id="98760011", email="eve@example.com")
    assert refusal(stranger) == (409, "already_registered")
    assert world.session_of(order)["status"] == "open"


def test_the_same_account_takes_over_even_with_a_corrected_name(world, paid_event):
    parent = world.person()
    paid_event.enter("Ada Tolbrdge", uscf_id="98760011", by=parent)
    paid_event.enter(ADA, uscf_id="98760011", by=parent)
    assert paid_event.statuses() == [(ADA, "pending_payment")]


def test_takeovers_hold_a_seat_for_an_hour_in_all(world, paid_event):
    for _ in range(3):
        paid_event.enter(ADA)
        world.wait(minutes=20)
    assert paid_event.enter(**RIVAL)["status"] == "pending_payment"


def test_a_takeover_that_does_not_fit_leaves_the_first_payment_open(world, paid_event):
    first = paid_event.enter(ADA)
    bigger = paid_event.try_order([{"name": ADA}, {"name": "Ben Tolbridge"}])
    assert (refusal(bigger), world.session_of(first)["status"]) == ((409, "section_full"), "open")


def test_one_order_replaces_a_parents_separate_holds(club):
    event = club.tournament(capacity=2, fee="25.00")
    children = [{"name": ADA}, {"name": "Ben Tolbridge"}]
    for child in children:
        event.enter(**child)
    assert accepted(event.try_order(children))["total"] == "50.00"
    assert (len(event.entries()), event.taken()) == (2, 2)


def test_a_player_whose_other_tab_has_just_retaken_the_last_seat_is_not_told_full(
    world, paid_event
):
    paid_event.enter(ADA)
    other_tab = [lambda: paid_event.enter(ADA)]

    def between_the_guard_and_its_entry(call):
        if b"ENTRIES-OF" in call["params"]["body"] and other_tab:
            other_tab.pop()()

    with intercepting(world.ctx, "dynamodb", "BatchGetItem", between_the_guard_and_its_entry):
        assert paid_event.enter(ADA)["status"] == "pending_payment"
    assert (other_tab, paid_event.taken()) == ([], 1)


def test_the_largest_takeover_fits_one_transaction(world, club):
    event = club.tournament(sections=[f"Quad {n}" for n in range(19)], capacity=4, fee="5.00")
    sections = list(event.sections.values())

    def players(numbers):
        ids = [{"uscf_id": f"987600{n:02}", "fide_id": f"9900{n}"} for n in range(19)]
        return [{"name": f"Child {n}", "section_id": sections[n], **ids[n]} for n in numbers]

    accepted(event.try_order(players(range(10))))
    sent = []
    with (
        world.set_to(guests_per_network=300),
        intercepting(world.ctx, "dynamodb", "TransactWriteItems", sent.append),
    ):
        accepted(event.try_order(players(range(9, 19))))
    largest = max(len(json.loads(call["params"]["body"])["TransactItems"]) for call in sent)
    assert 70 < largest <= 100
    assert event.taken() == 10


@pytest.mark.parametrize(("paid", "status"), [(False, "cancelled"), (True, "registered")])
def test_cancelling_frees_the_seat_unless_it_was_just_paid(world, paid_event, guest, paid, status):
    order = paid_event.enter(ADA)
    if paid:
        world.pay(order, webhook=False)
    cancelled = guest.post(f"/orders/{order['id']}/cancel?token={order['token']}")
    assert (cancelled["status"], paid_event.taken()) == (status, int(paid))
