from chalicelib.core.errors import NotFound
from chalicelib.gateways.actions import (
    ABSENT,
    Action,
    Attr,
    ConditionBase,
    Delete,
    Key,
    Put,
    Update,
)
from chalicelib.gateways.table import Table
from chalicelib.promos.models import PromoCode


def _key(tournament_id: str, promo_id: str) -> Key:
    return Key(f"PROMOS-OF#{tournament_id}", promo_id)


def find_code(table: Table, tournament_id: str, promo_id: str) -> PromoCode | None:
    return table.get(_key(tournament_id, promo_id), PromoCode)


def get_code(table: Table, tournament_id: str, promo_id: str) -> PromoCode:
    if promo := find_code(table, tournament_id, promo_id):
        return promo
    raise NotFound("promo code")


def list_codes(table: Table, tournament_id: str) -> list[PromoCode]:
    return list(table.query(f"PROMOS-OF#{tournament_id}", PromoCode))


def save_code(promo: PromoCode) -> Put:
    as_read = Attr("version").eq(promo.version - 1) & Attr("uses").eq(promo.uses)
    return Put(
        _key(promo.tournament_id, promo.id), promo, ABSENT if promo.version == 1 else as_read
    )


def remove_unused(promo: PromoCode) -> Action:
    return Delete(_key(promo.tournament_id, promo.id), Attr("uses").eq(0))


def take_uses(seen: PromoCode, wanted: int) -> Action:
    room: ConditionBase = Attr("version").eq(seen.version)
    if seen.limit is not None and wanted > 0:
        room &= Attr("uses").lte(seen.limit - wanted)
    return Update(_key(seen.tournament_id, seen.id), add={"uses": wanted}, when=room)


def count_uses(tournament_id: str, promo_id: str, change: int) -> Action:
    return Update(_key(tournament_id, promo_id), add={"uses": change})
