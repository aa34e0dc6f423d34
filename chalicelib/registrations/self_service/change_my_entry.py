"""A player changes their own entry: who they are, their answers, their byes or their section."""

from contextlib import suppress

from chalicelib.core.errors import Conflict, TooMany
from chalicelib.core.models import find
from chalicelib.gateways.actions import Action
from chalicelib.gateways.allowances import MailAllowance
from chalicelib.gateways.context import Context, rereading
from chalicelib.history.entries import OfEntry
from chalicelib.outbox.post import post_job
from chalicelib.ratings.check_ids import Vetting
from chalicelib.registrations import entry_checks, store
from chalicelib.registrations.commands import MyChanges
from chalicelib.registrations.history import note, what_changed
from chalicelib.registrations.jobs import EntriesEdited, PlayerChangedEntry
from chalicelib.registrations.models import Amendment, Entry, Order
from chalicelib.registrations.orders.checkout import open_checkout
from chalicelib.registrations.self_service.buy_more import buy, claiming_seat
from chalicelib.registrations.self_service.correct_identity import corrected
from chalicelib.registrations.self_service.move_price import move_to, owing_no_more_than
from chalicelib.registrations.self_service.my_entry import MyEntry, show_my_entry

CHANGE_LETTERS = MailAllowance("emails about changes", 20, "")


def change_my_entry(
    ctx: Context, tournament_id: str, entry_id: str, token: str | None, command: MyChanges
) -> Order | None:
    """Answers and byes change at once. There is an order only for a change of section."""
    order = _change(ctx, tournament_id, entry_id, token, command, Vetting(ctx))
    return order and open_checkout(ctx, order.id)


@rereading
def _change(
    ctx: Context,
    tournament_id: str,
    entry_id: str,
    token: str | None,
    command: MyChanges,
    vetting: Vetting,
) -> Order | None:
    mine = show_my_entry(ctx, tournament_id, entry_id, token)
    before = mine.entry
    before.check_version(command.version)
    moving = command.section_id not in (None, before.section_id)
    if not (mine.can_move if moving else mine.can_change):
        raise Conflict("changes_closed", "To change this entry now, ask a director.")
    move = move_to(mine, str(command.section_id), command.payment_option_id) if moving else None
    entry = _answered(mine, move, command, vetting)
    following = _following_up(ctx, before, entry)
    if move:
        entry = owing_no_more_than(ctx, mine, entry, move).but(amendment=move)
        return buy(ctx, mine, entry, command, OfEntry.ASKED_TO_MOVE(), *following)
    if entry != before:
        what = what_changed(mine.tournament, before, entry)
        claiming = (
            claiming_seat(ctx, entry, "name") if entry.identities != before.identities else []
        )
        saving = store.save_entry(entry.revised())
        ctx.table.commit(saving, note(ctx, entry, what), *claiming, *following)
    return None


def _following_up(ctx: Context, before: Entry, after: Entry) -> list[Action]:
    was, now = before.player, after.player
    edited = EntriesEdited(
        tournament_id=after.tournament_id,
        entry_ids=[after.id],
        has_other_ids=now.federation_ids != was.federation_ids or not now.name.is_like(was.name),
    )
    return [post_job(ctx, edited), *(confirming(ctx, after.revised()) if after != before else [])]


def confirming(ctx: Context, saved: Entry) -> list[Action]:
    if saved.email:
        changed = PlayerChangedEntry(
            tournament_id=saved.tournament_id, entry_id=saved.id, entry_version=saved.version
        )
        with suppress(TooMany):  # past the limit, the change is saved with no letter
            return [*CHANGE_LETTERS.spending(ctx, saved.email), post_job(ctx, changed)]
    return []


def _answered(mine: MyEntry, move: Amendment | None, command: MyChanges, vetting: Vetting) -> Entry:
    """The entry with its new answers, checked against the section that it will be in."""
    tournament, before = mine.tournament, mine.entry
    place = move or before
    section = tournament.section(place.section_id)
    option = find(tournament.payment_options, place.payment_option_id)
    player = entry_checks.only_as_asked(
        command.details(over=before.player), before.player, section, option
    )
    player = corrected(mine, player, vetting)
    there = before.but(
        player=player, section_id=section.id, payment_option_id=place.payment_option_id
    )
    there, errors = entry_checks.with_requests(tournament, there, command, player_at=mine.now)
    entry_checks.refuse(
        [
            *entry_checks.missing_ids(player, section, command),
            *entry_checks.unanswered(player, section, option),
            *entry_checks.ineligible(tournament, there, before),
            *errors,
        ]
    )
    entry = before.but(player=player, answers=there.answers, byes=there.byes)
    if player.name.is_like(before.player.name):
        return entry
    # What was known of the fee was known of someone else.
    return entry.but(accepted_fee_id=None, membership_unproven=True)
