"""Adding, editing and removing categories, and assigning players to them by hand."""

from typing import Any

from chalicelib.core.errors import Conflict, Invalid
from chalicelib.core.ids import new_code
from chalicelib.core.models import replacing, without
from chalicelib.gateways.context import Context, rereading
from chalicelib.history.deeds import Deed
from chalicelib.history.prizes import OfPrizes
from chalicelib.players.criteria import Criteria
from chalicelib.prizes.categories.names import check_name
from chalicelib.prizes.categories.who_is_in import is_participant
from chalicelib.prizes.commands import AssignPlayers, CategoryChanges, NewCategory
from chalicelib.prizes.models import MOST_CATEGORIES, Category, PrizePlan
from chalicelib.prizes.plan import in_minor_units, open_plan, saving
from chalicelib.prizes.views import CategoryView
from chalicelib.registrations.store import list_entries
from chalicelib.results.store import ResultsBook, get_book, save_progress
from chalicelib.tournaments.models import Tournament


@rereading
def add_category(ctx: Context, tournament_id: str, command: NewCategory) -> CategoryView:
    tournament, plan, book = _open(ctx, tournament_id)
    if len(plan.categories) >= MOST_CATEGORIES:
        raise Conflict("limit_reached", f"A tournament has at most {MOST_CATEGORIES} categories.")
    added = _checked(plan, book, Category(id=new_code(), **_stored(dict(command), tournament)))
    plan = _commit(
        ctx, plan, book, [*plan.categories, added], OfPrizes.ADDED_CATEGORY(name=added.name)
    )
    return CategoryView.of(tournament, plan, added)


@rereading
def edit_category(
    ctx: Context, tournament_id: str, category_id: str, command: CategoryChanges
) -> CategoryView:
    tournament, plan, book = _open(ctx, tournament_id)
    typed = plan.category(category_id).but(**_stored(command.changed(), tournament))
    plan.check_version(command.version)
    edited = _checked(plan, book, typed)
    what = OfPrizes.CHANGED_CATEGORY(name=edited.name)
    plan = _commit(ctx, plan, book, replacing(plan.categories, edited), what)
    return CategoryView.of(tournament, plan, edited)


@rereading
def remove_category(ctx: Context, tournament_id: str, category_id: str) -> None:
    _, plan, book = _open(ctx, tournament_id)
    gone = plan.category(category_id)
    if any(each.category_id == gone.id for each in plan.lists):
        raise Conflict("category_in_use", f"Remove the prize lists for {gone.name} first.")
    _commit(
        ctx, plan, book, without(plan.categories, gone), OfPrizes.REMOVED_CATEGORY(name=gone.name)
    )


@rereading
def assign_players(
    ctx: Context, tournament_id: str, category_id: str, command: AssignPlayers
) -> CategoryView:
    """Whoever is named in neither list stays as they are, entered or not."""
    tournament, plan, book = _open(ctx, tournament_id)
    category = plan.category(category_id)
    if not category.by_hand:
        raise Conflict("not_by_hand", f"{category.name} goes by criteria, and takes no names.")
    _refuse_in_a_team_event(book)
    before = set(category.entry_ids)
    entered = {each.id for each in list_entries(ctx.table, tournament.id) if is_participant(each)}
    if set(command.add) - entered - before:
        raise Invalid.at("add", "not_entered", "Only current participants can be assigned.")
    after = before.union(command.add).difference(command.remove)
    category = category.but(entry_ids=sorted(after))
    what = OfPrizes.ASSIGNED(
        added=len(after - before), name=category.name, removed=len(before - after)
    )
    plan = _commit(ctx, plan, book, replacing(plan.categories, category), what)
    return CategoryView.of(tournament, plan, category)


def _open(ctx: Context, tournament_id: str) -> tuple[Tournament, PrizePlan, ResultsBook]:
    tournament, plan = open_plan(ctx, tournament_id)
    book = get_book(ctx.table, tournament.id)
    if book.progress.completed_at:
        raise Conflict("completed", "This tournament is completed. Reopen it to change categories.")
    return tournament, plan, book


def _stored(typed: dict[str, Any], tournament: Tournament) -> dict[str, Any]:
    if typed.get("prize_limit") is not None:
        typed["prize_limit"] = in_minor_units(typed["prize_limit"], tournament, "prize_limit")
    return typed


def _checked(plan: PrizePlan, book: ResultsBook, typed: Category) -> Category:
    """A category has one kind of membership, and drops what belongs to the other."""
    check_name(typed.name, (each.name for each in without(plan.categories, typed)))
    if typed.by_hand:
        _refuse_in_a_team_event(book)
        return typed.but(criteria=Criteria(), age_on=None)
    typed.criteria.check()
    goes_by_age = typed.criteria.min_age is not None or typed.criteria.max_age is not None
    return typed.but(entry_ids=[], age_on=typed.age_on if goes_by_age else None)


def _refuse_in_a_team_event(book: ResultsBook) -> None:
    if book.scoring.team_event:
        raise Invalid.at("by_hand", "team_event", "A team tournament’s categories go by criteria.")


def _commit(
    ctx: Context, plan: PrizePlan, book: ResultsBook, categories: list[Category], what: Deed
) -> PrizePlan:
    """Revising the progress keeps a change from slipping past a completion."""
    plan = plan.but(categories=categories)
    ctx.table.commit(*saving(ctx, plan, what), save_progress(book.progress.revised()))
    return plan.revised()
