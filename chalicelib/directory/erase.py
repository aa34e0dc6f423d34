"""Erasing a player. Who they are goes; what they paid and scored stays, under a placeholder."""

from collections.abc import Iterator

from chalicelib.clubs.models import Role
from chalicelib.core.errors import Conflict
from chalicelib.directory.browse import entries_of, show_player
from chalicelib.directory.erase_account import erase_from_accounts
from chalicelib.directory.jobs import EraseEntries
from chalicelib.directory.redraw import unlisting_by_name
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context, rereading
from chalicelib.history.entries import OfEntry
from chalicelib.outbox.post import post_job
from chalicelib.payments.store import find_payments, save_payment
from chalicelib.players import store as players
from chalicelib.players.jobs import PlayerErased
from chalicelib.players.models import ERASED_NAME, Appearance, PlayerDetails
from chalicelib.players.recognise import Leads, player_now
from chalicelib.players.traces import Traces
from chalicelib.prizes.erase import erasing_from_prizes
from chalicelib.ratings.erase import erasing_look_ups
from chalicelib.registrations import store
from chalicelib.registrations.directing.withdraw import withdraw
from chalicelib.registrations.history import history_of, note
from chalicelib.registrations.models import Entry, Line, Order
from chalicelib.standings.store import find_final
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.store import get_tournament, list_of_club


@rereading
def erase_player(ctx: Context, club_id: str, player_id: str) -> None:
    player = show_player(ctx, club_id, player_id, Role.ADMIN)
    entries = entries_of(ctx, player)
    for entry in entries:
        if entry.held_by or entry.is_unconfirmed:
            name = get_tournament(ctx.table, entry.tournament_id).name
            message = f"They are waiting, or paying, for a seat in {name}. Withdraw them first."
            raise Conflict("entry_unsettled", message)
    namesakes = Leads(ctx, player, []).players.by_id.keys() - {player.id}
    traces = Traces.of(player, (e.tournament_id for e in entries), has_namesake=bool(namesakes))
    ctx.table.commit(
        players.save_player(player.forgotten().but(erased=True)),
        post_job(ctx, EraseEntries(club_id=club_id, player_id=player.id, traces=traces)),
    )


def erase_entries(ctx: Context, job: EraseEntries) -> None:
    player = players.get_player(ctx.table, job.club_id, job.player_id)
    traces = job.traces or Traces()
    entries = [*entries_of(ctx, player), *_never_seated(ctx, job.club_id, traces)]
    erase_from_accounts(ctx, job.club_id, traces, entries)
    for entry in entries:
        _erase(ctx, entry.appearance)
    _erase_leads(ctx, job)
    appearances = [entry.appearance for entry in entries]
    erased = PlayerErased(
        club_id=job.club_id, player_id=player.id, appearances=appearances, traces=job.traces
    )
    ctx.table.commit(post_job(ctx, erased))


def _never_seated(ctx: Context, club_id: str, traces: Traces) -> list[Entry]:
    """An abandoned checkout was never linked to a player."""
    return [
        entry
        for tournament in list_of_club(ctx.table, club_id)
        for entry in store.list_unlisted(ctx.table, tournament.id)
        if not entry.player_id and traces.fit(entry.player, entry.email, tournament.id)
    ]


@rereading
def _erase_leads(ctx: Context, job: EraseEntries) -> None:
    """All that led to the player. They may be entering again just now, as a new one."""
    player = players.get_player(ctx.table, job.club_id, job.player_id)
    for each in reversed(players.find_players(ctx.table, job.club_id, player.all_ids)):
        for known in players.find_known(ctx.table, job.club_id, each.identities):
            if (owner := player_now(ctx, job.club_id, known.player_id)) and owner.erased:
                ctx.table.commit(players.remove_known_as(job.club_id, known))
        names = each.name_keys | {*(job.traces or Traces()).name_keys}
        ctx.table.commit(
            *unlisting_by_name(ctx, player, names),
            players.save_player(each.forgotten().but(identities=[])),
        )


def _is_to_come(ctx: Context, tournament: Tournament) -> bool:
    return ctx.now() < tournament.ends_at and not find_final(ctx.table, tournament.id)


@rereading
def _erase(ctx: Context, appearance: Appearance) -> None:
    """The entry goes last, since it is what leads to the rest if this has to run again."""
    tournament = get_tournament(ctx.table, appearance.tournament_id)
    for found in store.entries_at(ctx.table, [appearance]):
        is_leaving = found.is_active and _is_to_come(ctx, tournament)
        entry = withdraw(ctx, found, OfEntry.WITHDRAWN_ON_ERASURE()) if is_leaving else found
        blank = _without_its_player(tournament, entry)
        if blank == entry:
            continue
        for action in [
            *_in_orders(ctx, entry),
            *_in_payments(ctx, entry),
            *_in_history(ctx, entry),
        ]:
            ctx.table.commit(action)
        guards = [g for g in store.find_guards(ctx.table, [entry]) if g.entry_id == entry.id]
        ctx.table.commit(
            store.save_entry(blank.revised()),
            note(ctx, entry, OfEntry.ERASED()),
            *erasing_from_prizes(ctx, tournament, entry),
            *erasing_look_ups(entry.player),
            *map(store.remove_guard, guards),
            *store.unlisting_old_address(entry, blank),
            *([store.unlist_from_history(entry.account_id, entry)] if entry.account_id else []),
        )


def _without_its_player(tournament: Tournament, entry: Entry) -> Entry:
    """Other players' performances rest on the rating, and team scores on the team."""
    rating = tournament.section_even_if_removed(entry.section_id).rating_of(entry.player)
    player = PlayerDetails(name=ERASED_NAME, rating=rating, team=entry.player.team)
    return entry.but(player=player, email=None, account_id=None, answers={})


def _in_orders(ctx: Context, entry: Entry) -> list[Action]:
    orders = (store.find_order(ctx.table, order_id) for order_id in entry.order_ids)
    return [store.save_order(_order_without(ctx, order, entry)) for order in orders if order]


def _order_without(ctx: Context, order: Order, entry: Entry) -> Order:
    """The payer stays while the order is for someone else too, such as a sibling."""

    def unnamed(line: Line) -> Line:
        return line.but(description=f"{line.description.rpartition(': ')[0]}: {ERASED_NAME}")

    order = order.revised(lines=[unnamed(x) if x.entry_id == entry.id else x for x in order.lines])
    other_ids = {*order.shares, *order.waiting_ids} - {entry.id}
    others = store.find_entries(ctx.table, order.tournament_id, other_ids)
    if not all(other.player.is_erased for other in others):
        return order
    return order.but(email="", account_id=None, request_hash=None)


def _in_payments(ctx: Context, entry: Entry) -> Iterator[Action]:
    """What a director wrote about a payment or a refund."""
    for payment in find_payments(ctx.table, entry.tournament_id, entry.payment_ids):
        refunds = [r.but(reason=None) if entry.id in r.shares else r for r in payment.refunds]
        if (blank := payment.but(note=None, refunds=refunds)) != payment:
            yield save_payment(blank.revised())


def _in_history(ctx: Context, entry: Entry) -> Iterator[Action]:
    """The name that the player acted under, and a director's own words."""
    for activity in history_of(ctx, entry):
        blank = activity.but(deed=activity.deed.without_private())
        if entry.account_id and activity.by_account_id == entry.account_id:
            blank = blank.but(by=None, by_account_id=None)
        if blank != activity:
            yield store.save_activity(blank.revised())
