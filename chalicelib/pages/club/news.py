"""Writing to the club."""

from contextlib import suppress
from typing import Any

from chalicelib.core.decoding import decode
from chalicelib.core.errors import Invalid
from chalicelib.core.words import counted, listed
from chalicelib.gateways.context import Context
from chalicelib.notifications.news import write
from chalicelib.notifications.news.commands import WriteNews
from chalicelib.notifications.news.views import NewsPreview
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.pages.forms import Consequences
from chalicelib.pages.players.players import club_page
from chalicelib.web.routes import Access

pages = Pages(__name__)

NEWS = "/clubs/{club_id}/news"


@pages.get(NEWS, Access.TD)
def news_page(ctx: Context, club_id: str) -> Page:
    sent = write.list_news(ctx, club_id)
    return club_page(ctx, club_id, "club/news.html", sent=sent, preview=None)


def _with_preview(ctx: Context, club_id: str, typed: dict[str, Any]) -> Page:
    page = news_page(ctx, club_id)
    with suppress(Invalid):
        page.values["preview"] = write.preview_news(ctx, club_id, decode(WriteNews, typed))
    return page


def _whom_it_reaches(ctx: Context, club_id: str, command: WriteNews) -> Consequences:
    if write.find_repeated(ctx, club_id, command):
        return Consequences([])
    write.check_can_be_sent(preview := write.preview_news(ctx, club_id, command))
    addresses = _addresses(preview.recipients)
    sentences = [f"It goes to {addresses}, for {counted(preview.players, 'player')}."]
    if missed := _left_out(preview):
        sentences.append(f"It leaves out {listed(missed)}.")
    if preview.recipients > preview.left_today:
        sentences.append(
            f"The club can send {counted(preview.daily_limit, 'letter')} a day, and has "
            f"{preview.left_today:,} left today. The rest follow each morning."
        )
    return Consequences(sentences, button=f"Send to {addresses}")


def _left_out(preview: NewsPreview) -> list[str]:
    kinds = [
        (preview.without_email, f"{counted(preview.without_email, 'player')} with no address"),
        (preview.unsubscribed, f"{_addresses(preview.unsubscribed)} that unsubscribed"),
        (preview.stopped, f"{_addresses(preview.stopped)} that bounced or reported spam"),
    ]
    return [said for count, said in kinds if count]


def _addresses(count: int) -> str:
    return counted(count, "address", "addresses")


@pages.post(NEWS, Access.TD, shown_by=_with_preview, warns=_whom_it_reaches)
def send_news(ctx: Context, club_id: str, command: WriteNews) -> Redirect:
    is_repeat = write.find_repeated(ctx, club_id, command)
    write.send_news(ctx, club_id, command)
    notice = "That email has been sent already." if is_repeat else "It is on its way."
    return Redirect(NEWS.format(club_id=club_id), notice)


@pages.post(NEWS + "/{newsletter_id}/stop", Access.TD, shown_by=news_page)
def stop_news(ctx: Context, club_id: str, newsletter_id: str) -> Redirect:
    news = write.stop_news(ctx, club_id, newsletter_id)
    return Redirect(NEWS.format(club_id=club_id), f"It stopped at {_addresses(news.sent)}.")
