"""What directors put on the record: casual games and overrides."""

from datetime import date
from typing import Any, TypeVar

from chalicelib.club_ratings import store
from chalicelib.club_ratings.catch_up import catch_up_if_quick, commit_change
from chalicelib.club_ratings.commands import NewCasualGame, NewRatingOverride
from chalicelib.club_ratings.models import ByDirector, CasualGame, RatingOverride
from chalicelib.club_ratings.views import CasualGameView, RatingOverrideView
from chalicelib.clubs.manage import club_for
from chalicelib.clubs.models import Club, Role
from chalicelib.core.errors import Conflict, Invalid, NotFound
from chalicelib.core.ids import new_id
from chalicelib.core.models import Listing
from chalicelib.gateways.context import Context, rereading
from chalicelib.players.models import Player
from chalicelib.players.recognise import player_now, players_now
from chalicelib.players.store import player_unchanged

D = TypeVar("D", bound=ByDirector)


@rereading
def record_game(
    ctx: Context, club_id: str, command: NewCasualGame, form_id: str | None = None
) -> CasualGameView:
    club = _rating_club(ctx, club_id)
    white = _player(ctx, club, command.white_id, "white_id")
    black = _player(ctx, club, command.black_id, "black_id")
    if white.id == black.id:
        raise Invalid.at("black_id", "same_player", "Choose two different players.")
    signed = _signed(ctx, club, command.on)
    game = CasualGame(white_id=white.id, black_id=black.id, result=command.result, **signed)
    game = _record(ctx, club_id, game, [white, black], form_id)
    return CasualGameView.of(game, {white.id: white, black.id: black})


@rereading
def override_rating(
    ctx: Context, club_id: str, command: NewRatingOverride, form_id: str | None = None
) -> RatingOverrideView:
    club = _rating_club(ctx, club_id)
    player = _player(ctx, club, command.player_id, "player_id")
    signed = _signed(ctx, club, command.on)
    override = RatingOverride(
        player_id=player.id, rating=command.rating, reason=command.reason, **signed
    )
    override = _record(ctx, club_id, override, [player], form_id)
    return RatingOverrideView.of(override, {player.id: player})


def void_game(ctx: Context, club_id: str, game_id: str) -> CasualGameView:
    return game_views(ctx, club_id, [_void(ctx, club_id, CasualGame, game_id, "game")])[0]


def void_override(ctx: Context, club_id: str, override_id: str) -> RatingOverrideView:
    override = _void(ctx, club_id, RatingOverride, override_id, "override")
    return override_views(ctx, club_id, [override])[0]


def page_of_games(ctx: Context, club_id: str, cursor: str | None) -> Listing[CasualGameView]:
    club_for(ctx, club_id, Role.TD)
    page = store.page_of_recorded(ctx.table, club_id, CasualGame, cursor)
    return Listing(items=game_views(ctx, club_id, page.items), next=page.next)


def page_of_overrides(
    ctx: Context, club_id: str, cursor: str | None
) -> Listing[RatingOverrideView]:
    club_for(ctx, club_id, Role.TD)
    page = store.page_of_recorded(ctx.table, club_id, RatingOverride, cursor)
    return Listing(items=override_views(ctx, club_id, page.items), next=page.next)


def game_views(ctx: Context, club_id: str, games: list[CasualGame]) -> list[CasualGameView]:
    players = players_now(ctx, club_id, {each for g in games for each in (g.white_id, g.black_id)})
    return [CasualGameView.of(game, players) for game in games]


def override_views(
    ctx: Context, club_id: str, overrides: list[RatingOverride]
) -> list[RatingOverrideView]:
    players = players_now(ctx, club_id, {each.player_id for each in overrides})
    return [RatingOverrideView.of(each, players) for each in overrides]


def _rating_club(ctx: Context, club_id: str) -> Club:
    club = club_for(ctx, club_id, Role.TD)
    if not club.rating.enabled:
        raise Conflict("no_club_rating", "The club rating is off. An admin can switch it on.")
    return club


def _player(ctx: Context, club: Club, player_id: str, field: str) -> Player:
    player = player_now(ctx, club.id, player_id)
    if not player or not player.is_listed:
        raise Invalid.at(field, "unknown_player", "Choose one of this club's players.")
    return player


def _signed(ctx: Context, club: Club, on: date | None) -> dict[str, Any]:
    today = club.day_at(ctx.now())
    if on and on > today:
        raise Invalid.at("on", "in_the_future", "Choose today or an earlier day.")
    return {"id": new_id(), "on": on or today, "by": ctx.require_actor().label, "at": ctx.now()}


def _record(ctx: Context, club_id: str, new: D, players: list[Player], form_id: str | None) -> D:
    """A form that is sent twice records once. Sent again with other answers, it records anew."""
    changes = store.get_changes(ctx.table, club_id)
    if form_id:
        sent = store.find_recorded(ctx.table, club_id, type(new), form_id)
        if sent and sent == new.but(id=sent.id, at=sent.at):
            return sent
        new = new if sent else new.but(id=form_id)
    commit_change(ctx, changes, store.save_recorded(club_id, new), *map(player_unchanged, players))
    catch_up_if_quick(ctx, club_id)
    return new


@rereading
def _void(ctx: Context, club_id: str, model: type[D], its_id: str, thing: str) -> D:
    club_for(ctx, club_id, Role.TD)
    changes = store.get_changes(ctx.table, club_id)
    if not (record := store.find_recorded(ctx.table, club_id, model, its_id)):
        raise NotFound(thing)
    if not record.voided_at:
        record = record.revised(voided_by=ctx.require_actor().label, voided_at=ctx.now())
        commit_change(ctx, changes, store.save_recorded(club_id, record))
        catch_up_if_quick(ctx, club_id)
    return record
