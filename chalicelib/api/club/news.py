"""Mail to a club's members, lapsed members or past players."""

from chalicelib.api.door import Api
from chalicelib.core.models import Listing
from chalicelib.gateways.context import Context
from chalicelib.notifications.news import write
from chalicelib.notifications.news.commands import WriteNews
from chalicelib.notifications.news.views import NewsletterView, NewsPreview
from chalicelib.web.routes import Access

api = Api(__name__)


@api.post("/clubs/{club_id}/news-previews", Access.TD)
def preview_news(ctx: Context, club_id: str, command: WriteNews) -> NewsPreview:
    """The letter, whom it would reach and whom it would leave out. Nothing is sent."""
    return write.preview_news(ctx, club_id, command)


@api.create("/clubs/{club_id}/news", Access.TD)
def send_news(ctx: Context, club_id: str, command: WriteNews) -> NewsletterView:
    """Replies come to you. The same letter again within a day is answered with the first."""
    return NewsletterView.showing(write.send_news(ctx, club_id, command))


@api.get("/clubs/{club_id}/news", Access.TD)
def list_news(ctx: Context, club_id: str) -> Listing[NewsletterView]:
    return Listing(items=[NewsletterView.showing(each) for each in write.list_news(ctx, club_id)])


@api.post("/clubs/{club_id}/news/{newsletter_id}/stop", Access.TD)
def stop_news(ctx: Context, club_id: str, newsletter_id: str) -> NewsletterView:
    """Letters that are already queued still go."""
    return NewsletterView.showing(write.stop_news(ctx, club_id, newsletter_id))
