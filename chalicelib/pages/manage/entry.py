"""One entry, and all that a director can do with it."""

from chalicelib.gateways.context import Context
from chalicelib.notifications.payment_link import send_payment_link
from chalicelib.outbox.stopped_addresses import stopped_among
from chalicelib.pages import entry_fields
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.players.models import Title
from chalicelib.registrations.balance import balance_of
from chalicelib.registrations.commands import EntryChanges, Overrides, ReEnter, TakePayment
from chalicelib.registrations.directing import edit_entry, lists, withdraw
from chalicelib.registrations.directing.add_player import re_enter
from chalicelib.registrations.directing.in_person import take_payment
from chalicelib.registrations.directing.re_entries import playing_on_as
from chalicelib.registrations.directing.teams import suggested_teams
from chalicelib.registrations.models import Entry
from chalicelib.registrations.refund_rule import refund_on_withdrawing
from chalicelib.registrations.views import EntryView, number_of
from chalicelib.tournaments.fees.claims import Applicant
from chalicelib.tournaments.fees.pricing import re_entry_fees
from chalicelib.treasury.owed_back import paid_for
from chalicelib.treasury.refunds import payments_of
from chalicelib.web.routes import Access

pages = Pages(__name__)

ENTRY = "/tournaments/{tournament_id}/registrations/{entry_id}"


def back_to(entry: Entry, notice: str) -> Redirect:
    return Redirect(f"/tournaments/{entry.tournament_id}/registrations/{entry.id}", notice)


@pages.get(ENTRY, Access.TD)
def entry_page(ctx: Context, tournament_id: str, entry_id: str) -> Page:
    visible = lists.for_directors(ctx, tournament_id)
    entry = lists.show_entry(ctx, tournament_id, entry_id)
    due = balance_of(visible.tournament, entry).payable
    applicant = Applicant(entry.player)
    fees = re_entry_fees(visible.tournament, visible.section_of(entry), applicant, ctx.now())
    return Page(
        "manage/entry.html",
        {
            "amount": due.decimal if due else None,
            "section_id": entry.section_id,
            "version": entry.version,
            "byes": {f"r{bye.round}": bye.kind for bye in entry.byes},
            "payment_option_id": fees[0].id if fees else None,
        },
        tournament=visible.tournament,
        visible=visible,
        entry=entry,
        re_entry=playing_on_as(ctx, entry),
        number=number_of(entry),
        mail_stopped=stopped_among(ctx, [entry.email]).get(entry.email),
        payments=payments_of(ctx, entry),
        refund=refund_on_withdrawing(ctx, visible.tournament, entry),
        paid_for=paid_for,
        history=lists.entry_history(ctx, tournament_id, entry_id),
    )


@pages.get(f"{ENTRY}/edit", Access.TD)
def edit_form(ctx: Context, tournament_id: str, entry_id: str) -> Page:
    visible = lists.for_directors(ctx, tournament_id)
    entry = lists.show_entry(ctx, tournament_id, entry_id)
    section = visible.section_of(entry)
    return Page(
        "manage/edit_entry.html",
        entry_fields.form_of(EntryView.of(visible, entry)),
        tournament=visible.tournament,
        entry=entry,
        inputs=entry_fields.for_directors(visible.tournament, [section], entry.payment_option_id),
        titles=[(each, each) for each in Title],
        teams=suggested_teams(ctx, visible.tournament),
    )


@pages.post(f"{ENTRY}/edit", Access.TD, shown_by=edit_form)
def edit(ctx: Context, tournament_id: str, entry_id: str, command: EntryChanges) -> Redirect:
    return back_to(edit_entry.edit_entry(ctx, tournament_id, entry_id, command), "Saved.")


@pages.post(f"{ENTRY}/payments", Access.TD, shown_by=entry_page)
def record_payment(
    ctx: Context, tournament_id: str, entry_id: str, command: TakePayment
) -> Redirect:
    return back_to(take_payment(ctx, tournament_id, entry_id, command), "The payment is recorded.")


@pages.post(f"{ENTRY}/payment-link", Access.TD, shown_by=entry_page)
def email_payment_link(ctx: Context, tournament_id: str, entry_id: str) -> Redirect:
    entry = send_payment_link(ctx, tournament_id, entry_id)
    return back_to(entry, f"A link to pay is on its way to {entry.email}.")


@pages.post(f"{ENTRY}/register", Access.TD, shown_by=entry_page)
def register(ctx: Context, tournament_id: str, entry_id: str, command: Overrides) -> Redirect:
    entry = edit_entry.register_entry(ctx, tournament_id, entry_id, command)
    return back_to(entry, f"{entry.player.name} is registered.")


@pages.post(f"{ENTRY}/no-show", Access.TD, shown_by=entry_page)
def no_show(ctx: Context, tournament_id: str, entry_id: str) -> Redirect:
    entry = edit_entry.mark_no_show(ctx, tournament_id, entry_id)
    return back_to(entry, f"{entry.player.name} is a no-show.")


@pages.post(f"{ENTRY}/re-enter", Access.TD, shown_by=entry_page)
def record_re_entry(ctx: Context, tournament_id: str, entry_id: str, command: ReEnter) -> Redirect:
    return back_to(re_enter(ctx, tournament_id, entry_id, command), "This is their new entry.")


@pages.post(f"{ENTRY}/withdraw", Access.TD, shown_by=entry_page)
def withdraw_entry(ctx: Context, tournament_id: str, entry_id: str) -> Redirect:
    entry = withdraw.withdraw_entry(ctx, tournament_id, entry_id)
    return Redirect(
        f"/tournaments/{tournament_id}/registrations", f"{entry.player.name} is withdrawn."
    )


@pages.post(f"{ENTRY}/remove", Access.TD, shown_by=entry_page)
def delete_entry(ctx: Context, tournament_id: str, entry_id: str) -> Redirect:
    withdraw.delete_entry(ctx, tournament_id, entry_id)
    return Redirect(f"/tournaments/{tournament_id}/registrations", "The entry is deleted.")
