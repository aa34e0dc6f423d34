"""Emailing the players, and a director's own subscription."""

from chalicelib.core.words import counted, listed
from chalicelib.gateways.context import Context
from chalicelib.notifications import announcements, subscriptions
from chalicelib.notifications.commands import Announce, Subscribe
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.pages.forms import Consequences
from chalicelib.tournaments.access import directed
from chalicelib.web.messages import Request
from chalicelib.web.routes import Access

pages = Pages(__name__)

UNSUBSCRIBE = "/tournaments/{tournament_id}/unsubscribe/{account_id}"


@pages.get("/tournaments/{tournament_id}/announcements", Access.TD)
def announcement_form(ctx: Context, tournament_id: str) -> Page:
    sent = announcements.list_announcements(ctx, tournament_id)
    return Page("manage/announcements.html", tournament=directed(ctx, tournament_id), sent=sent)


def _whom_it_reaches(ctx: Context, tournament_id: str, command: Announce) -> Consequences:
    count = announcements.count_recipients(ctx, tournament_id, command)
    addresses = counted(count.recipients, "address", "addresses")
    left_out = {
        "no-show": count.no_shows_left_out,
        "waitlisted player": count.waitlisted_left_out,
    }
    missed = [counted(number, noun) for noun, number in left_out.items() if number]
    if count.without_email:
        missed.append(f"{counted(count.without_email, 'player')} with no email address")
    sentences = [f"It goes to {addresses}, for {counted(count.players, 'player')}."]
    sentences += [f"It leaves out {listed(missed)}."] if missed else []
    sent = announcements.list_announcements(ctx, tournament_id)
    if any((each.subject, each.message) == (command.subject, command.message) for each in sent):
        sentences.append("This message has been sent before.")
    return Consequences(sentences, button=f"Send to {addresses}")


@pages.post(
    "/tournaments/{tournament_id}/announcements",
    Access.TD,
    shown_by=announcement_form,
    warns=_whom_it_reaches,
)
def announce(ctx: Context, tournament_id: str, command: Announce) -> Redirect:
    announcements.announce(ctx, tournament_id, command)
    return Redirect(
        f"/tournaments/{tournament_id}/announcements", "It starts to go out within a minute."
    )


@pages.post("/tournaments/{tournament_id}/subscription", Access.TD, shown_by=None)
def subscribe(ctx: Context, tournament_id: str, command: Subscribe) -> Redirect:
    subscriptions.subscribe(ctx, tournament_id, command)
    notice = f"You will {'now' if command.subscribed else 'no longer'} be emailed about each entry."
    return Redirect(f"/tournaments/{tournament_id}/registrations", notice)


@pages.get(UNSUBSCRIBE, Access.TOKEN_HOLDER)
def confirm_unsubscribing(
    ctx: Context, request: Request, tournament_id: str, account_id: str
) -> Page:
    tournament = subscriptions.about_to_leave(
        ctx, tournament_id, account_id, request.query.get("token")
    )
    return Page("account/unsubscribe.html", tournament=tournament, is_done=False)


@pages.post(UNSUBSCRIBE, Access.TOKEN_HOLDER, shown_by=confirm_unsubscribing)
def unsubscribe(ctx: Context, request: Request, tournament_id: str, account_id: str) -> Page:
    """A mail program's one click comes here too, and must not be redirected."""
    tournament = subscriptions.unsubscribe(
        ctx, tournament_id, account_id, request.query.get("token")
    )
    return Page("account/unsubscribe.html", tournament=tournament, is_done=True)
