from contextlib import nullcontext

import pytest

from chalicelib.gateways.chess_sites.chesscom import ChessCom
from chalicelib.gateways.chess_sites.lichess import Lichess
from chalicelib.gateways.chess_sites.types import NoSuchPlayer
from chalicelib.gateways.chess_sites.uschess import UsChess
from chalicelib.gateways.chess_sites.web_api import WebApi
from chalicelib.ratings.ask_services import try_service
from chalicelib.ratings.models import Service
from chalicelib.ratings.services import address_of, headers_for

NOBODY = "no-such-player-0q7x"


def api(services, service):
    ctx, key = services.ctx, lambda: services.ctx.parameters["uschess-api-key"]
    headers = headers_for(service, ctx.settings, ctx.settings.mail_from, key)
    return WebApi(address_of(service, ctx.settings), headers, lambda: nullcontext(15))


@pytest.fixture
def uschess(services):
    has_awards = services.ctx.settings.uschess_version == "v1"
    return UsChess(api(services, Service.USCHESS), has_awards=has_awards)


@pytest.fixture
def member(services, uschess):
    return uschess.member(services.member or pytest.skip("give ID, a US Chess ID"))


def test_each_service_answers_what_the_doctor_asks(services):
    assert [try_service(services.ctx, service) for service in Service] == [None] * 4


def test_a_member_is_found_by_id_and_by_name_and_has_supplements(services, uschess, member):
    assert member.ratings["regular"].value >= 100
    found = uschess.search(f"{member.given_name} {member.family_name}")
    assert member.id in [each.id for each in found]
    assert "regular" in uschess.ratings_published_by(member.id, services.ctx.now().date())
    with pytest.raises(NoSuchPlayer):
        uschess.member("99999998")


def test_a_fide_player_is_found_by_id_and_by_name(services, member):
    lichess = Lichess(api(services, Service.FIDE))
    player = lichess.fide_player(member.fide_id)
    assert player.family_name.casefold() == member.family_name.casefold()
    found = lichess.search_fide(f"{player.given_name} {player.family_name}")
    assert player.id in [each.id for each in found]


@pytest.mark.parametrize("service", [Service.LICHESS, Service.CHESSCOM])
def test_a_username_is_found_in_any_case_and_an_unknown_one_is_nobody(services, service):
    asked = api(services, service)
    find = Lichess(asked).user if service is Service.LICHESS else ChessCom(asked).player
    username = services.player or pytest.skip("give PLAYER, a username at both sites")
    found = find(username.upper())
    assert (found.id.lower(), bool(found.ratings)) == (username.lower(), True)
    with pytest.raises(NoSuchPlayer):
        find(NOBODY)
