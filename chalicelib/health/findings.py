"""A check says what it saw, or raises what is amiss and what to do about it."""

from collections.abc import Callable
from typing import ClassVar, Literal

from chalicelib.core.errors import Busy
from chalicelib.core.models import View
from chalicelib.gateways.stripe.types import KeyRefused

Verdict = Literal["fine", "note", "wrong"]
NEW_KEY = "clubknight deploy --secret stripe-secret-key"


class Checkup(View):
    name: str
    verdict: Verdict
    seen: str
    next_step: str | None = None


class Amiss(Exception):
    verdict: ClassVar[Verdict] = "wrong"

    def __init__(self, seen: str, next_step: str | None = None) -> None:
        self.seen = seen
        self.next_step = next_step


class WorthKnowing(Amiss):
    """Nothing is broken."""

    verdict = "note"


def checked(name: str, check: Callable[[], str]) -> Checkup:
    try:
        return Checkup(name=name, verdict="fine", seen=check())
    except Amiss as amiss:
        return Checkup.showing(amiss, name=name)
    except KeyRefused as refusal:
        seen = f"Stripe refuses the site's key. It said: {refusal.reason}"
        cure = f"Copy the standard secret key from Stripe's Developers page, and run: {NEW_KEY}"
    except Busy as busy:
        seen, cure = busy.message, "If it lasts an hour, see the status pages of AWS and Stripe."
    return Checkup(name=name, verdict="wrong", seen=seen, next_step=cure)
