"""A copy has the original's settings, sections, questions, fees and codes, and no players."""

from datetime import date

from chalicelib.core.ids import new_code
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context, rereading
from chalicelib.outbox.post import post_job
from chalicelib.promos.store import save_code
from chalicelib.series.setup import Setup, read_setup
from chalicelib.tournaments.access import directed
from chalicelib.tournaments.commands import Duplicate
from chalicelib.tournaments.manage import founding, show_tournament
from chalicelib.tournaments.models import Tournament, TournamentCopied
from chalicelib.tournaments.seats import Seats
from chalicelib.tournaments.views import TournamentView


@rereading
def duplicate(ctx: Context, tournament_id: str, command: Duplicate) -> TournamentView:
    original = read_setup(ctx.table, directed(ctx, tournament_id).id)[0]
    name = command.name or original.tournament.name
    copy, actions = copying(ctx, original, command.starts_on, name=name, series_id=None)
    ctx.table.commit(*actions)
    return show_tournament(ctx, copy.id)


def copying(
    ctx: Context, original: Setup, starts_on: date, copy_id: str | None = None, **changes: object
) -> tuple[Tournament, list[Action]]:
    moved = original.moved(starts_on)
    copy = moved.tournament.but(
        id=copy_id or new_code(),
        version=1,
        removed_sections=[],
        removed_fields=[],
        reminded_of=None,
        cancelled=False,
        completed=False,
        created_at=ctx.now(),
        **changes,
    )
    codes = [code.but(tournament_id=copy.id, version=1, uses=0) for code in moved.codes]
    ctx.table.put_many([save_code(code) for code in codes])
    empty = [Seats(section_id=each.id, capacity=each.capacity) for each in moved.limits]
    copied = TournamentCopied(from_id=original.tournament.id, to_id=copy.id)
    return copy, [*founding(ctx, copy, empty), post_job(ctx, copied)]
