from collections.abc import Iterable
from datetime import datetime

from chalicelib.core.errors import Conflict, NotFound
from chalicelib.core.models import Slice
from chalicelib.gateways.actions import (
    PRESENT,
    Action,
    Attr,
    ConditionBase,
    Delete,
    Due,
    Key,
    Put,
    Update,
    remove,
    save,
)
from chalicelib.gateways.table import Stale, Table
from chalicelib.tournaments.models import ClubTournament, Tournament
from chalicelib.tournaments.seats import TAKEN, WAITING, Counts, Seats, comes_from_the_line

_DETAILS = "DETAILS"
_SEATS = "SEATS#"
_REMINDERS = "reminders"
_MOST_BYTES = 350_000  # an item can be 400 KB


def _partition(tournament_id: str) -> str:
    return f"TOURNAMENT#{tournament_id}"


def tournament_key(tournament_id: str) -> Key:
    return Key(_partition(tournament_id), _DETAILS)


def _seats_key(tournament_id: str, section_id: str) -> Key:
    return Key(_partition(tournament_id), _SEATS + section_id)


def get_tournament(table: Table, tournament_id: str) -> Tournament:
    if tournament := table.get(tournament_key(tournament_id), Tournament):
        return tournament
    raise NotFound("tournament")


def get_with_seats(table: Table, tournament_id: str) -> tuple[Tournament, dict[str, Seats]]:
    """All that taking an entry needs, in one Query. Seats are by section id."""
    items = {item["sk"]: item for item in table.items(_partition(tournament_id))}
    if _DETAILS not in items:
        raise NotFound("tournament")
    tournament = Tournament.opened(items[_DETAILS])
    if any(_SEATS + section.id not in items for section in tournament.sections):
        raise Stale  # a Query is no snapshot: a section came or went while it ran
    seats = [Seats.opened(items[_SEATS + section.id]) for section in tournament.sections]
    return tournament, {each.section_id: each.but(per_round=tournament.per_round) for each in seats}


def page_of_club(table: Table, club_id: str, cursor: str | None) -> Slice[Tournament]:
    page = table.page(f"TOURNAMENTS-OF#{club_id}", ClubTournament, cursor=cursor, size=100)
    return Slice(find_tournaments(table, (each.tournament_id for each in page.items)), page.next)


def list_of_club(table: Table, club_id: str) -> list[Tournament]:
    return find_tournaments(table, (each.tournament_id for each in listed_under(table, club_id)))


def listed_under(table: Table, club_id: str) -> list[ClubTournament]:
    return list(table.query(f"TOURNAMENTS-OF#{club_id}", ClubTournament))


def save_tournament(tournament: Tournament) -> Action:
    if len(tournament.model_dump_json(exclude_none=True).encode()) > _MOST_BYTES:
        raise Conflict("limit_reached", "A tournament's settings can be at most 350 KB of text.")
    remind_at = tournament.reminder_due_at
    return save(
        tournament_key(tournament.id),
        tournament,
        due=Due(_REMINDERS, remind_at) if remind_at else None,
    )


def remove_tournament(tournament: Tournament) -> list[Action]:
    """Stale if anyone has taken a seat, or joined a waitlist."""
    return [
        remove(tournament_key(tournament.id), tournament),
        Delete(_listing_key(tournament)),
        *(remove_empty_seats(tournament.id, each.id) for each in tournament.sections),
    ]


def _listing_key(tournament: Tournament) -> Key:
    return Key(f"TOURNAMENTS-OF#{tournament.club_id}", tournament.id)


def list_under_club(tournament: Tournament, *, if_undated: bool = False) -> Action:
    key = _listing_key(tournament)
    listed = ClubTournament(tournament_id=tournament.id, last_day=tournament.last_day)
    return Put(key, listed, Attr("last_day").not_exists() if if_undated else None)


def create_seats(tournament_id: str, seats: Seats) -> Put:
    return Put(_seats_key(tournament_id, seats.section_id), seats)


def set_capacity(tournament_id: str, section_id: str, capacity: int | None) -> Action:
    return Update(_seats_key(tournament_id, section_id), assign={"capacity": capacity})


def remove_empty_seats(tournament_id: str, section_id: str) -> Action:
    return Delete(_seats_key(tournament_id, section_id), Attr(TAKEN).eq(0) & Attr(WAITING).eq(0))


def take_seats(tournament_id: str, seen: Seats, change: Counts) -> Action:
    """A guarded claim. It compares with the capacity and not with the counts that it saw, so
    that any number of claims made from one reading can succeed."""
    room: ConditionBase = PRESENT & Attr("capacity").not_exists()
    if seen.capacity is not None:
        room = Attr("capacity").eq(seen.capacity)
        for name, wanted in seen.limited(change).items():
            room &= Attr(name).lte(seen.capacity - wanted) | Attr(name).not_exists()
    if not comes_from_the_line(change):
        room &= Attr(WAITING).eq(0)
    return Update(_seats_key(tournament_id, seen.section_id), add=change, when=room)


def count_seats(tournament_id: str, section_id: str, change: Counts) -> Action:
    """Gives seats back, or takes them whatever the capacity."""
    return Update(_seats_key(tournament_id, section_id), add=change)


def due_for_a_reminder(table: Table, now: datetime) -> list[Tournament]:
    return table.get_many(table.due(_REMINDERS, now), Tournament)


def find_tournaments(table: Table, tournament_ids: Iterable[str]) -> list[Tournament]:
    return table.get_many(map(tournament_key, tournament_ids), Tournament)
