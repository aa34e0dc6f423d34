from chalicelib.api.door import Api, Paging
from chalicelib.core.models import Listing
from chalicelib.directory import browse, correct, edit_player, erase, export, merge, undo_merge
from chalicelib.directory.commands import (
    ClubPlayerChanges,
    OtherPlayer,
    PlayerFilter,
    SeveralPlayers,
    TellApart,
)
from chalicelib.directory.export import PlayerExport
from chalicelib.directory.views import (
    ClubPlayerView,
    DuplicateGroupView,
    DuplicateView,
    MergedPlayerView,
    PlayerEntry,
)
from chalicelib.gateways.context import Context
from chalicelib.players.models import Player
from chalicelib.web.routes import Access

api = Api(__name__)

PLAYER = "/clubs/{club_id}/players/{player_id}"
GROUPS = "/clubs/{club_id}/duplicate-groups"


@api.get("/clubs/{club_id}/players", Access.TD)
def list_players(ctx: Context, club_id: str, query: PlayerFilter) -> Listing[ClubPlayerView]:
    return browse.page_of_players(ctx, club_id, query).shown_as(ClubPlayerView.of)


@api.get("/clubs/{club_id}/duplicate-players", Access.TD)
def list_likely_duplicates(ctx: Context, club_id: str) -> Listing[DuplicateView]:
    return Listing(items=[DuplicateView.of(pair) for pair in browse.list_duplicates(ctx, club_id)])


@api.get(GROUPS, Access.TD)
def list_duplicate_groups(ctx: Context, club_id: str) -> Listing[DuplicateGroupView]:
    return Listing(items=[DuplicateGroupView.of(each) for each in browse.list_groups(ctx, club_id)])


@api.post(f"{GROUPS}/merge", Access.TD)
def merge_group(ctx: Context, club_id: str, command: SeveralPlayers) -> MergedPlayerView:
    """All become the first, or none does."""
    return _merged(ctx, merge.merge_group(ctx, club_id, command))


@api.post(f"{GROUPS}/keep-apart", Access.TD, status=204)
def keep_group_apart(ctx: Context, club_id: str, command: TellApart) -> None:
    merge.keep_group_apart(ctx, club_id, command)


def _merged(ctx: Context, player: Player) -> MergedPlayerView:
    return MergedPlayerView.of(player, entered_twice=browse.entered_twice(ctx, player))


@api.get(PLAYER, Access.TD)
def show_player(ctx: Context, club_id: str, player_id: str) -> ClubPlayerView:
    """The id of a duplicate gives the player that it was merged into."""
    return ClubPlayerView.of(browse.show_player(ctx, club_id, player_id))


@api.patch(PLAYER, Access.TD)
def edit_club_player(
    ctx: Context, club_id: str, player_id: str, command: ClubPlayerChanges
) -> ClubPlayerView:
    """A corrected name or email address reaches their entries, in the background."""
    return ClubPlayerView.of(edit_player.edit_player(ctx, club_id, player_id, command))


@api.get(f"{PLAYER}/entries", Access.TD)
def list_players_entries(
    ctx: Context, club_id: str, player_id: str, query: Paging
) -> Listing[PlayerEntry]:
    return browse.page_of_entries(ctx, club_id, player_id, query.cursor)


@api.post(f"{PLAYER}/merge", Access.TD)
def merge_players(
    ctx: Context, club_id: str, player_id: str, command: OtherPlayer
) -> MergedPlayerView:
    """The duplicate's entries and season points become this player's, in the background."""
    return _merged(ctx, merge.merge_players(ctx, club_id, player_id, command))


@api.post(f"{PLAYER}/undo-merge", Access.TD)
def undo_players_merge(
    ctx: Context, club_id: str, player_id: str, command: OtherPlayer
) -> ClubPlayerView:
    """The reply is the duplicate, who has their entries, bonuses and categories back."""
    return ClubPlayerView.of(undo_merge.undo_merge(ctx, club_id, player_id, command))


@api.post(f"{PLAYER}/keep-apart", Access.TD)
def keep_players_apart(
    ctx: Context, club_id: str, player_id: str, command: OtherPlayer
) -> ClubPlayerView:
    """Takes the pair off the list of likely duplicates."""
    return ClubPlayerView.of(merge.keep_apart(ctx, club_id, player_id, command))


@api.post(f"{PLAYER}/entries/{{entry_id}}/separate", Access.TD)
def separate_entry(ctx: Context, club_id: str, player_id: str, entry_id: str) -> ClubPlayerView:
    """For an entry that is somebody else's. The reply is the player whose it now is."""
    return ClubPlayerView.of(correct.separate_entry(ctx, club_id, player_id, entry_id))


@api.get(f"{PLAYER}/export", Access.ADMIN)
def export_player(ctx: Context, club_id: str, player_id: str) -> PlayerExport:
    return export.export_player(ctx, club_id, player_id)


@api.delete(PLAYER, Access.ADMIN)
def erase_player(ctx: Context, club_id: str, player_id: str) -> None:
    """Their entries, payments and results stay, under the name “Former player”."""
    erase.erase_player(ctx, club_id, player_id)
