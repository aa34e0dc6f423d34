"""The byes that can still be asked for, in a tournament `as_for` one section. No I/O."""

from datetime import datetime, timedelta

from pydantic import Field

from chalicelib.core.models import View
from chalicelib.tournaments.bye_rules import rule_for
from chalicelib.tournaments.models import Tournament


class ByeOnOffer(View):
    round: int
    half_point: bool
    ask_before_round: int = Field(description="It closes at the latest when that one is published.")
    closes_at: datetime | None = Field(description="Null if that round has no time.")


def byes_on_offer(tournament: Tournament, now: datetime, paired: int = 0) -> dict[int, ByeOnOffer]:
    """By round: those that a player can still ask for, or give back."""
    notice = timedelta(minutes=tournament.bye_minutes)
    to_come = [number for number in tournament.rounds_to_come(now + notice) if number > paired]
    offers = {}
    for rule in (rule_for(tournament.bye_rules, number) for number in to_come):
        if rule.deadline_round in to_come:
            starts_at = tournament.round_times[rule.deadline_round - 1]
            offers[rule.round] = ByeOnOffer.showing(
                rule,
                ask_before_round=rule.deadline_round,
                closes_at=starts_at - notice if starts_at else None,
            )
    return offers
