"""Adding, editing, ordering and removing prize lists."""

from fractions import Fraction
from typing import Any

from chalicelib.core.errors import Conflict, Invalid
from chalicelib.core.ids import new_code
from chalicelib.core.models import replacing, without
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context, rereading
from chalicelib.history.deeds import Deed
from chalicelib.history.prizes import OfPrizes
from chalicelib.prizes.awarding.terms import MOST_LISTS
from chalicelib.prizes.commands import (
    ListsForEverySection,
    MoveInList,
    NewPrizeList,
    PrizeListChanges,
)
from chalicelib.prizes.lists.every_section import in_every_section
from chalicelib.prizes.models import ListKind, PrizeList, PrizePlan
from chalicelib.prizes.plan import in_minor_units, open_plan, saving
from chalicelib.prizes.prize_file import LAST_IS_NO_TROPHY
from chalicelib.prizes.titles import title_of
from chalicelib.prizes.views import PrizeListView
from chalicelib.results.store import get_book
from chalicelib.tournaments.models import Tournament
from chalicelib.tournaments.store import save_tournament

_BY_POINTS = (ListKind.GENERAL, ListKind.CATEGORY, ListKind.BEST_FEMALE)


@rereading
def add_list(ctx: Context, tournament_id: str, command: NewPrizeList) -> PrizeListView:
    tournament, plan = open_plan(ctx, tournament_id)
    typed = PrizeList(id=new_code(), **_stored(dict(command), tournament))
    added = _checked(ctx, tournament, plan, typed)
    return _commit(ctx, tournament, plan, [*plan.lists, added], added, OfPrizes.ADDED_LIST)


@rereading
def copy_to_every_section(
    ctx: Context, tournament_id: str, command: ListsForEverySection
) -> list[PrizeListView]:
    tournament, plan = open_plan(ctx, tournament_id)
    section = tournament.section(command.section_id, field="section_id")
    if not any(each.section_id == section.id for each in plan.lists):
        raise Invalid.at("section_id", "no_lists", f"{section.name} has no prize lists to copy.")
    lists = in_every_section(plan.lists, section.id, [each.id for each in tournament.sections])
    if lists != plan.lists:
        plan = _save(ctx, tournament, plan, lists, OfPrizes.COPIED_LISTS(name=section.name))
    return [PrizeListView.of(tournament, plan, each) for each in plan.lists]


@rereading
def edit_list(
    ctx: Context, tournament_id: str, list_id: str, command: PrizeListChanges
) -> PrizeListView:
    tournament, plan = open_plan(ctx, tournament_id)
    typed = plan.prize_list(list_id).but(**_stored(command.changed(), tournament))
    plan.check_version(command.version)
    edited = _checked(ctx, tournament, plan, typed)
    return _commit(
        ctx, tournament, plan, replacing(plan.lists, edited), edited, OfPrizes.CHANGED_LIST
    )


@rereading
def move_list(ctx: Context, tournament_id: str, list_id: str, command: MoveInList) -> PrizeListView:
    tournament, plan = open_plan(ctx, tournament_id)
    moved = plan.prize_list(list_id)
    lists = command.applied(plan.lists, moved)
    return _commit(ctx, tournament, plan, lists, moved, OfPrizes.MOVED_LIST)


@rereading
def remove_list(ctx: Context, tournament_id: str, list_id: str) -> None:
    tournament, plan = open_plan(ctx, tournament_id)
    gone = plan.prize_list(list_id)
    _commit(ctx, tournament, plan, without(plan.lists, gone), gone, OfPrizes.REMOVED_LIST)


def _stored(typed: dict[str, Any], tournament: Tournament) -> dict[str, Any]:
    if typed.get("amounts"):
        amounts = enumerate(typed["amounts"])
        typed["amounts"] = [in_minor_units(each, tournament, f"amounts.{n}") for n, each in amounts]
    if typed.get("minimum_share") is not None:
        typed["minimum_share"] = in_minor_units(typed["minimum_share"], tournament, "minimum_share")
    if typed.get("medal_score") is not None:
        typed["medal_score"] = Fraction(typed["medal_score"])
    return typed


def _checked(ctx: Context, tournament: Tournament, plan: PrizePlan, typed: PrizeList) -> PrizeList:
    """A form sends the settings of every kind of list, and only its own kind's are kept."""
    kind = typed.kind
    if typed.section_id:
        tournament.section(typed.section_id, field="section_id")
    if kind is ListKind.CATEGORY:
        plan.category(typed.category_id, field="category_id")
    if kind is ListKind.BOARD and not get_book(ctx.table, tournament.id).scoring.team_event:
        raise Invalid.at("kind", "not_a_team_event", "Only a team tournament has board prizes.")
    if kind is ListKind.BOARD and not typed.board:
        raise Invalid.at("board", "required", "Enter the board's number.")
    by_performance = typed.by_performance and kind is ListKind.BEST_FEMALE
    by_points = kind in _BY_POINTS and not by_performance
    kept = typed.but(
        section_id=None if kind is ListKind.SCHOOL else typed.section_id,
        category_id=typed.category_id if kind is ListKind.CATEGORY else None,
        board=typed.board if kind is ListKind.BOARD else None,
        by_performance=by_performance,
        medal_score=typed.medal_score if by_points else None,
        minimum_team_size=typed.minimum_team_size if kind.is_for_teams else None,
        scores_counted=typed.scores_counted if kind is ListKind.SCHOOL else None,
    )
    _check_prizes(kept)
    return kept


def _check_prizes(prizes: PrizeList) -> None:
    if not prizes.amounts and prizes.medal_score is None:
        raise Invalid.at("amounts", "required", "Enter at least one prize.")
    if prizes.trophies_for_ties and prizes.amounts[-1:] != [0]:
        raise Invalid.at("trophies_for_ties", "no_trophy", LAST_IS_NO_TROPHY)


def _commit(
    ctx: Context,
    tournament: Tournament,
    plan: PrizePlan,
    lists: list[PrizeList],
    subject: PrizeList,
    done: OfPrizes,
) -> PrizeListView:
    deed = done(name=title_of(tournament, plan, subject))
    return PrizeListView.of(tournament, _save(ctx, tournament, plan, lists, deed), subject)


def _save(
    ctx: Context, tournament: Tournament, plan: PrizePlan, lists: list[PrizeList], deed: Deed
) -> PrizePlan:
    if len(lists) > MOST_LISTS:
        raise Conflict("limit_reached", f"A tournament has at most {MOST_LISTS} prize lists.")
    changed = plan.but(lists=lists)
    ctx.table.commit(
        *saving(ctx, changed, deed),
        *_showing_gender(tournament, _best_female_scopes(plan), _best_female_scopes(changed)),
    )
    return changed.revised()


def _best_female_scopes(plan: PrizePlan) -> set[str | None]:
    return {each.section_id for each in plan.lists if each.kind is ListKind.BEST_FEMALE}


def _showing_gender(
    tournament: Tournament, before: set[str | None], after: set[str | None]
) -> list[Action]:
    """The scope of a Best Female prize is kept on the tournament, where the field rules read it."""

    def has_prize(scope: str | None, had: bool) -> bool:
        return scope in after or (had and scope not in before)

    marked = tournament.but(
        best_female_prize=has_prize(None, tournament.best_female_prize),
        sections=[
            each.but(best_female_prize=has_prize(each.id, each.best_female_prize))
            for each in tournament.sections
        ],
    )
    return [] if dict(marked) == dict(tournament) else [save_tournament(marked.revised())]
