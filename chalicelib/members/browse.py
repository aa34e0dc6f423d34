"""The list of members, for the club's directors."""

from chalicelib.clubs.manage import club_for
from chalicelib.clubs.models import Role
from chalicelib.core.errors import NotFound
from chalicelib.core.models import Slice
from chalicelib.gateways.context import Context
from chalicelib.gateways.table import PAGE_SIZE
from chalicelib.members import store
from chalicelib.members.commands import MemberFilter
from chalicelib.members.models import Dues
from chalicelib.members.standing import ClubMember, club_members, members_by_id
from chalicelib.payments.models import Payment
from chalicelib.payments.store import list_club_payments, payments_at
from chalicelib.players.models import Player
from chalicelib.players.recognise import players_now
from chalicelib.players.spelling import has_words
from chalicelib.sheets.writing import write_csv

_HEADER = ["Name", "Email", "US Chess ID", "FIDE ID", "Plan", "Member Through", "Membership"]


def all_members(ctx: Context, club_id: str) -> list[ClubMember]:
    return club_members(ctx, club_for(ctx, club_id, Role.TD))


def matching(members: list[ClubMember], query: MemberFilter) -> list[ClubMember]:
    return [
        each
        for each in members
        if query.status in (None, each.status)
        and has_words(query.q, *map(str, each.player.names), each.email, each.player.uscf_id)
    ]


def page_of_members(ctx: Context, club_id: str, query: MemberFilter) -> Slice[ClubMember]:
    """By player id, so that a cursor holds while people join."""
    found = sorted(matching(all_members(ctx, club_id), query), key=lambda each: each.player.id)
    rest = [each for each in found if each.player.id > (query.cursor or "")]
    return Slice(rest[:PAGE_SIZE], rest[PAGE_SIZE - 1].player.id if rest[PAGE_SIZE:] else None)


def export_members(ctx: Context, club_id: str, query: MemberFilter) -> bytes:
    return members_csv(matching(all_members(ctx, club_id), query))


def members_csv(members: list[ClubMember]) -> bytes:
    return write_csv([_HEADER, *map(_row, members)])


def _row(member: ClubMember) -> list[object]:
    player, plan = member.player, member.plan and member.plan.name
    who = [str(player.name), member.email, player.uscf_id, player.fide_id]
    return [*who, plan, member.expires_on, member.status.capitalize()]


def show_member(ctx: Context, club_id: str, player_id: str) -> ClubMember:
    """Any of the club's players, since any can join."""
    member = members_by_id(ctx, club_for(ctx, club_id, Role.TD), [player_id]).get(player_id)
    if not member or not member.player.is_listed:
        raise NotFound("player")
    return member


def dues_of(ctx: Context, member: ClubMember) -> list[Dues]:
    ids = {term.dues_id for term in member.terms if term.dues_id}
    return store.find_dues(ctx.table, member.player.club_id, sorted(ids))


def payments_for(ctx: Context, dues: list[Dues]) -> dict[str, Payment]:
    """By the id of the dues. Those that were free or struck out have none."""
    payments = payments_at(ctx.table, {each.payment for each in dues if each.payment})
    return {each.id: paid for each in dues for paid in payments if each.id in paid.shares}


def show_dues(ctx: Context, club_id: str, dues_id: str) -> tuple[Dues, Payment | None]:
    dues = store.get_dues(ctx.table, club_for(ctx, club_id, Role.TD).id, dues_id)
    return dues, payments_for(ctx, [dues]).get(dues.id)


def payments_in_trouble(ctx: Context, club_id: str) -> list[Payment]:
    """Dues that were paid with entries show with their tournament's."""
    payments = list_club_payments(ctx.table, club_for(ctx, club_id, Role.TD).id)
    return [payment for payment in payments if payment.is_in_trouble]


def family_of(ctx: Context, member: ClubMember, dues: list[Dues]) -> list[Player]:
    """The others whom their last dues covered."""
    people = max(dues, key=lambda each: each.paid_at).people if dues else []
    found = players_now(ctx, member.player.club_id, (p.player_id for p in people if p.player_id))
    return [each for each in found.values() if each.is_listed and each.id != member.player.id]
