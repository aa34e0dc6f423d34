"""The coach's one page, and the invoice."""

from chalicelib.clubs.connect import show_merchant
from chalicelib.core.decoding import decode
from chalicelib.gateways.context import Context
from chalicelib.hall.read_hall import hall_of
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.pages.entering.orders import onwards
from chalicelib.pages.forms import Consequences
from chalicelib.pages.teams.grid import (
    Typed,
    as_command,
    grid_of,
    rows_change,
    to_confirm,
    with_rows_changed,
)
from chalicelib.registrations.commands import Paying
from chalicelib.registrations.refund_rule import refund_on_withdrawing
from chalicelib.team_orders import change_list, earlier_lists, enter_list
from chalicelib.team_orders.commands import AddToTeam, Billing, BillingChanges, TeamPlayer
from chalicelib.team_orders.invoice import Invoice
from chalicelib.team_orders.pay_by_card import pay_by_card
from chalicelib.team_orders.read_invoice import coached, team_path
from chalicelib.tournaments.suggest_section import section_by_grade
from chalicelib.web.messages import Request
from chalicelib.web.routes import Access

pages = Pages(__name__)

TEAM = "/team-orders/{team_order_id}"
PLAYER = TEAM + "/entries/{entry_id}"


def _token(request: Request) -> str | None:
    return request.query.get("token")


def _page(ctx: Context, name: str, invoice: Invoice, form: Typed, **values: object) -> Page:
    return Page(
        f"teams/{name}.html",
        form,
        invoice=invoice,
        tournament=invoice.tournament,
        club=show_merchant(ctx.for_show(), invoice.tournament.club_id),
        link=lambda page="": team_path(ctx, invoice.team.id, page),
        **values,
    )


@pages.get(TEAM, Access.TOKEN_HOLDER)
def team_page(ctx: Context, request: Request, team_order_id: str) -> Page:
    invoice = coached(ctx, team_order_id, _token(request))
    hall = hall_of(ctx, invoice.tournament.id)
    is_paired = any(section.rounds for section in hall.outline.sections)
    again = [*earlier_lists.still_open(ctx, invoice)]
    if not invoice.players and invoice.can_add:
        again.insert(0, invoice.tournament)
    return _page(
        ctx,
        "team",
        invoice,
        invoice.team.model_dump(include=set(Billing.model_fields)),
        hall=hall,
        cards=hall.cards(entry.id for entry in invoice.players) if is_paired else {},
        again=[(each, earlier_lists.start_path(ctx, each.id, team_order_id)) for each in again],
    )


@pages.get(f"{TEAM}/invoice", Access.TOKEN_HOLDER)
def invoice_page(ctx: Context, request: Request, team_order_id: str) -> Page:
    return _page(ctx, "invoice", coached(ctx, team_order_id, _token(request)), {})


@pages.post(f"{TEAM}/billing", Access.TOKEN_HOLDER, shown_by=team_page)
def save_billing(
    ctx: Context, request: Request, team_order_id: str, command: BillingChanges
) -> Redirect:
    change_list.change_billing(ctx, team_order_id, _token(request), command)
    return Redirect(team_path(ctx, team_order_id), "The invoice has those details now.")


@pages.post(f"{TEAM}/pay", Access.TOKEN_HOLDER, shown_by=team_page)
def pay(ctx: Context, request: Request, team_order_id: str, command: Paying) -> Redirect:
    return onwards(ctx, pay_by_card(ctx, team_order_id, _token(request), command))


def _adding(ctx: Context, invoice: Invoice, form: Typed, remarks: list[str]) -> Page:
    return _page(ctx, "add", invoice, form, grid=grid_of(ctx, invoice.tournament), remarks=remarks)


@pages.get(f"{TEAM}/add", Access.TOKEN_HOLDER)
def add_form(ctx: Context, request: Request, team_order_id: str) -> Page:
    return _adding(ctx, coached(ctx, team_order_id, _token(request)), {}, [])


@pages.post(f"{TEAM}/add/rows", Access.TOKEN_HOLDER, shown_by=add_form)
def fill_rows(ctx: Context, request: Request, team_order_id: str, typed: Typed) -> Page:
    invoice = coached(ctx, team_order_id, _token(request))
    return _adding(ctx, invoice, *with_rows_changed(ctx, invoice.tournament, typed))


def _of_adding(ctx: Context, request: Request, team_order_id: str, typed: Typed) -> Consequences:
    invoice = coached(ctx, team_order_id, _token(request))
    if rows_change(typed):
        return Consequences([])
    room, entries = enter_list.draft_additions(ctx, invoice, decode(AddToTeam, as_command(typed)))
    return to_confirm(room.tournament, entries, "Add")


@pages.post(f"{TEAM}/add", Access.TOKEN_HOLDER, shown_by=add_form, warns=_of_adding)
def add_players(
    ctx: Context, request: Request, team_order_id: str, typed: Typed
) -> Page | Redirect:
    if rows_change(typed):
        return fill_rows(ctx, request, team_order_id, typed)
    enter_list.add_to_team(
        ctx, team_order_id, _token(request), decode(AddToTeam, as_command(typed))
    )
    return Redirect(team_path(ctx, team_order_id), "They are on your list.")


@pages.get(PLAYER, Access.TOKEN_HOLDER)
def change_form(ctx: Context, request: Request, team_order_id: str, entry_id: str) -> Page:
    invoice = coached(ctx, team_order_id, _token(request))
    entry = change_list.player_on(invoice, entry_id)
    grid = grid_of(ctx, invoice.tournament)
    refund = refund_on_withdrawing(ctx, invoice.tournament, entry)
    by_grade = section_by_grade(invoice.tournament, invoice.tournament.sections, entry.player)
    # A seat that went by grade does so again, since the newcomer may be in another.
    form = {} if by_grade and by_grade.id == entry.section_id else {"section_id": entry.section_id}
    return _page(ctx, "change", invoice, form, entry=entry, grid=grid, refund=refund)


@pages.post(f"{PLAYER}/swap", Access.TOKEN_HOLDER, shown_by=change_form)
def swap(
    ctx: Context, request: Request, team_order_id: str, entry_id: str, command: TeamPlayer
) -> Redirect:
    entry = change_list.swap_player(ctx, team_order_id, _token(request), entry_id, command)
    return Redirect(team_path(ctx, team_order_id), f"{entry.player.name} has the seat.")


@pages.post(f"{PLAYER}/withdraw", Access.TOKEN_HOLDER, shown_by=change_form)
def withdraw(ctx: Context, request: Request, team_order_id: str, entry_id: str) -> Redirect:
    entry = change_list.withdraw_player(ctx, team_order_id, _token(request), entry_id)
    return Redirect(team_path(ctx, team_order_id), f"{entry.player.name} is withdrawn.")
