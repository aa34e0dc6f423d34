"""News for a series' regulars alone. The caller authorizes."""

from chalicelib.clubs.models import Club
from chalicelib.core.ids import new_id
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context
from chalicelib.notifications.news import store
from chalicelib.notifications.news.models import Newsletter, SendNewsletter
from chalicelib.notifications.news.readers import readership
from chalicelib.outbox.post import post_job
from chalicelib.outbox.stopped_addresses import stopped_among


def count_reached(ctx: Context, club: Club, player_ids: list[str]) -> int:
    """How many of these players have an address that takes the club's news."""
    return sum(_reached(ctx, club, _draft(ctx, club, player_ids)))


def writing_to_regulars(
    ctx: Context, club: Club, player_ids: list[str], subject: str, message: str
) -> list[Action]:
    news = _draft(ctx, club, player_ids).but(subject=subject, message=message)
    if not (addresses := len(_reached(ctx, club, news))):
        return []
    job = SendNewsletter(club_id=club.id, newsletter_id=news.id)
    return [store.save_newsletter(news.but(recipients=addresses)), post_job(ctx, job)]


def _draft(ctx: Context, club: Club, player_ids: list[str]) -> Newsletter:
    director = ctx.require_actor()
    return Newsletter(
        id=new_id(),
        club_id=club.id,
        to=[],
        regular_ids=player_ids,
        subject="",
        message="",
        by=director.label,
        reply_to=director.email,
        written_at=ctx.now(),
        recipients=0,
    )


def _reached(ctx: Context, club: Club, news: Newsletter) -> list[int]:
    """How many players each address stands for."""
    if not (news.regular_ids and ctx.settings.news_per_day):
        return []
    households = readership(ctx, club, news).households
    stopped = stopped_among(ctx, households)
    return [len(players) for address, players in households.items() if address not in stopped]
