"""A tournament's standings, for every package above this one. Nothing here authorises."""

from collections.abc import Mapping
from typing import TypeVar

from chalicelib.gateways.context import Context, rereading
from chalicelib.results import store
from chalicelib.results.slots import Entries, entries_by_id
from chalicelib.standings.store import find_final
from chalicelib.standings.tables import Person, SectionStandings, Standings
from chalicelib.standings.tabulate import tabulate
from chalicelib.tournaments.models import Tournament

P = TypeVar("P", bound=Person)

Tabulated = Mapping[str, list[SectionStandings]]  # by section id


@rereading
def standings_of(ctx: Context, tournament: Tournament) -> Standings:
    """As they were frozen if the tournament is completed, and otherwise as results stand now."""
    entries = entries_by_id(ctx, tournament.id)
    return standings_from(ctx, tournament, store.book_of(ctx.table, tournament), entries)


def standings_from(
    ctx: Context,
    tournament: Tournament,
    book: store.ResultsBook,
    entries: Entries,
    known: Tabulated | None = None,
) -> Standings:
    """The sections that are `known` are not ranked again."""
    if book.progress.completed_at and (final := find_final(ctx.table, tournament.id)):
        return final.but(sections=[relinked(section, entries) for section in final.sections])
    return live_standings(tournament, book, entries, known=known)


def live_standings(
    tournament: Tournament,
    book: store.ResultsBook,
    entries: Entries,
    *,
    final: bool = False,
    known: Tabulated | None = None,
) -> Standings:
    sections = [
        each
        for section in tournament.sections
        for each in (known or {}).get(section.id)
        or tabulate(section, book.results(section.id), entries, book.scoring, final=final)
    ]
    return Standings(tournament_id=tournament.id, scoring=book.scoring, sections=sections)


def relinked(section: SectionStandings, entries: Entries) -> SectionStandings:
    """Who a player is stays open after completion: names are corrected and players merged."""

    def relink(person: P) -> P:
        if entry := entries.get(person.entry_id or ""):
            return person.but(name=str(entry.player.name), player_id=entry.player_id)
        return person

    return section.but(
        players=[relink(p).but(replaced=[*map(relink, p.replaced)]) for p in section.players],
        boards={board: [*map(relink, ranked)] for board, ranked in section.boards.items()},
    )
