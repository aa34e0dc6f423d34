import random
from collections import Counter
from functools import partial

import pytest

from chalicelib.registrations.seats import seat_counts
from chalicelib.tournaments.store import count_seats
from tests.support.coaching import NAMES, try_list, two_at_a_time
from tests.support.faults import conflicts
from tests.support.racing import at_once

pytestmark = pytest.mark.xdist_group("races")

GUESTS, SEATS = 200, 20


def outcomes(replies):
    return Counter(reply.json.get("code") or reply.json["status"] for reply in replies)


def some_conflicts(world, share):
    dice = random.Random(7)
    return conflicts(world.ctx, lambda: dice.random() < share)


@pytest.mark.parametrize(
    ("fee", "won", "conflict_share"),
    [(None, "registered", 0), ("25.00", "pending_payment", 0.5)],
    ids=["free and calm", "paid with conflicts"],
)
def test_two_hundred_guests_fill_exactly_twenty_seats(world, club, fee, won, conflict_share):
    event = club.tournament(capacity=SEATS, fee=fee)
    with some_conflicts(world, conflict_share):
        replies = at_once(*[event.try_enter] * GUESTS)
    assert outcomes(replies) == {won: SEATS, "section_full": GUESTS - SEATS}
    assert len(event.entries()) == event.taken() == SEATS


def test_control_without_the_guard_a_race_overfills_the_section(world, club, monkeypatch):
    def unguarded(tournament_id, seen, change):
        return count_seats(tournament_id, seen.section_id, change)

    monkeypatch.setattr(seat_counts, "take_seats", unguarded)
    event = club.tournament(capacity=SEATS)
    with some_conflicts(world, 0.5):
        at_once(*[event.try_enter] * 3 * SEATS)
    assert len(event.entries()) > SEATS


def test_of_lists_that_race_for_a_section_each_is_seated_whole_or_not_at_all(club, monkeypatch):
    two_at_a_time(monkeypatch)
    event = club.tournament(capacity=12, fee="20.00", team_orders=True)
    lists = [[{"name": name} for name in NAMES[at : at + 5]] for at in range(0, 20, 5)]
    replies = at_once(*[partial(try_list, event, rows) for rows in lists])
    assert outcomes(replies).keys() <= {"registered", "section_full"}
    seated = [e["name"] for reply in replies for e in reply.json.get("entries", [])]
    assert sorted(seated) == sorted(each["name"] for each in event.entries())
    assert event.taken() == 5 * outcomes(replies)["registered"] <= 12


def test_an_add_on_is_not_oversold(world, club):
    event = club.tournament(fee="25.00")
    lunch = {"name": "Lunch", "amount": "8", "limit": 7, "most_each": 2}
    two = {event.director.post(f"{event.path}/add-ons", lunch)["id"]: {"quantity": 2}}
    with some_conflicts(world, 0.5):
        replies = at_once(*[lambda: event.try_enter(add_ons=two)] * 12)
    assert outcomes(replies) == {"pending_payment": 3, "add_on_sold_out": 9}


def test_nobody_is_told_full_when_there_is_a_seat_for_each(world, club):
    event = club.tournament(capacity=60)
    with some_conflicts(world, 0.5):
        assert outcomes(at_once(*[event.try_enter] * 60)) == {"registered": 60}


def test_nobody_is_told_full_while_lapsed_holds_have_the_seats(world, club):
    event = club.tournament(capacity=10, fee="25.00")
    abandoned = [event.enter() for _ in range(10)]
    world.pay(abandoned[0], webhook=False)
    world.wait(minutes=31)
    *replies, _ = at_once(*[event.try_enter] * 9, world.triggers.run_schedule)
    assert (outcomes(replies), event.taken()) == ({"pending_payment": 9}, 10)


def test_one_network_cannot_take_a_whole_section_by_asking_all_at_once(world, club):
    event = club.tournament(capacity=4, fee="25.00")
    with world.set_to(guests_per_network=300):
        replies = at_once(*[event.try_enter] * 8)
    assert outcomes(replies) == {"pending_payment": 3, "too_many_checkouts": 5}


def test_one_player_in_many_tabs_has_one_seat_and_one_payable_session(world, paid_event):
    replies = at_once(*[lambda: paid_event.try_enter("Ada Tolbridge")] * 6)
    assert {reply.status_code for reply in replies} == {201}
    revealed = [reply.json for reply in replies if reply.json["checkout_url"]]
    assert sum(world.session_of(order)["status"] == "open" for order in revealed) == 1
    assert (len(paid_event.entries()), paid_event.taken()) == (1, 1)


def test_one_request_sent_many_times_is_one_order(world, paid_event):
    request = {"entries": [{"name": "Ada Tolbridge"}], "headers": {"Idempotency-Key": "k"}}
    replies = at_once(*[lambda: paid_event.try_order(**request)] * 6)
    assert len({(reply.json["id"], reply.json["checkout_url"]) for reply in replies}) == 1
    assert len(world.stripe.all("checkout.session")) == 1


def test_webhooks_the_return_page_and_the_schedule_settle_a_payment_once(world, paid_event):
    order = paid_event.enter()
    world.pay(order, webhook=False)
    world.wait(minutes=31)
    event = world.stripe.all("event")[-1]
    ways = [lambda: world.stripe.send(event), lambda: paid_event.order(order)]
    at_once(*ways * 4, world.triggers.run_schedule)
    assert [entry["amount_paid"] for entry in paid_event.entries()] == ["25.00"]
    assert (paid_event.taken(), len(world.mail_to("parent@example.com"))) == (1, 1)
