"""Games that are rated and belong to no round, such as the odd player's against a parent."""

from collections import Counter

from chalicelib.core.errors import Conflict, Invalid, NotFound
from chalicelib.core.ids import new_id
from chalicelib.core.models import find
from chalicelib.gateways.context import Context, rereading
from chalicelib.history.reports import OfReports
from chalicelib.registrations.models import Entry
from chalicelib.registrations.store import find_entries, list_entries, save_entry
from chalicelib.reports import store
from chalicelib.reports.commands import NewExtraGame
from chalicelib.reports.models import MOST_EXTRA_GAMES, MOST_EXTRA_GAMES_EACH, ExtraGame
from chalicelib.reports.views import ExtraGameView
from chalicelib.results.boards import Outcome
from chalicelib.results.history import recording
from chalicelib.results.store import get_progress
from chalicelib.tournaments.access import directed
from chalicelib.tournaments.formats import RatingBody
from chalicelib.tournaments.models import Section, Tournament


def sections_taking_extra_games(tournament: Tournament) -> list[Section]:
    """FIDE rates only the games of a tournament that was registered with it."""
    return [each for each in tournament.sections if set(each.rated_by) - {RatingBody.FIDE}]


def who_can_play(ctx: Context, tournament_id: str) -> list[Entry]:
    """By name. Someone who has withdrawn may well stay for a game."""
    entries = filter(_can_play, list_entries(ctx.table, directed(ctx, tournament_id).id))
    return sorted(entries, key=lambda entry: entry.player.name.sort_key)


def _can_play(entry: Entry) -> bool:
    return entry.status.is_listed and not entry.is_unconfirmed and not entry.player.is_erased


def list_extra_games(ctx: Context, tournament_id: str) -> list[ExtraGameView]:
    games = store.list_extra_games(ctx.table, directed(ctx, tournament_id).id)
    entries = find_entries(ctx.table, tournament_id, _games_each(games))
    return [_view(game, entries) for game in games]


def _games_each(games: list[ExtraGame]) -> Counter[str]:
    return Counter(each for game in games for each in (game.white_entry_id, game.black_entry_id))


def _view(game: ExtraGame, entries: list[Entry]) -> ExtraGameView:
    names = {entry.id: str(entry.player.name) for entry in entries}
    white, black = (names.get(each, "") for each in (game.white_entry_id, game.black_entry_id))
    return ExtraGameView.showing(game, white=white, black=black)


@rereading
def add_extra_game(
    ctx: Context, tournament_id: str, command: NewExtraGame, game_id: str | None = None
) -> ExtraGameView:
    """A form brings the game's id, so that sending it twice adds one game."""
    tournament = directed(ctx, tournament_id)
    progress = get_progress(ctx.table, tournament.id)
    games = store.list_extra_games(ctx.table, tournament.id)
    both = _players(ctx, tournament, command)
    game = ExtraGame(
        id=game_id or new_id(),
        section_id=command.section_id or both[0].section_id,
        white_entry_id=both[0].id,
        black_entry_id=both[1].id,
        result=Outcome(command.result),
    )
    if not (section := find(sections_taking_extra_games(tournament), game.section_id)):
        message = "Choose a section that is rated by US Chess or NWSRS."
        raise Invalid.at("section_id", "not_rated", message)
    if earlier := find(games, game.id):
        if earlier == game:
            return _view(game, both)
        game = game.but(id=new_id())  # they came Back to the form, for another game
    if (
        games[MOST_EXTRA_GAMES - 1 :]
        or max(_games_each([*games, game]).values()) > MOST_EXTRA_GAMES_EACH
    ):
        limits = f"{MOST_EXTRA_GAMES} extra games, and a player {MOST_EXTRA_GAMES_EACH}"
        raise Conflict("limit_reached", f"A tournament has at most {limits}.")
    ctx.table.commit(
        store.save_extra_game(tournament.id, game),
        *(save_entry(each.revised(has_played=True)) for each in both if not each.has_played),
        *recording(ctx, progress, OfReports.ADDED_GAME(section=section.name)),
    )
    return _view(game, both)


def _players(ctx: Context, tournament: Tournament, command: NewExtraGame) -> list[Entry]:
    wanted = {"white_entry_id": command.white_entry_id, "black_entry_id": command.black_entry_id}
    entries = find_entries(ctx.table, tournament.id, set(wanted.values()))
    both = []
    for field, entry_id in wanted.items():
        if not ((entry := find(entries, entry_id)) and _can_play(entry)):
            raise Invalid.at(field, "unknown_player", "Choose one of this tournament’s players.")
        both.append(entry)
    white, black = both
    if white.id == black.id or (white.player_id and white.player_id == black.player_id):
        raise Invalid.at("black_entry_id", "listed_twice", "Choose two different players.")
    return both


@rereading
def remove_extra_game(ctx: Context, tournament_id: str, game_id: str) -> None:
    tournament = directed(ctx, tournament_id)
    if not (game := find(store.list_extra_games(ctx.table, tournament.id), game_id)):
        raise NotFound("game")
    what = OfReports.REMOVED_GAME(section=tournament.section_name(game.section_id))
    ctx.table.commit(
        store.remove_extra_game(tournament.id, game),
        *recording(ctx, get_progress(ctx.table, tournament.id), what),
    )
