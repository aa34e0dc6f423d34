"""Looks over the club's nearest tournaments. Only a few, since each one's entries are read."""

from collections.abc import Iterator
from datetime import timedelta

from chalicelib.attention import tasks
from chalicelib.attention.tasks import Task
from chalicelib.attention.views import ClubTaskView, TaskView
from chalicelib.clubs.connect import as_merchant
from chalicelib.clubs.manage import club_for
from chalicelib.clubs.models import Club, Role
from chalicelib.gateways.context import Context
from chalicelib.payments.store import list_club_payments, list_payments
from chalicelib.registrations.store import list_entries
from chalicelib.reports.reports_due import out_of_date, unsent
from chalicelib.rosters.store import list_imports
from chalicelib.team_orders.read_invoice import list_invoices
from chalicelib.tournaments.dates.club_calendar import show_calendar
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.oversights import lapsed_fees
from chalicelib.tournaments.store import find_tournaments
from chalicelib.treasury.store import troubled_tournament_ids
from chalicelib.uploads.life_cycle import ImportStatus

MOST_EACH_WAY = 6
MOST_OWING_REPORTS = 100  # of past tournaments. Their entries are not read.
LOOKING_BACK = timedelta(days=30)


def list_tasks(ctx: Context, club_id: str) -> list[TaskView]:
    club = as_merchant(ctx, club_for(ctx, club_id, Role.TD))
    calendar = show_calendar(ctx, club_id, most_past=MOST_OWING_REPORTS)
    recent = [each for each in calendar.past if each.ends_at > ctx.now() - LOOKING_BACK]
    near = [*calendar.coming[:MOST_EACH_WAY], *recent[:MOST_EACH_WAY]]
    found = [(each, task) for each in near for task in _tasks_of(ctx, club, each)]
    for each, bodies in unsent(ctx, [*calendar.coming[:MOST_EACH_WAY], *calendar.past]):
        found += [(each, tasks.to_send(body, each)) for body in bodies]
    # A dispute can come months after the event.
    troubled = set(troubled_tournament_ids(ctx.table, club.id, ctx.now()))
    for each in find_tournaments(ctx.table, sorted(troubled - {each.id for each in near})):
        found += [(each, task) for task in _about_payments(ctx, each)]
    return [
        TaskView(
            code=task.code,
            message=task.message,
            tournament_id=tournament.id,
            tournament=tournament.name,
            url=ctx.url(f"/tournaments/{tournament.id}/{task.page}"),
        )
        for tournament, task in found
    ]


def list_dues_tasks(ctx: Context, club_id: str) -> list[ClubTaskView]:
    club = club_for(ctx, club_id, Role.TD)
    url = ctx.url(f"/clubs/{club.id}/members")
    return [
        ClubTaskView.showing(task, url=url)
        for task in tasks.about_troubles(list_club_payments(ctx.table, club.id))
    ]


def _about_payments(ctx: Context, tournament: Tournament) -> Iterator[Task]:
    return tasks.about_payments(tournament, list_payments(ctx.table, tournament.id))


def _tasks_of(ctx: Context, club: Club, tournament: Tournament) -> Iterator[Task]:
    yield from _about_payments(ctx, tournament)
    if not tournament.cancelled:
        yield from _tasks_while_on(ctx, club, tournament)


def _tasks_while_on(ctx: Context, club: Club, tournament: Tournament) -> Iterator[Task]:
    now, entries = ctx.now(), list(list_entries(ctx.table, tournament.id))
    by_card = any(each.price and not each.pay_at_venue for each in tournament.payment_options)
    if by_card and tournament.takes_entries_at(now) and not club.takes_cards:
        yield Task("no_stripe", "Connect Stripe, so that players can pay", "fees")
    if lapsed_fees(tournament, now):
        yield Task("fees_expired", "Add an entry fee: the last one has expired", "fees")
    yield from tasks.about_fees(tournament, entries)
    yield from tasks.about_lists(
        list_invoices(ctx, tournament.id) if tournament.team_orders else []
    )
    yield from map(tasks.to_correct, out_of_date(ctx, tournament))
    if tournament.completed:
        return
    if now >= tournament.ends_at:
        if any(entry.has_played for entry in entries):
            yield Task("not_completed", "Finish the results and complete it", "results")
        return
    if now >= tournament.start_of(tournament.starts_on):
        yield from tasks.on_the_day(entries)
    if not any(entry.has_played for entry in entries):
        yield from tasks.before_the_start(tournament, entries, now)
    for roster in list_imports(ctx.table, tournament.id):
        if roster.status is ImportStatus.REVIEW:
            yield Task("import_in_review", f"Review and import {roster.filename}", "import")
