"""A context whose calls to the table and to Stripe go wrong at random."""

import contextvars
from dataclasses import dataclass

from chalicelib.gateways.context import Context
from chalicelib.gateways.stripe.types import StripeUnavailable


class Crash(BaseException):
    """The process dies, so no handler sees it."""


@dataclass(frozen=True)
class FaultyContext(Context):
    faulty_stripe: object = None

    @property
    def stripe(self):
        return self.faulty_stripe


class Faults:
    """Before and after each call: a crash, a time-out, or someone else's whole step."""

    def __init__(self, dice, tally, meanwhile):
        self.dice, self.tally, self.meanwhile = dice, tally, meanwhile
        self.calm = False

    def around(self, ctx, table):
        parts = vars(ctx) | {
            "table": _Watched(table, self),
            "faulty_stripe": _Watched(ctx.stripe, self),
        }
        return FaultyContext(**parts)

    def strike(self, call, moment, *, at_stripe):
        if self.calm or call == "verify_event":
            return
        roll = self.dice.random()
        if roll < 0.02:
            contextvars.Context().run(self.meanwhile)  # someone else, not the running function
        elif roll < 0.05 and (at_stripe or call == "commit"):
            self.tally[f"crash {moment} {call}"] += 1
            raise Crash
        elif roll < 0.09 and at_stripe:
            self.tally[f"time-out {moment} {call}"] += 1
            raise StripeUnavailable


class _Watched:
    def __init__(self, service, faults):
        self._service, self._faults = service, faults

    def __getattr__(self, name):
        def call(*arguments, **named):
            at_stripe = not hasattr(self._service, "commit")
            self._faults.strike(name, "before", at_stripe=at_stripe)
            result = getattr(self._service, name)(*arguments, **named)
            self._faults.strike(name, "after", at_stripe=at_stripe)
            return result

        return call
