"""Everything a use case needs from outside, wired in one place and passed in."""

import hmac
import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cache, wraps
from typing import TYPE_CHECKING, Concatenate, ParamSpec, TypeVar

from chalicelib.core.clock import Clock, system_clock
from chalicelib.core.errors import NotSignedIn
from chalicelib.core.models import Actor
from chalicelib.gateways.aws import Aws
from chalicelib.gateways.files import Files
from chalicelib.gateways.parameters import Parameters
from chalicelib.gateways.postal import Mailer, Queue
from chalicelib.gateways.retries import retry
from chalicelib.gateways.settings import Settings
from chalicelib.gateways.stripe.types import is_test_key
from chalicelib.gateways.table import Stale, Table

if TYPE_CHECKING:
    from chalicelib.gateways.stripe.client import Stripe

P = ParamSpec("P")
T = TypeVar("T")


@dataclass(frozen=True)
class Context:
    settings: Settings
    clock: Clock
    aws: Aws
    table: Table
    files: Files
    mailer: Mailer
    queue: Queue
    parameters: Parameters
    actor: Actor | None = None  # None for a guest, and for a job
    network: str | None = None  # the address that the request came from; None for a job

    @property
    def stripe(self) -> "Stripe":
        return _stripe(self.parameters["stripe-secret-key"], self.settings.stripe_url)

    @property
    def is_in_test_mode(self) -> bool:
        """Stripe's: no real card can be charged."""
        return is_test_key(self.parameters["stripe-secret-key"])

    def now(self) -> datetime:
        return self.clock()

    def acting_as(self, actor: Actor | None) -> "Context":
        return replace(self, actor=actor)

    def called_from(self, network: str) -> "Context":
        return replace(self, network=network)

    def for_show(self) -> "Context":
        """For what may be a few seconds old, since it is only shown and decides nothing.
        Whoever is signed in may have just changed it, and so reads afresh."""
        return self if self.actor else replace(self, table=self.table.lagging())

    def require_actor(self) -> Actor:
        if not self.actor:
            raise NotSignedIn
        return self.actor

    def url(self, path: str) -> str:
        return self.parameters["site-url"] + path

    def sign(self, purpose: str, *subject: str) -> str:
        """A token that only this site can make, and that is good for one purpose alone."""
        message = "\0".join([purpose, *subject]).encode()
        return hmac.new(self.parameters["signing-key"].encode(), message, "sha256").hexdigest()[:32]

    def is_signed(self, token: str | None, purpose: str, *subject: str) -> bool:
        return hmac.compare_digest((token or "").encode(), self.sign(purpose, *subject).encode())


@cache
def default_context() -> Context:
    return context_for(os.environ, Aws())


def context_for(environment: Mapping[str, str], aws: Aws) -> Context:
    settings = Settings.model_validate(dict(environment))
    return Context(
        settings=settings,
        clock=system_clock,
        aws=aws,
        table=Table(aws, settings.table, settings.retry_seconds),
        files=Files(aws, settings.bucket),
        mailer=Mailer(aws, settings.mail_from, settings.mail_settings),
        queue=Queue(aws, settings.queue_url),
        parameters=Parameters(aws, settings.parameter_path),
    )


@cache
def _stripe(secret_key: str, url: str) -> "Stripe":
    # Imported here because the SDK would add 160 ms to every cold start.
    from chalicelib.gateways.stripe.client import Stripe

    return Stripe(secret_key, url)


def rereading(
    use_case: Callable[Concatenate[Context, P], T],
) -> Callable[Concatenate[Context, P], T]:
    """Runs a use case again from its first read whenever its commit turns out to be stale."""

    @wraps(use_case)
    def run(ctx: Context, /, *args: P.args, **kwargs: P.kwargs) -> T:
        seconds = ctx.settings.retry_seconds
        return retry(lambda: use_case(ctx, *args, **kwargs), on=Stale, seconds=seconds)

    return run
