"""A director puts a player on the list, unpaid, whatever the deadline."""

from dataclasses import dataclass

from chalicelib.core.ids import new_id
from chalicelib.core.money import Money
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context, rereading
from chalicelib.gateways.table import Stale
from chalicelib.outbox.post import post_job
from chalicelib.registrations import guards, store
from chalicelib.registrations.activity import note
from chalicelib.registrations.commands import AddPlayer
from chalicelib.registrations.jobs import EntriesRegistered
from chalicelib.registrations.models import Entry, EntryStatus
from chalicelib.registrations.seating import SectionFull, all_fit, make_room, moving_seats
from chalicelib.registrations.settle import settle
from chalicelib.tournaments.access import directed_with_seats
from chalicelib.tournaments.models import Seats, Tournament
from chalicelib.tournaments.store import count_seats


@dataclass(frozen=True)
class Admission:
    entry: Entry
    actions: list[Action]


@rereading
def add_player(ctx: Context, tournament_id: str, command: AddPlayer) -> Entry:
    tournament, seats = directed_with_seats(ctx, tournament_id)
    admission = admit(ctx, tournament, seats, command, how="Added by hand")
    ctx.table.commit(*admission.actions)
    return admission.entry


def new_entry(ctx: Context, tournament: Tournament, command: AddPlayer) -> Entry:
    return Entry(
        id=new_id(),
        tournament_id=tournament.id,
        section_id=tournament.section(command.section_id, field="section_id").id,
        player=command.details(),
        email=command.email,
        status=EntryStatus.REGISTERED,
        created_at=ctx.now(),
        amount_paid=Money.zero(tournament.currency),
    )


def admit(
    ctx: Context, tournament: Tournament, seats: dict[str, Seats], command: AddPlayer, *, how: str
) -> Admission:
    """The writes that add the player. The caller has authorised it, and commits."""
    entry = new_entry(ctx, tournament, command)
    claim = guards.claim(ctx, [entry])
    for clash in claim.clashes:
        if clash.seated.held_by and not settle(ctx, clash.seated.held_by).is_held:
            raise Stale
        raise clash.refusal("name")
    wanted = {entry.section_id: 1}
    try:
        seats = seats if all_fit(seats, wanted) else make_room(ctx, tournament.id, wanted)
        seating = moving_seats(tournament.id, seats, wanted)
    except SectionFull:
        if not command.exceed_capacity:
            raise
        entry, how = entry.but(over_capacity=True), f"{how}, beyond the section's capacity"
        seating = [count_seats(tournament.id, entry.section_id, 1)]
    registered = EntriesRegistered(
        tournament_id=tournament.id,
        entry_ids=[entry.id],
        confirm_to=entry.email if command.send_confirmation else None,
    )
    recording = [store.save_entry(entry), note(ctx, entry, how), post_job(ctx, registered)]
    return Admission(entry, [*recording, *claim.actions, *seating])
