"""Walks every open route, so that a new one cannot show a draft or be shared by mistake."""

import pytest

from chalicelib.web.routes import Access
from tests.support.routes import ROUTES, Stage, label

pytestmark = pytest.mark.thorough

OPEN = [route for route in ROUTES if route.access is Access.ANYONE]


def test_another_site_can_use_only_the_public_lists_and_no_route_shows_a_draft(world, guest):
    stage = Stage(world)
    headers = {r.path: stage.send(guest, r).headers for r in OPEN if r.method == "GET"}
    framed = {
        p for p, h in headers.items() if "ancestors 'none'" not in h["Content-Security-Policy"]
    }
    assert framed == {
        "/clubs/{club_id}/embed",
        "/tournaments/{tournament_id}/embed/entries",
        "/tournaments/{tournament_id}/embed/standings",
    }
    assert {path for path, each in headers.items() if "Access-Control-Allow-Origin" in each} == {
        "/v1/clubs/{club_id}/page",
        "/v1/clubs/{club_id}/calendar.ics",
        "/v1/clubs/{club_id}/tournaments",
        "/v1/tournaments/{tournament_id}/participants",
        "/v1/tournaments/{tournament_id}/standings",
        "/v1/tournaments/{tournament_id}/sections/{section_id}/standings",
    }
    signed_in = stage.club.owner.call("GET", f"{stage.club.path}/tournaments")
    assert "Access-Control-Allow-Origin" not in signed_in.headers

    draft = stage.club.tournament(name="Secret Open", draft=True)
    stage.club.owner.open(draft.path)
    world.run_background()
    stage.parameters |= {"tournament_id": draft.id, "section_id": draft.section_id}
    replies = {label(r): stage.send(guest, r) for r in OPEN if "{tournament_id}" in r.path}
    assert [name for name, reply in replies.items() if "Secret Open" in reply.text] == []
    answered = {name for name, reply in replies.items() if reply.status_code != 404}
    assert answered == {
        *(f"GET {path}" for path in framed if "tournaments" in path),  # "This list is not public"
        "POST /tournaments/{tournament_id}/following",  # it sets a cookie, and reads nothing
    }
    assert {reply.headers["Cache-Control"] for reply in replies.values()} == {"no-store"}
