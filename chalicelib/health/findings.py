"""A check says what it saw, or raises what is amiss and what to do about it."""

from collections.abc import Callable
from typing import ClassVar, Literal

from chalicelib.core.errors import Busy
from chalicelib.core.models import View

Verdict = Literal["fine", "note", "wrong"]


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
    except Busy as busy:
        return Checkup(name=name, verdict="wrong", seen=busy.message)
