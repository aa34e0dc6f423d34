"""Letters to whoever entered."""

from chalicelib.clubs.manage import show_club
from chalicelib.clubs.page.letterhead import send_from_club
from chalicelib.core.clock import say_moment
from chalicelib.core.money import Money
from chalicelib.gateways.context import Context
from chalicelib.notifications import wording
from chalicelib.notifications.cancellation import tell_latecomers
from chalicelib.outbox.models import Letter, LetterLink
from chalicelib.registrations import jobs
from chalicelib.registrations.balance import balance_of_all
from chalicelib.registrations.models import Entry
from chalicelib.registrations.store import entries_of, get_order
from chalicelib.registrations.tokens import order_url
from chalicelib.registrations.views import confirmation_number, number_of
from chalicelib.tournaments.addresses import public_url
from chalicelib.tournaments.fees.advertised import say_refund_rule
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.publicity.calendar_files import calendar_file
from chalicelib.tournaments.store import get_tournament


def confirm_registration(
    ctx: Context, job: jobs.EntriesRegistered, tournament: Tournament, entries: list[Entry]
) -> None:
    if tournament.cancelled:  # even those who were to get no confirmation
        tell_latecomers(ctx, tournament, job.confirm_to, *(entry.email for entry in entries))
    if tournament.cancelled or not job.confirm_to:
        return
    club = show_club(ctx.for_show(), tournament.club_id)
    url = public_url(ctx, tournament)
    refunds = say_refund_rule(tournament, ctx.now(), entries[0].refund_promises)
    facts = [
        *wording.players(tournament, entries),
        *wording.when_and_where(tournament),
        *(("Add-on", f"{each}, {each.price}") for entry in entries for each in entry.add_ons),
        ("Discount", Money.total((entry.discount for entry in entries), tournament.currency)),
        *balance_of_all(tournament, entries).facts,
        ("Refunds", any(e.amount_paid for e in entries) and refunds),
        ("Confirmation number", number_of(entries[0])),
    ]
    letter = Letter(
        to=job.confirm_to,
        subject=f"Registered: {tournament.name}",
        heading="You’re registered",
        paragraphs=[f"{club.name} has your entry for {tournament.name}."],
        facts=wording.known(facts),
        button=LetterLink(label="See the tournament", url=url),
        links=[
            *wording.own_links(ctx, tournament, entries),
            *([wording.family_link(ctx, entries[0])] if entries[0].email == job.confirm_to else []),
        ],
        attachments=[calendar_file(ctx, tournament)],
    )
    about = f"confirmation:{job.order_id or job.entry_ids[0]}"
    send_from_club(ctx, tournament.club_id, letter, about=about)


def confirm_purchase(ctx: Context, job: jobs.PurchaseMade) -> None:
    order = get_order(ctx.table, job.order_id)
    if not order.email:
        return
    tournament = get_tournament(ctx.table, order.tournament_id)
    entries = entries_of(ctx.table, order)
    facts = [
        *wording.players(tournament, entries),
        ("This payment", order.total),
        *balance_of_all(tournament, entries).facts,
        ("Receipt number", order.total and confirmation_number(order.id)),
    ]
    letter = Letter(
        to=order.email,
        subject=f"Entry updated: {tournament.name}",
        heading="Your entry is updated",
        paragraphs=[f"This is how your entry for {tournament.name} now stands."],
        facts=wording.known(facts),
        links=wording.own_links(ctx, tournament, entries),
    )
    _send_if_on(ctx, tournament, letter, about=f"purchase:{order.id}")


def confirm_waiting(
    ctx: Context, job: jobs.EntriesWaitlisted, tournament: Tournament, entries: list[Entry]
) -> None:
    letter = Letter(
        to=get_order(ctx.table, job.order_id).email,
        subject=f"On the waitlist: {tournament.name}",
        heading="You’re on the waitlist",
        paragraphs=[
            "If a seat comes free, we will keep it for you and email you. "
            "Until then there is nothing to pay."
        ],
        facts=wording.known(
            [*wording.players(tournament, entries), *wording.when_and_where(tournament)]
        ),
        links=wording.own_links(ctx, tournament, entries),
    )
    _send_if_on(ctx, tournament, letter, about=f"waiting:{job.order_id}")


def tell_of_offer(ctx: Context, job: jobs.SeatOffered) -> None:
    order = get_order(ctx.table, job.order_id)
    if not (order.is_held and order.held_until):
        return
    tournament = get_tournament(ctx.table, order.tournament_id)
    until = say_moment(order.held_until, tournament.zone)
    facts = [*wording.players(tournament, entries_of(ctx.table, order)), ("To pay", order.total)]
    letter = Letter(
        to=order.email,
        subject=f"A seat is free: {tournament.name}",
        heading="A seat has come free",
        paragraphs=[f"It is kept for you until {until}. After that it goes to the next in line."],
        facts=wording.known([*facts, *wording.when_and_where(tournament)]),
        button=LetterLink(label="Accept or decline it", url=order_url(ctx, order.id)),
    )
    _send_if_on(ctx, tournament, letter, about=f"offer:{order.id}")


def _send_if_on(ctx: Context, tournament: Tournament, letter: Letter, *, about: str) -> None:
    if tournament.cancelled:
        tell_latecomers(ctx, tournament, letter.to)
    else:
        send_from_club(ctx, tournament.club_id, letter, about=about)
