"""The checks that need nothing but what the site's own function may do."""

from collections.abc import Callable
from datetime import timedelta
from functools import partial
from typing import NamedTuple

from chalicelib.clubs.connect import uses_own_account
from chalicelib.core.errors import Forbidden
from chalicelib.core.words import counted
from chalicelib.gateways.chess_sites.types import NoSuchPlayer, ServiceUnavailable, TurnedAway
from chalicelib.gateways.context import Context
from chalicelib.gateways.stripe.types import AccessRevoked, RequestRefused
from chalicelib.health.findings import NEW_KEY, Amiss, Checkup, WorthKnowing, checked
from chalicelib.outbox import store as outbox
from chalicelib.ratings.ask_services import try_service
from chalicelib.ratings.models import Service
from chalicelib.ratings.services import address_of
from chalicelib.registrations.store import due_order_ids

OVERDUE = timedelta(minutes=5)
_SERVICES = {
    Service.USCHESS: "US Chess",
    Service.FIDE: "FIDE ratings",
    Service.LICHESS: "Lichess",
    Service.CHESSCOM: "Chess.com",
}


class SiteCheck(NamedTuple):
    name: str
    run: Callable[[], str]
    asks: str | None = None  # the address of the outside service that it calls


def is_operator(ctx: Context) -> bool:
    return bool(ctx.actor and ctx.actor.email and ctx.actor.email == ctx.settings.operator)


def show_status(ctx: Context) -> list[Checkup]:
    if not is_operator(ctx):
        raise Forbidden("forbidden", "Only whoever runs this site can see that.")
    return [checked(check.name, check.run) for check in site_checks(ctx)]


def site_checks(ctx: Context) -> list[SiteCheck]:
    return [
        SiteCheck("Schedule", partial(_schedule, ctx)),
        SiteCheck("Refused mail", partial(_refused_mail, ctx)),
        SiteCheck("Stripe key", partial(_stripe_key, ctx), ctx.settings.stripe_url),
        SiteCheck("Stripe Connect", partial(_connect, ctx), ctx.settings.stripe_url),
        *(
            SiteCheck(name, partial(_ratings, ctx, service), address_of(service, ctx.settings))
            for service, name in _SERVICES.items()
        ),
    ]


def _schedule(ctx: Context) -> str:
    by = ctx.now() - OVERDUE
    late = {
        "held seat": len(list(due_order_ids(ctx.table, by))),
        "message": len(list(outbox.due_message_ids(ctx.table, by))),
    }
    if listed := [counted(number, thing) for thing, number in late.items() if number]:
        raise Amiss(
            f"Overdue by more than five minutes: {' and '.join(listed)}.",
            "Mend the Stripe key if that is wrong too. Otherwise run clubknight deploy again.",
        )
    return "No held seat and no message is overdue."


def _refused_mail(ctx: Context) -> str:
    trouble = outbox.find_trouble(ctx.table)
    if trouble and trouble.at > ctx.now() - timedelta(days=1):
        raise WorthKnowing(
            f"At {trouble.at:%H:%M} UTC a message did not go out. {trouble.reason}",
            "If this keeps happening, open Amazon SES in the AWS console and read its notices.",
        )
    return "None in the last day."


def _stripe_key(ctx: Context) -> str:
    ctx.stripe.try_permissions()
    if ctx.is_in_test_mode:
        raise WorthKnowing(
            "It works. It is a test key, so no real card can be charged.",
            f"When you are ready for real money, copy the live key and run: {NEW_KEY}",
        )
    return "It works. It is a live key."


def _connect(ctx: Context) -> str:
    if uses_own_account(ctx):
        return "Not needed: fees go to your own Stripe account."
    try:
        ctx.stripe.try_connect()
    except (AccessRevoked, RequestRefused) as refusal:
        raise Amiss(
            f"Clubs cannot connect. Stripe said: {refusal.reason}",
            "Open Connect in Stripe's dashboard, and finish its setup.",
        ) from None
    return "Stripe lists this site's connected accounts."


def _ratings(ctx: Context, service: Service) -> str:
    try:
        try_service(ctx, service)
    except TurnedAway as refusal:
        cure = (
            "Ask US Chess for an API key, and run: "
            "clubknight deploy --set UsChessVersion=v2 --secret uschess-api-key"
            if service is Service.USCHESS
            else "Write to its support, quoting the site's sender address."
        )
        raise Amiss(f"It turns this site away (HTTP {refusal}).", cure) from None
    except NoSuchPlayer:
        raise Amiss("It is not at the address that we have.", "Update Clubknight.") from None
    except ServiceUnavailable as failure:
        raise Amiss(
            f"It did not answer ({failure}).",
            "Try again in an hour. Meanwhile players can enter, and are checked later.",
        ) from None
    return "It answers."
