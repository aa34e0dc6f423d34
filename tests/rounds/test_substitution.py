import pytest

from tests.support.crosstables import chart, tabulated


def slots(section):
    return [(p.name, p.points, [each.name for each in p.replaced]) for p in section.players]


@pytest.mark.parametrize(
    "lines",
    [
        "Ada 0 W2 D2\nBen 0 L1 D1",
        "Cy 0 W2 D2\nBen 0 L1 D1",
        "Ada 0 W2 U\nBen 0 L1 D3\nCy 0 U D2",
    ],
    ids=["under the first name", "under the second", "as two lines"],
)
def test_a_slots_points_combine_however_the_pairing_program_kept_it(lines):
    section = tabulated(chart(lines), ("Ada", "Cy", 2))
    assert slots(section) == [("Cy", 1.5, ["Ada"]), ("Ben", 0.5, [])]
    slot, ben = section.players
    assert [slot.held_in(number).name for number in (1, 2)] == ["Ada", "Cy"]
    assert {game.opponent for game in ben.games.values()} == {slot.start}


@pytest.mark.parametrize("listed", ["Ada", "Cy", "Di"])
def test_a_slot_can_change_hands_twice(listed):
    table = chart(f"{listed} 0 W2 W2 W2\nBen 0 L1 L1 L1")
    assert slots(tabulated(table, ("Ada", "Cy", 2), ("Cy", "Di", 3)))[0] == ("Di", 3, ["Ada", "Cy"])


def test_stated_points_combine_too():
    table = chart("Ada 0\nBen 0\nCy 0", stated_points=[1, 2, 2])
    assert slots(tabulated(table, ("Ada", "Cy", 2))) == [("Cy", 3, ["Ada"]), ("Ben", 2, [])]


def test_two_players_who_play_in_one_round_stay_apart():
    table = chart("Ada 0 W2\nCy 0 L1")
    assert slots(tabulated(table, ("Ada", "Cy", 2))) == [("Ada", 1, []), ("Cy", 0, [])]
