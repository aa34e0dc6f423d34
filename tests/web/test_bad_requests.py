import re
from contextlib import suppress

import pytest

from chalicelib.core.decoding import decode
from chalicelib.core.errors import Invalid
from tests.support.faults import intercepting
from tests.support.person import refusal
from tests.support.routes import ROUTES, Stage, label

pytestmark = pytest.mark.thorough

ODD_VALUES = [
    "",
    "\x00",
    "-1",
    "9" * 400,
    "٣",
    "<b>'\"\n",
    "0001-01-01T00:00",
    [],
    [None],
    {"0": {}},
]


def decodes(command, body):
    with suppress(Invalid):
        return decode(command, body)


def server_errors(stage, door, bodies_for):
    routes = [route for route in ROUTES if "command" in route.types and door(route.path)]
    assert len(routes) > 40
    return [
        (label(route), body)
        for route in routes
        for body in bodies_for(route.types["command"], stage.body(route))
        if stage.send(stage.club.owner, route, body).status_code >= 500
    ]


def test_no_odd_value_that_a_command_lets_through_is_a_server_error(world):
    def bodies(command, valid):
        for odd in ODD_VALUES:
            fields = [
                name for name in command.model_fields if decodes(command, valid | {name: odd})
            ]
            if fields:
                yield valid | dict.fromkeys(fields, odd)

    assert server_errors(Stage(world), lambda path: path.startswith("/v1/"), bodies) == []


def test_a_form_is_shown_again_whatever_shape_its_fields_had(world):
    def bodies(command, valid):
        return [
            dict.fromkeys(command.model_fields, odd) for odd in ("<b>'\"\n", {"0": {"x": "-1"}})
        ]

    assert server_errors(Stage(world), lambda path: not path.startswith("/v1/"), bodies) == []


def test_an_unknown_id_in_any_address_is_never_a_server_error(world):
    stage = Stage(world)
    real, failed = dict(stage.parameters), []
    for route in ROUTES:
        for name in re.findall(r"{(\w+)}", route.path):
            stage.parameters = real | {name: "nothing"}
            if stage.send(stage.club.owner, route).status_code >= 500:
                failed.append((label(route), name))
    assert failed == []


@pytest.mark.parametrize(
    "path",
    ["/nowhere", "/a/b/c/d", "/tournaments/nothing", "/t/" + "x" * 3000, "/static/..", "/%00"],
)
def test_an_unknown_address_gets_a_404_page(guest, path):
    page = guest.open(path)
    assert (page.status, page.html.h1.text) == (404, "Page not found")


def test_an_unknown_api_address_gets_a_problem_object(guest):
    reply = guest.call("GET", "/nothing/here")
    assert (refusal(reply), reply.content_type) == ((404, "not_found"), "application/problem+json")


def test_a_wrong_method_names_the_right_ones(guest):
    reply = guest.call("PUT", "/me")
    assert (reply.status_code, reply.headers["Allow"]) == (405, "GET, PATCH")


@pytest.mark.parametrize("body", [b"{", b"\xff\xfe\xfd", b'{"email": "\\ud800"}', b"[" * 99999])
def test_a_body_that_is_not_json_says_so(guest, body):
    assert refusal(guest.request("POST", "/v1/sign-in-links", data=body)) == (400, "malformed_json")


@pytest.mark.parametrize("body", [b"\xff", b"email=a&email.x=b", b"email.x=b&email.x.y.z=c"])
def test_a_form_that_cannot_be_read_says_so(guest, body):
    assert guest.request("POST", "/sign-in", data=body).status_code == 400


def test_a_body_over_a_megabyte_is_refused_with_the_limit(guest):
    reply = guest.call("POST", "/sign-in-links", {"email": "x" * 1024 * 1024})
    assert (reply.status_code, "1 MB" in reply.json["detail"]) == (413, True)


def test_a_fault_of_ours_gives_a_reference_and_no_detail(world, guest):
    broken = {"Error": {"Code": "InternalServerError", "Message": "table secrets"}}
    with intercepting(world.ctx, "dynamodb", "Query", lambda call: broken):
        page = guest.open("/tournaments/any")
    assert (page.status, "secrets" in page.text) == (500, False)
    assert page.reply.headers["X-Correlation-Id"] in page.text
