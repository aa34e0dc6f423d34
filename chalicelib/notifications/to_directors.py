"""Letters to the directors who have subscribed."""

from chalicelib.core.words import counted
from chalicelib.gateways.context import Context, rereading
from chalicelib.notifications import wording
from chalicelib.notifications.subscriptions import subscribers, unsubscribe_url
from chalicelib.outbox.models import Letter, LetterLink
from chalicelib.outbox.post import send_once
from chalicelib.registrations.balance import balance_of
from chalicelib.registrations.jobs import (
    EntriesRegistered,
    EntriesWaitlisted,
    OfferEnded,
    PlayerWithdrew,
)
from chalicelib.registrations.models import Entry, OrderStatus
from chalicelib.registrations.store import entries_of, find_entries, get_order
from chalicelib.registrations.visibility import Audience, Visibility
from chalicelib.tournaments.form.questions import label_of
from chalicelib.tournaments.models import BuiltIn, Tournament
from chalicelib.tournaments.store import get_tournament, get_with_seats


def tell_of_entries(
    ctx: Context, job: EntriesRegistered, tournament: Tournament, entries: list[Entry]
) -> None:
    """Only of those who entered themselves: a director knows whom they added or imported."""
    if job.order_id:
        _tell(ctx, tournament, entries, "New entry", about=f"entered:{job.order_id}")


def tell_of_waiting(
    ctx: Context, job: EntriesWaitlisted, tournament: Tournament, entries: list[Entry]
) -> None:
    _tell(ctx, tournament, entries, "Joined the waitlist", about=f"joined-line:{job.order_id}")


def tell_of_ended_offer(ctx: Context, job: OfferEnded) -> None:
    order = get_order(ctx.table, job.order_id)
    tournament = get_tournament(ctx.table, order.tournament_id)
    if not tournament.cancelled:
        news = "Offer lapsed" if order.status is OrderStatus.EXPIRED else "Seat declined"
        _tell(ctx, tournament, entries_of(ctx.table, order), news, about=f"unseated:{order.id}")


def tell_of_withdrawal(ctx: Context, job: PlayerWithdrew) -> None:
    if job.by_director:
        return
    tournament = get_tournament(ctx.table, job.tournament_id)
    entries = find_entries(ctx.table, tournament.id, [job.entry_id])
    news = "Withdrawn" if all(each.registered_at for each in entries) else "Left the waitlist"
    _tell(ctx, tournament, entries, news, about=f"withdrew:{job.entry_version}")


def _tell(
    ctx: Context, tournament: Tournament, entries: list[Entry], news: str, *, about: str
) -> None:
    if not (directors := subscribers(ctx, tournament)):
        return
    standing = _how_full(ctx, tournament.id)
    for entry in entries:
        for director in directors:
            letter = Letter(
                to=director.email,
                subject=f"{news}: {entry.player.name}, {tournament.name}",
                heading=f"{news}: {entry.player.name}",
                paragraphs=[f"{tournament.name} now has {standing}."],
                facts=wording.known(_facts(tournament, entry)),
                button=LetterLink(
                    label="See the registrations",
                    url=ctx.url(f"/tournaments/{tournament.id}/registrations"),
                ),
                unsubscribe_url=unsubscribe_url(ctx, tournament.id, director.id),
            )
            send_once(ctx, letter, about=f"{about}:{entry.id}")


@rereading
def _how_full(ctx: Context, tournament_id: str) -> str:
    sections = get_with_seats(ctx.table, tournament_id)[1].values()
    entered = counted(sum(each.taken for each in sections), "entry", "entries")
    waiting = sum(each.waiting for each in sections)
    return f"{entered}, and {waiting:,} waiting" if waiting else entered


def _facts(tournament: Tournament, entry: Entry) -> list[wording.Fact]:
    visible = Visibility(tournament, Audience.DIRECTORS_MAIL)
    player, section = visible.player(entry), visible.section_of(entry)
    return [
        ("Section", section.name),
        ("Email", entry.email),
        ("US Chess ID", player.uscf_id),
        ("FIDE ID", player.fide_id),
        ("NWSRS ID", player.nwsrs_id),
        *((label_of(section, field), getattr(player, field)) for field in BuiltIn),
        ("ChessKid username", player.chesskid_username),
        ("Entry type", entry.payment_type),
        *balance_of(tournament, entry).facts,
        *visible.answers(entry),
        ("Note", player.notes),
    ]
