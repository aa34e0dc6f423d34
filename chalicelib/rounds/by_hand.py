"""A director types results: a round's boards, or only the final places."""

from dataclasses import replace
from itertools import chain, count

from chalicelib.core.errors import Conflict
from chalicelib.gateways.context import Context, rereading
from chalicelib.history.results import OfResults
from chalicelib.pairing.round_robin import all_play_all
from chalicelib.registrations.models import Entry
from chalicelib.results.boards import Board, boards_in, check_round, games_on
from chalicelib.results.crosstable import Crosstable, Game, Participant, Result
from chalicelib.results.section_players import SectionPlayers, new_line
from chalicelib.results.section_results import SectionInPlay, saving, section_in_play
from chalicelib.results.stated_ranks import fingerprint
from chalicelib.results.who_plays import still_in, who_plays
from chalicelib.rounds.board_numbers import first_board
from chalicelib.rounds.commands import FinalPlaces, NewTables, RoundResults


@rereading
def record_round(
    ctx: Context, tournament_id: str, section_id: str, round_number: int, command: RoundResults
) -> None:
    in_play = section_in_play(ctx, tournament_id, section_id)
    check_round(round_number)
    in_play.results.check_version(command.version)
    table, roll = in_play.results.table, SectionPlayers(in_play, round_number)
    if table.has_only_places:
        raise Conflict("has_places", "This section has final places. Clear them to type games.")
    games = _games(table, roll, round_number, command)
    granted = who_plays(in_play, round_number).table.by_start
    lines = [
        _with_game(
            line if start in table.by_start else granted[start], round_number, games.get(start)
        )
        for start, line in roll.lines.items()
        if start in games or start in table.by_start
    ]
    # Whoever was only ever here through a slip of the keyboard goes again.
    lines = [line for line in lines if line.games or line.board or not roll.lines[line.start].games]
    results = in_play.results.but(table=table.having(lines))
    ctx.table.commit(*saving(ctx, in_play, results, OfResults.TYPED_ROUND(round=round_number)))


def _games(
    table: Crosstable, roll: SectionPlayers, number: int, command: RoundResults
) -> dict[int, Game]:
    starts = roll.find_all(
        {
            f"boards.{at}.{side}": getattr(board, side)
            for at, board in enumerate(command.boards)
            for side in ("white", "black")
        }
        | {f"byes.{at}.player": bye.player for at, bye in enumerate(command.byes)}
    )
    boards = boards_in(table.players, number)
    before = {(b.white.start, b.black.start, b.outcome): b for b in boards}
    games = {}
    for at, bye in enumerate(command.byes):
        line = roll.lines[starts[f"byes.{at}.player"]]
        was = line.game(number)
        games[line.start] = was if was.result is Result(bye.result) else Game(Result(bye.result))
    pairs = [
        (starts[f"boards.{at}.white"], starts[f"boards.{at}.black"])
        for at in range(len(command.boards))
    ]
    for pair, board, at in zip(pairs, command.boards, _numbers(boards, pairs), strict=True):
        if same := before.get((*pair, board.result)):
            # A file may have said more than the form can, such as that the game is unrated.
            games |= {n: replace(g, board=at) for n, g in zip(pair, same.games, strict=True)}
        else:
            games |= games_on(at, *pair, board.result)
    return games


def _numbers(before: list[Board[Participant]], pairs: list[tuple[int, int]]) -> list[int]:
    """In the order typed, unless the round has numbers of its own, which players are sitting at."""
    numbers = [board.number for board in before]
    if numbers == list(range(1, len(numbers) + 1)):
        return list(range(1, len(pairs) + 1))
    known = {frozenset([board.white.start, board.black.start]): board.number for board in before}
    kept = [known.get(frozenset(pair)) for pair in pairs]
    free = chain(sorted(set(numbers).difference(kept)), count(max(numbers) + 1))
    return [number or next(free) for number in kept]


def _with_game(line: Participant, number: int, game: Game | None) -> Participant:
    others = {n: other for n, other in line.games.items() if n != number}
    games = others | {number: game} if game else others
    return replace(line, games=dict(sorted(games.items())), stated_points=None)


@rereading
def record_places(ctx: Context, tournament_id: str, section_id: str, command: FinalPlaces) -> None:
    in_play = section_in_play(ctx, tournament_id, section_id)
    in_play.results.check_version(command.version)
    if in_play.results.table.rounds_paired:
        raise Conflict("has_games", "This section has games. Clear them to type only places.")
    roll = SectionPlayers(in_play)
    given = {
        f"players.{at}.player": each
        for at, each in enumerate(command.players)
        if each.place or each.points is not None
    }
    starts = roll.find_all({field: each.player for field, each in given.items()})
    lines = (
        replace(roll.lines[starts[at]], games={}, stated_rank=g.place, stated_points=g.points)
        for at, g in given.items()
    )
    results = in_play.results.but(table=Crosstable().having(lines), ranks_stated_for=None)
    if any(each.place for each in given.values()):
        results = results.but(ranks_stated_for=fingerprint(results, in_play.book.scoring))
    ctx.table.commit(*saving(ctx, in_play, results, OfResults.TYPED_PLACES()))


@rereading
def make_tables(ctx: Context, tournament_id: str, section_id: str, command: NewTables) -> None:
    in_play = section_in_play(ctx, tournament_id, section_id)
    if in_play.results.table.rounds_played or in_play.results.table.has_only_places:
        raise Conflict("has_results", "This section has results. Clear them to pair it afresh.")
    entries = at_the_tables(in_play, checked_in_only=command.checked_in_only)
    quads = command.kind == "quads"
    lines = [new_line(in_play, entry, 0) for entry in entries]
    table = all_play_all(
        lines, quads=quads, double=command.double, first_board=first_board(in_play, 1)
    )
    results = in_play.results.but(table=table, substitutions=[], ranks_stated_for=None)
    ctx.table.commit(
        *saving(
            ctx,
            in_play,
            results,
            OfResults.PAIRED_QUADS() if quads else OfResults.PAIRED_ROUND_ROBIN(),
        )
    )


def at_the_tables(in_play: SectionInPlay, *, checked_in_only: bool = False) -> list[Entry]:
    """The tables are made afresh, so the round that counts is the first."""
    afresh = replace(in_play, book=replace(in_play.book, sections={}))
    entries = still_in(afresh, checked_in_only=checked_in_only)
    house = [entry for entry in entries if entry.house_player]
    spare = house[(len(entries) - len(house)) % 2 :]
    return [entry for entry in entries if entry not in spare]


@rereading
def clear_results(ctx: Context, tournament_id: str, section_id: str) -> None:
    in_play = section_in_play(ctx, tournament_id, section_id)
    results = in_play.results.but(table=Crosstable(), substitutions=[], ranks_stated_for=None)
    ctx.table.commit(*saving(ctx, in_play, results, OfResults.CLEARED()))
