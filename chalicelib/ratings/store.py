from datetime import datetime, timedelta

from chalicelib.core.ids import digest
from chalicelib.gateways.actions import Action, Attr, Delete, Key, Put, Update, save
from chalicelib.gateways.table import Table
from chalicelib.ratings.models import (
    Answer,
    EventRatings,
    NwsrsList,
    NwsrsPart,
    NwsrsUpload,
    Pace,
    Service,
)

FILE_PREFIX = "uploads/nwsrs/"
_ANSWERS_KEPT_FOR = timedelta(days=1)


def _answer_key(question: str) -> Key:
    return Key(f"RATING#{digest(question)}", "ANSWER")


def find_answer(table: Table, question: str) -> Answer | None:
    return table.get(_answer_key(question), Answer)


def save_answer(question: str, answer: Answer) -> Action:
    return Put(_answer_key(question), answer, purge_at=answer.asked_at + _ANSWERS_KEPT_FOR)


def remove_answer(question: str) -> Action:
    return Delete(_answer_key(question))


def _pace_key(service: Service) -> Key:
    return Key(f"PACE#{service}", "PACE")


def find_pace(table: Table, service: Service) -> Pace:
    return table.get(_pace_key(service), Pace) or Pace(version=0)


def save_pace(service: Service, pace: Pace) -> Action:
    return save(_pace_key(service), pace)


def give_back_turn(service: Service, taken_by: str) -> Action:
    free = {"taken_by": None, "taken_until": None}
    return Update(_pace_key(service), {"version": 1}, free, Attr("taken_by").eq(taken_by))


def pause(service: Service, until: datetime) -> Action:
    return Update(_pace_key(service), {"version": 1}, {"paused_until": until.isoformat()})


def _event_key(tournament_id: str) -> Key:
    return Key(f"RATINGS-OF#{tournament_id}", "SETTINGS")


def get_event_ratings(table: Table, tournament_id: str) -> EventRatings:
    return table.get(_event_key(tournament_id), EventRatings) or EventRatings()


def save_event_ratings(tournament_id: str, ratings: EventRatings) -> Action:
    return save(_event_key(tournament_id), ratings)


def _list_key(club_id: str) -> Key:
    return Key(f"NWSRS#{club_id}", "LIST")


def _part_key(ratings: NwsrsList, number: int) -> Key:
    return Key(f"NWSRS#{ratings.club_id}", f"PART#{ratings.id}#{number}")


def find_nwsrs_list(table: Table, club_id: str) -> NwsrsList | None:
    return table.get(_list_key(club_id), NwsrsList)


def save_nwsrs_list(ratings: NwsrsList) -> Action:
    return save(_list_key(ratings.club_id), ratings)


def find_nwsrs_part(table: Table, ratings: NwsrsList, number: int) -> NwsrsPart | None:
    return table.get(_part_key(ratings, number), NwsrsPart)


def save_nwsrs_part(ratings: NwsrsList, number: int, part: NwsrsPart) -> Put:
    return Put(_part_key(ratings, number), part)


def remove_nwsrs_part(ratings: NwsrsList, number: int) -> Action:
    return Delete(_part_key(ratings, number))


def _upload_key(club_id: str) -> Key:
    return Key(f"NWSRS#{club_id}", "UPLOAD")


def find_nwsrs_upload(table: Table, club_id: str) -> NwsrsUpload | None:
    return table.get(_upload_key(club_id), NwsrsUpload)


def save_nwsrs_upload(upload: NwsrsUpload) -> Action:
    return save(_upload_key(upload.club_id), upload)
