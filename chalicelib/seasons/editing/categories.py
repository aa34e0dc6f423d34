"""A season's categories, and the lists of players that admins keep by hand."""

from pydantic import Field

from chalicelib.core.errors import Conflict, Invalid
from chalicelib.core.ids import new_code
from chalicelib.core.models import View, replacing, without
from chalicelib.gateways.actions import Action
from chalicelib.gateways.context import Context, rereading
from chalicelib.history.seasons import OfSeason
from chalicelib.players.criteria import Criteria
from chalicelib.prizes.categories.names import check_name
from chalicelib.seasons import store
from chalicelib.seasons.access import administered, to_change
from chalicelib.seasons.commands import NewSeasonCategory, PickSeasonPlayers, SeasonCategoryChanges
from chalicelib.seasons.editing.save_change import save_settings
from chalicelib.seasons.models import MEMBERS, MOST_CATEGORIES, Season, SeasonCategory
from chalicelib.seasons.people import names_of


class SeasonCandidate(View):
    id: str
    name: str
    picked: bool
    member: bool = Field(description="The same as `picked`, by its name in a tournament.")
    has_played: bool = Field(description="False if their events have since stopped counting.")


@rereading
def add_category(ctx: Context, season_id: str, command: NewSeasonCategory) -> SeasonCategory:
    head = to_change(ctx, season_id)
    categories = head.season.categories
    if len(categories) >= MOST_CATEGORIES:
        raise Conflict("limit_reached", f"A season has at most {MOST_CATEGORIES} categories.")
    criteria = _checked(command.by_hand, command.criteria)
    category = SeasonCategory(
        id=new_code(), name=command.name, criteria=criteria, directors_only=command.directors_only
    )
    check_name(category.name, (each.name for each in categories))
    what = OfSeason.ADDED_CATEGORY(name=category.name)
    save_settings(ctx, head, what, categories=[*categories, category])
    return category


@rereading
def edit_category(
    ctx: Context, season_id: str, category_id: str, command: SeasonCategoryChanges
) -> SeasonCategory:
    """Going over to criteria discards its list of players."""
    head = to_change(ctx, season_id, command.version)
    category, changes = head.season.category(category_id), command.changed()
    criteria = changes.get("criteria", category.criteria)
    criteria = _checked(changes.get("by_hand", criteria is None), criteria)
    category = category.but(
        criteria=criteria, **{k: changes[k] for k in changes.keys() & {"name", "directors_only"}}
    )
    check_name(category.name, (each.name for each in without(head.season.categories, category)))
    save_settings(
        ctx,
        head,
        OfSeason.EDITED_CATEGORY(name=category.name),
        *(_discarding(ctx, season_id, category) if criteria else []),
        categories=replacing(head.season.categories, category),
    )
    return category


@rereading
def remove_category(ctx: Context, season_id: str, category_id: str) -> None:
    head = to_change(ctx, season_id)
    category = head.season.category(category_id)
    if any(each.category_id == category.id for each in head.season.prize_lists):
        raise Conflict("category_in_use", f"Remove the prize lists for {category.name} first.")
    save_settings(
        ctx,
        head,
        OfSeason.REMOVED_CATEGORY(name=category.name),
        *_discarding(ctx, season_id, category),
        categories=without(head.season.categories, category),
    )


def _checked(by_hand: bool, criteria: Criteria | None) -> Criteria | None:
    if by_hand:
        return None
    criteria = criteria or Criteria()
    criteria.check()
    return criteria


def _discarding(ctx: Context, season_id: str, category: SeasonCategory) -> list[Action]:
    by_hand = store.get_by_hand(ctx.table, season_id)
    picks = {list_id: ids for list_id, ids in by_hand.picks.items() if list_id != category.id}
    return store.save_by_hand(season_id, by_hand.revised(picks=picks))


@rereading
def show_picks(ctx: Context, season_id: str, list_id: str) -> list[SeasonCandidate]:
    """Those who played a counting event, and those who were picked when they had."""
    season = administered(ctx, season_id).season
    name_of_list(season, list_id)
    book = store.get_book(ctx.table, season)
    picked = set(book.by_hand.picks.get(list_id, []))
    names = names_of(ctx, season.club_id, picked | book.entrants.keys())
    return [
        SeasonCandidate(
            id=each,
            name=str(name),
            picked=each in picked,
            member=each in picked,
            has_played=each in book.entrants,
        )
        for each, name in sorted(names.items(), key=lambda pair: pair[1].sort_key)
    ]


@rereading
def pick_players(ctx: Context, season_id: str, list_id: str, command: PickSeasonPlayers) -> None:
    head = to_change(ctx, season_id)
    name = name_of_list(head.season, list_id)
    book = store.get_book(ctx.table, head.season)
    picks = book.by_hand.picks
    picked = set(picks.get(list_id, []))
    if set(command.add) - book.entrants.keys() - picked:
        message = "Pick from the players who have played a counting event."
        raise Invalid.at("add", "has_not_played", message)
    picked = picked.union(command.add).difference(command.remove)
    by_hand = book.by_hand.revised(picks=picks | {list_id: sorted(picked)})
    save_settings(
        ctx, head, OfSeason.PICKED_PLAYERS(name=name), *store.save_by_hand(season_id, by_hand)
    )


def name_of_list(season: Season, list_id: str) -> str:
    if list_id == MEMBERS:
        return "Members"
    category = season.category(list_id)
    if category.criteria:
        raise Conflict("by_criteria", f"{category.name} goes by criteria, and not by hand.")
    return category.name
