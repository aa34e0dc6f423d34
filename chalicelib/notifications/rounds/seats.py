"""What is new about where a player sits, beside what they were last told. No I/O."""

from datetime import datetime
from typing import NamedTuple

from chalicelib.core.clock import say_moment, say_time
from chalicelib.core.ids import digest
from chalicelib.hall.models import SectionOutline
from chalicelib.hall.rows import CardGame, PlayerCard
from chalicelib.results.crosstable import Result
from chalicelib.tournaments.models import Tournament

_WITH_NO_OPPONENT = {
    Result.PAIRING_BYE: "Odd player out, with a full-point bye",
    Result.FULL_BYE: "Full-point bye",
    Result.HALF_BYE: "Half-point bye",
    Result.ZERO_BYE: "Zero-point bye",
    Result.FORFEIT_WIN: "No opponent, and a win by forfeit",
}


class SeatNews(NamedTuple):
    card: PlayerCard
    round: int
    game: CardGame | None  # None: the seat that they were told of is gone
    is_correction: bool
    is_taken_back: bool = False  # the whole round is


def news_for(card: PlayerCard, section: SectionOutline, told: dict[int, str]) -> list[SeatNews]:
    """Only of games that are still to be played: tidying up a finished round moves nobody."""
    games = {game.round: game for game in card.games if game.round <= section.rounds}
    news = []
    for number in sorted(n for n in games.keys() | told.keys() if n >= (card.round or 0)):
        game, is_taken_back = games.get(number), number > section.rounds
        if game and game.opponent_key:
            is_to_come = game.result is Result.PENDING
        else:
            is_to_come = is_taken_back or section.games_going_on > 0
        if is_to_come and (game and mark_of(game)) != told.get(number):
            news.append(SeatNews(card, number, game, number in told, is_taken_back))
    return news


def mark_of(game: CardGame) -> str:
    """Another whenever the player would have to move. It holds no name, so erasure has no work."""
    seat = (game.board, game.colour, game.opponent_key) if game.opponent_key else (game.result,)
    return digest(*map(str, seat))[:10]


def once_told(told: dict[int, str], news: list[SeatNews]) -> dict[int, str]:
    marks = told | {each.round: mark_of(each.game) if each.game else "" for each in news}
    return {number: mark for number, mark in marks.items() if mark}


def say_seat(tournament: Tournament, news: SeatNews, now: datetime) -> str:
    """Such as "Round 3, 5:00 pm CST · Board 12 · Black against Tess Rossi (1499)"."""
    game = news.game
    if news.is_taken_back:
        return f"Round {news.round} was taken back. Wait for its new pairings."
    if not game:
        return f"No longer paired in round {news.round}. If that is a surprise, see a director."
    if not game.opponent:
        return f"Round {news.round} · {_WITH_NO_OPPONENT.get(game.result, 'No game')}"
    against = f"{game.colour.title()} against" if game.colour else "Against"
    rating = f" ({game.opponent_rating})" if game.opponent_rating else ""
    when = _when(tournament, news, now)
    return f"Round {news.round}{when} · Board {game.board} · {against} {game.opponent}{rating}"


def _when(tournament: Tournament, news: SeatNews, now: datetime) -> str:
    if not (at := tournament.round_starts_at(news.card.section_id, news.round)):
        return ""
    zone = tournament.zone
    is_today = at.astimezone(zone).date() == now.astimezone(zone).date()
    return f", {(say_time if is_today else say_moment)(at, zone)}"


def headline(news: list[SeatNews]) -> str:
    """All that a locked phone shows."""
    rounds = {each.round for each in news}
    if len(rounds) > 1:
        return "Pairings"
    if all(each.is_taken_back for each in news):
        return f"Round {min(rounds)} was taken back"
    if len(news) > 3:
        return f"Round {min(rounds)} pairings"
    return f"Round {min(rounds)}: " + ", ".join(map(_in_short, news))


def _in_short(news: SeatNews) -> str:
    if news.game and news.game.opponent:
        return f"{news.card.name} on board {news.game.board}"
    return f"{news.card.name} {'has a bye' if news.game else 'is not paired'}"
