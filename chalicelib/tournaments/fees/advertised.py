"""A section's prices, as the public is told them. No I/O."""

from collections.abc import Iterator, Sequence
from datetime import datetime, time, timedelta
from itertools import groupby
from typing import NamedTuple

from chalicelib.core.clock import say_time
from chalicelib.core.money import Money
from chalicelib.core.words import listed
from chalicelib.tournaments.fees.pricing import is_within, options_of
from chalicelib.tournaments.fees.refund_offers import RefundOffer, refund_offers
from chalicelib.tournaments.fees.terms import RefundPromise
from chalicelib.tournaments.models import PaymentOption, Tournament


class FeeList(NamedTuple):
    sections: str | None  # None where it is for them all
    lines: list[tuple[str, str]]


def fee_lists(tournament: Tournament, now: datetime) -> list[FeeList]:
    """Sections that charge alike share one."""
    alike: dict[tuple[tuple[str, str], ...], list[str]] = {}
    for section in tournament.sections:
        if not section.closed:
            alike.setdefault(tuple(_lines(tournament, section.id, now)), []).append(section.name)
    return [
        FeeList(listed(names) if len(alike) > 1 else None, list(lines))
        for lines, names in alike.items()
        if lines
    ]


def other_terms(tournament: Tournament, now: datetime) -> list[tuple[str, str | None]]:
    sibling = tournament.sibling_discount
    off = sibling and (
        say_price(sibling.amount_off) if sibling.amount_off else f"{sibling.percent}%"
    )
    add_ons = (
        f"{each.name}: {'any amount' if each.price is None else say_price(each.price)}"
        for each in tournament.add_ons
    )
    return [
        ("Siblings", f"{off} off for each after the first, when entered together" if off else None),
        ("Add-ons", "; ".join(add_ons)),
        ("Refunds", say_refund_rule(tournament, now)),
    ]


def say_refund_rule(
    tournament: Tournament, now: datetime, promises: Sequence[RefundPromise] = ()
) -> str | None:
    if not (tournament.refund_rule or promises):
        return None
    if not (offers := refund_offers(tournament, promises, now)):
        return "The time for refunds on withdrawing has passed."
    said = " ".join(_say_offer(tournament, each) for each in offers)
    gift = " Donations are not." if any(e.price is None for e in tournament.add_ons) else ""
    return said + gift


def _say_offer(tournament: Tournament, offer: RefundOffer) -> str:
    less = f", less {say_price(offer.fee)}" if offer.fee else " in full"
    return f"Withdraw by {say_deadline(tournament, offer.until)} and your card is refunded{less}."


def _lines(tournament: Tournament, section_id: str, now: datetime) -> Iterator[tuple[str, str]]:
    """Fees that are for the same players, and follow one another, make one line."""
    runs: list[list[PaymentOption]] = []
    for option in options_of(tournament, section_id):
        is_shown = not (option.only_for and option.only_for.directors)
        if is_shown and is_within(None, option.available_until, now):
            run = next((each for each in runs if _continues(each, option)), None)
            if run is None:
                runs.append(run := [])
            run.append(option)
    for run in sorted(runs, key=lambda each: each[0].only_for is not None):
        first = run[0]
        terms = [
            say_prices(tournament, run, now),
            first.pay_at_venue and "paid at the venue",
            first.only_for and f"for {first.only_for.who}",
            first.prize_deduction
            and f"with {say_price(first.prize_deduction)} deducted from any prize",
        ]
        label = "Entry" if run[1:] and not first.only_for else first.description
        yield label, ", ".join(str(each) for each in terms if each)


def _continues(run: Sequence[PaymentOption], option: PaymentOption) -> bool:
    def terms(each: PaymentOption) -> tuple[object, ...]:
        return each.only_for, each.pay_at_venue, each.prize_deduction, bool(each.price)

    has_its_own_end = all(each.available_until != option.available_until for each in run)
    return has_its_own_end and terms(run[0]) == terms(option)


def say_prices(tournament: Tournament, options: Sequence[PaymentOption], now: datetime) -> str:
    """The lowest of them from now on, such as "$80 by Jan 8, then $95"."""

    def lowest(at: datetime) -> Money | None:
        on_offer = (e for e in options if is_within(e.available_from, e.available_until, at))
        return min((each.price for each in on_offer), default=None)

    ends = {at for each in options for at in (each.available_from, each.available_until) if at}
    moments = [now, *sorted(at for at in ends if at > now)]
    spans = [(price, next(during)) for price, during in groupby(moments, lowest)]
    parts, gap_began = [], None
    for (price, start), end in zip(spans, [*(at for _, at in spans[1:]), None], strict=True):
        if price is None:
            gap_began = start
            continue
        # A fee that ends at 23:59 and one that starts at midnight leave no gap to speak of.
        is_late = gap_began and start - gap_began > timedelta(minutes=1)
        since = f" from {_say_start(tournament, start)}" if is_late else ""
        until = f" by {say_deadline(tournament, end)}" if end else ""
        parts.append(f"{say_price(price)}{since}{until}")
        gap_began = None
    return ", then ".join(parts)


def say_price(price: Money) -> str:
    return str(price).removesuffix(".00") if price else "Free"


def say_deadline(tournament: Tournament, at: datetime) -> str:
    """The day alone, if it runs to the end of one."""
    last = at.astimezone(tournament.zone) - timedelta(minutes=1)
    return _day(last) if last.time() >= time(23, 58) else _say_start(tournament, at)


def _say_start(tournament: Tournament, at: datetime) -> str:
    local = at.astimezone(tournament.zone)
    return _day(local) + (
        f" at {say_time(at, tournament.zone)}" if local.time() != time.min else ""
    )


def _day(local: datetime) -> str:
    return f"{local:%b} {local.day}"
