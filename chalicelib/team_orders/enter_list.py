"""A coach enters a list, or adds to one. Every row is seated, or none is."""

from datetime import timedelta
from functools import partial

from chalicelib.clubs.connect import show_merchant
from chalicelib.clubs.models import Role
from chalicelib.clubs.roles import has_role
from chalicelib.core.errors import Busy, Conflict, IdempotencyMismatch, Invalid
from chalicelib.core.ids import digest, new_id
from chalicelib.core.money import Money
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context, rereading
from chalicelib.history.teams import OfTeam
from chalicelib.outbox.post import post_job
from chalicelib.registrations.balance import balance_of_all
from chalicelib.registrations.billing import check_was_seen
from chalicelib.registrations.history import note
from chalicelib.registrations.models import Awaited, Entry, EntryStatus, Order
from chalicelib.registrations.orders.holds import HOLD_TIME
from chalicelib.registrations.orders.order_endings import completing, fulfilling
from chalicelib.registrations.orders.reprice import reprice
from chalicelib.registrations.seats.fair_use import CONFIRMATIONS
from chalicelib.registrations.seats.seat_counts import Room
from chalicelib.registrations.store import find_order
from chalicelib.team_orders import store
from chalicelib.team_orders.commands import AddToTeam, Billing, PlaceTeamOrder
from chalicelib.team_orders.draft_list import drafted, school_named, why_no_teams
from chalicelib.team_orders.hold_list import hold_whole, order_for, waiting
from chalicelib.team_orders.invoice import Invoice
from chalicelib.team_orders.models import MOST_PLAYERS, InvoiceNews, PayBy, TeamOrder, TellCoach
from chalicelib.team_orders.read_invoice import coached, current_invoice
from chalicelib.team_orders.room_for_list import limiting_unpaid, network_of, room_for
from chalicelib.tournaments.access import hide_draft
from chalicelib.tournaments.admission import Cancelled
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.store import get_tournament, get_with_seats

TIME_TO_APPROVE = timedelta(days=7)
MOST_EVER = 3 * MOST_PLAYERS  # with those who have been withdrawn


def place_team_order(
    ctx: Context, tournament_id: str, command: PlaceTeamOrder, request_key: str | None = None
) -> Invoice:
    """Repeating a request under its key gives the same team order, as it stands now."""
    team_order_id = _id_under(ctx, tournament_id, request_key or new_id())
    _place(ctx, tournament_id, team_order_id, command)
    if held := (invoice := current_invoice(ctx, team_order_id)).seats_held:
        reprice(ctx, held.id)  # a fee may have been edited while its seats were being taken
        return current_invoice(ctx, team_order_id)
    return invoice


def was_placed(ctx: Context, tournament_id: str, request_key: str) -> bool:
    team = store.find_team_order(ctx.table, _id_under(ctx, tournament_id, request_key))
    return bool(team and team.number)


def _id_under(ctx: Context, tournament_id: str, request_key: str) -> str:
    payer = ctx.actor.id if ctx.actor else ""
    code = ctx.sign("team-order-id", tournament_id, payer, request_key)
    return store.id_in(tournament_id, code[:22])


@rereading
def _place(ctx: Context, tournament_id: str, team_order_id: str, command: PlaceTeamOrder) -> None:
    request_hash = digest(command.model_dump_json(exclude_defaults=True))
    earlier = store.find_team_order(ctx.table, team_order_id)
    if earlier and earlier.number:
        if earlier.request_hash != request_hash:
            raise IdempotencyMismatch
        return
    if earlier:
        _check_is_not_filling(ctx, earlier)
    room, entries = draft_first_list(ctx, tournament_id, command)
    team = TeamOrder(
        version=earlier.version if earlier else 0,
        id=team_order_id,
        tournament_id=tournament_id,
        team=str(entries[0].player.team),
        email=command.email,
        network=network_of(ctx, tournament_id),
        approved=has_role(ctx, room.tournament.club_id, Role.TD),
        placed_at=ctx.now(),
        request_hash=request_hash,
        **command.pick(Billing),
    )
    _seat(ctx, room, team, entries, command, command.pay_by)


def draft_first_list(
    ctx: Context, tournament_id: str, command: PlaceTeamOrder
) -> tuple[Room, list[Entry]]:
    """It holds nothing, so a form can show the sections and the total first."""
    room = _open_room(ctx, tournament_id)
    school = school_named(room.tournament, command.team)
    entries = drafted(ctx, room.tournament, command.entries, team=school, email=command.email)
    return room_for(ctx, room, entries), entries


@rereading
def add_to_team(ctx: Context, team_order_id: str, token: str | None, command: AddToTeam) -> None:
    """They go on the invoice, however the first list was paid for."""
    invoice = coached(ctx, team_order_id, token)
    _check_is_not_filling(ctx, invoice.team)
    room, entries = draft_additions(ctx, invoice, command)
    kept = [each.id for each in invoice.entries if each.status is not EntryStatus.ABANDONED]
    _seat(ctx, room, invoice.team.but(entry_ids=kept), entries, command, PayBy.INVOICE)


def draft_additions(ctx: Context, invoice: Invoice, command: AddToTeam) -> tuple[Room, list[Entry]]:
    room, team, more = _open_room(ctx, invoice.tournament.id), invoice.team, len(command.entries)
    if invoice.seats_held:
        raise Conflict("checkout_under_way", "Pay for the players on your list first.")
    if not (invoice.can_add and team.email):
        raise ChangesClosed
    if len(invoice.players) + more > MOST_PLAYERS or len(team.entry_ids) + more > MOST_EVER:
        message = f"A list has at most {MOST_PLAYERS} players. Start another for the rest."
        raise Invalid.at("entries", "limit_reached", message)
    entries = drafted(ctx, room.tournament, command.entries, team=team.team, email=team.email)
    return room_for(ctx, room, entries), entries


class ChangesClosed(Conflict):
    def __init__(self) -> None:
        super().__init__("changes_closed", "It is too late to change this here. Ask a director.")


def total_of(tournament: Tournament, entries: list[Entry]) -> Money:
    return balance_of_all(tournament, entries).owed


def _open_room(ctx: Context, tournament_id: str) -> Room:
    room = Room(*get_with_seats(ctx.table, tournament_id))
    hide_draft(ctx, room.tournament)
    if refusal := why_no_teams(ctx, room.tournament):
        raise refusal
    return room


def _check_is_not_filling(ctx: Context, team: TeamOrder) -> None:
    order = find_order(ctx.table, team.latest_order_id) if team.latest_order_id else None
    is_filling = order and order.is_held and order.awaits is Awaited.ENTRIES
    if order and is_filling and not order.has_lapsed(ctx.now()):
        raise Busy("This list is still being entered. Please try again in a minute.")


def _seat(
    ctx: Context, room: Room, team: TeamOrder, entries: list[Entry], seen: AddToTeam, pay_by: PayBy
) -> None:
    tournament = room.tournament
    check_was_seen(seen.expected_total, total_of(tournament, entries))
    order = order_for(ctx, tournament, team, entries)
    by_card = pay_by is PayBy.CARD and bool(order.total)
    if by_card:
        # Hold no seat that cannot be paid for.
        show_merchant(ctx, tournament.club_id).account_to_charge()
    listed = [*team.entry_ids, *(entry.id for entry in entries)]
    hold_whole(
        ctx,
        order,
        entries,
        store.save_team_order(team.revised(entry_ids=listed, latest_order_id=order.id)),
        *limiting_unpaid(ctx, room, team, order, entries),
        *CONFIRMATIONS.spending(ctx, team.email),
        within=room,
        deciding=partial(_deciding, ctx, team, order, by_card),
    )


def _deciding(ctx: Context, team: TeamOrder, order: Order, by_card: bool) -> list[Action]:
    # Read after the hold was stored: either this sees a cancellation, or that sees the hold.
    tournament = get_tournament(ctx.table, order.tournament_id)
    if tournament.cancelled:
        raise Cancelled
    team = store.find_team_order(ctx.table, team.id) or team
    actions = [note(ctx, order, OfTeam.ENTERED())]
    if not team.number:
        number, counting = store.taking_a_number(ctx.table, tournament.club_id)
        team, actions = team.but(number=number), [*actions, counting]
    actions.append(store.save_team_order(team.revised(reminders=0)))
    if by_card:
        actions += waiting(ctx, order, None, HOLD_TIME)
    elif tournament.team_approval and not team.approved:
        actions += waiting(ctx, order, Awaited.APPROVAL, TIME_TO_APPROVE)
    else:
        return [*actions, *completing(ctx, order.but(awaits=None), fulfilling(ctx, order))]
    held = TellCoach(team_order_id=team.id, news=InvoiceNews.HELD, about=order.id)
    return [*actions, post_job(ctx, held)]
