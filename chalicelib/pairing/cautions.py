"""What a director should know about a round's boards, whether an engine made them or they did."""

from collections.abc import Iterable, Iterator

from chalicelib.core.words import counted
from chalicelib.pairing.answer import PairingReason, WarningKind
from chalicelib.pairing.contenders import Contender, RoundToPair, round_to_pair
from chalicelib.pairing.request import PairingRequest
from chalicelib.results.crosstable import Colour


def warnings_about(
    request: PairingRequest, boards: Iterable[tuple[int, int]], bye: int | None
) -> list[PairingReason]:
    """Each board is White and Black."""
    return [*unfinished_games(request), *cautions(round_to_pair(request), boards, bye)]


def unfinished_games(request: PairingRequest) -> Iterator[PairingReason]:
    games = (each for player in request.players for each in player.games.items())
    if unfinished := sum(game.is_pending and number < request.round for number, game in games) // 2:
        counts = "counts as a draw" if unfinished == 1 else "count as draws"
        words = f"{counted(unfinished, 'unfinished game')} {counts}, for pairing only."
        yield PairingReason(WarningKind.UNFINISHED_GAMES, words)


def cautions(
    to_pair: RoundToPair, boards: Iterable[tuple[int, int]], bye: int | None
) -> Iterator[PairingReason]:
    for white, black in boards:
        yield from _about_board(to_pair, to_pair.by_start[white], to_pair.by_start[black])
    if bye and to_pair.by_start[bye].had_bye:
        words = "{0} has already had a bye or a win by forfeit."
        yield PairingReason(WarningKind.SECOND_BYE, words, (bye,))
    # With nearly as many rounds as players, the first rounds can leave no pairing for a later one.
    players = len(to_pair.playing)
    if to_pair.number == 1 and to_pair.total > max(players // 2 + players % 2, players - 3, 1):
        words = (
            f"Over {to_pair.total} rounds, a field of {players} may need rematches. "
            "A round robin suits it better."
        )
        yield PairingReason(WarningKind.TOO_MANY_ROUNDS, words)


def _about_board(
    to_pair: RoundToPair, white: Contender, black: Contender
) -> Iterator[PairingReason]:
    both = white.start, black.start
    if white.met.get(black.start):
        yield PairingReason(WarningKind.REMATCH, "{0} and {1} have already played.", both)
    if black.start in white.apart:
        yield PairingReason(WarningKind.NOT_KEPT_APART, "{0} and {1} were to be kept apart.", both)
    if to_pair.are_team_mates(white, black):
        yield PairingReason(WarningKind.TEAM_MATES, "{0} and {1} are teammates.", both)
    for player, colour in (white, Colour.WHITE), (black, Colour.BLACK):
        if list(filter(None, player.colours))[-2:] == [colour] * 2 and not to_pair.double:
            words = f"{{0}} has {colour.title()} for the third game in a row."
            yield PairingReason(WarningKind.THIRD_COLOUR, words, (player.start,))
