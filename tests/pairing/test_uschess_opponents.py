"""Rank, byes, score groups, teammates and acceleration, each by its rule's number."""

from chalicelib.pairing.answer import WarningKind
from chalicelib.pairing.request import TeamMates
from chalicelib.results.crosstable import Colour
from tests.support.swiss import USCHESS, Swiss, boards, card, meetings, position, warned


def field(*ratings):
    return [card(rating) for rating in ratings]


def rules_of(board):
    return [why.rule for why in board.why]


def test_28j_the_top_half_meets_the_bottom_half_and_colours_alternate_from_the_toss():
    six = field(1900, 1800, 1700, 1600, 1500, 1400)
    assert boards(position(*six)) == [(1, 4), (5, 2), (3, 6)]
    assert boards(position(*six, first_colour=Colour.BLACK)) == [(4, 1), (2, 5), (6, 3)]


def test_28a_rank_is_by_rating_whatever_the_number_and_the_unrated_come_last():
    assert meetings(position(*field(None, 1200, 1100, 1900))) == {(3, 4), (1, 2)}


def test_28l2_the_bye_goes_to_the_lowest_rated_player_and_not_to_an_unrated_one():
    pairing = position(*field(1500, 900, None))
    assert pairing.bye == 2
    assert pairing.why_bye[1].say({3: "Ada"}) == "Ada is unrated."


def test_28l2_an_unrated_player_has_the_bye_before_anyone_in_a_higher_group():
    assert position(card(1500, "W", 1), card(900, "B", 1), card(None, "x")).bye == 3


def test_28l2_a_late_entrant_does_not_have_the_bye_in_round_1():
    assert position(card(1500), card(1200), card(900, is_late=True)).bye == 2


def test_28l3_nobody_has_a_second_bye_though_it_must_go_up_a_group():
    assert (
        position(card(1500, "W", 2), card(1200, "B", 2), card(900, "x", 1, had_bye=True)).bye == 2
    )


def test_28l4_a_half_point_bye_spares_a_player_unless_the_rest_of_the_group_had_theirs():
    resting = card(900, has_half_bye=True)
    assert position(card(1500, score=1), card(1200), resting).bye == 2
    assert position(card(1500, score=1), card(1200, had_bye=True), resting).bye == 3


def test_27a1_the_bye_moves_if_the_others_could_not_be_paired():
    assert position(card(1500, met=[2]), card(1200, met=[1]), card(900)).bye == 2


def test_27a1_a_rematch_is_removed_by_a_switch_with_no_rating_limit():
    pairing = position(card(2400, met=[3]), card(1800), card(1200, met=[1]), card(300))
    assert meetings(pairing) == {(1, 4), (2, 3)}
    assert "27A1" in rules_of(pairing.boards[0])


def test_27a2_an_interchange_keeps_a_group_whole():
    top = [card(2000, score=1, met=[3, 4]), *(card(r, score=1) for r in (1700, 1400, 1100))]
    assert meetings(position(*top, *field(1000, 900))) == {(1, 2), (3, 4), (5, 6)}


def test_27a1_second_meetings_come_before_third_ones():
    cards = [card(2000 - n, met={1, 2, 3, 4} - {n}) for n in (1, 2, 3, 4)]
    cards[0]["met"][3] = cards[2]["met"][1] = cards[0]["met"][4] = cards[3]["met"][1] = 2
    pairing = position(*cards)
    assert meetings(pairing) == {(1, 2), (3, 4)}
    assert warned(pairing) == [WarningKind.REMATCH] * 2


def test_29d1a_the_lowest_of_an_odd_group_meets_the_highest_of_the_next():
    leaders = [card(rating, score=1) for rating in (1900, 1700, 1500)]
    pairing = position(*leaders, *field(2000, 1400, 1300))
    assert meetings(pairing) == {(1, 2), (3, 4), (5, 6)}
    assert (
        pairing.boards[1].why[0].say({}) == "No. 3 drops from 1 point to meet No. 4, on 0 points."
    )


def test_29d1b_the_next_lowest_drops_when_the_others_have_met():
    leaders = [card(1900, score=1, met=[2]), card(1700, score=1), card(1100, score=1)]
    pairing = position(*leaders, card(2000))
    assert meetings(pairing) == {(1, 3), (2, 4)}
    assert "29D1b" in rules_of(pairing.boards[1])


def test_29d1b_a_lower_opponent_is_taken_to_keep_the_next_group_whole():
    pairing = position(card(1900, score=1), card(1800), card(1200, met=[4]), card(1100))
    assert meetings(pairing) == {(1, 3), (2, 4)}


def test_29d1c_an_unrated_player_drops_only_from_a_group_that_is_all_unrated():
    rated = position(card(1500, score=1), card(1200, score=1), card(None, score=1), card(900))
    assert meetings(rated) == {(1, 3), (2, 4)}
    assert meetings(position(*[card(None, score=1)] * 3, card(900))) == {(1, 2), (3, 4)}


def test_29d2_one_player_drops_far_before_several_drop():
    middle = [card(1800, score=1), card(1700, score=1)]
    pairing = position(card(1900, score=2, met=[2, 3]), *middle, card(1000))
    assert meetings(pairing) == {(1, 4), (2, 3)}


def test_29d2_of_two_who_drop_the_higher_is_served_first():
    leaders = [card(1900, score=1, met=[2]), card(1800, score=1)]
    assert meetings(position(*leaders, *field(1700, 1600))) == {(1, 3), (2, 4)}


def test_29b_a_group_is_broken_when_those_below_could_not_finish():
    leaders = [card(1900, score=1), card(1800, score=1)]
    assert meetings(position(*leaders, card(1700, met=[4]), card(1600))) == {(1, 3), (2, 4)}


def two_team_mates_lead(score, policy):
    leaders = [card(1900, "xxx", score, team="a"), card(1800, "xxx", score, team="a")]
    return position(*leaders, card(1700, "xxx", 1), card(1600, "xxx", 1), team_mates=policy)


def test_28n1_team_mates_below_plus_two_are_moved_to_the_next_group():
    assert meetings(two_team_mates_lead(2, TeamMates.PLUS_TWO)) == {(1, 3), (2, 4)}


def test_28n1_team_mates_at_plus_two_meet_to_keep_their_group():
    pairing = two_team_mates_lead(2.5, TeamMates.PLUS_TWO)
    assert meetings(pairing) == {(1, 2), (3, 4)}
    assert warned(pairing) == [WarningKind.TEAM_MATES]


def test_28n1_team_mates_at_plus_two_are_still_parted_within_their_group():
    cards = [card(2400 - 400 * n, "xx", 2, team=team) for n, team in enumerate("abac")]
    assert meetings(position(*cards, team_mates=TeamMates.PLUS_TWO)) == {(1, 4), (2, 3)}
    three = [*cards[::2], cards[3], card(500, "xx", 1)]
    assert meetings(position(*three, team_mates=TeamMates.PLUS_TWO)) == {(1, 3), (2, 4)}


def test_28n2_team_mates_can_be_kept_apart_at_any_score_or_ignored():
    assert meetings(two_team_mates_lead(3, TeamMates.NEVER)) == {(1, 3), (2, 4)}
    assert meetings(two_team_mates_lead(2, TeamMates.IGNORE)) == {(1, 2), (3, 4)}


def test_28r1_the_quarters_meet_in_round_1_and_the_added_point_ends_after_round_2():
    event = Swiss(8, 4, USCHESS, accelerated=True)
    assert meetings(event.play()) == {(1, 3), (2, 4), (5, 7), (6, 8)}
    second = event.play()
    assert {(1, 2), (7, 8)} < meetings(second)
    assert (3, 4) not in meetings(second)
    assert not any("Acceleration" in rules_of(board) for board in event.play().boards)
