"""What a club, or a cardholder's bank, can do in Stripe behind the site's back."""

from flask import Blueprint, redirect, render_template
from flask.typing import ResponseReturnValue

from chalicelib.core.money import Currency, Money
from infra.sandbox.stripe_stand_in import Refusal, reversals
from infra.sandbox.stripe_stand_in.ledger import Ledger


def routes(ledger: Ledger) -> Blueprint:
    dashboard = Blueprint("stripe_dashboard", __name__)
    dashboard.register_error_handler(Refusal, lambda refusal: (refusal.body, refusal.status))
    actions = {
        "refund": lambda intent: reversals.refund(ledger, {"payment_intent": intent}),
        "dispute": lambda intent: reversals.dispute(ledger, intent),
        "fail": lambda refund: reversals.fail_refund(ledger, refund),
        "win": lambda dispute: reversals.close_dispute(ledger, dispute, "won"),
        "lose": lambda dispute: reversals.close_dispute(ledger, dispute, "lost"),
    }

    @dashboard.get("/stripe")
    def payments() -> str:
        paid = [each for each in ledger.all("checkout.session") if each.get("payment_intent")]
        return render_template(
            "dashboard.html",
            sessions=paid[:-101:-1],
            of_charge=lambda kind, intent: reversals.of_charge(ledger, kind, intent),
            left_of=lambda intent: reversals.left_of(ledger, ledger.get("payment_intent", intent)),
            money=lambda minor, currency: Money(minor=minor, currency=Currency(currency.upper())),
        )

    @dashboard.post(f"/stripe/<object_id>/<any({', '.join(actions)}):action>")
    def act(object_id: str, action: str) -> ResponseReturnValue:
        actions[action](object_id)  # type: ignore[no-untyped-call]
        ledger.deliver_events()
        return redirect("/stripe", 303)

    return dashboard
