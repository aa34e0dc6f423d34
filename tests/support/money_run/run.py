"""One tournament's life, as a seeded series of steps by payers, a director, Stripe and the clock.

The use cases, the Stripe SDK and the webhook function are the real ones. The table is in memory.
"""

import random
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import replace
from unittest import mock

from chalicelib.accounts.credentials import identify
from chalicelib.core.errors import Busy, Problem
from chalicelib.jobs import function
from chalicelib.jobs.handlers import HANDLERS
from chalicelib.jobs.sellers import settle_lapsed_holds
from chalicelib.outbox import store as outbox
from chalicelib.outbox.models import Letter
from chalicelib.prizes.payouts.payout_ledger import ledger_of
from chalicelib.prizes.store import list_payouts
from chalicelib.prizes.winners.awards import settled
from chalicelib.registrations.balance import balance_of
from chalicelib.registrations.models import Entry
from chalicelib.registrations.store import list_holds
from chalicelib.tournaments.store import get_tournament
from chalicelib.treasury.sync_with_stripe import reread_recent
from infra.sandbox.stripe_stand_in import Refusal
from tests.support.memory_table import MemoryTable
from tests.support.money_run import (  # noqa: F401 (each lists its steps)
    agreement,
    checks,
    dues_steps,
    fee_steps,
    later_steps,
    team_steps,
)
from tests.support.money_run.faults import Crash, Faults
from tests.support.money_run.steps import STEPS, NotNow

_JOBS = {job.kind: job for job in HANDLERS}


class Stage:
    """Set up once. Each run starts from a copy."""

    def __init__(self, world):
        self.world, self.tally = world, Counter()
        club = world.club()
        self.event = event = club.tournament(
            sections=["Open", "Top"], capacity=5, starts_on="2127-01-01", team_orders=True
        )
        top = {"section_id": event.sections["Top"]}
        self.fees = {
            "Open": [event.add_fee("25.00"), event.add_fee("30.00", "Door", pay_at_venue=True)],
            "Top": [event.add_fee("40.00", **top)],
        }
        event.add_fee("15.00", "Re-entry", only_for={"re_entries": True})
        event.add_fee("10.00", "Under 1000", only_for={"max_rating": 999})
        lunch, gift = (
            {"name": "Lunch", "amount": "8", "limit": 2},
            {"name": "Gift", "donation": True},
        )
        self.lunch, self.gift = (
            event.director.post(f"{event.path}/add-ons", each)["id"] for each in (lunch, gift)
        )
        rules = {"sibling_percent_off": "20", "refund_fee": "5.00"}
        event.director.patch(f"{event.path}/fee-rules", rules)
        code = {"code": "CLUB", "percent_off": "10", "limit": 4}
        self.code = event.director.post(f"{event.path}/promo-codes", code)
        event.director.post(f"{event.path}/prize-lists", {"amounts": ["70", "30"]})
        plans = [{"name": "Adult", "amount": "30"}, {"name": "Family", "amount": "50", "covers": 2}]
        path, self.club_id = f"{club.path}/membership-plans", club.id
        self.plans = [club.owner.post(path, each | {"months": 12}) for each in plans]
        self.director = identify(world.ctx, "TOKEN", event.director.token)
        self.stored, self.account = world.stored(), world.stripe.account(club.stripe_account)

    def play(self, seed, steps):
        run = Run(self, seed)
        try:
            for _ in range(steps):
                writes = run.table.writes
                run.step()
                checks.always(run)
                if run.table.writes != writes:
                    agreement.check(run)
            run.come_to_rest()
            checks.always(run)
            dues_steps.check_at_rest(run)
            agreement.check(run)
            checks.at_rest(run)
            team_steps.check_at_rest(run)
        except Exception as failure:
            failure.add_note(f"Seed {seed}, after: {', '.join(run.trail)}")
            raise


class Run:
    def __init__(self, stage, seed):
        self.stage, self.tally, self.id = stage, stage.tally, stage.event.id
        self.dice, self.trail = random.Random(seed), []
        self.world, self.stripe = stage.world, stage.world.stripe
        self.stripe.forget()
        self.stripe.save(stage.account)
        self.table = MemoryTable(stage.stored)
        self.faults = Faults(self.dice, self.tally, self._meanwhile)
        self.guest = self.faults.around(self.world.ctx, self.table)
        self.director = self.guest.acting_as(stage.director)
        self.calm = replace(self.world.ctx, table=self.table, actor=stage.director)
        self._is_interrupted = False
        # What the people in it know, against which the site is checked.
        self.forms, self.links, self.refund_forms = [], [], []
        self.dues_refund_forms = []
        self.seen = defaultdict(set)  # the totals that Pay was pressed on, by order id
        self.repriced = set()  # entries whose price is no longer just a fee's
        self.receipts = {}  # each as it first was
        self.never_lost = set()  # sessions that were paid after they had expired

    def step(self):
        while True:
            [step] = self.dice.choices(list(STEPS), STEPS.values())
            self.trail.append(step.__name__)
            try:
                return self._take(step)
            except NotNow:
                self.trail.pop()

    def _take(self, step):
        with suppress(Crash, Refusal):
            try:
                step(self)
                self.tally[step.__name__] += 1
            except Problem as refused:
                self.tally[f"refused: {refused.code}"] += 1

    def _meanwhile(self):
        if not self._is_interrupted:
            self._is_interrupted = True
            self.tally["interruption"] += 1
            self.step()
            self._is_interrupted = False

    def pick(self, choices):
        """Recent ones are likelier."""
        if not (choices := list(choices)):
            raise NotNow
        return self.dice.choice(choices[-3:] if self.dice.random() < 0.7 else choices)

    def entries(self):
        return list(self.table.query(f"ENTRIES-OF#{self.id}", Entry))

    @property
    def tournament(self):
        return get_tournament(self.table, self.id)

    def owed(self, entry):
        return balance_of(self.tournament, entry).owed

    def winnings(self):
        if not any(entry.has_played for entry in self.entries()) and not list_payouts(
            self.table, self.id
        ):
            return []
        return ledger_of(self.calm, settled(self.calm, self.id))

    def letters(self):
        partitions = [name for name in self.table.partitions if name.startswith("OUTBOX#")]
        items = (item for name in partitions for item in self.table.items(name))
        return [Letter.model_validate(item["letter"]) for item in items if "letter" in item]

    def undelivered(self):
        return [event for event in self.stripe.all("event") if not event.get("delivered")]

    def deliver(self, event):
        with mock.patch.object(function, "default_context", return_value=self.guest):
            assert self.stripe.send(event) in (200, 503)

    def waiting_jobs(self):
        ids = outbox.due_message_ids(self.table, self.calm.now())
        return [each for each in (outbox.find_message(self.table, i) for i in ids) if each.job]

    def work(self, message, *, acknowledge=True):
        job = _JOBS[message.job.kind].model_validate(message.job.arguments)
        with suppress(Busy):
            for handler in HANDLERS[type(job)]:
                handler(self.guest, job)
            if acknowledge and outbox.find_message(self.table, message.id).job:
                self.table.commit(outbox.save_message(message.revised(job=None)))

    def come_to_rest(self):
        """Nothing goes wrong any more, and days pass until every hold and offer has ended."""
        self.faults.calm = True
        self._catch_up()
        checks.no_old_price_is_payable(self)
        for _ in range(30):
            self.world.wait(days=1, minutes=1)
            settle_lapsed_holds(self.guest)
            self._catch_up()
            reread_recent(self.guest)
            self._catch_up()
            if not list(list_holds(self.table, self.id)):
                return
        raise AssertionError("a hold never ends")

    def _catch_up(self):
        for _ in range(50):
            for event in (events := self.undelivered()):
                self.deliver(event)
            for message in (jobs := self.waiting_jobs()):
                self.work(message)
            if not (events or jobs):
                return
        raise AssertionError("the background work does not end")
