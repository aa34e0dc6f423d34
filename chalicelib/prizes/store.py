from collections.abc import Iterator

from chalicelib.gateways.actions import Action, Delete, Key, Put, remove, save
from chalicelib.gateways.table import Table
from chalicelib.prizes.models import Payout, PrizePlan
from chalicelib.results.packing import Part, pack, unpack


def _plan_key(tournament_id: str) -> Key:
    return Key(f"PRIZES-OF#{tournament_id}", "PLAN")


def _payout_key(tournament_id: str, competitor_id: str) -> Key:
    return Key(f"PAYOUTS-OF#{tournament_id}", competitor_id)


def _year(club_id: str, year: int) -> str:
    return f"PAYOUTS-IN#{club_id}#{year}"


def _key_in_year(club_id: str, payout: Payout) -> Key:
    return Key(_year(club_id, payout.year), f"{payout.tournament_id}#{payout.competitor_id}")


def get_plan(table: Table, tournament_id: str) -> PrizePlan:
    parts = table.query(_plan_key(tournament_id).partition, Part)
    return unpack(parts, PrizePlan) or PrizePlan(tournament_id=tournament_id)


def save_plan(plan: PrizePlan) -> list[Action]:
    """In parts, since a category that is assigned by hand grows with the roster."""
    return pack(_plan_key(plan.tournament_id), plan)


def find_payout(table: Table, tournament_id: str, competitor_id: str) -> Payout | None:
    return table.get(_payout_key(tournament_id, competitor_id), Payout)


def list_payouts(table: Table, tournament_id: str) -> Iterator[Payout]:
    return table.query(_payout_key(tournament_id, "").partition, Payout)


def payouts_in_year(table: Table, club_id: str, year: int) -> Iterator[Payout]:
    return table.query(_year(club_id, year), Payout)


def save_payout(club_id: str, payout: Payout, replaced: Payout | None) -> list[Action]:
    moved = [replaced] if replaced and replaced.year != payout.year else []
    return [
        save(_payout_key(payout.tournament_id, payout.competitor_id), payout),
        Put(_key_in_year(club_id, payout), payout),
        *(Delete(_key_in_year(club_id, each)) for each in moved),
    ]


def remove_payout(club_id: str, payout: Payout) -> list[Action]:
    key = _payout_key(payout.tournament_id, payout.competitor_id)
    return [remove(key, payout), Delete(_key_in_year(club_id, payout))]
