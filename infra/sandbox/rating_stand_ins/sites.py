"""The public data of Lichess and Chess.com."""

from flask import Blueprint, abort, redirect, request
from flask.typing import ResponseReturnValue

from infra.sandbox.rating_stand_ins.people import Person
from infra.template import Json

_SITES_OWN = [Person("", name, username=name) for name in ("lichess", "chesscom")]


def fide_routes(people: list[Person]) -> Blueprint:
    api = Blueprint("fide", __name__, url_prefix="/lichess/api")

    @api.get("/fide/player")
    def search() -> list[Json]:
        return [
            _fide(each) for each in people if each.fide_id and each.is_called(request.args["q"])
        ]

    @api.get("/fide/player/<fide_id>")
    def fide_player(fide_id: str) -> Json:
        return _fide(next((each for each in people if each.fide_id == fide_id), None) or abort(404))

    return api


def lichess_routes(people: list[Person]) -> Blueprint:
    api = Blueprint("lichess", __name__, url_prefix="/lichess/api")

    @api.get("/user/<username>")
    def user(username: str) -> Json:
        person = find_user(people, username)
        named = {"id": username.lower(), "username": person.username}
        if person.has_closed_account:
            return named | {"disabled": True}
        unplayed = {"games": 0, "rating": 1500, "rd": 500, "prog": 0, "prov": True}
        perfs: Json = dict.fromkeys(["bullet", "blitz", "rapid", "classical"], unplayed)
        for speed, rating in person.online.items():
            perfs[speed] = {"games": 140, "rating": rating, "rd": 55, "prog": 4}
        return named | {"perfs": perfs | {"storm": {"runs": 3, "score": 21}}}

    return api


def _fide(person: Person) -> Json:
    listed = {"title": person.title, "gender": (person.gender or "")[:1], **person.fide}
    return {
        "id": int(person.fide_id or 0),
        "name": ", ".join(filter(None, [person.last, person.first])),
        "federation": person.federation,
        "year": person.birth_year,
        **{name: value for name, value in listed.items() if value},
    }


def chesscom_routes(people: list[Person]) -> Blueprint:
    api = Blueprint("chesscom", __name__, url_prefix="/chesscom/pub/player")

    @api.before_request
    def check_caller() -> ResponseReturnValue | None:
        require_contact()
        return None if request.path.islower() else redirect(request.path.lower(), 301)

    @api.get("/<username>")
    def profile(username: str) -> Json:
        status = "closed" if find_user(people, username).has_closed_account else "basic"
        return {"username": username, "status": status, "verified": False}

    @api.get("/<username>/stats")
    def stats(username: str) -> Json:
        results = {"win": 61, "loss": 40, "draw": 9}
        return {"fide": 0} | {
            f"chess_{speed}": {"last": {"rating": rating - 150, "rd": 60}, "record": results}
            for speed, rating in find_user(people, username).online.items()
        }

    return api


def require_contact() -> None:
    if not any(sign in request.user_agent.string for sign in ("@", "://")):
        abort(403)


def find_user(people: list[Person], username: str) -> Person:
    same = (
        each
        for each in people + _SITES_OWN
        if each.username and each.username.lower() == username.lower()
    )
    return next(same, None) or abort(404)
