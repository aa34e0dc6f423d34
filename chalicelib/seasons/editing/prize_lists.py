"""A season's prize lists, in the order that they are announced and settled."""

from typing import Any

from chalicelib.clubs.manage import show_club
from chalicelib.core.errors import Conflict, Invalid
from chalicelib.core.ids import new_code
from chalicelib.core.models import find, replacing, without
from chalicelib.core.money import Money
from chalicelib.gateways.context import Context, rereading
from chalicelib.history.seasons import OfSeason
from chalicelib.prizes.commands import MoveInList
from chalicelib.seasons.access import to_change
from chalicelib.seasons.commands import NewSeasonPrizeList, SeasonPrizeListChanges
from chalicelib.seasons.editing.save_change import save_settings
from chalicelib.seasons.models import MOST_PRIZE_LISTS, Season, SeasonPrizeList


@rereading
def add_prize_list(ctx: Context, season_id: str, command: NewSeasonPrizeList) -> SeasonPrizeList:
    head = to_change(ctx, season_id)
    lists = head.season.prize_lists
    if len(lists) >= MOST_PRIZE_LISTS:
        raise Conflict("limit_reached", f"A season has at most {MOST_PRIZE_LISTS} prize lists.")
    prizes = SeasonPrizeList(
        id=new_code(), **_checked(ctx, head.season, command.pick(NewSeasonPrizeList))
    )
    save_settings(
        ctx, head, OfSeason.ADDED_PRIZE_LIST(name=prizes.name), prize_lists=[*lists, prizes]
    )
    return prizes


@rereading
def edit_prize_list(
    ctx: Context, season_id: str, list_id: str, command: SeasonPrizeListChanges
) -> SeasonPrizeList:
    head = to_change(ctx, season_id, command.version)
    asked = {"category_id": head.season.prize_list(list_id).category_id} | command.changed()
    prizes = head.season.prize_list(list_id).but(**_checked(ctx, head.season, asked))
    lists = replacing(head.season.prize_lists, prizes)
    save_settings(ctx, head, OfSeason.EDITED_PRIZE_LIST(name=prizes.name), prize_lists=lists)
    return prizes


@rereading
def move_prize_list(ctx: Context, season_id: str, list_id: str, command: MoveInList) -> None:
    head = to_change(ctx, season_id)
    prizes = head.season.prize_list(list_id)
    lists = command.applied(head.season.prize_lists, prizes)
    what = OfSeason.MOVED_PRIZE_LIST(name=prizes.name, direction=str(command))
    save_settings(ctx, head, what, prize_lists=lists)


@rereading
def remove_prize_list(ctx: Context, season_id: str, list_id: str) -> None:
    head = to_change(ctx, season_id)
    prizes = head.season.prize_list(list_id)
    lists = without(head.season.prize_lists, prizes)
    save_settings(ctx, head, OfSeason.REMOVED_PRIZE_LIST(name=prizes.name), prize_lists=lists)


def _checked(ctx: Context, season: Season, asked: dict[str, Any]) -> dict[str, Any]:
    kind = asked.pop("kind", None)
    category = find(season.categories, asked["category_id"]) if kind != "general" else None
    if not category and (kind == "category" or (asked["category_id"] and not kind)):
        message = "Choose one of the season's categories."
        raise Invalid.at("category_id", "unknown_category", message)
    asked["category_id"] = category.id if category else None
    if "name" in asked and not asked["name"]:
        asked["name"] = category.name if category else "Overall"
    currency = season.prize_currency or show_club(ctx, season.club_id).currency
    if "amounts" in asked:
        asked["amounts"] = [Money.typed(a, currency, field="amounts") for a in asked["amounts"]]
    if asked.get("minimum_share") is not None:
        asked["minimum_share"] = Money.typed(
            asked["minimum_share"], currency, field="minimum_share"
        )
    return asked
