from tests.support.person import refusal

COOKIE = "__Host-clubknight-session"


def session_secret(person):
    return person.client.get_cookie(COOKIE, domain="clubknight.example").value


def is_signed_in(person):
    return person.open("/account").path == "/account"


def test_a_token_made_on_the_page_works_until_it_is_revoked(world, guest):
    person = world.person()
    page = person.open("/account/tokens").press("Create a token", {"name": "Results script"})
    guest.token = page.html.select_one("code").text
    assert guest.get("/me")["email"] == person.email
    assert guest.token not in person.open("/account/tokens").text
    person.delete(f"/me/tokens/{person.get('/me/tokens')['items'][-1]['id']}")
    assert refusal(guest.call("GET", "/me")) == (401, "not_signed_in")


def test_nobody_can_revoke_anothers_token(world):
    token = world.person().post("/me/tokens", {"name": "Mine"})
    assert world.person().call("DELETE", f"/me/tokens/{token['id']}").status_code == 404


def test_no_secret_is_stored_not_even_for_a_repeated_request(world):
    person = world.person()
    first, again = (
        person.call("POST", "/me/tokens", {"name": "CI"}, {"Idempotency-Key": "k"}).json
        for _ in range(2)
    )
    assert (again["id"], again["token"]) == (first["id"], None)
    stored = str(world.stored())
    assert not [s for s in (first["token"], person.token, session_secret(person)) if s in stored]


def test_a_cookie_is_no_token_and_a_token_is_no_cookie(world, guest):
    person = world.person()
    assert person.request("GET", "/v1/me").status_code == 401
    guest.token = session_secret(person)
    assert guest.call("GET", "/me").status_code == 401
    guest.client.set_cookie(COOKIE, person.token, domain="clubknight.example")
    assert not is_signed_in(guest)


def test_signing_out_ends_the_session_and_not_only_the_cookie(world, guest):
    person = world.person()
    guest.client.set_cookie(COOKIE, session_secret(person), domain="clubknight.example")
    assert is_signed_in(guest)
    person.open("/account").press("Sign out")
    assert not is_signed_in(guest)


def test_signing_out_everywhere_reaches_other_devices(world):
    laptop, phone = world.person("ada@example.com"), world.person("ada@example.com")
    laptop.open("/account").press("Sign out on every device")
    assert not is_signed_in(phone)


def test_a_session_ends_after_thirty_days(world):
    person = world.person()
    secret = session_secret(person)
    world.wait(days=30, minutes=1)
    person.client.set_cookie(COOKIE, secret, domain="clubknight.example")
    assert not is_signed_in(person)
