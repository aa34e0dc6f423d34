"""The registration form, for a parent who is signed in or comes back to it."""

import re

import pytest

from chalicelib.accounts.commands import LOCAL_PATH

NAME = "entries.0.name"


@pytest.fixture
def parent(world):
    return world.person()


def test_an_only_saved_child_fills_the_form_and_can_be_swapped(free_event, parent):
    parent.post("/me/profiles", {"name": "Ada Tolbridge", "rating": 640})
    form = parent.open(f"{free_event.path}/register")
    assert form.values("Register")[NAME] == "Ada Tolbridge"
    other = form.press("Someone else", {"entries.0.notes": "Allergic to peanuts"})
    sent = other.values("Register")
    assert (sent[NAME], sent["entries.0.profile_id"], sent["entries.0.notes"]) == ("", "", "")


def test_a_name_typed_over_a_parents_does_not_get_their_id(free_event, parent):
    parent.patch(f"/me/profiles/{parent.id}", {"name": "Pat McTavery", "uscf_id": "99100001"})
    form = parent.open(f"{free_event.path}/register").press("Register", {NAME: "Pia McTavery"})
    assert "typed another name over Pat McTavery’s" in form.text
    form.press("Register")
    assert [(e["name"], e["uscf_id"]) for e in free_event.entries()] == [("Pia McTavery", None)]


def test_signing_in_leads_back_to_the_section_that_was_chosen(world, club, guest):
    event = club.tournament(sections=["Open", "Reserve"])
    began = f"{event.path}/register?section={event.sections['Reserve']}"
    guest.open(began).follow("Sign in").press("Email me", {"email": "new@example.com"})
    link = world.link_in_last_mail_to("new@example.com")
    assert guest.open(link).press("Sign in").path == began


@pytest.mark.parametrize(
    "path", ["//a.example", "/\\a.example", "/.//a.example", "https://a", "?a"]
)
def test_signing_in_cannot_lead_to_another_site(path):
    assert not re.fullmatch(LOCAL_PATH, path)


def test_a_form_that_is_sent_again_after_its_hold_lapsed_takes_a_new_seat(world, paid_event, guest):
    form = guest.open(f"{paid_event.path}/register")
    typed = {NAME: "Ada Tolbridge", "email": "parent@example.com"}
    first = form.press("Pay", typed).reply.location
    world.wait(minutes=31)
    second = form.press("Pay", typed).reply.location
    assert second not in (None, first)
    assert form.press("Pay", typed).reply.location == second
    assert paid_event.statuses() == [("Ada Tolbridge", "pending_payment")]
