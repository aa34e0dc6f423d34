"""Entry fees and promo codes."""

from chalicelib.clubs.connect import show_merchant
from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.promos import manage as promos
from chalicelib.promos.commands import NewPromoCode, PromoCodeChanges
from chalicelib.setup_changes.commands import WhichDates
from chalicelib.setup_changes.later_dates import reaching
from chalicelib.tournaments.access import directed
from chalicelib.tournaments.commands import NewPaymentOption, PaymentOptionChanges
from chalicelib.tournaments.fees import payment_options
from chalicelib.tournaments.form.questions import LABELS
from chalicelib.tournaments.views import PaymentOptionView
from chalicelib.web.routes import Access

pages = Pages(__name__)

CODES = "/tournaments/{tournament_id}/promo-codes"


@pages.get("/tournaments/{tournament_id}/fees", Access.TD)
def fee_list(ctx: Context, tournament_id: str) -> Page:
    tournament = directed(ctx, tournament_id)
    club = show_merchant(ctx, tournament.club_id)
    form = {"pay_at_venue": not club.takes_cards}
    return Page("setup/fees.html", form, tournament=tournament, club=club)


@pages.post("/tournaments/{tournament_id}/fees", Access.TD, shown_by=fee_list)
def add_fee(
    ctx: Context, tournament_id: str, command: NewPaymentOption, query: WhichDates
) -> Redirect:
    with reaching(ctx, tournament_id, query) as reached:
        option = payment_options.add_option(ctx, tournament_id, command)
    return Redirect(
        f"/tournaments/{tournament_id}/fees", reached.notice(f"Added {option.description}.")
    )


@pages.get("/tournaments/{tournament_id}/fees/{option_id}", Access.TD)
def fee_form(ctx: Context, tournament_id: str, option_id: str) -> Page:
    tournament = directed(ctx, tournament_id)
    option = PaymentOptionView.of(tournament, tournament.payment_option(option_id))
    form = option.model_dump(mode="json")
    form["version"] = tournament.version
    if option.only_for:
        form["only_for"]["titles"] = dict.fromkeys(option.only_for.titles, True)
    return Page("setup/fee.html", form, tournament=tournament, option=option, labels=LABELS)


@pages.post("/tournaments/{tournament_id}/fees/{option_id}", Access.TD, shown_by=fee_form)
def save_fee(
    ctx: Context,
    tournament_id: str,
    option_id: str,
    command: PaymentOptionChanges,
    query: WhichDates,
) -> Redirect:
    with reaching(ctx, tournament_id, query) as reached:
        payment_options.edit_option(ctx, tournament_id, option_id, command)
    return Redirect(f"/tournaments/{tournament_id}/fees", reached.notice("Saved."))


@pages.post("/tournaments/{tournament_id}/fees/{option_id}/remove", Access.TD, shown_by=fee_form)
def remove_fee(ctx: Context, tournament_id: str, option_id: str, query: WhichDates) -> Redirect:
    with reaching(ctx, tournament_id, query) as reached:
        payment_options.remove_option(ctx, tournament_id, option_id)
    return Redirect(
        f"/tournaments/{tournament_id}/fees", reached.notice("The entry fee is removed.")
    )


@pages.get(CODES, Access.TD)
def code_list(ctx: Context, tournament_id: str) -> Page:
    codes = promos.list_codes(ctx, tournament_id)
    return Page("setup/codes.html", tournament=directed(ctx, tournament_id), codes=codes)


@pages.post(CODES, Access.TD, shown_by=code_list)
def add_code(
    ctx: Context, tournament_id: str, command: NewPromoCode, query: WhichDates
) -> Redirect:
    with reaching(ctx, tournament_id, query) as reached:
        code = promos.add_code(ctx, tournament_id, command)
    return Redirect(
        f"/tournaments/{tournament_id}/promo-codes", reached.notice(f"Added {code.code}.")
    )


@pages.get(CODES + "/{promo_id}", Access.TD)
def code_form(ctx: Context, tournament_id: str, promo_id: str) -> Page:
    code = promos.show_code(ctx, tournament_id, promo_id)
    return Page("setup/code.html", code, tournament=directed(ctx, tournament_id), code=code)


@pages.post(CODES + "/{promo_id}", Access.TD, shown_by=code_form)
def save_code(
    ctx: Context, tournament_id: str, promo_id: str, command: PromoCodeChanges, query: WhichDates
) -> Redirect:
    with reaching(ctx, tournament_id, query) as reached:
        promos.edit_code(ctx, tournament_id, promo_id, command)
    return Redirect(f"/tournaments/{tournament_id}/promo-codes", reached.notice("Saved."))


@pages.post(CODES + "/{promo_id}/remove", Access.TD, shown_by=code_form)
def remove_code(ctx: Context, tournament_id: str, promo_id: str, query: WhichDates) -> Redirect:
    with reaching(ctx, tournament_id, query) as reached:
        promos.remove_code(ctx, tournament_id, promo_id)
    return Redirect(
        f"/tournaments/{tournament_id}/promo-codes", reached.notice("The code is deleted.")
    )
