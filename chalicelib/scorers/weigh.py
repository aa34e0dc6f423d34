"""Which result counts when several people speak about one board. No I/O."""

from chalicelib.core.ids import digest
from chalicelib.results.boards import Board
from chalicelib.results.crosstable import Participant
from chalicelib.scorers.commands import ScoreBoard
from chalicelib.scorers.models import BoardReports, GivenResult

_MOST_OTHERS = 6
_TAPS_REMEMBERED = 20


def pairing_of(board: Board[Participant]) -> str:
    """Changes when a player or a color does."""
    return digest(*(line.entry_id or str(line.start) for line in (board.white, board.black)))[:12]


def as_of(stored: BoardReports, board: Board[Participant]) -> BoardReports:
    """Without what a new pairing, an import or the round's sheet has overtaken."""
    if (stored.pairing, stored.result) == (pairing_of(board), board.outcome):
        return stored
    return stored.but(pairing=pairing_of(board), result=board.outcome, standing=None, others=[])


def after_a_scorer(before: BoardReports, given: GivenResult, command: ScoreBoard) -> BoardReports:
    """Someone who saw the result corrects it. Someone who did not disagrees with it."""
    if command.tap in before.taps:
        return before
    taps = [*before.taps, command.tap][-_TAPS_REMEMBERED:] if command.tap else before.taps
    others = [each for each in before.others if each.by_id != given.by_id]
    is_new = given.result != before.result
    if is_new and before.result and command.seen not in (None, before.result):
        return before.but(others=[*others, given][-_MOST_OTHERS:], taps=taps)
    old = before.standing
    if is_new and old and old.result and not command.seen and old.by_id != given.by_id:
        others = [*others, old][-_MOST_OTHERS:]  # a script that did not say what it saw
    return before.but(
        result=given.result,
        standing=given if is_new else old,
        others=[] if command.settle else [each for each in others if each.result != given.result],
        taps=taps,
    )


def after_a_player(before: BoardReports, given: GivenResult, both: GivenResult) -> BoardReports:
    """On a board with no result. It counts, as given by `both`, once the opponent says the same."""
    others = [each for each in before.others if each.by_id != given.by_id]
    if any(each.result == given.result for each in others):
        return before.but(result=given.result, standing=both, others=[])
    return before.but(others=[*others, given])
