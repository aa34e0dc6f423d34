"""Which reports a director still owes. Nothing here authorises."""

from collections.abc import Iterator, Sequence

from chalicelib.gateways.context import Context, rereading
from chalicelib.registrations.models import CheckInDesk
from chalicelib.reports import store
from chalicelib.reports.corrections import is_out_of_date
from chalicelib.reports.gather import gather, has_rounds_left
from chalicelib.results.section_results import SectionInPlay
from chalicelib.results.store import book_of
from chalicelib.tournaments.formats import RatingBody
from chalicelib.tournaments.models import Tournament


def unsent(
    ctx: Context, tournaments: Sequence[Tournament]
) -> Iterator[tuple[Tournament, list[RatingBody]]]:
    """Results are read only for a rated tournament that lacks an event ID."""
    sent = {(each.tournament_id, each.body) for each in store.filings_of(ctx.table, tournaments)}
    for tournament in tournaments:
        bodies = [body for body in tournament.rated_by if (tournament.id, body) not in sent]
        if bodies and not tournament.cancelled and (due := _played_out(ctx, tournament, bodies)):
            yield tournament, due


@rereading
def _played_out(ctx: Context, tournament: Tournament, bodies: list[RatingBody]) -> list[RatingBody]:
    book, desk = book_of(ctx.table, tournament), CheckInDesk(tournament_id=tournament.id)
    sections = [SectionInPlay(tournament, each, book, {}, desk) for each in tournament.sections]
    begun = [each for each in sections if each.results.table.rounds_played]
    is_over = tournament.completed or ctx.now() >= tournament.ends_at
    if not is_over and any(each.games_going_on or has_rounds_left(each) for each in begun):
        return []
    return [body for body in bodies if any(body in each.section.rated_by for each in begun)]


def out_of_date(ctx: Context, tournament: Tournament) -> list[RatingBody]:
    if not (filings := store.filings_of(ctx.table, [tournament])):
        return []
    event = gather(ctx, tournament)
    return [each.body for each in filings if is_out_of_date(each, event)]
