import json
import re

from chalicelib.core.ids import new_id
from chalicelib.registrations import store
from chalicelib.tournaments import manage
from tests.support.person import refusal
from tests.support.routes import ROUTES

BLITZ = {"name": "Blitz", "starts_on": "2027-05-01", "sections": [{"name": "Open"}]}
KEY = {"Idempotency-Key": "one"}


def test_a_repeated_creation_gives_the_first_reply_and_creates_nothing(club):
    path = f"{club.path}/tournaments"
    first, again = (club.owner.call("POST", path, BLITZ, KEY) for _ in range(2))
    assert (again.status_code, again.json) == (201, first.json)
    assert len(club.owner.get(path)["items"]) == 1
    changed = club.owner.call("POST", path, BLITZ | {"name": "Rapid"}, KEY)
    assert refusal(changed) == (422, "idempotency_mismatch")


def test_a_key_is_each_callers_own_and_a_refusal_does_not_use_it_up(club):
    path = f"{club.path}/tournaments"
    assert club.owner.call("POST", path, {"name": "Blitz"}, KEY).status_code == 422
    mine = club.owner.call("POST", path, BLITZ, KEY)
    assert club.member("td").call("POST", path, BLITZ, KEY).json["id"] != mine.json["id"]


def test_a_refusal_is_a_problem_object_with_every_fields_error(club):
    reply = club.owner.call("POST", f"{club.path}/tournaments", {"sections": [{"capacity": 0}]})
    assert {"type", "title", "status", "code", "detail"} <= reply.json.keys()
    assert [tuple(error.values()) for error in reply.json["errors"]] == [
        ("name", "required", "Enter the tournament's name."),
        ("starts_on", "required", "Enter the first day."),
        ("sections.0.name", "required", "Enter the section's name."),
        ("sections.0.capacity", "invalid", "The entry limit must be at least 1."),
    ]


def test_a_long_list_is_followed_by_its_cursor(world, free_event):
    first = store.get_entry(world.ctx.table, free_event.id, free_event.add("Ada Tolbridge")["id"])
    world.ctx.table.put_many([store.save_entry(first.but(id=new_id())) for _ in range(520)])
    page = free_event.director.get(f"{free_event.path}/entries")
    rest = free_event.director.get(f"{free_event.path}/entries?cursor={page['next']}")
    assert (len({e["id"] for e in page["items"] + rest["items"]}), rest["next"]) == (521, None)
    last_page = free_event.director.open(f"{free_event.path}/registrations?page=3")
    assert "401 to 521 of 521" in last_page.text


def test_the_description_covers_every_route_and_resolves_every_reference(guest):
    described = guest.get("/openapi.json")
    listed = {(m.upper(), path) for path, methods in described["paths"].items() for m in methods}
    assert listed == {(route.method, route.path) for route in ROUTES if route.path[:4] == "/v1/"}
    references = set(re.findall(r'"#/components/schemas/([^"]+)"', json.dumps(described)))
    assert references == described["components"]["schemas"].keys()
    assert "required" not in described["components"]["schemas"]["TournamentChanges"]


def test_the_description_gives_queries_their_types_and_files_their_media_types(guest):
    described = guest.get("/openapi.json")
    export = described["paths"]["/v1/tournaments/{tournament_id}/sections/{section_id}/export"]
    schemas = {each["name"]: each["schema"] for each in export["get"]["parameters"]}
    formats = described["components"]["schemas"][schemas["format"]["$ref"].rpartition("/")[2]]
    assert (schemas["checked_in_only"]["type"], "trf" in formats["enum"]) == ("boolean", True)
    replies = [each["responses"] for path in described["paths"].values() for each in path.values()]
    assert all("content" in reply["200"] for reply in replies if "200" in reply)
    assert not [name for name in described["components"]["schemas"] if "__" in name]


def test_a_key_whose_first_request_has_not_finished_is_told_so(club, monkeypatch):
    path, create, meanwhile = f"{club.path}/tournaments", manage.create_tournament, []

    def interrupted(*arguments):
        meanwhile.append(club.owner.call("POST", path, BLITZ, KEY))
        return create(*arguments)

    monkeypatch.setattr(manage, "create_tournament", interrupted)
    assert club.owner.call("POST", path, BLITZ, KEY).status_code == 201
    assert [*map(refusal, meanwhile)] == [(409, "request_in_progress")]
    assert len(club.owner.get(path)["items"]) == 1
