"""A tournament's dates and times, and what must hold between them."""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from itertools import pairwise
from typing import Any

from chalicelib.core.clock import to_instant
from chalicelib.core.errors import Invalid
from chalicelib.tournaments.dates.shifting import CUT_OFFS
from chalicelib.tournaments.models import Tournament

WINDOW = ("available_from", "available_until")


def with_schedule_settled(draft: Tournament, before: Tournament | None = None) -> Tournament:
    """The draft, whose times are still as typed, with every time in UTC."""
    if draft.ends_on and draft.ends_on < draft.starts_on:
        raise Invalid.at("ends_on", "before_start", "The last day cannot come before the first.")
    moments = {
        name: to_instant(
            getattr(draft, name), draft.zone, field=name, was=getattr(before, name, None)
        )
        for name in CUT_OFFS
    }
    rounds = draft.rounds or len(draft.round_times) or None
    typed = [*draft.round_times, *[None] * (rounds or 0)][: rounds or 0]
    were = dict(enumerate(before.round_times)) if before else {}
    times = [
        to_instant(time, draft.zone, field=f"round_times.{index}", was=were.get(index))
        for index, time in enumerate(typed)
    ]
    settled = draft.but(rounds=rounds, round_times=times, **moments)
    if not rounds and (draft.per_round or draft.bye_limit):
        field = "per_round" if draft.per_round else "bye_limit"
        raise Invalid.at(field, "no_rounds", "Set the number of rounds under Details first.")
    _check_opening(settled)
    _check_round_order(settled)
    for index, time in enumerate(times):
        if time and time != were.get(index) and time < draft.start_of(draft.starts_on):
            message = f"Round {index + 1} cannot start before the first day."
            raise Invalid.at(f"round_times.{index}", "before_start", message)
    return settled


def _check_opening(tournament: Tournament) -> None:
    opens_at = tournament.registration_opens_at
    if opens_at and opens_at >= tournament.closes_at:
        message = "Registration must open before it closes."
        raise Invalid.at("registration_opens_at", "after_closing", message)


def _check_round_order(tournament: Tournament) -> None:
    known = [(index, time) for index, time in enumerate(tournament.round_times) if time]
    for (earlier, first), (later, second) in pairwise(known):
        if second <= first:
            message = f"Round {later + 1} must start after round {earlier + 1}."
            raise Invalid.at(f"round_times.{later}", "out_of_order", message)


def minutes_into(tournament: Tournament, typed: Sequence[datetime | None]) -> list[int | None]:
    """A section's own round times, as it stores them."""
    zone, midnight = tournament.zone, tournament.start_of(tournament.starts_on)
    times = [to_instant(time, zone, field=f"round_times.{at}") for at, time in enumerate(typed)]
    _check_round_order(tournament.but(round_times=times))
    for at, time in enumerate(times):
        if time and time < midnight:
            message = f"Round {at + 1} cannot start before the first day."
            raise Invalid.at(f"round_times.{at}", "before_start", message)
    minutes = [
        (t.astimezone(zone) - midnight) // timedelta(minutes=1) if t else None for t in times
    ]
    return minutes if any(times) else []


def settled_window(
    tournament: Tournament, before: object, changes: Mapping[str, Any]
) -> dict[str, datetime | None]:
    """When an option or a code is available, once these changes are made."""
    window: dict[str, datetime | None] = {}
    for end in WINDOW:
        was = getattr(before, end)
        window[end] = to_instant(changes.get(end, was), tournament.zone, field=end, was=was)
    opens, closes = window.values()
    if opens and closes and closes <= opens:
        raise Invalid.at("available_until", "before_start", "The end must come after the start.")
    return window
