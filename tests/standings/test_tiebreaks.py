"""Each figure here was worked out from the rule, on a table small enough to check by eye."""

import pytest

from chalicelib.results.tiebreak_codes import Tiebreak, TiebreakRules
from chalicelib.standings.ranking import rank
from tests.support.crosstables import chart

# Scores: 3.5, 2.5, 2, 1.5, 1.5 and 1. Opponents count Fay's 1 as 2: she left after round 2.
SWISS = chart("""
    Ada 2000 W4w W3b D2w W5b
    Ben 1900 W5b X6  D1b L3w
    Cy  1800 L6w L1w B   W2b
    Di  1700 L1b D5w H   H
    Ed  0    L2w D4b B   L1w
    Fay 1500 W3b F2  -   -
""")


def figures(table, code, rules="fide-2024"):
    ranked = rank(table, TiebreakRules(rules), [Tiebreak(code)])
    return {each.player.name: each.tiebreaks[code] for each in ranked}


def order(table, *codes, **options):
    ranked = rank(table, TiebreakRules.FIDE_2026, [*map(Tiebreak, codes)], **options)
    return [each.player.name for each in ranked]


@pytest.mark.parametrize(
    ("code", "name", "expected"),
    [
        ("BH", "Ada", 1.5 + 2 + 2.5 + 1.5),
        ("BH", "Cy", 2 + 3.5 + 2 + 2.5),  # Fay's absences are draws, and the bye his own score
        ("BH", "Ben", 1.5 + 2.5 + 3.5 + 2),  # a forfeit win is a dummy too
        ("BH-C1", "Ada", 2 + 2.5 + 1.5),
        ("BH-M1", "Ada", 2 + 1.5),
        ("SB", "Ada", 1.5 + 2 + 2.5 / 2 + 1.5),
        ("SB", "Di", 1.5 / 2 * 3),
        ("PS", "Ben", 1 + 2 + 2.5 + 2.5),
        ("WIN", "Ben", 2),
        ("WON", "Ben", 1),
        ("BPG", "Ben", 2),
        ("BWG", "Ada", 2),
        ("ARO", "Ada", 1800),  # the unrated are left out
        ("TPR", "Ada", 1800 + 273),  # 2.5 of 3 is 0.83
        ("TPR", "Cy", 1800 - 125),
    ],
)
def test_fide_2024_gives_the_figures_of_its_regulations(code, name, expected):
    assert figures(SWISS, code)[name] == expected


def test_from_2026_a_dummy_is_capped_by_the_opponent_or_by_half_the_rounds():
    assert figures(SWISS, "BH", "fide-2026")["Ben"] == 1.5 + 2 + 3.5 + 2
    byes = chart("Ada 0 B W2 W2\nBen 0 U L1 L1")
    assert (figures(byes, "BH")["Ada"], figures(byes, "BH", "fide-2026")["Ada"]) == (3, 1.5)


def test_cut_1_drops_a_requested_bye_before_a_weaker_opponent():
    table = chart("Ada 0 H W2 W2\nBen 0 U L1 L1")
    assert (figures(table, "BH")["Ada"], figures(table, "BH-C1")["Ada"]) == (2.5, 0)


def test_in_a_round_robin_a_forfeit_is_a_game():
    lines = "Ada 0 X2 - L3\nBen 0 F1 L3 -\nCy 0 - W2 W1"
    assert figures(chart(lines, round_robin=True), "BH")["Ada"] == 0 + 2
    assert figures(chart(lines, round_robin=True), "WON")["Ada"] == 1
    assert figures(chart(lines), "WON")["Ada"] == 0


def test_from_2026_a_round_robins_forfeit_is_no_rated_game_and_no_game_with_black():
    table = chart("Ada 1500 X2w - L3b\nBen 1400 F1b L3w\nCy 1300 - W2b W1w", round_robin=True)

    def under(rules):
        ranked = rank(table, rules, [Tiebreak.ARO, Tiebreak.BPG])
        return next(each.tiebreaks for each in ranked if each.player.name == "Ben")

    assert under(TiebreakRules.FIDE_2024) == {"ARO": 1400, "BPG": 1}
    assert under(TiebreakRules.FIDE_2026) == {"ARO": 1300, "BPG": 0}


@pytest.mark.parametrize(
    ("code", "name", "expected"),
    [
        ("SOLK", "Ada", 1.5 + 1.5 + 2 + 1),  # each opponent's unplayed rounds count half
        ("SOLK", "Ben", 1 + 0 + 3.5 + 1.5),  # his own is an opponent on zero
        ("MM", "Ada", 1.5 + 1.5 + 2),
        ("MM", "Cy", 2.5 + 2),
        ("MM", "Ed", 2 + 1.5 + 0),
        ("CUM", "Ben", 1 + 2 + 2.5 + 2.5 - 1),
        ("OCUM", "Fay", 0 + 0 + 1 + 2 - 1),
    ],
)
def test_us_chess_gives_the_figures_of_its_rules(code, name, expected):
    assert figures(SWISS, code, "uschess")[name] == expected


def test_cumulative_leaves_out_the_point_from_a_bye():
    assert figures(chart("Ada 0 B W2 L2 D2 W2\nBen 0 U L1 W1 D1 L1"), "CUM")["Ada"] == 10


def test_from_nine_rounds_modified_median_drops_two():
    table = chart(f"Ada 0 {'W2 ' * 8} L2\nBen 0 {'L1 ' * 8} W1")
    assert figures(table, "MM", "uschess") == {"Ada": 7 * 1, "Ben": 7 * 8}


def test_direct_encounter_parts_those_who_met_and_not_those_who_did_not():
    table = chart("Ada 2000 L2 W3\nBen 1900 W1 L4\nCy 1800 L4 L1\nDi 1700 W3 W2")
    assert order(table) == ["Di", "Ada", "Ben", "Cy"]
    assert order(table, "DE") == ["Di", "Ben", "Ada", "Cy"]
    assert figures(chart("Ada 0 W2\nBen 0 L1\nCy 0 W4\nDi 0 L3"), "DE")["Cy"] == 0


def test_whoever_beat_all_the_others_goes_first_though_they_did_not_meet():
    table = chart("Ada 2000 L3 B B\nBen 1900 B L3 B\nCy 1800 W1 W2 U")
    assert order(table, "DE") == ["Cy", "Ada", "Ben"]


def test_players_level_on_everything_go_by_rating_and_then_family_name():
    table = chart("Al_Young 0 H\nZoe_Ábel 0 H\nMo_Marsh 900 H")
    assert order(table, "BH") == ["Mo Marsh", "Zoe Ábel", "Al Young"]


def test_a_bye_in_a_round_to_come_is_in_the_points_but_in_no_tie_break():
    [ada, _] = rank(chart("Ada 0 W2 - H\nBen 0 L1"), TiebreakRules.FIDE_2026, [Tiebreak.PS])
    assert (ada.points, ada.tiebreaks) == (1.5, {"PS": 1})


def test_stated_ranks_come_before_points_and_the_unranked_come_last():
    table = chart("Ada 0 W2\nBen 0 L1\nCy 0 B", stated_rank=[2, 1, None])
    assert order(table, as_stated=True) == ["Ben", "Ada", "Cy"]
