from datetime import date

from chalicelib.gateways.context import Context, rereading
from chalicelib.prizes import store
from chalicelib.tournaments.models import TournamentCopied
from chalicelib.tournaments.store import find_tournaments


@rereading
def copy_plan(ctx: Context, job: TournamentCopied) -> None:
    """A copy has the lists, categories and rules, and nothing that names or counts players."""
    original = store.get_plan(ctx.table, job.from_id)
    if not original.version or store.get_plan(ctx.table, job.to_id).version:
        return
    if len(both := find_tournaments(ctx.table, [job.from_id, job.to_id])) < 2:
        return  # one has been deleted
    then, now = both
    scopes = {None, *(section.id for section in now.sections)}
    copy = original.but(
        tournament_id=job.to_id,
        version=1,
        parts=0,
        based_on_entries=None,
        section_targets=[each.but(entries=None) for each in original.section_targets],
        categories=[
            each.but(
                entry_ids=[],
                erased_ids=[],
                age_on=each.age_on and carried_over(each.age_on, then.starts_on, now.starts_on),
            )
            for each in original.categories
        ],
        lists=[each.but(erased_ids=[]) for each in original.lists if each.section_id in scopes],
        exclusions=[],
    )
    ctx.table.commit(*store.save_plan(copy))


def carried_over(age_on: date, then: date, now: date) -> date:
    """A date for ages, such as January 1, moves on a year each time that it comes round."""

    def last_came_round(day: date) -> int:
        return day.year - ((day.month, day.day) < (age_on.month, age_on.day))

    if not (years := last_came_round(now) - last_came_round(then)):
        return age_on
    is_leap_day = (age_on.month, age_on.day) == (2, 29)
    return age_on.replace(year=age_on.year + years, day=age_on.day - is_leap_day)
