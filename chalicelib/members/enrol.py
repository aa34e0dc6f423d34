"""Putting dues, or a row of a file, on the right player's membership. All of it can be repeated."""

from collections.abc import Iterable
from datetime import date

from chalicelib.clubs.manage import show_club
from chalicelib.clubs.models import MembersChanged
from chalicelib.core.ids import new_id
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context, rereading
from chalicelib.members import store
from chalicelib.members.models import (
    AddListedMembers,
    ApplyDues,
    ConfirmDues,
    Dues,
    Joiner,
    ListedMember,
    Membership,
    MembershipTerm,
)
from chalicelib.members.standing import leads_to, player_meant
from chalicelib.outbox.post import post_job
from chalicelib.payments.shares import still_pays_for
from chalicelib.payments.store import payments_at
from chalicelib.players.models import Player, PlayerDetails
from chalicelib.players.recognise import player_now
from chalicelib.players.store import find_players

_IDENTIFYING = ("name", "uscf_id", "fide_id", "nwsrs_id", "birth_date", "gender", "team")


def granting(ctx: Context, dues: Dues) -> list[Action]:
    """To commit with the payment. Finding the players can wait until the money is safe."""
    return [store.save_dues(dues), *following_payment(ctx, dues.club_id, [dues.id])]


@rereading
def apply_dues(ctx: Context, job: ApplyDues) -> None:
    """Every commit saves the dues, so a run that saw an older payment has to start again."""
    for found in store.find_dues(ctx.table, job.club_id, [job.dues_id]):
        dues, term = found, term_of(found).but(is_void=not _stands(ctx, found))
        for index, person in enumerate(dues.people):
            membership, linking = _membership_of(ctx, dues, person)
            people = list(dues.people)
            people[index] = Joiner(player_id=membership.player_id)
            dues = dues.revised(people=people)
            ctx.table.commit(store.save_dues(dues), *linking, saving_with(membership, term))
        confirm = ConfirmDues(club_id=dues.club_id, dues_id=dues.id)
        ctx.table.commit(
            store.save_dues(dues.revised(is_confirmed=True)),
            post_job(ctx, MembersChanged(club_id=dues.club_id)),
            *([] if dues.is_confirmed or term.is_void else [post_job(ctx, confirm)]),
        )


def following_payment(ctx: Context, club_id: str, dues_ids: Iterable[str]) -> list[Action]:
    """To commit with a change that ends these dues, or brings them back."""
    return [post_job(ctx, ApplyDues(club_id=club_id, dues_id=each)) for each in dues_ids]


def term_of(dues: Dues) -> MembershipTerm:
    return MembershipTerm(
        at=dues.paid_at, on=dues.paid_on, dues_id=dues.id, plan=dues.plan, by=dues.recorded_by
    )


def saving_with(membership: Membership, term: MembershipTerm) -> Action:
    others = (each for each in membership.terms if not term.dues_id or each.dues_id != term.dues_id)
    return store.save_membership(membership.revised(terms=[*others, term]))


def _stands(ctx: Context, dues: Dues) -> bool:
    """A payment that has been struck out is gone."""
    if not dues.payment:
        return True
    return any(still_pays_for(each, dues.id) for each in payments_at(ctx.table, [dues.payment]))


def _membership_of(ctx: Context, dues: Dues, person: Joiner) -> tuple[Membership, list[Action]]:
    if not person.details:
        return store.get_membership(ctx.table, dues.club_id, str(person.player_id)), []
    leads = leads_to(ctx, dues.club_id, person.details, dues.email, dues.paid_on)
    found = player_meant(ctx, leads.players, person.details, dues.email, dues.paid_on)
    player = found or Player(version=0, id=new_id(), club_id=dues.club_id, name=person.details.name)
    player = joined_as(player, person.details, dues.email, dues.paid_on)
    return _held_by(ctx, player, person.details, dues.email), leads.giving_to(player)


def joined_as(player: Player, details: PlayerDetails, email: str | None, on: date) -> Player:
    """With what they said on joining, which is not entering."""
    return player.seen_as(details, email, on).but(last_entered_on=player.last_entered_on)


def _held_by(ctx: Context, player: Player, details: PlayerDetails, email: str | None) -> Membership:
    """Under a merged duplicate's name it is the duplicate's, so that Undo hands it back."""
    merged = find_players(ctx.table, player.club_id, player.merged_ids)
    named = (each for each in [player, *merged] if each.name.key == details.name.key)
    membership = store.get_membership(ctx.table, player.club_id, next(named, player).id)
    kept = {name: getattr(details, name) for name in _IDENTIFYING}
    # The first address stays, since anyone can pay under a public id.
    return membership.but(details=PlayerDetails(**kept), email=membership.email or email)


def add_listed_members(ctx: Context, job: AddListedMembers) -> None:
    today = show_club(ctx, job.club_id).day_at(ctx.now())
    for listed in job.members:
        _add_listed(ctx, job, listed, today)
    ctx.table.commit(post_job(ctx, MembersChanged(club_id=job.club_id)))


@rereading
def _add_listed(ctx: Context, job: AddListedMembers, listed: ListedMember, today: date) -> None:
    details, email = listed.details, listed.email
    player = player_now(ctx, job.club_id, listed.player_id) or Player(
        version=0, id=listed.player_id, club_id=job.club_id, name=details.name
    )
    if player.erased:
        return
    membership = _held_by(ctx, player, details, email)
    if not any(each.ends_on == listed.ends_on for each in membership.terms):
        term = MembershipTerm(at=ctx.now(), on=today, ends_on=listed.ends_on, by=job.by)
        leads = leads_to(ctx, job.club_id, details, email, today)
        linking = leads.giving_to(joined_as(player, details, email, today))
        ctx.table.commit(*linking, saving_with(membership, term))
