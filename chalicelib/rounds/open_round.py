"""One round of one section as its directors work on it: unpaired, a draft, or published."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from chalicelib.core.ids import digest
from chalicelib.gateways.context import Context, rereading
from chalicelib.players.names import parse_name
from chalicelib.results.boards import Board, RoundStatus, boards_in, check_round
from chalicelib.results.crosstable import Participant
from chalicelib.results.section_results import SectionInPlay, section_in_play
from chalicelib.results.store import book_of
from chalicelib.results.who_plays import RoundField, who_plays
from chalicelib.rounds import store
from chalicelib.rounds.models import DraftBoard, RoundDraft
from chalicelib.tournaments.formats import PairingRules

_MOST_NAMED = 10


@dataclass(frozen=True)
class OpenRound:
    in_play: SectionInPlay
    stored: RoundDraft

    @property
    def number(self) -> int:
        return self.stored.round

    @cached_property
    def field(self) -> RoundField:
        is_draft = self.stored.status is RoundStatus.DRAFT and not self.is_published
        return who_plays(self.in_play, self.number, self.stored.entry_ids if is_draft else None)

    @cached_property
    def published_boards(self) -> list[Board[Participant]]:
        return boards_in(self.in_play.results.table.players, self.number)

    @property
    def is_published(self) -> bool:
        return bool(self.published_boards)

    @property
    def status(self) -> RoundStatus:
        """Importing, typing or clearing results can overtake what is stored here."""
        if self.is_published:
            return RoundStatus.PUBLISHED
        if self.stored.status is RoundStatus.PUBLISHED or self._is_overtaken:
            return RoundStatus.UNPAIRED
        return self.stored.status

    @property
    def _is_overtaken(self) -> bool:
        if self.stored.status is not RoundStatus.DRAFT:
            return False
        ids, entries = self.stored.entry_ids, self.field.entries
        return self.number != self.in_play.next_round or any(
            start not in self.field.table.by_start
            or ids.get(start) != (entries[start].id if start in entries else None)
            for start in self.stored.seated
        )

    @cached_property
    def draft(self) -> RoundDraft:
        """The boards as they stand."""
        if self.status is RoundStatus.DRAFT:
            return self.stored
        why = {board.players: board.why for board in self.stored.boards}
        boards = [
            DraftBoard(
                white=(white := board.white.start),
                black=(black := board.black.start),
                why=why.get((white, black), ()),
                number=board.number,
            )
            for board in self.published_boards
        ]
        lines = self.in_play.results.table.players if boards else []
        bye = next((line.start for line in lines if line.game(self.number).is_pairing_bye), None)
        why_bye = self.stored.why_bye if bye == self.stored.bye else ()
        return self.stored.but(boards=boards, bye=bye, why_bye=why_bye, team_byes={})

    @property
    def version(self) -> str:
        """Of the boards as a director saw them. A result that comes in does not change it."""
        return digest(repr(([each.players for each in self.draft.boards], self.draft.bye)))[:12]

    @property
    def rules(self) -> PairingRules:
        return self.stored.rules or self.in_play.pairing_rules

    @cached_property
    def names(self) -> dict[int, str]:
        names = {line.start: str(parse_name(line.name)) for line in self.field.table.players}
        return names | {
            start: str(entry.player.name) for start, entry in self.field.entries.items()
        }

    @cached_property
    def changes(self) -> list[str]:
        """What has changed under a draft since it was paired."""
        return list(self._changes()) if self.status is RoundStatus.DRAFT else []

    def _changes(self) -> Iterator[str]:
        before, now, seated = set(self.stored.playing), set(self.field.playing), self.stored.seated
        if gone := (before - now) & seated:
            yield f"No longer playing this round: {self.listed(gone)}."
        if come := now - before - seated:
            yield f"Now playing, and not paired: {self.listed(come)}."
        if results_before(self.field) != self.stored.results_seen:
            yield "A result or a bye of an earlier round has changed."
        if line_ups_in(self.field) != self.stored.line_ups_seen:
            yield "A team's lineup has changed."

    def listed(self, starts: set[int]) -> str:
        names = sorted(self.names[start] for start in starts)
        more = f" and {len(names) - _MOST_NAMED:,} more" if names[_MOST_NAMED:] else ""
        return ", ".join(names[:_MOST_NAMED]) + more


def results_before(field: RoundField) -> str:
    games = sorted(
        (line.start, number, game.result.value, game.opponent or 0, game.colour or "")
        for line in field.table.players
        for number, game in line.games.items()
        if number < field.round and (game.opponent or game.points)
    )
    return digest(repr(games))


def line_ups_in(field: RoundField) -> str:
    places = [(line.start, line.team, line.board) for line in field.table.players if line.board]
    return digest(repr(places)) if places else ""


@rereading
def open_round(ctx: Context, tournament_id: str, section_id: str, round_number: int) -> OpenRound:
    """For one of the tournament's directors and nobody else."""
    in_play = section_in_play(ctx, tournament_id, section_id)
    check_round(round_number)
    opened = round_of(ctx, in_play, round_number)
    if opened.stored.status is RoundStatus.PUBLISHED and not opened.is_published:
        return read_again(ctx, opened)  # someone may have published it between the two reads
    return opened


@rereading
def read_again(ctx: Context, opened: OpenRound) -> OpenRound:
    """All but the entries, which take the longest and which no change to a round touches."""
    book = book_of(ctx.table, opened.in_play.tournament)
    return round_of(ctx, replace(opened.in_play, book=book), opened.number)


def round_of(ctx: Context, in_play: SectionInPlay, number: int) -> OpenRound:
    draft = store.get_draft(ctx.table, in_play.tournament.id, in_play.section.id, number)
    return OpenRound(in_play, draft)
