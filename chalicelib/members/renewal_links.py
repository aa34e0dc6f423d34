"""A reminder's link fills in the form as the club knows them, so the renewal finds its player."""

from collections.abc import Sequence
from urllib.parse import urlencode

from chalicelib.clubs.models import Club
from chalicelib.gateways.context import Context
from chalicelib.members.standing import ClubMember, members_by_id


def renewal_url(ctx: Context, club: Club, members: Sequence[ClubMember]) -> str:
    """For members who share an address."""
    ids = "-".join(member.player.id for member in members)
    query = {"for": ids, "token": ctx.sign("renewal", club.id, ids, members[0].email or "")}
    return ctx.url(f"/clubs/{club.id}/membership?{urlencode(query)}")


def renewing(ctx: Context, club: Club, ids: str, token: str | None) -> list[ClubMember]:
    """Nobody, if the link is not ours or their address has changed since."""
    asked = [each for each in ids[:400].split("-") if each.isalnum()] if token else []
    members = list(members_by_id(ctx, club, asked).values()) if asked else []
    return [m for m in members if ctx.is_signed(token, "renewal", club.id, ids, m.email or "-")]
