"""A coach's list, through the API."""

from chalicelib.registrations.orders import order_endings
from chalicelib.team_orders import hold_list
from tests.support.person import Person, accepted

COACH = "coach@example.com"
GIVEN = ["Ada", "Ben", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal", "Ivy", "Jo"]
FAMILY = ["Ash", "Birch", "Cedar", "Elm", "Fir", "Hazel", "Larch", "Maple", "Oak", "Pine"]
NAMES = [f"{given} {family}" for family in FAMILY for given in GIVEN]


def two_at_a_time(monkeypatch):
    """So that a short list takes several transactions, as a long one does."""
    monkeypatch.setattr(order_endings, "AT_ONCE", 2)
    monkeypatch.setattr(hold_list, "PER_TRANSACTION", 2)


def try_list(event, players, *, headers=None, **more):
    rows = [{"name": name} for name in NAMES[:players]] if isinstance(players, int) else players
    wanted = {"email": COACH, "team": "Alder Street", "entries": rows, **more}
    return Person().call("POST", f"{event.path}/team-orders", wanted, headers)


class Coached:
    def __init__(self, event, players, **more):
        self.event, self.placed = event, accepted(try_list(event, players, **more))
        self.path = f"/team-orders/{self.placed['id']}"
        self.ids = [each["id"] for each in self.placed["entries"]]

    def call(self, method, action="", body=None):
        return Person().call(method, f"{self.path}{action}?token={self.placed['token']}", body)

    def do(self, action, body=None):
        return accepted(self.call("POST", action, body))

    def now(self, *fields):
        found = accepted(self.call("GET"))
        return tuple(found[field] for field in fields) if fields else found

    def try_check(self, amount, **more):
        check = {"amount": amount, "method": "check", **more}
        return self.event.director.call("POST", f"{self.path}/payments", check)

    def page(self, page=""):
        return Person().open(f"{self.path}{page}?token={self.placed['token']}")
