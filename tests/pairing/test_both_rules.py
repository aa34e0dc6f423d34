"""What holds under either set of rules, among it what has gone wrong in other programs."""

import subprocess
import sys
from dataclasses import replace
from datetime import date
from fractions import Fraction

import pytest

from chalicelib.core.errors import Conflict
from chalicelib.pairing.answer import WarningKind
from chalicelib.pairing.cautions import warnings_about
from chalicelib.pairing.request import TeamMates
from chalicelib.results.boards import Outcome
from chalicelib.results.crosstable import Colour, Crosstable, Game, Participant, Result
from chalicelib.results.files.read_results import read_results
from chalicelib.results.files.trf_writer import write_trf
from tests.support.swiss import DUTCH, USCHESS, Swiss, boards, meetings, warned

both_rules = pytest.mark.parametrize("rules", [USCHESS, DUTCH])


def group_of(pairing, start):
    return next(b for b in pairing.boards if start in (b.white, b.black)).why[0].say({})


@both_rules
def test_five_players_have_one_bye_each_though_the_event_goes_through_a_file_each_round(rules):
    event, byes = Swiss(5, 5, rules), []
    for _ in range(5):
        byes.append(event.play().bye)
        saved = write_trf(Crosstable(event.players), {}, name="Five", starts_on=date.min, rounds=5)
        event.players = read_results(saved).table.players
    assert sorted(byes) == [1, 2, 3, 4, 5]


@both_rules
def test_a_bye_worth_half_a_point_scores_that_and_is_not_repeated(rules):
    event = Swiss(3, 3, rules, bye_points=Fraction(1, 2))
    first, second = event.play(), event.play()
    assert (first.bye, second.bye) == (3, 2)
    assert group_of(second, 3) == "No. 1 drops from 1 point to meet No. 3, on ½ point."


@both_rules
def test_a_bye_stored_as_a_half_point_bye_is_not_repeated(rules):
    assert Swiss(3, 1, rules).pair(had_bye=[3]).bye == 2


@both_rules
def test_a_bye_chosen_by_hand_before_round_1_is_the_only_bye(rules):
    pairing = Swiss(5, 3, rules).pair(bye=2)
    assert (boards(pairing), pairing.bye) == ([(1, 4), (5, 3)], 2)
    assert Swiss(4, 2, rules).pair(bye=2).bye is None


@both_rules
def test_a_bye_booked_for_round_1_does_not_reverse_the_toss(rules):
    pairing = Swiss(5, 2, rules).pair(playing=[2, 3, 4, 5], first_colour=Colour.BLACK)
    assert boards(pairing) == [(4, 2), (3, 5)]


@both_rules
def test_eight_players_in_seven_rounds_are_offered_a_round_robin_and_are_always_paired(rules):
    event = Swiss(8, 7, rules)
    rounds = [event.play() for _ in range(7)]
    assert warned(rounds[0]) == [WarningKind.TOO_MANY_ROUNDS]
    assert [len(each.boards) for each in rounds] == [4] * 7
    assert warned(Swiss(8, 4, rules).pair()) == []


def test_where_fides_rules_allow_no_pairing_another_is_offered_and_named():
    event = Swiss(2, 2, DUTCH)
    event.play()
    pairing = event.pair()
    assert boards(pairing) == [(2, 1)]
    assert warned(pairing) == [WarningKind.OTHER_RULES, WarningKind.REMATCH]


@both_rules
def test_a_forfeit_is_no_meeting_even_when_it_was_imported_without_colours(rules):
    event = Swiss(2, 2, rules)
    event.played = 1
    event.players[0].games[1] = Game(Result.FORFEIT_WIN, 2)
    event.players[1].games[1] = Game(Result.FORFEIT_LOSS, 1)
    pairing = event.pair()
    assert (meetings(pairing), warned(pairing)) == ({(1, 2)}, [])


@both_rules
def test_after_a_no_show_the_next_round_is_paired_and_the_winner_has_no_bye(rules):
    event = Swiss(4, 2, rules)
    event.record(
        [(1, 3), (4, 2)],
        outcome=lambda white, _: Outcome.BLACK_FORFEITS if white == 4 else Outcome.WHITE_WINS,
    )
    pairing = event.pair(playing=[1, 3, 4])
    assert (meetings(pairing), pairing.bye) == ({(1, 4)}, 3)


@both_rules
def test_what_happens_in_later_rounds_does_not_change_an_earlier_pairing(rules):
    event = Swiss(10, 4, rules)
    rounds = [event.play(), event.play()]
    event.play(playing=range(2, 11))
    event.played = 1
    assert event.pair() == rounds[1]


@both_rules
def test_a_re_entry_keeps_its_points_and_meets_no_opponent_of_the_first_entry(rules):
    event = Swiss(6, 3, rules)
    assert (2, 5) in meetings(event.play())
    event.players.append(Participant(7, "Player 5 again", 2350, games={1: Game(Result.FULL_BYE)}))
    pairing = event.pair(playing=[1, 2, 3, 7], re_entries={7: [2]})
    assert meetings(pairing) == {(1, 7), (2, 3)}
    assert group_of(pairing, 7) == "Both are in the group with 1 point."


@both_rules
def test_an_unfinished_game_counts_as_a_draw_and_as_a_meeting(rules):
    event = Swiss(4, 2, rules)
    event.play(outcome=lambda *_: None)
    pairing = event.pair()
    assert not meetings(pairing) & {(1, 3), (2, 4)}
    assert group_of(pairing, 1) == "Both are in the group with ½ point."
    assert pairing.warnings[0].say({}) == "2 unfinished games count as draws, for pairing only."


@both_rules
def test_players_are_kept_apart_and_only_as_many_meet_as_must(rules):
    assert meetings(Swiss(4, 1, rules).pair(apart=[(1, 3)])) == {(1, 4), (2, 3)}
    assert warned(Swiss(4, 1, rules).pair(apart=[(1, 2, 3)])) == [WarningKind.NOT_KEPT_APART]


@both_rules
def test_team_mates_are_known_however_their_team_is_typed(rules):
    event = Swiss(4, 1, rules, team_mates=TeamMates.NEVER)
    event.players[::2] = [
        replace(p, team=t) for p, t in zip(event.players[::2], ["Elm", "ELM"], strict=True)
    ]
    assert meetings(event.pair()) == {(1, 4), (2, 3)}


@both_rules
def test_a_double_round_is_one_meeting_worth_two_points(rules):
    event = Swiss(8, 6, rules, double=True)
    first = boards(event.play())
    with pytest.raises(Conflict):
        event.pair()
    event.record([board[::-1] for board in first])
    pairing = event.pair()
    assert all(max(both) <= 4 or min(both) > 4 for both in meetings(pairing))
    assert (group_of(pairing, 1), warned(pairing)) == ("Both are in the group with 2 points.", [])


def test_baku_adds_a_point_and_then_half_a_point_for_half_of_the_rounds():
    event = Swiss(24, 7, DUTCH, accelerated=True)
    rounds = [event.play() for _ in range(5)]
    assert {(1, 7), (13, 19)} < meetings(rounds[0])
    added = [
        {why.words for b in each.boards for why in b.why if why.rule == "Acceleration"}
        for each in rounds
    ]
    one, half = ({f"{{0}} has {points} point added, for pairing only."} for points in "1½")
    assert added == [one, one, half, half, set()]


def test_boards_changed_by_hand_get_the_same_warnings():
    event = Swiss(3, 3, USCHESS)
    event.play()
    found = warnings_about(event.request(), [(2, 1)], 3)
    assert [each.rule for each in found] == [WarningKind.REMATCH, WarningKind.SECOND_BYE]


def test_no_engine_is_imported_until_a_round_is_paired():
    script = """
import importlib, pkgutil, sys
import chalicelib.api, chalicelib.pages, chalicelib.pairing.engines
for door in chalicelib.api, chalicelib.pages:
    for module in pkgutil.walk_packages(door.__path__, door.__name__ + "."):
        importlib.import_module(module.name)
print(*sys.modules)
"""
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "chalicelib.pairing.engines" in loaded
    assert not {"gacrux", "networkx", "chalicelib.pairing.uschess"} & set(loaded)
