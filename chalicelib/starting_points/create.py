"""Creating a whole tournament in one transaction."""

from chalicelib.clubs.models import RuleBook
from chalicelib.core.clock import say_date, say_moment
from chalicelib.core.errors import Conflict
from chalicelib.core.ids import new_code
from chalicelib.core.models import find
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context, rereading
from chalicelib.prizes.lists.copy_plan import copy_plan
from chalicelib.prizes.models import ListKind, PrizeList
from chalicelib.prizes.plan import plan_of
from chalicelib.prizes.store import save_plan
from chalicelib.results.store import save_scoring
from chalicelib.series.copy_tournament import copying
from chalicelib.series.make_dates import make_ahead
from chalicelib.series.setup import Setup
from chalicelib.series.store import save_series
from chalicelib.standings.copy_scoring import copy_scoring, scoring_like
from chalicelib.starting_points.commands import Trophies, WholeTournament
from chalicelib.starting_points.overlay import overlaid
from chalicelib.starting_points.separate_nights import first_night
from chalicelib.starting_points.start import Start, open_start
from chalicelib.tournaments import store
from chalicelib.tournaments.formats import RatingBody
from chalicelib.tournaments.manage import Created, founding, id_for, show_tournament
from chalicelib.tournaments.models import Tournament, TournamentCopied
from chalicelib.tournaments.oversights import left_free, oversights_in
from chalicelib.tournaments.seats import Seats


@rereading
def create_whole(
    ctx: Context, club_id: str, starting_point: str, command: WholeTournament, form_key: str = ""
) -> Created:
    start = open_start(ctx, club_id, starting_point, command.starts_on, command.currency)
    new_id = id_for(ctx, club_id, form_key)
    if store.find_tournaments(ctx.table, [new_id]):
        return Created(show_tournament(ctx, new_id), is_repeat=True)
    setup = overlaid(ctx, start, command)
    _check_is_new(ctx, setup.tournament, new_id)
    setup, series = first_night(setup, new_id) if command.separate_nights else (setup, None)
    tournament, actions = _founding(ctx, start, setup, new_id)
    actions += [save_series(series)] if series else []
    usual = start.kind.trophies if start.kind else None
    trophies = command.trophies if "trophies" in command.model_fields_set else usual
    ctx.table.commit(*actions, *(_awarding(ctx, start, tournament, trophies) if trophies else []))
    if series:
        # The other nights copy these from the first, and their jobs may run before its own.
        copied = TournamentCopied(from_id=start.setup.tournament.id, to_id=new_id)
        copy_plan(ctx, copied)
        copy_scoring(ctx, copied)
        make_ahead(ctx, series.id)
    return Created(show_tournament(ctx, new_id))


def preview_whole(
    ctx: Context, club_id: str, starting_point: str, command: WholeTournament
) -> list[str]:
    start = open_start(ctx, club_id, starting_point, command.starts_on, command.currency)
    new, now = overlaid(ctx, start, command).tournament, ctx.now()
    found = [*oversights_in(new, now), *left_free(start.setup.tournament, new)]
    if not start.kind:
        was = start.setup.tournament
        found += [
            f"{each.name} is new, so it has no prize list. Add one under Prizes."
            for each in plan_of(ctx, was).passes_over(new)
            if not find(was.sections, each.id)
        ]
    if new.closes_at <= now < new.ends_at and not new.td_managed:
        found.append(
            f"Its registration deadline, {say_moment(new.closes_at, new.zone)}, has passed. "
            "Players cannot enter until you change that under Setup → Rules."
        )
    return found


def _check_is_new(ctx: Context, new: Tournament, new_id: str) -> None:
    """Back opens a fresh form, with another key."""
    listed = store.listed_under(ctx.table, new.club_id)
    ids = (e.tournament_id for e in listed if (e.last_day or new.starts_on) >= new.starts_on)
    for other in store.find_tournaments(ctx.table, ids):
        is_alike = other.starts_on == new.starts_on and other.name.casefold() == new.name.casefold()
        if is_alike and other.id != new_id and not other.cancelled:
            message = (
                f"The club already has {other.name} on {say_date(other.starts_on)}. "
                "To make a second one, give it another name."
            )
            raise Conflict("tournament_exists", message, field="name")


def _founding(
    ctx: Context, start: Start, setup: Setup, new_id: str
) -> tuple[Tournament, list[Action]]:
    if not start.kind:
        return copying(ctx, setup, setup.tournament.starts_on, new_id)
    tournament = setup.tournament.but(id=new_id)
    if not tournament.rule_book and RatingBody.USCHESS in tournament.rated_by:
        tournament = tournament.but(rule_book=RuleBook.USCHESS)
    seats = [Seats(section_id=each.id, capacity=each.capacity) for each in setup.limits]
    return tournament, founding(ctx, tournament, seats)


def _awarding(
    ctx: Context, start: Start, tournament: Tournament, trophies: Trophies
) -> list[Action]:
    """A prize of 0 is a trophy."""
    lists = [
        PrizeList(id=new_code(), section_id=section.id, amounts=[0] * trophies.per_section)
        for section in tournament.sections
        if trophies.per_section
    ]
    if trophies.for_schools:
        lists += [
            PrizeList(id=new_code(), kind=ListKind.SCHOOL, amounts=[0] * trophies.for_schools)
        ]
    actions = save_plan(plan_of(ctx, tournament).revised(lists=lists)) if lists else []
    scoring = scoring_like(ctx, tournament if start.kind else start.setup.tournament)
    if trophies.scores_counted not in (None, scoring.team_best_scores):
        counted = scoring.revised(team_best_scores=trophies.scores_counted)
        actions.append(save_scoring(tournament.id, counted))
    return actions
