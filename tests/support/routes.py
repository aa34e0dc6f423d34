"""A real value for every path parameter and a valid body for every command, to walk routes with."""

import re

from app import app
from chalicelib.core.discovery import declared_in
from chalicelib.pages.forms import flattened
from chalicelib.web.routes import declared_routes

ROUTES = [route for route in declared_routes(app) if "{proxy+}" not in route.path]
_NO_PAGE = re.compile(r"^/(v1|static|sign-in/with)/|\.\w+$")
PAGES = [r.path for r in ROUTES if r.method == "GET" and not _NO_PAGE.search(r.path)]


class Stage:
    """A club that has one of everything."""

    def __init__(self, world):
        self.club = club = world.club()
        event = club.tournament(sections=["Open", "Reserve"], fee="25.00")
        invitation = {"email": "invited@example.com", "role": "member"}
        self.order = event.enter()
        self.parameters = {
            "club_id": club.id,
            "account_id": club.member("member").id,
            "invitation_id": club.owner.post(f"{club.path}/invitations", invitation)["id"],
            "token_id": club.owner.post("/me/tokens", {"name": "Spare"})["id"],
            "tournament_id": event.id,
            "code": event.id,
            "section_id": event.sections["Reserve"],
            "option_id": event.option["id"],
            "entry_id": event.add("Ada Tolbridge")["id"],
            "order_id": self.order["id"],
            "name": "site.css",
            "secret": "unknown",
        }
        player = {"name": "Cy Newcomer", "section_id": event.section_id}
        self.bodies = {
            "RequestLink": {"email": "new@example.com"},
            "ExchangeLink": {"link_token": "unknown", "name": "Script"},
            "NewToken": {"name": "Script"},
            "NewClub": {"name": "Another Club"},
            "Invite": {"email": "new@example.com", "role": "member"},
            "ChangeRole": {"role": "member"},
            "NewTournament": {
                "name": "Blitz",
                "starts_on": "2027-05-01",
                "sections": [{"name": "A"}],
            },
            "NewSection": {"name": "Novice"},
            "NewPaymentOption": {"description": "Late", "amount": "30"},
            "PlaceOrder": {"email": "new@example.com", "entries": [player]},
            "AddPlayer": player,
        }
        self.event = event
        for add_to in declared_in("tests.support.samples", "add_to"):
            add_to(self)

    def path(self, route):
        of_a_team = {"entry_id": self.team_player_id} if "/team-orders/" in route.path else {}
        of_dues = {"payment_id": self.dues_payment_id} if "/clubs/" in route.path else {}
        values = self.parameters | of_a_team | of_dues
        return re.sub(r"{(\w+)}", lambda found: values[found[1]], route.path)

    def token_for(self, route):
        """The query that a link to this route would carry."""
        ctx, found = self.club.world.ctx, self.parameters
        signed = {
            "/my-entries/": ("entry", found["entry_id"]),
            "/membership-orders/": ("membership-order", found["membership_order_id"]),
            "/families/": ("family", found["tournament_id"], found["family_id"]),
            "/mail/": ("opt-out", found["club_id"], found["mail_kind"], found["address_id"]),
            "/team-orders/": ("team-order", found["team_order_id"]),
            "/unsubscribe/": ("unsubscribe", found["tournament_id"], found["account_id"]),
        }
        subject = next((signed[part] for part in signed if part in route.path), None)
        return f"?token={ctx.sign(*subject) if subject else self.order['token']}"

    def body(self, route):
        """By its path, or else by its command. Those that are not listed need no field."""
        command = route.types.get("command")
        usual = self.bodies.get(command.__name__, {}) if command else {}
        return self.bodies.get(label(route), usual)

    def send(self, person, route, body=None, query=""):
        path, body = self.path(route) + query, self.body(route) if body is None else body
        if path.startswith("/v1/"):
            return person.call(route.method, path.removeprefix("/v1"), body)
        if not hasattr(person, "csrf"):
            field = person.open("/account").html.select_one("[name=csrf]")
            person.csrf = field["value"] if field else ""
        return person.request(
            route.method, path, data=dict(flattened(body)) | {"csrf": person.csrf}
        )


def label(route):
    return f"{route.method} {route.path}"
