"""A tournament's ratings, an entry's official records, the NWSRS list and finding an id."""

from datetime import date

from chalicelib.core.errors import Invalid
from chalicelib.gateways.context import Context
from chalicelib.pages.door import Page, Pages, Redirect
from chalicelib.pages.manage.entry import ENTRY, back_to, entry_page
from chalicelib.pages.players.players import club_page
from chalicelib.ratings import nwsrs_upload
from chalicelib.ratings.commands import NewNwsrsUpload
from chalicelib.ratings.nwsrs_file import MOST_BYTES
from chalicelib.ratings.views import RatedPlayerView
from chalicelib.tournaments.access import directed
from chalicelib.uploads.life_cycle import ImportStatus
from chalicelib.verification import check_entry, refresh, reminders, report, search
from chalicelib.verification.commands import PlayerSearch, RatingsChanges, Remind
from chalicelib.web.messages import Reply
from chalicelib.web.routes import CONTENT_POLICY, Access

pages = Pages(__name__)

RATINGS = "/tournaments/{tournament_id}/ratings"


@pages.get(RATINGS, Access.TD)
def ratings_page(ctx: Context, tournament_id: str) -> Page:
    tournament, ratings = directed(ctx, tournament_id), report.show_ratings(ctx, tournament_id)
    months = _months_up_to(tournament.starts_on, ratings.supplement)
    form = ratings.model_dump(include={"supplement", "version"})
    return Page("ratings/event.html", form, tournament=tournament, ratings=ratings, months=months)


def _months_up_to(day: date, chosen: str | None) -> list[tuple[str, str]]:
    counts = (day.year * 12 + day.month - 1 - ago for ago in range(13))
    months = {date(count // 12, count % 12 + 1, 1) for count in counts}
    months |= {date.fromisoformat(f"{chosen}-01")} if chosen else set()
    return [(f"{each:%Y-%m}", f"{each:%B %Y} supplement") for each in sorted(months, reverse=True)]


@pages.post(RATINGS, Access.TD, shown_by=ratings_page)
def choose_supplement(ctx: Context, tournament_id: str, command: RatingsChanges) -> Redirect:
    refresh.choose_supplement(ctx, tournament_id, command)
    return Redirect(f"/tournaments/{tournament_id}/ratings", "Saved.")


@pages.post(f"{RATINGS}/refresh", Access.TD, shown_by=ratings_page)
def refresh_ratings(ctx: Context, tournament_id: str) -> Redirect:
    refresh.start_refresh(ctx, tournament_id)
    return Redirect(f"/tournaments/{tournament_id}/ratings")


@pages.post(f"{RATINGS}/reminders", Access.TD, shown_by=ratings_page)
def remind(ctx: Context, tournament_id: str, command: Remind) -> Redirect:
    reminders.remind(ctx, tournament_id, command)
    notice = "The emails are on their way. Nobody gets more than one of these a day."
    return Redirect(f"/tournaments/{tournament_id}/ratings", notice)


@pages.post(f"{ENTRY}/verify", Access.TD, shown_by=entry_page)
def verify_entry(ctx: Context, tournament_id: str, entry_id: str) -> Redirect:
    return back_to(check_entry.check_again(ctx, tournament_id, entry_id), "Checked just now.")


@pages.get(f"{ENTRY}/online-ratings", Access.TD)
def online_ratings(ctx: Context, tournament_id: str, entry_id: str) -> Page:
    """An entry's page takes its cards from here, so that it never waits for the sites."""
    return Page(
        "ratings/online.html",
        tournament=directed(ctx, tournament_id),
        entry_id=entry_id,
        cards=check_entry.online_ratings(ctx, tournament_id, entry_id),
    )


@pages.get("/find-id/{federation}", Access.ANYONE)
def find_id(ctx: Context, federation: str, query: PlayerSearch) -> Page:
    """For a browser without JavaScript. With it, the form searches in place."""
    source, found, trouble = search.federation_called(federation), None, None
    try:
        if query.q:
            found = [*map(RatedPlayerView.of, search.find_players(ctx, federation, query))]
    except (Invalid, search.NoAnswer) as problem:
        trouble = problem.message
    return Page("ratings/find_id.html", query, source=source, found=found, trouble=trouble)


@pages.get("/clubs/{club_id}/nwsrs", Access.TD)
def nwsrs_page(ctx: Context, club_id: str) -> Page:
    nwsrs = nwsrs_upload.show_nwsrs(ctx, club_id)
    page = club_page(ctx, club_id, "ratings/nwsrs.html", nwsrs=nwsrs, most_bytes=MOST_BYTES)
    policy = f"{CONTENT_POLICY}; connect-src 'self' {ctx.files.upload_origin()}"
    page.headers["Content-Security-Policy"] = policy
    return page


@pages.post("/clubs/{club_id}/nwsrs", Access.TD, shown_by=nwsrs_page)
def start_nwsrs_upload(ctx: Context, club_id: str, command: NewNwsrsUpload) -> Reply:
    """Called by upload.js, which then sends the file straight to the bucket."""
    started = nwsrs_upload.start_upload(ctx, club_id, command)
    return Reply(started.model_dump_json().encode(), "application/json")


@pages.get("/clubs/{club_id}/nwsrs/{nwsrs_upload_id}", Access.TD)
def nwsrs_upload_page(ctx: Context, club_id: str) -> Page | Redirect:
    upload = nwsrs_upload.show_nwsrs(ctx, club_id).last_upload
    if upload and upload.status is ImportStatus.UPLOADING:
        return club_page(ctx, club_id, "ratings/nwsrs_progress.html", upload=upload)
    return Redirect(f"/clubs/{club_id}/nwsrs")
