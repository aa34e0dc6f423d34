"""Who a season's players are: their names, and whether they are members."""

from collections.abc import Collection

from chalicelib.clubs.manage import show_club
from chalicelib.clubs.members import members_from
from chalicelib.clubs.models import Role
from chalicelib.core.ids import digest
from chalicelib.gateways.context import Context
from chalicelib.members.standing import club_members
from chalicelib.players.names import PersonName
from chalicelib.players.recognise import players_now
from chalicelib.players.store import find_players
from chalicelib.seasons.book import SeasonBook
from chalicelib.seasons.models import MEMBERS, MEMBERS_AT_CLOSE


def names_of(ctx: Context, club_id: str, player_ids: Collection[str]) -> dict[str, PersonName]:
    """A duplicate's is that of the player whom it became."""
    return {each: player.name for each, player in players_now(ctx, club_id, player_ids).items()}


def is_player(ctx: Context, club_id: str, player_id: str) -> bool:
    return any(player.is_listed for player in find_players(ctx.table, club_id, [player_id]))


def email_hash(email: str) -> str:
    return digest(email)[:16]


def members_of(ctx: Context, book: SeasonBook) -> set[str]:
    """Whoever's dues are paid, whoever was entered under the address of someone with a role in
    the club, as their children are, and whoever has been picked."""
    if book.season.closed:
        return set(book.by_hand.picks.get(MEMBERS_AT_CLOSE, []))
    addresses = {email_hash(m.email) for m in members_from(ctx, book.season.club_id, Role.MEMBER)}
    members = club_members(ctx, show_club(ctx, book.season.club_id), with_erased=True)
    paid_up = {each for member in members if member.is_current for each in member.player.all_ids}
    return (
        paid_up
        | set(book.by_hand.picks.get(MEMBERS, []))
        | {
            player_id
            for player_id, entrants in book.entrants.items()
            if any(entrant.email_hash in addresses for entrant in entrants)
        }
    )
