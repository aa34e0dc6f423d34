"""What several letters say alike."""

from collections.abc import Iterable

from chalicelib.core.clock import say_date, say_dates
from chalicelib.core.words import say_rounds
from chalicelib.gateways.context import Context
from chalicelib.outbox.models import LetterLink
from chalicelib.registrations.models import Entry
from chalicelib.registrations.tokens import entry_url, family_path
from chalicelib.series.next_date import next_in_series
from chalicelib.tournaments.dates.weekly import say_nights
from chalicelib.tournaments.models import Tournament

Fact = tuple[str, object]


def known(facts: Iterable[Fact]) -> list[tuple[str, str]]:
    return [(label, str(value)) for label, value in facts if value]


def players(tournament: Tournament, entries: Iterable[Entry]) -> list[Fact]:
    def place(entry: Entry) -> str:
        parts = [
            tournament.section_name(entry.section_id),
            entry.rounds and say_rounds(entry.rounds),
        ]
        return ", ".join(str(part) for part in parts if part)

    return [("Player", f"{entry.player.name} ({place(entry)})") for entry in entries]


def when_and_where(tournament: Tournament) -> list[Fact]:
    return [
        ("Date", say_dates(tournament.starts_on, tournament.ends_on)),
        ("Nights", say_nights(tournament)),
        ("Place", tournament.where),
    ]


def next_date(ctx: Context, tournament: Tournament) -> list[str]:
    """So that one canceled date is not taken for the end of its series."""
    following = next_in_series(ctx, tournament)
    return [f"The next date is {say_date(following.starts_on)}."] if following else []


def own_links(ctx: Context, tournament: Tournament, entries: list[Entry]) -> list[LetterLink]:
    links = []
    for entry in entries:
        whose = f": {entry.player.name}" if len(entries) > 1 else ""
        links.append(
            LetterLink(label=f"See or change this entry{whose}", url=entry_url(ctx, entry))
        )
        if tournament.self_withdrawal and entry.registered_at:
            leave = entry_url(ctx, entry, "/withdraw")
            links.append(LetterLink(label=f"Withdraw from this tournament{whose}", url=leave))
    return links


def family_link(ctx: Context, entry: Entry) -> LetterLink:
    """Only for a letter to the entry's own address."""
    return LetterLink(label="See all your players’ boards", url=ctx.url(family_path(ctx, entry)))
