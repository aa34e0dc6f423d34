"""What a flyer says, cut and sized to fit one page. No I/O."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from itertools import groupby
from math import ceil
from textwrap import shorten
from typing import NamedTuple

from chalicelib.core.clock import say_time
from chalicelib.core.money import Money
from chalicelib.core.words import counted
from chalicelib.prizes.winners.awards import AwardList, AwardsView
from chalicelib.tournaments.fees.advertised import fee_lists, other_terms, say_price
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.offer import Offer
from chalicelib.tournaments.rated import say_rated

Row = tuple[str, str]

# For each of flyer.css's sizes: the characters across a column, and the lines down one.
_ROOM = {"poster": (27, 7), "large": (34, 16), "medium": (42, 20), "small": (56, 30)}


class FlyerPart(NamedTuple):
    title: str
    rows: list[Row]
    more: int = 0  # rows that there was no room for

    def lines(self, across: int) -> float:
        rows = sum(ceil((len(label) + len(text) + 2) / across) + 0.3 for label, text in self.rows)
        return 2.5 + rows + bool(self.more)


@dataclass(frozen=True)
class Flyer:
    size: str
    fund: str | None
    parts: list[FlyerPart]


def lay_out_flyer(offer: Offer, prizes: AwardsView, now: datetime) -> Flyer:
    """In the largest type that fits. Past the smallest, the longest part gives way."""
    tournament = offer.tournament
    wanted = {
        "Sections": _sections(offer),
        "Rounds": _rounds(tournament),
        "Entry fees" + (", for each round" if tournament.per_round else ""): _fees(tournament, now),
        "Prizes": _prizes(prizes),
    }
    parts = [FlyerPart(title, list(rows)) for title, rows in wanted.items()]
    parts = [part for part in parts if part.rows]
    fund = Money.typed(Decimal(prizes.fund), prizes.currency, field="")
    while True:
        for size, (across, down) in _ROOM.items():
            if _height([part.lines(across) for part in parts], may_split=size == "small") <= down:
                return Flyer(size, say_price(fund) if fund else None, parts)
        longest = max(parts, key=lambda part: part.lines(across))
        cut = FlyerPart(longest.title, longest.rows[:-1], longest.more + 1)
        parts = [cut if part is longest else part for part in parts]


def _height(lines: list[float], *, may_split: bool) -> float:
    """Of the taller column. Only in the smallest type does a part run on into the second."""
    if may_split:
        return sum(lines) / 2 + 1
    return min(max(sum(lines[:at]), sum(lines[at:])) for at in range(len(lines)))


def _sections(offer: Offer) -> Iterator[Row]:
    for each in offer.sections.values():
        section = each.section
        terms = [
            each.eligibility and each.eligibility.removeprefix("For players who are ").rstrip("."),
            say_rated(offer.tournament, section),
            section.rounds and counted(section.rounds, "round"),
            section.time_control,
        ]
        yield section.name, " · ".join(str(term) for term in terms if term)


def _rounds(tournament: Tournament) -> Iterator[Row]:
    """A row for each day, and for each section that has times of its own."""
    schedules = [("", tournament.round_times)]
    for section in tournament.sections:
        if section.round_minutes:
            schedules.append((f"{section.name}, ", tournament.as_for(section.id).round_times))
    for whose, times in schedules:
        starts = [(n, at.astimezone(tournament.zone)) for n, at in enumerate(times, 1) if at]
        for day, on_it in groupby(starts, lambda start: start[1].date()):
            said = (f"R{n}\xa0{_hour(at, tournament)}" for n, at in on_it)
            yield f"{whose}{day:%a, %b} {day.day}", " · ".join(said)


def _hour(at: datetime, tournament: Tournament) -> str:
    return say_time(at, tournament.zone).rpartition(" ")[0].replace(" ", "\xa0")


def _fees(tournament: Tournament, now: datetime) -> Iterator[Row]:
    lists = fee_lists(tournament, now)
    if not tournament.payment_options:
        yield "Entry", "Free"
    for each in lists:
        for label, text in each.lines:
            yield f"{each.sections}, {label}" if each.sections else label, text
    yield from ((label, text) for label, text in other_terms(tournament, now) if text)


def _prizes(prizes: AwardsView) -> Iterator[Row]:
    """The terms come first, so that "based on 60 entries" is never what gets cut."""
    if lists := [each for each in prizes.lists if each.awards]:
        yield "Terms", shorten(" ".join(prizes.terms), 300, placeholder=" More online.")
        yield from ((each.name.replace(": ", ", "), _say_prizes(each)) for each in lists)


def _say_prizes(prizes: AwardList) -> str:
    alike = groupby(award.in_words.replace(".00", "") for award in prizes.awards)
    runs = [(words, len(list(places))) for words, places in alike]
    said = (f"{words} ×{places}" if places > 1 else words for words, places in runs)
    return shorten(", ".join(said), 140, placeholder=" and more")
