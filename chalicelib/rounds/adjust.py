"""A director's own changes to a round's boards, before or after it is published."""

from collections.abc import Callable

from chalicelib.core.errors import Conflict, Invalid
from chalicelib.gateways.context import Context, rereading
from chalicelib.history.results import OfResults
from chalicelib.pairing.answer import PairingReason
from chalicelib.results.boards import RoundStatus
from chalicelib.results.section_results import refuse_if_completed
from chalicelib.rounds import store
from chalicelib.rounds.commands import Adjustment, AdjustmentKind
from chalicelib.rounds.models import DraftBoard, RoundDraft
from chalicelib.rounds.open_round import OpenRound, open_round, read_again
from chalicelib.rounds.publish import check_was_seen, publishing

_BY_HAND = (PairingReason("", "A director set this by hand."),)


@rereading
def adjust(
    ctx: Context, tournament_id: str, section_id: str, round_number: int, command: Adjustment
) -> OpenRound:
    opened = open_round(ctx, tournament_id, section_id, round_number)
    refuse_if_completed(opened.in_play.book.progress)
    if opened.status not in (RoundStatus.DRAFT, RoundStatus.PUBLISHED):
        raise Conflict("no_draft", f"Pair round {round_number} first.")
    if (round_number - 1) % opened.in_play.section.games_a_round:
        raise Conflict("second_game", f"Change round {round_number - 1}, and this one follows.")
    check_was_seen(opened, command.version)
    change, wanted, advice = _CHANGES[command.action]
    players = list(dict.fromkeys(command.players))
    if len(players) not in wanted:
        raise Invalid.at("players", "invalid", advice)
    if not set(players) <= opened.names.keys():
        raise Invalid.at("players", "unknown_player", "Choose players of this section.")
    draft = change(opened.draft, *players).but(adjusted=True)
    if opened.is_published:
        _refuse_if_a_result_goes(opened, draft)
        what = OfResults.CORRECTED_PAIRINGS(round=round_number)
        ctx.table.commit(*publishing(ctx, opened, draft, what))
    else:
        ids = {start: entry.id for start, entry in opened.field.entries.items()}
        ctx.table.commit(*store.save_draft(tournament_id, draft.revised(entry_ids=ids)))
    return read_again(ctx, opened)


def _refuse_if_a_result_goes(opened: OpenRound, draft: RoundDraft) -> None:
    if not draft.boards:
        raise Conflict("last_board", "That is the round's only board. Take the round back instead.")
    staying = {board.players for board in draft.boards}
    rounds = range(opened.number, opened.number + opened.in_play.section.games_a_round)
    for board in opened.published_boards:
        has_result = not all(board.white.game(number).is_pending for number in rounds)
        if has_result and (board.white.start, board.black.start) not in staying:
            raise Conflict("has_results", f"Board {board.number} has a result. Clear it first.")


def _swap(draft: RoundDraft, one: int, other: int) -> RoundDraft:
    """Either may have the bye, or be sitting out."""
    if not {one, other} & draft.seated:
        raise Invalid.at(
            "players", "invalid", "Neither is paired. Put them on a new board instead."
        )
    swapped = {one: other, other: one}

    def after(board: DraftBoard) -> DraftBoard:
        white, black = (swapped.get(each, each) for each in board.players)
        is_same = (white, black) == board.players
        return board if is_same else board.but(white=white, black=black, why=_BY_HAND)

    draft = draft.but(
        boards=[*map(after, draft.boards)],
        team_byes={swapped.get(start, start): bye for start, bye in draft.team_byes.items()},
    )
    return draft.but(bye=swapped[draft.bye], why_bye=_BY_HAND) if draft.bye in swapped else draft


def _flip(draft: RoundDraft, *players: int) -> RoundDraft:
    board = _board_of(draft, players)
    return _swap(draft, board.white, board.black)


def _give_bye(draft: RoundDraft, player: int) -> RoundDraft:
    if draft.bye:
        return draft if draft.bye == player else _swap(draft, draft.bye, player)
    return _without(draft, player).but(bye=player, why_bye=_BY_HAND)


def _add_board(draft: RoundDraft, white: int, black: int) -> RoundDraft:
    """Whoever they were paired with is left without a board."""
    draft = _without(draft, white, black)
    return draft.but(boards=[*draft.boards, DraftBoard(white=white, black=black, why=_BY_HAND)])


def _without(draft: RoundDraft, *players: int) -> RoundDraft:
    return draft.but(
        boards=[board for board in draft.boards if not set(board.players) & set(players)],
        bye=None if draft.bye in players else draft.bye,
        team_byes={n: bye for n, bye in draft.team_byes.items() if n not in players},
    )


def _board_of(draft: RoundDraft, players: tuple[int, ...]) -> DraftBoard:
    for board in draft.boards:
        if set(players) <= set(board.players):
            return board
    raise Invalid.at("players", "invalid", "Choose a player who is on a board.")


_CHANGES: dict[AdjustmentKind, tuple[Callable[..., RoundDraft], tuple[int, ...], str]] = {
    AdjustmentKind.SWAP: (_swap, (2,), "Choose the two players to swap."),
    AdjustmentKind.FLIP: (_flip, (1, 2), "Choose a player on the board to flip."),
    AdjustmentKind.BYE: (_give_bye, (1,), "Choose the one player who gets the bye."),
    AdjustmentKind.ADD_BOARD: (_add_board, (2,), "Choose the two players for the new board."),
    AdjustmentKind.UNPAIR: (_without, (1, 2), "Choose a player on the board to remove."),
}
