"""What the Rounds tab says, and what it offers."""

import pytest

from tests.support.rounds import Swiss


def rounds_tab(event):
    return event.director.open(f"{event.path}/rounds")


def test_a_group_of_five_is_warned_of_and_starts_at_round_1(world, club):
    event = club.tournament(rounds=3)
    event.change_section(format="quads")
    for number in range(9):
        event.add(f"Player {'ABCDEFGHI'[number]}", rating=1000 + number)
    page = rounds_tab(event)
    assert "9 players make a group of five, which plays 5 rounds" in page.text
    page = page.press("Pair Open")
    assert "Round 1: published" in page.text
    assert "Quad 2 plays 5 rounds, but the public page says 3." in page.text
    assert "a group of five, it plays five rounds" in world.guest().open(event.path).text


def test_a_round_robin_is_warned_of_only_once_it_outgrows_its_rounds(club):
    event = club.tournament(rounds=3)
    event.change_section(format="round_robin")
    Swiss(event, 4)
    assert "public page says" not in rounds_tab(event).text
    event.add("Eli Elm")
    assert "5 players need 5 rounds, but the public page says 3." in rounds_tab(event).text


@pytest.mark.parametrize(("ends_on", "is_offered"), [("2027-03-14", False), ("2027-03-27", True)])
def test_checking_in_again_is_offered_over_weeks_and_not_in_a_weekend(club, ends_on, is_offered):
    event = club.tournament(rounds=3, starts_on="2027-03-13", ends_on=ends_on)
    Swiss(event, 2).publish(1)
    assert ("Check players in again" in rounds_tab(event).text) is is_offered
