from collections.abc import Iterator
from datetime import datetime

from chalicelib.core.models import Record
from chalicelib.gateways.actions import Action, Attr, Delete, Key, Put, Update, save
from chalicelib.gateways.items import sortable
from chalicelib.gateways.table import Table
from chalicelib.scorers.models import BoardAddress, BoardReports, ForfeitAnswer, VolunteerLink

_BOARD, _UNSETTLED, _FORFEIT, _LINK = "BOARD#", "UNSETTLED#", "FORFEIT#", "LINK#"


def _partition(tournament_id: str) -> str:
    return f"SCORERS-OF#{tournament_id}"


def _board_key(tournament_id: str, at: BoardAddress, prefix: str = _BOARD) -> Key:
    return Key(_partition(tournament_id), f"{prefix}{at.section_id}#{at.round:02}#{at.number:04}")


def get_reports(table: Table, tournament_id: str, at: BoardAddress) -> BoardReports:
    found = table.get(_board_key(tournament_id, at), BoardReports)
    return found or BoardReports(section_id=at.section_id, round=at.round, number=at.number)


def save_reports(tournament_id: str, reports: BoardReports) -> list[Action]:
    """The few that need a look are listed apart, so that the round screen reads no others."""
    listed = _board_key(tournament_id, reports.address, _UNSETTLED)
    return [
        save(_board_key(tournament_id, reports.address), reports),
        Put(listed, reports) if reports.others else Delete(listed),
    ]


def list_unsettled(table: Table, tournament_id: str) -> Iterator[BoardReports]:
    return table.query(_partition(tournament_id), BoardReports, prefix=_UNSETTLED)


def list_forfeit_answers(table: Table, tournament_id: str) -> Iterator[ForfeitAnswer]:
    return table.query(_partition(tournament_id), ForfeitAnswer, prefix=_FORFEIT)


def save_forfeit_answer(tournament_id: str, answer: ForfeitAnswer) -> Action:
    sort = f"{_FORFEIT}{answer.entry_id}#{answer.round:02}"
    return save(Key(_partition(tournament_id), sort), answer)


def find_link(table: Table, tournament_id: str, link_id: str) -> VolunteerLink | None:
    return table.get(Key(_partition(tournament_id), _LINK + link_id), VolunteerLink)


def list_links(table: Table, tournament_id: str) -> Iterator[VolunteerLink]:
    return table.query(_partition(tournament_id), VolunteerLink, prefix=_LINK)


def save_link(link: VolunteerLink) -> Action:
    return save(Key(_partition(link.tournament_id), _LINK + link.id), link)


def _turn_key(tournament_id: str) -> Key:
    return Key(f"SCORING-TURN-OF#{tournament_id}", "TURN")


def take_turn(
    table: Table, tournament_id: str, holder: str, now: datetime, until: datetime
) -> bool:
    is_free = Attr("until").not_exists() | Attr("until").lt(sortable(now))
    taken = {"holder": holder, "until": sortable(until)}
    return bool(table.claim(Update(_turn_key(tournament_id), assign=taken, when=is_free), Record))


def end_turn(table: Table, tournament_id: str, holder: str) -> None:
    """Unless it has lapsed, and is another's."""
    is_mine = Attr("holder").eq(holder)
    table.claim(Update(_turn_key(tournament_id), assign={"until": None}, when=is_mine), Record)
