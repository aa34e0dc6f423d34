"""A director types results: a round's boards, or only the final places."""

from dataclasses import replace

from chalicelib.core.errors import Conflict
from chalicelib.gateways.context import Context, rereading
from chalicelib.history.results import OfResults
from chalicelib.pairing.round_robin import all_play_all
from chalicelib.results.boards import boards_in, check_round, games_on
from chalicelib.results.crosstable import Crosstable, Game, Participant, Result
from chalicelib.results.section_players import SectionPlayers, new_line, registered
from chalicelib.results.section_results import saving, section_in_play
from chalicelib.results.stated_ranks import fingerprint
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
    lines = [
        _with_game(line, round_number, games.get(start))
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
    before = {
        (b.white.start, b.black.start, b.outcome): b for b in boards_in(table.players, number)
    }
    games = {
        starts[f"byes.{at}.player"]: Game(Result(bye.result)) for at, bye in enumerate(command.byes)
    }
    for at, board in enumerate(command.boards):
        pair = starts[f"boards.{at}.white"], starts[f"boards.{at}.black"]
        if same := before.get((*pair, board.result)):
            # A file may have said more than the form can, such as that the game is unrated.
            games |= {n: replace(g, board=at + 1) for n, g in zip(pair, same.games, strict=True)}
        else:
            games |= games_on(at + 1, *pair, board.result)
    return games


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
    entries = registered(in_play, checked_in_only=command.checked_in_only)
    quads = command.kind == "quads"
    lines = [new_line(in_play, entry, 0) for entry in entries]
    table = all_play_all(lines, quads=quads, double=command.double)
    results = in_play.results.but(table=table, substitutions=[], ranks_stated_for=None)
    ctx.table.commit(
        *saving(
            ctx,
            in_play,
            results,
            OfResults.PAIRED_QUADS() if quads else OfResults.PAIRED_ROUND_ROBIN(),
        )
    )


@rereading
def clear_results(ctx: Context, tournament_id: str, section_id: str) -> None:
    in_play = section_in_play(ctx, tournament_id, section_id)
    results = in_play.results.but(table=Crosstable(), substitutions=[], ranks_stated_for=None)
    ctx.table.commit(*saving(ctx, in_play, results, OfResults.CLEARED()))
