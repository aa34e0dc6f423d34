"""A director corrects an entry, moves it, or brings it back."""

from chalicelib.core.errors import Conflict
from chalicelib.core.models import find
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context, rereading
from chalicelib.gateways.table import Stale
from chalicelib.history.entries import OfEntry
from chalicelib.outbox.post import post_job
from chalicelib.promos.models import PromoCode
from chalicelib.ratings import records
from chalicelib.ratings.check_ids import Vetting
from chalicelib.registrations import entry_checks, store
from chalicelib.registrations.billing import priced_afresh, terms_of, with_price, without_fee
from chalicelib.registrations.commands import EntryChanges, Overrides
from chalicelib.registrations.directing.add_player import announced
from chalicelib.registrations.directing.admission import admitting, any_option
from chalicelib.registrations.history import note, what_changed
from chalicelib.registrations.jobs import ByesChanged, EntriesEdited
from chalicelib.registrations.models import Entry, EntryStatus
from chalicelib.registrations.orders.detach_entry import detaching
from chalicelib.registrations.orders.order_endings import registered, unheld
from chalicelib.registrations.orders.reprice import code_of
from chalicelib.registrations.orders.settle import settle
from chalicelib.registrations.seats.seat_counts import Move, Room
from chalicelib.tournaments.access import directed, directed_with_seats
from chalicelib.tournaments.models import Tournament


@rereading
def edit_entry(
    ctx: Context,
    tournament_id: str,
    entry_id: str,
    command: EntryChanges,
    *,
    check_ids: bool = True,
) -> Entry:
    """Without `check_ids`, a new id is checked in the background."""
    room = Room(*directed_with_seats(ctx, tournament_id))
    before = store.get_entry(ctx.table, tournament_id, entry_id)
    before.check_version(command.version)
    placed = _placed(room.tournament, before, command, code_of(ctx, before))
    if before.held_by and placed != before:
        if not settle(ctx, before.held_by).is_held:
            raise Stale
        message = "Their section, rounds and fee cannot change while their payment is awaited."
        raise Conflict("checkout_under_way", message)
    email = command.changed().get("email", before.email)
    player = command.details(over=before.player)
    if check_ids:
        player = Vetting(ctx).of_edit(room.tournament.club_id, tournament_id, before.player, player)
    else:
        player = records.edited(before.player, player)
    entry = placed.but(player=player, email=email)
    entry, errors = entry_checks.with_requests(room.tournament, entry, command, player_at=None)
    entry_checks.refuse(errors)
    if entry == before:
        return before
    how = what_changed(room.tournament, before, entry)
    admission = admitting(ctx, room, Move(before, entry.revised()), command, how)
    edited = EntriesEdited(
        tournament_id=tournament_id,
        entry_ids=[entry.id],
        has_other_ids=player.federation_ids != before.player.federation_ids,
    )
    unlisting = store.unlisting_old_address(before, entry)
    following = [post_job(ctx, edited), *_following_byes(ctx, before, entry)]
    ctx.table.commit(*admission.actions, *unlisting, *following)
    return admission.entry


def _following_byes(ctx: Context, before: Entry, entry: Entry) -> list[Action]:
    if not (rounds := sorted({bye.round for bye in set(before.byes) ^ set(entry.byes)})):
        return []
    job = ByesChanged(
        tournament_id=entry.tournament_id, entry_id=entry.id, rounds=rounds, by=ctx.require_actor()
    )
    return [post_job(ctx, job)]


def _placed(
    tournament: Tournament, entry: Entry, command: EntryChanges, promo: PromoCode | None
) -> Entry:
    """Another fee sets the price anew. More or fewer rounds move it, and a section does not."""
    changes = command.changed()
    placed = entry
    if changes.get("section_id", entry.section_id) != entry.section_id:
        placed = placed.but(
            section_id=tournament.section(command.section_id, field="section_id").id
        )
    if "rounds" in changes:
        placed = placed.but(
            rounds=entry_checks.chosen_rounds(tournament, command.rounds, player_at=None)
        )
    if changes.get("payment_option_id", entry.payment_option_id) != entry.payment_option_id:
        placed = priced_afresh(placed).but(accepted_fee_id=command.payment_option_id)
        if option := any_option(tournament, command.payment_option_id):
            return with_price(placed, option.price * placed.units, promo).but(**terms_of(option))
        return without_fee(with_price(placed, None, promo))
    option = find(tournament.payment_options, entry.payment_option_id)
    if option and entry.price is not None:
        price = entry.price + option.price * (placed.units - entry.units)
        return with_price(placed, max(price, entry.nothing), promo)
    return placed


@rereading
def register_entry(ctx: Context, tournament_id: str, entry_id: str, command: Overrides) -> Entry:
    """Registers someone who waits, has left or is a no-show. What they have not paid is owed."""
    room = Room(*directed_with_seats(ctx, tournament_id))
    before = store.get_entry(ctx.table, tournament_id, entry_id)
    if before.status is EntryStatus.REGISTERED:
        return before
    room.tournament.section(before.section_id, field="section_id")
    entry = registered(unheld(before.revised(promo=before.redeemed)), ctx.now())
    admission = admitting(ctx, room, Move(before, entry), command, OfEntry.REGISTERED_BY_DIRECTOR())
    if not before.registered_at:
        admission = announced(ctx, admission, confirm=True)
    ctx.table.commit(*detaching(ctx, before), *admission.actions)
    return admission.entry


@rereading
def mark_no_show(ctx: Context, tournament_id: str, entry_id: str) -> Entry:
    directed(ctx, tournament_id)
    entry = store.get_entry(ctx.table, tournament_id, entry_id)
    if entry.status not in (EntryStatus.REGISTERED, EntryStatus.NO_SHOW):
        raise Conflict("not_registered", "Only a registered player can be a no-show.")
    entry = entry.revised(status=EntryStatus.NO_SHOW, checked_in_at=None, missed_check_in=False)
    ctx.table.commit(store.save_entry(entry), note(ctx, entry, OfEntry.NO_SHOW()))
    return entry
