import pytest

from tests.support.person import refusal

ADA = "ada@example.com"


def ask_for_link(world, guest, page="/sign-in"):
    guest.open(page).press("Email me a link", {"email": "Ada@Example.com "})
    return world.link_in_last_mail_to(ADA)


def test_the_emailed_link_signs_in_and_returns_to_the_page_that_asked(world, guest):
    link = ask_for_link(world, guest, "/account")
    landed = guest.open(link).press("Sign in")
    assert landed.path == "/account"
    assert ADA in landed.text


def test_a_mail_scanner_does_not_use_the_link_up(world, guest):
    link = ask_for_link(world, guest)
    scanner = world.guest()
    assert scanner.request("HEAD", link).status_code == 200
    assert "Set-Cookie" not in scanner.request("GET", link).headers
    assert "My clubs" in guest.open(link).press("Sign in").text


def test_a_link_works_once(world, guest):
    link = ask_for_link(world, guest)
    second_tab = world.guest().open(link)
    guest.open(link).press("Sign in")
    again = second_tab.press("Sign in")
    assert (again.status, "no longer works" in again.text) == (403, True)


def test_a_link_expires(world, guest):
    page = guest.open(ask_for_link(world, guest))
    world.wait(minutes=31)
    assert page.press("Sign in").status == 403


def test_asking_for_a_link_does_not_reveal_who_has_an_account(world, guest):
    world.person("known@example.com")
    known, unknown = (
        guest.open("/sign-in").press("Email me", {"email": email}).text.replace(email, "")
        for email in ("known@example.com", "nobody@example.com")
    )
    assert known == unknown


def test_an_address_gets_five_links_in_fifteen_minutes(world, guest):
    replies = [guest.call("POST", "/sign-in-links", {"email": ADA}) for _ in range(6)]
    assert [reply.status_code for reply in replies] == [202] * 5 + [429]
    assert "5 links" in replies[-1].json["detail"]
    world.wait(minutes=15)
    guest.post("/sign-in-links", {"email": ADA})
    assert len(world.mail_to(ADA)) == 6


@pytest.mark.parametrize("elsewhere", ["//evil.example", "https://evil.example", "/\\evil.example"])
def test_signing_in_never_leads_to_another_site(world, guest, elsewhere):
    link = ask_for_link(world, guest, f"/sign-in?next={elsewhere}")
    assert guest.request("POST", link).location == "/"
    asked = guest.call("POST", "/sign-in-links", {"email": ADA, "next": elsewhere})
    assert refusal(asked) == (422, "invalid")


def test_the_session_cookie_is_out_of_reach_of_scripts_and_other_sites(world, guest):
    cookie = guest.request("POST", ask_for_link(world, guest)).headers["Set-Cookie"]
    assert cookie.startswith("__Host-")
    assert {"HttpOnly", "Secure", "SameSite=Lax"} <= set(cookie.split("; "))


def test_the_same_address_is_the_same_account(world):
    assert world.person(ADA).id == world.person(ADA).id
