"""The refunds that a payer can count on: the rule's, and any that they were promised. No I/O."""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from chalicelib.core.money import Money
from chalicelib.tournaments.dates.shifting import Shift
from chalicelib.tournaments.fees.terms import RefundPromise
from chalicelib.tournaments.models import Tournament


class RefundOffer(NamedTuple):
    fee: Money
    until: datetime


def promised_by(tournament: Tournament, now: datetime) -> list[RefundPromise]:
    """What its pages say at this moment, if they offer a refund."""
    if not (rule := tournament.refund_rule):
        return []
    ends_at = rule.until or tournament.play_starts_at
    promise = RefundPromise(rule=rule, ends_at=ends_at, starts_on=tournament.starts_on)
    return [promise] if now < ends_at else []


def joined(kept: list[RefundPromise], more: Iterable[RefundPromise]) -> list[RefundPromise]:
    return [*kept, *(each for each in more if each not in kept)]


def refund_offers(
    tournament: Tournament, promises: Iterable[RefundPromise], now: datetime
) -> list[RefundOffer]:
    """The best first. Each of the others keeps more, and lasts longer."""
    every = [
        RefundOffer(each.rule.fee, _end_of(tournament, each))
        for each in [*promises, *promised_by(tournament, now)]
    ]
    offers: list[RefundOffer] = []
    for offer in sorted(every, key=lambda each: (each.fee.minor, now - each.until)):
        if offer.until > (offers[-1].until if offers else now):
            offers.append(offer)
    return offers


def _end_of(tournament: Tournament, promise: RefundPromise) -> datetime:
    """It is put off with the tournament, but never brought forward."""
    shift = Shift(tournament.starts_on - promise.starts_on, tournament.zone, tournament.zone)
    return max(promise.ends_at, shift.time(promise.rule.until) or tournament.play_starts_at)
