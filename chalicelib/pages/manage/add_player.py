"""Adding players by hand: those whom the club knows with a tap, and anyone else with a form."""

from typing import Any
from urllib.parse import urlencode

from chalicelib.core.fields import Id, Line
from chalicelib.core.models import Query
from chalicelib.core.words import counted
from chalicelib.directory import regulars
from chalicelib.directory.commands import EnterRegulars
from chalicelib.directory.enter_regulars import TickedPlayer, enter_regulars
from chalicelib.directory.usual_entry import usual_entry
from chalicelib.directory.who_is import add_entry, known_player, who_is
from chalicelib.gateways.context import Context
from chalicelib.pages import entry_fields
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.pages.forms import Consequences, Form
from chalicelib.players.profiles import search_members
from chalicelib.registrations.commands import AddPlayer
from chalicelib.registrations.directing import teams
from chalicelib.registrations.directing.namesakes import already_entered
from chalicelib.rounds.late_entries import rounds_missed
from chalicelib.tournaments.access import directed_with_seats
from chalicelib.tournaments.dates.weekly import is_club_night
from chalicelib.web.routes import Access

pages = Pages(__name__)

ADD = "/tournaments/{tournament_id}/add-player"
USUAL_FEE = "usual"  # a choice in the list of fees
SOMEONE_ELSE = "new"  # an answer to who they are


class Adding(Query):
    q: Line | None = None
    member: Id | None = None
    player: Id | None = None
    walk_in: bool = False


@pages.get(ADD, Access.TD)
def add_player_form(ctx: Context, tournament_id: str, query: Adding) -> Page:
    tournament, seats = directed_with_seats(ctx, tournament_id)
    members = search_members(ctx, tournament.club_id, "") if query.member else []
    member = next((each for each in members if each.profile.id == query.member), None)
    known = known_player(ctx, tournament.club_id, query.player, "player") if query.player else None
    form: dict[str, Any] = {"q": query.q, "send_confirmation": True, "checked_in": query.walk_in}
    if member:
        form |= {"name": member.profile.details.name, "email": member.email}
    if known:
        usual = usual_entry(ctx, tournament, known)
        form |= {each: usual.get(each) for each in ("email", "section_id", "payment_option_id")}
        form |= {"name": known.name}
    form["payment_option_id"] = form.get("payment_option_id") or USUAL_FEE
    form["rounds"] = entry_fields.boxes_for(tournament.rounds_to_come(ctx.now()))
    is_from_their_list = query.walk_in and is_club_night(tournament)  # the desk has the regulars
    return Page(
        "manage/add_player.html",
        form,
        tournament=tournament,
        seats=seats,
        walk_in=query.walk_in,
        missed=rounds_missed(ctx, tournament),
        member=member,
        known=known,
        found=regulars.search_club(ctx, tournament_id, query.q) if query.q else None,
        recent=[]
        if query.q or member or known or is_from_their_list
        else regulars.recent_players(ctx, tournament_id),
        candidates=[],
        inputs=entry_fields.for_directors(tournament, tournament.sections),
        teams=teams.suggested_teams(ctx, tournament),
    )


def _of_adding(ctx: Context, tournament_id: str, command: AddPlayer) -> Consequences:
    found = already_entered(ctx, tournament_id, command)
    is_named = command.player_id or command.profile_id
    if found and not is_named and who_is(ctx, tournament_id, command.but(other_than=[])).candidates:
        found = []  # "Who is this?" comes first
    return Consequences(found, button="Add them anyway")


@pages.post(ADD, Access.TD, shown_by=add_player_form, warns=_of_adding)
def add(
    ctx: Context, tournament_id: str, query: Adding, command: AddPlayer, typed: dict[str, Any]
) -> Page | Redirect:
    if command.payment_option_id == USUAL_FEE:
        command = command.but(payment_option_id=None, usual_fee=True)
    if command.player_id == SOMEONE_ELSE:
        command = command.but(player_id=None)
    elif not (command.player_id or command.profile_id):
        command = command.but(other_than=[])
        if candidates := who_is(ctx, tournament_id, command).candidates:
            page = add_player_form(ctx, tournament_id, query)
            page.form = Form(page.form.values | typed)
            page.values["candidates"] = candidates
            return page
    entry = add_entry(ctx, tournament_id, command)
    to_pay = f"?{urlencode({'q': entry.player.name})}" if entry.unpaid and query.walk_in else ""
    return Redirect(_list(tournament_id, command) + to_pay, f"{entry.player.name} is registered.")


@pages.post("/tournaments/{tournament_id}/regulars", Access.TD, shown_by=add_player_form)
def add_regulars(ctx: Context, tournament_id: str, command: EnterRegulars) -> Redirect:
    results = enter_regulars(ctx, tournament_id, command)
    refused = [each for each in results if each.refusal]
    if not refused:
        return Redirect(_list(tournament_id, command), _registered(results))
    first, *rest = refused
    notice = [
        _registered([each for each in results if each.entry]),
        f"{first.player.name} is not registered yet. {first.refusal}",
        f"{counted(len(rest), 'more player')} could not be added either." if rest else "",
    ]
    form = f"{ADD.format(tournament_id=tournament_id)}?player={first.player.id}"
    return Redirect(form + "&walk_in=true" * command.checked_in, " ".join(filter(None, notice)))


def _registered(results: list[TickedPlayer]) -> str:
    if len(results) == 1:
        return f"{results[0].player.name} is registered."
    return f"{len(results)} players are registered." if results else ""


def _list(tournament_id: str, command: AddPlayer | EnterRegulars) -> str:
    return f"/tournaments/{tournament_id}/{'check-in' if command.checked_in else 'registrations'}"
