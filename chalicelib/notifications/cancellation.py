"""Letters to everyone who had entered a tournament that is called off."""

from collections import defaultdict

from chalicelib.clubs.manage import show_club
from chalicelib.clubs.page.letterhead import send_from_club
from chalicelib.core.clock import say_date
from chalicelib.core.money import Money
from chalicelib.gateways.context import Context, rereading
from chalicelib.notifications import wording
from chalicelib.notifications.announcements import ADDRESSES_PER_JOB
from chalicelib.outbox.models import Letter
from chalicelib.outbox.post import post_job
from chalicelib.payments.models import Origin, Payment
from chalicelib.payments.store import find_payments
from chalicelib.registrations.models import Entry
from chalicelib.registrations.store import entries_of, get_order, list_entries
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.store import get_tournament
from chalicelib.treasury.models import Cancellation, CheckoutCalledOff, TellOfCancellation
from chalicelib.treasury.store import find_cancellation, save_cancellation


def tell_of_called_off_checkout(ctx: Context, job: CheckoutCalledOff) -> None:
    """Whoever was only paying for something more hears with everyone else."""
    order = get_order(ctx.table, job.order_id)
    cancellation = find_cancellation(ctx.table, order.tournament_id)
    if cancellation and order.email and order.is_for_new_entries:
        letter = _letter(ctx, cancellation)
        tournament = get_tournament(ctx.table, order.tournament_id)
        players = wording.players(tournament, entries_of(ctx.table, order))
        letter = letter.but(
            to=order.email,
            paragraphs=[*letter.paragraphs, "Nothing was charged for this unfinished entry."],
            facts=[*letter.facts, *wording.known(players)],
        )
        send_from_club(ctx, tournament.club_id, letter, about=f"called-off:{order.id}")


@rereading
def tell_of_cancellation(ctx: Context, job: TellOfCancellation) -> None:
    cancellation = find_cancellation(ctx.table, job.tournament_id)
    if not cancellation or cancellation.told == cancellation.recipients:
        return
    tournament, letter = get_tournament(ctx.table, job.tournament_id), _letter(ctx, cancellation)
    audience = defaultdict(list)
    for entry in list_entries(ctx.table, tournament.id):
        if entry.email and (entry.is_active or entry.amount_paid):
            audience[entry.email].append(entry)
    waiting = sorted(each for each in audience if each > job.after)
    addresses, rest = waiting[:ADDRESSES_PER_JOB], waiting[ADDRESSES_PER_JOB:]
    for address in addresses:
        _tell(ctx, tournament, letter.but(to=address), audience[address])
    told = cancellation.revised(recipients=len(audience), told=len(audience) - len(rest))
    carrying_on = [post_job(ctx, job.but(after=addresses[-1]))] if rest else []
    ctx.table.commit(save_cancellation(told), *carrying_on)


def tell_latecomers(ctx: Context, tournament: Tournament, *addresses: str | None) -> None:
    """In place of good news: they may have entered after everyone else was told."""
    if any(addresses) and (cancellation := find_cancellation(ctx.table, tournament.id)):
        letter, entries = _letter(ctx, cancellation), list(list_entries(ctx.table, tournament.id))
        for address in sorted(set(filter(None, addresses))):
            theirs = [each for each in entries if each.email == address]
            _tell(ctx, tournament, letter.but(to=address), theirs)


def _tell(ctx: Context, tournament: Tournament, letter: Letter, entries: list[Entry]) -> None:
    payment_ids = {each for entry in entries for each in entry.payment_ids}
    payments = find_payments(ctx.table, tournament.id, payment_ids)
    facts = [*wording.players(tournament, entries), *_money(tournament, entries, payments)]
    theirs = letter.but(facts=[*letter.facts, *wording.known(facts)])
    send_from_club(ctx, tournament.club_id, theirs, about=f"cancelled:{tournament.id}")


def _letter(ctx: Context, cancellation: Cancellation) -> Letter:
    tournament = get_tournament(ctx.table, cancellation.tournament_id)
    club = show_club(ctx, tournament.club_id)
    said = [cancellation.message] if cancellation.message else []
    what, name = "tournament", tournament.name
    if tournament.series_id:
        what, name = "date", f"{name} on {say_date(tournament.starts_on)}"
        said += wording.next_date(ctx, tournament)
    return Letter(
        to="",
        subject=f"Canceled: {name}",
        heading=f"{name} is canceled",
        paragraphs=[f"{club.name} has called this {what} off.", *said],
        facts=wording.known(wording.when_and_where(tournament)),
        reply_to=cancellation.reply_to,
        bulk=True,
    )


def _money(
    tournament: Tournament, entries: list[Entry], payments: list[Payment]
) -> list[wording.Fact]:
    """A refund that Stripe has yet to take may be refused, so until then the club owes it."""
    by_card = (
        refund.shares.get(entry.id, entry.nothing)
        for payment in payments
        for refund in payment.refunds
        if refund.origin is Origin.CANCELLATION and refund.stands and not refund.is_unsent
        for entry in entries
    )
    with_the_club = (
        payment.left.get(entry.id, entry.nothing) + payment.refunding_to(entry.id)
        for payment in payments
        if not payment.is_disputed
        for entry in entries
    )
    return [
        ("Going back to your card", Money.total(by_card, tournament.currency)),
        ("To be returned by the club", Money.total(with_the_club, tournament.currency)),
    ]
