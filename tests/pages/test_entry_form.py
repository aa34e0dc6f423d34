"""The registration form, for a parent who is signed in or comes back to it."""

import re

import pytest

from chalicelib.accounts.commands import LOCAL_PATH
from chalicelib.tournaments.form.prominence import FOLDS, fold_of
from chalicelib.tournaments.models import Section, Tournament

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


def in_sight(page):
    """The fields that show before anything is unfolded, in order."""
    fields = page.html.select("form[method=post] :is(input, select, textarea):not([type=hidden])")
    shown = [each for each in fields if not each.find_parent("details", open=False)]
    return [each["name"].removeprefix("entries.0.") for each in shown]


def test_an_adult_in_an_open_is_asked_for_the_id_first_and_for_no_school(free_event, guest):
    form = guest.open(f"{free_event.path}/register")
    assert in_sight(form) == ["uscf_id", "name", "email"]
    desk = in_sight(free_event.director.open(f"{free_event.path}/add-player"))
    assert desk[:2] == ["uscf_id", "name"]
    assert not {"team", "grade"} & set(desk)

    refused = form.press("Register", {NAME: "Ada Tolbridge", "entries.0.grade": "4"})
    assert in_sight(refused) == ["uscf_id", "name", "email", "team", "grade"]
    refused.press("Register", {"email": "parent@example.com"})
    assert free_event.entries()[0]["grade"] == "4"


@pytest.mark.parametrize(
    ("setup", "shown"),
    [
        ({"max_grade": "5"}, {"team", "grade"}),
        ({"max_age": 12}, {"team", "grade"}),
        ({"name": "Scholastic"}, {"team", "grade"}),
        ({"rating_system": "nwsrs"}, {"team", "grade"}),
        ({"fields": {"grade": "optional", "phone": "required"}}, {"grade", "phone"}),
        ({"team_label": "Club"}, {"team"}),
        ({"min_age": 50}, set()),
    ],
)
def test_a_question_shows_at_once_where_the_setup_calls_for_it(setup, shown):
    section = Section(**{"id": "a", "name": "Open"} | setup)
    tournament = Tournament.model_construct(name="Spring", sections=[section])
    assert {field for field in FOLDS if not fold_of(tournament, section, field)} == shown


def test_saving_a_section_shows_only_the_questions_that_were_chosen(free_event, guest):
    page = f"{free_event.path}/sections/{free_event.sections['Open']}"
    for ask, shown in [("optional", ["grade"]), ("", [])]:
        free_event.director.open(page).press("Save", {"fields.grade": ask})
        assert in_sight(guest.open(f"{free_event.path}/register"))[3:] == shown


def test_a_guest_saves_their_player_and_then_enters_with_one_press(world, club, free_event, guest):
    typed = {NAME: "Ada Tolbridge", "email": "new@example.com", "entries.0.grade": "4"}
    order = guest.open(f"{free_event.path}/register").press("Register", typed)
    world.run_background()
    order.follow("Save these details").press("Email me", {"email": "new@example.com"})
    back = guest.open(world.link_in_last_mail_to("new@example.com")).press("Sign in")
    back.press("Save Ada Tolbridge")
    later = club.tournament()
    guest.open(f"{later.path}/register").press("Register")
    assert [(each["name"], each["grade"]) for each in later.entries()] == [("Ada Tolbridge", "4")]


@pytest.mark.parametrize(
    ("place", "city", "where"),
    [
        ("Elks Lodge", "Joliet", "Elks Lodge, Joliet, IL"),
        ("Joliet Library", "Joliet", "Joliet Library, Joliet, IL"),
        ("Elks Lodge, Joliet IL", "Joliet", "Elks Lodge, Joliet IL"),
        (None, "Joliet", "Joliet, IL"),
        ("Elks Lodge", None, "Elks Lodge"),
    ],
)
def test_players_are_told_the_city_once(place, city, where):
    assert Tournament.model_construct(place=place, city=city, state="IL").where == where
