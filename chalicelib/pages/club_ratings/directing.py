"""The rating's settings, casual games and overrides."""

from collections import Counter
from typing import Any

from chalicelib.club_ratings import manage, record
from chalicelib.club_ratings.commands import (
    CountEvent,
    NewCasualGame,
    NewRatingOverride,
    RatingTermsChanges,
    RecordPaging,
)
from chalicelib.club_ratings.views import RatingTermsView
from chalicelib.clubs.manage import club_for
from chalicelib.clubs.models import Role
from chalicelib.clubs.roles import role_in
from chalicelib.core.fields import Id
from chalicelib.core.ids import new_id
from chalicelib.directory.browse import all_players
from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.pages.paging import paged
from chalicelib.players.models import Player
from chalicelib.web.messages import Request
from chalicelib.web.routes import Access

pages = Pages(__name__)

_SETTINGS = "/clubs/{club_id}/rating-settings"
_GAMES = "/clubs/{club_id}/casual-games"
_OVERRIDES = "/clubs/{club_id}/rating-overrides"


class CasualGameForm(NewCasualGame):
    form_id: Id | None = None


class RatingOverrideForm(NewRatingOverride):
    form_id: Id | None = None


class WhoseOverride(RecordPaging):
    player: Id | None = None


@pages.get(_SETTINGS, Access.ADMIN)
def rating_settings(ctx: Context, request: Request, club_id: str) -> Page:
    club = club_for(ctx, club_id, Role.ADMIN)
    at = _SETTINGS.format(club_id=club_id)
    return Page(
        "club_ratings/settings.html",
        RatingTermsView.of(club),
        club=club,
        role=role_in(ctx, club_id),
        shown=paged(manage.list_rated_events(ctx, club_id), request, 25, at),
    )


@pages.post(_SETTINGS, Access.ADMIN, shown_by=rating_settings)
def save_rating_settings(ctx: Context, club_id: str, command: RatingTermsChanges) -> Redirect:
    if manage.edit_terms(ctx, club_id, command).rating.enabled:
        return Redirect(f"/clubs/{club_id}/ratings", "Saved.")
    return Redirect(_SETTINGS.format(club_id=club_id), "Saved. The club rating is off.")


@pages.post("/clubs/{club_id}/rated-events/{tournament_id}", Access.ADMIN, shown_by=rating_settings)
def count_event(ctx: Context, club_id: str, tournament_id: str, command: CountEvent) -> Redirect:
    event = manage.count_event(ctx, club_id, tournament_id, command)
    outcome = "counts again" if event.counts else "is left out"
    return Redirect(_SETTINGS.format(club_id=club_id), f"{event.name} {outcome}.")


@pages.get(_GAMES, Access.TD)
def casual_games(ctx: Context, club_id: str, query: RecordPaging) -> Page:
    return _record_page(ctx, club_id, "games", {}, record.page_of_games(ctx, club_id, query.cursor))


@pages.post(_GAMES, Access.TD, shown_by=casual_games)
def record_game(ctx: Context, club_id: str, command: CasualGameForm) -> Redirect:
    game = record.record_game(ctx, club_id, command, command.form_id)
    notice = f"Recorded the game between {game.white} and {game.black}."
    return Redirect(_GAMES.format(club_id=club_id), notice)


@pages.post(_GAMES + "/{game_id}/void", Access.TD, shown_by=casual_games)
def void_game(ctx: Context, club_id: str, game_id: str) -> Redirect:
    record.void_game(ctx, club_id, game_id)
    return Redirect(_GAMES.format(club_id=club_id), "That game no longer counts.")


@pages.get(_OVERRIDES, Access.TD)
def overrides(ctx: Context, club_id: str, query: WhoseOverride) -> Page:
    recorded = record.page_of_overrides(ctx, club_id, query.cursor)
    return _record_page(ctx, club_id, "overrides", {"player_id": query.player}, recorded)


@pages.post(_OVERRIDES, Access.TD, shown_by=overrides)
def override_rating(ctx: Context, club_id: str, command: RatingOverrideForm) -> Redirect:
    override = record.override_rating(ctx, club_id, command, command.form_id)
    notice = f"Set {override.name}’s rating to {override.rating}."
    return Redirect(_OVERRIDES.format(club_id=club_id), notice)


@pages.post(_OVERRIDES + "/{override_id}/void", Access.TD, shown_by=overrides)
def void_override(ctx: Context, club_id: str, override_id: str) -> Redirect:
    record.void_override(ctx, club_id, override_id)
    return Redirect(_OVERRIDES.format(club_id=club_id), "That override no longer counts.")


def _record_page(
    ctx: Context, club_id: str, template: str, form: dict[str, Any], recorded: object
) -> Page:
    club, players = club_for(ctx, club_id, Role.TD), all_players(ctx, club_id)
    namesakes = Counter(player.name.key for player in players)

    def label(player: Player) -> str:
        facts = namesakes[player.name.key] > 1 and player.described_on(club.day_at(ctx.now()))
        return f"{player.name.family_first} ({facts})" if facts else player.name.family_first

    return Page(
        f"club_ratings/{template}.html",
        form | {"form_id": new_id()},
        club=club,
        role=role_in(ctx, club_id),
        players=[(player.id, label(player)) for player in players],
        recorded=recorded,
    )
