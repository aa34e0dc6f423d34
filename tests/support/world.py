"""The real app and functions, wired as in production, with the sandbox's stand-ins around them."""

import os
import re
from contextlib import contextmanager
from datetime import timedelta
from itertools import count
from unittest import mock

from chalicelib.gateways.aws import Aws
from chalicelib.gateways.context import default_context
from chalicelib.gateways.parameters import Parameters
from chalicelib.gateways.table import Table
from infra.sandbox import environment, lambda_host, loopback
from infra.sandbox.controls import stand_ins
from infra.sandbox.mailbox import Mailbox
from infra.sandbox.provision import NAME, create_table, provision
from infra.sandbox.rating_stand_ins.services import RatingServices
from infra.sandbox.stripe_stand_in import LIVE_KEY, Refusal
from infra.sandbox.stripe_stand_in.ledger import Ledger
from infra.sandbox.triggers import Triggers
from tests.support.club import Club
from tests.support.person import SITE, Person
from tests.support.roles import Roles


class World:
    @classmethod
    @contextmanager
    def running(cls, aws_url, folder):
        with loopback.listen() as listener:
            world = cls(aws_url, folder, loopback.url_of(listener))
            with loopback.serving(listener, stand_ins(world.stripe, ratings=world.ratings)):
                yield world

    def __init__(self, aws_url, folder, stripe_url):
        self._numbers = count(1)
        self.stripe = Ledger(folder / "stripe.jsonl", stripe_url, lambda_host.deliver_webhook)
        self.ratings = RatingServices()
        self._environment = environment.isolated(os.environ, aws_url)
        with mock.patch.dict(os.environ, self._environment):
            self._aws = Aws()
            self._environment |= provision(self._aws, site_url=SITE, stripe_url=stripe_url)
        self._folder = folder
        self.ctx = None

    @contextmanager
    def afresh(self, clock):
        """Empties the world, and makes it the one that the app's handlers run in."""
        self._clock = clock
        with mock.patch.dict(os.environ, self._environment):
            if default_context() is not self.ctx:  # another world ran last
                default_context.cache_clear()
                self.ctx = default_context()
                self.mailbox = Mailbox(self._folder / "mail.jsonl", self.ctx)
                self._roles = Roles(self.ctx)
            self._aws.client("dynamodb").delete_table(TableName=NAME)
            create_table(self._aws)
            self.forget_what_was_read()
            self._empty_queues()
            self.triggers = Triggers(self._aws)
            self.mailbox.messages.clear()
            self.stripe.forget()
            self.ratings.forget()
            with self._roles.enforced():
                yield

    def forget_what_was_read(self):
        """As if another process took the next request."""
        vars(self.ctx)["table"] = self.table_of_another_process()

    def forget_parameters(self):
        vars(self.ctx)["parameters"] = Parameters(self.ctx.aws, self.ctx.settings.parameter_path)

    @contextmanager
    def with_parameter(self, name, value):
        """As after a deployment that stored it."""

        def store(value):
            self._aws.client("ssm").put_parameter(
                Name=f"/{NAME}/{name}", Value=value, Type="SecureString", Overwrite=True
            )
            self.forget_parameters()

        usual = self.ctx.parameters[name]
        store(value)
        try:
            yield
        finally:
            store(usual)

    def gone_live(self):
        return self.with_parameter("stripe-secret-key", LIVE_KEY)

    def in_another_process(self):
        return mock.patch.dict(vars(self.ctx), table=self.table_of_another_process())

    def table_of_another_process(self):
        return Table(self.ctx.aws, self.ctx.settings.table, self.ctx.settings.retry_seconds)

    def _empty_queues(self):
        sqs = self._aws.client("sqs")
        for url in sqs.list_queues()["QueueUrls"]:
            sqs.purge_queue(QueueUrl=url)

    def run_background(self):
        """Runs the stream, queue and upload functions until they have nothing left to do."""
        pumps = (self.triggers.pump_uploads, self.triggers.pump_stream, self.triggers.pump_work)
        for _ in range(200):
            if not [pump for pump in pumps if pump()]:
                return
        raise AssertionError("the background work does not end")

    def wait(self, **time):
        """Time passes, but no scheduled function runs."""
        self._clock.shift(timedelta(**time))

    def stop_the_clock(self):
        """From now on only `wait` moves it."""
        self._clock.move_to(self.ctx.now().replace(second=0, microsecond=0), tick=False)

    def run_schedule(self):
        self.triggers.run_schedule()
        self.run_background()

    def mail_to(self, address):
        self.run_background()
        return [message for message in self.mailbox.messages if message["to"] == address]

    def link_in_last_mail_to(self, address, containing=""):
        links = re.findall(rf"{SITE}(/\S+)", self.mail_to(address)[-1]["text"])
        return next(link for link in links if containing in link)

    def set_to(self, **settings):
        """A context in which the stack has other settings."""
        return mock.patch.dict(vars(self.ctx.settings), settings)

    def stored(self):
        """Every item in the table."""
        return self._aws.client("dynamodb").scan(TableName=NAME)["Items"]

    def guest(self):
        return Person()

    def person(self, email=None):
        """Someone with an API token and a signed-in browser."""
        return Person.signed_in(self.ctx, email or f"person{next(self._numbers)}@example.com")

    def club(self, **details):
        return Club(self, **details)

    def pay(self, order, *, webhook=True):
        session = self.stripe.pay(session_id(order))
        if webhook:
            self.stripe.deliver_events()
        return session

    def session_of(self, order):
        return self.stripe.session(session_id(order))

    @contextmanager
    def stripe_down(self):
        def fail(method, path):
            raise Refusal("Stripe is having trouble.", 500, "api_error")

        with self.before_stripe_calls(fail):
            yield

    @contextmanager
    def before_stripe_calls(self, hook):
        usual, self.stripe.on_call = self.stripe.on_call, hook
        try:
            yield
        finally:
            self.stripe.on_call = usual


def session_id(order):
    return order["checkout_url"].rpartition("/")[2]
