"""A director previews a letter to the club, sends it, and can stop it."""

from datetime import timedelta

from chalicelib.clubs.manage import club_for
from chalicelib.clubs.models import Role
from chalicelib.core.errors import Conflict
from chalicelib.core.ids import new_id
from chalicelib.gateways.context import Context, rereading
from chalicelib.notifications.news import store
from chalicelib.notifications.news.commands import WriteNews
from chalicelib.notifications.news.models import Newsletter, SendNewsletter
from chalicelib.notifications.news.readers import readership
from chalicelib.notifications.news.send import left_today, letter_of
from chalicelib.notifications.news.views import NewsPreview
from chalicelib.outbox.layout import lay_out
from chalicelib.outbox.post import post_job
from chalicelib.outbox.stopped_addresses import stopped_among

_A_REPEAT_WITHIN = timedelta(days=1)


def preview_news(ctx: Context, club_id: str, command: WriteNews) -> NewsPreview:
    club = club_for(ctx, club_id, Role.TD)
    readers = readership(ctx, club, command)
    stopped = stopped_among(ctx, readers.households)
    reached = [theirs for address, theirs in readers.households.items() if address not in stopped]
    letter = letter_of(ctx, club, command).but(unsubscribe_url="(each reader’s own link)")
    return NewsPreview.showing(
        readers,
        letter,
        recipients=len(reached),
        players=sum(map(len, reached)),
        stopped=len(stopped),
        daily_limit=ctx.settings.news_per_day,
        left_today=left_today(ctx, store.get_tally(ctx.table, club.id, club.day_at(ctx.now()))),
        text=lay_out(letter)[0],
    )


def check_can_be_sent(preview: NewsPreview) -> None:
    if not preview.daily_limit:
        raise Conflict("news_turned_off", "Whoever runs this site has turned off mail to the club.")
    if not preview.recipients:
        raise Conflict("no_recipients", "Nobody who fits that has an address that we can write to.")


@rereading
def send_news(ctx: Context, club_id: str, command: WriteNews) -> Newsletter:
    """The same letter again within a day is answered with the first."""
    club, director = club_for(ctx, club_id, Role.TD), ctx.require_actor()
    # Read first and saved below, so that of two requests at once the second sees the first.
    tally = store.get_tally(ctx.table, club.id, club.day_at(ctx.now()))
    if earlier := find_repeated(ctx, club_id, command):
        return earlier
    check_can_be_sent(preview := preview_news(ctx, club_id, command))
    news = Newsletter(
        id=new_id(),
        club_id=club.id,
        by=director.label,
        reply_to=director.email,
        written_at=ctx.now(),
        recipients=preview.recipients,
        **command.pick(WriteNews),
    )
    job = SendNewsletter(club_id=club.id, newsletter_id=news.id)
    ctx.table.commit(
        store.save_newsletter(news), store.save_tally(tally.revised()), post_job(ctx, job)
    )
    return news


def find_repeated(ctx: Context, club_id: str, command: WriteNews) -> Newsletter | None:
    repeats = (
        each
        for each in list_news(ctx, club_id)
        if each.but(**command.pick(WriteNews)) == each and each.status != "stopped"
        if ctx.now() - each.written_at < _A_REPEAT_WITHIN
    )
    return next(repeats, None)


def list_news(ctx: Context, club_id: str) -> list[Newsletter]:
    """The latest first."""
    return store.list_newsletters(ctx.table, club_for(ctx, club_id, Role.TD).id)[::-1]


@rereading
def stop_news(ctx: Context, club_id: str, newsletter_id: str) -> Newsletter:
    """Letters that are already in the outbox still go."""
    news = store.get_newsletter(ctx.table, club_for(ctx, club_id, Role.TD).id, newsletter_id)
    if not news.is_over:
        ctx.table.commit(store.save_newsletter(news := news.revised(status="stopped")))
    return news
