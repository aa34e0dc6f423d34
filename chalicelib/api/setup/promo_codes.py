from chalicelib.api.door import Api
from chalicelib.core.models import Listing
from chalicelib.gateways.context import Context
from chalicelib.promos import manage
from chalicelib.promos.commands import NewPromoCode, PromoCodeChanges
from chalicelib.promos.views import PromoCodeView
from chalicelib.web.routes import Access

api = Api(__name__)

CODES = "/tournaments/{tournament_id}/promo-codes"


@api.get(CODES, Access.TD)
def list_promo_codes(ctx: Context, tournament_id: str) -> Listing[PromoCodeView]:
    return Listing(items=manage.list_codes(ctx, tournament_id))


@api.create(CODES, Access.TD)
def add_promo_code(ctx: Context, tournament_id: str, command: NewPromoCode) -> PromoCodeView:
    return manage.add_code(ctx, tournament_id, command)


@api.get(CODES + "/{promo_id}", Access.TD)
def show_promo_code(ctx: Context, tournament_id: str, promo_id: str) -> PromoCodeView:
    return manage.show_code(ctx, tournament_id, promo_id)


@api.patch(CODES + "/{promo_id}", Access.TD)
def edit_promo_code(
    ctx: Context, tournament_id: str, promo_id: str, command: PromoCodeChanges
) -> PromoCodeView:
    """A new discount stops the checkouts under way with it. Those players are asked again."""
    return manage.edit_code(ctx, tournament_id, promo_id, command)


@api.delete(CODES + "/{promo_id}", Access.TD)
def remove_promo_code(ctx: Context, tournament_id: str, promo_id: str) -> None:
    manage.remove_code(ctx, tournament_id, promo_id)
