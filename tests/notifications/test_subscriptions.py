import pytest

from tests.support.person import SITE


@pytest.fixture
def td(club, free_event):
    td = club.member("td")
    td.open(f"{free_event.path}/registrations").press("Email me")
    return td


def news_for(world, person):
    return [each for each in world.mail_to(person.email) if "Spring Open" in each["subject"]]


def test_only_a_subscriber_hears_of_an_entry_with_all_that_was_answered(
    world, club, free_event, td
):
    free_event.change_section(team_label="School")
    free_event.add("Ben Oak")
    free_event.enter("Ada Tolbridge", team="Elm", answers={free_event.ask("Lunch"): "Soup"})
    [letter] = news_for(world, td)
    expected = ["Section: Open", "School: Elm", "Lunch: Soup", "2 entries", "/registrations"]
    assert [part for part in expected if part not in letter["text"]] == []
    assert ("Phone" in letter["text"], news_for(world, club.owner)) == (False, [])


def test_a_subscriber_hears_once_of_a_players_own_withdrawal(world, free_event, td):
    order = free_event.enter("Ada Tolbridge")
    world.run_background()
    for _ in range(2):
        free_event.as_player(order, "POST", "/withdraw")
    subjects = [letter["subject"] for letter in news_for(world, td)]
    assert subjects[1:] == ["Withdrawn: Ada Tolbridge, Spring Open"]


def test_letters_stop_with_the_role_and_resume_with_it(world, club, free_event, td):
    heard = []
    for role in ("member", "td"):
        club.owner.patch(f"{club.path}/members/{td.id}", {"role": role})
        free_event.enter()
        heard.append(len(news_for(world, td)))
    assert heard == [0, 1]


def test_a_mail_program_unsubscribes_in_one_click_and_a_scanner_does_not(
    world, free_event, td, guest
):
    free_event.enter()
    headers = news_for(world, td)[0]["headers"]
    link = headers["List-Unsubscribe"].strip("<>").removeprefix(SITE)
    guest.open(link)
    assert td.get(f"{free_event.path}/subscription")["subscribed"] is True
    guest.request("POST", link, data=headers["List-Unsubscribe-Post"])
    assert td.get(f"{free_event.path}/subscription")["subscribed"] is False
