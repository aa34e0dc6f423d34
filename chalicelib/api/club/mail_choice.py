"""For whoever has the unsubscribe link of a letter, whose path and token these are."""

from chalicelib.api.door import Api, held_token
from chalicelib.gateways.context import Context
from chalicelib.notifications import opt_outs
from chalicelib.notifications.commands import WantMail
from chalicelib.notifications.views import MailChoiceView
from chalicelib.web.messages import Request
from chalicelib.web.routes import Access

api = Api(__name__)

_CHOICE = "/clubs/{club_id}/mail/{mail_kind}/{address_id}"


@api.get(_CHOICE, Access.TOKEN_HOLDER)
def show_mail_choice(
    ctx: Context, request: Request, club_id: str, mail_kind: str, address_id: str
) -> MailChoiceView:
    return opt_outs.show_choice(ctx, club_id, mail_kind, address_id, held_token(request))


@api.put(_CHOICE, Access.TOKEN_HOLDER)
def choose_mail(
    ctx: Context, request: Request, club_id: str, mail_kind: str, address_id: str, command: WantMail
) -> MailChoiceView:
    """Stops one kind of the club's mail to that address, or starts it again."""
    return opt_outs.choose(ctx, club_id, mail_kind, address_id, held_token(request), command)
