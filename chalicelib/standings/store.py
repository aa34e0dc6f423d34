"""The standings as they were frozen when a tournament was completed."""

from chalicelib.gateways.actions import Action, Key
from chalicelib.gateways.table import Table
from chalicelib.results.packing import Part, discard, pack, unpack
from chalicelib.standings.tables import Standings


def _final_key(tournament_id: str) -> Key:
    return Key(f"FINAL-STANDINGS#{tournament_id}", "STANDINGS")


def find_final(table: Table, tournament_id: str) -> Standings | None:
    return unpack(table.query(_final_key(tournament_id).partition, Part), Standings)


def save_final(standings: Standings) -> list[Action]:
    return pack(_final_key(standings.tournament_id), standings)


def remove_final(standings: Standings) -> list[Action]:
    return discard(_final_key(standings.tournament_id), standings)
