"""A player asks for byes, or withdraws after the round that is being played."""

from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.pages.my_entry.own_page import MINE, entry_page, my_entry
from chalicelib.rounds import my_rounds
from chalicelib.rounds.my_rounds import MyByes, MyLastRound
from chalicelib.web.guests import REPORTING
from chalicelib.web.messages import Request
from chalicelib.web.routes import Access

pages = Pages(__name__, allowance=REPORTING)


@pages.get(f"{MINE}/byes", Access.TOKEN_HOLDER)
def byes_form(ctx: Context, request: Request, tournament_id: str, entry_id: str) -> Page:
    rounds = my_rounds.show_my_rounds(ctx, tournament_id, entry_id, request.query.get("token"))
    entry = rounds.mine.entry
    form = {"version": entry.version, "byes": {f"r{bye.round}": bye.kind for bye in entry.byes}}
    return entry_page(ctx, "byes", rounds.mine, form, rounds=rounds)


@pages.post(f"{MINE}/byes", Access.TOKEN_HOLDER, shown_by=byes_form)
def ask_for_byes(
    ctx: Context, request: Request, tournament_id: str, entry_id: str, command: MyByes
) -> Redirect:
    my_rounds.ask_for_byes(ctx, tournament_id, entry_id, request.query.get("token"), command)
    return _back(request, tournament_id, entry_id, "The byes are saved.")


@pages.post(f"{MINE}/last-round", Access.TOKEN_HOLDER, shown_by=my_entry)
def set_last_round(
    ctx: Context, request: Request, tournament_id: str, entry_id: str, command: MyLastRound
) -> Redirect:
    my_rounds.set_last_round(ctx, tournament_id, entry_id, request.query.get("token"), command)
    notice = "The withdrawal is saved." if command.last_round else "The withdrawal is undone."
    return _back(request, tournament_id, entry_id, notice)


def _back(request: Request, tournament_id: str, entry_id: str, notice: str) -> Redirect:
    here = MINE.format(tournament_id=tournament_id, entry_id=entry_id)
    return Redirect(f"{here}?token={request.query.get('token')}", notice)
