"""Links that let someone with no account check players in and enter results at one tournament."""

from datetime import timedelta

from chalicelib.clubs.models import Role
from chalicelib.clubs.roles import has_role
from chalicelib.core.clock import to_instant
from chalicelib.core.errors import Conflict, Forbidden, Invalid, NotFound
from chalicelib.core.ids import digest, new_code
from chalicelib.core.models import Actor
from chalicelib.gateways.context import Context, rereading
from chalicelib.scorers import store
from chalicelib.scorers.commands import NewVolunteerLink
from chalicelib.scorers.models import VolunteerLink
from chalicelib.tournaments.access import Volunteer, directed
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.store import get_tournament

TOKEN_PREFIX = "ckv_"  # noqa: S105
_MOST_AT_ONCE = 50
_AFTER_THE_LAST_DAY = timedelta(hours=6)  # a last round can run past midnight
_SHORTEST_BY_DEFAULT = timedelta(hours=6)


class LinkEnded(Forbidden):
    def __init__(self) -> None:
        message = "This volunteer link has expired or been revoked. Ask a director for a new one."
        super().__init__("link_ended", message)


def create_link(ctx: Context, tournament_id: str, command: NewVolunteerLink) -> VolunteerLink:
    tournament, now = directed(ctx, tournament_id), ctx.now()
    usual = max(tournament.ends_at + _AFTER_THE_LAST_DAY, now + _SHORTEST_BY_DEFAULT)
    expires_at = to_instant(command.expires_at or usual, tournament.zone, field="expires_at")
    if not expires_at or expires_at <= now:
        raise Invalid.at("expires_at", "invalid", "Choose a time that is still to come.")
    links = store.list_links(ctx.table, tournament.id)
    if sum(each.works_at(now) for each in links) >= _MOST_AT_ONCE:
        raise Conflict("limit_reached", f"{_MOST_AT_ONCE} links work already. Revoke one first.")
    link = VolunteerLink(
        id=new_code(),
        tournament_id=tournament.id,
        club_id=tournament.club_id,
        name=command.name or "Volunteers",
        takes_cash=command.takes_cash,
        created_at=now,
        expires_at=expires_at,
    )
    ctx.table.commit(store.save_link(link))
    return link


def list_links(ctx: Context, tournament_id: str) -> list[VolunteerLink]:
    links = store.list_links(ctx.table, directed(ctx, tournament_id).id)
    return sorted(links, key=lambda link: link.created_at)


def show_link(ctx: Context, tournament_id: str, link_id: str) -> VolunteerLink:
    if link := store.find_link(ctx.table, directed(ctx, tournament_id).id, link_id):
        return link
    raise NotFound("link")


@rereading
def revoke_link(ctx: Context, tournament_id: str, link_id: str) -> None:
    link = show_link(ctx, tournament_id, link_id)
    if not link.revoked_at:
        ctx.table.commit(store.save_link(link.revised(revoked_at=ctx.now())))


def token_of(ctx: Context, link: VolunteerLink) -> str:
    signature = ctx.sign("volunteer", link.tournament_id, link.id)
    return f"{TOKEN_PREFIX}{link.tournament_id}.{link.id}.{signature}"


def url_of(ctx: Context, link: VolunteerLink) -> str:
    return ctx.url(f"/volunteer/{token_of(ctx, link)}")


def _link_behind(ctx: Context, token: str) -> VolunteerLink | None:
    *subject, signature = token.removeprefix(TOKEN_PREFIX).split(".")
    is_ours = len(subject) == 2 and ctx.is_signed(signature, "volunteer", *subject)
    return store.find_link(ctx.table, *subject) if is_ours else None


def open_link(ctx: Context, token: str) -> tuple[Tournament, VolunteerLink]:
    if not (link := _link_behind(ctx, token)):
        raise NotFound("link")
    if not link.works_at(ctx.now()):
        raise LinkEnded
    return get_tournament(ctx.table, link.tournament_id), link


def identify_volunteer(
    ctx: Context, token: str, tournament_id: str, name: str | None = None
) -> Actor | None:
    """A director stays themselves, and so does anyone whose link is for another tournament."""
    link = _link_behind(ctx, token)
    if not link or link.tournament_id != tournament_id or has_role(ctx, link.club_id, Role.TD):
        return ctx.actor
    if not link.works_at(ctx.now()):
        raise LinkEnded
    return Volunteer(
        id=f"volunteer-{link.id}-{digest(name or '')[:8]}",
        name=f"{name or link.name} (volunteer)",
        tournament_id=link.tournament_id,
        takes_cash=link.takes_cash,
    )
