from chalicelib.gateways.actions import Action, Key, Put, save
from chalicelib.gateways.table import Table
from chalicelib.prizes.models import Payout, PrizePlan
from chalicelib.results.packing import Part, pack, unpack


def _plan_key(tournament_id: str) -> Key:
    return Key(f"PRIZES-OF#{tournament_id}", "PLAN")


def _payout_key(tournament_id: str, line_id: str) -> Key:
    return Key(f"PAYOUTS-OF#{tournament_id}", line_id)


def _year(club_id: str, year: int) -> str:
    return f"PAYOUTS-IN#{club_id}#{year}"


def get_plan(table: Table, tournament_id: str) -> PrizePlan:
    parts = table.query(_plan_key(tournament_id).partition, Part)
    return unpack(parts, PrizePlan) or PrizePlan(tournament_id=tournament_id)


def save_plan(plan: PrizePlan) -> list[Action]:
    """In parts, since a category that is assigned by hand grows with the roster."""
    return pack(_plan_key(plan.tournament_id), plan)


def list_payouts(table: Table, tournament_id: str) -> list[Payout]:
    """Oldest first."""
    lines = table.query(_payout_key(tournament_id, "").partition, Payout)
    return sorted(lines, key=lambda line: (line.number, line.at))


def tournaments_paid_in(table: Table, club_id: str, year: int) -> set[str]:
    return {key.sort.partition("#")[0] for key in table.keys(_year(club_id, year))}


def save_payout(club_id: str, payout: Payout) -> list[Action]:
    """A number is taken once, so of two lines written at once the second is thought over again."""
    in_year = Key(_year(club_id, payout.year), f"{payout.tournament_id}#{payout.id}")
    return [save(_payout_key(payout.tournament_id, payout.id), payout), Put(in_year, payout)]
