"""A club's members and dues, as its owner and its guests handle them through the API."""

from tests.support.person import Person, accepted

PARENT = "parent@example.com"


class Membership:
    """A club with an Adult plan: $30 for 12 months."""

    def __init__(self, world, club):
        self.world, self.club, self.owner, self.path = world, club, club.owner, club.path
        self.adult = self.add_plan("Adult", "30.00", months=12)

    def add_plan(self, name, amount, **more):
        plan = {"name": name, "amount": amount, **more}
        return self.owner.post(f"{self.path}/membership-plans", plan)["id"]

    def try_order(self, *names, headers=None, **more):
        order = {"email": PARENT, "plan_id": self.adult, "players": [{"name": n} for n in names]}
        return Person().call("POST", f"{self.path}/membership-orders", order | more, headers)

    def by_card(self, *names, **more):
        order = accepted(self.try_order(*names, **more))
        self.intent = self.world.pay(order)["payment_intent"]
        return order

    def in_cash(self, name, **more):
        dues = {"email": PARENT, "plan_id": self.adult, "players": [{"name": name}]}
        return self.owner.post(f"{self.path}/dues", dues | more)

    def members(self):
        return {each["name"]: each for each in self.owner.get(f"{self.path}/memberships")["items"]}

    def ends(self):
        return {name: each["expires_on"] for name, each in self.members().items()}

    def set_end(self, name, day):
        path = f"{self.path}/memberships/{self.members()[name]['player_id']}"
        return accepted(self.owner.call("PUT", path, {"expires_on": day}))

    def page_of(self, name):
        return self.owner.open(f"{self.path}/members").follow(name)

    def year(self, query=""):
        return self.owner.get(f"{self.path}/treasurers-report{query}")
