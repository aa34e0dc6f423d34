"""What is allowed in a tournament's setup, but is probably not what its director meant."""

from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta

from chalicelib.core.clock import say_date, say_moment
from chalicelib.core.models import find
from chalicelib.core.words import listed
from chalicelib.tournaments.fees.pricing import ordinary, public_options
from chalicelib.tournaments.models import Tournament


def oversights_in(tournament: Tournament, now: datetime) -> list[str]:
    if tournament.cancelled or tournament.completed:
        return []
    names = shared_names(section.name for section in tournament.sections)
    return [
        *_about_dates(tournament, now),
        *names,
        *lapsed_fees(tournament, now),
        *_without_an_ordinary_fee(tournament),
        *_gaps_between_fees(tournament, now),
    ]


def shared_names(names: Iterable[str]) -> list[str]:
    spelled = list(names)
    counts = Counter(name.casefold() for name in spelled)
    shared = {name.casefold(): name for name in spelled[::-1] if counts[name.casefold()] > 1}
    return [
        f"More than one section is called {name}, so players cannot tell them apart."
        for name in shared.values()
    ]


def lapsed_fees(tournament: Tournament, now: datetime) -> list[str]:
    def has_lapsed(section_id: str) -> bool:
        options = public_options(tournament, section_id)
        ends = [each.available_until for each in ordinary(options) or options]
        return bool(ends) and all(end and end <= now for end in ends)

    names = [each.name for each in tournament.sections if not each.closed and has_lapsed(each.id)]
    if not (names and tournament.takes_entries_at(now)):
        return []
    return [f"Every entry fee for {listed(names)} has expired, so nobody can enter."]


def left_free(before: Tournament, after: Tournament) -> list[str]:
    """Sections that are new, or have lost their fees, while others charge."""
    free = [each for each in after.sections if not public_options(after, each.id)]
    names = [
        e.name for e in free if not find(before.sections, e.id) or public_options(before, e.id)
    ]
    if not (names and any(fee.price for fee in ordinary(after.payment_options))):
        return []
    return [
        f"Entry to {listed(names)} will be free, because the fees are for other sections. "
        "To charge, add a fee: it applies to each section that has none of its own."
    ]


def _without_an_ordinary_fee(tournament: Tournament) -> Iterator[str]:
    fees = [(each.name, public_options(tournament, each.id)) for each in tournament.sections]
    if names := [name for name, options in fees if options and not ordinary(options)]:
        yield f"Every fee for {listed(names)} is only for some players, so nobody else can enter."


def _gaps_between_fees(tournament: Tournament, now: datetime) -> list[str]:
    """An early fee that ends before the late one begins. A minute is no gap to speak of."""
    gaps = set()
    for section in tournament.sections:
        fees = ordinary(public_options(tournament, section.id))
        for end in filter(None, (each.available_until for each in fees)):
            rest = [e for e in fees if not e.available_until or e.available_until > end]
            resumes = min((each.available_from or end for each in rest), default=end)
            if resumes > max(end + timedelta(minutes=1), now) and not section.closed:
                gaps.add((end, resumes))
    zone = tournament.zone
    return [
        f"No regular entry fee is on offer from {say_moment(end, zone)} "
        f"until {say_moment(resumes, zone)}."
        for end, resumes in sorted(gaps)
    ]


def _about_dates(tournament: Tournament, now: datetime) -> Iterator[str]:
    last_day = say_date(tournament.last_day)
    if tournament.ends_at <= now:
        yield f"{last_day} is in the past, so players cannot enter."
    opens = tournament.start_of(tournament.starts_on)
    schedules = [tournament.round_times, *map(tournament.round_times_of, tournament.sections)]
    starts = [(number, at) for times in schedules for number, at in enumerate(times, 1) if at]
    if early := [number for number, at in starts if at < opens]:
        yield f"Round {early[0]} starts before the first day."
    if late := [number for number, at in starts if at >= tournament.ends_at]:
        yield f"Round {late[0]} starts after the last day, {last_day}."
