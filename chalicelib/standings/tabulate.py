"""A section's results and entries to its standings."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby, starmap
from typing import Any

from chalicelib.players.names import parse_name
from chalicelib.registrations.models import Entry, EntryStatus
from chalicelib.results.crosstable import Participant
from chalicelib.results.models import Results, Scoring
from chalicelib.results.slots import Entries, Slots, slots_of
from chalicelib.results.stated_ranks import fingerprint
from chalicelib.standings import teams
from chalicelib.standings.ranking import Ranked, rank
from chalicelib.standings.tables import Replaced, SectionStandings, Standing
from chalicelib.tournaments.models import Section


def tabulate(
    section: Section, results: Results, entries: Entries, scoring: Scoring, *, final: bool = False
) -> list[SectionStandings]:
    slots = slots_of(results, entries, section)
    if final:
        slots = replace(slots, table=slots.table.without_advance_byes())
    tiebreaks = scoring.tiebreaks_for(slots.table)
    stated_for = results.ranks_stated_for
    whole = SectionStandings(
        section_id=section.id,
        name=section.name,
        rounds=slots.table.rounds_paired,
        tiebreaks=tiebreaks,
        ranks_are_stated=stated_for is not None,
        stale=stated_for is not None and stated_for != fingerprint(results, scoring),
    )
    ranked = rank(slots.table, scoring.rules, tiebreaks, as_stated=whole.ranks_are_stated)

    def part(quad: int | None, in_quad: Iterable[Ranked]) -> SectionStandings:
        named = whole.but(quad=quad, name=f"{section.name}, quad {quad}") if quad else whole
        players = [_standing(each, slots, entries) for each in in_quad]
        if not whole.ranks_are_stated:
            players = _with_given_up_entries_last(players)
        if not scoring.team_event:
            best = teams.rank_by_best_scores(players, scoring.team_best_scores, entries)
            return named.but(players=players, teams=best)
        players, unplayed = teams.with_boards(players), slots.table.unplayed_matches
        return named.but(
            players=players,
            teams=teams.rank_by_matches(players, scoring.teams_ranked_by, unplayed),
            boards=teams.rank_boards(players, scoring.board_minimum_games),
        )

    return [*starmap(part, groupby(ranked, key=lambda each: each.player.quad))] or [whole]


def _with_given_up_entries_last(players: list[Standing]) -> list[Standing]:
    """So that nobody is placed behind the same person twice."""
    if not any(each.re_entered for each in players):
        return players
    order = sorted(players, key=lambda each: each.re_entered)
    return [each.but(place=place) for place, each in enumerate(order, 1)]


def _has_re_entered(entry: Entry | None, entries: Entries) -> bool:
    if not entry or entry.has_seat:
        return False
    later = entries.get(entry.re_entered_as or "")
    return later is not None and (later.has_played or later.status is EntryStatus.REGISTERED)


def _standing(ranked: Ranked, slots: Slots, entries: Entries) -> Standing:
    player = ranked.player
    entry = entries.get(player.entry_id or "")
    return Standing(
        **_person(player, entries),
        place=ranked.rank,
        start=player.start,
        points=ranked.points,
        scored=ranked.scored,
        tiebreaks=ranked.tiebreaks,
        performance=ranked.performance,
        games=player.games,
        withdrawn=entry is not None and not entry.has_seat,
        re_entered=_has_re_entered(entry, entries),
        replaced=[
            Replaced(**_person(before, entries), last_round=last_round)
            for before, last_round in slots.replaced.get(player.entry_id or "", [])
        ],
        title=player.title,
        team=player.team,
        board=player.board,
        gender=player.gender,
        birth_date=player.birth_date,
        grade=player.grade,
    )


def _person(player: Participant, entries: Entries) -> dict[str, Any]:
    entry = entries.get(player.entry_id or "")
    return {
        "entry_id": player.entry_id,
        "player_id": entry and entry.player_id,
        "name": str(entry.player.name if entry else parse_name(player.name)),
        "rating": player.rating,
    }
