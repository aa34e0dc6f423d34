"""Hands a newsletter to the outbox, some addresses at a time and within the club's daily limit."""

from datetime import datetime, time, timedelta

from chalicelib.clubs.manage import show_club
from chalicelib.clubs.models import Club
from chalicelib.clubs.page.letterhead import from_club
from chalicelib.core.ids import digest
from chalicelib.gateways.context import Context, rereading
from chalicelib.members.store import membership_key
from chalicelib.notifications.models import MailKind
from chalicelib.notifications.news import store
from chalicelib.notifications.news.commands import WriteNews
from chalicelib.notifications.news.models import Newsletter, NewsTally, SendNewsletter
from chalicelib.notifications.news.readers import readership
from chalicelib.notifications.opt_outs import opt_out_key, opt_out_url
from chalicelib.outbox.models import Consent, Letter, LetterLink
from chalicelib.outbox.post import post_job, post_letter
from chalicelib.outbox.stopped_addresses import stopped_among
from chalicelib.players.models import Player
from chalicelib.players.store import player_key

LETTERS_PER_JOB = 90  # in one transaction with the count of them, so none is repeated
RESUMES_AT = time(9)
_MOST_HOLDERS = 10  # a coach's address may stand for a school


def letter_of(ctx: Context, club: Club, news: WriteNews | Newsletter) -> Letter:
    """As yet to nobody."""
    letter = Letter(
        to="",
        subject=f"{club.name}: {news.subject}",
        heading=news.subject,
        paragraphs=[news.message],
        button=LetterLink(label="See the club’s tournaments", url=ctx.url(f"/clubs/{club.id}")),
        footnote=f"Sent by {club.name}, which has this address for a member or a player.",
        bulk=True,
    )
    return from_club(ctx, club, letter)


def left_today(ctx: Context, tally: NewsTally) -> int:
    return max(ctx.settings.news_per_day - tally.sent, 0)


@rereading
def send_newsletter(ctx: Context, job: SendNewsletter) -> None:
    news = store.get_newsletter(ctx.table, job.club_id, job.newsletter_id)
    if news.is_over:
        return
    club = show_club(ctx, job.club_id)
    tally = store.get_tally(ctx.table, club.id, club.day_at(ctx.now()))
    households = readership(ctx, club, news).households
    rest = sorted((each for each in households if digest(each) > news.sent_through), key=digest)
    taken = rest[: min(LETTERS_PER_JOB, left_today(ctx, tally))]
    stopped = stopped_among(ctx, taken)
    letters = [_for(ctx, club, news, a, households[a]) for a in taken if a not in stopped]
    tally = tally.revised(sent=tally.sent + len(letters))
    if len(taken) == len(rest):
        status, following = "sent", []
    elif left_today(ctx, tally):
        status, following = "sending", [post_job(ctx, job)]
    else:
        tomorrow = datetime.combine(tally.day + timedelta(days=1), RESUMES_AT, club.zone)
        status, following = "waiting", [post_job(ctx, job, after=tomorrow - ctx.now())]
    news = news.revised(
        status=status,
        sent=news.sent + len(letters),
        sent_through=digest(taken[-1]) if taken else news.sent_through,
    )
    ctx.table.commit(
        *(post_letter(ctx, letter) for letter in letters),
        store.save_tally(tally),
        store.save_newsletter(news),
        *following,
    )


def _for(ctx: Context, club: Club, news: Newsletter, address: str, players: list[Player]) -> Letter:
    return letter_of(ctx, club, news).but(
        to=address,
        reply_to=news.reply_to,
        unsubscribe_url=opt_out_url(ctx, club.id, MailKind.NEWS, address),
        news=Consent(
            opt_out=opt_out_key(club.id, MailKind.NEWS, address),
            holders=[
                (player_key if each.email == address else membership_key)(club.id, each.id)
                for each in players[:_MOST_HOLDERS]
            ],
        ),
    )
