"""Walks every route, so that a new one cannot be left open by mistake."""

import pytest

from chalicelib.web.routes import Access, declared_routes
from chalicelib.web.site import Site
from tests.support.routes import ROUTES, Stage, label

pytestmark = pytest.mark.thorough

CLUB_ROLES = [Access.MEMBER, Access.SCORER, Access.TD, Access.ADMIN, Access.OWNER]
# Each takes away something that other routes need, so they go last.
ENDINGS = (
    "/disconnect",
    "/remove",
    "/revoke",
    "/leave",
    "/cancel",
    "/withdraw",
    "/answers",
    "/commit",
)


def test_a_route_that_declares_no_access_is_noticed():
    undeclared = Site("test", {})
    undeclared.route("/secrets")(lambda: None)
    with pytest.raises(AttributeError):
        declared_routes(undeclared)


def is_turned_away(reply):
    return reply.status_code in (401, 403) or (reply.location or "").startswith("/sign-in")


@pytest.mark.parametrize(
    ("who", "closed"),
    [
        ("guest", [Access.SIGNED_IN, *CLUB_ROLES, Access.OPERATOR]),
        ("another club's owner", [*CLUB_ROLES, Access.OPERATOR]),
        ("member", [Access.SCORER, Access.TD, Access.ADMIN, Access.OWNER]),
        ("td", [Access.ADMIN, Access.OWNER]),
    ],
)
def test_every_route_turns_away_those_it_is_not_for(world, who, closed):
    stage = Stage(world)
    outsiders = {"guest": world.guest, "another club's owner": lambda: world.club().owner}
    person = outsiders[who]() if who in outsiders else stage.club.member(who)
    before = world.stored()
    routes = [route for route in ROUTES if route.access in closed]
    let_in = [label(route) for route in routes if not is_turned_away(stage.send(person, route))]
    assert (len(routes) > 10, let_in) == (True, [])
    assert world.stored() == before


@pytest.mark.parametrize("access", CLUB_ROLES)
def test_every_route_lets_in_those_it_is_for(world, access):
    stage = Stage(world)
    routes = [route for route in ROUTES if route.access is access]
    routes.sort(key=lambda route: route.method == "DELETE" or route.path.endswith(ENDINGS))
    role = "td" if access is Access.SCORER else access.name.lower()
    person = stage.club.member(role)
    refused = {}
    for route in routes:
        reply = stage.send(person, route)
        if is_turned_away(reply) or reply.status_code in (422, 500):
            refused[label(route)] = reply.status_code
        if route.path.endswith("/leave"):
            person = stage.club.member(role)
    assert refused == {}


def test_a_token_route_is_closed_even_to_the_owner_without_its_token(world):
    stage = Stage(world)
    routes = [route for route in ROUTES if route.access is Access.TOKEN_HOLDER]
    replies = [stage.send(stage.club.owner, route, query="?token=guess") for route in routes]
    assert {reply.status_code for reply in replies} == {404}
