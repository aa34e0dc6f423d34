"""Where a coach enters a school's list."""

from chalicelib.clubs.connect import show_merchant
from chalicelib.core.decoding import decode
from chalicelib.core.ids import digest, new_id
from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.pages.forms import Consequences
from chalicelib.pages.teams.grid import (
    Typed,
    as_command,
    grid_of,
    rows_change,
    to_confirm,
    with_rows_changed,
)
from chalicelib.team_orders import earlier_lists, enter_list
from chalicelib.team_orders.commands import AskForLists, EarlierList, PlaceTeamOrder
from chalicelib.team_orders.draft_list import why_no_teams
from chalicelib.team_orders.read_invoice import coached, team_path
from chalicelib.tournaments.offer import show_offer
from chalicelib.web.routes import Access

pages = Pages(__name__)

FORM = "/tournaments/{tournament_id}/team-entry"


def _form(ctx: Context, tournament_id: str, form: Typed, remarks: list[str]) -> Page:
    offer = show_offer(ctx, tournament_id)
    starts_with = {
        "pay_by": "invoice",
        "key": new_id(),
        "email": ctx.actor and ctx.actor.contact_email,
    }
    return Page(
        "teams/enter.html",
        starts_with | form,
        offer=offer,
        refusal=why_no_teams(ctx, offer.tournament),
        grid=grid_of(ctx, offer.tournament),
        takes_cards=show_merchant(ctx.for_show(), offer.club.id).takes_cards,
        remarks=remarks,
    )


@pages.get(FORM, Access.ANYONE)
def list_form(ctx: Context, tournament_id: str, query: EarlierList) -> Page:
    if not query.start_from:
        return _form(ctx, tournament_id, {}, [])
    earlier = coached(ctx, query.start_from, query.token)
    form = earlier_lists.as_a_new_list(earlier, show_offer(ctx, tournament_id).tournament)
    return _form(ctx, tournament_id, form, [])


@pages.post(f"{FORM}/rows", Access.ANYONE, shown_by=list_form)
def fill_rows(ctx: Context, tournament_id: str, typed: Typed) -> Page:
    tournament = show_offer(ctx, tournament_id).tournament
    return _form(ctx, tournament_id, *with_rows_changed(ctx, tournament, typed))


def _of_entering(ctx: Context, tournament_id: str, typed: Typed) -> Consequences:
    command = None if rows_change(typed) else decode(PlaceTeamOrder, as_command(typed))
    if not command or enter_list.was_placed(ctx, tournament_id, _key(typed, command)):
        return Consequences([])
    room, entries = enter_list.draft_first_list(ctx, tournament_id, command)
    return to_confirm(room.tournament, entries, "Enter")


def _key(typed: Typed, command: PlaceTeamOrder) -> str:
    """Sent twice, a form is one list. Changed after Back, it is another."""
    return digest(str(typed.get("key") or new_id()), command.model_dump_json())


@pages.post(FORM, Access.ANYONE, shown_by=list_form, warns=_of_entering)
def enter_team(ctx: Context, tournament_id: str, typed: Typed) -> Page | Redirect:
    if rows_change(typed):
        return fill_rows(ctx, tournament_id, typed)
    command = decode(PlaceTeamOrder, as_command(typed))
    invoice = enter_list.place_team_order(ctx, tournament_id, command, _key(typed, command))
    notice = "We have your list, and are emailing you the link to this page."
    return Redirect(team_path(ctx, invoice.team.id), notice)


@pages.get("/tournaments/{tournament_id}/team-links", Access.ANYONE)
def links_form(ctx: Context, tournament_id: str) -> Page:
    return Page("teams/links.html", offer=show_offer(ctx, tournament_id))


@pages.post("/tournaments/{tournament_id}/team-links", Access.ANYONE, shown_by=links_form)
def email_links(ctx: Context, tournament_id: str, command: AskForLists) -> Redirect:
    earlier_lists.ask_for_lists(ctx, tournament_id, command)
    notice = "If that address has entered a list with this club, its links are on their way."
    return Redirect(f"/tournaments/{tournament_id}/team-links", notice)
