"""Reads all that a tournament's reports rest on. It authorises nobody."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date

from chalicelib.clubs.store import get_club
from chalicelib.gateways.context import Context, rereading
from chalicelib.registrations.models import Entry
from chalicelib.reports import store
from chalicelib.reports.event import ReportedEvent, ReportedSection
from chalicelib.reports.lines import by_who_played, table_of_games
from chalicelib.reports.models import ExtraGame
from chalicelib.results.crosstable import Crosstable, Participant
from chalicelib.results.section_players import new_line
from chalicelib.results.section_results import SectionInPlay, read_section
from chalicelib.results.slots import as_entered, slots_of
from chalicelib.results.who_plays import still_in
from chalicelib.rounds.store import get_draft
from chalicelib.tournaments.formats import PairingRules, RatingBody
from chalicelib.tournaments.models import MOST_ROUNDS, Tournament


@rereading
def gather(ctx: Context, tournament: Tournament) -> ReportedEvent:
    first = read_section(ctx, tournament, tournament.sections[0].id)
    rated = [replace(first, section=section) for section in tournament.sections if section.rated_by]
    sections = [_section(ctx, in_play) for in_play in rated]
    games = store.list_extra_games(ctx.table, tournament.id)
    officials = tournament.or_else(get_club(ctx.table, tournament.club_id))
    if officials.uscf_affiliate_id and not officials.host_federation:
        officials = officials.but(host_federation="USA")
    return ReportedEvent(
        name=tournament.name,
        starts_on=tournament.starts_on,
        ends_on=tournament.last_day,
        city=tournament.city,
        state=tournament.state,
        postal_code=tournament.postal_code,
        officials=officials,
        sections=[*sections, *_extra_sections(rated, sections, games)],
        scoring=first.book.scoring,
        details={entry.id: entry.player for entry in first.entries.values()},
    )


def has_rounds_left(in_play: SectionInPlay) -> bool:
    """With no number announced, any round may have been the last."""
    if in_play.book.progress.completed_at:
        return False
    is_short = in_play.rounds is not None and in_play.has_rounds_left
    return is_short or not in_play.results.table.rounds_paired


def _section(ctx: Context, in_play: SectionInPlay) -> ReportedSection:
    section, own = in_play.section, in_play.tournament.as_for(in_play.section.id)
    table = by_who_played(slots_of(in_play.results, in_play.entries, section))
    table = _under_latest_entries(in_play, table)
    paired = {p.entry_id for p in table.players if any(g.opponent for g in p.games.values())}
    to_come = still_in(in_play) if has_rounds_left(in_play) else []
    return ReportedSection(
        id=section.id,
        name=section.name,
        how=section.but(rounds=own.rounds, time_control=own.time_control),
        table=table,
        has_rounds_left=has_rounds_left(in_play),
        awaited=[new_line(in_play, entry, 0) for entry in to_come if entry.id not in paired],
        round_days=dict(_round_days(in_play, own)),
        paired_by_dutch=RatingBody.FIDE in section.rated_by and _was_paired_by_dutch(ctx, in_play),
        apart=[(each.id, other) for each in in_play.entries.values() for other in each.apart_from],
    )


def _under_latest_entries(in_play: SectionInPlay, table: Crosstable) -> Crosstable:
    """An ID that is added to a re-entry is that of the first entry's games too."""
    next_entry = {each.re_entry_of: each for each in in_play.entries.values() if each.re_entry_of}

    def latest(line: Participant) -> Participant:
        entry: Entry | None = None
        while later := next_entry.get(entry.id if entry else line.entry_id or ""):
            entry = later
        return as_entered(line, entry, in_play.section) if entry else line

    return table.having(map(latest, table.players))


def _round_days(in_play: SectionInPlay, own: Tournament) -> Iterator[tuple[int, date]]:
    times = dict(enumerate(own.round_times, 1))
    for number in range(1, max(MOST_ROUNDS, in_play.results.table.rounds) + 1):
        if time := times.get(in_play.section.announced(number)):
            yield number, time.astimezone(own.zone).date()
        elif own.starts_on == own.last_day:
            yield number, own.starts_on


def _was_paired_by_dutch(ctx: Context, in_play: SectionInPlay) -> bool:
    last = in_play.results.table.rounds_paired
    draft = get_draft(ctx.table, in_play.tournament.id, in_play.section.id, last)
    return draft.rules is PairingRules.FIDE_DUTCH


def _extra_sections(
    rated: list[SectionInPlay], sections: list[ReportedSection], games: list[ExtraGame]
) -> Iterator[ReportedSection]:
    for in_play, section in zip(rated, sections, strict=True):
        entries = in_play.entries
        table = table_of_games(
            (new_line(in_play, white, 0), new_line(in_play, black, 0), game.result)
            for game in games
            if game.section_id == section.id
            and (white := entries.get(game.white_entry_id))
            and (black := entries.get(game.black_entry_id))
        )
        if table.players:
            yield ReportedSection(
                id=section.id,
                name=section.name,
                part="extra games",
                how=section.how,
                table=_under_latest_entries(in_play, table),
                is_extra=True,
            )
