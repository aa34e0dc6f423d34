"""Changing one section: what it would mean for those who have entered it, and telling them."""

from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context
from chalicelib.notifications.announcements import count_recipients
from chalicelib.setup_changes.commands import WhichDates
from chalicelib.setup_changes.later_dates import Reached, later_dates, reaching
from chalicelib.setup_changes.left_outside import left_outside
from chalicelib.setup_changes.news import EVERY_ENTRANT, news_of, telling
from chalicelib.setup_changes.views import ChangePreview
from chalicelib.tournaments.access import directed
from chalicelib.tournaments.commands import SectionChanges
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.oversights import oversights_in
from chalicelib.tournaments.sections import edit_section, with_section_changed
from chalicelib.tournaments.views import SectionView


def change_section(
    ctx: Context, tournament_id: str, section_id: str, command: SectionChanges, which: WhichDates
) -> tuple[SectionView, Reached]:
    told = EVERY_ENTRANT.but(section_id=section_id) if command.email_entrants else None

    def emails(before: Tournament, after: Tournament) -> list[Action]:
        return telling(ctx, before, after, told) if told else []

    with reaching(ctx, tournament_id, which, emailing=told) as reached:
        section = edit_section(ctx, tournament_id, section_id, command, emails)
    return section, reached


def preview_section_change(
    ctx: Context, tournament_id: str, section_id: str, command: SectionChanges, which: WhichDates
) -> ChangePreview:
    before = directed(ctx, tournament_id)
    after = with_section_changed(before, section_id, command)
    consequences, entrants = left_outside(ctx, before, after), 0
    if news := news_of(before, after):
        known = oversights_in(before, ctx.now())
        consequences += [each for each in oversights_in(after, ctx.now()) if each not in known]
        later = later_dates(ctx, before) if which.dates == "later" else []
        dates = [before, *(each for each in later if not each.cancelled)]
        told = EVERY_ENTRANT.but(section_id=section_id)
        entrants = sum(count_recipients(ctx, each.id, told).players for each in dates)
    return ChangePreview(consequences=consequences, moves_times=False, news=news, entrants=entrants)
