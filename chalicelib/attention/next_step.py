"""The one thing for a tournament's director to do now, from check-in to the report."""

from collections.abc import Sequence

from chalicelib.attention.tasks import Task, to_correct, to_send
from chalicelib.attention.views import NextStepView
from chalicelib.core.words import counted, listed
from chalicelib.gateways.context import Context
from chalicelib.prizes.payouts.payout_ledger import ledger_of
from chalicelib.prizes.winners.awards import settled
from chalicelib.registrations.directing.check_in import is_awaited
from chalicelib.registrations.directing.lists import list_entries
from chalicelib.registrations.models import Entry, EntryStatus
from chalicelib.reports.reports_due import out_of_date, unsent
from chalicelib.results.boards import RoundStatus
from chalicelib.results.section_results import SectionInPlay
from chalicelib.rounds.store import get_draft
from chalicelib.scorers.forfeits import questions_in
from chalicelib.scorers.round_screen import RoundScreen, open_screen
from chalicelib.tournaments.access import directed
from chalicelib.tournaments.dates.weekly import is_club_night
from chalicelib.tournaments.models import Tournament

Step = tuple[Task, str]  # and why


def show_next_step(ctx: Context, tournament_id: str) -> NextStepView:
    return next_step(ctx, tournament_id, list_entries(ctx, tournament_id))


def next_step(ctx: Context, tournament_id: str, entries: Sequence[Entry]) -> NextStepView:
    tournament = directed(ctx, tournament_id)
    registered = [entry for entry in entries if entry.status is EntryStatus.REGISTERED]
    if tournament.cancelled:
        step = None
    elif tournament.completed and ctx.now() < tournament.ends_at:
        step = _to_pay(ctx, tournament_id) or _to_report(ctx, tournament)
    elif tournament.completed:  # the winners have gone home, and the report has a deadline
        step = _to_report(ctx, tournament) or _to_pay(ctx, tournament_id)
    else:
        step = _while_on(ctx, open_screen(ctx, tournament_id), registered)
    if not step:
        return NextStepView(code="nothing", action=None, why="Nothing is waiting.", url=None)
    task, why = step
    url = ctx.url(f"/tournaments/{tournament_id}/{task.page}")
    return NextStepView(code=task.code, action=task.message, why=why, url=url)


def _while_on(ctx: Context, screen: RoundScreen, registered: list[Entry]) -> Step | None:
    if screen.disputes:
        why = f"{counted(screen.disputes, 'board has', 'boards have')} two different results."
        return Task("settle", "Settle the results", "boards"), why
    has_results = any(each.results.table.players for each in screen.sections)
    if registered and not has_results and ctx.now() >= screen.tournament.ends_at:
        why = "The tournament is over, and has no results."
        return Task("add_results", "Import or type the results", "results"), why
    unpaired = [each for each in screen.sections if _has_yet_to_start(each, registered)]
    if due := [*screen.to_pair, *unpaired]:
        # A section that never started holds nothing up once the others are under way.
        going = [each for each in due if each.next_round > 1]
        if going or not screen.on_now:
            return _before_a_round(ctx, screen, going or due, registered)
    if screen.playing:
        why = f"{screen.playing:,} of {len(screen.on_now):,} still playing."
        return Task("results", "Enter results", "boards"), why
    if unpaired:
        return _before_a_round(ctx, screen, unpaired, registered)
    if has_results:
        why = "The last result is in. Completing it makes the standings final."
        return Task("complete", "Complete the tournament", "results"), why
    return None


def _has_yet_to_start(in_play: SectionInPlay, registered: list[Entry]) -> bool:
    table = in_play.results.table
    players = sum(entry.section_id == in_play.section.id for entry in registered)
    return players > 1 and not (table.rounds_paired or table.has_only_places)


def _before_a_round(
    ctx: Context, screen: RoundScreen, due: list[SectionInPlay], registered: list[Entry]
) -> Step:
    number = min(each.next_announced for each in due)
    due = [each for each in due if each.next_announced == number]
    names = listed([each.section.name for each in due])
    drafts = (get_draft(ctx.table, screen.tournament.id, s.section.id, s.next_round) for s in due)
    if any(each.status is RoundStatus.DRAFT for each in drafts):
        return Task("publish", f"Publish round {number}", "rounds"), "Only directors see a draft."
    if questions := questions_in(ctx, due):
        why = f"Say whether {counted(len(questions), 'player')} should be paired again."
        return Task("forfeits", "Look at the forfeits", "boards"), why
    ids = {each.section.id for each in due}
    if step := _at_the_desk(due[0], [each for each in registered if each.section_id in ids]):
        return step
    why = f"{names} can be paired."
    if number > 1 and not all(each.rounds for each in due):
        why += " If that was the last round, complete the tournament under Results."
    return Task("pair", f"Pair round {number}", "rounds"), why


def _at_the_desk(in_play: SectionInPlay, entries: list[Entry]) -> Step | None:
    desk, number = in_play.desk, in_play.next_announced
    if in_play.awaits_check_in:
        why = "Only those who check in again are paired."
        page = "check-in" if is_club_night(in_play.tournament) else "rounds"
        return Task("open_check_in", f"Open check-in for round {number}", page), why
    awaited = sum(is_awaited(entry, number) for entry in entries)
    if desk.round != number or desk.closed_at or not awaited:
        return None
    why = f"{counted(awaited, 'player is', 'players are')} not yet here."
    if any(entry.checked_in_at for entry in entries):
        return Task("finish_check_in", "Finish check-in", "check-in"), why
    return Task(
        "open_check_in", "Open check-in", "check-in"
    ), f"{counted(awaited, 'player')} to check in on the day."


def _to_pay(ctx: Context, tournament_id: str) -> Step | None:
    winners = ledger_of(ctx, settled(ctx, tournament_id))
    if waiting := sum(each.is_waiting and not each.is_unclaimed for each in winners):
        why = f"{counted(waiting, 'winner is', 'winners are')} waiting."
        if overpaid := [each.name for each in winners if each.overpaid]:
            why += f" Overpaid: {listed(overpaid)}."
        return Task("pay_prizes", "Pay the prizes", "payouts"), why
    return None


def _to_report(ctx: Context, tournament: Tournament) -> Step | None:
    if body := next((bodies[0] for _, bodies in unsent(ctx, [tournament])), None):
        return to_send(body, tournament), f"The {body.label} report is not marked as sent."
    if body := next(iter(out_of_date(ctx, tournament)), None):
        task = to_correct(body)._replace(message="Send the correction")
        return task, f"The {body.label} report is out of date."
    return None
