"""Where a letter's unsubscribe link leads. A GET changes nothing, since scanners follow links."""

from typing import Any

from chalicelib.gateways.context import Context
from chalicelib.notifications import opt_outs
from chalicelib.notifications.commands import WantMail
from chalicelib.pages.door import Page, Pages
from chalicelib.web.messages import Request
from chalicelib.web.routes import Access

pages = Pages(__name__)

CHOICE = "/clubs/{club_id}/mail/{mail_kind}/{address_id}"


@pages.get(CHOICE, Access.TOKEN_HOLDER)
def choice_page(
    ctx: Context, request: Request, club_id: str, mail_kind: str, address_id: str
) -> Page:
    choice = opt_outs.show_choice(ctx, club_id, mail_kind, address_id, request.query.get("token"))
    return Page("account/mail_choice.html", choice=choice, is_done=False)


@pages.post(CHOICE, Access.TOKEN_HOLDER, shown_by=choice_page)
def choose(
    ctx: Context,
    request: Request,
    club_id: str,
    mail_kind: str,
    address_id: str,
    typed: dict[str, Any],
) -> Page:
    """A mail program's one click sends a field of its own, and must not be redirected."""
    token, command = request.query.get("token"), WantMail(wanted=typed.get("wanted") == "true")
    choice = opt_outs.choose(ctx, club_id, mail_kind, address_id, token, command)
    return Page("account/mail_choice.html", choice=choice, is_done=True)
