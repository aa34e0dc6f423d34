from chalicelib.core.errors import NotFound
from chalicelib.core.models import Slice
from chalicelib.gateways.actions import Action, Attr, ConditionBase, Delete, Key, Put, Update, save
from chalicelib.gateways.table import Stale, Table
from chalicelib.tournaments.models import ClubTournament, Seats, Tournament

_DETAILS = "DETAILS"
_SEATS = "SEATS#"


def _partition(tournament_id: str) -> str:
    return f"TOURNAMENT#{tournament_id}"


def _key(tournament_id: str) -> Key:
    return Key(_partition(tournament_id), _DETAILS)


def _seats_key(tournament_id: str, section_id: str) -> Key:
    return Key(_partition(tournament_id), _SEATS + section_id)


def get_tournament(table: Table, tournament_id: str) -> Tournament:
    if tournament := table.get(_key(tournament_id), Tournament):
        return tournament
    raise NotFound("tournament")


def get_with_seats(table: Table, tournament_id: str) -> tuple[Tournament, dict[str, Seats]]:
    """All that taking an entry needs, in one Query. Seats are by section id."""
    items = {item["sk"]: item for item in table.items(_partition(tournament_id))}
    if _DETAILS not in items:
        raise NotFound("tournament")
    tournament = Tournament.model_validate(items[_DETAILS])
    if any(_SEATS + section.id not in items for section in tournament.sections):
        raise Stale  # a Query is no snapshot: a section came or went while it ran
    seats = [Seats.model_validate(items[_SEATS + section.id]) for section in tournament.sections]
    return tournament, {each.section_id: each for each in seats}


def page_of_club(table: Table, club_id: str, cursor: str | None) -> Slice[Tournament]:
    page = table.page(f"TOURNAMENTS-OF#{club_id}", ClubTournament, cursor=cursor, size=100)
    keys = [_key(listed.tournament_id) for listed in page.items]
    return Slice(table.get_many(keys, Tournament), page.next)


def list_of_club(table: Table, club_id: str) -> list[Tournament]:
    listed = table.query(f"TOURNAMENTS-OF#{club_id}", ClubTournament)
    return table.get_many((_key(each.tournament_id) for each in listed), Tournament)


def save_tournament(tournament: Tournament) -> Action:
    return save(_key(tournament.id), tournament)


def list_under_club(tournament: Tournament) -> Action:
    key = Key(f"TOURNAMENTS-OF#{tournament.club_id}", tournament.id)
    return Put(key, ClubTournament(tournament_id=tournament.id))


def create_seats(tournament_id: str, seats: Seats) -> Put:
    return Put(_seats_key(tournament_id, seats.section_id), seats)


def set_capacity(tournament_id: str, section_id: str, capacity: int | None) -> Action:
    return Update(_seats_key(tournament_id, section_id), assign={"capacity": capacity})


def remove_empty_seats(tournament_id: str, section_id: str) -> Action:
    return Delete(_seats_key(tournament_id, section_id), Attr("taken").eq(0))


def take_seats(tournament_id: str, seen: Seats, wanted: int) -> Action:
    """A newcomer's claim. It compares with the capacity and not the count that it saw, so
    that any number of claims made from one reading can succeed."""
    room: ConditionBase = Attr("capacity").not_exists()
    if seen.capacity is not None:
        room = Attr("capacity").eq(seen.capacity) & Attr("taken").lte(seen.capacity - wanted)
    key = _seats_key(tournament_id, seen.section_id)
    return Update(key, add={"taken": wanted}, when=room & Attr("waiting").eq(0))


def count_seats(tournament_id: str, section_id: str, change: int) -> Action:
    """Gives seats back, or takes them whatever the capacity."""
    return Update(_seats_key(tournament_id, section_id), add={"taken": change})
