"""A tournament's dates and times, and what must hold between them."""

from itertools import pairwise

from chalicelib.core.clock import to_instant
from chalicelib.core.errors import Invalid
from chalicelib.tournaments.models import Tournament


def with_schedule_settled(draft: Tournament, before: Tournament | None = None) -> Tournament:
    """The draft, whose times are still as typed, with every time in UTC."""
    if draft.ends_on and draft.ends_on < draft.starts_on:
        raise Invalid.at("ends_on", "before_start", "The last day cannot come before the first.")
    deadline = to_instant(
        draft.registration_deadline,
        draft.zone,
        field="registration_deadline",
        was=before.registration_deadline if before else None,
    )
    rounds = draft.rounds or len(draft.round_times) or None
    typed = [*draft.round_times, *[None] * (rounds or 0)][: rounds or 0]
    were = dict(enumerate(before.round_times)) if before else {}
    times = [
        to_instant(time, draft.zone, field=f"round_times.{index}", was=were.get(index))
        for index, time in enumerate(typed)
    ]
    settled = draft.but(rounds=rounds, round_times=times, registration_deadline=deadline)
    _check_round_order(settled)
    return settled


def _check_round_order(tournament: Tournament) -> None:
    known = [(index, time) for index, time in enumerate(tournament.round_times) if time]
    for (earlier, first), (later, second) in pairwise(known):
        if second <= first:
            message = f"Round {later + 1} must start after round {earlier + 1}."
            raise Invalid.at(f"round_times.{later}", "out_of_order", message)
