from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from infra.sandbox.rating_stand_ins import sites, uschess
from infra.sandbox.rating_stand_ins.gate import Gate, Health
from infra.sandbox.rating_stand_ins.oauth import OAuth
from infra.sandbox.rating_stand_ins.people import Person, everyone


class RatingServices:
    def __init__(self) -> None:
        self.people = everyone()
        self.uschess = Gate(per_minute=100)
        self.lichess = Gate(one_at_a_time=True)
        self.fide = Gate(per_minute=60)
        self.chesscom = Gate(one_at_a_time=True)
        self.sign_in = Gate()
        self.oauth = OAuth(self.people)
        self._gates = (self.uschess, self.lichess, self.fide, self.chesscom, self.sign_in)

    def forget(self) -> None:
        self.people[:] = everyone()
        for gate in self._gates:
            gate.forget()

    def person(self, last_name: str) -> Person:
        return next(each for each in self.people if each.is_called(last_name))

    def make_all(self, health: Health) -> None:
        for gate in self._gates:
            gate.health = health

    def routes(self) -> list[Blueprint]:
        control = Blueprint("rating_services", __name__)
        control.post("/rating-services")(self._set_health)
        return [
            control,
            self.sign_in.guard(self.oauth.routes()),
            self.uschess.guard(uschess.routes(self.people)),
            self.lichess.guard(sites.lichess_routes(self.people)),
            self.fide.guard(self.lichess.guard(sites.fide_routes(self.people))),
            self.chesscom.guard(sites.chesscom_routes(self.people)),
        ]

    def _set_health(self) -> ResponseReturnValue:
        body = request.get_json(force=True)
        health = body.get("health") if isinstance(body, dict) else None
        if health not in list(Health):
            return {"error": f"health must be one of {', '.join(Health)}"}, 400
        self.make_all(Health(str(health)))
        return {"health": health}
