"""Letters that go out in a club's name."""

from chalicelib.clubs.manage import show_club
from chalicelib.clubs.models import Club
from chalicelib.clubs.page.palette import USUAL_ACCENT, palette_of
from chalicelib.gateways.context import Context
from chalicelib.outbox.models import Letter, Letterhead
from chalicelib.outbox.post import send_once


def from_club(ctx: Context, club: Club, letter: Letter) -> Letter:
    """A reply goes to the club, unless the letter names whoever wrote it."""
    letterhead = Letterhead(
        name=club.name,
        accent=palette_of(club.accent or USUAL_ACCENT).accent,
        logo_url=club.logo_path and ctx.url(club.logo_path),
        contact=club.contact_lines,
    )
    return letter.but(letterhead=letterhead, reply_to=letter.reply_to or club.contact_email)


def send_from_club(ctx: Context, club_id: str, letter: Letter, *, about: str) -> None:
    """As `send_once` does."""
    send_once(ctx, from_club(ctx, show_club(ctx.for_show(), club_id), letter), about=about)
