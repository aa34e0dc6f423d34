"""Each player's results, kept in small pieces so that opening a row does not read the season.

They are written by the job that follows a change. Until it has run, they are worked out afresh.
"""

from collections.abc import Collection

from chalicelib.gateways.context import Context, rereading
from chalicelib.seasons import store
from chalicelib.seasons.book import SeasonBook
from chalicelib.seasons.leaderboard import KeptResult, Leaderboard, ResultsOfRows
from chalicelib.seasons.models import Season
from chalicelib.seasons.points.decimals import ZERO
from chalicelib.seasons.points.player_total import PlayerTotal, tally

_RESULTS_PER_PIECE = 2000


def results_of(ctx: Context, season: Season, board: Leaderboard, row: int) -> list[KeptResult]:
    """Those of the player in this row, counted from 0."""
    player_id = board.rows[row].player_id
    kept = store.get_results(ctx.table, season.id, row // _rows_per_piece(board))
    if kept.version == board.worked_out_from:
        return kept.by_player.get(player_id, [])
    return _worked_out(store.get_book(ctx.table, season), [player_id]).get(player_id, [])


@rereading
def keep_results(ctx: Context, season_id: str) -> None:
    (season, contents), board = store.get_with_leaderboard(ctx.table, season_id)
    if not board.rows or board.worked_out_from != contents.version:
        return  # the change that is waiting has a job of its own
    if store.get_results(ctx.table, season_id, 0).version == contents.version:
        return
    book, ids = store.get_book(ctx.table, season), [row.player_id for row in board.rows]
    if store.get_head(ctx.table, season_id).contents.version != contents.version:
        return
    results, size = _worked_out(book, ids), _rows_per_piece(board)
    pieces = (
        {each: results.get(each, []) for each in ids[start : start + size]}
        for start in range(0, len(ids), size)
    )
    first, *rest = (
        store.save_results(
            season_id, n, ResultsOfRows(version=contents.version).but(by_player=each)
        )
        for n, each in enumerate(pieces)
    )
    ctx.table.put_many([put for piece in rest for put in piece])
    ctx.table.put_many(first)  # last, since it says that the work is done


def _rows_per_piece(board: Leaderboard) -> int:
    return _RESULTS_PER_PIECE // max(len(board.events), 1)


def _worked_out(book: SeasonBook, player_ids: Collection[str]) -> dict[str, list[KeptResult]]:
    theirs = [{each: event[each] for each in event.keys() & player_ids} for event in book.results]
    return {total.player: _kept(total) for total in tally(theirs, [], book.season.best)}


def _kept(total: PlayerTotal) -> list[KeptResult]:
    counted = {result.event_id for result in total.counted}
    return [
        KeptResult(
            each.event_id,
            each.place,
            each.score,
            str(each.base),
            {**each.manual, **each.attendance, **{rule.id: rule.bonus for rule in each.rules}},
            each.event_id in counted,
            sum(each.attendance.values(), ZERO),
        )
        for each in total.results
    ]
