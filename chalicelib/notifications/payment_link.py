from chalicelib.clubs.connect import show_merchant
from chalicelib.clubs.page.letterhead import from_club
from chalicelib.core.errors import Conflict
from chalicelib.gateways.context import Context
from chalicelib.history.money import OfMoney
from chalicelib.notifications import wording
from chalicelib.outbox.models import Letter, LetterLink
from chalicelib.outbox.post import post_letter
from chalicelib.registrations.balance import balance_of
from chalicelib.registrations.history import note
from chalicelib.registrations.models import Entry
from chalicelib.registrations.self_service.buy_more import can_pay_by_card
from chalicelib.registrations.self_service.my_entry import MyEntry
from chalicelib.registrations.store import get_entry
from chalicelib.registrations.tokens import entry_url
from chalicelib.tournaments.access import directed


def send_payment_link(ctx: Context, tournament_id: str, entry_id: str) -> Entry:
    """The link leads to the entry, and so always asks for what is owed at the time."""
    tournament = directed(ctx, tournament_id)
    entry = get_entry(ctx.table, tournament_id, entry_id)
    club = show_merchant(ctx, tournament.club_id)
    club.account_to_charge()
    if not can_pay_by_card(MyEntry(tournament, entry, ctx.now())):
        raise Conflict(
            "nothing_to_pay",
            "They owe nothing that a card could pay. Give them an entry fee first.",
        )
    if not entry.email:
        raise Conflict("no_email", "Add an email address to this entry first.")
    owed = balance_of(tournament, entry).owed
    letter = Letter(
        to=entry.email,
        subject=f"Entry fee to pay: {tournament.name}",
        heading=f"{owed} to pay",
        paragraphs=[f"{club.name} asks you to pay this entry fee. You can do so by card."],
        facts=wording.known(
            [*wording.players(tournament, [entry]), *wording.when_and_where(tournament)]
        ),
        button=LetterLink(label="Pay by card", url=entry_url(ctx, entry)),
        reply_to=ctx.require_actor().email,
    )
    letter = from_club(ctx, club, letter)
    ctx.table.commit(post_letter(ctx, letter), note(ctx, entry, OfMoney.SENT_LINK(amount=owed)))
    return entry
