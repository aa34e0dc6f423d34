"""Bonuses for what is not one of the club's tournaments. They always count."""

from datetime import date
from decimal import Decimal
from typing import Any
from zoneinfo import ZoneInfo

from chalicelib.clubs.manage import show_club
from chalicelib.core.errors import Conflict, EditConflict, Invalid
from chalicelib.core.ids import new_id
from chalicelib.core.models import replacing, without
from chalicelib.gateways.context import Context, rereading
from chalicelib.history.deeds import Deed
from chalicelib.history.seasons import OfSeason
from chalicelib.players.models import Player
from chalicelib.players.store import list_players
from chalicelib.seasons import store
from chalicelib.seasons.access import administered, to_change
from chalicelib.seasons.commands import NewOutsideBonus, OutsideBonusChanges
from chalicelib.seasons.editing.bonus_fields import by_code
from chalicelib.seasons.editing.save_change import commit_change, noting
from chalicelib.seasons.models import (
    MOST_OUTSIDE_BONUSES,
    BonusChange,
    ByHand,
    OutsideBonus,
    Season,
    one_of,
)
from chalicelib.seasons.people import is_player, names_of
from chalicelib.seasons.points.decimals import ZERO
from chalicelib.seasons.store import Head
from chalicelib.seasons.views import OutsideBonusView


@rereading
def list_outside_bonuses(ctx: Context, season_id: str) -> list[OutsideBonusView]:
    """Latest first."""
    season = administered(ctx, season_id).season
    bonuses = store.get_by_hand(ctx.table, season_id).outside
    return _shown(ctx, season, sorted(bonuses, key=lambda b: (b.awarded_on, b.id), reverse=True))


@rereading
def add_outside_bonus(ctx: Context, season_id: str, command: NewOutsideBonus) -> OutsideBonusView:
    head = to_change(ctx, season_id)
    by_hand = store.get_by_hand(ctx.table, season_id)
    if len(by_hand.outside) >= MOST_OUTSIDE_BONUSES:
        message = f"A season has at most {MOST_OUTSIDE_BONUSES:,} bonuses outside tournaments."
        raise Conflict("limit_reached", message)
    bonus = OutsideBonus(id=new_id(), **_checked(ctx, head.season, command.pick(NewOutsideBonus)))
    _save(
        ctx,
        head,
        by_hand.revised(outside=[*by_hand.outside, bonus]),
        OfSeason.ADDED_OUTSIDE_BONUS(),
        None,
        bonus,
    )
    return _shown(ctx, head.season, [bonus])[0]


@rereading
def edit_outside_bonus(
    ctx: Context, season_id: str, bonus_id: str, command: OutsideBonusChanges
) -> OutsideBonusView:
    head = to_change(ctx, season_id)
    by_hand = store.get_by_hand(ctx.table, season_id)
    before = one_of(by_hand.outside, bonus_id, "bonus")
    if command.version not in (None, before.version):
        raise EditConflict
    changes = command.changed()
    if changes.get("player_id") == before.player_id:  # who may have been erased since
        del changes["player_id"]
    bonus = before.but(version=before.version + 1, **_checked(ctx, head.season, changes))
    by_hand = by_hand.revised(outside=replacing(by_hand.outside, bonus))
    _save(ctx, head, by_hand, OfSeason.CORRECTED_OUTSIDE_BONUS(), before, bonus)
    return _shown(ctx, head.season, [bonus])[0]


@rereading
def remove_outside_bonus(ctx: Context, season_id: str, bonus_id: str) -> None:
    head = to_change(ctx, season_id)
    by_hand = store.get_by_hand(ctx.table, season_id)
    bonus = one_of(by_hand.outside, bonus_id, "bonus")
    by_hand = by_hand.revised(outside=without(by_hand.outside, bonus))
    _save(ctx, head, by_hand, OfSeason.REMOVED_OUTSIDE_BONUS(), bonus, None)


def today_at(ctx: Context, club_id: str) -> date:
    return ctx.now().astimezone(ZoneInfo(show_club(ctx, club_id).timezone)).date()


def _checked(ctx: Context, season: Season, asked: dict[str, Any]) -> dict[str, Any]:
    if "player_id" in asked and not is_player(ctx, season.club_id, asked["player_id"]):
        raise Invalid.at("player_id", "unknown_player", "Choose one of this club's players.")
    if "field" in asked:
        asked["field_id"] = by_code(season.outside_fields, asked.pop("field"), at="field").id
    if "awarded_on" in asked and not asked["awarded_on"]:
        asked["awarded_on"] = today_at(ctx, season.club_id)
    return asked


def _save(
    ctx: Context,
    head: Head,
    by_hand: ByHand,
    what: Deed,
    before: OutsideBonus | None,
    after: OutsideBonus | None,
) -> None:
    values: dict[tuple[str, str], dict[str, Decimal]] = {}
    for side, bonus in (("before", before), ("after", after)):
        if bonus:
            both = values.setdefault(
                (bonus.player_id, bonus.field_id), {"before": ZERO, "after": ZERO}
            )
            both[side] = bonus.value
    changes = [
        BonusChange(player_id=player_id, field=head.season.field(field_id).name, **both)
        for (player_id, field_id), both in values.items()
    ]
    noted = noting(ctx, head, what, changes)
    commit_change(ctx, head, *store.save_by_hand(head.season.id, by_hand), *noted)


def _shown(ctx: Context, season: Season, bonuses: list[OutsideBonus]) -> list[OutsideBonusView]:
    names = names_of(ctx, season.club_id, {bonus.player_id for bonus in bonuses})
    return [OutsideBonusView.of(season, each, str(names[each.player_id])) for each in bonuses]


def players_to_choose_from(ctx: Context, season_id: str) -> list[Player]:
    players = list_players(ctx.table, administered(ctx, season_id).season.club_id)
    return sorted(players, key=lambda each: each.name.sort_key)
