"""The sandbox's own routes: its front page, the mailbox, the clock and the webhook's address."""

from collections.abc import Callable
from datetime import UTC, datetime

from flask import Blueprint, Flask, abort, jsonify, redirect, render_template, request
from flask.typing import ResponseReturnValue

from infra.sandbox.clock import Clock
from infra.sandbox.lambda_host import deliver_webhook
from infra.sandbox.mailbox import Mailbox
from infra.sandbox.rating_stand_ins.services import RatingServices
from infra.sandbox.stripe_stand_in import WEBHOOK, api, dashboard, pages
from infra.sandbox.stripe_stand_in.ledger import Ledger

LONGEST_ADVANCE = 10 * 365 * 86400


def stand_ins(ledger: Ledger, *more: Blueprint, ratings: RatingServices | None = None) -> Flask:
    flask = Flask(__name__)
    rating_routes = (ratings or RatingServices()).routes()
    stripe_routes = [part.routes(ledger) for part in (api, pages, dashboard)]
    for blueprint in (*stripe_routes, *rating_routes, *more):
        flask.register_blueprint(blueprint)
    return flask


def controls(mailbox: Mailbox, clock: Clock, run_schedule: Callable[[], object]) -> Blueprint:
    routes = Blueprint("controls", __name__)

    @routes.get("/")
    def front_page() -> ResponseReturnValue:
        return redirect("/mail")

    @routes.get("/mail")
    def mail_page() -> ResponseReturnValue:
        return render_template("mail.html", messages=list(enumerate(mailbox.messages))[:-101:-1])

    @routes.get("/mail/<int:number>")
    def one_message(number: int) -> ResponseReturnValue:
        return (
            str(mailbox.messages[number]["html"]) if number < len(mailbox.messages) else abort(404)
        )

    @routes.get("/mail.json")
    def mail_json() -> ResponseReturnValue:
        return jsonify(mailbox.messages)

    @routes.post("/clock")
    def advance_clock() -> ResponseReturnValue:
        body = request.get_json(force=True)
        seconds = body.get("advance_seconds") if isinstance(body, dict) else None
        if not isinstance(seconds, int | float) or not 0 <= seconds <= LONGEST_ADVANCE:
            return {"error": f"advance_seconds must be from 0 to {LONGEST_ADVANCE}"}, 400
        clock.advance(seconds)
        run_schedule()
        return {"now": datetime.now(UTC).isoformat()}

    @routes.post(WEBHOOK)
    def webhook() -> ResponseReturnValue:
        return "", deliver_webhook(request.get_data(), request.headers.get("Stripe-Signature", ""))

    return routes
