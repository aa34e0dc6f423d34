"""Answering whether some of a club's players are one person."""

from chalicelib.core.fields import Id
from chalicelib.core.models import Query
from chalicelib.directory import browse, merge, undo_merge
from chalicelib.directory.commands import OtherPlayer, SeveralPlayers, TellApart
from chalicelib.gateways.context import Context
from chalicelib.pages.door import Pages, Redirect
from chalicelib.pages.players.players import PLAYER, player_page, players_page
from chalicelib.players.models import Player
from chalicelib.web.routes import Access

pages = Pages(__name__)

GROUPS = "/clubs/{club_id}/duplicate-groups"


class AskedOn(Query):
    season: Id | None = None

    def page_at(self, club_id: str) -> str:
        return f"/seasons/{self.season}" if self.season else f"/clubs/{club_id}/players"


@pages.post(f"{GROUPS}/merge", Access.TD, shown_by=players_page)
def merge_group(ctx: Context, club_id: str, query: AskedOn, command: SeveralPlayers) -> Redirect:
    return _merged(ctx, merge.merge_group(ctx, club_id, command), query.page_at(club_id))


@pages.post(f"{GROUPS}/keep-apart", Access.TD, shown_by=players_page)
def keep_apart(ctx: Context, club_id: str, query: AskedOn, command: TellApart) -> Redirect:
    merge.keep_group_apart(ctx, club_id, command)
    return Redirect(query.page_at(club_id), "They stay apart, and you will not be asked again.")


@pages.post(f"{PLAYER}/merge", Access.TD, shown_by=player_page)
def merge_players(ctx: Context, club_id: str, player_id: str, command: OtherPlayer) -> Redirect:
    return _merged(ctx, merge.merge_players(ctx, club_id, player_id, command))


def _merged(ctx: Context, player: Player, back: str | None = None) -> Redirect:
    theirs = f"/clubs/{player.club_id}/players/{player.id}"
    if browse.entered_twice(ctx, player):
        return Redirect(theirs, f"Merged. {player.name} is now in one section more than once.")
    notice = f"Merged. The entries and season points are moving to {player.name}."
    return Redirect(back or theirs, f"{notice} You can undo it on their page.")


@pages.post(f"{PLAYER}/undo-merge", Access.TD, shown_by=player_page)
def undo(ctx: Context, club_id: str, player_id: str, command: OtherPlayer) -> Redirect:
    other = undo_merge.undo_merge(ctx, club_id, player_id, command)
    notice = f"{other.name} is a separate player again, with their own entries and bonuses."
    return Redirect(f"/clubs/{club_id}/players/{player_id}", notice)
