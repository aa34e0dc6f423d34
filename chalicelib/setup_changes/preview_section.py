"""What a change to one section would mean for those who have entered it."""

from chalicelib.core.words import counted
from chalicelib.gateways.context import Context
from chalicelib.notifications.announcements import count_recipients
from chalicelib.setup_changes.left_outside import left_outside
from chalicelib.setup_changes.news import EVERY_ENTRANT, news_of
from chalicelib.tournaments.access import directed
from chalicelib.tournaments.commands import SectionChanges
from chalicelib.tournaments.oversights import oversights_in
from chalicelib.tournaments.sections import with_section_changed


def preview_section_change(
    ctx: Context, tournament_id: str, section_id: str, command: SectionChanges
) -> list[str]:
    before = directed(ctx, tournament_id)
    after = with_section_changed(before, section_id, command)
    sentences = left_outside(ctx, before, after)
    if news := news_of(before, after):
        known = oversights_in(before, ctx.now())
        sentences += [each for each in oversights_in(after, ctx.now()) if each not in known]
        told = count_recipients(ctx, tournament_id, EVERY_ENTRANT.but(section_id=section_id))
        if told.players:
            affects = f"This affects {counted(told.players, 'entrant')}."
            sentences += [*news, f"{affects} They hear of it only if you use Email the players."]
    return sentences
