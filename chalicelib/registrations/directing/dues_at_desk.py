"""Members who have lapsed, as the check-in desk sees them."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple, Self

from pydantic import Field

from chalicelib.clubs.manage import show_club
from chalicelib.clubs.models import MembershipPlan
from chalicelib.core.errors import Conflict
from chalicelib.core.fields import Amount, Id
from chalicelib.core.models import Command, View
from chalicelib.gateways.context import Context
from chalicelib.members.browse import dues_of, family_of
from chalicelib.members.commands import RecordDues
from chalicelib.members.models import Dues
from chalicelib.members.plans import plan_on_sale
from chalicelib.members.record_dues import record_dues
from chalicelib.members.standing import ClubMember, members_by_id
from chalicelib.members.store import keeps_members
from chalicelib.payments.models import Books, InPerson
from chalicelib.registrations import store
from chalicelib.registrations.models import Entry
from chalicelib.tournaments.access import directed
from chalicelib.tournaments.models import Tournament


class Lapsed(NamedTuple):
    member: ClubMember
    plan: MembershipPlan | None  # the one to renew, where that is clear


class ExpiredDuesView(View):
    entry_id: str
    player_id: str
    expires_on: date
    plan_id: str | None = Field(description="The one to renew, where that is clear.")

    @classmethod
    def of(cls, entry_id: str, lapsed: Lapsed) -> Self:
        ids = {"player_id": lapsed.member.player.id, "plan_id": lapsed.plan and lapsed.plan.id}
        return cls.showing(lapsed.member, entry_id=entry_id, **ids)


class TakeDues(Command):
    plan_id: Id = Field(title="plan")
    amount: Amount | None = Field(None, description="Null is the plan's price.")
    method: InPerson = InPerson.CASH


def lapsed_among(
    ctx: Context, tournament: Tournament, entries: Sequence[Entry]
) -> dict[str, Lapsed]:
    """By entry id. The caller authorises."""
    if not keeps_members(ctx.table, tournament.club_id):
        return {}
    club = show_club(ctx, tournament.club_id)
    # A regular's entry is linked to its player only moments after the tap.
    ids = {each.id: each.known_player_id or "" for each in entries}
    members = members_by_id(ctx, club, filter(None, ids.values()))
    plans = club.plans_on_sale(ctx.now())
    return {
        entry.id: Lapsed(member, member.renewal_among(plans))
        for entry in entries
        if (member := members.get(ids[entry.id])) and member.has_lapsed
    }


def list_expired(ctx: Context, tournament_id: str) -> list[ExpiredDuesView]:
    tournament = directed(ctx, tournament_id)
    entries = [each for each in store.list_entries(ctx.table, tournament.id) if each.has_seat]
    return [ExpiredDuesView.of(*each) for each in lapsed_among(ctx, tournament, entries).items()]


def take_dues(ctx: Context, tournament_id: str, entry_id: str, command: TakeDues) -> Dues:
    """They count in the desk's cash, so that it matches the box. A family renews together."""
    tournament = directed(ctx, tournament_id)
    entry = store.get_entry(ctx.table, tournament.id, entry_id)
    if not (lapsed := lapsed_among(ctx, tournament, [entry]).get(entry.id)):
        message = f"{entry.player.name}’s dues have not expired. Nothing was recorded."
        raise Conflict("already_paid", message)
    club, member = show_club(ctx, tournament.club_id), lapsed.member
    plan = plan_on_sale(ctx, club, command.plan_id, field="plan_id")
    family = [member.player, *family_of(ctx, member, dues_of(ctx, member))][: plan.covers]
    renewal = RecordDues(
        player_ids=[each.id for each in family],
        terms_seen=len(member.terms),
        **command.pick(TakeDues),
    )
    fits_the_box = plan.price.currency == tournament.currency
    till = Books(tournament_id=tournament.id) if fits_the_box else None
    return record_dues(ctx, club.id, renewal, till=till)
