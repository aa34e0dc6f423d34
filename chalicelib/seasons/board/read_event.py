"""Copies what a season needs from a tournament, so that a recomputation reads no roster."""

from datetime import datetime
from decimal import Decimal

from chalicelib.gateways.context import Context
from chalicelib.registrations.directing.link_players import linked_entries
from chalicelib.registrations.models import Entry
from chalicelib.seasons.board.plays import plays_in
from chalicelib.seasons.models import ANSWERS, Entrant, Season, SeasonEvent, SectionResult
from chalicelib.seasons.people import email_hash
from chalicelib.seasons.points.decimals import rounded
from chalicelib.standings.store import find_final
from chalicelib.standings.tables import Standing, Standings
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.store import get_tournament


def read_event(ctx: Context, season: Season, event: SeasonEvent) -> SeasonEvent:
    """A closed season keeps its results, and follows only who its players are."""
    tournament = get_tournament(ctx.table, event.tournament_id)
    if not season.closed:
        final = None if tournament.cancelled else find_final(ctx.table, tournament.id)
        event = event.but(
            name=tournament.name,
            held_on=tournament.starts_on,
            completed_at=final and final.completed_at,
            scoring=event.scoring or (season.scoring if final else None),
            sections=results_in(final) if final else [],
        )
    placed = [entry_id for each in event.sections for entry_id, _ in each.finishes if entry_id]
    played = [id_ for each in event.sections for id_, play in each.plays.items() if play.attended]
    entries = linked_entries(
        ctx, tournament.id, [*placed, *event.bonuses, *played] if event.completed_at else []
    )
    entrants = {entry.id: _entrant(tournament, entry) for entry in entries}
    return event.but(entrants=entrants, corrected=_corrections(event, entrants, ctx.now()))


def results_in(standings: Standings) -> list[SectionResult]:
    """A slot is under whoever finished in it, so a substitute takes its points."""
    return [
        SectionResult(
            name=section.name,
            finishes=[(player.entry_id, score_of(player)) for player in section.players],
            places=[player.place for player in section.players],
            plays=plays_in(section),
        )
        for section in standings.sections
        if section.players
    ]


def score_of(player: Standing) -> Decimal | None:
    return rounded(player.points) if player.scored else None


def _entrant(tournament: Tournament, entry: Entry) -> Entrant:
    details = entry.player
    return Entrant(
        player_id=str(entry.player_id),
        email_hash=entry.email and email_hash(entry.email),
        rating=tournament.section_even_if_removed(entry.section_id).rating_of(details),
        birth_date=details.birth_date,
        gender=details.gender_on_record.gender,
        grade=details.grade,
        team=details.team,
    )


def _corrections(
    event: SeasonEvent, entrants: dict[str, Entrant], now: datetime
) -> dict[str, dict[str, datetime]]:
    corrected = dict(event.corrected)
    for entry_id in entrants.keys() & event.entrants.keys():
        old, new = event.entrants[entry_id], entrants[entry_id]
        if changed := [name for name in ANSWERS if getattr(old, name) != getattr(new, name)]:
            corrected[entry_id] = corrected.get(entry_id, {}) | dict.fromkeys(changed, now)
    return corrected
