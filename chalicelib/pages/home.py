from chalicelib.attention.survey import list_dues_tasks, list_tasks
from chalicelib.clubs.manage import my_clubs
from chalicelib.clubs.models import Role
from chalicelib.clubs.page.only_club import count_club, only_club
from chalicelib.gateways.context import Context
from chalicelib.health.checks import is_operator
from chalicelib.pages.club.own_page import page_of_club
from chalicelib.pages.door import Page, Pages
from chalicelib.registrations.self_service.my_entry import my_history
from chalicelib.registrations.self_service.save_player import unsaved
from chalicelib.registrations.self_service.views import PastEntry
from chalicelib.tournaments.dates.club_calendar import show_calendar
from chalicelib.web.routes import Access

pages = Pages(__name__)

MOST_ENTRIES_SHOWN = 10


@pages.get("/", Access.ANYONE)
def home(ctx: Context) -> Page:
    if not ctx.actor:
        only = only_club(ctx)
        return page_of_club(ctx, only) if only else Page("welcome.html")
    clubs = [
        (
            club,
            role,
            show_calendar(ctx, club.id, most_past=0).coming,
            [*list_dues_tasks(ctx, club.id), *list_tasks(ctx, club.id)]
            if role.covers(Role.TD)
            else [],
        )
        for club, role in my_clubs(ctx)
    ]
    for club, *_ in clubs:
        count_club(ctx, club)
    # A parent needs no club, so for them this page is their entries.
    entries = [] if clubs else my_history(ctx)[:MOST_ENTRIES_SHOWN]
    return Page(
        "home.html",
        clubs=clubs,
        entries=[PastEntry.of(ctx, each) for each in entries],
        unsaved=[PastEntry.of(ctx, each) for each in unsaved(ctx, entries)],
        is_operator=is_operator(ctx),
    )
