"""A section's lines as they stand: under their entries' details, with substitutions made."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from chalicelib.gateways.context import Context
from chalicelib.registrations.models import Entry
from chalicelib.registrations.store import list_entries
from chalicelib.results.crosstable import Crosstable, Game, Participant, total
from chalicelib.results.models import Results, Substitution
from chalicelib.tournaments.models import Section

Entries = Mapping[str, Entry]  # by id


@dataclass(frozen=True)
class Slots:
    table: Crosstable
    # By entry id: who held that player's slot before, and until which round.
    replaced: dict[str, list[tuple[Participant, int]]]


def as_entered(line: Participant, entry: Entry | None, section: Section) -> Participant:
    """What the entry says comes first. A file fills the gaps, and knows the lineups best."""
    if not entry:
        return replace(line, entry_id=None)
    details, told = entry.player, _told_by(entry, section)
    if line.board:
        del told["team"]
    return replace(
        line,
        entry_id=entry.id,
        name=details.name.family_first,
        grade=details.grade,
        expires_on=details.uscf_expires_on,
        # What an entry has had and no longer has was cleared on purpose.
        **{name: value for name, value in told.items() if value or name in line.copied},
    )


def with_copies_marked(line: Participant, entry: Entry | None, section: Section) -> Participant:
    had = {name for name, value in _told_by(entry, section).items() if value} if entry else set()
    return replace(line, copied=tuple(sorted(had.union(line.copied))))


def _told_by(entry: Entry, section: Section) -> dict[str, Any]:
    details = entry.player
    return {
        "rating": section.rating_of(details),
        "title": details.title,
        "team": details.team,
        "fide_id": details.fide_id,
        "uscf_id": details.uscf_id,
        "nwsrs_id": details.nwsrs_id,
        "federation": details.fide_federation,
        "lichess_username": details.lichess_username,
        "gender": details.gender_on_record.gender,
        "birth_date": details.birth_date,
    }


def slots_of(results: Results, entries: Entries, section: Section) -> Slots:
    lines = results.table.players
    table = results.table.having(
        as_entered(line, entries.get(line.entry_id or ""), section) for line in lines
    )
    replaced: dict[str, list[tuple[Participant, int]]] = {}
    for change in results.substitutions:
        leaving, coming = entries.get(change.replaced_entry_id), entries.get(change.entry_id)
        held = {line.entry_id: line for line in table.players}
        old, new = held.get(change.replaced_entry_id), held.get(change.entry_id)
        if not (leaving and coming and can_share_a_slot(old, new)):
            continue
        slot = old or new or Participant(0, "")  # a file may know the slot by a later holder only
        blank = Participant(slot.start, "", team=slot.team, board=slot.board)
        before = old or as_entered(blank, leaving, section)
        replaced[coming.id] = [*replaced.pop(leaving.id, []), (before, change.from_round - 1)]
        if old or new:
            table = _joined(table, before, new or as_entered(blank, coming, section), change)
    return Slots(table, replaced)


def can_share_a_slot(one: Participant | None, other: Participant | None) -> bool:
    if not (one and other):
        return True
    return not any(game.opponent and other.game(n).opponent for n, game in one.games.items())


def _joined(
    table: Crosstable, before: Participant, after: Participant, change: Substitution
) -> Crosstable:
    """A pairing program may have kept one line for the two players, or one for each."""

    def game_in(number: int) -> Game:
        holder_first = (after, before) if number >= change.from_round else (before, after)
        games = [line.games[number] for line in holder_first if number in line.games]
        return next((game for game in games if game.opponent), games[0])

    def redirected(line: Participant) -> Participant:
        games = {
            number: replace(game, opponent=before.start) if game.opponent == after.start else game
            for number, game in line.games.items()
        }
        return replace(line, games=games)

    stated = [line.stated_points for line in (before, after) if line.stated_points is not None]
    slot = replace(
        after,
        start=before.start,
        games={number: game_in(number) for number in sorted({*before.games, *after.games})},
        stated_points=total(stated) if stated else None,
        stated_rank=min(filter(None, [before.stated_rank, after.stated_rank]), default=None),
        team=before.team if before.board else after.team,
        board=before.board or after.board,
        quad=before.quad or after.quad,
    )
    others = (line for line in table.players if line.start not in (before.start, after.start))
    return table.having(map(redirected, [slot, *others]))


def entries_by_id(ctx: Context, tournament_id: str) -> Entries:
    return {entry.id: entry for entry in list_entries(ctx.table, tournament_id)}
