"""A club's players."""

from chalicelib.clubs.manage import show_club
from chalicelib.clubs.roles import role_in
from chalicelib.directory import browse, correct, erase, export, merge
from chalicelib.directory.commands import OtherPlayer, PlayerFilter
from chalicelib.directory.duplicates import likely_duplicates
from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.pages.paging import paged
from chalicelib.web.messages import Reply, Request, download
from chalicelib.web.routes import Access

pages = Pages(__name__)

PLAYER = "/clubs/{club_id}/players/{player_id}"
MOST_SUGGESTED = 10


def club_page(ctx: Context, club_id: str, template: str, **values: object) -> Page:
    return Page(template, None, club=show_club(ctx, club_id), role=role_in(ctx, club_id), **values)


@pages.get("/clubs/{club_id}/players", Access.TD)
def players_page(ctx: Context, request: Request, club_id: str, query: PlayerFilter) -> Page:
    players = browse.all_players(ctx, club_id)
    return club_page(
        ctx,
        club_id,
        "players/list.html",
        q=query.q,
        total=len(players),
        shown=paged([each for each in players if browse.matches(each, query.q)], request),
        pairs=likely_duplicates(players),
        most_suggested=MOST_SUGGESTED,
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
    )


@pages.post(f"{PLAYER}/merge", Access.TD, shown_by=player_page)
def merge_players(ctx: Context, club_id: str, player_id: str, command: OtherPlayer) -> Redirect:
    player = merge.merge_players(ctx, club_id, player_id, command)
    notice = f"Merged. The other entries and season points are moving to {player.name}."
    return Redirect(f"/clubs/{club_id}/players", notice)


@pages.post(f"{PLAYER}/keep-apart", Access.TD, shown_by=players_page)
def keep_apart(ctx: Context, club_id: str, player_id: str, command: OtherPlayer) -> Redirect:
    merge.keep_apart(ctx, club_id, player_id, command)
    return Redirect(f"/clubs/{club_id}/players", "They stay two people.")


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
