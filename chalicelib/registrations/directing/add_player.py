"""A director puts a player on the list, unpaid."""

from chalicelib.core.errors import Conflict, Invalid
from chalicelib.core.ids import new_id
from chalicelib.core.money import Money
from chalicelib.gateways.context import Context, rereading
from chalicelib.history.deeds import Deed
from chalicelib.history.entries import OfEntry
from chalicelib.outbox.post import post_job
from chalicelib.players.profiles import MemberProfile, profiles_of_members
from chalicelib.ratings.check_ids import Vetting
from chalicelib.registrations import entry_checks, store
from chalicelib.registrations.billing import priced
from chalicelib.registrations.commands import AddPlayer, ReEnter
from chalicelib.registrations.directing.admission import Admission, admitting, any_option
from chalicelib.registrations.directing.re_entries import (
    carried_over,
    ending_earlier_try,
    keeping_apart,
    playing_on_as,
)
from chalicelib.registrations.history import note
from chalicelib.registrations.jobs import EntriesRegistered
from chalicelib.registrations.models import Entry, EntryStatus
from chalicelib.registrations.orders.detach_entry import detaching
from chalicelib.registrations.orders.order_endings import unheld
from chalicelib.registrations.seats.seat_counts import Move, Room
from chalicelib.tournaments.access import directed_with_seats
from chalicelib.tournaments.fees.pricing import fee_at_the_door
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.seats import Seats


@rereading
def add_player(ctx: Context, tournament_id: str, command: AddPlayer) -> Entry:
    tournament, seats = directed_with_seats(ctx, tournament_id)
    admission = admit(
        ctx, tournament, seats, command, how=OfEntry.ADDED_BY_HAND(), vetting=Vetting(ctx)
    )
    ctx.table.commit(*admission.actions)
    return admission.entry


def admit(
    ctx: Context,
    tournament: Tournament,
    seats: dict[str, Seats],
    command: AddPlayer,
    *,
    how: Deed,
    member: MemberProfile | None = None,
    vetting: Vetting | None = None,
) -> Admission:
    """The writes that add the player. The caller has authorised it, and commits. One that adds
    many passes the `member` that `profile_id` names, to save looking each one up, and no
    `vetting`, which leaves their ids to be checked in the background."""
    member = member or _member(ctx, tournament, command.profile_id)
    entry = new_entry_for(ctx, tournament, command, member, vetting)
    admission = admitting(ctx, Room(tournament, seats), Move(None, entry), command, how)
    return announced(ctx, admission, confirm=command.send_confirmation)


def new_entry_for(
    ctx: Context,
    tournament: Tournament,
    command: AddPlayer,
    member: MemberProfile | None,
    vetting: Vetting | None = None,
) -> Entry:
    player = command.details(over=member.profile.details if member else None)
    if vetting:
        player = vetting.of_edit(tournament.club_id, tournament.id, None, player)
    usual = (
        fee_at_the_door(tournament, command.section_id, ctx.now()) if command.usual_fee else None
    )
    entry = _new_entry(
        ctx,
        tournament,
        command.section_id,
        command.payment_option_id or (usual.id if usual else None),
        command.rounds if "rounds" in command.model_fields_set else None,
        {
            "player": player,
            "email": command.email or (member.email if member else None),
            "account_id": member.profile.account_id if member else None,
            "chosen_player_id": command.player_id,
            "other_than": command.other_than,
            "checked_in_at": ctx.now() if command.checked_in else None,
        },
    )
    entry, errors = entry_checks.with_requests(tournament, entry, command, player_at=None)
    entry_checks.refuse(errors)
    return entry


def announced(ctx: Context, admission: Admission, *, confirm: bool) -> Admission:
    entry = admission.entry
    job = EntriesRegistered(
        tournament_id=entry.tournament_id,
        entry_ids=[entry.id],
        confirm_to=entry.email if confirm else None,
    )
    return Admission(entry, [*admission.actions, post_job(ctx, job)])


def _member(ctx: Context, tournament: Tournament, profile_id: str | None) -> MemberProfile | None:
    if not profile_id:
        return None
    for member in profiles_of_members(ctx, tournament.club_id):
        if member.profile.id == profile_id:
            return member
    raise Invalid.at("profile_id", "unknown_member", "Choose one of the club's members.")


def _new_entry(
    ctx: Context,
    tournament: Tournament,
    section_id: str,
    option_id: str | None,
    rounds: list[int] | None,
    about: dict[str, object],
) -> Entry:
    if rounds is None:
        rounds = list(range(1, (tournament.rounds or 0) + 1))
    entry = Entry.model_validate(
        {
            "id": new_id(),
            "tournament_id": tournament.id,
            "section_id": tournament.section(section_id, field="section_id").id,
            "rounds": entry_checks.chosen_rounds(tournament, rounds, player_at=None),
            "status": EntryStatus.REGISTERED,
            "created_at": ctx.now(),
            "registered_at": ctx.now(),
            "accepted_fee_id": option_id,
            "amount_paid": Money.zero(tournament.currency),
        }
        | about
    )
    return priced(entry, any_option(tournament, option_id))


@rereading
def re_enter(ctx: Context, tournament_id: str, entry_id: str, command: ReEnter) -> Entry:
    """A fresh start: the old entry is withdrawn, and keeps its games and its payments."""
    room = Room(*directed_with_seats(ctx, tournament_id))
    old = store.get_entry(ctx.table, tournament_id, entry_id)
    if playing_on_as(ctx, old):
        raise Conflict("already_registered", f"{old.player.name} has already re-entered.")
    ending_earlier_try(ctx, old)
    about = carried_over(old) | {"missed_rounds": command.missed_rounds}
    section_id = command.section_id or old.section_id
    new = _new_entry(
        ctx, room.tournament, section_id, command.payment_option_id, old.rounds or None, about
    )
    leaving = Move(
        old, unheld(old.revised(status=EntryStatus.WITHDRAWN, re_entered_as=new.id, replaced=True))
    )
    admission = admitting(ctx, room, Move(None, new), command, OfEntry.RE_ENTERED(), [leaving])
    ctx.table.commit(
        *detaching(ctx, old),
        *announced(ctx, admission, confirm=True).actions,
        note(ctx, old, OfEntry.WITHDRAWN_TO_RE_ENTER()),
        *keeping_apart(ctx, new),
    )
    return admission.entry
