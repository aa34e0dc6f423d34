"""A player's own card, and a family's. A token opens them even while public viewing is off."""

from chalicelib.api.door import Api, held_token
from chalicelib.core.errors import NotFound
from chalicelib.core.models import Listing
from chalicelib.gateways.context import Context
from chalicelib.hall import families
from chalicelib.hall.views import FamilyMemberView, PlayerCardView
from chalicelib.web.guests import FOLLOWING
from chalicelib.web.messages import Request
from chalicelib.web.routes import Access

api = Api(__name__, allowance=FOLLOWING)

_TOURNAMENT = "/tournaments/{tournament_id}"


@api.get(_TOURNAMENT + "/my-entries/{entry_id}/card", Access.TOKEN_HOLDER)
def show_my_card(
    ctx: Context, request: Request, tournament_id: str, entry_id: str
) -> PlayerCardView:
    """Their board, games, score and place. The tournament's pulse says when to read it again."""
    hall, card = families.show_my_card(ctx, tournament_id, entry_id, held_token(request))
    if not card:
        raise NotFound("player")
    return PlayerCardView.of(hall, card)


@api.get(_TOURNAMENT + "/families/{family_id}", Access.TOKEN_HOLDER)
def list_family(
    ctx: Context, request: Request, tournament_id: str, family_id: str
) -> Listing[FamilyMemberView]:
    """Up to 200 players of one address, with the id and token of the link that it is emailed.
    An order's id and token give that order's players."""
    family = families.show_family(ctx, tournament_id, family_id, held_token(request))
    return Listing(items=[FamilyMemberView.of(family.hall, each) for each in family.members])
