"""The boards of every section, read without the tournament's entries, which may be thousands."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

from chalicelib.gateways.context import Context, rereading
from chalicelib.players.names import parse_name
from chalicelib.registrations.store import find_entries, get_desk
from chalicelib.results.boards import Board, boards_in
from chalicelib.results.crosstable import Participant
from chalicelib.results.section_results import SectionInPlay
from chalicelib.results.store import book_of
from chalicelib.scorers.models import BoardAddress
from chalicelib.tournaments.models import Section, Tournament


@dataclass(frozen=True)
class HallBoard:
    in_play: SectionInPlay
    round: int
    board: Board[Participant]

    @property
    def address(self) -> BoardAddress:
        return BoardAddress(self.in_play.section.id, self.round, self.board.number)

    @property
    def is_pending(self) -> bool:
        return self.board.games[0].is_pending

    @property
    def lines(self) -> tuple[Participant, Participant]:
        return self.board.white, self.board.black

    @property
    def teams(self) -> list[str]:
        """White's and Black's, in a team match."""
        teams = [line.team for line in self.lines if line.team]
        return teams if self.in_play.book.scoring.team_event and len(set(teams)) == 2 else []

    def holder_of(self, line: Participant) -> str | None:
        return holder_of(self.in_play, line, self.round)

    def name_of(self, line: Participant) -> str:
        entry = self.in_play.entries.get(self.holder_of(line) or "")
        return str(entry.player.name if entry else parse_name(line.name))


def holder_of(in_play: SectionInPlay, line: Participant, round_number: int) -> str | None:
    """The entry that plays the line in that round, which may be a substitute's."""
    entry_id = line.entry_id
    for change in in_play.results.substitutions:
        if change.replaced_entry_id == entry_id and change.from_round <= round_number:
            entry_id = change.entry_id
    return entry_id


@rereading
def games_only(ctx: Context, tournament: Tournament) -> list[SectionInPlay]:
    """Every section, with no entries. It authorises nobody."""
    book, desk = book_of(ctx.table, tournament), get_desk(ctx.table, tournament.id)
    return [SectionInPlay(tournament, section, book, {}, desk) for section in tournament.sections]


@rereading
def games_of(ctx: Context, tournament: Tournament, section: Section) -> SectionInPlay:
    """The same, for one section alone."""
    book = book_of(ctx.table, tournament, only=section.id)
    return SectionInPlay(tournament, section, book, {}, get_desk(ctx.table, tournament.id))


def with_entries_of(
    ctx: Context, sections: list[SectionInPlay], boards: Iterable[HallBoard]
) -> list[SectionInPlay]:
    ids = (id_ for each in boards for p in each.lines for id_ in (p.entry_id, each.holder_of(p)))
    found = find_entries(ctx.table, sections[0].tournament.id, filter(None, ids))
    entries = {entry.id: entry for entry in found if entry.status.is_listed}
    return [replace(in_play, entries=entries) for in_play in sections]


def boards_of(in_play: SectionInPlay, round_number: int) -> list[HallBoard]:
    boards = boards_in(in_play.results.table.players, round_number)
    return [HallBoard(in_play, round_number, board) for board in boards]


def boards_numbered(in_play: SectionInPlay, round_number: int, number: int) -> list[HallBoard]:
    """Only a round from a file has to be laid out whole, since its games carry no numbers."""
    lines = [p for p in in_play.results.table.players if p.game(round_number).board == number]
    boards = boards_in(lines or in_play.results.table.players, round_number)
    return [HallBoard(in_play, round_number, each) for each in boards if each.number == number]


def boards_on_now(in_play: SectionInPlay) -> Iterator[HallBoard]:
    """The round that is being played or has just ended, and what is left of earlier ones."""
    now = _rounds_on_now(in_play)

    def is_on(line: Participant, number: int) -> bool:
        rounds = now[line.quad]
        return number in rounds or (number < rounds.start and line.game(number).is_pending)

    return _boards_where(in_play, is_on)


def boards_just_ended(in_play: SectionInPlay) -> Iterator[HallBoard]:
    """A table that was paired at once moves on with its last tap, which may have been a slip."""
    if in_play.is_paired_at_once:
        now = _rounds_on_now(in_play)
        yield from _boards_where(in_play, lambda line, number: number == now[line.quad].start - 1)


def _boards_where(
    in_play: SectionInPlay, wanted: Callable[[Participant, int], bool]
) -> Iterator[HallBoard]:
    lines = in_play.results.table.players
    for number in sorted({n for line in lines for n in line.games if wanted(line, n)}):
        yield from (each for each in boards_of(in_play, number) if wanted(each.board.white, number))


def latest_rounds(in_play: SectionInPlay) -> range:
    """Of the crosstable, in which a double round is two."""
    return range(max(in_play.next_round - in_play.section.games_a_round, 1), in_play.next_round)


def _rounds_on_now(in_play: SectionInPlay) -> dict[int | None, range]:
    """By quad, since each goes at its own pace."""
    groups: defaultdict[int | None, list[Participant]] = defaultdict(list)
    for line in in_play.results.table.players:
        groups[line.quad].append(line)
    if in_play.is_paired_at_once:
        return {quad: _reached_by(lines) for quad, lines in groups.items()}
    return dict.fromkeys(groups, latest_rounds(in_play))


def _reached_by(lines: list[Participant]) -> range:
    """Of a table that was paired at once. One postponed game does not hold it back."""
    games = [each for line in lines for each in line.games.items() if each[1].opponent]
    begun = max((number for number, game in games if not game.is_pending), default=0)
    now = min((n for n, game in games if game.is_pending and n >= begun), default=begun)
    return range(now, now + 1)
