"""A club's players."""

from typing import Any

from pydantic import BaseModel

from chalicelib.clubs.manage import show_club
from chalicelib.clubs.roles import role_in
from chalicelib.directory import browse, correct, edit_player, erase, export
from chalicelib.directory.commands import ClubPlayerChanges, PlayerFilter
from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.pages.paging import paged
from chalicelib.players.duplicates import groups_of
from chalicelib.web.messages import Reply, Request, download
from chalicelib.web.routes import Access

pages = Pages(__name__)

PLAYER = "/clubs/{club_id}/players/{player_id}"
MOST_SUGGESTED = 10
MOST_ASKED = 5


def club_page(
    ctx: Context,
    club_id: str,
    template: str,
    form: BaseModel | dict[str, Any] | None = None,
    **values: object,
) -> Page:
    return Page(template, form, club=show_club(ctx, club_id), role=role_in(ctx, club_id), **values)


@pages.get("/clubs/{club_id}/players", Access.TD)
def players_page(ctx: Context, request: Request, club_id: str, query: PlayerFilter) -> Page:
    players = browse.all_players(ctx, club_id)
    groups = [] if query.q else groups_of(players)
    return club_page(
        ctx,
        club_id,
        "players/list.html",
        q=query.q,
        total=len(players),
        shown=paged([each for each in players if browse.matches(each, query.q)], request),
        groups=groups,
        asked=groups[:MOST_ASKED],
        events=browse.latest_events(ctx, groups[:MOST_ASKED]),
    )


@pages.get(PLAYER, Access.TD)
def player_page(ctx: Context, club_id: str, player_id: str, query: PlayerFilter) -> Page:
    player = browse.show_player(ctx, club_id, player_id)
    others = browse.all_players(ctx, club_id) if query.q else []
    found = [each for each in others if each.id != player.id and browse.matches(each, query.q)]
    return club_page(
        ctx,
        club_id,
        "players/player.html",
        player=player,
        entries=browse.page_of_entries(ctx, club_id, player.id, query.cursor),
        q=query.q,
        found=found[:MOST_SUGGESTED],
        merged=browse.merged_into(ctx, player),
        twice=browse.entered_twice(ctx, player),
    )


@pages.get(f"{PLAYER}/edit", Access.TD)
def edit_form(ctx: Context, club_id: str, player_id: str) -> Page:
    player = browse.show_player(ctx, club_id, player_id)
    form = edit_player.as_edited(ctx, player)
    return club_page(ctx, club_id, "players/edit.html", form, player=player)


@pages.post(f"{PLAYER}/edit", Access.TD, shown_by=edit_form)
def save_player(ctx: Context, club_id: str, player_id: str, command: ClubPlayerChanges) -> Redirect:
    player = edit_player.edit_player(ctx, club_id, player_id, command)
    return Redirect(f"/clubs/{club_id}/players/{player.id}", "Saved.")


@pages.post(f"{PLAYER}/entries/{{entry_id}}/separate", Access.TD, shown_by=player_page)
def separate_entry(ctx: Context, club_id: str, player_id: str, entry_id: str) -> Redirect:
    other = correct.separate_entry(ctx, club_id, player_id, entry_id)
    return Redirect(f"/clubs/{club_id}/players/{other.id}", "The entry is now this player’s.")


@pages.get(f"{PLAYER}/export", Access.ADMIN)
def export_player(ctx: Context, club_id: str, player_id: str) -> Reply:
    exported = export.export_player(ctx, club_id, player_id)
    body = exported.model_dump_json(indent=2).encode()
    return download(body, "application/json", f"{exported.player.name}-data.json")


@pages.post(f"{PLAYER}/remove", Access.ADMIN, shown_by=player_page)
def erase_player(ctx: Context, club_id: str, player_id: str) -> Redirect:
    erase.erase_player(ctx, club_id, player_id)
    return Redirect(f"/clubs/{club_id}/players", "The player is being erased.")
