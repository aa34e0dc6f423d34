"""The pages that Stripe would host: Checkout, and a club's onboarding."""

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue

from chalicelib.core.money import Currency, Money
from infra.sandbox.stripe_stand_in import Refusal
from infra.sandbox.stripe_stand_in.ledger import Ledger


def routes(ledger: Ledger) -> Blueprint:
    pages = Blueprint("stripe_pages", __name__)
    pages.register_error_handler(Refusal, lambda refusal: (refusal.body, refusal.status))

    @pages.get("/checkout/<session_id>")
    def checkout(session_id: str, declined: bool = False) -> str:
        session = ledger.session(session_id)
        currency = Currency(session["currency"].upper())
        return render_template(
            "checkout.html",
            session=session,
            club=(ledger.find(session["account"]) or {}).get("display_name"),
            money=lambda minor: Money(minor=minor, currency=currency),
            declined=declined,
        )

    @pages.post("/checkout/<session_id>/pay")
    def pay(session_id: str) -> ResponseReturnValue:
        in_browser = "text/html" in request.headers.get("Accept", "")
        if in_browser and ledger.session(session_id)["status"] != "open":
            return checkout(session_id), 409
        session = ledger.pay(session_id)
        ledger.deliver_events()
        return redirect(session["success_url"], 303) if in_browser else {"paid": True}

    @pages.post("/checkout/<session_id>/decline")
    def decline(session_id: str) -> ResponseReturnValue:
        """A decline changes nothing: the session stays open for another card."""
        return checkout(session_id, declined=True), 402

    @pages.get("/connect/<account_id>")
    def onboarding(account_id: str) -> str:
        return render_template("onboarding.html", account=ledger.account(account_id))

    @pages.post("/connect/<account_id>")
    def finish_onboarding(account_id: str) -> ResponseReturnValue:
        ledger.finish_onboarding(account_id)
        return redirect(ledger.account(account_id)["onboarding"]["return_url"], 303)

    return pages
