"""An address says that it wants no more of one kind of a club's mail. It needs no account."""

from collections.abc import Iterable

from chalicelib.clubs.manage import show_club
from chalicelib.core.errors import NotFound
from chalicelib.core.ids import digest
from chalicelib.gateways.actions import Key
from chalicelib.gateways.context import Context
from chalicelib.notifications import store
from chalicelib.notifications.commands import WantMail
from chalicelib.notifications.models import MailKind, OptOut
from chalicelib.notifications.views import MailChoiceView


def opt_out_url(ctx: Context, club_id: str, kind: MailKind, address: str) -> str:
    address_id = _id_of(club_id, address)
    token = ctx.sign("opt-out", club_id, kind, address_id)
    return ctx.url(f"/clubs/{club_id}/mail/{kind}/{address_id}?token={token}")


def opt_out_key(club_id: str, kind: MailKind, address: str) -> Key:
    """Where it would be, for the outbox to look at the last moment."""
    opt_out = OptOut(club_id=club_id, kind=kind, address_id=_id_of(club_id, address))
    return store.key_of_opt_out(opt_out)


def opted_out_among(
    ctx: Context, club_id: str, kind: MailKind, addresses: Iterable[str]
) -> set[str]:
    ids = {each.address_id for each in store.list_opt_outs(ctx.table, club_id, kind)}
    return {address for address in addresses if _id_of(club_id, address) in ids}


def show_choice(
    ctx: Context, club_id: str, kind: str, address_id: str, token: str | None
) -> MailChoiceView:
    opt_out = _signed(ctx, club_id, kind, address_id, token)
    return MailChoiceView(
        club=show_club(ctx, club_id).name,
        kind=opt_out.kind,
        about=opt_out.kind.about,
        wanted=not store.has_opt_out(ctx.table, opt_out),
    )


def choose(
    ctx: Context, club_id: str, kind: str, address_id: str, token: str | None, command: WantMail
) -> MailChoiceView:
    opt_out = _signed(ctx, club_id, kind, address_id, token)
    ctx.table.commit((store.remove_opt_out if command.wanted else store.save_opt_out)(opt_out))
    return show_choice(ctx, club_id, kind, address_id, token)


def _signed(ctx: Context, club_id: str, kind: str, address_id: str, token: str | None) -> OptOut:
    if not ctx.is_signed(token, "opt-out", club_id, kind, address_id):
        raise NotFound("subscription")
    return OptOut(club_id=club_id, kind=MailKind(kind), address_id=address_id)


def _id_of(club_id: str, address: str) -> str:
    """Not signed, so that an opt-out outlasts a new signing key and a move to another site."""
    return digest(club_id, address)[:32]
