import pytest

from chalicelib.pages.manage import check_in
from chalicelib.web.routes import Access
from tests.support.coaching import Coached
from tests.support.person import SITE, refusal
from tests.support.rounds import Swiss
from tests.support.routes import ROUTES, Stage, label
from tests.support.scorers import score, try_to_score, volunteer_at


@pytest.mark.thorough
def test_a_link_opens_no_route_but_the_scorers_of_its_own_tournament(world):
    stage = Stage(world)
    ours, elsewhere = volunteer_at(stage.event), volunteer_at(stage.club.tournament())
    ours.csrf = ours.open(f"{stage.event.path}/arrivals").html.select_one("[name=csrf]")["value"]
    before = world.stored()

    def let_in(person, routes):
        replies = ((route, stage.send(person, route)) for route in routes)
        return [
            label(route)
            for route, reply in replies
            if reply.status_code != 401 and not (reply.location or "").startswith("/sign-in")
        ]

    scorers = [route for route in ROUTES if route.access is Access.SCORER]
    others = [route for route in ROUTES if route.access.needs_sign_in and route not in scorers]
    assert (let_in(ours, others), let_in(elsewhere, scorers)) == ([], [])
    assert world.stored() == before
    assert len(let_in(ours, scorers)) == len(scorers) > 5


def test_a_volunteer_checks_in_sees_no_contact_details_and_takes_cash_only_if_allowed(club):
    event = club.tournament(fee="25.00")
    details = {"email": "ada@example.com", "phone": "555 0100"}
    ada = event.add("Ada Alder", payment_option_id=event.option["id"], **details)["id"]
    pat, sam = volunteer_at(event), volunteer_at(event, "Sam", takes_cash=True)
    arrivals = f"{event.path}/arrivals"
    page = pat.open(arrivals).press("Check in Ada Alder")
    assert "Here 1" in page.text
    assert "Send to a director to pay" in page.text
    everything = page.reply.text + str(pat.get(arrivals))
    assert [each for each in [*details.values(), "25.00"] if each in everything] == []
    assert pat.get(f"{arrivals}?q=example.com")["items"] == []
    cash = f"{arrivals}/{ada}/cash"
    assert refusal(pat.call("POST", cash, {"due": "25"})) == (403, "forbidden")
    assert refusal(sam.call("POST", cash, {"due": "5"})) == (409, "price_changed")
    page = sam.open(arrivals)
    assert [page.press("Take $25.00 cash").status for _ in range(2)] == [200, 409]
    assert club.owner.get(f"{event.path}/check-in")["cash_taken"] == "25.00"
    history = club.owner.get(f"{event.path}/entries/{ada}/activity")["items"]
    assert [each["by"] for each in history[-2:]] == ["Pat (volunteer)", "Sam (volunteer)"]


def test_no_desk_asks_a_child_for_what_their_school_owes(club):
    event = club.tournament(fee="25.00", team_orders=True)
    Coached(event, 1)
    for takes_cash in (False, True):
        page = volunteer_at(event, takes_cash=takes_cash).open(f"{event.path}/arrivals")
        assert "Ada Ash Open · The school pays Check in" in page.text
    assert "The school pays Check in" in event.director.open(f"{event.path}/check-in").text


def test_the_printed_list_has_everyone_whom_the_desk_shows_in_pages(club, monkeypatch):
    monkeypatch.setattr(check_in, "ROWS", 1)
    event = club.tournament(fee="25.00", team_orders=True)
    Coached(event, 1)
    event.add("Zed Yew", payment_option_id=event.option["id"])
    text = event.director.open(f"{event.path}/check-in").follow("Print the list").text
    assert "Ash, Ada Alder Street Open The school pays Yew, Zed Open $25.00" in text


def test_a_late_tap_checks_nobody_in_for_a_later_round(free_event):
    free_event.add("Ada Alder")
    pages = [free_event.director.open(f"{free_event.path}/{at}") for at in ("arrivals", "check-in")]
    free_event.director.post(f"{free_event.path}/check-in/round", {"round": 2})
    for page in pages:
        assert "Check-in is now for round 2" in page.press("Check in Ada Alder").text
    assert free_event.director.get(f"{free_event.path}/check-in")["here"] == 0


def test_a_link_ends_when_it_is_revoked_or_expires(world, free_event):
    swiss, boards = Swiss(free_event, 2), f"{free_event.path}/boards"
    swiss.publish(1)
    links = f"{free_event.path}/volunteer-links"
    assert swiss.director.call("POST", links, {"expires_at": "2020-01-01T09:00"}).status_code == 422
    pat = volunteer_at(free_event, expires_at=world.ctx.now().replace(hour=23).isoformat())
    sam = volunteer_at(free_event, "Sam")
    url = swiss.director.get(links)["items"][-1]["url"].removeprefix(SITE)
    assert [world.guest().open(each).status for each in (url, url[:-1] + "x")] == [200, 404]
    swiss.director.open(url).press("Start", {"name": "Trying it out"})
    swiss.director.delete(sam.link)
    assert refusal(try_to_score(swiss, 1, "1-0", by=sam)) == (403, "link_ended")
    assert (sam.open(boards).status, sam.open(url).status) == (403, 403)
    assert "Volunteers" in swiss.director.open(boards).text
    score(swiss, 1, "1-0", by=pat)
    world.wait(days=1)
    assert refusal(try_to_score(swiss, 1, "0-1", by=pat)) == (403, "link_ended")
    assert [each["url"] for each in swiss.director.get(links)["items"]] == [None, None]
