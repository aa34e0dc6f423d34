from chalicelib.api.door import Api
from chalicelib.core.models import Listing
from chalicelib.gateways.context import Context
from chalicelib.promos import manage
from chalicelib.promos.commands import NewPromoCode, PromoCodeChanges
from chalicelib.promos.views import PromoCodeView
from chalicelib.setup_changes.commands import WhichDates
from chalicelib.setup_changes.later_dates import reaching
from chalicelib.web.routes import Access

api = Api(__name__)

CODES = "/tournaments/{tournament_id}/promo-codes"


@api.get(CODES, Access.TD)
def list_promo_codes(ctx: Context, tournament_id: str) -> Listing[PromoCodeView]:
    return Listing(items=manage.list_codes(ctx, tournament_id))


@api.create(CODES, Access.TD)
def add_promo_code(
    ctx: Context, tournament_id: str, command: NewPromoCode, query: WhichDates
) -> PromoCodeView:
    with reaching(ctx, tournament_id, query):
        return manage.add_code(ctx, tournament_id, command)


@api.get(CODES + "/{promo_id}", Access.TD)
def show_promo_code(ctx: Context, tournament_id: str, promo_id: str) -> PromoCodeView:
    return manage.show_code(ctx, tournament_id, promo_id)


@api.patch(CODES + "/{promo_id}", Access.TD)
def edit_promo_code(
    ctx: Context, tournament_id: str, promo_id: str, command: PromoCodeChanges, query: WhichDates
) -> PromoCodeView:
    """A new discount stops the checkouts under way with it. Those players are asked again."""
    with reaching(ctx, tournament_id, query):
        return manage.edit_code(ctx, tournament_id, promo_id, command)


@api.delete(CODES + "/{promo_id}", Access.TD)
def remove_promo_code(ctx: Context, tournament_id: str, promo_id: str, query: WhichDates) -> None:
    with reaching(ctx, tournament_id, query):
        manage.remove_code(ctx, tournament_id, promo_id)
