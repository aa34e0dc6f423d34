import pytest
import requests

from infra.sandbox.rating_stand_ins.gate import Health
from tests.support.person import SITE, refusal


def way_back(person, start, username):
    """Goes to the site, answers it, and gives the path that it sends the browser back to."""
    address = person.request("GET", start).location
    assert requests.get(address).ok
    answered = requests.post(address, {"username": username}, allow_redirects=False)
    return answered.headers["Location"].removeprefix(SITE)


def sign_in(person, site="lichess", username="WrenOnTheWing", query=""):
    return person.open(way_back(person, f"/sign-in/with/{site}{query}", username))


def connect(person, username="WrenOnTheWing"):
    return person.open(way_back(person, "/account/logins/lichess/connect", username))


def account_of(person):
    page = person.open("/account/tokens").press("Create a token", {"name": "Test"})
    person.token = page.html.code.text
    return person.get("/me")


@pytest.mark.parametrize("site", ["lichess", "chesscom"])
def test_a_site_leads_to_the_same_account_each_time(world, site):
    first, second = world.guest(), world.guest()
    assert first.open("/sign-in?next=/account").html.select_one(f"[href*='{site}?next=/account']")
    assert sign_in(first, site, query="?next=/account").path == "/account"
    sign_in(second, site)
    assert account_of(first) == account_of(second)
    assert account_of(first)["logins"] == [{"site": site, "username": "WrenOnTheWing"}]
    assert world.ratings.oauth.tokens == {}


def test_a_chesscom_account_outlasts_its_username(world):
    before, after = world.guest(), world.guest()
    sign_in(before, "chesscom")
    world.ratings.person("Wren").username = "wren2"
    sign_in(after, "chesscom", "wren2")
    assert account_of(after)["id"] == account_of(before)["id"]


@pytest.mark.parametrize("site", ["lichess", "chesscom"])
def test_an_address_from_a_site_opens_no_account_and_no_invitation(world, club, guest, site):
    club.owner.post(f"{club.path}/invitations", {"email": "wren@example.com", "role": "admin"})
    holder = world.person("wren@example.com")
    sign_in(guest, site)
    assert account_of(guest)["id"] != holder.id
    assert refusal(guest.call("POST", f"{club.path}/join")) == (403, "email_needed")
    assert refusal(guest.call("POST", "/clubs", {"name": "Mine"})) == (403, "email_needed")


def test_an_account_with_no_email_gives_one_for_each_entry(free_event, world, guest):
    sign_in(guest, "chesscom", "ottilie_b")
    assert account_of(guest)["email"] is None
    form = guest.open(f"/tournaments/{free_event.id}/register")
    assert form.html.find(id="email")["value"] == ""

    free_event.enter("Ottilie Brandvold", email="ottilie@example.com", by=guest)
    assert free_event.entries()[0]["email"] == "ottilie@example.com"
    assert world.mail_to("ottilie@example.com")
    assert guest.get("/me")["email"] is None


def test_only_the_browser_that_set_out_can_come_back_and_only_once(world, guest):
    back = way_back(guest, "/sign-in/with/lichess", "WrenOnTheWing")
    other = world.guest()
    assert other.open(back).status == 403
    other.request("GET", "/sign-in/with/lichess")
    assert other.open(back).status == 403
    assert guest.open(back).status == 200
    assert guest.open(back).status == 403


def test_declining_or_an_outage_says_so(world, guest):
    assert "Lichess did not sign you in" in sign_in(guest, username="").text
    back = way_back(guest, "/sign-in/with/chesscom", "ottilie_b")
    world.ratings.make_all(Health.DOWN)
    assert "could not check with Chess.com" in guest.open(back).text
    assert guest.open("/account").path.startswith("/sign-in")


def test_a_site_is_connected_and_disconnected(world, guest):
    holder = world.person()
    sign_in(world.guest())  # by mistake, which made a second account
    assert "You can now sign in with Lichess" in connect(holder).text
    sign_in(guest)
    assert account_of(guest)["id"] == holder.id
    assert connect(world.person()).status == 409

    holder.open("/account").press("Disconnect Lichess")
    sign_in(guest)
    assert account_of(guest)["id"] != holder.id
    assert refusal(guest.call("DELETE", "/me/logins/lichess")) == (409, "last_login")


def test_signing_in_at_someone_elses_browser_does_not_join_their_account(world):
    director = world.person()
    sign_in(director)
    assert director.get("/me")["logins"] == []


def test_an_address_is_added_only_in_the_browser_that_asked(world, guest):
    sign_in(guest)
    for address, opener in [("victim@example.com", world.guest()), ("wren@example.com", guest)]:
        assert account_of(guest)["email"] is None
        guest.open("/account").press("Email me a link", {"email": address})
        opener.open(world.link_in_last_mail_to(address)).press("Sign in")
    assert guest.get("/me")["email"] == "wren@example.com"
    assert world.person("wren@example.com").id == guest.get("/me")["id"]
