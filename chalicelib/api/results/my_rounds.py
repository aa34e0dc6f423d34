"""A player asks for byes, or withdraws after a round, with their entry's token."""

from chalicelib.api.door import Api, held_token
from chalicelib.gateways.context import Context
from chalicelib.rounds import my_rounds
from chalicelib.rounds.my_rounds import MyByes, MyLastRound, MyRoundsView
from chalicelib.web.guests import REPORTING
from chalicelib.web.messages import Request
from chalicelib.web.routes import Access

api = Api(__name__, allowance=REPORTING)

_MINE = "/tournaments/{tournament_id}/my-entries/{entry_id}"


@api.get(f"{_MINE}/byes", Access.TOKEN_HOLDER)
def show_my_byes(ctx: Context, request: Request, tournament_id: str, entry_id: str) -> MyRoundsView:
    """The rounds that they will miss, and what can still be changed."""
    token = held_token(request)
    return MyRoundsView.of(my_rounds.show_my_rounds(ctx, tournament_id, entry_id, token))


@api.put(f"{_MINE}/byes", Access.TOKEN_HOLDER)
def ask_for_byes(
    ctx: Context, request: Request, tournament_id: str, entry_id: str, command: MyByes
) -> MyRoundsView:
    """Until each round's deadline, whatever the cut-off for other changes."""
    my_rounds.ask_for_byes(ctx, tournament_id, entry_id, held_token(request), command)
    return show_my_byes(ctx, request, tournament_id, entry_id)


@api.put(f"{_MINE}/last-round", Access.TOKEN_HOLDER)
def set_my_last_round(
    ctx: Context, request: Request, tournament_id: str, entry_id: str, command: MyLastRound
) -> MyRoundsView:
    """Their games, score and place stay."""
    my_rounds.set_last_round(ctx, tournament_id, entry_id, held_token(request), command)
    return show_my_byes(ctx, request, tournament_id, entry_id)
