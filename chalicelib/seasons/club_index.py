"""Which seasons a club has. Reading it needs none of a season's own models."""

from chalicelib.core.models import Record
from chalicelib.gateways.actions import Key
from chalicelib.gateways.table import Table


class ClubSeason(Record):
    """Lists a season under its club."""

    season_id: str


def club_key(club_id: str, season_id: str = "") -> Key:
    return Key(f"SEASONS-OF#{club_id}", season_id)


def season_ids_of_club(table: Table, club_id: str) -> list[str]:
    return [each.season_id for each in table.query(club_key(club_id).partition, ClubSeason)]
