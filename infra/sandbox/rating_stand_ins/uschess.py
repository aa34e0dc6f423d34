from datetime import UTC, date, datetime, timedelta

from flask import Blueprint, abort, request

from infra.sandbox.rating_stand_ins import USCHESS_KEY
from infra.sandbox.rating_stand_ins.people import Person
from infra.template import Json

LARGEST_PAGE = 100

_SYSTEMS = ("R", "Q", "B", "OR", "OQ", "OB")
_TITLE_CODES = {"GM": "G", "IM": "M", "FM": "F", "WGM": "WG", "WIM": "WI", "WFM": "WF"}


def routes(people: list[Person]) -> Blueprint:
    api = Blueprint("uschess", __name__, url_prefix="/uschess/api/<any(v1, v2):version>")

    @api.before_request
    def check_key() -> None:
        if "/v2/" in request.path and request.headers.get("X-Api-Key") != USCHESS_KEY:
            abort(401)

    def find(member_id: str) -> Person:
        return next((each for each in people if each.uscf_id == member_id), None) or abort(404)

    @api.get("/members")
    def search(version: str) -> Json:
        # An unknown parameter is ignored, which leaves the top-rated list.
        words = request.args.get("Fuzzy", "")
        found = [each for each in people if each.uscf_id and each.is_called(words)]
        found.sort(key=lambda person: -person.uscf.get("R", 0))
        return _page([_member(person) for person in found])

    @api.get("/members/<member_id>")
    def member(version: str, member_id: str) -> Json:
        return _member(find(member_id))

    @api.get("/members/<member_id>/awards")
    def awards(version: str, member_id: str) -> Json:
        if version == "v2" or not find(member_id).is_national_master:
            abort(404)
        wins = {"category": "WinMilestone", "type": "WinCount", "winCount": 50}
        return _page([wins, {"category": "RatingsTitle", "type": "NationalMaster"}])

    @api.get("/members/<member_id>/rating-supplements")
    def supplements(version: str, member_id: str) -> Json:
        person = find(member_id)
        months = _made_up_months(person) if person.supplements is None else person.supplements
        return _page([_supplement(person, *month) for month in months.items()])

    return api


def _member(person: Person) -> Json:
    until = person.member_until
    return _filled(
        id=person.uscf_id,
        firstName=person.first,
        lastName=person.last,
        stateRep=person.state,
        status=("Active" if until >= _today() else "Expired") if until else "None",
        expirationDate=until and until.isoformat(),
        gender=person.gender,
        fideId=person.fide_id or "0",
        fideTitle=_TITLE_CODES.get(person.title or ""),
        ratings=[
            _filled(
                ratingSystem=system,
                rating=person.uscf.get(system),
                gamesPlayed=person.games if system in person.uscf else None,
                isProvisional=system not in person.uscf or person.games is not None,
            )
            for system in _SYSTEMS
        ],
    )


def _made_up_months(person: Person) -> dict[date, dict[str, int]]:
    """Next month's comes first, and ratings have gained 3 points a month."""
    month, months = (_today().replace(day=1) + timedelta(days=31)).replace(day=1), {}
    for ago in range(-1, 24):
        months[month] = {system: rating - 3 * ago for system, rating in person.uscf.items()}
        month = (month - timedelta(days=1)).replace(day=1)
    return months


def _supplement(person: Person, month: date, ratings: dict[str, int]) -> Json:
    published = [
        _filled(source=system, rating=ratings.get(system), provisionalGameCount=person.games)
        for system in _SYSTEMS[:3]
    ]
    return {"ratingSupplementDate": month.isoformat(), "ratings": published}


def _page(items: list[Json]) -> Json:
    offset = request.args.get("Offset", 0, int)
    size = min(request.args.get("Size", 24, int), LARGEST_PAGE)
    return {
        "items": items[offset : offset + size],
        "offset": offset,
        "pageSize": size,
        "hasPreviousPage": offset > 0,
        "hasNextPage": offset + size < len(items),
    }


def _filled(**values: object) -> Json:
    return {name: value for name, value in values.items() if value not in (None, "")}


def _today() -> date:
    return datetime.now(UTC).date()
