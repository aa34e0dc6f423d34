import pytest

from chalicelib.accounts.disabling import set_disabled
from chalicelib.core.errors import NotFound
from chalicelib.notifications.money_trouble import directors_of
from tests.support.person import refusal


def test_a_disabled_account_is_shut_out_and_gets_its_role_back_when_enabled(world):
    club = world.club(stripe=False)
    director = club.member("td")
    set_disabled(world.ctx, director.email, disabled=True)
    assert director.call("GET", "/me").status_code == 401
    assert director.open("/account").path.startswith("/sign-in")
    assert directors_of(world.ctx, club.id) == [club.owner.email]
    with pytest.raises(AssertionError, match="account_disabled"):
        world.person(director.email)

    set_disabled(world.ctx, director.email, disabled=False)
    assert refusal(director.call("GET", "/me")) == (401, "not_signed_in")
    assert world.person(director.email).get("/me/clubs")["items"][0]["role"] == "td"


def test_an_address_with_no_account_cannot_be_disabled(world):
    with pytest.raises(NotFound):
        set_disabled(world.ctx, "nobody@example.com", disabled=True)
