"""MONEY_STEPS=6000 makes the long run, which prints what happened in it."""

import os
import random
import secrets
import time
from itertools import count
from types import SimpleNamespace

import pytest

from chalicelib.core import ids
from chalicelib.gateways import retries
from chalicelib.gateways.context import Context
from chalicelib.gateways.stripe.client import Stripe
from chalicelib.gateways.stripe.types import Reversals
from chalicelib.payments.models import Payment
from chalicelib.registrations.orders import room
from chalicelib.registrations.seats import seat_counts
from tests.support.coaching import two_at_a_time
from tests.support.money_run import agreement
from tests.support.money_run.run import Stage
from tests.support.money_run.steps import STEPS as WEIGHTS
from tests.support.money_run.steps import enter, lose_a_webhook, refund_in_stripe

pytestmark = pytest.mark.thorough

STEPS, PER_RUN = int(os.environ.get("MONEY_STEPS", "1000")), 125


@pytest.fixture
def stage(world, monkeypatch):
    monkeypatch.setattr(retries, "FIRST_PAUSE", 0)
    # Ids and times order the records, so a seed repeats its run only if they repeat too.
    dice, ticks = random.Random(0), count(0, 1000)
    monkeypatch.setattr(secrets, "token_bytes", dice.randbytes)
    monkeypatch.setattr(secrets, "choice", dice.choice)
    monkeypatch.setattr(ids, "time", SimpleNamespace(time_ns=lambda: time.time_ns() + next(ticks)))
    monkeypatch.setattr(Context, "sign", lambda _, *subject: ids.digest(*subject)[:32])
    two_at_a_time(monkeypatch)
    world.stop_the_clock()
    return Stage(world)


@pytest.fixture
def without_agreement(monkeypatch):
    """Those checks are the slowest, and a control for another has no use for them."""
    monkeypatch.setattr(agreement, "check", lambda run: None)


def play(stage, steps):
    for seed in range(steps // PER_RUN):
        stage.play(seed, PER_RUN)


def test_money_and_seats_stay_right_whatever_fails(stage, capsys):
    play(stage, STEPS)
    if "MONEY_STEPS" in os.environ:
        with capsys.disabled():
            print(*(f"{times:6} {what}" for what, times in sorted(stage.tally.items())), sep="\n")
    expected = {"charge that bought a seat", "charge with no seat", "refused: section_full"}
    later = {"move_to_another_section", "reopen_it", "pay_or_take_back_a_prize", "cancel"}
    fees = {"refund by the rule", "refund_an_add_on", "re_enter", "refused: add_on_sold_out"}
    expected |= {"enter_a_list", "record_a_check", "pay_an_invoice_by_card", "change_a_list"}
    expected |= {"change_many_rows"}
    expected |= {"dues that stand", "dues that went back", "dues with an entry"}
    assert expected | later | fees | {"crash after commit", "refund"} <= stage.tally.keys()


def test_control_with_a_codes_limit_ignored_it_fails(stage, without_agreement, monkeypatch):
    monkeypatch.setattr(room, "_lacks_uses", lambda room, demand: False)
    monkeypatch.setattr(
        seat_counts,
        "take_uses",
        lambda seen, by: seat_counts.count_uses(seen.tournament_id, seen.id, by),
    )
    monkeypatch.setitem(WEIGHTS, enter, 60)  # so that the code runs out in the first few runs
    with pytest.raises(AssertionError, match="over the code's limit"):
        play(stage, 10_000)


def test_control_with_no_daily_reread_it_fails(stage, without_agreement, monkeypatch):
    monkeypatch.setattr(Stripe, "reversals_since", lambda *_: Reversals([], []))
    # At their usual weights, it takes many runs for a refund to go unheard of for good.
    monkeypatch.setitem(WEIGHTS, refund_in_stripe, 8)
    monkeypatch.setitem(WEIGHTS, lose_a_webhook, 30)
    with pytest.raises(AssertionError, match="out of step with Stripe"):
        play(stage, 10_000)


def test_control_with_a_refund_called_made_before_stripe_has_it_it_fails(stage, monkeypatch):
    monkeypatch.setattr(Payment, "refunding_to", lambda payment, _: payment.amount * 0)
    with pytest.raises(AssertionError, match="refunded before Stripe had it"):
        play(stage, 10_000)
