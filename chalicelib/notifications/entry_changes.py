"""Letters to a player when their entry changes or ends."""

from chalicelib.clubs.manage import show_club
from chalicelib.clubs.page.letterhead import send_from_club
from chalicelib.gateways.context import Context
from chalicelib.notifications import wording
from chalicelib.outbox.models import Letter, LetterLink
from chalicelib.registrations import jobs
from chalicelib.registrations.balance import balance_of
from chalicelib.registrations.models import Entry, OrderStatus
from chalicelib.registrations.store import entries_of, find_entries, get_order
from chalicelib.registrations.tokens import entry_url
from chalicelib.tournaments.addresses import public_url
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.store import get_tournament


def confirm_change(ctx: Context, job: jobs.PlayerChangedEntry) -> None:
    tournament, entry = _still_news(ctx, job.tournament_id, job.entry_id)
    if not (entry and entry.is_active):
        return
    byes = ", ".join(map(str, entry.byes)) or ("None" if tournament.bye_limit else None)
    facts = [
        *wording.players(tournament, [entry]),
        ("Byes", byes),
        ("Withdraws after round", entry.last_round),
        ("US Chess ID", entry.player.uscf_id),
        ("FIDE ID", entry.player.fide_id),
        *wording.when_and_where(tournament),
    ]
    letter = Letter(
        to=str(entry.email),
        subject=f"Changes saved: {tournament.name}",
        heading="Your changes are saved",
        paragraphs=[f"This is how your entry for {tournament.name} now stands."],
        facts=wording.known(facts),
        links=wording.own_links(ctx, tournament, [entry]),
    )
    send_from_club(ctx, tournament.club_id, letter, about=f"changed:{entry.id}:{job.entry_version}")


def confirm_withdrawal(ctx: Context, job: jobs.PlayerWithdrew) -> None:
    tournament, entry = _still_news(ctx, job.tournament_id, job.entry_id)
    if not entry or entry.is_active:
        return
    club, name = show_club(ctx.for_show(), tournament.club_id), entry.player.name
    place = tournament.name if entry.registered_at else f"the waitlist for {tournament.name}"
    news = f"{club.name} has withdrawn {name}" if job.by_director else f"You have withdrawn {name}"
    balance = balance_of(tournament, entry)
    money = [f"Withdrawing refunds nothing by itself: ask {club.name} about that."]
    if tournament.refund_rule or entry.refund_promises:
        money = [f"No card is refunded for this withdrawal. Ask {club.name} if you expected more."]
    if job.refund:
        money = [f"{job.refund} goes back to your card. We email you when it is on its way."]
    letter = Letter(
        to=str(entry.email),
        subject=f"Withdrawn: {tournament.name}",
        heading=f"{name} is withdrawn",
        paragraphs=[f"{news} from {place}.", *(money if balance.kept or job.refund else [])],
        facts=wording.known([*wording.players(tournament, [entry]), *balance.facts]),
        links=[LetterLink(label="See this entry", url=entry_url(ctx, entry))],
    )
    send_from_club(
        ctx, tournament.club_id, letter, about=f"withdrawn:{entry.id}:{job.entry_version}"
    )


def tell_of_lapsed_offer(ctx: Context, job: jobs.OfferEnded) -> None:
    order = get_order(ctx.table, job.order_id)
    tournament = get_tournament(ctx.table, order.tournament_id)
    entries = [each for each in entries_of(ctx.table, order) if not each.is_active]
    if order.status is not OrderStatus.EXPIRED or tournament.cancelled or not entries:
        return
    letter = Letter(
        to=order.email,
        subject=f"The offer has lapsed: {tournament.name}",
        heading="The offer of a seat has lapsed",
        paragraphs=[
            "It was not accepted in time, so the seat is no longer kept for you and you are off "
            "the waitlist. If you still want to play, register again or ask the club."
        ],
        facts=wording.known(wording.players(tournament, entries)),
        button=LetterLink(label="See the tournament", url=public_url(ctx, tournament)),
    )
    send_from_club(ctx, tournament.club_id, letter, about=f"lapsed:{order.id}")


def _still_news(ctx: Context, tournament_id: str, entry_id: str) -> tuple[Tournament, Entry | None]:
    """No entry if there is nobody to tell, or the tournament is off or over."""
    tournament = get_tournament(ctx.table, tournament_id)
    is_on = not tournament.cancelled and ctx.now() < tournament.ends_at
    entries = find_entries(ctx.table, tournament_id, [entry_id]) if is_on else []
    return tournament, next((each for each in entries if each.email), None)
