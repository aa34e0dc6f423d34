"""In a series of one round a date, every round is a first round. Without a memory of the last
dates, the same players would meet each time, and the same one would sit out."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from chalicelib.gateways.context import Context
from chalicelib.pairing.answer import PairingReason
from chalicelib.registrations.models import Entry
from chalicelib.results.crosstable import Colour, Game
from chalicelib.results.section_results import SectionInPlay
from chalicelib.results.slots import entries_by_id
from chalicelib.results.store import book_of
from chalicelib.results.who_plays import RoundField
from chalicelib.rounds.models import DraftBoard
from chalicelib.series.earlier_dates import dates_before
from chalicelib.tournaments.models import Tournament

MOST_DATES = 4
_KEPT_APART = PairingReason("", "Players who met on the last few dates are kept apart.")
_DUE_WHITE = "{0} has had White less often than {1} on the last few dates."


@dataclass
class RecentGames:
    """By today's start numbers."""

    met: list[tuple[int, int]] = field(default_factory=list)
    had_bye: list[int] = field(default_factory=list)
    extra_whites: Counter[int] = field(default_factory=Counter)

    def applied_to(self, board: DraftBoard) -> DraftBoard:
        white, black, why = board.white, board.black, board.why
        if self.extra_whites[white] > self.extra_whites[black]:
            white, black, why = black, white, (PairingReason("", _DUE_WHITE, (black, white)),)
        return DraftBoard(white=white, black=black, why=(*why, _KEPT_APART) if self.met else why)


def recent_games(ctx: Context, in_play: SectionInPlay, today: RoundField) -> RecentGames:
    recent = RecentGames()
    if in_play.rounds != in_play.section.games_a_round:
        return recent
    starts = {_player_of(entry): start for start, entry in today.entries.items()}
    played = (
        games for each in dates_before(ctx, in_play.tournament) if (games := [*_games(ctx, each)])
    )
    # Few enough dates that a pairing is left. Four players can go through all three of theirs.
    rules_out = 2 if len(today.playing) in (4, 5) else len(today.playing) // 2 - 1
    for ago, games in zip(range(MOST_DATES), played, strict=False):
        for player, game, opponent in games:
            if not (start := starts.get(player)):
                continue
            if game.is_pairing_bye and ago < len(today.playing) - 1:
                recent.had_bye.append(start)
            if game.was_played and game.colour:
                recent.extra_whites[start] += 1 if game.colour is Colour.WHITE else -1
            if game.was_played and opponent in starts and ago < rules_out:
                recent.met.append((start, starts[opponent]))
    return recent


def _games(ctx: Context, tournament: Tournament) -> Iterator[tuple[str, Game, str]]:
    """Each player's games, with their opponents."""
    sections = book_of(ctx.table, tournament).sections.values()
    entries = entries_by_id(ctx, tournament.id) if sections else {}
    for results in sections:
        lines = [line for line in results.table.players if line.entry_id in entries]
        players = {line.start: _player_of(entries[str(line.entry_id)]) for line in lines}
        for line in lines:
            for game in line.games.values():
                yield players[line.start], game, players.get(game.opponent or 0, "")


def _player_of(entry: Entry) -> str:
    return entry.known_player_id or entry.id
