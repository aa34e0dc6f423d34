import json
import time
from contextlib import nullcontext
from datetime import date

import pytest
from flask import Flask, Response, request

from chalicelib.gateways.chess_sites.chesscom import ChessCom
from chalicelib.gateways.chess_sites.lichess import Lichess
from chalicelib.gateways.chess_sites.types import (
    AskedTooOften,
    NoSuchPlayer,
    Rating,
    ServiceUnavailable,
    TurnedAway,
)
from chalicelib.gateways.chess_sites.uschess import UsChess
from chalicelib.gateways.chess_sites.web_api import WebApi
from infra.sandbox import loopback


@pytest.fixture(scope="module")
def server():
    replies, flask = {}, Flask(__name__)

    @flask.get("/<path:_>")
    def reply(_):
        found = replies.get(request.path, ("", 404))
        return found() if callable(found) else found

    with loopback.listen() as listener, loopback.serving(listener, flask):
        yield loopback.url_of(listener), replies


@pytest.fixture
def replying(server, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    url, replies = server

    def api(by_path, seconds=10):
        replies.clear()
        replies.update(by_path)
        return WebApi(url, {}, lambda: nullcontext(seconds))

    return api


def member(**fields):
    return {"id": "98760011", "firstName": "Ada", "lastName": "Tolbridge", **fields}


def read_member(replying, reply, **more):
    api = replying({"/members/98760011": reply, **more})
    return UsChess(api, has_awards=True).member("98760011")


def test_a_member_has_only_the_ratings_that_they_have_earned_over_the_board(replying):
    ratings = [
        {"ratingSystem": "R", "rating": 1710, "isProvisional": False, "floor": 1500},
        {"ratingSystem": "Q", "rating": 1402, "isProvisional": True, "gamesPlayed": 7},
        {"ratingSystem": "B", "isProvisional": True},
        {"ratingSystem": "OR", "rating": 1900, "isProvisional": False},
    ]
    found = read_member(
        replying, member(ratings=ratings, status="Expired", expirationDate="2025-02-28")
    )
    assert found.ratings == {
        "regular": Rating(value=1710),
        "quick": Rating(value=1402, provisional=True, games=7),
    }
    assert (found.is_member, found.member_until) == (True, date(2025, 2, 28))


def test_a_member_who_lacks_a_field_spoils_no_search(replying):
    items = [member(), {"id": "98760012", "firstName": "Ravi"}, member(id=None), {"id": "3"}]
    found = UsChess(replying({"/members": {"items": items}}), has_awards=True).search("a")
    assert [(each.given_name, each.family_name) for each in found] == [
        ("Ada", "Tolbridge"),
        ("", "Ravi"),
    ]


@pytest.mark.parametrize("status", [401, 403])
def test_a_service_that_wants_a_key_is_told_from_one_that_is_down(replying, status):
    with pytest.raises(TurnedAway):
        read_member(replying, ("", status))


def test_fide_id_0_is_none_and_status_none_is_no_membership(replying):
    found = read_member(replying, member(fideId="0", status="None"))
    assert (found.fide_id, found.is_member) == (None, False)


@pytest.mark.parametrize(
    ("code", "title"),
    {"G": "GM", "I": "IM", "M": "IM", "C": "CM", "WM": "WIM", "WF": "WFM", "?": None}.items(),
)
def test_a_title_code_is_spelt_out(replying, code, title):
    assert read_member(replying, member(fideTitle=code)).title == title


def test_a_national_master_is_known_by_their_awards_which_may_be_missing(replying):
    strong = member(ratings=[{"ratingSystem": "R", "rating": 2080}])
    for award, title in [("NationalMaster", "NM"), ("CandidateMaster", None)]:
        awards = {"/members/98760011/awards": {"items": [{"type": award}]}}
        assert read_member(replying, strong, **awards).title == title
    assert read_member(replying, strong).title is None


def test_supplements_are_read_from_every_page_in_any_order(replying):
    months = [("2026-03-01", 1300), ("2026-09-01", 1390), ("2026-06-01", 1350)]

    def one_a_page():
        offset = int(request.args["Offset"])
        day, rating = months[offset]
        ratings = [{"source": "R", "rating": rating, "provisionalGameCount": 20}, {"source": "Q"}]
        items = [{"ratingSupplementDate": day, "ratings": ratings}]
        return {"items": items, "hasNextPage": offset < 2}

    uschess = UsChess(replying({"/members/1/rating-supplements": one_a_page}), has_awards=True)
    assert uschess.ratings_published_by("1", date(2026, 8, 1)) == {
        "regular": Rating(value=1350, provisional=True, games=20)
    }
    assert uschess.ratings_published_by("1", date(2026, 2, 1)) == {}


def test_a_fide_player_may_have_one_name_and_nothing_else(replying):
    lichess = Lichess(
        replying(
            {
                "/api/fide/player/7001": {"id": 7001, "name": "Oru", "federation": "NGR"},
                "/api/fide/player/7002": {"id": 7002, "name": "de Wit, Anouk", "blitz": 1820},
            }
        )
    )
    sparse, full = lichess.fide_player("7001"), lichess.fide_player("7002")
    assert (sparse.id, sparse.given_name, sparse.family_name) == ("7001", "", "Oru")
    assert sparse.ratings == {}
    assert (full.given_name, full.family_name) == ("Anouk", "de Wit")
    assert full.ratings == {"blitz": Rating(value=1820)}


def test_a_lichess_speed_that_was_never_played_is_unrated(replying):
    perfs = {
        "blitz": {"games": 3, "rating": 1611, "prov": True},
        "rapid": {"games": 0, "rating": 1500, "prov": True},
        "storm": {"runs": 2, "score": 18},
    }
    api = replying({"/api/user/ada": {"id": "ada", "username": "Ada", "perfs": perfs}})
    assert Lichess(api).user("ada").ratings == {
        "blitz": Rating(value=1611, provisional=True, games=3)
    }


def test_a_closed_account_is_nobody(replying):
    api = replying(
        {
            "/api/user/ada": {"id": "ada", "username": "Ada", "disabled": True},
            "/pub/player/ada": {"username": "ada", "status": "closed:fair_play_violations"},
            "/pub/player/ada/stats": {},
        }
    )
    for ask in (Lichess(api).user, ChessCom(api).player):
        with pytest.raises(NoSuchPlayer):
            ask("ada")


def test_chesscom_ratings_are_the_last_ones(replying):
    daily = {"last": {"rating": 1188}, "best": {"rating": 1300}, "record": {"win": 4, "loss": 2}}
    api = replying(
        {"/pub/player/ada": {"username": "ada"}, "/pub/player/ada/stats": {"chess_daily": daily}}
    )
    assert ChessCom(api).player("ADA").ratings == {"daily": Rating(value=1188, games=6)}


@pytest.mark.parametrize(
    ("reply", "error"),
    [
        (("", 404), NoSuchPlayer),
        (("", 429), AskedTooOften),
        (("", 403), ServiceUnavailable),
        (("", 503), ServiceUnavailable),
        (("", 302, {"Location": "/members/1"}), ServiceUnavailable),
        ("<html>Down for maintenance</html>", ServiceUnavailable),
        ({"error": "changed shape"}, ServiceUnavailable),
    ],
)
def test_only_a_404_means_that_there_is_no_such_player(replying, reply, error):
    with pytest.raises(error):
        read_member(replying, reply)


def test_a_reply_that_trickles_in_is_given_up_on(replying):
    def trickle():
        for character in json.dumps(member()):
            time.sleep(0.03)
            yield character

    api = replying({"/members/98760011": lambda: Response(trickle())}, seconds=0.2)
    with pytest.raises(ServiceUnavailable):
        UsChess(api, has_awards=True).member("98760011")
