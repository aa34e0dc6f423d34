"""A copy has the original's settings, sections, questions, fees and codes, and no players."""

from datetime import UTC, date, datetime, timedelta
from typing import Any

from chalicelib.core.ids import new_code
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context, rereading
from chalicelib.outbox.post import post_job
from chalicelib.promos.store import list_codes, save_code
from chalicelib.tournaments.access import directed
from chalicelib.tournaments.commands import Duplicate
from chalicelib.tournaments.manage import founding, show_tournament
from chalicelib.tournaments.models import Tournament, TournamentCopied
from chalicelib.tournaments.schedule import WINDOW
from chalicelib.tournaments.seats import Seats
from chalicelib.tournaments.store import get_with_seats
from chalicelib.tournaments.views import TournamentView


@rereading
def duplicate(ctx: Context, tournament_id: str, command: Duplicate) -> TournamentView:
    original = directed(ctx, tournament_id)
    name = command.name or original.name
    copy, actions = copying(ctx, original.id, command.starts_on, name=name, series_id=None)
    ctx.table.commit(*actions)
    return show_tournament(ctx, copy.id)


def copying(
    ctx: Context, original_id: str, starts_on: date, **changes: object
) -> tuple[Tournament, list[Action]]:
    original, seats = get_with_seats(ctx.table, original_id)
    shift = _Shift(original, starts_on - original.starts_on)
    copy = original.but(
        id=new_code(),
        version=1,
        starts_on=starts_on,
        ends_on=original.ends_on and original.ends_on + shift.days,
        round_times=[shift.of(start) for start in original.round_times],
        payment_options=[
            each.but(**shift.fields(each, *WINDOW)) for each in original.payment_options
        ],
        removed_sections=[],
        reminded_of=None,
        cancelled=False,
        completed=False,
        created_at=ctx.now(),
        **shift.fields(original, "registration_deadline", "changes_until"),
        **changes,
    )
    codes = [
        code.but(tournament_id=copy.id, version=1, uses=0, **shift.fields(code, *WINDOW))
        for code in list_codes(ctx.table, original.id)
    ]
    ctx.table.put_many([save_code(code) for code in codes])
    empty = [Seats(section_id=each.section_id, capacity=each.capacity) for each in seats.values()]
    copied = TournamentCopied(from_id=original.id, to_id=copy.id)
    return copy, [*founding(ctx, copy, empty), post_job(ctx, copied)]


class _Shift:
    """Moves times by whole days on the tournament's clock, so 7 pm stays 7 pm all year."""

    def __init__(self, tournament: Tournament, days: timedelta) -> None:
        self._zone = tournament.zone
        self.days = days

    def of(self, instant: datetime | None) -> datetime | None:
        return instant and (instant.astimezone(self._zone) + self.days).astimezone(UTC)

    def fields(self, source: object, *names: str) -> dict[str, Any]:
        return {name: self.of(getattr(source, name)) for name in names}
