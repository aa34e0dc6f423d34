"""Giving a club its logo, and taking it away."""

from base64 import b64decode, b64encode

from chalicelib.clubs import store
from chalicelib.clubs.manage import club_for
from chalicelib.clubs.models import Club, Role
from chalicelib.clubs.page.commands import MOST_LOGO_BYTES, NewLogo
from chalicelib.clubs.page.models import Logo
from chalicelib.core.errors import Invalid, NotFound
from chalicelib.core.ids import digest
from chalicelib.gateways.context import Context, rereading

# What every mail program and link preview can show. An SVG could also carry a script.
_BEGINS_WITH = {"png": b"\x89PNG\r\n\x1a\n", "jpeg": b"\xff\xd8\xff"}


@rereading
def set_logo(ctx: Context, club_id: str, command: NewLogo) -> Club:
    club, logo = club_for(ctx, club_id, Role.ADMIN), _read(command.file)
    club = club.revised(logo_stamp=digest(logo.base64)[:10])
    ctx.table.commit(store.save_club(club), store.save_logo(club.id, logo))
    return club


def _read(sent: str) -> Logo:
    try:
        content = b64decode(sent)
    except ValueError:
        raise Invalid.at("file", "not_base64", "Send the picture in base64.") from None
    kind = next((kind for kind, start in _BEGINS_WITH.items() if content.startswith(start)), None)
    if not kind:
        raise Invalid.at("file", "not_a_picture", "Choose a PNG or JPEG picture.")
    if len(content) > MOST_LOGO_BYTES:
        message = f"A logo can be at most {MOST_LOGO_BYTES // 1000} KB."
        raise Invalid.at("file", "too_large", message)
    return Logo(kind=kind, base64=b64encode(content).decode())


@rereading
def remove_logo(ctx: Context, club_id: str) -> None:
    club = club_for(ctx, club_id, Role.ADMIN).revised(logo_stamp=None)
    ctx.table.commit(store.save_club(club), store.remove_logo(club.id))


def show_logo(ctx: Context, club_id: str) -> Logo:
    if logo := store.find_logo(ctx.table, club_id):
        return logo
    raise NotFound("logo")
